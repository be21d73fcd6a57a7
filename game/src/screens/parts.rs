//! The `.ui` files, and the widgets in them that code knows by name. Everything else in a file is
//! the designer's to change.

use crate::app::Shelf;
use strum::IntoEnumIterator;
use strum_macros::{AsRefStr, EnumIter, EnumString};

macro_rules! sheets {
    ($($sheet:ident: $($part:ident)*;)*) => {
        /// A file in `data/ui/`, in the order of drawing.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, AsRefStr, EnumIter)]
        #[strum(serialize_all = "kebab-case")]
        pub(crate) enum Sheet { $($sheet),* }

        /// A widget whose name is this variant's, in kebab case.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, AsRefStr, EnumIter, EnumString)]
        #[strum(serialize_all = "kebab-case")]
        pub(crate) enum Part { $($($part,)*)* }

        impl Part {
            pub fn sheet(self) -> Sheet {
                match self { $($(Self::$part)|* => Sheet::$sheet),* }
            }
        }
    };
}

sheets! {
    Title: Logo Start TitleSettings Quit Version;
    Loading: LoadingGauge;
    RoundSelect: MapHeader PreviousStage NextStage StageNumber StageName MapHome MapSettings
        MapTally MapStars MapGold MapLevel MapHub;
    Hub: GrandmotherPlate GumihoPlate BlacksmithPlate ReaperPlate ShrinePlate HubTally HubGold HubLevel
        HubHonbaekRow HubHonbaek HubButtons HubMap HubBag HubModes HubHunt HubGrove HubFight;
    Hud: CastleColumn CastleHp CastleGauge LevelName XpGauge Purse Gold ClockPlate RoundName Clock
        ControlColumn Speed SpeedName Pause MonstersLeft BossPlate BossPortrait BossName BossGauge Banner
        BannerText WardenPlate WardenIcon WardenHp WardenGauge ManaRow Mana ManaGauge YangPlate YangIcon Yang
        YangGauge WeaponRow FirstWeapon SecondWeapon ThirdWeapon FourthWeapon Hand FirstCard SecondCard
        ThirdCard Skills Soul Resonance Capture Summon Hint HintText FifthWeapon Bag CurseRows MoreCurses
        Curse1 Curse2 Curse3 Curse4 Curse5 Curse6 Curse7 Curse8 CastleRow BossRow Minimap Build;
    Prepare: PreparePlate PrepareTitle PrepareText PrepareButtons PrepareMap PrepareHub OpenLoadout Begin;
    RoundClear: ClearBanner ClearPicture ClearText;
    Ending: EndingStars EndingMap EndingHome;
    Grove: GroveTally GroveMana GroveManaIcon GroveFolk GroveFolkIcon GroveTier GroveTierIcon GroveFlag
        GroveParty GroveCorner GroveHelp GroveStrip
        GroveLeave GroveTools GroveRecruit GroveWiden GroveParties GroveBuild GroveWaves GroveStore GroveLog
        GrovePanel GroveTitle GroveClose GroveFirstRow GroveSecondRow GroveFacts GroveChoices
        GroveCell1 GroveCell2 GroveCell3 GroveCell4 GroveCell5 GroveCell6 GroveCell7 GroveCell8 GroveCell9
        GroveCell10 GroveCell11 GroveCell12 GroveChoice1 GroveChoice2;
    Pause: Resume PauseSettings PauseBag OpenHelp Restart PauseExits PauseMap PauseHome Suspend GiveUp;
    Result: Ribbon ResultWarden ResultTitle ResultCause StarRow FirstStar SecondStar ThirdStar ResultScore
        ResultBest Rewards ResultGold ResultXp ResultLevel ResultXpGauge ResultNote FirstChoice
        SecondChoice Next NextName Retry RetryName ResultMap Watch ExportReplay ResultHub DamageRow LootRow
        Source1 Source2 Source3 Source4 Source5 Source6 Source7 Source8
        Loot1 Loot2 Loot3 Loot4 Loot5 Loot6 Loot7;
    Reward: RewardTitle RewardHelp Choice1 Choice2 Choice3 Choice4;
    RoundCard: CardTitle CardFirstStar CardSecondStar CardThirdStar CardBest CardMonsters CardLimit
        CardChampion FirstFoe SecondFoe ThirdFoe FourthFoe ChampionFoe Fight CardClose NormalTab ClassicTab
        HarderTabs HeroicTab NightmareTab CardRules CardTwist;
    Loadout: LoadoutTitle WardensTab CardsTab WeaponsTab PassivesTab SoulsTab CodexTab HelpTab
        ConsumablesTab ForgeTab BagTab WornTab PresetsTab RelicsTab AchievementsTab CursesTab GroundsTab
        BlessingsTab EntryPortrait LoadoutPurse
        Cell1 Cell2 Cell3 Cell4 Cell5 Cell6 Cell7 Cell8 Cell9 Cell10 Cell11 Cell12
        Cell13 Cell14 Cell15 Cell16 Cell17 Cell18 EntryName EntryAbout EntryFacts FirstOffer
        SecondOffer ThirdOffer LoadoutGold NextPage LoadoutClose;
    Settings: GeneralTab BattleTab SaveTab GeneralPage BattlePage SavePage Language LanguageName
        MusicDown MusicUp MusicValue EffectsDown EffectsUp EffectsValue ScaleDown ScaleUp ScaleValue
        FullScreen FullScreenName FullScreenIcon Shake ShakeName ShakeIcon Flashes FlashesName
        FlashesIcon Numbers NumbersName NumbersIcon Hold HoldName HoldIcon SaveSummary ExportSave
        ImportSave OpenReplay ResetSave OpenControls SettingsClose OpenCopies ShowGuides;
    Copies: CopiesHelp Copy1 Copy2 Copy3 Copy4 CopiesPage CopyActions RestoreCopy ExportCopy DeleteCopy
        CopiesClose;
    Controls: TapKey TapPad UpKey UpPad DownKey DownPad LeftKey LeftPad RightKey RightPad TargetKey TargetPad SpeedKey SpeedPad PauseKey PausePad ControlsHelp
        FirstCardKey FirstCardPad SecondCardKey SecondCardPad ThirdCardKey ThirdCardPad SoulKey
        SoulPad CaptureKey CapturePad SummonKey SummonPad BasicControls SkillControls OtherControls
        DefaultControls ControlsClose;
    Guide: GuidePanel GuideText GuideOk GuideSkip GuideMark GuideHand;
    Prompt: PromptText PromptYes PromptYesName PromptNo;
    Notices: Mode ModeText Toast ToastText Error ErrorText Sign SignText ItemNotice AchievementNotice;
}

