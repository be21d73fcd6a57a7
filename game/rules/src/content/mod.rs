//! The numbers that designers edit, as read from `data/rules/`.

mod achievements;
mod answers;
mod arsenal;
mod bestiary;
mod campaign;
mod campaign_edits;
mod combat;
mod difficulty;
mod effect;
mod feature;
mod files;
mod gear;
mod gifts;
mod ground;
mod grove;
mod growth;
mod hub;
mod hunt;
mod items;
mod kind;
mod of_pack;
mod rank;
mod rewards;
mod schema;
mod stat;
mod traits;
mod tuning;
mod upgrade;
mod validate;
mod validate_grove;
mod validate_hunt;
mod validate_rewards;
mod validate_rounds;
mod wave_plan;
mod waves;

pub use achievements::{Achievement, Feat, Measure, Prize};
pub use answers::Roster;
pub use arsenal::{
    Aim, Arsenal, Card, Form, Passive, Price, Soul, SoulGrowth, SoulLevel, Warden, Weapon,
    WeaponLevel,
};
pub use bestiary::{Behaviour, BossPhase, Intent, Species, SpeedFactor, Trick, TrickKind};
pub use campaign::{
    Campaign, HitPoints, Interval, MonsterCount, Round, RoundChampion, RoundPlan, Stage, TimeLimit,
    Twist,
};
pub use combat::{Balance, CombatRules};
pub use difficulty::Difficulty;
pub use effect::{
    Ally, Amount, Area, Boost, Count, Degrees, Effect, Flight, Length, Origin, Patch, Period,
    Seconds, Share, Shot, Speed, Status,
};
pub use feature::{Feature, FeatureStart, Footing};
pub(crate) use gear::{Affix, Fee};
pub use gear::{GearRules, GearSet, GearSlot, ItemLevel, Rarity, SetBonus, SetOwner, Wearer};
pub use gifts::Gift;
pub(crate) use ground::{Formation, Visitors};
pub use ground::{GroundEvent, Landmark, Volleys};
pub use grove::{
    BuildingRules, GroveRules, SlotRule, Suit, SuitRules, TreeRules, VillagerRules, Virtue,
};
pub(crate) use grove::{Foe, FoeBoost};
pub(crate) use growth::Growth;
pub use hub::{Blessing, Curse, HubRules};
pub use hunt::{BossVisit, HuntRules, HuntingGround, Pay, RunLevel};
pub(crate) use hunt::{Horde, HuntWave, Night};
pub(crate) use items::DropRate;
pub use items::{Goods, Item, ItemKind, Items};
pub use kind::{KindSet, Matchups, MonsterKind};
pub(crate) use rank::ByRank;
pub use rank::Rank;
pub use rewards::{CardRank, CastleWork, Relic, Rewards};
pub(crate) use stat::Stats;
pub use stat::{Modifier, Moment, Perk, Scope, Stat, Trigger};
pub use traits::{TraitKind, Traits};
pub use tuning::Tuning;
pub use upgrade::{Upgrade, WeaponRole};
pub(crate) use wave_plan::Member;
pub use waves::{ChampionDrop, Group, Wave, ZoneNumber};
pub(crate) use waves::{MAX_MONSTERS, MAX_WAVES, StormRules};
pub(crate) use {schema::SchemaLink, validate::MAX_ROUNDS_PER_STAGE};

use crate::{
    BotKind, BotSkill, Id, Kit, Loadout, Problem, Profile, RoundId, Setup, SpeciesId, WeaponId,
    Whole,
};
use achievements::Achievements;
use bestiary::Bestiary;
use of_pack::PackTerms;
use schemars::JsonSchema;
use serde::Deserialize;
use strum::IntoEnumIterator;

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Bots {
    #[serde(rename = "$schema", default)]
    _schema: SchemaLink,
    casual: BotSkill,
    expert: BotSkill,
    idle: BotSkill,
    /// Decides the loot and the card choices of the usual loadout. Choose one with which
    /// `balance` finds that loadout as strong as those of the casual bot's careers.
    #[serde(default)]
    usual_seed: Whole<0, 1000>,
    /// `balance` shares them out among its hunts.
    #[serde(default)]
    hunt_builds: Vec<HuntBuild>,
}

/// The weapons that a bot sets out to collect in a hunt.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct HuntBuild {
    pub id: Id,
    pub weapons: Vec<WeaponId>,
}

/// For `skip_serializing_if`.
pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// All rules files, read and found consistent.
#[derive(Clone, Debug)]
pub struct Content {
    campaign: Campaign,
    bestiary: Bestiary,
    tuning: Tuning,
    bots: Bots,
    pub(crate) growth: Growth,
    combat: CombatRules,
    arsenal: Arsenal,
    rewards: Rewards,
    items: Items,
    gear: GearRules,
    hub: HubRules,
    achievements: Achievements,
    hunt: HuntRules,
    grove: GroveRules,
    /// With it, the campaign is a level pack's, and the bestiary has that pack's species too.
    pack: Option<PackTerms>,
}

