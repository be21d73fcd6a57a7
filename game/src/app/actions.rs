//! What each button does, and why it sometimes can't.

use super::{
    App, Bout, Counter, Deed, Destination, Dialog, Question, Screen, Tab, files::Purpose,
    flow::Trigger, window,
};
use crate::{
    Language,
    assets::{Phrase, Topic},
    audio::Sound,
    screens::{self, Part, Sheet},
    scripts::Trade,
    storage::{Settings, Stepped},
};
use castle_rules::{Difficulty, Profile, RoundId};
use strum::IntoEnumIterator;

/// A loss opens the result under a finger that is still tapping; those taps must not choose.
const RESULT_GRACE_SECONDS: f32 = 0.6;

impl App {
    pub fn click(&mut self, part: Part) {
        let too_soon = match self.notices.dialogs.last() {
            Some(&(Dialog::Reward(since) | Dialog::LevelUp(since))) => {
                self.clock - since < RESULT_GRACE_SECONDS
            }
            _ => self.screen == Screen::Result && self.screen_age < RESULT_GRACE_SECONDS,
        };
        // Clicks are queued, so one can arrive after its screen has gone.
        if self.travel.is_some() || too_soon || part.sheet() != screens::front_sheet(self) {
            return;
        }
        // These act when they are let go, wherever that is.
        if Deed::of_button(part).is_some() {
            return;
        }
        match self.why_not(part) {
            Some(reason) => self.deny(reason),
            None => {
                self.audio.play(Sound::Click);
                self.act(part);
            }
        }
    }

    /// Of the open map.
    pub(super) fn choose_round(&mut self, round: u32) {
        let id = RoundId::new(self.map_stage, round);
        match self.why_locked(id) {
            Some(reason) => self.deny(reason),
            None => {
                self.audio.play(Sound::Click);
                self.notices.dialogs.push(Dialog::RoundCard(id));
            }
        }
    }

    /// `Some` greys the button, and is what it says when clicked.
    pub fn why_not(&self, button: Part) -> Option<String> {
        let settings = self.settings();
        let unless = |possible: bool, why| (!possible).then(|| self.strings().get(why));
        let playable = |round: Option<RoundId>| match round {
            Some(id) => self.why_locked(id).or_else(|| self.why_too_hard(id)),
            None => unless(false, Phrase::WhyNoRound),
        };
        if let Some(offer) = self.offer_of(button) {
            return self.why_refused(&offer);
        }
        if let Some(wish) = screens::wish_of(self, button) {
            return self.why_not_granted(&wish);
        }
        match button {
            Part::PreviousStage => unless(self.map_stage > 1, Phrase::WhyFirstStage),
            Part::NextStage => {
                unless(self.campaign().stage(self.map_stage + 1).is_some(), Phrase::WhyLastStage)
            }
            Part::Next if self.hunt().is_some() => unless(self.unlocks().hub, Phrase::WhyNoHunt),
            Part::Retry if self.hunt().is_some() => {
                let is_open = self.fight_ground().is_some_and(|it| self.is_ground_open(it));
                unless(is_open, Phrase::WhyNoHunt)
            }
            Part::Next if !self.has_finished_campaign() => playable(self.next_round()),
            Part::HubFight => playable(Some(self.next_fight())),
            Part::Fight => match self.notices.dialogs.last()? {
                &Dialog::RoundCard(id) => self.why_too_hard(id),
                _ => None,
            },
            Part::Retry => playable(self.fight_round()),
            Part::OpenReplay => unless(self.screen != Screen::Paused, Phrase::WhyInBattle),
            Part::FullScreen => unless(window::allows_full_screen(), Phrase::WhyNoFullScreen),
            _ => {
                let mut changed = settings.clone();
                unless(!step(button, &mut changed) || changed != *settings, Phrase::WhyAtLimit)
            }
        }
    }

    fn why_locked(&self, id: RoundId) -> Option<String> {
        let mut earlier = std::iter::successors(Some(id), |&id| self.campaign().previous(id));
        let key = earlier.find(|&id| self.is_unlocked(id)).filter(|&open| open != id)?;
        Some(self.strings().fill(Phrase::WhyLocked, [key.to_string().into()]))
    }

