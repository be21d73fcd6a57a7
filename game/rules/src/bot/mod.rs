//! Players for tests and balance. They send the same commands as a person, and know only what is
//! on the screen.

mod field;
mod outfitting;
mod roaming;
mod shopping;
mod tactics;
mod targets;

use crate::{
    Battle, Build, Command, Monster, MonsterId, Real, TICKS_PER_SECOND, Vec2,
    random::{Random, Stream},
};
use schemars::JsonSchema;
use serde::Deserialize;
use std::collections::VecDeque;
use strum_macros::{Display, EnumString, VariantNames};
use tactics::Tactics;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantNames)]
#[strum(serialize_all = "snake_case", ascii_case_insensitive)]
pub enum BotKind {
    Casual,
    Expert,
    Idle,
    /// As casual, but it hits whatever is nearest the gate, plays cards as soon as it can, and never
    /// flicks, uses a feature or changes its loadout for a round.
    Masher,
    /// As casual, but it never buys, equips or plays a card.
    Miser,
}

/// An entry of `rules/bots.json`.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct BotSkill {
    pub taps_per_second: Real<0, 1000>,
    /// From seeing a monster to the finger coming down.
    pub(crate) reaction_seconds: Real<0, 5>,
    /// The share of taps that land where they were meant to.
    pub aim: Real<0, 1>,
    #[serde(default = "yes")]
    pub(crate) plays_cards: bool,
    /// Whether it calls a wave down early once the field is nearly empty.
    #[serde(default)]
    pub(crate) calls_waves: bool,
    #[serde(skip)]
    pub(crate) is_mindless: bool,
    /// The weapons that it sets out to collect in a hunt, as places among all.
    #[serde(skip)]
    pub(crate) favourites: [Option<usize>; Build::MAX_SLOTS],
}

fn yes() -> bool {
    true
}

#[derive(Clone, Copy, Debug)]
struct PlannedTap {
    due: u32,
    target: Option<MonsterId>,
    command: Command,
    /// What its point is measured from.
    origin: Vec2,
}

#[derive(Clone, Debug)]
pub struct Bot {
    skill: BotSkill,
    random: Random,
    /// Taps earned, in sixtieths, so that a whole rate never drifts through rounding.
    credit: f64,
    planned: VecDeque<PlannedTap>,
    /// The tick from which it may use its next card, skill or capture.
    next_ability: u32,
}

impl Bot {
    /// A slip lands this many times a tap's reach away from the target.
    const SLIP: f32 = 1.5;
    /// Ticks in which it sees what its last card, skill or flick did.
    const ABILITY_PAUSE: u32 = TICKS_PER_SECOND / 2;

    pub fn new(skill: BotSkill, seed: u64) -> Self {
        Self {
            skill,
            random: Random::new(seed, Stream::Bot),
            credit: 0.0,
            planned: VecDeque::new(),
            next_ability: 0,
        }
    }

    /// Adds its commands for the battle's next tick.
    pub fn act(&mut self, battle: &Battle, commands: &mut Vec<Command>) {
        let tap_cost = f64::from(TICKS_PER_SECOND);
        self.credit += self.skill.taps_per_second.get();
        while self.credit >= tap_cost {
            self.credit -= tap_cost;
            let next = self.plan_ability(battle).or_else(|| self.plan_tap(battle));
            self.planned.extend(next);
        }
        while let Some(mut tap) = self.planned.pop_front_if(|tap| tap.due <= battle.tick()) {
            if let Some(point) = tap.command.point_mut() {
                *point = battle.point(tap.origin + (*point).into());
            }
            commands.push(tap.command);
        }
        self.roam(battle, commands);
    }

    /// It thinks about its way once in each reaction time. One that never taps never walks either.
    fn roam(&mut self, battle: &Battle, commands: &mut Vec<Command>) {
        let Some((combat, hunt)) = battle.combat().zip(battle.hunt()) else { return };
        let aim = self.skill.aim.as_f32();
        if !hunt.build.offer.is_empty() {
            commands.push(roaming::choice(hunt, self.skill, &mut self.random));
        }
        let is_due = battle.tick().is_multiple_of(self.skill.reaction_seconds.ticks().max(1));
        if is_due && self.skill.taps_per_second.get() > 0.0 && self.random.chance(aim) {
            let heading = roaming::heading(battle, combat, hunt);
            commands.extend((heading != hunt.heading).then_some(Command::Walk(heading)));
        }
    }

    /// A flick, a feature, a card and so on. It takes the place of a tap, as it would a finger.
    fn plan_ability(&mut self, battle: &Battle) -> Option<PlannedTap> {
        let combat = battle.combat().filter(|_| battle.tick() >= self.next_ability)?;
        let thinks = !self.skill.is_mindless;
        let command = match thinks.then(|| field::flick(battle, combat)).flatten() {
            Some((target, way)) => {
                Command::Flick(battle.point(self.aim(battle, target)), way.rounded())
            }
            None => (thinks.then(|| field::feature(battle, combat)).flatten())
                .or_else(|| Tactics::new(battle, self.skill)?.best_command())
                .or_else(|| field::call_wave(battle).filter(|_| self.skill.calls_waves))?,
        };
        let due = battle.tick() + self.skill.reaction_seconds.ticks();
        self.next_ability = due + Self::ABILITY_PAUSE;
        Some(PlannedTap { due, target: None, command, origin: battle.origin() })
    }

    /// At the most urgent target that the taps already on their way will not kill.
    fn plan_tap(&mut self, battle: &Battle) -> Option<PlannedTap> {
        let delay = self.skill.reaction_seconds.ticks();
        let limit = battle.combat().and_then(|it| it.kit.rules.taps).map(|it| it.per_second.get());
        let strength = limit.map_or(1.0, |it| (it / self.skill.taps_per_second.get()).min(1.0));
        let coming = |it: &Monster| {
            let taps = self.planned.iter().filter(|tap| tap.target == Some(it.id)).count();
            taps as f64 * if it.is_foe() { strength } else { 1.0 }
        };
        let target = if self.skill.is_mindless {
            let wanted = |it: &Monster| f64::from(targets::taps_to_kill(battle, it));
            battle.foremost(|it| !it.is_shielded() && coming(it) < wanted(it))?
        } else {
            let wanted = |it: &Monster| f64::from(targets::taps_wanted(battle, it, delay));
            let open = battle.targets().iter().filter(|it| battle.is_in_sight(it));
            let spare = open.filter(|it| coming(it) < wanted(it));
            let spare = spare.map(|it| (it, targets::time_to_spare(battle, it)));
            spare.min_by(|a, b| a.1.total_cmp(&b.1))?.0
        };
        Some(PlannedTap {
            due: battle.tick() + delay,
            target: Some(target.id),
            command: Command::Tap(battle.point(self.aim(battle, target))),
            origin: battle.origin(),
        })
    }

    /// Ahead of it, but for a slip.
    fn aim(&mut self, battle: &Battle, target: &Monster) -> Vec2 {
        let at = target.centre() + target.velocity() * self.skill.reaction_seconds.ticks() as f32;
        if self.random.unit() < self.skill.aim.as_f32() {
            return at;
        }
        let direction = self.random.in_unit_disc();
        let slip = Self::SLIP * (target.radius + battle.setup().tuning.tap_slack());
        at + direction * (slip / direction.length().max(f32::EPSILON))
    }
}
