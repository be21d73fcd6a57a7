//! The `.ui` files, and the widgets in them that code knows by name. Everything else in a file is
//! the designer's to change.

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
        MapTally MapStars MapGold MapLevel;
    Hud: CastleColumn CastleHp CastleGauge LevelName XpGauge Purse Gold ClockPlate RoundName Clock
        ControlColumn Speed SpeedName Pause MonstersLeft BossPlate BossPortrait BossName BossGauge Banner
        BannerText;
    RoundClear: ClearBanner;
    Ending: EndingStars EndingMap EndingHome;
    Pause: Resume PauseSettings Restart PauseMap PauseHome;
    Result: Ribbon ResultWarden ResultTitle ResultCause FirstStar SecondStar ThirdStar ResultScore
        ResultBest Rewards ResultGold ResultXp ResultLevel ResultXpGauge ResultNote FirstChoice
        SecondChoice Next NextName Retry RetryName ResultMap Watch ExportReplay;
    RoundCard: CardTitle CardFirstStar CardSecondStar CardThirdStar CardBest CardMonsters CardLimit
        CardChampion FirstFoe SecondFoe ThirdFoe FourthFoe ChampionFoe Fight CardClose;
    Settings: GeneralTab BattleTab SaveTab GeneralPage BattlePage SavePage Language LanguageName
        MusicDown MusicUp MusicValue EffectsDown EffectsUp EffectsValue ScaleDown ScaleUp ScaleValue
        FullScreen FullScreenName FullScreenIcon Shake ShakeName ShakeIcon Flashes FlashesName
        FlashesIcon Numbers NumbersName NumbersIcon Hold HoldName HoldIcon SaveSummary ExportSave
        ImportSave OpenReplay ResetSave OpenControls SettingsClose;
    Controls: TapKey TapKeyName TapPad TapPadName UpKey UpKeyName UpPad UpPadName DownKey
        DownKeyName DownPad DownPadName LeftKey LeftKeyName LeftPad LeftPadName RightKey
        RightKeyName RightPad RightPadName TargetKey TargetKeyName TargetPad TargetPadName SpeedKey
        SpeedKeyName SpeedPad SpeedPadName PauseKey PauseKeyName PausePad PausePadName ControlsHelp
        DefaultControls ControlsClose;
    Prompt: PromptText PromptYes PromptYesName PromptNo;
    Notices: Mode ModeText Toast ToastText Error ErrorText;
}

impl Sheet {
    pub fn file(self) -> String {
        format!("ui/{}.ui", self.as_ref())
    }
}