    fn why_too_hard(&self, id: RoundId) -> Option<String> {
        let easier = self.difficulty.follows().filter(|_| !self.is_open(id))?;
        let name = self.strings().name(Topic::Difficulty(easier));
        Some(self.strings().fill(Phrase::WhyNotCleared, [name.into()]))
    }

    pub(super) fn deny(&mut self, reason: String) {
        self.audio.play(Sound::Denied);
        // The answer to a click must not wait behind older news.
        self.notices.toasts = Default::default();
        self.notices.toast(reason);
    }

    pub(super) fn next_round(&self) -> Option<RoundId> {
        self.campaign().next(self.fight_round()?)
    }

    fn act(&mut self, button: Part) {
        if let Some((action, device)) = screens::binding_of(button) {
            return self.controls.rebinding = Some((action, device, self.clock));
        }
        if let Some(offer) = self.offer_of(button) {
            return self.take_offer(offer);
        }
        if let Some(wish) = screens::wish_of(self, button) {
            return self.grant(wish);
        }
        if let Some(trade) = Trade::iter().find(|&it| screens::plate_of(it) == button) {
            return self.visit(trade);
        }
        if let Some(place) = screens::CHOICES.iter().position(|&choice| choice == button) {
            return match self.notices.dialogs.last() {
                Some(Dialog::LevelUp(_)) => self.choose_level(place),
                _ => self.choose_card(place),
            };
        }
        if let Some(&(it, _)) = screens::DIFFICULTIES.iter().find(|(_, tab)| *tab == button) {
            return self.choose_difficulty(it);
        }
        let (has_finished, is_hunt) = (self.has_finished_campaign(), self.hunt().is_some());
        let dialogs = &mut self.notices.dialogs;
        match button {
            Part::Start => {
                let stage = self.profile.get().frontier(self.campaign()).stage;
                self.start(Destination::Map(stage));
            }
            Part::Quit => self.quitting = true,
            Part::TitleSettings | Part::MapSettings | Part::PauseSettings => {
                dialogs.push(Dialog::Settings(Tab::General));
            }
            Part::MapHome | Part::EndingHome => self.go(Destination::Title),
            Part::PreviousStage => self.go(Destination::Map(self.map_stage - 1)),
            Part::NextStage => self.go(Destination::Map(self.map_stage + 1)),
            Part::Fight => {
                if let Some(&Dialog::RoundCard(id)) = dialogs.last() {
                    self.play(Some(id));
                }
            }
            Part::CardClose
            | Part::LoadoutClose
            | Part::GuideOk
            | Part::SettingsClose
            | Part::ControlsClose
            | Part::PromptNo => _ = dialogs.pop(),
            Part::PromptYes => {
                if let Some(Dialog::Ask(question)) = dialogs.pop() {
                    self.confirm(question);
                }
            }

            Part::GuideSkip => self.skip_guides(),
            Part::MapHub | Part::PrepareHub | Part::ResultHub | Part::Suspend => self.enter_hub(),
            Part::Next if is_hunt => self.enter_hub(),
            Part::HubHunt => self.open_grounds(),
            Part::HubGrove => self.go(Destination::Grove),
            Part::GiveUp => dialogs.push(Dialog::Ask(Question::GiveUp)),
            Part::HubFight => self.play(Some(self.next_fight())),
            Part::Bag | Part::HubBag | Part::PauseBag => self.open_counter(Counter::Bag),
            Part::Begin => self.fire(Trigger::BattleReady),
            Part::OpenLoadout => self.open_counter(Counter::Loadout),
            Part::OpenHelp => self.open_counter(Counter::Help),
            _ if button.sheet() == Sheet::Loadout => self.browse(button),

            Part::Capture => self.toggle_capture(),
            Part::Pause => self.pause(),
            Part::Resume => self.fire(Trigger::Resume),
            Part::Restart => self.ask_before_leaving(Question::Restart),
            Part::PauseMap => self.ask_before_leaving(Question::LeaveForMap),
            Part::PauseHome => self.ask_before_leaving(Question::LeaveForTitle),
            Part::Next | Part::ResultMap if has_finished => self.go(Destination::Ending),
            Part::Next => self.play(self.next_round()),
            Part::Retry => self.play_again(),
            Part::ResultMap | Part::EndingMap | Part::PrepareMap | Part::HubMap => {
                self.go(Destination::Map(self.map_stage))
            }
            Part::Watch => {
                if let Some(replay) = self.fight_replay() {
                    self.go(Destination::Battle(Bout::Replay(Box::new(replay))));
                }
            }
            Part::ExportReplay => self.choose_replay_export(),

            Part::GeneralTab => self.open_tab(Tab::General),
            Part::BattleTab => self.open_tab(Tab::Battle),
            Part::SaveTab => self.open_tab(Tab::Save),
            Part::ExportSave => self.choose_save_export(),
            Part::ImportSave => self.ask_for_file(Purpose::ImportSave),
            Part::OpenReplay => self.ask_for_file(Purpose::WatchReplay),
            Part::OpenControls => dialogs.push(Dialog::Controls(false)),
            Part::OtherControls => {
                if let Some(Dialog::Controls(of_skills)) = dialogs.last_mut() {
                    *of_skills ^= true;
                }
            }
            Part::DefaultControls => {
                self.change_settings(|settings| settings.bindings = Default::default())
            }
            Part::ResetSave => dialogs.push(Dialog::Ask(Question::Reset)),
            Part::Language => {
                let other = match self.language {
                    Language::English => Language::Korean,
                    Language::Korean => Language::English,
                };
                self.language = other;
                self.change_settings(move |settings| settings.language = Some(other));
            }
            _ => {
                // The result is stored, not the step, so that another window can't flip it back.
                let mut changed = self.settings().clone();
                step(button, &mut changed);
                toggle(button, &mut changed);
                self.change_settings(move |settings| *settings = changed.clone());
            }
        }
    }

