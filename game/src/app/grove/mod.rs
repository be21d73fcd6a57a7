//! The Grove from the game's side: a stay in it, saving it, and granting what the player asks.

mod feedback;
mod hands;
mod stay;

pub(crate) use stay::Stay;

use super::{App, Destination};
use crate::{
    assets::{Guide, Topic},
    level::Clearing,
    screens,
};
use castle_rules::{
    SuitId,
    grove::{Building, Decree, Grove, PartyNumber, STEPS_PER_SECOND, Setting, Slot, VillagerId},
};
use fyrox::gui::UserInterface;
use std::mem::discriminant;

/// Orders come in bursts, so their save waits this long for the next.
const ORDER_SAVE_SECONDS: f32 = 1.0;
/// A window this much wider than high is laid out as a strip, however it got that shape.
const STRIP_SHAPE: f32 = 3.0;

/// What the one panel shows. It never stops the Grove, or covers its toolbar.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Panel {
    /// By its page, as is the log.
    Guide(usize),
    Parties,
    /// The selected one.
    Party,
    Villager(VillagerId, Option<Slot>),
    Transfer(VillagerId),
    /// `None` is the plants.
    Build(Option<Building>),
    Waves,
    Store(Option<SuitId>),
    Stock(Option<Slot>),
    Log(usize),
}

/// What a button in the Grove stands for.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Wish {
    Decree(Decree),
    /// `None` closes the panel.
    Show(Option<Panel>),
    /// Selects it, and opens its panel.
    Party(PartyNumber),
    ToggleStrip,
    Leave,
}

impl App {
    pub fn in_grove(&self) -> Option<(&Stay, Setting<'_>)> {
        let stay = self.stay.as_ref()?;
        Some((stay, Setting::new(&self.assets.content, &stay.clearing.glade, self.saves.profile())))
    }

    /// Lends the rules their setting while they change the Grove.
    pub(crate) fn change_grove<T>(
        &mut self,
        change: impl FnOnce(&mut Grove, Setting) -> T,
    ) -> Option<T> {
        let Stay { grove, clearing, .. } = self.stay.as_mut()?;
        Some(change(
            grove,
            Setting::new(&self.assets.content, &clearing.glade, self.saves.profile()),
        ))
    }

    pub(super) fn begin_stay(&mut self, clearing: Clearing) -> Stay {
        self.mark_seen([Topic::Guide(Guide::Grove)]);
        let (content, profile) = (&self.assets.content, self.saves.profile());
        let seed = self.launch.seed.unwrap_or_else(fyrox::rand::random) as u32;
        let grove = profile.grove().cloned().unwrap_or_else(|| Grove::new(content, seed));
        let edges = grove.edges(Setting::new(content, &clearing.glade, profile));
        let mut stay = Stay::new(grove, clearing, edges);
        stay.panel = profile.grove().is_none().then_some(Panel::Guide(0));
        // The first visit is stored at once.
        stay.unsaved_seconds = f32::INFINITY;
        stay.is_strip = std::mem::take(&mut self.launch.strip);
        stay
    }

    pub fn step_grove(&mut self) {
        let news = self.change_grove(Grove::step).unwrap_or_default();
        news.iter().for_each(|news| self.show_news(news));
        if self.stay.as_ref().is_some_and(|it| it.grove.age().is_multiple_of(STEPS_PER_SECOND)) {
            self.forecast();
        }
    }

    /// It takes hundreds of trial fights, so it is renewed once a second and after each order.
    fn forecast(&mut self) {
        let odds =
            self.change_grove(|grove, on| [0, 1].map(|up| grove.worst_odds(on, grove.tier() + up)));
        self.stay.iter_mut().for_each(|stay| stay.odds = odds.unwrap_or_default());
    }

    pub(super) fn advance_grove(&mut self, dt: f32, ui: &UserInterface) {
        self.drag_lane(ui);
        let Some(edges) = self.in_grove().map(|(stay, on)| stay.grove.edges(on)) else { return };
        let Some(stay) = &mut self.stay else { return };
        stay.advance(edges, dt);
        if stay.ordered_at.is_some_and(|then| self.clock - then > ORDER_SAVE_SECONDS) {
            self.save_grove();
        }
    }

    /// In one write with the goods and captures that it has earned since the last.
    pub fn save_grove(&mut self) {
        let Some(stay) = &mut self.stay else { return };
        (stay.unsaved_seconds, stay.ordered_at) = (0.0, None);
        let grove = stay.grove.hand_over();
        self.saves.change_profile(|profile| profile.keep_grove(&self.assets.content, &grove));
    }

    pub fn why_not_granted(&self, wish: &Wish) -> Option<String> {
        let (Wish::Decree(decree), (stay, on)) = (wish, self.in_grove()?) else { return None };
        Some(screens::objection(self.strings(), stay.grove.objection(on, decree)?))
    }

    pub(super) fn grant(&mut self, wish: Wish) {
        let Some(stay) = &mut self.stay else { return };
        match wish {
            Wish::Decree(decree) => self.decree(&decree),
            Wish::Show(panel) => {
                // Keys and the gamepad go into a new page, and back to the toolbar from the last.
                if stay.panel.as_ref().map(discriminant) != panel.as_ref().map(discriminant) {
                    self.controls.focus = Default::default();
                }
                stay.panel = panel;
                if stay.grove.placing().is_some() {
                    self.decree(&Decree::Cancel);
                }
            }
            Wish::Party(party) => {
                self.decree(&Decree::Select(party));
                self.grant(Wish::Show(Some(Panel::Party)));
            }
            Wish::ToggleStrip => stay.is_strip ^= true,
            Wish::Leave => {
                self.grant(Wish::Show(None));
                self.go(Destination::Hub);
            }
        }
    }

    fn decree(&mut self, decree: &Decree) {
        match self.change_grove(|grove, on| grove.decree(on, decree)) {
            Some(Ok(news)) => news.iter().for_each(|news| self.show_news(news)),
            Some(Err(objection)) => {
                return self.deny(screens::objection(self.strings(), objection));
            }
            None => return,
        }
        self.forecast();
        let site = self.in_grove().and_then(|(stay, on)| stay.grove.site_near(on, stay.pan as i16));
        let Some(stay) = &mut self.stay else { return };
        stay.ordered_at = Some(self.clock);
        match *decree {
            Decree::Build(_) => {
                (stay.ghost, stay.panel) = (site.unwrap_or(0), None);
                self.controls.focus = Default::default();
            }
            Decree::Transfer(villager, _) => stay.panel = Some(Panel::Villager(villager, None)),
            _ => {}
        }
    }

    pub fn is_strip(&self) -> bool {
        self.stay.as_ref().is_some_and(|stay| stay.is_strip)
    }

    /// Whoever works beside it wants to hear only of losses.
    pub(super) fn is_strip_unattended(&self) -> bool {
        self.is_strip() && self.controls.is_in_background
    }

    pub fn is_strip_shaped(&self, ui: &UserInterface) -> bool {
        self.stay.is_some() && ui.screen_size().x >= STRIP_SHAPE * ui.screen_size().y
    }
}
