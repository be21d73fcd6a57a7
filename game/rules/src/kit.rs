//! A [`Loadout`] with every number looked up, as a battle and its replay need it.

use crate::{
    Content, CurseId, Difficulty, Fixed, Id, ItemId, Level, Loadout, LootOdds, Rank, Real,
    SoulChoice, SoulId, SpeciesId, WeaponChoice, Whole,
    content::{
        Amount, ByRank, Card, CardRank, CombatRules, Effect, Form, HitPoints, ItemKind, Matchups,
        Modifier, Passive, Perk, RoundPlan, Seconds, SoulGrowth, Species, Stat, Twist, Warden,
        WeaponLevel, is_default,
    },
    unknown,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// Every number that Normal adds to a [`Setup`](crate::Setup).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Kit {
    pub rules: CombatRules,
    pub bestiary: Vec<Species>,
    pub twist: Option<Twist>,
    pub(crate) monster_defence: Amount,
    pub(crate) monster_attack: Amount,
    pub(crate) monster_hp: HitPoints,
    pub warden: Warden,
    pub level: Whole<1, 1000>,
    /// The XP, counted from the battle's start, at which each of the next levels comes.
    pub(crate) next_levels: Vec<u32>,
    pub(crate) kill_xp: ByRank<u32>,
    pub deck: Vec<Card>,
    pub weapons: Vec<MountedWeapon>,
    pub passives: Vec<Passive>,
    pub soul: Option<Companion>,
    pub gauge: bool,
    pub capture: bool,
    pub(crate) boss_beaten: bool,
    pub summon: Option<SpeciesId>,
    /// For the deck's cards, in order. Replays before version 3 have none of this or the rest.
    #[serde(default)]
    pub(crate) card_ranks: Vec<CardRank>,
    #[serde(default)]
    pub(crate) boons: Vec<Perk>,
    /// Only to be shown: what they do is among the boons.
    #[serde(default)]
    pub curses: Vec<CurseId>,
    #[serde(default)]
    pub supplies: Vec<Supply>,
    #[serde(default)]
    pub(crate) supply_cooldown: Seconds,
    #[serde(default)]
    pub(crate) loot: Option<LootOdds>,
}

/// A consumable that has been brought along.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Supply {
    pub id: ItemId,
    pub count: u32,
    pub sound: Id,
    pub effects: Vec<Effect>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct MountedWeapon {
    pub form: Form,
    pub evolved: bool,
    pub level: WeaponLevel,
    pub mount: usize,
    #[serde(default, skip_serializing_if = "is_default")]
    pub against: Matchups,
}

/// A soul, with just what its level and set give it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Companion {
    pub id: SoulId,
    #[serde(default, skip_serializing_if = "is_default")]
    pub against: Matchups,
    pub sound: Id,
    pub(crate) growth: SoulGrowth,
    pub modifiers: Vec<Modifier>,
    pub skill: Vec<Vec<Effect>>,
    /// Joins the skill in resonance.
    pub resonant: Vec<Vec<Effect>>,
}

/// What a round or a ground says of its monsters.
pub(crate) struct Opposition {
    pub twist: Option<Twist>,
    pub defence: Amount,
    pub attack: Amount,
    pub hp: u32,
    /// Multiplies the XP of a kill.
    pub worth: u32,
}

impl From<&RoundPlan<'_>> for Opposition {
    fn from(plan: &RoundPlan) -> Self {
        Self {
            twist: plan.round.twist,
            defence: plan.defence,
            attack: plan.stage.attack,
            hp: plan.monster_hp,
            worth: plan.id.stage,
        }
    }
}

impl Kit {
    /// The most weapons, and the most passives.
    pub const MAX_SLOTS: usize = 12;
    pub(crate) const MAX_SUPPLIES: usize = 32;
    const MAX_BOONS: usize = 256;
    /// Of species, levels, a soul's skills, and one perk's triggers or modifiers.
    pub(crate) const MAX_LIST: usize = 1000;
    const MAX_DECK: usize = 32;
    const MAX_LEVELS_IN_BATTLE: usize = 20;

