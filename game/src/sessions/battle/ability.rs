use crate::services::input::InputAction;
use castle_rules::{
    Combat, Command, Point,
    content::{Card, Effect},
};

/// What is aimed by dragging it from its button, or by its key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ability {
    /// By its slot.
    Card(u8),
    Soul,
    Summon,
}

impl Ability {
    pub const ALL: [(Self, InputAction); 5] = [
        (Self::Card(0), InputAction::FirstCard),
        (Self::Card(1), InputAction::SecondCard),
        (Self::Card(2), InputAction::ThirdCard),
        (Self::Soul, InputAction::Soul),
        (Self::Summon, InputAction::Summon),
    ];

    pub fn of_action(wanted: InputAction) -> Option<Self> {
        Self::ALL.into_iter().find(|&(_, action)| action == wanted).map(|(ability, _)| ability)
    }

    /// `None` for an empty slot, and for what is no card.
    pub fn card(self, combat: &Combat) -> Option<&Card> {
        let Self::Card(slot) = self else { return None };
        Some(&combat.kit.deck[combat.hand.cards[usize::from(slot)]?])
    }

    /// Whether it leaves a patch or a fighter, which would hang in the sky.
    pub fn stays_on_the_ground(self, combat: &Combat) -> bool {
        let stays = |effect: &&Effect| matches!(effect, Effect::Patch(_) | Effect::Ally(_));
        self == Self::Summon
            || self
                .card(combat)
                .is_some_and(|card| Effect::flatten(&card.effects).iter().any(stays))
    }

    pub fn command(self, at: Point) -> Command {
        match self {
            Self::Card(slot) => Command::Card(slot, at),
            Self::Soul => Command::Soul(at),
            Self::Summon => Command::Summon(at),
        }
    }
}

/// One of the HUD's buttons that give the rules an order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Ability(Ability),
    Capture,
    Bag,
}

impl Control {
    pub fn of(command: Command) -> Option<Self> {
        Some(match command {
            Command::Card(slot, _) => Self::Ability(Ability::Card(slot)),
            Command::Soul(_) => Self::Ability(Ability::Soul),
            Command::Summon(_) => Self::Ability(Ability::Summon),
            Command::ArmCapture(_) | Command::Capture(_) => Self::Capture,
            Command::Use(_) => Self::Bag,
            _ => return None,
        })
    }
}
