//! Players for tests and balance. They send the same commands as a person, and know only what is
//! on the screen.

mod roaming;
mod shopping;
mod tactics;

use crate::{
    Battle, Command, MonsterId, Real, TICKS_PER_SECOND, Vec2,
    random::{Random, Stream},
    ticks,
};
use schemars::JsonSchema;
use serde::Deserialize;
use std::collections::VecDeque;
use strum_macros::{Display, EnumString, VariantNames};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantNames)]
#[strum(serialize_all = "snake_case", ascii_case_insensitive)]
pub enum BotKind {
    Casual,
    Expert,
    Idle,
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
    next_deed: u32,
}

impl Bot {
    /// A slip lands this many times a tap's reach away from the target.
    const SLIP: f32 = 1.5;
    /// Ticks in which it sees what its last deed did.
    const DEED_PAUSE: u32 = TICKS_PER_SECOND / 2;

    pub fn new(skill: BotSkill, seed: u64) -> Self {
        Self {
            skill,
            random: Random::new(seed, Stream::Bot),
            credit: 0.0,
            planned: VecDeque::new(),
            next_deed: 0,
        }
    }

    /// Adds its commands for the battle's next tick.
    pub fn act(&mut self, battle: &Battle, commands: &mut Vec<Command>) {
        let tap_cost = f64::from(TICKS_PER_SECOND);
        self.credit += self.skill.taps_per_second.get();
        while self.credit >= tap_cost {
            self.credit -= tap_cost;
            let deed = self.plan_deed(battle).or_else(|| self.plan_tap(battle));
            self.planned.extend(deed);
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
            commands.push(Command::Choose(roaming::choice(hunt, aim, &mut self.random)));
        }
        let is_due = battle.tick().is_multiple_of(self.skill.reaction_seconds.ticks().max(1));
        if is_due && self.skill.taps_per_second.get() > 0.0 && self.random.chance(aim) {
            let heading = roaming::heading(battle, combat, hunt);
            commands.extend((heading != hunt.heading).then_some(Command::Walk(heading)));
        }
    }

    /// A card, a skill, a capture or a summon. It takes the place of a tap, as it would a finger.
    fn plan_deed(&mut self, battle: &Battle) -> Option<PlannedTap> {
        if battle.tick() < self.next_deed {
            return None;
        }
        let delay = self.skill.reaction_seconds.ticks();
        let command = tactics::deed(battle, battle.combat()?, delay, self.skill.plays_cards)?;
        self.next_deed = battle.tick() + delay + Self::DEED_PAUSE;
        Some(PlannedTap {
            due: battle.tick() + delay,
            target: None,
            command,
            origin: battle.origin(),
        })
    }

    /// Aims ahead of the most urgent monster that the taps already on their way will not kill.
    fn plan_tap(&mut self, battle: &Battle) -> Option<PlannedTap> {
        let tuning = &battle.setup().tuning;
        let coming = |id| self.planned.iter().filter(|tap| tap.target == Some(id)).count() as u32;
        let target = battle
            .most_urgent(|it| coming(it.id) < crate::battle::urgency::taps_wanted(battle, it))?;

        let delay = ticks(self.skill.reaction_seconds.get());
        let mut at = target.centre() + target.velocity() * delay as f32;
        if self.random.unit() >= self.skill.aim.as_f32() {
            let direction = self.random.in_unit_disc();
            let slip = Self::SLIP * (target.radius + tuning.tap_slack.as_f32());
            at = at + direction * (slip / direction.length().max(f32::EPSILON));
        }
        Some(PlannedTap {
            due: battle.tick() + delay,
            target: Some(target.id),
            command: Command::Tap(battle.point(at)),
            origin: battle.origin(),
        })
    }
}
