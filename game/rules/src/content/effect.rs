//! The one vocabulary that cards, weapons, souls, relics, consumables and the rest are written in.

use super::Modifier;
use crate::{Fixed, Look, Real, Shared, Whole};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// HP, block or a hit's power.
pub type Amount = Real<0, 10_000>;
pub type Seconds = Real<0, 600>;
/// Seconds between two repeats.
pub type Period = Real<5, 600>;
/// Field units.
pub type Length = Real<0, 2000>;
/// Field units a second.
pub type Speed = Real<1000, 3000>;
pub type Share = Real<0, 1>;
pub type Count = Whole<1, 32>;
pub type Degrees = Real<0, 360>;

/// Effects run in order, each on the target or the spot that the list was aimed at.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Effect {
    /// Hits the target with this power.
    Damage(Amount),
    Status(Status),
    /// The target walks at this share of its speed.
    Slow {
        speed: Share,
        seconds: Seconds,
    },
    /// The target loses this much defence, down to none.
    Weaken {
        defence: Amount,
        seconds: Seconds,
    },
    /// For these seconds the target walks away and does nothing else.
    Charm(Seconds),
    /// An ordinary monster changes sides, which counts as a kill.
    Convert,
    /// Moves the target back along its route, or in a hunt away from the warden.
    Push(Length),
    /// Sends an ordinary monster back to the sky, as the gate's ward does. Not in a hunt.
    Hurl,
    /// For these seconds every weapon sees the target, even if it is unseen or under cover.
    Reveal(Seconds),
    /// Kills an ordinary monster that has this share of its HP or less.
    Execute(Share),
    Area(Area),
    Shoot(Shared<Shot>),
    Patch(Shared<Patch>),
    Ally(Shared<Ally>),
    /// Aims the effects at each of the monsters nearest the gate, anywhere in the field.
    Each {
        count: Count,
        effects: Vec<Effect>,
    },
    Chance {
        share: Share,
        effects: Vec<Effect>,
    },
    /// Runs the effects if an earlier one has killed the target.
    IfKilled(Vec<Effect>),
    /// Soaks damage to the castle or the warden.
    Block(Amount),
    /// Gives the warden HP.
    Heal(Amount),
    /// Gives the warden this share of full HP.
    HealShare(Share),
    Mana(Real<0, 10>),
    /// Moves the gauge; towards yin if negative.
    Yang(Fixed),
    Boost(Shared<Boost>),
    /// For these seconds nothing hurts the castle or the warden.
    Invulnerable(Seconds),
    /// Cancels the next hit on the castle or the warden.
    Ethereal,
    Coins(Whole<1, 1000>),
    /// Destroys every shot on its way to the warden.
    ClearShots,
    /// Only shows a sprite at the spot.
    Show {
        look: Look,
        radius: Length,
    },
}

/// Their numbers are in `combat.json`. Applying one again refreshes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    Poison,
    Stun,
    /// Goes to the warden, not the target.
    AttackUp,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Origin {
    /// The weapon, ally, soul or warden that acts.
    #[default]
    Caster,
    /// The spot that was aimed at or hit.
    Spot,
}

/// Aims its effects at every monster in a circle or a wedge.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Area {
    pub look: Look,
    pub radius: Length,
    #[serde(default)]
    pub(crate) around: Origin,
    /// The width of a wedge that opens towards the spot.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) arc: Option<Degrees>,
    /// The most monsters that it touches at a time, the oldest first. Without it, and in a hunt, all.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub most: Option<Count>,
    pub effects: Vec<Effect>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Flight {
    #[default]
    Straight,
    /// Follows its target, or the nearest other.
    Homing,
    /// Flies over everything, and acts where it lands.
    Lob,
    /// Goes out and comes back, through everything.
    Boomerang,
    /// Circles its origin at `distance`, through everything.
    Orbit,
    /// Circles outwards to `distance`, through everything.
    Spiral,
}

/// A volley. Each shot aims its effects at what it hits.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Shot {
    pub look: Look,
    #[serde(default)]
    pub flight: Flight,
    #[serde(default)]
    pub from: Origin,
    #[serde(default)]
    pub count: Count,
    /// The angle between two neighbours of a volley. Circling shots space themselves.
    #[serde(default)]
    pub(crate) spread: Degrees,
    /// How far from the spot a lob may land.
    #[serde(default)]
    pub scatter: Length,
    pub speed: Speed,
    /// Half its width, if it is to be larger than `hits.shot_radius` in `combat.json`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub radius: Option<Real<0, 200>>,
    /// Multiplies only how large it is drawn.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub size: Option<Real<10, 4>>,
    /// How far it flies, or from its origin it circles.
    pub distance: Length,
    /// How long it circles.
    #[serde(default)]
    pub seconds: Seconds,
    #[serde(default)]
    pub pierce: Whole<0, 100>,
    /// How often it leaps on to the nearest other monster.
    #[serde(default)]
    pub bounces: Whole<0, 100>,
    pub effects: Vec<Effect>,
}

