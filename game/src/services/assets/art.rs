use super::{
    atlas::{Atlas, Sprite},
    content_key::ContentKey,
    language::Language,
    loader::Loader,
};
use castle_rules::{
    Content, Problem, SpeciesId, SuitId, WardenId,
    content::{Effect, Rarity},
    grove::{Building, Slot, VillagerId},
};
use fyrox::{
    core::{Uuid, futures::try_join},
    resource::texture::TextureResource,
};
use std::{collections::BTreeMap, ops::Index, path::PathBuf};
use strum::IntoEnumIterator;
use strum_macros::{AsRefStr, EnumIter};

/// The drawings that code places. Each is named after its SVG.
#[derive(Clone, Copy, Debug, PartialEq, Eq, AsRefStr, EnumIter)]
#[strum(serialize_all = "kebab-case")]
pub enum Picture {
    FxCoin,
    FxDisc,
    FxDizzy,
    FxHit,
    FxPip,
    FxPipEmpty,
    FxPuff,
    FxRays,
    FxReticle,
    FxRing,
    FxRubble,
    FxShadow,
    FxSoul,
    FxSpark,
    FxTalisman,
    FxWard,
    MarkerCleared,
    MarkerDevil,
    MarkerGlow,
    MarkerLocked,
    MarkerOpen,
    MarkerStar,
    MarkerStarEmpty,
    TrailStep,
    TrailStepLocked,
    Focus,
    Hand,
    IconCheck,
    IconClose,
    LogoEn,
    IconBag,
    IconCapture,
    IconCards,
    IconCharm,
    IconClock,
    IconFlank,
    IconFog,
    IconHeart,
    IconMoon,
    IconShield,
    IconSoul,
    IconSummon,
    IconSun,
    IconSword,
    IconTaegeuk,
    IconWind,
    IconAnvil,
    IconArmour,
    IconCoin,
    IconCurse,
    IconHonbaek,
    IconHouse,
    IconLock,
    IconPlus,
    IconPotion,
    IconRelic,
    IconScroll,
    IconShrine,
    IconTap,
    IconTrophy,
    LootBeam,
    LootBundle,
    Medal,
    BurstHeal,
    BurstRally,
    BurstShield,
    BurstSmoke,
    Chest,
    Fog,
    Gust,
    MarkAlly,
    MarkAttack,
    MarkBlock,
    MarkCapture,
    MarkCharm,
    MarkCrown,
    MarkPoison,
    MarkRage,
    MarkSlow,
    MarkStun,
    MarkSummon,
    MarkWeak,
    Mount,
    MountGold,
    Point,
    Range,
    TokenCurse,
    TokenGate,
    TokenGuilty,
    TokenIce,
    TokenInnocent,
    TokenPearl,
    TokenShade,
    TokenSword,
    TokenWard,
    TokenDoor,
    DotBoss,
    DotChest,
    DotElite,
    DotMonster,
    DotObstacle,
    DotWarden,
    EmblemHunt,
    EmblemSkull,
    EmblemSuspend,
    GemSmall,
    GemMedium,
    GemLarge,
    GemHoard,
    Halo,
    Minimap,
    PickupFood,
    PickupLodestone,
    Pointer,
    StickBase,
    StickKnob,
    Asleep,
    Barrier,
    BrawlA,
    BrawlB,
    Cart,
    Club,
    EmblemGrove,
    Grave,
    GroveBuild,
    GroveLeave,
    GroveLog,
    GroveMana,
    GroveParties,
    GroveRecruit,
    GroveStore,
    GroveStrip,
    GroveWaves,
    GroveWiden,
    GroveWindow,
    Pennant,
    PlantRipe,
    PlantSeed,
    PlantSprout,
    PorterA,
    PorterB,
    Sash,
    IconLeft,
    IconRight,
    IconXp,
    Barricade,
    BurstEruption,
    MarkAlarm,
    MarkBones,
    MarkCover,
    MarkDrain,
    MarkFlick,
    MarkGood,
    MarkHaste,
    MarkHeal,
    MarkLoot,
    MarkNumb,
    MarkPoor,
    MarkPress,
    MarkShield,
    MarkTangle,
    MarkUnseen,
    #[strum(serialize = "mark-lock-1")]
    MarkSunLock,
    #[strum(serialize = "mark-lock-2")]
    MarkMoonLock,
    #[strum(serialize = "mark-lock-3")]
    MarkStarLock,
    #[strum(serialize = "token-key-1")]
    TokenSunKey,
    #[strum(serialize = "token-key-2")]
    TokenMoonKey,
    #[strum(serialize = "token-key-3")]
    TokenStarKey,
    SkillFlick,
    StormBolt,
    StormCloud,
    TokenBrazier,
    TokenBrazierLit,
    TokenClawOpen,
    TokenClawShut,
    TokenCrown,
    TokenDrum,
    TokenMound,
    TokenMoundSting,
    TokenSnowball,
    WaveBig,
    WaveChampion,
    WavePlain,
    LandmarkRing,
    WarningRing,
    PracticeYard,
    Stand,
    ToolBanish,
    ToolGoal,
    ToolHeight,
    ToolMonitors,
    ToolPin,
    ToolReroll,
    ToolSkip,
    ToolSort,
    ToolTop,
    UpgradeBlast,
    UpgradeBounces,
    UpgradeBurn,
    UpgradeCharm,
    UpgradeCoins,
    UpgradeExecute,
    UpgradeFarther,
    UpgradeFaster,
    UpgradeFork,
    UpgradeLonger,
    UpgradeMana,
    UpgradePierce,
    UpgradePoison,
    UpgradePush,
    UpgradeReveal,
    UpgradeShots,
    UpgradeSlow,
    UpgradeStronger,
    UpgradeStun,
    UpgradeTargets,
    UpgradeWeaken,
    UpgradeWider,
}

