//! The things that have a name and a description in the strings, as `name-KEY` and `about-KEY`.

use super::{
    guide::Guide,
    shop_tab::{ShopTab, Trade},
};
use castle_rules::{
    AchievementId, BlessingId, CardId, Choice, Content, CurseId, Difficulty, EventId, FeatureId,
    Gear, Hunt, ItemId, LandmarkId, PassiveId, RelicId, RoleId, SetId, SoulId, SpeciesId, StageId,
    SuitId, WardenId, WeaponId, WorkId,
    content::{
        Balance, Behaviour, GearSlot, Gift, MonsterKind, TraitKind, TrickKind, Twist, Wearer,
    },
    grove::{Building, Patrol, Slot},
};
use strum::IntoEnumIterator;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ContentKey<'a> {
    Warden(&'a WardenId),
    Card(&'a CardId),
    Weapon(&'a WeaponId),
    Role(&'a RoleId),
    /// It has no description.
    Work(&'a WorkId),
    Landmark(&'a LandmarkId),
    Event(&'a EventId),
    Passive(&'a PassiveId),
    Soul(&'a SoulId),
    Behaviour(Behaviour),
    Trait(TraitKind),
    /// It has no description.
    Kind(MonsterKind),
    /// Only for a profile to remember that it has been met.
    Newcomer(&'a SpeciesId),
    Feature(&'a FeatureId),
    Trick(TrickKind),
    Twist(Twist),
    Balance(Balance),
    Difficulty(Difficulty),
    Guide(Guide),
    Relic(&'a RelicId),
    Item(&'a ItemId),
    Curse(&'a CurseId),
    Blessing(&'a BlessingId),
    Set(&'a SetId),
    Ground(&'a StageId),
    /// Of a set, or else a wearer's plain one. It has no description.
    Piece(Result<&'a SetId, Wearer>, GearSlot),
    /// It has no description.
    Achievement(&'a AchievementId),
    /// It has lines in place of a description.
    Resident(Trade),
    /// Only for a profile to remember that this page of the story has been shown.
    Page(&'a castle_rules::Id),
    ShopTab(ShopTab),
    Building(Building),
    Patrol(Patrol),
    /// The material of a set of villager gear. It has no description.
    Stuff(&'a SuitId),
    /// Likewise, for the word that its pieces go by, and for their slots.
    Suit(&'a SuitId),
    Garment(Slot),
}

impl<'a> ContentKey<'a> {
    /// A piece of a set that the rules no longer have passes for a plain one.
    pub fn of_gear(content: &'a Content, gear: &Gear) -> Self {
        let set = gear.set.as_ref().and_then(|id| content.gear().set(id));
        Self::Piece(set.map(|set| &set.id).ok_or(gear.wearer), gear.slot)
    }

    pub fn of_gift(gift: &'a Gift) -> Self {
        match gift {
            Gift::Weapon(id) => Self::Weapon(id),
            Gift::Card(id) => Self::Card(id),
            Gift::Warden(id) => Self::Warden(id),
            Gift::Soul(id) => Self::Soul(id),
            Gift::Work(id) => Self::Work(id),
        }
    }

    /// A weapon goes by the form that it has in this hunt, or would come in.
    pub fn of_choice(hunt: &'a Hunt, choice: Choice) -> Self {
        match choice {
            Choice::Passive(index) => Self::Passive(&hunt.plan.passives[index].id),
            Choice::Weapon(index) => {
                let (weapon, held) = (&hunt.plan.weapons[index], hunt.build.held(choice));
                let evolved = held.map_or(hunt.plan.is_born_evolved(weapon), |it| it.evolved);
                Self::Weapon(&weapon.form(evolved).id)
            }
        }
    }

    /// All that sets a species apart. What a player most needs to hear of comes first.
    pub fn of_species(species: &castle_rules::content::Species) -> Vec<ContentKey<'static>> {
        let trick = species.trick.map(|trick| ContentKey::Trick(trick.kind));
        let mut keys =
            Vec::from_iter(trick.into_iter().chain(species.traits.kinds().map(ContentKey::Trait)));
        if keys.is_empty() || species.behaviour != Behaviour::Chase {
            keys.push(ContentKey::Behaviour(species.behaviour));
        }
        keys
    }

    pub fn has_description(self) -> bool {
        !matches!(
            self,
            Self::Piece(..)
                | Self::Kind(_)
                | Self::Work(_)
                | Self::Achievement(_)
                | Self::Resident(_)
                | Self::Stuff(_)
                | Self::Suit(_)
                | Self::Garment(_)
        )
    }

    /// Of `art/sprites/`, where its picture is drawn.
    pub fn folder(self) -> &'static str {
        match self {
            Self::Soul(_) | Self::Warden(_) => "heroes",
            Self::Card(_) | Self::Weapon(_) | Self::Passive(_) => "arms",
            Self::Piece(..) => "gear",
            Self::Ground(_) => "hunt",
            Self::Kind(_) => "traits",
            Self::Work(_) => "works",
            Self::Landmark(_) | Self::Event(_) => "landmarks",
            Self::Stuff(_) | Self::Building(_) => "grove",
            _ => "goods",
        }
    }

    /// For those that are [`ContentKey::pictured`], also the name of the picture.
    pub fn key(self) -> String {
        let (kind, id) = match self {
            Self::Warden(id) => ("warden", id.as_str()),
            Self::Card(id) => ("card", id.as_str()),
            Self::Weapon(id) => ("weapon", id.as_str()),
            Self::Role(id) => ("role", id.as_str()),
            Self::Work(id) => ("work", id.as_str()),
            Self::Landmark(id) => ("landmark", id.as_str()),
            Self::Event(id) => ("event", id.as_str()),
            Self::Passive(id) => ("passive", id.as_str()),
            Self::Soul(id) => ("soul", id.as_str()),
            Self::Behaviour(it) => ("behaviour", it.into()),
            Self::Trait(it) => ("trait", it.into()),
            Self::Kind(it) => ("kind", it.into()),
            Self::Page(id) => ("page", id.as_str()),
            Self::Newcomer(id) => ("met", id.as_str()),
            Self::Feature(id) => ("feature", id.as_str()),
            Self::Trick(it) => ("trick", it.into()),
            Self::Balance(it) => ("balance", it.into()),
            Self::Guide(it) => ("guide", it.into()),
            Self::Relic(id) => ("relic", id.as_str()),
            Self::Item(id) => ("item", id.as_str()),
            Self::Curse(id) => ("curse", id.as_str()),
            Self::Blessing(id) => ("blessing", id.as_str()),
            Self::Ground(id) => ("ground", id.as_str()),
            Self::Set(id) => ("set", id.as_str()),
            Self::Achievement(id) => ("achievement", id.as_str()),
            Self::Resident(it) => return format!("resident-{}", it.as_ref().to_lowercase()),
            Self::ShopTab(it) => ("shelf", it.into()),
            Self::Piece(family, slot) => {
                let family = match family {
                    Ok(set) => set.as_str(),
                    Err(Wearer::Soul) => "spirit",
                    Err(_) => "plain",
                };
                return format!("gear-{family}-{}", <&str>::from(slot));
            }
            Self::Stuff(id) => ("stuff", id.as_str()),
            Self::Suit(id) => ("suit", id.as_str()),
            Self::Garment(it) => return format!("garment-{it}"),
            Self::Building(it) => return format!("building-{it}"),
            Self::Patrol(it) => return format!("patrol-{it}"),
            Self::Twist(it) => return format!("twist-{it}"),
            Self::Difficulty(it) => return format!("difficulty-{it}"),
        };
        format!("{kind}-{id}")
    }

    /// Those that are drawn under their key.
    pub fn pictured(content: &'a Content) -> impl Iterator<Item = Self> {
        let arsenal = content.arsenal();
        let forms = arsenal.weapons().iter().flat_map(|it| [&it.base, &it.evolved]);
        let sets = content.gear().sets.iter().map(|set| Ok(&set.id));
        let grounds = || content.hunt().grounds.iter();
        let families = sets.chain(Wearer::iter().map(Err));
        (arsenal.cards().iter().map(|it| Self::Card(&it.id)))
            .chain(forms.map(|it| Self::Weapon(&it.id)))
            .chain(arsenal.passives().iter().map(|it| Self::Passive(&it.id)))
            .chain(arsenal.souls().iter().map(|it| Self::Soul(&it.id)))
            .chain(content.rewards().relics.iter().map(|it| Self::Relic(&it.id)))
            .chain(content.items().items.iter().map(|it| Self::Item(&it.id)))
            .chain(content.hub().curses.iter().map(|it| Self::Curse(&it.id)))
            .chain(content.hub().blessings.iter().map(|it| Self::Blessing(&it.id)))
            .chain(grounds().map(|it| Self::Ground(&it.id)))
            .chain(grounds().flat_map(|it| &it.landmarks).map(|it| Self::Landmark(&it.id)))
            .chain(grounds().flat_map(|it| &it.event).map(|it| Self::Event(&it.id)))
            .chain(content.rewards().castle.iter().map(|it| Self::Work(&it.id)))
            .chain(content.grove().gear.sets.iter().map(|it| Self::Stuff(&it.id)))
            .chain(Building::iter().map(Self::Building))
            .chain(MonsterKind::iter().map(Self::Kind))
            .chain(families.flat_map(|it| GearSlot::iter().map(move |slot| Self::Piece(it, slot))))
    }

    pub fn all(content: &'a Content) -> impl Iterator<Item = Self> {
        let roles = content.arsenal().weapons().iter().flat_map(|it| it.roles.iter().flatten());
        Self::pictured(content)
            .chain(roles.map(|it| Self::Role(&it.id)))
            .chain(content.arsenal().wardens().iter().map(|it| Self::Warden(&it.id)))
            .chain(Behaviour::iter().map(Self::Behaviour))
            .chain(TraitKind::iter().map(Self::Trait))
            .chain(content.combat().features.iter().map(|it| Self::Feature(&it.id)))
            .chain(TrickKind::iter().map(Self::Trick))
            .chain(Twist::iter().map(Self::Twist))
            .chain(Balance::iter().map(Self::Balance))
            .chain(Difficulty::iter().map(Self::Difficulty))
            .chain(content.gear().sets.iter().map(|it| Self::Set(&it.id)))
            .chain(content.achievements().iter().map(|it| Self::Achievement(&it.id)))
            .chain(content.grove().gear.sets.iter().map(|it| Self::Suit(&it.id)))
            .chain(Slot::iter().map(Self::Garment))
            .chain(Patrol::iter().map(Self::Patrol))
            .chain(Trade::iter().map(Self::Resident))
            .chain(ShopTab::iter().map(Self::ShopTab))
            .chain(Guide::iter().map(Self::Guide))
    }
}