/// Ground that keeps aiming its effects at the monsters that stand on it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Patch {
    pub look: Look,
    pub radius: Length,
    pub seconds: Seconds,
    pub every: Period,
    /// Units a second at which it follows the nearest monster.
    #[serde(default)]
    pub drift: Length,
    /// The most monsters that it touches at a time, the oldest first. Without it, and in a hunt, all.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub most: Option<Count>,
    pub effects: Vec<Effect>,
}

/// A fighter that appears at the spot, and goes for the nearest monster.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Ally {
    /// A summoned or converted monster looks like itself.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub look: Option<Look>,
    #[serde(default)]
    pub count: Count,
    pub seconds: Seconds,
    /// Units a second; 0 stands still.
    pub speed: Length,
    pub range: Length,
    pub every: Period,
    pub effects: Vec<Effect>,
}

/// Modifiers for a while. Applying it again refreshes it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Boost {
    pub seconds: Seconds,
    pub modifiers: Vec<Modifier>,
}

impl Effect {
    const MAX_IN_LIST: usize = 16;
    const MAX_DEPTH: usize = 6;

    pub fn children(&self) -> &[Effect] {
        match self {
            Self::Area(area) => &area.effects,
            Self::Shoot(shot) => &shot.effects,
            Self::Patch(patch) => &patch.effects,
            Self::Ally(ally) => &ally.effects,
            Self::Each { effects, .. } | Self::Chance { effects, .. } => effects,
            Self::IfKilled(effects) => effects,
            _ => &[],
        }
    }

    pub(super) fn children_mut(&mut self) -> Option<&mut Vec<Effect>> {
        Some(match self {
            Self::Area(area) => &mut area.effects,
            Self::Shoot(shot) => &mut Shared::make_mut(shot).effects,
            Self::Patch(patch) => &mut Shared::make_mut(patch).effects,
            Self::Ally(ally) => &mut Shared::make_mut(ally).effects,
            Self::Each { effects, .. } | Self::Chance { effects, .. } => effects,
            Self::IfKilled(effects) => effects,
            _ => return None,
        })
    }

    pub(super) fn surrounds_caster(&self) -> bool {
        matches!(self, Self::Area(area) if area.around == Origin::Caster)
    }

    /// These effects and all that they hold, each before its own.
    pub fn flatten(effects: &[Effect]) -> Vec<&Effect> {
        effects.iter().flat_map(|it| [vec![it], Self::flatten(it.children())].concat()).collect()
    }

    /// The sprite that it needs.
    pub fn look(&self) -> Option<Look> {
        match self {
            Self::Area(area) => Some(area.look),
            Self::Shoot(shot) => Some(shot.look),
            Self::Patch(patch) => Some(patch.look),
            Self::Ally(ally) => ally.look,
            Self::Show { look, .. } => Some(*look),
            _ => None,
        }
    }

    /// Refuses lists that are too long or too deep, or that multiply a crowd by itself.
    pub(crate) fn check(effects: &[Effect]) -> Result<(), String> {
        Self::check_level(effects, 1, false)
    }

    fn check_level(effects: &[Effect], depth: usize, in_crowd: bool) -> Result<(), String> {
        if effects.len() > Self::MAX_IN_LIST {
            return Err(format!("a list holds up to {} effects", Self::MAX_IN_LIST));
        }
        effects.iter().try_for_each(|effect| {
            if depth > Self::MAX_DEPTH {
                return Err(format!("effects nest up to {} deep", Self::MAX_DEPTH));
            }
            let in_crowd = match effect {
                Self::Area(_) | Self::Each { .. } if in_crowd => {
                    return Err("`area` and `each` cannot be directly inside `area`, `each` or \
                                `patch`; put a `shoot` between them"
                        .into());
                }
                Self::Area(_) | Self::Each { .. } | Self::Patch(_) => true,
                Self::Shoot(_) | Self::Ally(_) => false,
                _ => in_crowd,
            };
            Self::check_level(effect.children(), depth + 1, in_crowd)
        })
    }
}
