//! One bot's way through the campaign, from a new profile.

use anyhow::{Error, Result};
use castle_rules::{
    Battle, BotKind, Content, Difficulty, Layout, Level, Outcome, Pilot, Profile, Rank, RoundId,
    Run, Settlement, Setup, Source, TICKS_PER_SECOND,
};
use std::collections::BTreeMap;

/// This many losses running are a stall.
pub const MOST_TRIES: u32 = 10;
pub const SOURCES: [&str; 6] = ["taps", "cards", "weapons", "soul", "summon", "relics"];

/// The rules, with the real layout of each stage and each ground.
pub struct World {
    pub content: Content,
    pub layouts: Vec<Layout>,
    pub grounds: Vec<Layout>,
}

/// How a round went. All but `tries` is of the last try.
#[derive(Clone)]
pub struct Visit {
    pub round: RoundId,
    pub difficulty: Difficulty,
    pub tries: u32,
    /// 0 for a loss.
    pub stars: u32,
    /// All that battles have paid so far.
    pub gold: u64,
    pub level: u32,
    /// By [`SOURCES`].
    pub damage: [f64; SOURCES.len()],
    /// How long the boss lived, if one was killed.
    pub boss_seconds: Option<f64>,
}

#[derive(Default)]
pub struct Career {
    pub visits: Vec<Visit>,
    /// The idle bot's one try at each round, with what this bot first brought to it.
    pub idle: Vec<Visit>,
    /// By a ground's number: the profile just after the round that it suits.
    pub hunters: BTreeMap<u32, Profile>,
}

impl Visit {
    fn of(battle: &Battle, content: &Content) -> Self {
        let setup = battle.setup();
        let damage = battle.combat().map(|combat| {
            let by = |source| f64::from(combat.spoils.damage_by(source));
            let weapons = (0..combat.turrets.len()).map(|it| by(Source::Weapon(it))).sum();
            [
                by(Source::Tap),
                by(Source::Card),
                weapons,
                by(Source::Soul),
                by(Source::Summon),
                by(Source::Relic),
            ]
        });
        Self {
            round: setup.round,
            difficulty: setup.difficulty,
            tries: 1,
            stars: Settlement::of(battle, content).stars,
            gold: 0,
            level: battle.combat().map_or(1, |combat| combat.warden.level),
            damage: damage.unwrap_or_default(),
            boss_seconds: None,
        }
    }

    pub fn is_first_try_win(&self) -> bool {
        self.tries == 1 && self.stars > 0
    }
}

impl World {
    pub fn start(&self, setup: Setup, bot: BotKind, seed: u64) -> Result<Run> {
        let layout = self.layouts[setup.round.stage as usize - 1].clone();
        Run::new(setup, layout, seed, Pilot::Bot(self.content.bot_skill(bot))).map_err(Error::msg)
    }

    /// It plays each round until it wins, never goes back, and stops at a stall.
    pub fn career(
        &self,
        bot: BotKind,
        seed: u64,
        with_idle: bool,
        on_round: impl Fn(),
    ) -> Result<Career> {
        let content = &self.content;
        let (mut profile, mut career) = (Profile::default(), Career::default());
        let (mut gold, mut seeds) = (0, (seed << 32)..);
        for &difficulty in difficulties(bot) {
            for plan in content.campaign().plans() {
                for (tries, seed) in (1..=MOST_TRIES).zip(&mut seeds) {
                    let loadout = profile.loadout(content, plan.id);
                    let setup = content.setup(plan.id, difficulty, &loadout).map_err(Error::msg)?;
                    if with_idle && tries == 1 {
                        let mut idle = self.start(setup.clone(), BotKind::Idle, seed)?;
                        idle.finish();
                        career.idle.push(Visit::of(idle.battle(), content));
                    }
                    let mut run = self.start(setup, bot, seed)?;
                    let boss_seconds = finish_timing_boss(&mut run);
                    let settlement = Settlement::of(run.battle(), content);
                    profile.claim(content, &settlement);
                    bot.shop(&mut profile, content);
                    gold += u64::from(settlement.gold);
                    if settlement.stars > 0 || tries == MOST_TRIES {
                        let level = Level::of(profile.xp(), content).number;
                        let visit = Visit::of(run.battle(), content);
                        career.visits.push(Visit { tries, gold, level, boss_seconds, ..visit });
                        break;
                    }
                }
                on_round();
                if career.visits.last().is_some_and(|visit| visit.stars == 0) {
                    return Ok(career);
                }
                for (ground, number) in content.hunt().grounds.iter().zip(1..) {
                    if (ground.suits, difficulty) == (plan.id, Difficulty::Normal) {
                        career.hunters.insert(number, profile.clone());
                    }
                }
            }
        }
        Ok(career)
    }
}

pub fn difficulties(bot: BotKind) -> &'static [Difficulty] {
    match bot {
        BotKind::Expert => &[Difficulty::Normal, Difficulty::Heroic, Difficulty::Nightmare],
        _ => &[Difficulty::Normal],
    }
}

fn finish_timing_boss(run: &mut Run) -> Option<f64> {
    let mut ticks = 0;
    while run.battle().outcome().is_none() {
        run.step();
        ticks += u32::from(run.battle().monsters().last().is_some_and(|it| it.rank == Rank::Boss));
    }
    let is_killed = ticks > 0 && run.battle().outcome() == Some(Outcome::Cleared);
    is_killed.then(|| f64::from(ticks) / f64::from(TICKS_PER_SECOND))
}
