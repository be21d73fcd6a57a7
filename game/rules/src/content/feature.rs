//! What a stage's features do. A scene places them, by id.

use super::{
    Effect,
    effect::{Period, Seconds},
    is_default,
};
use crate::{FeatureId, Id, Real};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Feature {
    pub id: FeatureId,
    pub start: FeatureStart,
    /// How long it is active after each start.
    #[serde(default, skip_serializing_if = "is_default")]
    pub seconds: Seconds,
    #[serde(default, skip_serializing_if = "is_default")]
    pub sound: Option<Id>,
    /// They run at each start, from the feature and towards its aim. They pass under what flies.
    #[serde(default, skip_serializing_if = "is_default")]
    pub effects: Vec<Effect>,
    /// What the ground within its radius is like while it is active.
    #[serde(default, skip_serializing_if = "is_default")]
    pub ground: Option<Footing>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum FeatureStart {
    /// It is active from first to last.
    Always,
    /// The player starts it, and can again after this many seconds.
    Tap(Period),
    /// It starts by itself, each time that this many seconds have passed.
    Clock(Period),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Footing {
    /// Multiplies walking speed. At 0, monsters wait at its edge.
    #[serde(default = "Real::<0, 10>::one")]
    pub speed: Real<0, 10>,
    /// A monster that is thrown into it is lost.
    #[serde(default, skip_serializing_if = "is_default")]
    pub swallows: bool,
    /// Multiplies how far a flick throws a monster off it, even a heavy one.
    #[serde(default, skip_serializing_if = "is_default")]
    pub slide: Option<Real<100, 5>>,
}

impl Feature {
    /// Refuses a part that would never act.
    pub(super) fn check(&self) -> Result<(), &'static str> {
        let starts = self.start != FeatureStart::Always;
        if !starts && !self.effects.is_empty() {
            Err("`effects` run at each start, so they need a `start` of `tap` or `clock`")
        } else if starts && self.ground.is_some() && self.seconds.ticks() == 0 {
            Err("its `ground` holds while it is active, so it needs `seconds`")
        } else {
            Ok(())
        }
    }
}
