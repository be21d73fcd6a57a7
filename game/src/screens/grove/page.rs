//! What the Grove's panel shows, as data: up to two rows of cells, some lines, and two buttons.

use crate::{
    app::{App, Panel, Stay, Wish},
    assets::{Art, Phrase, Sprite, Strings},
};
use castle_rules::{
    content::GroveRules,
    grove::{Decree, Grove, Setting},
};
use fyrox::core::color::Color;

pub(super) const ROW: usize = 6;
const MISSING: Color = Color::from_rgba(90, 80, 88, 110);

#[derive(Default)]
pub(super) struct Page<'a> {
    pub title: String,
    /// `None` leaves a gap.
    pub cells: Vec<Option<Cell<'a>>>,
    pub facts: Vec<String>,
    /// The first is the obvious one.
    pub choices: Vec<(String, Wish)>,
}

pub(super) struct Cell<'a> {
    pub picture: &'a Sprite,
    pub tint: Color,
    /// A number in its corner, and a word along its foot.
    pub badge: Option<u32>,
    pub label: Option<String>,
    pub is_chosen: bool,
    pub is_ticked: bool,
    pub wish: Option<Wish>,
}

/// All that pages are written from.
#[derive(Clone, Copy)]
pub(super) struct Source<'a> {
    pub app: &'a App,
    pub art: &'a Art,
    pub strings: &'a Strings,
    pub rules: &'a GroveRules,
    pub stay: &'a Stay,
    pub grove: &'a Grove,
    pub on: Setting<'a>,
}

impl<'a> Cell<'a> {
    pub fn of(picture: &'a Sprite) -> Self {
        Self {
            picture,
            tint: Color::WHITE,
            badge: None,
            label: None,
            is_chosen: false,
            is_ticked: false,
            wish: None,
        }
    }

    pub fn opening(self, panel: Panel, now: &Option<Panel>) -> Self {
        Self {
            is_chosen: now.as_ref() == Some(&panel),
            wish: Some(Wish::Show(Some(panel))),
            ..self
        }
    }

    pub fn decreeing(self, decree: Decree, is_chosen: bool) -> Self {
        Self { is_chosen, wish: Some(Wish::Decree(decree)), ..self }
    }

    pub fn dimmed_unless(self, is_there: bool) -> Self {
        if is_there { self } else { Self { tint: MISSING, ..self } }
    }
}

/// They run on from one row into the next.
pub(super) fn flowing<'a>(cells: impl Iterator<Item = Cell<'a>>) -> Vec<Option<Cell<'a>>> {
    cells.map(Some).collect()
}

pub(super) fn two_rows<'a>(
    first: impl Iterator<Item = Cell<'a>>,
    second: impl Iterator<Item = Cell<'a>>,
) -> Vec<Option<Cell<'a>>> {
    let mut cells = flowing(first);
    cells.resize_with(ROW, || None);
    cells.extend(second.map(Some));
    cells
}

impl<'a> Source<'a> {
    pub fn of(app: &'a App) -> Option<Self> {
        let ((stay, on), rules) = (app.in_grove()?, app.assets.content.grove());
        Some(Self {
            app,
            art: &app.assets.art,
            strings: app.strings(),
            rules,
            stay,
            grove: &stay.grove,
            on,
        })
    }

    pub fn page(self) -> Option<Page<'a>> {
        if let Some(building) = self.grove.placing() {
            return Some(self.placing(building));
        }
        Some(match *self.stay.panel.as_ref()? {
            Panel::Guide(page) => self.guide(page),
            Panel::Log(page) => self.log(page),
            Panel::Parties => self.parties(),
            Panel::Party => self.party(),
            Panel::Villager(id, slot) => self.villager(self.grove.villager(id)?, slot),
            Panel::Transfer(id) => self.transfer(id),
            Panel::Waves => self.waves(),
            Panel::Build(Some(building)) => self.building(building),
            Panel::Build(None) => self.plants(),
            Panel::Store(ref set) => self.store(set.as_ref()),
            Panel::Stock(slot) => self.stock(slot),
        })
    }

    pub fn link(self, label: Phrase, panel: Panel) -> (String, Wish) {
        (self.strings.get(label), Wish::Show(Some(panel)))
    }

    pub fn order(self, label: Phrase, decree: Decree) -> (String, Wish) {
        (self.strings.get(label), Wish::Decree(decree))
    }
}
