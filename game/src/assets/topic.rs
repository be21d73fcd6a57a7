//! The things that have a name and a description in the strings, as `name-KEY` and `about-KEY`.

use castle_rules::{
    CardId, Content, Difficulty, PassiveId, SoulId, Unlocks, WardenId, WeaponId,
    content::{Balance, Behaviour, TrickKind, Twist},
};
use strum::IntoEnumIterator;
use strum_macros::{EnumIter, IntoStaticStr};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Topic<'a> {
    Warden(&'a WardenId),
    Card(&'a CardId),
    Weapon(&'a WeaponId),
    Passive(&'a PassiveId),
    Soul(&'a SoulId),
    Behaviour(Behaviour),
    Trick(TrickKind),
    Twist(Twist),
    Balance(Balance),
    Difficulty(Difficulty),
    Guide(Guide),
}

/// A page of the help.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Guide {
    Damage,
    Warden,
    Block,
    Statuses,
    Intents,
    Bosses,
    Cards,
    Weapons,
    Passives,
    Souls,
    Gauge,
    Capture,
    Summon,
}

impl<'a> Topic<'a> {
    /// For a card, weapon, passive or soul, also the name of its picture.
    pub fn key(self) -> String {
        let (kind, id) = match self {
            Self::Warden(id) => ("warden", id.as_str()),
            Self::Card(id) => ("card", id.as_str()),
            Self::Weapon(id) => ("weapon", id.as_str()),
            Self::Passive(id) => ("passive", id.as_str()),
            Self::Soul(id) => ("soul", id.as_str()),
            Self::Behaviour(it) => ("behaviour", it.into()),
            Self::Trick(it) => ("trick", it.into()),
            Self::Balance(it) => ("balance", it.into()),
            Self::Guide(it) => ("guide", it.into()),
            Self::Twist(it) => return format!("twist-{it}"),
            Self::Difficulty(it) => return format!("difficulty-{it}"),
        };
        format!("{kind}-{id}")
    }

    /// Those that are drawn under their key.
    pub fn pictured(content: &'a Content) -> impl Iterator<Item = Self> {
        let arsenal = content.arsenal();
        let forms = arsenal.weapons().iter().flat_map(|it| [&it.base, &it.evolved]);
        (arsenal.cards().iter().map(|it| Self::Card(&it.id)))
            .chain(forms.map(|it| Self::Weapon(&it.id)))
            .chain(arsenal.passives().iter().map(|it| Self::Passive(&it.id)))
            .chain(arsenal.souls().iter().map(|it| Self::Soul(&it.id)))
    }

    pub fn all(content: &'a Content) -> impl Iterator<Item = Self> {
        Self::pictured(content)
            .chain(content.arsenal().wardens().iter().map(|it| Self::Warden(&it.id)))
            .chain(Behaviour::iter().map(Self::Behaviour))
            .chain(TrickKind::iter().map(Self::Trick))
            .chain(Twist::iter().map(Self::Twist))
            .chain(Balance::iter().map(Self::Balance))
            .chain([Difficulty::Normal, Difficulty::Classic].map(Self::Difficulty))
            .chain(Guide::iter().map(Self::Guide))
    }
}

impl Guide {
    /// Whether these unlocks include its system; `None` if that is there from the start.
    pub fn is_needed(self, unlocks: Unlocks) -> Option<bool> {
        match self {
            Self::Cards => Some(unlocks.cards),
            Self::Weapons => Some(unlocks.weapon_slots > 0),
            Self::Passives => Some(unlocks.passive_slots > 0),
            Self::Souls => Some(unlocks.souls),
            Self::Gauge => Some(unlocks.gauge),
            Self::Capture | Self::Summon => Some(unlocks.capture),
            _ => None,
        }
    }
}