/// A widget inside a part. Alike parts, such as the cards, each have their own of this name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, AsRefStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Inner {
    Picture,
    Label,
    /// A number in a corner, and what holds it.
    Badge,
    BadgeText,
    Tick,
    Gauge,
    /// What holds the gauge.
    Wait,
    /// Behind the picture: a rarity, or a medal.
    Rim,
    /// A second text.
    Detail,
    /// Says that something waits behind a button.
    Alert,
    /// What holds the label of something on sale.
    Price,
}

impl Part {
    pub fn inners(self) -> &'static [Inner] {
        use Inner::*;
        match self {
            Self::FirstCard
            | Self::SecondCard
            | Self::ThirdCard
            | Self::Soul
            | Self::Summon
            | Self::Capture => &[Picture, Label, Badge, BadgeText, Gauge, Wait],
            _ if super::grove::CELLS.contains(&self) => {
                &[Picture, Badge, BadgeText, Tick, Price, Label]
            }
            _ if super::CELLS.contains(&self) => {
                &[Picture, Rim, Badge, BadgeText, Tick, Alert, Price, Label]
            }
            Self::GroundsTab | Self::HubHunt | Self::HubGrove => &[Picture, Alert],
            Self::GroveRecruit | Self::GroveWiden => &[Picture, BadgeText],
            Self::GroveWaves => &[Picture, Alert],
            Self::GroveStrip => &[Picture],
            _ if super::grove::ICONS.iter().any(|&(button, _)| button == self) => &[Picture],
            _ if super::grove::CHOICES.contains(&self) => &[Label],
            Self::Suspend | Self::GiveUp => &[Picture],
            Self::BossRow => &[Picture, Label, Gauge],
            _ if Shelf::iter().any(|shelf| super::tab_of(shelf) == self) => &[Alert],
            _ if super::LOOT.contains(&self) => &[Picture, Rim, Label],
            _ if super::result::SOURCES.contains(&self) => &[Picture, Label],
            _ if super::CHOICES.contains(&self) => &[Picture, Label, Detail, Badge, BadgeText],
            Self::ItemNotice | Self::AchievementNotice => &[Picture, Rim, Label, Detail],
            Self::GrandmotherPlate
            | Self::GumihoPlate
            | Self::BlacksmithPlate
            | Self::ReaperPlate
            | Self::ShrinePlate => &[Alert],
            Self::MapHub
            | Self::PrepareHub
            | Self::ResultHub
            | Self::OpenLoadout
            | Self::HubBag => &[Alert],
            _ if super::OFFERS.contains(&self) || super::binding_of(self).is_some() => &[Label],
            Self::NextPage | Self::HubFight | Self::CopiesPage => &[Label],
            _ if super::COPY_ROWS.contains(&self) => &[Label],
            _ => &[],
        }
    }
}

impl Sheet {
    pub fn file(self) -> String {
        format!("ui/{}.ui", self.as_ref())
    }
}
