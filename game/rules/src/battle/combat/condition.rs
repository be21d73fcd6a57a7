//! What a monster is on Normal, besides its place and HP.

use super::TraitState;
use crate::{
    Fixed, Monster, MonsterId, Phase, Source, Vec2,
    battle::snapshot::as_json,
    content::{Intent, TrickKind},
};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Role {
    /// One of the round's own monsters.
    Marcher,
    /// Walks like one, and gives nothing. It vanishes with its summoner, if it has one.
    Minion,
    /// Flies at the warden.
    Shot,
    /// Part of a boss's guard or trick. Only taps touch it, and its HP counts them.
    Token(Token),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Token {
    Ward,
    Clone,
    Gate,
    Pearl,
    /// With its number, from 1.
    Sword(u32),
    /// On this one of the kit's weapons, or else on the warden.
    Ice(Option<usize>),
    Shade,
    Guilty,
    Innocent,
    Door,
    Crown,
    /// Whether the champion is under it.
    Mound(bool),
    /// Whether it is the one that opens first.
    Claw(bool),
    Brazier,
    Snowball,
    Drum,
    /// With its shape, from 1.
    Key(u32),
}

/// How a token, a shot or one of an event's visitors moves.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(super) enum Motion {
    #[default]
    Still,
    /// Round its owner, from this angle.
    Circle(f32),
    /// At this offset from its owner.
    Beside(Vec2),
    /// Towards its owner, or as a shot the warden, by this much a tick.
    Approach(f32),
    /// Towards the gate, by this much a tick.
    Roll(f32),
    /// By this much a tick, as a shot does in a hunt, where the warden can step aside.
    Straight(Vec2),
    /// From a hunt's warden, by this much a tick.
    Away(f32),
}

/// Timers count the ticks that are left. On Classic everything stays at its default.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Condition {
    pub poison: u32,
    pub stun: u32,
    pub attack_up: u32,
    pub slow: u32,
    pub weak: u32,
    pub charm: u32,
    pub guard: u32,
    pub block: Fixed,
    /// What a mini-boss or boss does next.
    #[serde(with = "as_json")]
    pub intent: Option<Intent>,
    /// Ticks until it acts, or a brazier goes out.
    pub action: u32,
    /// A boss's phase, from 0.
    pub phase: usize,
    /// The trick that a boss is playing.
    pub trick: Option<TrickKind>,
    /// The shape of the key that the trick asks for.
    pub lock: u32,
    pub traits: TraitState,
    /// Whether fog hides it from weapons.
    pub(crate) fogged: bool,
    pub owner: Option<MonsterId>,
    /// An index into the kit's bestiary.
    pub(crate) species: usize,
    pub trick_ticks: u32,
    /// Hits on the real one among clones, or wrong answers to a gate.
    pub(super) trick_count: u32,
    pub(super) block_ticks: u32,
    pub(super) poison_clock: u32,
    pub(super) poisoner: Option<Source>,
    pub(super) slow_speed: f32,
    pub(super) lost_defence: Fixed,
    pub(super) swarm_mates: u32,
    pub(super) intents_done: usize,
    pub(super) motion: Motion,
    /// What its gem is worth, if it came with a hunt's event.
    pub bounty: u32,
    /// A shot's power and attack.
    pub(super) payload: (Fixed, Fixed),
    /// Dead things stay in the list until the next sweep, so that indexes hold.
    pub(super) gone: bool,
}

impl Monster {
    /// A living monster or minion, and no token or shot.
    pub fn is_foe(&self) -> bool {
        self.is_there() && matches!(self.role, Role::Marcher | Role::Minion)
    }

    /// A minion that was let out of a dying monster.
    pub(crate) fn is_brood(&self) -> bool {
        self.role == Role::Minion && self.condition.owner.is_none() && self.is_there()
    }

    /// Stunned or charmed, so that it does no harm.
    pub(super) fn is_held(&self) -> bool {
        self.condition.stun > 0 || self.condition.charm > 0
    }

    /// Whether a guard or a trick turns every hit away.
    pub fn is_shielded(&self) -> bool {
        use TrickKind::*;
        self.condition.guard > 0
            || matches!(
                self.condition.trick,
                Some(
                    Court
                        | Riposte
                        | Pearl
                        | Swords
                        | Trial
                        | Doors
                        | Crown
                        | Mounds
                        | Claws
                        | Braziers
                        | Drum
                        | Keys
                )
            )
    }

    pub fn is_shot(&self) -> bool {
        self.role == Role::Shot
    }

    pub fn is_clone(&self) -> bool {
        self.role == Role::Token(Token::Clone)
    }

    pub(super) fn is_there(&self) -> bool {
        !self.condition.gone
    }

    /// Whether what the player has not aimed at it can hurt it.
    pub(crate) fn is_exposed(&self) -> bool {
        self.is_foe()
            && !self.is_shielded()
            && self.condition.trick != Some(TrickKind::Clones)
            && !self.condition.traits.is_out_of_reach()
    }

    /// Whether weapons, allies and patches go for it.
    pub(super) fn is_prey(&self) -> bool {
        self.is_exposed() && self.phase == Phase::Walking
    }
}