/// The end of a warden's drawing's name, as in `warden-general-ready`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, AsRefStr, EnumIter)]
#[strum(serialize_all = "kebab-case")]
pub enum Stance {
    Ready,
    Sway,
    Strike,
    Hurt,
    Cheer,
    Down,
}

/// How much of the art has its pictures. The rest of it is clear.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ArtSet {
    Title,
    /// What a newcomer sees up to the end of the first battle.
    FirstRound,
    Whole,
}

pub struct Art {
    pub set: ArtSet,
    pictures: Vec<Sprite>,
    digits: Vec<Sprite>,
    species: BTreeMap<SpeciesId, Sprite>,
    /// A pack's species.
    pub(super) guests: BTreeMap<SpeciesId, Sprite>,
    /// The drawings that rules files name.
    named: BTreeMap<String, Sprite>,
    /// The `NAME` of each backdrop `NAME-map`, by its texture's id.
    map_themes: BTreeMap<Uuid, String>,
}

impl Art {
    pub async fn load(loader: &Loader, species: &[&SpeciesId]) -> Result<Self, Problem> {
        Self::load_set(loader, species, ArtSet::Whole).await
    }

    pub async fn load_set(
        loader: &Loader,
        species: &[&SpeciesId],
        set: ArtSet,
    ) -> Result<Self, Problem> {
        let atlas = |name, needed_from| async move {
            match set >= needed_from {
                true => Atlas::load(loader, name).await,
                false => Atlas::without_picture(loader, name).await,
            }
        };
        let (first, later) = (|it| atlas(it, ArtSet::FirstRound), |it| atlas(it, ArtSet::Whole));
        let (logo, ui) = (atlas("logo", ArtSet::Title).await?, atlas("ui", ArtSet::Title).await?);
        let (battle, map, warden) = try_join!(first("battle"), first("map"), first("warden"))?;
        let (traits, works, clearings) =
            try_join!(first("traits"), first("works"), first("clearings"))?;
        // One at a time, which on the web leaves the connection to what a newcomer is waiting for.
        let (arms, heroes, combat) =
            (later("arms").await?, later("heroes").await?, later("combat").await?);
        let (gear, goods, hunt) =
            (later("gear").await?, later("goods").await?, later("hunt").await?);
        let (grove, monsters) = (later("grove").await?, later("monsters").await?);
        let (upgrades, landmarks) = (later("upgrades").await?, later("landmarks").await?);
        let mut named = BTreeMap::new();
        for atlas in [
            &logo, &arms, &heroes, &combat, &warden, &gear, &goods, &hunt, &grove, &traits, &works,
            &landmarks, &clearings,
        ] {
            for name in atlas.names() {
                named.insert(name.to_owned(), atlas.sprite(name)?);
            }
        }

        let picture = |picture: Picture| {
            let name = picture.as_ref();
            match name.split('-').next() {
                _ if grove.names().any(|it| it == name) => &grove,
                _ if traits.names().any(|it| it == name) => &traits,
                Some("upgrade" | "tool" | "practice" | "stand") => &upgrades,
                Some("landmark" | "warning") => &landmarks,
                Some("fx") => &battle,
                Some("marker" | "trail") => &map,
                Some("loot" | "medal") => &goods,
                Some("logo") => &logo,
                Some("icon" | "focus" | "hand") => &ui,
                Some("dot" | "emblem" | "gem" | "halo" | "minimap") => &hunt,
                Some("pickup" | "pointer" | "stick") => &hunt,
                _ => &combat,
            }
            .sprite(name)
        };
        let digit = |digit| battle.sprite(&format!("digit-{digit}"));
        let monster = |&id: &&SpeciesId| {
            let portrait = hunt.sprite(id.as_str()).or_else(|_| battle.sprite(id.as_str()));
            Ok((id.clone(), portrait.or_else(|_| monsters.sprite(id.as_str()))?))
        };
        let theme = |(id, file): (Uuid, PathBuf)| {
            Some((id, file.file_stem()?.to_str()?.strip_suffix("-map")?.to_owned()))
        };
        Ok(Self {
            set,
            map_themes: loader.ids_in("pictures").into_iter().filter_map(theme).collect(),
            pictures: Picture::iter().map(picture).collect::<Result<_, _>>()?,
            digits: (0..10).map(digit).collect::<Result<_, _>>()?,
            species: species.iter().map(monster).collect::<Result<_, Problem>>()?,
            guests: BTreeMap::new(),
            named,
        })
    }

