//! The one state machine that owns the order of screens.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(test, derive(strum_macros::EnumIter))]
pub enum Screen {
    Title,
    Loading,
    RoundSelect,
    /// The shaman's house.
    Hub,
    /// On the stage, before its battle: the loadout and the mounts.
    Preparing,
    Playing,
    Paused,
    /// Also the outcome of a hunt, won or lost.
    RoundClear,
    Result,
    Ending,
    Grove,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(test, derive(strum_macros::EnumIter))]
pub(crate) enum Trigger {
    Start,
    TitleReady,
    MapReady,
    HubReady,
    GroveReady,
    StageReady,
    BattleReady,
    EndingReady,
    Pause,
    Resume,
    Won,
    Lost,
    /// Won or lost: either is shown for a moment.
    HuntEnded,
    Celebrated,
    /// Another window has taken the save.
    Stopped,
}

impl Screen {
    /// `None` where the trigger means nothing.
    pub(crate) fn after(self, trigger: Trigger) -> Option<Self> {
        use {Screen::*, Trigger::*};
        Some(match (self, trigger) {
            (Title | Hub | Result, Start) => Loading,
            (Title | Loading | RoundSelect | Paused | Ending, TitleReady) => Title,
            (Loading | RoundSelect | Preparing | Paused | Result | Grove, HubReady) => Hub,
            (Loading | Hub, GroveReady) => Grove,
            (Loading | RoundSelect | Hub | Preparing | Paused | Result | Ending, MapReady) => {
                RoundSelect
            }
            (RoundSelect | Hub | Paused | Result, StageReady) => Preparing,
            (Loading | RoundSelect | Hub | Preparing | Paused | Result, BattleReady) => Playing,
            (Loading | Result, EndingReady) => Ending,
            (_, Stopped) => Title,
            (Playing, Pause) => Paused,
            (Paused, Resume) => Playing,
            (Playing, Won | HuntEnded) => RoundClear,
            (Playing, Lost) | (RoundClear, Celebrated) => Result,
            _ => return None,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use strum::IntoEnumIterator;

    fn exits(screen: Screen) -> Vec<(Trigger, Screen)> {
        let triggers = Trigger::iter().filter(|&it| it != Trigger::Stopped);
        triggers.filter_map(|trigger| Some((trigger, screen.after(trigger)?))).collect()
    }

    #[test]
    fn a_battle_ends_only_in_a_pause_or_a_verdict() {
        let expected = [
            (Trigger::Pause, Screen::Paused),
            (Trigger::Won, Screen::RoundClear),
            (Trigger::Lost, Screen::Result),
            (Trigger::HuntEnded, Screen::RoundClear),
        ];
        assert_eq!(exits(Screen::Playing), expected);
        assert_eq!(exits(Screen::RoundClear), [(Trigger::Celebrated, Screen::Result)]);
    }

    #[test]
    fn no_screen_is_a_dead_end() {
        for screen in Screen::iter() {
            assert!(exits(screen).iter().any(|&(_, next)| next != screen), "{screen:?}");
        }
    }
}
