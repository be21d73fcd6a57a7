//! The Grove, on a lane like the shipped one.

mod absence;
mod gear;
mod long_runs;
mod parties;
mod tree;
mod works;

use crate::support::{content, content_with, id, test_file};
use castle_rules::{Content, Fixed, Profile, content::Virtue, grove::*};
use serde_json::{Value, json};

fn glade() -> Glade {
    let stones: Vec<i16> = (0..8).flat_map(|step| [260 + 80 * step, -260 - 80 * step]).collect();
    Glade::new(&stones, &[-110, 110, 380]).unwrap()
}

/// The tests' rules, with the value at each JSON pointer replaced.
fn rules_with(changes: &[(&str, Value)]) -> Result<Content, Vec<castle_rules::Problem>> {
    let mut rules: Value = serde_json::from_slice(&test_file(Content::GROVE_FILE)).unwrap();
    for (at, value) in changes {
        *rules.pointer_mut(at).unwrap() = value.clone();
    }
    content_with(Content::GROVE_FILE, rules.to_string().as_bytes())
}

struct Lab {
    content: Content,
    glade: Glade,
    profile: Profile,
    grove: Grove,
}

impl Lab {
    /// A Grove with nothing but these fields of a save, to which no wave comes.
    fn of(fields: Value) -> Self {
        Self {
            content: rules_with(&[("/waves/seconds", json!(3600))]).unwrap(),
            ..Self::with_waves(fields)
        }
    }

    fn with_waves(fields: Value) -> Self {
        let grove = serde_json::from_value(fields).unwrap();
        Self { content: content(), glade: glade(), profile: Profile::default(), grove }
    }

    fn fresh(seed: u32) -> Self {
        Self { grove: Grove::new(&content(), seed), ..Self::with_waves(json!({})) }
    }

    fn on(&self) -> Setting<'_> {
        Setting::new(&self.content, &self.glade, &self.profile)
    }

    fn steps(&mut self, count: u32) -> Vec<GroveEvent> {
        let on = Setting::new(&self.content, &self.glade, &self.profile);
        (0..count).flat_map(|_| self.grove.step(on)).collect()
    }

    fn wait(&mut self, seconds: u32) -> Vec<GroveEvent> {
        self.steps(seconds * STEPS_PER_SECOND)
    }

    fn command(&mut self, command: GroveCommand) -> Result<Vec<GroveEvent>, GroveError> {
        self.grove.command(Setting::new(&self.content, &self.glade, &self.profile), &command)
    }

    fn keep(&mut self) {
        self.grove.keep(Setting::new(&self.content, &self.glade, &self.profile));
    }

    fn save(&mut self) {
        self.profile.keep_grove(&self.content, &self.grove.hand_over());
    }

    /// Mana, and the steps that the territory has been widened by.
    fn tree(&self) -> (u32, u8) {
        (self.grove.mana(), self.grove.territory(self.on()))
    }

    fn stat(&self, place: usize, stat: Virtue) -> f64 {
        self.grove.villagers()[place].stat(self.content.grove(), stat).into()
    }
}

fn party(number: usize) -> PartyNumber {
    PartyNumber::all().nth(number - 1).unwrap()
}

/// One of a tier that stands at the smallest territory's eastern barrier.
fn raider(species: &str, hp: f64, attack: u32, defence: f64) -> Value {
    json!({"id": 1, "species": species, "set": species, "tier": 1, "hp": hp, "attack": attack,
        "defence": defence, "walker": {"x": 306}})
}

/// The first party stands within reach of a [`raider`].
fn at_the_barrier() -> Value {
    json!([{"walker": {"x": 190}}, {}, {}, {}, {}, {}, {}, {}, {}])
}

fn piece(set: &str, slot: &str, level: u32, fights: u32) -> Value {
    json!({"set": set, "slot": slot, "level": level, "fights": fights})
}
