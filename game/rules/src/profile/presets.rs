//! Loadouts that the player has put by, to change everything at once.

use super::{Denial, GearId, Profile};
use crate::{
    CardId, Content, Loadout, PassiveId, RoundId, SoulId, SpeciesId, WardenId, WeaponId, require,
};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Preset {
    warden: Option<WardenId>,
    soul: Option<SoulId>,
    summon: Option<SpeciesId>,
    deck: Vec<CardId>,
    mounted: Vec<(WeaponId, usize)>,
    passives: Vec<PassiveId>,
    gear: Vec<GearId>,
}

impl Profile {
    pub const PRESETS: usize = 3;

    /// What changing to it would bring. `None` while it is empty.
    pub fn preset(&self, content: &Content, place: usize) -> Option<Loadout> {
        let mut changed = self.clone();
        changed.wear_preset(place).ok()?;
        Some(changed.loadout(content, RoundId::FIRST))
    }

    /// The places of the saved loadouts that wear this piece.
    pub fn presets_wearing(&self, id: GearId) -> impl Iterator<Item = usize> {
        self.presets.iter().filter(move |(_, it)| it.gear.contains(&id)).map(|(&place, _)| place)
    }

    pub(super) fn save_preset(&mut self, loadout: Loadout, place: usize) -> Result<(), Denial> {
        require(place < Self::PRESETS, Denial::Unavailable)?;
        let preset = Preset {
            warden: loadout.warden,
            soul: loadout.soul.map(|soul| soul.id),
            summon: loadout.summon,
            deck: loadout.deck,
            mounted: loadout.weapons.into_iter().map(|it| (it.id, it.mount)).collect(),
            passives: loadout.passives,
            gear: self.bag.worn.iter().map(|it| it.id).collect(),
        };
        self.presets.insert(place, preset);
        Ok(())
    }

    pub(super) fn wear_preset(&mut self, place: usize) -> Result<(), Denial> {
        let preset = self.presets.get(&place).cloned().ok_or(Denial::Unavailable)?;
        let armoury = &mut self.armoury;
        (armoury.warden, armoury.soul, armoury.summon) =
            (preset.warden, preset.soul, preset.summon);
        (armoury.deck, armoury.mounted) = (Some(preset.deck), Some(preset.mounted));
        armoury.worn = preset.passives;
        self.bag.wear_only(&preset.gear);
        Ok(())
    }
}
