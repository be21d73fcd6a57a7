//! One bot's way through the campaign, from a new profile.

use anyhow::{Error, Result};
use castle_rules::{
    Battle, BotKind, Content, Difficulty, Layout, Level, Loadout, Outcome, Pilot, Profile, Rank,
    RoundId, Run, Settlement, Setup, Source, TICKS_PER_SECOND,
};
use std::{collections::BTreeMap, sync::OnceLock};

/// This many losses running are a stall.
pub const MOST_TRIES: u32 = 10;
pub const SOURCES: [&str; 7] = ["taps", "cards", "weapons", "soul", "summon", "relics", "field"];
/// Twice casual's.
const FAST_TAPS_PER_SECOND: f64 = 6.0;

/// Someone else who tries each round of a career once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shadow {
    /// These three have what the career first brought to the round.
    Idle,
    Masher,
    FastMasher,
    /// The career's own bot, with the loadout that `simulate` takes.
    Usual,
    /// The same, one warden level higher.
    UsualLevelUp,
    /// The same, with each weapon back at level 1.
    UsualUnforged,
}

/// The rules, with the real layout of each stage and each ground.
pub struct World {
    pub content: Content,
    pub layouts: Vec<Layout>,
    pub grounds: Vec<Layout>,
    /// For each round on Normal, once it has been asked for.
    pub usual: OnceLock<BTreeMap<RoundId, Loadout>>,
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
    pub shadows: BTreeMap<Shadow, Vec<Visit>>,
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
                by(Source::Field),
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

    pub fn usual_loadouts(&self) -> &BTreeMap<RoundId, Loadout> {
        let content = &self.content;
        let usual =
            |id| (id, Profile::typical(content, id, Difficulty::Normal).loadout(content, id));
        self.usual.get_or_init(|| content.campaign().plans().map(|plan| usual(plan.id)).collect())
    }

    /// `setup` and `bot` are the career's.
    fn shadow(&self, shadow: Shadow, setup: &Setup, bot: BotKind, seed: u64) -> Result<Visit> {
        let (content, round) = (&self.content, setup.round);
        let mut skill = content.bot_skill(match shadow {
            Shadow::Idle => BotKind::Idle,
            Shadow::Masher | Shadow::FastMasher => BotKind::Masher,
            Shadow::Usual | Shadow::UsualLevelUp | Shadow::UsualUnforged => bot,
        });
        if shadow == Shadow::FastMasher {
            skill.taps_per_second = FAST_TAPS_PER_SECOND.try_into().map_err(Error::msg)?;
        }
        let usual = |change: &dyn Fn(&mut Loadout)| {
            let mut loadout = self.usual_loadouts()[&round].clone();
            change(&mut loadout);
            content.setup(round, setup.difficulty, &loadout)
        };
        let setup = match shadow {
            Shadow::Usual => usual(&|_| {}),
            Shadow::UsualLevelUp => usual(&|it| {
                let level = Level::of(it.xp, content);
                it.xp += level.needed;
            }),
            Shadow::UsualUnforged => usual(&|it| {
                for weapon in &mut it.weapons {
                    (weapon.level, weapon.evolved) = Default::default();
                }
            }),
            _ => Ok(setup.clone()),
        };
        let layout = self.layouts[round.stage as usize - 1].clone();
        let run = setup.and_then(|setup| Run::new(setup, layout, seed, Pilot::Bot(skill)));
        let mut run = run.map_err(Error::msg)?;
        run.finish();
        Ok(Visit::of(run.battle(), content))
    }

    /// It plays each round until it wins, never goes back, and stops at a stall. The shadows follow
    /// it on its last difficulty.
    pub fn career(
        &self,
        bot: BotKind,
        difficulties: &[Difficulty],
        seed: u64,
        shadows: &[Shadow],
        on_round: impl Fn(),
    ) -> Result<Career> {
        let content = &self.content;
        let (mut profile, mut career) = (Profile::default(), Career::default());
        let (mut gold, mut seeds) = (0, (seed << 32)..);
        for &difficulty in difficulties {
            for plan in content.campaign().plans() {
                for (tries, seed) in (1..=MOST_TRIES).zip(&mut seeds) {
                    bot.prepare(&mut profile, content, plan.id);
                    let loadout = profile.loadout(content, plan.id);
                    let setup = content.setup(plan.id, difficulty, &loadout).map_err(Error::msg)?;
                    for &shadow in shadows
                        .iter()
                        .filter(|_| tries == 1 && difficulties.ends_with(&[difficulty]))
                    {
                        let visit = self.shadow(shadow, &setup, bot, seed)?;
                        career.shadows.entry(shadow).or_default().push(visit);
                    }
                    let mut run = self.start(setup, bot, seed)?;
                    let boss_seconds = finish_timing_boss(&mut run);
                    let settlement = Settlement::of(run.battle(), content);
                    profile.claim(content, &settlement);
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
                        let hunter =
                            career.hunters.entry(number).or_insert_with(|| profile.clone());
                        bot.shop(hunter, content);
                    }
                }
            }
        }
        Ok(career)
    }
}

/// It and those that must be cleared before it, in order.
pub fn ladder_to(difficulty: Difficulty) -> Vec<Difficulty> {
    let mut ladder = Vec::from_iter(std::iter::successors(Some(difficulty), |it| it.follows()));
    ladder.reverse();
    ladder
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
