use crate::{
    Battle, Combat, Content, Difficulty, Fixed, HuntPlan, ItemId, Loot, Outcome, Rank, SoulId,
    SpeciesId, StageId, TICKS_PER_SECOND,
    content::{Feat, Price, Stat},
};
use strum::EnumCount;

/// What a battle is worth as it stands. One that has no verdict yet counts as a loss.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settlement {
    pub stage: StageId,
    pub round: u32,
    pub difficulty: Difficulty,
    /// 0 unless the round was cleared.
    pub stars: u32,
    pub score: u32,
    pub gold: u32,
    pub xp: u32,
    /// A clear in god mode unlocks the next round and earns nothing.
    pub god_mode: bool,
    pub chests: u32,
    /// The soul that came along, and the XP that it earned.
    pub soul_xp: Option<(SoulId, u32)>,
    /// How many of each species.
    pub captures: Vec<(SpeciesId, u32)>,
    /// What a hunt pays, or what a round's stars are worth. A round pays only what that adds to its best.
    pub honbaek: u32,
    pub(crate) loot: Vec<Loot>,
    /// How many of each consumable were used.
    pub(crate) used: Vec<(ItemId, u32)>,
    pub(crate) feats: [u32; Feat::COUNT],
    /// Cards to offer beyond the usual ones, and the seed that picks them.
    pub(crate) extra_choices: u32,
    pub(crate) seed: u64,
    /// For a hunt, whose ground is `stage`. It has no stars or score.
    pub hunt: Option<HuntResult>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HuntResult {
    pub seconds: u32,
    pub is_won: bool,
    pub(crate) item_level: u32,
}

impl Settlement {
    pub fn of(battle: &Battle, content: &Content) -> Self {
        let of_round = Self::of_round(battle, content);
        match battle.combat().zip(battle.hunt()) {
            Some((combat, hunt)) => of_round.for_hunt(battle, combat, &hunt.plan),
            None => of_round,
        }
    }

    /// A hunt pays by time, as its kills run into thousands. What was won on the way raises nothing.
    fn for_hunt(self, battle: &Battle, combat: &Combat, plan: &HuntPlan) -> Self {
        let (seconds, pay) = (battle.tick() / TICKS_PER_SECOND, plan.ground.pay_per_minute);
        let is_won = battle.outcome() == Some(Outcome::Cleared);
        let paid_seconds = seconds + u32::from(is_won) * 60 * plan.night.victory_minutes.get();
        let earned = |per_minute: Price, stat| {
            let plain = u64::from(per_minute.get()) * u64::from(paid_seconds) / 60;
            let kit = battle.setup().kit.as_ref().filter(|_| !self.god_mode);
            kit.map_or(0, |kit| (Fixed::new(plain as f64) * kit.stat(stat)).floor())
        };
        let (xp, coins) =
            (earned(pay.xp, Stat::Xp), if self.god_mode { 0 } else { combat.spoils.coins });
        Self {
            stars: 0,
            score: 0,
            gold: earned(pay.gold, Stat::Gold).saturating_add(coins),
            xp,
            honbaek: earned(pay.honbaek, Stat::Honbaek),
            soul_xp: self.soul_xp.clone().map(|(soul, _)| (soul, earned(pay.xp, Stat::SoulXp))),
            hunt: Some(HuntResult { seconds, is_won, item_level: plan.item_level(battle.tick()) }),
            ..self
        }
    }

    fn of_round(battle: &Battle, content: &Content) -> Self {
        let (setup, growth) = (battle.setup(), &content.growth);
        let (tuning, stage) = (&setup.tuning, setup.round.stage);
        let raised = |amount: u32, stat| {
            setup.kit.as_ref().map_or(amount, |kit| (Fixed::from(amount) * kit.stat(stat)).floor())
        };
        let mut gold =
            raised(battle.kill_value(&growth.kill_gold).saturating_mul(stage), Stat::Gold);
        let xp = raised(battle.kill_value(&growth.kill_xp).saturating_mul(stage), Stat::Xp);
        let mut score = battle.kill_value(&tuning.score.kill);
        let mut stars = 0;
        if battle.outcome() == Some(Outcome::Cleared) {
            let beat_elite = setup.champion().is_some_and(|spawn| spawn.rank == Rank::MiniBoss);
            let bonus = if beat_elite { growth.elite_gold.get() } else { 0 };
            gold = gold.saturating_add(growth.victory_gold.get() + bonus);
            score = score.saturating_add(
                battle.castle_hp() * tuning.score.per_castle_hp.get()
                    + battle.seconds_left() * tuning.score.per_second_left.get(),
            );
            stars = 1
                + u32::from(battle.arrivals() <= tuning.two_star_arrivals())
                + u32::from(battle.arrivals() <= tuning.three_star_arrivals());
        }
        let god_mode = battle.god_mode_used();
        let combat = battle.combat().filter(|_| !god_mode);
        let gold = gold.saturating_add(combat.map_or(0, |combat| combat.spoils.coins));
        let gold = gold.saturating_sub(combat.map_or(0, |combat| combat.spoils.stolen));
        let (gold, xp) = if god_mode { (0, 0) } else { (gold, xp) };
        let captures = combat.iter().flat_map(|it| it.kit.bestiary.iter().zip(&it.spoils.captures));
        let supplies = combat.iter().flat_map(|it| it.kit.supplies.iter().zip(&it.spoils.used));
        let mut feats = combat.map(|combat| combat.spoils.feats).unwrap_or_default();
        if stars > 0 {
            feats[Feat::Curses as usize] = combat.map_or(0, |it| it.kit.curses.len() as u32);
        }
        let honbaek = stars * content.rewards().honbaek_per_star.get();
        Self {
            honbaek: combat.map_or(0, |_| raised(honbaek, Stat::Honbaek)),
            loot: combat.map(|combat| combat.spoils.loot.clone()).unwrap_or_default(),
            used: supplies.map(|(supply, &count)| (supply.id.clone(), count)).collect(),
            feats,
            extra_choices: combat.map_or(0, |combat| combat.kit.stat(Stat::Choices).floor()),
            seed: battle.fingerprint(),
            hunt: None,
            stage: setup.stage.clone(),
            round: setup.round.round,
            difficulty: setup.difficulty,
            stars,
            score,
            gold,
            xp,
            god_mode,
            chests: combat.map_or(0, |combat| combat.spoils.chests),
            soul_xp: combat
                .and_then(|it| Some((it.kit.soul.as_ref()?.id.clone(), it.spoils.soul_xp.floor()))),
            captures: captures
                .filter(|(_, count)| **count > 0)
                .map(|(it, &count)| (it.id.clone(), count))
                .collect(),
        }
    }
}
