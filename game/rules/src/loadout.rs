//! What a player brings to a battle outside Classic, by name.

use crate::{
    BlessingId, CardId, Content, CurseId, Difficulty, Fixed, Gear, ItemId, Level, PassiveId,
    RelicId, RoleId, SoulId, SpeciesId, WardenId, WeaponId, Whole,
    content::Stat,
    content::{Perk, SetBonus, SoulLevel, Weapon},
    unknown,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// The default is a new warden with nothing but taps.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Loadout {
    /// The first warden, if none.
    pub warden: Option<WardenId>,
    /// All XP ever earned; the level follows from it.
    pub xp: u32,
    pub deck: Vec<CardId>,
    pub weapons: Vec<WeaponChoice>,
    pub passives: Vec<PassiveId>,
    pub soul: Option<SoulChoice>,
    pub gauge: bool,
    pub capture: bool,
    /// Whether this round's boss has been beaten before, and so can be captured.
    pub(crate) boss_beaten: bool,
    pub summon: Option<SpeciesId>,
    /// A card that is not listed has rank 1.
    pub card_ranks: BTreeMap<CardId, Whole<1, 99>>,
    pub relics: Vec<RelicId>,
    /// The warden's and the soul's.
    pub gear: Vec<Gear>,
    /// Each with its rank.
    pub blessings: BTreeMap<BlessingId, Whole<1, 99>>,
    pub curses: Vec<CurseId>,
    /// How many of each consumable.
    pub supplies: BTreeMap<ItemId, Whole<1, { u32::MAX }>>,
    /// Whether gear and materials drop.
    pub loot: bool,
}

impl Loadout {
    /// Without what would be taken from a profile, or paid into one.
    #[must_use]
    pub fn for_pack(self) -> Self {
        Self {
            supplies: BTreeMap::new(),
            curses: Vec::new(),
            loot: false,
            boss_beaten: false,
            ..self
        }
    }

    pub(crate) fn set_bonuses<'a>(
        &self,
        content: &'a Content,
    ) -> impl Iterator<Item = &'a SetBonus> {
        content.gear().sets.iter().flat_map(|set| set.bonuses_for(&self.gear))
    }

    /// What its relics, gear, sets, blessings and curses do, and the difficulty. Fails, with the
    /// cause, if one is unknown.
    pub fn boons(&self, content: &Content, difficulty: Difficulty) -> Result<Vec<Perk>, String> {
        let (rewards, hub) = (content.rewards(), content.hub());
        let mut modifiers = Gear::modifiers(content.gear(), self.gear.iter());
        for (id, rank) in &self.blessings {
            let blessing = hub.blessing(id).ok_or_else(|| unknown("blessing", id))?;
            modifiers.push(blessing.modifier.scaled(rank.get().into()));
        }
        let mut boons = vec![Perk::from(modifiers)];
        for id in &self.relics {
            boons.push(rewards.relic(id).ok_or_else(|| unknown("relic", id))?.perk.clone());
        }
        for id in &self.curses {
            boons.push(hub.curse(id).ok_or_else(|| unknown("curse", id))?.perk.clone());
        }
        boons.extend(self.set_bonuses(content).map(|bonus| bonus.perk.clone()));
        boons.extend(rewards.hardship(difficulty).map(|hardship| hardship.perk.clone()));
        Ok(boons)
    }

    /// The warden's as a battle starts, without the gauge.
    pub fn attack(&self, content: &Content) -> Fixed {
        let (arsenal, level) = (content.arsenal(), Level::of(self.xp, content).number);
        let warden =
            self.warden.as_ref().and_then(|id| arsenal.warden(id)).or(arsenal.wardens().first());
        let passives = self.passives.iter().filter_map(|id| arsenal.passive(id));
        let boons = self.boons(content, Difficulty::Normal).unwrap_or_default();
        let perks =
            warden.map(|it| &it.perk).into_iter().chain(passives.map(|it| &it.perk)).chain(&boons);
        Stat::Attack.raise(content.combat().warden.at_level(level, |it| it.attack), perks)
    }

    /// A save may hold gear with an affix that is gone, and a profile leaves that out.
    pub(crate) fn check_gear(&self, content: &Content) -> Result<(), String> {
        for gear in &self.gear {
            if let Some(id) = gear.affixes.iter().find(|id| content.gear().affix(id).is_none()) {
                return Err(unknown("affix", id));
            }
            if let Some(id) = gear.set.as_ref().filter(|id| content.gear().set(id).is_none()) {
                return Err(unknown("set", id));
            }
        }
        Ok(())
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct WeaponChoice {
    pub id: WeaponId,
    #[serde(default)]
    pub level: Whole<1, { Weapon::TOP_LEVEL }>,
    #[serde(default)]
    pub evolved: bool,
    /// From the level at which it forks. Without one, it has its first.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub role: Option<RoleId>,
    /// An index into the layout's mounts. It wraps round on a stage with fewer.
    #[serde(default)]
    pub mount: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SoulChoice {
    pub id: SoulId,
    #[serde(default)]
    pub level: SoulLevel,
    #[serde(default)]
    pub set_pieces: Whole<0, 5>,
}
