//! A piece of gear: how it is rolled, and what it gives.

use crate::{
    AffixId, SetId, Whole,
    content::{Affix, GearRules, GearSet, GearSlot, ItemLevel, Modifier, Rarity, SetBonus, Wearer},
    random::{Random, Stream},
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::IntoEnumIterator;

/// Its numbers follow from its level and the rules, so a retuning reaches gear that is owned.
#[derive(Eq, Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Gear {
    pub wearer: Wearer,
    pub slot: GearSlot,
    #[serde(default)]
    pub rarity: Rarity,
    #[serde(default)]
    pub level: ItemLevel,
    #[serde(default)]
    pub affixes: Vec<AffixId>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub set: Option<SetId>,
}

/// The first thing that a seed decides, so that a battle can show it without the rest of the rules.
pub(crate) fn roll_rarity(shares: [f32; 4], random: &mut Random) -> Rarity {
    random.weighted(shares.into_iter()).and_then(|it| Rarity::iter().nth(it)).unwrap_or_default()
}

impl Gear {
    /// The piece that drops with this seed. Without a soul, it is for the warden.
    pub fn roll(rules: &GearRules, level: u32, has_soul: bool, seed: u64) -> Self {
        let random = &mut Random::new(seed, Stream::Loot);
        let rarity = roll_rarity(rules.rarities.each_ref().map(|it| it.share.as_f32()), random);
        let is_for_soul = random.chance(rules.soul_share.as_f32()) && has_soul;
        let wearer = if is_for_soul { Wearer::Soul } else { Wearer::Warden };
        let slots: Vec<_> = GearSlot::iter().collect();
        let sets: Vec<_> = rules.sets.iter().filter(|set| set.wearer() == wearer).collect();
        let set = sets.get(random.index(sets.len())).filter(|_| rarity == Rarity::Legendary);
        let mut gear = Self {
            wearer,
            slot: slots[random.index(slots.len())],
            rarity,
            level: Whole::clamped(level.min(rules.top_level())),
            affixes: Vec::new(),
            set: set.map(|set| set.id.clone()),
        };
        gear.fill_affixes(rules, random);
        gear
    }

    /// Adds those that its rarity has room for.
    pub(crate) fn fill_affixes(&mut self, rules: &GearRules, random: &mut Random) {
        let is_open = |it: &&Affix| {
            it.fits(self.wearer, self.slot)
                && it.rarity <= self.rarity
                && !self.affixes.contains(&it.id)
        };
        let mut pool: Vec<_> = rules.affixes.iter().filter(is_open).collect();
        random.shuffle(&mut pool);
        pool.sort_by_key(|affix| !affix.always);
        let room =
            (rules.rarity(self.rarity).affixes.get() as usize).saturating_sub(self.affixes.len());
        self.affixes.extend(pool.into_iter().take(room).map(|affix| affix.id.clone()));
    }

    /// What these pieces give together, without their sets.
    pub fn modifiers<'a>(
        rules: &GearRules,
        worn: impl Iterator<Item = &'a Self> + Clone,
    ) -> Vec<Modifier> {
        let total = |affix: &Affix| {
            let pieces = worn.clone().filter(|gear| gear.affixes.contains(&affix.id));
            let scale: f64 = pieces.map(|gear| rules.level(gear.level.get()).scale.get()).sum();
            (scale > 0.0).then(|| affix.modifier.scaled(scale.min(affix.most.get())))
        };
        rules.affixes.iter().filter_map(total).collect()
    }

    /// For telling the better of two pieces.
    pub fn worth(&self, rules: &GearRules) -> f64 {
        let scale = rules.level(self.level.get()).scale.get();
        let affixes = self.affixes.iter().filter_map(|id| rules.affix(id));
        affixes.map(|affix| affix.worth.get() * scale.min(affix.most.get())).sum()
    }
}

impl GearSet {
    pub fn pieces_in(&self, worn: &[Gear]) -> u32 {
        worn.iter().filter(|gear| gear.set.as_ref() == Some(&self.id)).count() as u32
    }

    pub(crate) fn bonuses_for(&self, worn: &[Gear]) -> impl Iterator<Item = &SetBonus> {
        let pieces = self.pieces_in(worn);
        self.bonuses.iter().filter(move |bonus| bonus.pieces.get() <= pieces)
    }
}
