//! What sets one hunting ground apart, besides its monsters: its landmarks and its event.

use super::{Amount, Effect, Length, Period, Seconds, Speed, is_default};
use crate::{EventId, Id, LandmarkId, PickupKind, Real, SpeciesId, Whole};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// A place that rewards a warden who stands by it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Landmark {
    pub id: LandmarkId,
    pub sound: Id,
    /// The share of the ground's squares that have one.
    pub(crate) share: Real<0, 1>,
    /// How near the warden must stand.
    pub radius: Real<4000, 300>,
    /// And for how long.
    pub(crate) seconds: Period,
    /// After one has been used, all of its kind are dark for this long.
    pub(crate) rest: Seconds,
    /// They come from the warden.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) effects: Vec<Effect>,
    /// What it lays at the warden's feet.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) pickup: Option<PickupKind>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) rerolls: Whole<0, 9>,
}

/// Something that happens on this ground alone, again and again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct GroundEvent {
    pub id: EventId,
    pub sound: Id,
    /// Seconds into the hunt.
    pub(crate) first: Period,
    /// Seconds from one start to the next.
    pub(crate) every: Real<1000, 600>,
    pub(crate) seconds: Period,
    /// They come from the warden, as it starts.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) effects: Vec<Effect>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) visitors: Option<Visitors>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub volleys: Option<Volleys>,
}

/// Monsters that an event brings.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Visitors {
    pub species: SpeciesId,
    pub count: Whole<1, 200>,
    pub formation: Formation,
    /// How far from the warden they appear.
    pub distance: Length,
    /// Of those that cross or flee.
    pub speed: Speed,
    /// Multiplies the wave's HP.
    pub hp: Real<1, 100>,
    /// What each one's gem is worth.
    pub gem: Whole<1, 10_000>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Formation {
    /// They appear all round, and run away. Those that are left at the end escape.
    Fleeing,
    /// Side by side, they run straight across.
    Abreast,
    /// Two by two, they walk straight across.
    Column,
    /// They close in from all round.
    Ring,
}

/// Marked circles near the warden, which are struck after a warning.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Volleys {
    pub(crate) every: Period,
    pub warning: Period,
    /// How far from the warden one may fall.
    pub(crate) scatter: Length,
    pub radius: Length,
    /// Of its hit on a warden who is inside.
    pub(crate) power: Amount,
    /// They are aimed at its middle.
    pub(crate) effects: Vec<Effect>,
}
