//! For the test that presses every button: undoes what the last one did.

use super::{App, Bout, Destination, Screen};
use castle_rules::{Difficulty, Profile, RoundId};

impl App {
    pub fn put_back(&mut self, profile: &Profile, place: &str, is_there: bool) {
        self.notices = Default::default();
        (self.controls.rebinding, self.difficulty) = (None, Difficulty::Normal);
        self.language = crate::Language::English;
        self.saves.change_settings(|settings| {
            *settings = Default::default();
            settings.bindings.bind(
                crate::input::Action::Speed,
                crate::input::Switch::Key(fyrox::keyboard::KeyCode::KeyZ),
            );
        });
        self.saves.change_profile(|own| *own = profile.clone());
        self.saves.set_hunt(None);
        if let Some(stay) = self.stay.as_mut().filter(|_| is_there) {
            (stay.grove, stay.panel) = (profile.grove().unwrap().clone(), None);
        }
        if !is_there {
            (self.fight, self.stay) = (None, None);
            let (from, to) = match place {
                "title" => (Screen::Title, Destination::Title),
                "hub" => (Screen::RoundSelect, Destination::Hub),
                "grove" => (Screen::Hub, Destination::Grove),
                "ending" => (Screen::Result, Destination::Ending),
                "hunt" => (Screen::Hub, Destination::Battle(Bout::Hunt(1))),
                "prepare" | "round" | "result" => {
                    (Screen::Hub, Destination::Battle(Bout::Round(RoundId::new(6, 1))))
                }
                _ => (Screen::Hub, Destination::Map(2)),
            };
            self.screen = from;
            self.go(to);
        }
    }
}
