//! One visit to the Grove: its rules, and where on the field each thing is.

use crate::context::Context;
use castle_rules::{
    Vec2,
    grove::{
        Absence, Building, Glade, Grove, GroveEvent, PartyNumber, Patrol, Raider, Setting, Side,
        Villager,
    },
};
use fyrox::core::math::Rect;

const SHOULDER_WIDTH: f32 = 36.0;
const RINGSIDE: f32 = 38.0;

/// The Grove's scene, in field units.
pub struct GroveLevel {
    pub glade: Glade,
    /// The foot of the trunk.
    pub tree: Vec2,
    /// In the glade's order.
    pub plots: Vec<Vec2>,
}

pub struct GroveSession {
    pub grove: Grove,
    pub level: GroveLevel,
    /// The share of the next step that has passed.
    pub steps_owed: f32,
    /// What has happened, until the screen has shown it.
    pub events: Vec<GroveEvent>,
    pub unsaved_seconds: f32,
    /// The date of its last update.
    pub updated_at: f64,
    /// While it is being made up, and until the screen has told of it.
    pub absence: Option<Absence>,
    /// Where the barrier is drawn, west and east. It glides to where it stands.
    pub edges: [f32; 2],
}

impl GroveSession {
    /// With the player's Grove, or a new one.
    pub fn new(level: GroveLevel, ctx: &Context) -> Self {
        let (content, profile) = (&ctx.assets.content, ctx.player.profile());
        let grove =
            profile.grove().cloned().unwrap_or_else(|| Grove::new(content, ctx.next_seed() as u32));
        let (west, east) = grove.edges(Setting::new(content, &level.glade, profile));
        // The first visit is stored at once.
        let unsaved_seconds = f32::INFINITY;
        Self {
            updated_at: grove.left_at().map_or(ctx.date, |it| it as f64),
            absence: None,
            grove,
            level,
            steps_owed: 0.0,
            events: Vec::new(),
            unsaved_seconds,
            edges: [west.into(), east.into()],
        }
    }

    pub fn setting<'a>(&'a self, ctx: &'a Context) -> Setting<'a> {
        Setting::new(&ctx.assets.content, &self.level.glade, ctx.player.profile())
    }

    /// Lends the rules their setting while they change the Grove.
    pub fn change<T>(&mut self, ctx: &Context, change: impl FnOnce(&mut Grove, Setting) -> T) -> T {
        change(
            &mut self.grove,
            Setting::new(&ctx.assets.content, &self.level.glade, ctx.player.profile()),
        )
    }

    /// Lives through a part of the time in which it was not shown. Returns whether more is owed.
    pub fn make_up_time(&mut self, ctx: &Context) -> bool {
        /// Between two updates, this long is an absence and no slow frame.
        const GAP: f64 = 3.0;
        /// Few enough to keep the window answering.
        const STEPS_PER_UPDATE: u32 = 1500;
        let gap = ctx.date - std::mem::replace(&mut self.updated_at, ctx.date);
        let on = Setting::new(&ctx.assets.content, &self.level.glade, ctx.player.profile());
        if gap > GAP {
            self.absence.get_or_insert_default().extend(on, gap as u64);
        }
        let Some(absence) = &mut self.absence else { return false };
        self.grove.make_up(on, absence, STEPS_PER_UPDATE);
        !absence.is_over()
    }

    /// In one write with the goods and captures that it has earned since the last.
    pub fn save(&mut self, ctx: &mut Context) {
        self.unsaved_seconds = 0.0;
        let owed = self.absence.as_ref().map_or(0, Absence::seconds_owed);
        self.grove.set_left_at((self.updated_at as u64).saturating_sub(owed.into()));
        let grove = self.grove.hand_over();
        ctx.player.saves.change_profile(|profile| profile.keep_grove(&ctx.assets.content, &grove));
    }

    /// On the field, from the foot of the tree.
    pub fn on_lane(&self, x: impl Into<f32>, down: f32) -> Vec2 {
        self.level.tree + Vec2::new(x.into(), down)
    }

    /// The spiral in the trunk, where its mana shows.
    pub fn heart(&self) -> Vec2 {
        self.on_lane(0.0, -128.0)
    }

    /// The middle of its picture, if it stood there.
    pub fn site_at(&self, x: i16) -> Vec2 {
        self.on_lane(x, -85.0)
    }

    /// Whatever needs a building that is missing happens at the tree.
    pub fn door_of(&self, building: Building) -> Vec2 {
        self.grove.site(building).map_or(self.on_lane(0.0, -40.0), |x| self.on_lane(x, -55.0))
    }

    /// Parties walk in three rows, so that they can pass each other.
    pub fn feet_of_party(&self, party: PartyNumber) -> Vec2 {
        let row = [8.0, -8.0, 22.0][party.index() / 2 % 3];
        self.on_lane(self.grove.party(party).walker.eased(self.steps_owed), row)
    }

    pub fn feet_of(&self, villager: &Villager) -> Vec2 {
        let members = self.grove.members(villager.party);
        let place = members.clone().position(|it| it.id == villager.id).unwrap_or(0);
        let across = place as f32 - (members.count() as f32 - 1.0) / 2.0;
        let apart = RINGSIDE.copysign(across) * self.nearness_to_arena(villager.party);
        self.feet_of_party(villager.party) + Vec2::new(across * SHOULDER_WIDTH + apart, 0.0)
    }

    /// From 0 to 1, for a party that trains there. It parts as it arrives, to show its opponent.
    pub fn nearness_to_arena(&self, party: PartyNumber) -> f32 {
        let party = self.grove.party(party);
        let arena = self.grove.site(Building::Arena).filter(|_| party.patrol == Patrol::Arena);
        let distance = arena.map(|x| (party.walker.eased(self.steps_owed) - f32::from(x)).abs());
        distance.map_or(0.0, |it| (1.0 - it / (2.0 * RINGSIDE)).max(0.0))
    }

    /// How far along the lane a point of the field is.
    pub fn along_lane(&self, at: Vec2) -> f32 {
        at.x - self.level.tree.x
    }

    /// Where an arrow points to each side of the barrier that is out of sight.
    pub fn signposts(&self, visible: Rect<f32>) -> impl Iterator<Item = (Side, Vec2)> {
        let (left, right) = (visible.x(), visible.x() + visible.w());
        [(Side::West, left + 36.0), (Side::East, right - 36.0)].into_iter().filter_map(
            move |(side, x)| {
                let barrier = self.on_lane(self.edges[side as usize], -190.0);
                ((barrier.x - x) * f32::from(side.sign()) > 36.0)
                    .then_some((side, Vec2::new(x, barrier.y)))
            },
        )
    }

    pub fn feet_of_raider(&self, raider: &Raider) -> Vec2 {
        self.on_lane(raider.walker.eased(self.steps_owed), (raider.id.0 % 3) as f32 * 10.0)
    }
}
