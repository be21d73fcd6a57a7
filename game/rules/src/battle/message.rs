//! What goes into a battle, and what comes out.

use super::{MonsterId, Role};
use crate::{
    Choice, Fixed, Heading, Look, PickupKind, Point, Rank, Vec2,
    content::{Balance, Rarity, Scope, TraitKind, TrickKind},
};
use serde::{Deserialize, Serialize};
use strum_macros::{EnumIter, IntoStaticStr};

/// In a hunt, a point is measured from the warden; see [`Battle::point`](super::Battle::point).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Command {
    Tap(Point),
    /// While on, the castle, or in a hunt the warden, loses no HP.
    GodMode(bool),
    /// Plays the card in this slot of the hand. Classic ignores this and all that follow.
    Card(u8, Point),
    /// Uses the soul's skill.
    Soul(Point),
    /// Makes the next tap a capture, or calls that off.
    ArmCapture(bool),
    /// Arms a capture and taps, at once.
    Capture(Point),
    Summon(Point),
    /// Uses this one of the kit's supplies.
    Use(u8),
    /// Throws the monster at the first point, in the direction that the second gives from (0, 0).
    Flick(Point, Point),
    /// Brings the wave on the cloud down early.
    CallWave,
    /// Starts this one of the layout's features.
    UseFeature(u8),
    /// The warden walks this way, or stands, until told otherwise. Only a hunt heeds this and the rest.
    Walk(Option<Heading>),
    /// Takes this one of a level's choices. A tick without it takes the first, so whoever steps the
    /// battle waits for the player.
    Choose(u8),
    /// Each of these three takes the place of `Choose`. This one draws other choices.
    Reroll,
    /// Takes none of them, for a start on the next level.
    Skip,
    /// Strikes this one from the hunt, and draws another in its place.
    Banish(u8),
    /// Ends the hunt as a loss.
    GiveUp,
}

impl Command {
    pub(crate) fn point_mut(&mut self) -> Option<&mut Point> {
        match self {
            Self::Tap(at)
            | Self::Card(_, at)
            | Self::Soul(at)
            | Self::Capture(at)
            | Self::Flick(at, _)
            | Self::Summon(at) => Some(at),
            _ => None,
        }
    }
}

/// Whose hit it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Source {
    Tap,
    Card,
    /// An index into the kit's weapons.
    Weapon(usize),
    Soul,
    Summon,
    /// What a kill, a hit, an extreme or a consumable sets off.
    Relic,
    /// The stage's features, and monsters that explode.
    Field,
}

impl Source {
    pub fn scope(self) -> Scope {
        match self {
            Self::Tap => Scope::Taps,
            Self::Card => Scope::Cards,
            Self::Weapon(_) => Scope::Weapons,
            Self::Soul => Scope::Soul,
            Self::Summon => Scope::Summon,
            Self::Relic | Self::Field => Scope::Relics,
        }
    }
}