    pub(crate) fn new(
        content: &Content,
        foes: Opposition,
        difficulty: Difficulty,
        loadout: &Loadout,
    ) -> Result<Self, String> {
        loadout.check_gear(content)?;
        let arsenal = content.arsenal();
        let warden = match &loadout.warden {
            Some(id) => arsenal.warden(id).ok_or(unknown("warden", id))?,
            None => &arsenal.wardens()[0],
        };
        let card = |id| arsenal.card(id).cloned().ok_or(unknown("card", id));
        let passive = |id| arsenal.passive(id).cloned().ok_or(unknown("passive", id));
        let weapon = |choice: &WeaponChoice| {
            let weapon = arsenal.weapon(&choice.id).ok_or(unknown("weapon", &choice.id))?;
            let mut level = arsenal.weapons.levels[choice.level.get() as usize - 1];
            let mut evolved = choice.evolved;
            let bonuses = loadout.set_bonuses(content).filter_map(|bonus| bonus.weapon.as_ref());
            for bonus in bonuses.filter(|bonus| bonus.id == choice.id) {
                level.power = Real::clamped(level.power.get() * bonus.power.get());
                evolved |= bonus.evolves;
            }
            if let Some(id) = choice.role.as_ref().filter(|id| weapon.role(id).is_none()) {
                return Err(format!("`{}` has no role `{id}`", choice.id));
            }
            let form = weapon.upgraded(choice.level.get(), choice.role.as_ref(), evolved);
            let (mount, against) = (choice.mount, weapon.against);
            Ok::<_, String>(MountedWeapon { form, evolved, level, mount, against })
        };
        let supply = |(id, count): (&ItemId, &Whole<1, { u32::MAX }>)| {
            let Some(ItemKind::Consumable { sound, effects, .. }) =
                content.items().item(id).map(|it| &it.kind)
            else {
                return Err(unknown("consumable", id));
            };
            Ok(Supply {
                id: id.clone(),
                count: count.get(),
                sound: sound.clone(),
                effects: effects.clone(),
            })
        };
        let rank =
            |id| content.rewards().card_rank(loadout.card_ranks.get(id).map_or(1, |it| it.get()));
        let mut xp = loadout.xp;
        let next_levels = std::iter::from_fn(|| {
            let level = Level::of(xp, content);
            (level.number < content.growth.level_xp.top_level.get()).then(|| {
                xp = xp.saturating_add(level.needed - level.xp);
                xp - loadout.xp
            })
        });
        let kill_xp = |rank| content.growth.kill_xp[rank].get() * foes.worth;
        let kit = Self {
            rules: content.combat().clone(),
            bestiary: content.bestiary().to_vec(),
            twist: foes.twist,
            monster_defence: foes.defence,
            monster_attack: foes.attack,
            monster_hp: Whole::clamped(foes.hp),
            warden: warden.clone(),
            level: Whole::clamped(Level::of(loadout.xp, content).number),
            next_levels: next_levels.take(Self::MAX_LEVELS_IN_BATTLE).collect(),
            kill_xp: ByRank {
                normal: kill_xp(Rank::Normal),
                mini_boss: kill_xp(Rank::MiniBoss),
                boss: kill_xp(Rank::Boss),
            },
            deck: loadout.deck.iter().map(card).collect::<Result<_, _>>()?,
            weapons: loadout.weapons.iter().map(weapon).collect::<Result<_, _>>()?,
            passives: loadout.passives.iter().map(passive).collect::<Result<_, _>>()?,
            soul: loadout.soul.as_ref().map(|it| Companion::new(content, it)).transpose()?,
            gauge: loadout.gauge,
            capture: loadout.capture,
            boss_beaten: loadout.boss_beaten,
            summon: loadout.summon.clone(),
            card_ranks: loadout.deck.iter().map(rank).collect(),
            boons: loadout.boons(content, difficulty)?,
            curses: loadout.curses.clone(),
            supplies: loadout.supplies.iter().map(supply).collect::<Result<_, _>>()?,
            supply_cooldown: content.items().cooldown,
            loot: loadout.loot.then(|| LootOdds::of(content)),
        };
        kit.check().map(|()| kit)
    }

