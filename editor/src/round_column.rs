//! The cells of the rounds table, as text and back.

use castle_rules::{
    SpeciesId,
    content::{Round, RoundPlan},
};
use std::{fmt::Display, mem::swap, str::FromStr};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Column {
    Count,
    Hp,
    Defence,
    Interval,
    Limit,
    Species,
    Zones,
    Twist,
}

impl Column {
    /// Those that are typed into. A twist is picked from a list.
    pub(super) const TYPED: [Self; 7] = [
        Self::Count,
        Self::Hp,
        Self::Defence,
        Self::Interval,
        Self::Limit,
        Self::Species,
        Self::Zones,
    ];

    pub fn title(self) -> &'static str {
        match self {
            Self::Count => "Count",
            Self::Hp => "HP",
            Self::Defence => "Defence",
            Self::Interval => "Interval",
            Self::Limit => "Limit",
            Self::Species => "Species",
            Self::Zones => "Zones",
            Self::Twist => "Twist",
        }
    }

    pub(super) fn help(self) -> &'static str {
        match self {
            Self::Count => {
                "Ordinary monsters; a boss comes on top.\nEmpty the cell to follow the stage again."
            }
            Self::Hp => "Of each ordinary monster.\nEmpty the cell to follow the stage again.",
            Self::Defence => {
                "Taken off the warden's attack. Classic ignores it.\nEmpty the cell to follow the stage again."
            }
            Self::Interval => {
                "Seconds between two monsters.\nEmpty the cell to follow the stage again."
            }
            Self::Limit => {
                "Seconds to clear the round in.\nEmpty the cell to follow the schedule again."
            }
            Self::Species => "Monsters take these in turn, over and over.\nType ? to see them all.",
            Self::Zones => "Monsters drop on these zones in turn, over and over.",
            Self::Twist => {
                "Wind hurries monsters, fog hides them from weapons, and on a flank\nsome land nearer. Classic ignores it."
            }
        }
    }

    /// With whether the round sets this number itself, in place of its stage's formula.
    pub(super) fn text(self, plan: &RoundPlan) -> (String, bool) {
        let round = plan.round;
        match self {
            Self::Count => (plan.monsters.to_string(), round.monsters.is_some()),
            Self::Hp => (plan.monster_hp.to_string(), round.monster_hp.is_some()),
            Self::Defence => (plan.defence.to_string(), round.defence.is_some()),
            Self::Interval => (plan.spawn_interval.to_string(), round.spawn_interval.is_some()),
            Self::Limit => (plan.time_limit.to_string(), round.time_limit.is_some()),
            Self::Species => (joined(&round.species), false),
            Self::Zones => (joined(&round.zones), false),
            Self::Twist => (joined(round.twist.as_slice()), false),
        }
    }

    /// `known` are the ordinary species; if it is `None`, any id passes.
    pub fn parse(
        self,
        text: &str,
        round: &mut Round,
        known: Option<&[SpeciesId]>,
    ) -> Result<(), String> {
        match self {
            Self::Count => round.monsters = optional(text)?,
            Self::Hp => round.monster_hp = optional(text)?,
            Self::Defence => round.defence = optional(text)?,
            Self::Interval => round.spawn_interval = optional(text)?,
            Self::Limit => round.time_limit = optional(text)?,
            Self::Zones => round.zones = list(text)?,
            Self::Species => {
                let typed = list(&text.to_lowercase());
                let is_sound = |known: &&[_]| {
                    typed.as_ref().is_ok_and(|ids| ids.iter().all(|id| known.contains(id)))
                };
                if let Some(known) = known.filter(|known| !is_sound(known)) {
                    return Err(format!("choose from {}", joined(known)));
                }
                round.species = typed?;
            }
            Self::Twist => {
                round.twist = optional(text).map_err(|_: strum::ParseError| "no such twist")?
            }
        }
        Ok(())
    }

    pub fn swap(self, a: &mut Round, b: &mut Round) {
        match self {
            Self::Count => swap(&mut a.monsters, &mut b.monsters),
            Self::Hp => swap(&mut a.monster_hp, &mut b.monster_hp),
            Self::Defence => swap(&mut a.defence, &mut b.defence),
            Self::Interval => swap(&mut a.spawn_interval, &mut b.spawn_interval),
            Self::Limit => swap(&mut a.time_limit, &mut b.time_limit),
            Self::Species => swap(&mut a.species, &mut b.species),
            Self::Zones => swap(&mut a.zones, &mut b.zones),
            Self::Twist => swap(&mut a.twist, &mut b.twist),
        }
    }
}

fn joined(items: &[impl Display]) -> String {
    items.iter().map(ToString::to_string).collect::<Vec<_>>().join(", ")
}

fn optional<T: FromStr>(text: &str) -> Result<Option<T>, T::Err> {
    Some(text.trim()).filter(|text| !text.is_empty()).map(str::parse).transpose()
}

/// Parted by commas or spaces.
fn list<T: FromStr<Err = String>>(text: &str) -> Result<Vec<T>, String> {
    let words = text.split(|c: char| c == ',' || c.is_whitespace()).filter(|word| !word.is_empty());
    let items = words.map(str::parse).collect::<Result<Vec<_>, _>>()?;
    if items.is_empty() { Err("it needs at least one entry".into()) } else { Ok(items) }
}