/// Why a command did nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Refusal {
    /// The player has no such thing, or it is cooling down.
    NotReady,
    NoMana,
    NoTarget,
    /// The warden is down or frozen.
    Silenced,
    /// The monster is too strong to capture. The mana is spent all the same.
    TooStrong,
    /// The consumable would only restore what is full.
    NoNeed,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// A monster starts to fall, in the sky over `zone` (an index into the layout's zones),
    /// or in a hunt just out of sight.
    Spawned {
        monster: MonsterId,
        rank: Rank,
        zone: usize,
        at: Vec2,
    },
    Landed {
        monster: MonsterId,
        rank: Rank,
        zone: usize,
        at: Vec2,
    },
    Missed {
        at: Vec2,
    },
    /// A tap on Classic. Normal sends `Struck`.
    Hit {
        monster: MonsterId,
        damage: u32,
        at: Vec2,
    },
    /// Follows the `Hit`, `Struck` or `Captured` that did it, if any. Only for the round's own monsters.
    Killed {
        monster: MonsterId,
        rank: Rank,
        at: Vec2,
    },
    /// It reached the gate, and the ward is hurling it back.
    Arrived {
        monster: MonsterId,
        damage: u32,
    },
    Ended(Outcome),
    /// `damage` is what the formula gave; the monster may have had less to lose.
    Struck {
        monster: MonsterId,
        damage: Fixed,
        crit: bool,
        source: Source,
        at: Vec2,
    },
    Poisoned {
        monster: MonsterId,
        damage: Fixed,
        at: Vec2,
    },
    /// A hit met a guard, a shield or block.
    Deflected {
        source: Source,
        at: Vec2,
    },
    /// A tap on a token or a shot.
    Chipped {
        at: Vec2,
    },
    /// A minion, token or shot has come.
    Conjured {
        monster: MonsterId,
        role: Role,
        at: Vec2,
    },
    /// A minion, token or shot is gone.
    Vanished {
        monster: MonsterId,
        role: Role,
        at: Vec2,
    },
    Blinked {
        from: Vec2,
        to: Vec2,
    },
    /// A monster has given all of them attack up.
    Enraged {
        at: Vec2,
    },
    /// A shade has healed its boss.
    Mended {
        at: Vec2,
    },
    /// `phase` is 1 for the second, and 2 for the third.
    PhaseChanged {
        monster: MonsterId,
        phase: usize,
    },
    TrickBegan(TrickKind),
    TrickSolved {
        at: Vec2,
    },
    /// An area or another passing sight. `angle` is where a wedge points.
    Burst {
        look: Look,
        at: Vec2,
        radius: f32,
        angle: f32,
    },
    /// `weapon` indexes the kit's weapons.
    Fired {
        weapon: usize,
        at: Vec2,
    },
    /// `card` indexes the kit's deck.
    Played {
        card: usize,
    },
    Drew {
        slot: usize,
    },
    Refused(Refusal),
    WardenHurt {
        damage: Fixed,
    },
    /// Block, the ethereal shield or invulnerability took a whole hit.
    Soaked,
    WardenDown,
    WardenRose,
    Healed {
        amount: Fixed,
    },
    LevelledUp(u32),
    SoulUsed,
    Resonated,
    /// The gauge has entered this state.
    Turned(Balance),
    Captured {
        monster: MonsterId,
        at: Vec2,
    },
    Escaped {
        at: Vec2,
    },
    Summoned {
        at: Vec2,
    },
    Chest {
        at: Vec2,
    },
    Coins {
        amount: u32,
        at: Vec2,
    },
    /// Gear of this rarity, or without one a material. It is picked up by itself.
    Dropped {
        rarity: Option<Rarity>,
        at: Vec2,
    },
    /// `supply` indexes the kit's supplies.
    Used {
        supply: usize,
    },
    Dodged,
    /// A wave starts to drop from the cloud.
    WaveBroke {
        is_big: bool,
    },
    /// A flick has thrown a monster, or only staggered it.
    Flicked {
        monster: MonsterId,
        is_thrown: bool,
        at: Vec2,
    },
    /// A tap or a flick came to nothing, as the hand is numb or has no flick left.
    Fumbled {
        at: Vec2,
    },
    /// A thrown monster has hit this one.
    Crashed {
        at: Vec2,
    },
    /// A thrown monster is lost in a feature.
    Sank {
        at: Vec2,
    },
    /// A monster's trait has done its work, on what is `at` this spot.
    TraitActed {
        kind: TraitKind,
        monster: MonsterId,
        at: Vec2,
    },
    /// The player has answered it: broken a shield, stopped a charge, crushed a heap and so on.
    TraitFoiled {
        kind: TraitKind,
        monster: MonsterId,
        at: Vec2,
    },
    /// `site` indexes the layout's features.
    FeatureStarted {
        site: usize,
    },
    /// A trick has gone unanswered, and the champion there has struck the castle.
    Breached {
        from: Vec2,
        damage: u32,
    },
    /// `species` indexes the kit's bestiary. This and the rest are only for hunts.
    BossNear {
        species: usize,
    },
    HordeCame,
    /// The ground's own.
    EventBegan,
    /// `kind` indexes the ground's landmarks.
    LandmarkUsed {
        kind: usize,
        at: Vec2,
    },
    Gathered {
        worth: u32,
    },
    PickedUp {
        kind: PickupKind,
        at: Vec2,
    },
    /// A new level's choices are waiting.
    Offered,
    /// It has been taken or raised, by a choice or else by a chest.
    Raised {
        choice: Choice,
        by_chest: bool,
    },
    /// `weapon` indexes the kit's weapons.
    Evolved {
        weapon: usize,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Cleared,
    CastleFell,
    TimedOut,
    /// How a hunt is lost.
    WardenFell,
}