    /// Someone who only watches has nothing to lose.
    fn ask_before_leaving(&mut self, question: Question) {
        match &self.fight {
            Some(fight) if fight.run.is_played_by_hand() => {
                self.notices.dialogs.push(Dialog::Ask(question))
            }
            _ => self.confirm(question),
        }
    }

    fn confirm(&mut self, question: Question) {
        match question {
            Question::Restart => match self.fight_replay() {
                Some(replay) => self.go(Destination::Battle(Bout::Replay(Box::new(replay)))),
                None => self.play_again(),
            },
            Question::GiveUp => self.give_up(),
            Question::LeaveForMap => self.go(Destination::Map(self.map_stage)),
            Question::LeaveForTitle => self.go(Destination::Title),
            Question::Reset => self.replace_profile(Profile::default(), Phrase::ResetDone),
            Question::Confirm(order) => self.give_order(order),
            Question::Import(profile) => self.replace_profile(*profile, Phrase::Imported),
        }
    }

    fn play(&mut self, round: Option<RoundId>) {
        if let Some(id) = round {
            self.go(Destination::Battle(Bout::Round(id)));
        }
    }

    fn play_again(&mut self) {
        match self.fight_ground() {
            Some(ground) => self.go(self.hunt_on(ground)),
            None => self.play(self.fight_round()),
        }
    }

    fn choose_difficulty(&mut self, difficulty: Difficulty) {
        self.difficulty = difficulty;
        self.change_settings(move |settings| settings.difficulty = difficulty);
    }

    fn open_tab(&mut self, tab: Tab) {
        self.notices.dialogs.pop();
        self.notices.dialogs.push(Dialog::Settings(tab));
    }

    pub(super) fn change_settings(&mut self, change: impl Fn(&mut Settings) + Send + 'static) {
        let written = self.settings.change(change);
        self.report_write(written);
    }
}

/// Applies a minus or plus button. Returns whether it was one.
fn step(button: Part, settings: &mut Settings) -> bool {
    match button {
        Part::MusicDown => settings.music_volume.step(-1),
        Part::MusicUp => settings.music_volume.step(1),
        Part::EffectsDown => settings.effects_volume.step(-1),
        Part::EffectsUp => settings.effects_volume.step(1),
        Part::ScaleDown => settings.interface_scale.step(-1),
        Part::ScaleUp => settings.interface_scale.step(1),
        _ => return false,
    }
    true
}

fn toggle(button: Part, settings: &mut Settings) {
    match button {
        Part::Speed => settings.speed = settings.speed.next(),
        Part::FullScreen => settings.full_screen ^= true,
        Part::Shake => settings.screen_shake ^= true,
        Part::Flashes => settings.flashes ^= true,
        Part::Numbers => settings.damage_numbers ^= true,
        Part::Hold => settings.hold_to_tap ^= true,
        _ => {}
    }
}