impl Content {
    /// The same content with an edited campaign, checked like one read from its file.
    pub fn with_campaign(&self, campaign: Campaign) -> Result<Self, Vec<Problem>> {
        self.with_unchecked_campaign(campaign).validated()
    }

    /// For the editor, which must show a round that has a problem. It must not be played.
    pub fn with_unchecked_campaign(&self, campaign: Campaign) -> Self {
        Self { campaign, ..self.clone() }
    }

    pub fn campaign(&self) -> &Campaign {
        &self.campaign
    }

    pub fn tuning(&self) -> &Tuning {
        &self.tuning
    }

    pub fn combat(&self) -> &CombatRules {
        &self.combat
    }

    pub fn arsenal(&self) -> &Arsenal {
        &self.arsenal
    }

    pub fn rewards(&self) -> &Rewards {
        &self.rewards
    }

    pub fn items(&self) -> &Items {
        &self.items
    }

    pub fn gear(&self) -> &GearRules {
        &self.gear
    }

    pub fn hub(&self) -> &HubRules {
        &self.hub
    }

    pub fn hunt(&self) -> &HuntRules {
        &self.hunt
    }

    pub fn grove(&self) -> &GroveRules {
        &self.grove
    }

    pub fn achievements(&self) -> &[Achievement] {
        &self.achievements.achievements
    }

    pub fn bestiary(&self) -> &[Species] {
        &self.bestiary.species
    }

    /// Every list of effects, with the file and the entry that it is in.
    pub fn effect_lists(&self) -> Vec<(&'static str, String, &[Effect])> {
        let mut lists = Vec::new();
        let mut add = |file, entry: &str, effects| lists.push((file, entry.to_owned(), effects));
        for feature in &self.combat.features {
            add(Self::COMBAT_FILE, feature.id.as_str(), feature.effects.as_slice());
        }
        for it in self.combat.shared_effect_lists() {
            add(Self::COMBAT_FILE, "effects", it);
        }
        for Warden { id, perk, .. } in self.arsenal.wardens() {
            perk.effect_lists().for_each(|it| add(Self::WARDENS_FILE, id.as_str(), it));
        }
        for card in self.arsenal.cards() {
            add(Self::CARDS_FILE, card.id.as_str(), &card.effects);
        }
        for form in self.arsenal.weapons().iter().flat_map(|it| [&it.base, &it.evolved]) {
            add(Self::WEAPONS_FILE, form.id.as_str(), &form.effects);
        }
        for weapon in self.arsenal.weapons() {
            let of_roles = weapon.roles.iter().flatten().flat_map(|role| &role.upgrades);
            for upgrade in weapon.upgrades.iter().chain(of_roles) {
                if let Upgrade::OnHit(effect) = upgrade {
                    add(Self::WEAPONS_FILE, weapon.id().as_str(), std::slice::from_ref(effect));
                }
            }
        }
        for Passive { id, perk, .. } in self.arsenal.passives() {
            perk.effect_lists().for_each(|it| add(Self::PASSIVES_FILE, id.as_str(), it));
        }
        for soul in self.arsenal.souls() {
            soul.effect_lists()
                .into_iter()
                .for_each(|it| add(Self::SOULS_FILE, soul.id.as_str(), it));
        }
        for item in &self.items.items {
            add(Self::ITEMS_FILE, item.id.as_str(), item.effects());
        }
        for species in self.bestiary() {
            if let Some(bomb) = &species.traits.bomb {
                add(Self::MONSTERS_FILE, species.id.as_str(), &bomb.effects);
            }
        }
        let relics = self.rewards.relics.iter().map(|it| (it.id.to_string(), &it.perk));
        let harder = Difficulty::iter()
            .filter_map(|it| Some((it.to_string(), &self.rewards.hardship(it)?.perk)));
        for (entry, perk) in relics.chain(harder) {
            perk.effect_lists().for_each(|it| add(Self::REWARDS_FILE, &entry, it));
        }
        for set in &self.gear.sets {
            let effects = set.bonuses.iter().flat_map(|bonus| bonus.perk.effect_lists());
            effects.for_each(|it| add(Self::GEAR_FILE, set.id.as_str(), it));
        }
        for ground in &self.hunt.grounds {
            ground.effect_lists().for_each(|it| add(Self::HUNT_FILE, ground.id.as_str(), it));
        }
        for Curse { id, perk } in &self.hub.curses {
            perk.effect_lists().for_each(|it| add(Self::HUB_FILE, id.as_str(), it));
        }
        lists
    }

