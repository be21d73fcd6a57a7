//! What a Night Hunt changes in a battle: the warden walks, monsters chase the warden, and weapons
//! are won on the way. Hits, cards, souls and bosses are the campaign's own.

mod build;
mod chase;
mod drops;
mod event;
mod land;
mod landmarks;
mod waves;

pub use build::{Build, Choice, Held};
pub use drops::{Gem, Pickup, PickupKind};
pub use event::Volley;
pub use landmarks::LandmarkSite;

use super::{MAX_EXTRAS, Turn, grid::Grid, runs_out};
use crate::{
    Command, Heading, HuntPlan, Kit, MonsterId, Outcome, Shared, TICKS_PER_SECOND, Terrain, Vec2,
    battle::snapshot::as_json,
    content::{Scope, Stat},
};
use serde::{Deserialize, Serialize};

/// Deaths whose species is remembered, for those who draw them.
const FALLEN: usize = 1024;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Hunt {
    #[serde(with = "as_json")]
    pub plan: Shared<HuntPlan>,
    pub heading: Option<Heading>,
    pub faces_left: bool,
    /// Where the warden was a tick ago.
    pub previous: Vec2,
    /// The ticks left in which no hit counts.
    pub grace: u32,
    pub gems: Vec<Gem>,
    pub pickups: Vec<Pickup>,
    pub volleys: Vec<Volley>,
    pub build: Build,
    pub(crate) outcome: Option<Outcome>,
    pub(super) grid: Grid,
    land: land::Land,
    landmarks: landmarks::Landmarks,
    waves: waves::Waves,
    fallen: Vec<u16>,
}

impl Hunt {
    /// No screen shows anything farther than this from the warden.
    pub const SIGHT: f32 = 1150.0;
    /// From the warden's middle to the ground.
    pub const FEET: Vec2 = Vec2::new(0.0, 36.0);

    pub(super) fn new(
        plan: &Shared<HuntPlan>,
        kit: &Kit,
        terrain: &Terrain,
        seed: u64,
        warden: Vec2,
    ) -> Self {
        Self {
            plan: plan.clone(),
            heading: None,
            faces_left: false,
            previous: warden,
            grace: 0,
            gems: Vec::with_capacity(plan.night.drops.most_gems.get() as usize),
            pickups: Vec::with_capacity(drops::MAX_PICKUPS),
            build: Build::new(plan, kit),
            outcome: None,
            grid: Grid::new(Self::room_for_monsters(plan) + MAX_EXTRAS),
            land: land::Land::new(terrain, seed, warden),
            waves: waves::Waves::default(),
            volleys: Vec::with_capacity(event::MAX_VOLLEYS),
            landmarks: landmarks::Landmarks::new(),
            fallen: vec![0; FALLEN],
        }
    }

    pub(crate) fn room_for_monsters(plan: &HuntPlan) -> usize {
        plan.night.monsters.most.get() as usize + waves::MAX_CHAMPIONS
    }

    /// An index into the kit's bestiary.
    pub(crate) fn fallen_species(&self, id: MonsterId) -> usize {
        self.fallen[id.0 % FALLEN].into()
    }

    /// The first verdict stands.
    pub(super) fn end(&mut self, outcome: Outcome) {
        self.outcome.get_or_insert(outcome);
    }

    pub(crate) fn fingerprint(&self, warden: Vec2, mut write: impl FnMut(&[u32])) {
        let Build { level, xp, weapons, passives, .. } = &self.build;
        write(&[warden.x.to_bits(), warden.y.to_bits(), self.grace, *level, xp.bits()]);
        for held in weapons.iter().chain(passives) {
            write(&[held.index as u32, held.level, held.evolved.into()]);
        }
        for gem in &self.gems {
            write(&[gem.at.x.to_bits(), gem.at.y.to_bits(), gem.worth]);
        }
        for it in &self.pickups {
            write(&[it.at.x.to_bits(), it.kind as u32]);
        }
    }
}

impl Turn<'_> {
    pub(super) fn obey_in_hunt(&mut self, command: Command) {
        match (&mut self.combat.hunt, command) {
            (Some(hunt), Command::Walk(heading)) => hunt.heading = heading,
            (Some(hunt), Command::GiveUp) => hunt.end(Outcome::WardenFell),
            _ => {}
        }
    }

    /// Everyone's step.
    pub(super) fn roam(&mut self) {
        self.walk();
        self.chase();
        self.send_waves();
        self.stage_event();
        self.jostle();
    }

    pub(super) fn meet_warden(&mut self) {
        self.take_touches();
        self.visit_landmarks();
        self.gather();
    }

    fn walk(&mut self) {
        let haste = self.combat.stat(Scope::Taps, Stat::Speed).as_f32();
        let (Some(hunt), warden) = (&mut self.combat.hunt, &mut self.combat.warden) else { return };
        let (rules, way) = (&hunt.plan.night.warden, hunt.heading.map(Heading::direction));
        let speed = (rules.speed.as_f32() * haste).min(rules.top_speed.as_f32());
        let step = way.unwrap_or_default() * (speed / TICKS_PER_SECOND as f32);
        hunt.previous = warden.at;
        if step.x != 0.0 {
            hunt.faces_left = step.x < 0.0;
        }
        warden.at = warden.at + step;
        hunt.land.stream(warden.at);
        warden.at = warden.at + hunt.land.way_out(warden.at + Hunt::FEET, rules.radius.as_f32());
        runs_out(&mut hunt.grace);
        for turret in &mut self.combat.turrets {
            turret.at = warden.at;
        }
    }

    /// Whether a hit comes too soon after the last. If not, the grace starts again.
    pub(super) fn is_spared(&mut self) -> bool {
        let Some(hunt) = &mut self.combat.hunt else { return false };
        let is_spared = hunt.grace > 0 || self.battle.god_mode;
        if !is_spared {
            hunt.grace = hunt.plan.night.warden.grace_seconds.ticks();
        }
        is_spared
    }
}
