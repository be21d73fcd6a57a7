//! One stay in the Grove: its rules, and where on the field and in the window each thing is.

use super::{Panel, hands::Grip};
use crate::{
    level::Clearing,
    view::{Flights, Viewport},
};
use castle_rules::{
    Vec2,
    grove::{Building, Grove, Odds, PartyNumber, Patrol, Raider, Side, Villager},
};
use fyrox::core::{algebra::Vector2, math::Rect};

/// In field units: what must be seen above and below the lane, and beyond each barrier.
const SKY: f32 = 385.0;
const VERGE: f32 = 72.0;
const OUTSKIRTS: f32 = 270.0;
/// A window too narrow for the territory at this many scaled pixels a unit is dragged along it.
const READABLE: f32 = 0.52;
const SHOULDER_WIDTH: f32 = 36.0;
const RINGSIDE: f32 = 38.0;

pub(crate) struct Stay {
    pub grove: Grove,
    pub clearing: Clearing,
    /// The share of the next step that has passed.
    pub steps_owed: f32,
    pub unsaved_seconds: f32,
    /// The time of the last order, until it is saved.
    pub(super) ordered_at: Option<f32>,
    pub panel: Option<Panel>,
    pub(super) is_strip: bool,
    /// Where the barrier is drawn, west and east. It glides to where it stands.
    pub edges: [f32; 2],
    /// How brightly each side of it glows from a blow, from 0 to 1.
    pub glow: [f32; 2],
    /// The point of the lane that the player has dragged to the middle of the window.
    pub(super) pan: f32,
    pub(in crate::app) grip: Option<Grip>,
    /// Where the mouse was, so that a still one leaves the ghost to the keys.
    pub(super) mouse: Vector2<f32>,
    /// Where the building that is being placed would go.
    pub ghost: i16,
    pub flights: Flights,
    /// Against this tier and the next.
    pub odds: [Option<Odds>; 2],
}

impl Stay {
    pub(super) fn new(grove: Grove, clearing: Clearing, (west, east): (i16, i16)) -> Self {
        Self {
            grove,
            clearing,
            steps_owed: 0.0,
            unsaved_seconds: 0.0,
            ordered_at: None,
            panel: None,
            is_strip: false,
            edges: [west.into(), east.into()],
            glow: [0.0; 2],
            pan: 0.0,
            grip: None,
            mouse: Vector2::zeros(),
            ghost: west / 2,
            flights: Flights::default(),
            odds: [None; 2],
        }
    }

    pub(super) fn advance(&mut self, (west, east): (i16, i16), dt: f32) {
        const GLIDE_SPEED: f32 = 260.0;
        const GLOW_SECONDS: f32 = 0.5;
        for (edge, goal) in self.edges.iter_mut().zip([west, east]) {
            *edge += (f32::from(goal) - *edge).clamp(-GLIDE_SPEED * dt, GLIDE_SPEED * dt);
        }
        self.glow = self.glow.map(|glow| (glow - dt / GLOW_SECONDS).max(0.0));
        self.flights.advance(dt);
        if let Some(Panel::Villager(id, _) | Panel::Transfer(id)) = self.panel
            && self.grove.villager(id).is_none()
        {
            self.panel = Some(Panel::Party);
        }
    }

    /// `floor` is the lowest row of pixels that the toolbar leaves free.
    pub fn viewport(&self, window: Vector2<f32>, pixel_ratio: f32, floor: f32) -> Viewport {
        let (west, east) = (self.edges[0] - OUTSKIRTS, self.edges[1] + OUTSKIRTS);
        let fitting = (window.x / (east - west)).max(READABLE * pixel_ratio);
        let pixels_per_unit = fitting.min(floor.max(1.0) / (SKY + VERGE));
        let slack = ((east - west - window.x / pixels_per_unit) / 2.0).max(0.0);
        let middle = west.midpoint(east);
        let x = self.pan.clamp(middle - slack, middle + slack);
        let y = VERGE - (floor - window.y / 2.0) / pixels_per_unit;
        Viewport::at_scale(window, pixels_per_unit).centred_on(self.on_lane(x, y))
    }

    /// On the field, from the foot of the tree.
    pub fn on_lane(&self, x: impl Into<f32>, down: f32) -> Vec2 {
        self.clearing.tree + Vec2::new(x.into(), down)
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