    /// A kit may come from a replay, so nothing about it is taken on trust.
    pub(crate) fn check(&self) -> Result<(), String> {
        if self.deck.len() > Self::MAX_DECK {
            return Err(format!("a deck holds up to {} cards", Self::MAX_DECK));
        }
        if self.weapons.len().max(self.passives.len()) > Self::MAX_SLOTS {
            return Err(format!("the limit is {0} weapons and {0} passives", Self::MAX_SLOTS));
        }
        if self.supplies.len() > Self::MAX_SUPPLIES || self.boons.len() > Self::MAX_BOONS {
            return Err(format!(
                "the limit is {} kinds of consumable, and {} relics, bonuses and curses",
                Self::MAX_SUPPLIES,
                Self::MAX_BOONS
            ));
        }
        let lengths = (self.perks().flat_map(|it| [it.triggers.len(), it.modifiers.len()])).chain(
            self.soul.iter().flat_map(|it| [it.skill.len(), it.resonant.len(), it.modifiers.len()]),
        );
        let others = [self.bestiary.len(), self.next_levels.len(), self.rules.features.len()];
        if lengths.chain(others).max() > Some(Self::MAX_LIST) {
            return Err(format!("the limit is {} entries in a list", Self::MAX_LIST));
        }
        if let Some(id) = &self.summon {
            self.species_index(id)?;
        }
        self.bestiary.iter().try_for_each(|species| species.check(&self.bestiary))?;
        self.effect_lists().try_for_each(Effect::check)
    }

    pub(crate) fn effect_lists(&self) -> impl Iterator<Item = &[Effect]> {
        let skills = self.soul.iter().flat_map(|soul| soul.skill.iter().chain(&soul.resonant));
        let cards = self.deck.iter().map(|card| &card.effects);
        let weapons = self.weapons.iter().map(|weapon| &weapon.form.effects);
        let supplies = self.supplies.iter().map(|supply| &supply.effects);
        let bombs = self.bestiary.iter().filter_map(|it| Some(&it.traits.bomb.as_ref()?.effects));
        (skills.chain(cards).chain(weapons).chain(supplies).chain(bombs).map(Vec::as_slice))
            .chain(self.perks().flat_map(|perk| perk.effect_lists()))
            .chain(self.rules.effect_lists())
    }

    pub(crate) fn species_index(&self, id: &SpeciesId) -> Result<usize, String> {
        self.bestiary.iter().position(|it| it.id == *id).ok_or_else(|| unknown("species", id))
    }

    pub(crate) fn perks(&self) -> impl Iterator<Item = &Perk> + Clone {
        std::iter::once(&self.warden.perk)
            .chain(self.passives.iter().map(|it| &it.perk))
            .chain(&self.boons)
    }

    /// Of a stat that is set before the battle.
    pub(crate) fn stat(&self, stat: Stat) -> Fixed {
        stat.under(self.perks())
    }

    /// A monster's listed HP after the difficulty and the curses.
    pub(crate) fn toughen(&self, hp: u32) -> HitPoints {
        Whole::clamped((Fixed::from(hp) * self.stat(Stat::MonsterHp)).ceil())
    }

    /// Of the round's ordinary monsters.
    pub(crate) fn ordinary_hp(&self) -> Fixed {
        self.toughen(self.monster_hp.get()).get().into()
    }

    pub(crate) fn minion_hp(&self) -> Fixed {
        self.ordinary_hp() * self.rules.monsters.minion_hp.fixed()
    }
}

impl Companion {
    fn new(content: &Content, choice: &SoulChoice) -> Result<Self, String> {
        let (arsenal, level) = (content.arsenal(), choice.level);
        let soul = arsenal.soul(&choice.id).ok_or(unknown("soul", &choice.id))?;
        let (table, growth) = (&arsenal.souls, *arsenal.soul_growth(level.get()));
        let worn = choice.set_pieces.get().min(growth.gear_slots.get());
        let pieces = if level >= table.sets_from { worn } else { 0 };
        let reached = |lists: [(bool, &Vec<Effect>); 2]| {
            lists.into_iter().filter(|(has, _)| *has).map(|(_, list)| list.clone()).collect()
        };
        Ok(Self {
            id: soul.id.clone(),
            against: soul.against,
            sound: soul.sound.clone(),
            growth,
            modifiers: if pieces >= 3 { soul.three_pieces.clone() } else { Vec::new() },
            skill: reached([(true, &soul.skill), (level >= table.added_from, &soul.added)]),
            resonant: reached([
                (pieces >= 5, &soul.five_pieces),
                (level >= table.ultimate_from, &soul.ultimate),
            ]),
        })
    }
}