    pub fn species(&self) -> impl Iterator<Item = &SpeciesId> {
        self.bestiary.species.iter().map(|species| &species.id)
    }

    pub fn find_species(&self, id: &SpeciesId) -> Option<&Species> {
        self.bestiary.species.iter().find(|species| species.id == *id)
    }

    pub fn rank_of(&self, id: &SpeciesId) -> Option<Rank> {
        self.find_species(id).map(|species| species.rank)
    }

    /// Who comes in this round, each with how many, in the order in which they first do.
    pub fn roster(&self, id: RoundId, difficulty: Difficulty) -> Vec<(&Species, u32)> {
        let storm = self.combat.storm.as_ref().filter(|_| difficulty != Difficulty::Classic);
        let plan = self.campaign.plan(id);
        let mut roster = Vec::<(&Species, u32)>::new();
        for member in plan.iter().flat_map(|plan| plan.members_in_order(storm)) {
            match roster.iter_mut().find(|(species, _)| species.id == *member.species) {
                Some((_, count)) => *count += 1,
                None => roster.extend(self.find_species(member.species).map(|it| (it, 1))),
            }
        }
        roster
    }

    /// Whether the rules files give it numbers.
    pub fn offers(&self, difficulty: Difficulty) -> bool {
        difficulty != Difficulty::Easy || self.rewards.hardship(difficulty).is_some()
    }

    /// The ticks of the start and the last drop of each of this round's waves, at the latest.
    pub fn wave_spans(&self, id: RoundId) -> Vec<[u32; 2]> {
        // The editor asks about rounds that have not passed their checks.
        let is_modest = |it: &RoundPlan| it.monsters.max(it.round.counted()) <= MAX_MONSTERS;
        let both = self.campaign.plan(id).filter(is_modest).zip(self.combat.storm.as_ref());
        both.map(|(plan, storm)| plan.wave_spans(storm)).unwrap_or_default()
    }

    pub fn require_difficulty(&self, difficulty: Difficulty) -> Result<(), String> {
        let lack = || format!("{} has no `{difficulty}`", Self::REWARDS_FILE);
        self.offers(difficulty).then_some(()).ok_or_else(lack)
    }

    pub(crate) fn usual_seed(&self) -> u32 {
        self.bots.usual_seed.get()
    }

    pub fn hunt_builds(&self) -> &[HuntBuild] {
        &self.bots.hunt_builds
    }

    /// The bot, set on this build.
    pub fn hunter_skill(&self, kind: BotKind, build: &HuntBuild) -> BotSkill {
        let place = |id| self.arsenal.weapons().iter().position(|it| it.id() == id);
        let mut places = build.weapons.iter().filter_map(place);
        BotSkill { favourites: std::array::from_fn(|_| places.next()), ..self.bot_skill(kind) }
    }

    pub fn bot_skill(&self, kind: BotKind) -> BotSkill {
        match kind {
            BotKind::Casual => self.bots.casual,
            BotKind::Expert => self.bots.expert,
            BotKind::Idle => self.bots.idle,
            BotKind::Masher => BotSkill { is_mindless: true, ..self.bots.casual },
            BotKind::Miser => BotSkill { plays_cards: false, ..self.bots.casual },
        }
    }

    /// Every number that a battle of this round needs; `None` if the campaign has no such round.
    /// Outside Classic the warden brings the [`Content::usual_loadout`].
    pub fn usual_setup(&self, id: RoundId, difficulty: Difficulty) -> Option<Setup> {
        self.campaign.plan(id)?;
        let is_armed = difficulty != Difficulty::Classic;
        let loadout =
            if is_armed { self.usual_loadout(id, difficulty) } else { Loadout::default() };
        self.setup(id, difficulty, &loadout).ok()
    }

    /// What a pack lends for the round, or else what [`Profile::typical`] has there.
    pub fn usual_loadout(&self, id: RoundId, difficulty: Difficulty) -> Loadout {
        let typical = || Profile::typical(self, id, difficulty).loadout(self, id);
        self.pack_loadout(id).cloned().unwrap_or_else(typical)
    }

    /// Fails, with the cause, if the round or a part of the loadout is unknown. Classic ignores the
    /// loadout.
    pub fn setup(
        &self,
        id: RoundId,
        difficulty: Difficulty,
        loadout: &Loadout,
    ) -> Result<Setup, String> {
        let plan = self.campaign.require(id)?;
        self.require_difficulty(difficulty)?;
        let kit = (difficulty != Difficulty::Classic)
            .then(|| Kit::new(self, (&plan).into(), difficulty, loadout));
        let setup = Setup::new(&plan, difficulty, self.tuning.clone(), kit.transpose()?);
        Ok(Setup { pack: self.pack_id().cloned(), ..setup })
    }
}