    /// Refuses rules that name a drawing that is not there.
    pub fn check(&self, content: &Content) -> Result<(), Problem> {
        let require = |name: &str, file: &str, folder: &str| match self.named.get(name) {
            Some(_) => Ok(()),
            None => Err(Problem::new(
                file,
                format!(
                    "there is no picture `{name}`; draw art/sprites/{folder}/{name}.svg and run \
                     `cargo xtask bake`"
                ),
            )),
        };
        for topic in ContentKey::pictured(content) {
            let folder = topic.folder();
            require(&topic.key(), &format!("atlases/{folder}.json"), folder)?;
        }
        for rarity in Rarity::iter() {
            require(&rim_name(rarity), "atlases/goods.json", "goods")?;
        }
        for set in &content.grove().gear.sets {
            for slot in Slot::iter() {
                require(&kit_name(&set.id, slot), "atlases/grove.json", "grove")?;
            }
        }
        for it in content.achievements() {
            require(it.look.as_str(), "rules/achievements.json", "goods")
                .map_err(|problem| problem.at_node(&it.id))?;
        }
        for (file, entry, effects) in content.effect_lists() {
            for look in Effect::flatten(effects).into_iter().filter_map(Effect::look) {
                require(look.as_str(), file, "combat")
                    .map_err(|problem| problem.at_node(&entry))?;
            }
        }
        Ok(())
    }

    /// A replay may name a drawing that has since been removed; that one shows as a spark.
    pub fn named(&self, name: &str) -> &Sprite {
        self.named.get(name).unwrap_or(&self[Picture::FxSpark])
    }

    pub fn of(&self, topic: ContentKey) -> &Sprite {
        match topic {
            ContentKey::Warden(id) => self.warden(Some(id), Stance::Ready),
            _ => self.named(&topic.key()),
        }
    }

    /// A language without a drawing of its own has the English one.
    pub fn logo(&self, language: &Language) -> &Sprite {
        let name = format!("logo-{language}").to_lowercase();
        self.named.get(&name).unwrap_or(&self[Picture::LogoEn])
    }

    /// The clearing and the piece of road that go with a map's backdrop, or else the plain ones.
    pub fn map_ground(&self, backdrop: Option<&TextureResource>) -> [&Sprite; 2] {
        let theme = backdrop.and_then(|it| self.map_themes.get(&it.resource_uuid()));
        ["clearing", "road"].map(|part| {
            let own = theme.and_then(|theme| self.named.get(&format!("{part}-{theme}")));
            own.unwrap_or_else(|| self.named(&format!("{part}-plain")))
        })
    }

    /// What lies behind a piece of gear.
    pub fn rim(&self, rarity: Rarity) -> &Sprite {
        self.named(&rim_name(rarity))
    }

    /// Its drawing with this ending, such as `busy`, or else its plain one.
    pub fn variant(&self, topic: ContentKey, ending: &str) -> &Sprite {
        self.named.get(&format!("{}-{ending}", topic.key())).unwrap_or_else(|| self.of(topic))
    }

    /// A warden without drawings of their own looks like the one in the scenes.
    pub fn warden(&self, id: Option<&WardenId>, stance: Stance) -> &Sprite {
        let own = |stance: Stance| self.named.get(&format!("warden-{}-{}", id?, stance.as_ref()));
        let own = own(stance).or_else(|| own(Stance::Ready));
        own.unwrap_or_else(|| self.named(&format!("warden-{}", stance.as_ref())))
    }

    /// A piece of villager gear.
    pub fn kit(&self, set: &SuitId, slot: Slot) -> &Sprite {
        self.named(&kit_name(set, slot))
    }

    pub fn building(&self, building: Building, is_busy: bool) -> &Sprite {
        self.named(&format!("building-{building}{}", if is_busy { "-busy" } else { "" }))
    }

    /// Standing, or on the first or the other step of a walk.
    pub fn villager(&self, id: VillagerId, is_on_first: Option<bool>) -> &Sprite {
        const LOOKS: u32 = 4;
        let pose = is_on_first.map_or("stand", |it| if it { "step-a" } else { "step-b" });
        self.named(&format!("villager-{}-{pose}", id.0.wrapping_sub(1) % LOOKS + 1))
    }

    pub fn digit(&self, digit: u32) -> &Sprite {
        &self.digits[digit as usize % 10]
    }

    /// A replay may name a species that has since been removed; that one shows as a spirit.
    pub fn species(&self, id: &SpeciesId) -> &Sprite {
        self.guests.get(id).or(self.species.get(id)).unwrap_or(&self[Picture::FxSoul])
    }
}

fn kit_name(set: &SuitId, slot: Slot) -> String {
    format!("kit-{set}-{slot}")
}

fn rim_name(rarity: Rarity) -> String {
    format!("rim-{}", <&str>::from(rarity))
}

impl Index<Picture> for Art {
    type Output = Sprite;

    fn index(&self, picture: Picture) -> &Sprite {
        &self.pictures[picture as usize]
    }
}
