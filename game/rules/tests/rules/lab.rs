//! Small battles on Normal, arranged so that every number can be told in advance.

use crate::support::*;
use castle_rules::{
    Battle, Combat, Command, Content, Difficulty, Event, FeatureSite, Layout, Monster, Point, Role,
    Source, Vec2, Whole, Zone,
};
use serde_json::{Value, json};

/// The tick at whose end a monster from tick 1 has just landed.
pub const LANDED: u32 = 121;
/// More HP than any test takes.
pub const STURDY: u32 = 1000;

pub struct Plan {
    round: &'static str,
    loadout: Value,
    /// Each file's name, with a JSON pointer and its new value.
    edits: Vec<(String, String, Value)>,
    /// Each with its species, its HP and where it lands.
    foes: Vec<(&'static str, u32, Point)>,
    mount: Point,
    read: fn(&str) -> Vec<u8>,
    features: Vec<FeatureSite>,
    difficulty: Difficulty,
}

/// Round 1-1's numbers, without crits, the first warden's trait or level-ups, and with weapons that
/// deal just what they list.
pub fn lab(loadout: Value) -> Plan {
    Plan {
        round: "1-1",
        loadout,
        edits: Vec::new(),
        foes: Vec::new(),
        mount: Point(500, 536),
        read: test_file,
        features: Vec::new(),
        difficulty: Difficulty::Normal,
    }
    .edit("combat", "/hits/crit_chance", json!(0))
    .edit("wardens", "/wardens/0/perk", json!({}))
    .edit("weapons", "/levels/0/power", json!(1))
    .edit("growth", "/level_xp/base", json!(1_000_000))
}

/// Likewise with the rules that have traits. Monsters still come without a cloud, and a tap is never weak.
pub fn wave_lab(loadout: Value) -> Plan {
    Plan { read: wave_file, ..lab(loadout) }
        .edit("campaign", "/stages/0/rounds/0/waves", json!([]))
        .edit("combat", "/taps", json!(null))
}

impl Plan {
    /// Adds the species `specimen`, with these keys.
    pub fn species(self, mut keys: Value) -> Self {
        (keys["id"], keys["rank"]) = (json!("specimen"), json!("normal"));
        self.edit("monsters", "/species/-", keys)
    }

    /// Of radius 80.
    pub fn feature(mut self, name: &str, at: Point, aim: Point) -> Self {
        self.features.push(FeatureSite { id: id(name), at, radius: 80, aim });
        self
    }

    pub fn on(self, difficulty: Difficulty) -> Self {
        Self { difficulty, ..self }
    }

    /// A pointer that ends in `/-` adds to a list. Its last key may be a new one.
    pub fn edit(mut self, file: &str, pointer: &str, value: Value) -> Self {
        self.edits.push((format!("rules/{file}.json"), pointer.into(), value));
        self
    }

    pub fn round(self, round: &'static str) -> Self {
        Self { round, ..self }
    }

    /// Monsters barely move.
    pub fn still(self) -> Self {
        self.edit("battle", "/walk_speed", json!(1))
    }

    /// One that lands ten seconds' walk above the gate.
    pub fn foe(self, species: &'static str, hp: u32) -> Self {
        self.foe_at(species, hp, 500, 330)
    }

    pub fn foe_at(mut self, species: &'static str, hp: u32, x: i16, y: i16) -> Self {
        self.foes.push((species, hp, Point(x, y)));
        self
    }

    /// Sturdy imps that stand still, with their middles at these offsets from the weapon's.
    pub fn imps_around_weapon(self, offsets: &[(i16, i16)]) -> Self {
        offsets
            .iter()
            .fold(self.still(), |plan, (x, y)| plan.foe_at("imp", STURDY, 500 + x, 538 + y))
    }

    pub fn content(&self) -> Content {
        self.parse().unwrap()
    }

    pub fn parse(&self) -> Result<Content, Vec<castle_rules::Problem>> {
        let read = |file: &str| {
            let mut json: Value = serde_json::from_slice(&(self.read)(file)).unwrap();
            for (_, pointer, value) in self.edits.iter().filter(|(edited, ..)| edited == file) {
                match pointer.strip_suffix("/-") {
                    Some(list) => {
                        json.pointer_mut(list).unwrap().as_array_mut().unwrap().push(value.clone())
                    }
                    None => match json.pointer_mut(pointer) {
                        Some(old) => *old = value.clone(),
                        None => {
                            let (parent, key) = pointer.rsplit_once('/').unwrap();
                            json.pointer_mut(parent).unwrap()[key] = value.clone();
                        }
                    },
                }
            }
            Ok(json.to_string().into_bytes())
        };
        Content::parse(read)
    }

