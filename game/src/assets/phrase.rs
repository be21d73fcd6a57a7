use strum::EnumProperty as _;
use strum_macros::{AsRefStr, EnumIter, EnumProperty};

/// The Fluent messages that code asks for, each with the variables that it is given, in order.
/// Fixed labels are not here: a `.ui` file names those itself, as `@key`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, AsRefStr, EnumIter, EnumProperty)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Phrase {
    GameName,
    LanguageName,
    BrokenTitle,
    BrokenAdvice,
    #[strum(props(variables = "count"))]
    MoreProblems,

    #[strum(props(variables = "number difficulty"))]
    MapStage,
    #[strum(props(variables = "level"))]
    Level,
    #[strum(props(variables = "round"))]
    CardTitle,
    #[strum(props(variables = "count hp"))]
    CardMonsters,
    #[strum(props(variables = "time"))]
    CardLimit,
    #[strum(props(variables = "name hp"))]
    CardChampion,
    #[strum(props(variables = "count hp"))]
    CardMonstersHp,
    #[strum(props(variables = "name hp"))]
    CardChampionHp,
    #[strum(props(variables = "defence attack"))]
    CardDefence,
    #[strum(props(variables = "score"))]
    BestScore,
    CardUnplayed,
    #[strum(props(variables = "round"))]
    WhyLocked,
    WhyNoRound,
    WhyFirstStage,
    WhyLastStage,
    WhyAtLimit,
    WhyInBattle,
    WhyNoFullScreen,

    #[strum(props(variables = "round stage"))]
    BannerStart,
    BannerHint,
    #[strum(props(variables = "key"))]
    BannerHintKey,
    #[strum(props(variables = "name"))]
    BannerChampion,
    #[strum(props(variables = "level"))]
    BannerLevelUp,
    ToastChest,
    BannerResonance,
    HintDown,
    #[strum(props(variables = "name"))]
    ToastCaptured,
    HintGuard,
    HintCapture,
    ToastEscaped,
    ModeGod,
    ModeReplay,
    ModeBot,

    ResultVictory,
    ResultDefeat,
    ResultPerfect,
    #[strum(props(variables = "count"))]
    ResultArrivals,
    ResultCastleFell,
    #[strum(props(variables = "count"))]
    ResultTimedOut,
    #[strum(props(variables = "score"))]
    ResultScore,
    ResultNewBest,
    #[strum(props(variables = "count"))]
    ResultStarGoal,
    ResultNoteWeak,
    ResultNoteGod,
    ResultNoteWatched,
    ResultNoteDiverged,
    ResultNext,
    ResultFinish,
    #[strum(props(variables = "stars total"))]
    EndingStars,

    PrepareHint,
    PrepareSpend,
    #[strum(props(variables = "weapon"))]
    PrepareMoving,
    #[strum(props(variables = "shelf taken room"))]
    ShelfCount,
    OfferChoose,
    OfferTake,
    OfferLeave,
    #[strum(props(variables = "gold"))]
    OfferBuy,
    #[strum(props(variables = "gold"))]
    OfferForge,
    OfferLevelUp,
    OfferRefund,
    OfferEvolve,
    #[strum(props(variables = "mana"))]
    FactMana,
    #[strum(props(variables = "amount"))]
    FactDamage,
    #[strum(props(variables = "amount"))]
    FactBlock,
    #[strum(props(variables = "amount"))]
    FactHeal,
    #[strum(props(variables = "seconds"))]
    FactCooldown,
    #[strum(props(variables = "range"))]
    FactRange,
    #[strum(props(variables = "passive evolved chests"))]
    FactEvolution,
    #[strum(props(variables = "weapon"))]
    FactEvolves,
    #[strum(props(variables = "weapon"))]
    FactWeapon,
    #[strum(props(variables = "count"))]
    FactCaptured,
    #[strum(props(variables = "count"))]
    FactShots,
    #[strum(props(variables = "count"))]
    FactTargets,
    FactUncaptured,
    FactChampion,

    #[strum(props(variables = "difficulty"))]
    WhyNotCleared,
    WhyOnlyInBattle,
    WhyOnHunt,
    #[strum(props(variables = "seconds"))]
    WhyCoolingDown,
    #[strum(props(variables = "round"))]
    HubFight,
    PrepareGear,
    OfferUse,
    OfferDrop,
    OfferScrap,
    OfferScrapSpares,
    OfferWearBest,
    #[strum(props(variables = "gold"))]
    OfferRefine,
    #[strum(props(variables = "honbaek"))]
    OfferBless,
    OfferRespec,
    OfferSave,
    OfferSwitch,
    OfferAccept,
    OfferLift,
    #[strum(props(variables = "name"))]
    AskDiscard,
    #[strum(props(variables = "name"))]
    AskScrap,
    #[strum(props(variables = "count"))]
    AskScrapSpares,
    #[strum(props(variables = "rank top"))]
    FactRank,
    #[strum(props(variables = "scope stat"))]
    FactScoped,
    #[strum(props(variables = "rarity slot level"))]
    FactGear,
    #[strum(props(variables = "gear"))]
    FactSoulGear,
    #[strum(props(variables = "set pieces bonuses"))]
    FactSet,
    #[strum(props(variables = "count"))]
    FactOwned,
    FactWaiting,
    #[strum(props(variables = "resident"))]
    FactSold,
    #[strum(props(variables = "materials"))]
    FactForgeFee,
    #[strum(props(variables = "materials"))]
    FactRefineFee,
    FactEmptySlot,
    #[strum(props(variables = "level"))]
    FactLockedSlot,
    #[strum(props(variables = "change"))]
    FactNext,
    #[strum(props(variables = "times"))]
    FactHonbaek,
    #[strum(props(variables = "reward"))]
    FactReward,
    FactRelic,
    FactEmptyPreset,
    FactNothingWorn,
    #[strum(props(variables = "number"))]
    Preset,
    #[strum(props(variables = "count"))]
    AmountGold,
    #[strum(props(variables = "count"))]
    AmountHonbaek,
    RewardNew,
    #[strum(props(variables = "rank"))]
    RewardRank,
    #[strum(props(variables = "name"))]
    NoticeAchievement,
    ToastDeckFull,
    #[strum(props(variables = "name"))]
    ToastWorn,
    AskRefund,
    AskRespec,
    #[strum(props(variables = "name count owned"))]
    FactMaterial,
    #[strum(props(variables = "round"))]
    FactComesAfter,
    #[strum(props(variables = "percent"))]
    FactStronger,
    RoundClear,
    RewardTitle,
    RewardHelp,
    HuntClock,
    HuntLastBoss,
    HuntWon,
    HuntLost,
    HuntHome,
    #[strum(props(variables = "level kills"))]
    HuntTally,
    #[strum(props(variables = "time"))]
    HuntTime,
    #[strum(props(variables = "time"))]
    BestTime,
    #[strum(props(variables = "keys"))]
    HintWalkKeys,
    HintWalkTouch,
    HintWalkPad,
    BannerHorde,
    #[strum(props(variables = "name level"))]
    BannerRaised,
    #[strum(props(variables = "name"))]
    BannerEvolved,
    LevelHelp,
    LevelNew,
    #[strum(props(variables = "level"))]
    LevelRaised,
    #[strum(props(variables = "count"))]
    LevelAims,
    #[strum(props(variables = "passive"))]
    LevelNeeds,
    #[strum(props(variables = "passive"))]
    LevelPaired,
    #[strum(props(variables = "weapon"))]
    LevelEvolves,
    #[strum(props(variables = "round level"))]
    FactGround,
    FactWon,
    #[strum(props(variables = "time"))]
    FactSuspended,
    OfferHunt,
    OfferResume,
    WhyGroundLocked,
    WhyNoHunt,
    AskGiveUp,

    ControlsHelp,
    AwaitKey,
    AwaitButton,
    PadUp,
    PadDown,
    PadLeft,
    PadRight,

    On,
    Off,
    Ok,
    Yes,
    Erase,
    AskLeave,
    AskRestart,
    AskReset,
    #[strum(props(variables = "old new"))]
    AskImport,
    #[strum(props(variables = "round stars level gold"))]
    ProfileSummary,
    Imported,
    ResetDone,
    Restored,
    #[strum(props(variables = "old new"))]
    AskRestore,
    #[strum(props(variables = "copy"))]
    AskDeleteCopy,
    AskQuitUnsaved,
    #[strum(props(variables = "save time"))]
    ProfileWithHunt,
    #[strum(props(variables = "number save"))]
    CopyOfSave,
    #[strum(props(variables = "file"))]
    CopyOfFile,
    CopiesHelp,
    CopiesEmpty,
    WhyNotASave,
    WhySandbox,
    #[strum(props(variables = "ground"))]
    WhyHuntWaits,
    #[strum(props(variables = "cause"))]
    NotChanged,
    #[strum(props(variables = "kept"))]
    HuntDiverged,
    #[strum(props(variables = "file"))]
    FileIsSave,
    #[strum(props(variables = "file"))]
    FileIsReplay,
    #[strum(props(variables = "file"))]
    FileIsHunt,
    #[strum(props(variables = "file"))]
    FileIsSettings,
    SignUnsaved,
    SignBlocked,
    SignSandbox,
    ElsewhereStopped,
    ElsewhereWaiting,
    PlayHere,
    ToastGuidesOff,
    ToastGuidesOn,
    #[strum(props(variables = "number"))]
    AskOverwritePreset,
    #[strum(props(variables = "weapon"))]
    AskUnmount,
    #[strum(props(variables = "numbers"))]
    AskInPreset,
    FactLockedAway,
    #[strum(props(variables = "percent"))]
    FactWider,
    #[strum(props(variables = "percent"))]
    FactSooner,
    #[strum(props(variables = "count honbaek"))]
    FactCursedRound,
    #[strum(props(variables = "count"))]
    FactCursedHunt,
    GroveArenaGone,
    #[strum(props(variables = "file"))]
    Exported,
    NoFileChosen,
    #[strum(props(variables = "cause"))]
    FileRefused,
    #[strum(props(variables = "cause"))]
    WriteFailed,
    #[strum(props(variables = "cause"))]
    SaveRestored,
    #[strum(props(variables = "cause"))]
    SaveLost,
    #[strum(props(variables = "file"))]
    SaveKept,
    #[strum(props(variables = "cause"))]
    SaveUntouched,
    #[strum(props(variables = "cause"))]
    NoStorage,
    #[strum(props(variables = "cause"))]
    CannotOpen,

    #[strum(props(variables = "tier"))]
    GroveTier,
    #[strum(props(variables = "party"))]
    GroveParty,
    GroveParties,
    GroveRecruit,
    GroveWaves,
    GroveStore,
    GroveLog,
    GrovePartiesHelp,
    GrovePartyEmpty,
    GroveResting,
    #[strum(props(variables = "tier verdict"))]
    GroveOdds,
    GroveSafe,
    GroveRisky,
    GroveDeadly,
    GroveUnguarded,
    #[strum(props(variables = "hp most attack defence"))]
    GroveStats,
    #[strum(props(variables = "xp needed"))]
    GroveXp,
    GroveTransfer,
    #[strum(props(variables = "name"))]
    GroveTransferHelp,
    GroveBack,
    GroveNext,
    GroveOlder,
    GroveNewer,
    #[strum(props(variables = "tier hp attack verdict"))]
    GroveWave,
    GroveWavesHelp,
    GroveManastone,
    #[strum(props(variables = "tier"))]
    GroveCall,
    #[strum(props(variables = "price"))]
    GroveBuildFor,
    GroveAsleep,
    GroveCapture,
    GroveTakeDown,
    GroveArenaIdle,
    GroveArenaEmpty,
    #[strum(props(variables = "party name price floor"))]
    GroveArenaBusy,
    #[strum(props(variables = "party"))]
    GroveTrain,
    #[strum(props(variables = "party"))]
    GroveRecall,
    GrovePlacing,
    GrovePlace,
    GroveCancel,
    GrovePlants,
    #[strum(props(variables = "mana"))]
    GrovePlantsHelp,
    GroveHarvest,
    GroveSow,
    GroveStoreHelp,
    #[strum(props(variables = "level"))]
    GroveMakes,
    #[strum(props(variables = "level"))]
    GroveFits,
    #[strum(props(variables = "time news"))]
    GroveAgo,
    #[strum(props(variables = "load item held full"))]
    GroveLoad,
    GroveSend,
    GroveStock,
    GroveStockHelp,
    #[strum(props(variables = "set garment stat bonus fights"))]
    GrovePiece,
    #[strum(props(variables = "garment"))]
    GroveNoPiece,
    GroveHp,
    GroveAttack,
    GroveDefence,
    GroveNames,
    GroveGuideTree,
    GroveGuideFolk,
    GroveGuideWorks,
    GroveGuideWaves,
    #[strum(props(variables = "name"))]
    NewsBorn,
    #[strum(props(variables = "name level"))]
    NewsLevelled,
    #[strum(props(variables = "name"))]
    NewsDied,
    NewsWidened,
    NewsShrank,
    #[strum(props(variables = "tier"))]
    NewsTier,
    #[strum(props(variables = "tier"))]
    NewsRouted,
    #[strum(props(variables = "name"))]
    NewsBuilt,
    #[strum(props(variables = "name"))]
    NewsCaptured,
    #[strum(props(variables = "name"))]
    NewsCarted,
    #[strum(props(variables = "price"))]
    WhyNoTreeMana,
    #[strum(props(variables = "load"))]
    WhyNoLoad,
    #[strum(props(variables = "name"))]
    WhyNoBuilding,
    WhyNoRoom,
    WhyPartyFull,
    WhyWidest,
    WhyOutside,
    WhyOverlaps,
    WhyNoSite,
    WhyUnripe,
    WhyTreeFull,
    WhyNobody,
    WhyCageShut,
    WhyNoMonster,
    WhyNotCaptured,
    WhyBlacksmithFull,
    WhyNotNow,
}

impl Phrase {
    pub fn variables(self) -> impl Iterator<Item = &'static str> {
        self.get_str("variables").unwrap_or_default().split_whitespace()
    }
}
