//! What each button does.

use super::{
    App, Bout, Counter, Deed, Destination, Dialog, Question, Tab, files::Purpose, flow::Trigger,
};
use crate::storage::SaveStatus;
use crate::{
    assets::Phrase,
    audio::Sound,
    screens::{self, Part, Sheet},
    scripts::Trade,
};
use castle_rules::{RoundId, Save};
use strum::IntoEnumIterator;

impl App {
    pub fn click(&mut self, part: Part) {
        if self.travel.is_some() || part.sheet() != screens::front_sheet(self) {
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
                Some(Dialog::LevelUp) => self.choose_level(place),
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
                let stage = self.saves.profile().frontier(self.campaign()).stage;
                self.start(Destination::Map(stage));
            }
            Part::Quit => {
                self.saves.flush();
                match self.saves.status() {
                    SaveStatus::Unsaved => dialogs.push(Dialog::Ask(Question::QuitUnsaved)),
                    _ => self.quitting = true,
                }
            }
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
            | Part::CopiesClose
            | Part::PromptNo => _ = dialogs.pop(),
            Part::PromptYes if dialogs.last() == Some(&Dialog::Elsewhere) => self.saves.take_back(),
            Part::PromptYes => {
                if let Some(Dialog::Ask(question)) = dialogs.pop() {
                    self.confirm(question);
                }
            }

            Part::GuideSkip => self.skip_guides(),
            Part::ShowGuides => self.show_guides_again(),
            Part::OpenCopies => self.open_copies(),
            _ if button.sheet() == Sheet::Copies => self.work_copies(button),
            Part::Next | Part::ResultMap | Part::ResultHub if has_finished => {
                self.go(Destination::Ending)
            }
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
            Part::Language => self.switch_language(),
            _ => self.press_setting(button),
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
            Question::QuitUnsaved => self.quitting = true,
            Question::Reset => self.replace_save(Save::default(), Phrase::ResetDone),
            Question::Restore(save) => self.replace_save(*save, Phrase::Restored),
            Question::DeleteCopy(copy) => self.delete_copy(&copy),
            Question::Confirm(order) => self.give_order(order),
            Question::Import(save) => self.replace_save(*save, Phrase::Imported),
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
}
