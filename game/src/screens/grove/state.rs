//! What the player is looking at and doing in the Grove.

use super::flying::FlyingSprites;
use crate::{
    context::Context,
    render::Effects,
    services::{input::PointerId, saves::StripSettings},
    sessions::GroveSession,
};
use castle_rules::{
    SuitId,
    grove::{
        Absence, Building, Goal, GroveCommand, Odds, PartyNumber, STEPS_PER_SECOND, Slot,
        VillagerId,
    },
};
use fyrox::core::algebra::Vector2;

/// What the one panel shows. It never stops the Grove, or covers its toolbar.
#[derive(Clone, Debug, PartialEq)]
pub enum GrovePage {
    /// What happened while the player was away.
    Report(Absence),
    Strip,
    Parties,
    /// The selected one.
    Party,
    Villager(VillagerId, Option<Slot>),
    Transfer(VillagerId),
    /// `None` is the plants.
    Build(Option<Building>),
    Waves,
    Store(Option<SuitId>),
    Stock(Option<Slot>),
    /// By its page.
    Log(usize),
}

impl GrovePage {
    /// What the toolbar's Build opens.
    pub const FIRST_BUILD: Self = Self::Build(Some(Building::Dismantler));
}

/// What a button in the Grove, or a thing on its lane, stands for.
#[derive(Clone, Debug, PartialEq)]
pub enum GroveAction {
    Command(GroveCommand),
    /// `None` closes the panel.
    Show(Option<GrovePage>),
    /// Selects it, and opens its page.
    Party(PartyNumber),
    ToggleStrip,
    SetStrip(StripSettings),
    /// Asks for the hand that points the way to the goal.
    Point,
    Leave,
}

/// A press on the lane.
pub struct LaneGrip {
    pub pointer: PointerId,
    pub from: Vector2<f32>,
    /// Where it was at the last update, once it is a drag.
    pub dragged_to: Option<f32>,
}

pub struct GroveState {
    pub session: GroveSession,
    pub page: Option<GrovePage>,
    pub is_strip: bool,
    /// The time of the last command, until it is saved.
    pub commanded_at: Option<f32>,
    /// The point of the lane that the player has dragged to the middle of the window.
    pub pan: f32,
    pub grip: Option<LaneGrip>,
    /// Where the mouse was, so that a still one leaves the ghost to the keys.
    pub mouse: Vector2<f32>,
    /// Where the building that is being placed would go.
    pub ghost: i16,
    /// Against this tier and the next, with the second of the Grove's life that they are for.
    pub odds: ([Option<Odds>; 2], u32),
    pub goal: Goal,
    /// When the goal last changed, or the player asked for the way to it.
    pub pointed_at: f32,
    /// How brightly each side of the barrier glows from a blow, from 0 to 1.
    pub glow: [f32; 2],
    pub flying: FlyingSprites,
    pub effects: Effects,
}

impl GroveState {
    pub fn new(session: GroveSession, is_strip: bool) -> Self {
        Self {
            ghost: (session.edges[0] / 2.0) as i16,
            session,
            page: None,
            goal: Goal::Train(1),
            pointed_at: 0.0,
            is_strip,
            commanded_at: None,
            pan: 0.0,
            grip: None,
            mouse: Vector2::zeros(),
            odds: ([None; 2], u32::MAX),
            glow: [0.0; 2],
            flying: FlyingSprites::default(),
            effects: Effects::default(),
        }
    }

    /// Whoever works beside the strip wants to hear only of losses.
    pub fn is_unattended(&self, ctx: &Context) -> bool {
        self.is_strip && ctx.controls.is_in_background
    }

    /// It takes hundreds of trial fights, so it is renewed once a second and after each command.
    pub fn forecast(&mut self, ctx: &Context) {
        let (grove, on) = (&self.session.grove, self.session.setting(ctx));
        self.odds = (
            [0, 1].map(|up| grove.worst_odds(on, grove.tier() + up)),
            grove.age() / STEPS_PER_SECOND,
        );
        let goal = grove.goal(on, self.odds.0);
        if self.goal != goal {
            (self.goal, self.pointed_at) = (goal, ctx.clock);
        }
    }
}
