//! What a monster is on Normal, besides its place and HP.

use crate::{
    Fixed, Monster, MonsterId, Phase, Source, Vec2,
    content::{Intent, TrickKind},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// One of the round's own monsters.
    Marcher,
    /// Walks like one, gives nothing, and vanishes with its summoner.
    Minion,
    /// Flies at the warden.
    Shot,
    /// Part of a boss's guard or trick. Only taps touch it, and its HP counts them.
    Token(Token),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
}

/// How a token or shot moves.
#[derive(Clone, Copy, Debug, Default)]
pub(super) enum Motion {
    #[default]
    Still,
    /// Round its owner, from this angle.
    Circle(f32),
    /// At this offset from its owner.
    Beside(Vec2),
    /// Towards its owner, or as a shot the warden, by this much a tick.
    Approach(f32),
    /// By this much a tick, as a shot does in a hunt, where the warden can step aside.
    Straight(Vec2),
}

/// Timers count the ticks that are left. On Classic everything stays at its default.
#[derive(Clone, Debug, Default)]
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
    pub intent: Option<Intent>,
    /// Ticks until it acts.
    pub action: u32,
    /// A boss's phase, from 0.
    pub phase: usize,
    /// The trick that a boss is playing.
    pub trick: Option<TrickKind>,
    /// Whether fog hides it from weapons.
    pub(crate) fogged: bool,
    pub owner: Option<MonsterId>,
    /// An index into the kit's bestiary.
    pub(crate) species: usize,
    pub(super) trick_ticks: u32,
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
                Some(Court | Riposte | Pearl | Swords | Trial | Doors)
            )
    }

    pub fn is_clone(&self) -> bool {
        self.role == Role::Token(Token::Clone)
    }

    /// Whether a tap on it hurts the warden.
    pub fn is_trap(&self) -> bool {
        matches!(self.role, Role::Token(Token::Gate | Token::Innocent))
    }

    pub(super) fn is_there(&self) -> bool {
        !self.condition.gone
    }

    /// Whether what the player has not aimed at it can hurt it.
    pub(crate) fn is_exposed(&self) -> bool {
        self.is_foe() && !self.is_shielded() && self.condition.trick != Some(TrickKind::Clones)
    }

    /// Whether weapons, allies and patches go for it.
    pub(super) fn is_prey(&self) -> bool {
        self.is_exposed() && self.phase == Phase::Walking
    }
}