    /// All appear on tick 1. A last one never comes, so that the round goes on.
    pub fn start_with_seed(&self, seed: u64) -> Lab {
        let (content, loadout) =
            (self.content(), serde_json::from_value(self.loadout.clone()).unwrap());
        let mut setup =
            content.setup(self.round.parse().unwrap(), self.difficulty, &loadout).unwrap();
        let mut latecomer = setup.spawns[0].clone();
        (latecomer.tick, latecomer.zone) = (u32::MAX, Whole::clamped(1));
        let foes = self.foes.iter().zip(1..).map(|(&(species, hp, _), zone)| {
            let mut spawn = latecomer.clone();
            spawn.species = species.parse().unwrap();
            spawn.rank = content.rank_of(&spawn.species).unwrap();
            (spawn.tick, spawn.hp, spawn.zone) = (1, Whole::clamped(hp), Whole::clamped(zone));
            spawn
        });
        setup.spawns = foes.chain([latecomer.clone()]).collect();
        let zones = self.foes.iter().map(|&(.., at)| Zone::new(at, 0, vec![GATE])).collect();
        let layout = Layout {
            features: self.features.clone(),
            ..Layout::new(GATE, zones, vec![self.mount])
        };
        let battle = Battle::new(setup, layout, seed).unwrap();
        let mut lab = Lab { battle, events: Vec::new() };
        lab.wait(LANDED - 1);
        lab.events.clear();
        lab.wait(1);
        lab
    }

    /// Played until the monsters have landed.
    pub fn start(&self) -> Lab {
        self.start_with_seed(1)
    }
}

pub struct Lab {
    pub battle: Battle,
    /// Each with its tick, from the landing on.
    pub events: Vec<(u32, Event)>,
}

impl Lab {
    pub fn send(&mut self, commands: &[Command]) -> &mut Self {
        let tick = self.battle.tick() + 1;
        self.events.extend(self.battle.step(commands).iter().map(|&event| (tick, event)));
        self
    }

    pub fn wait(&mut self, ticks: u32) -> &mut Self {
        (0..ticks).for_each(|_| _ = self.send(&[]));
        self
    }

    #[track_caller]
    pub fn wait_for(&mut self, is_done: impl Fn(&Self) -> bool) -> &mut Self {
        while !is_done(self) {
            assert!(self.battle.outcome().is_none(), "it never happened");
            self.wait(1);
        }
        self
    }

    pub fn combat(&self) -> &Combat {
        self.battle.combat().unwrap()
    }

    /// The first of the round's monsters that is alive.
    pub fn first(&self) -> &Monster {
        &self.battle.monsters()[0]
    }

    pub fn at(&self, index: usize) -> Point {
        self.battle.monsters()[index].centre().rounded()
    }

    pub fn tap(&mut self, index: usize) -> &mut Self {
        self.send(&[Command::Tap(self.at(index))])
    }

    /// Away from the gate.
    pub fn flick(&mut self, index: usize) -> &mut Self {
        self.send(&[Command::Flick(self.at(index), Point(0, -1))])
    }

    /// As a right click does.
    pub fn capture(&mut self, index: usize) -> &mut Self {
        self.send(&[Command::Capture(self.at(index))])
    }

    pub fn tap_at(&mut self, at: Vec2) -> &mut Self {
        self.send(&[Command::Tap(at.rounded())])
    }

    /// Plays that card from the hand, at a monster.
    pub fn play(&mut self, id: &str, index: usize) -> &mut Self {
        let (hand, deck) = (self.combat().hand.cards, &self.combat().kit.deck);
        let slot = hand.iter().position(|card| card.is_some_and(|it| deck[it].id.as_str() == id));
        self.send(&[Command::Card(slot.unwrap() as u8, self.at(index))])
    }

    /// Where each minion, token or shot of this role is.
    pub fn all(&self, role: Role) -> Vec<Vec2> {
        self.battle.targets().iter().filter(|it| it.role == role).map(Monster::centre).collect()
    }

    /// The HP that each living monster has lost.
    pub fn lost(&self) -> Vec<f64> {
        self.battle.monsters().iter().map(|it| (it.max_health - it.health).into()).collect()
    }

    pub fn wounded(&self) -> Vec<bool> {
        self.lost().iter().map(|&lost| lost > 0.0).collect()
    }

    pub fn warden_hp(&self) -> f64 {
        self.combat().warden.hp.into()
    }

    /// The ticks of the events that count.
    pub fn when(&self, counts: impl Fn(&Event) -> bool) -> Vec<u32> {
        self.events.iter().filter(|(_, event)| counts(event)).map(|(tick, _)| *tick).collect()
    }

    pub fn saw(&self, wanted: Event) -> bool {
        !self.when(|event| *event == wanted).is_empty()
    }

    pub fn hits_by(&self, wanted: Source) -> usize {
        self.when(|event| matches!(event, Event::Struck { source, .. } if *source == wanted)).len()
    }
}
