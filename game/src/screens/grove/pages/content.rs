//! What the Grove's panel shows, as data: up to two rows of cells, some lines, and two buttons.

use crate::{
    context::Context,
    screens::grove::state::{GroveAction, GrovePage, GroveState},
    services::assets::{Art, MessageKey, Sprite, Strings},
};
use castle_rules::{
    content::GroveRules,
    grove::{Grove, GroveCommand, Setting},
};
use fyrox::core::color::Color;

pub const ROW: usize = 6;
const MISSING: Color = Color::from_rgba(90, 80, 88, 110);

#[derive(Default)]
pub struct PageContent<'a> {
    pub title: String,
    /// `None` leaves a gap.
    pub cells: Vec<Option<PageCell<'a>>>,
    pub facts: Vec<String>,
    /// The first is the obvious one.
    pub choices: Vec<(String, GroveAction)>,
}

pub struct PageCell<'a> {
    pub picture: &'a Sprite,
    pub tint: Color,
    /// A number in its corner, and a word along its foot.
    pub badge: Option<u32>,
    pub label: Option<String>,
    pub is_chosen: bool,
    pub is_ticked: bool,
    pub action: Option<GroveAction>,
}

/// All that pages are written from.
#[derive(Clone, Copy)]
pub struct PageSource<'a> {
    pub ctx: &'a Context,
    pub art: &'a Art,
    pub strings: &'a Strings,
    pub rules: &'a GroveRules,
    pub state: &'a GroveState,
    pub grove: &'a Grove,
    pub on: Setting<'a>,
}

impl<'a> PageCell<'a> {
    pub fn of(picture: &'a Sprite) -> Self {
        Self {
            picture,
            tint: Color::WHITE,
            badge: None,
            label: None,
            is_chosen: false,
            is_ticked: false,
            action: None,
        }
    }

    pub fn opening(self, page: GrovePage, now: &Option<GrovePage>) -> Self {
        Self {
            is_chosen: now.as_ref() == Some(&page),
            action: Some(GroveAction::Show(Some(page))),
            ..self
        }
    }

    pub fn commanding(self, command: GroveCommand, is_chosen: bool) -> Self {
        Self { is_chosen, action: Some(GroveAction::Command(command)), ..self }
    }

    pub fn dimmed_unless(self, is_there: bool) -> Self {
        if is_there { self } else { Self { tint: MISSING, ..self } }
    }
}

/// They run on from one row into the next.
pub fn flowing<'a>(cells: impl Iterator<Item = PageCell<'a>>) -> Vec<Option<PageCell<'a>>> {
    cells.map(Some).collect()
}

pub fn two_rows<'a>(
    first: impl Iterator<Item = PageCell<'a>>,
    second: impl Iterator<Item = PageCell<'a>>,
) -> Vec<Option<PageCell<'a>>> {
    let mut cells = flowing(first);
    cells.resize_with(ROW, || None);
    cells.extend(second.map(Some));
    cells
}

impl<'a> PageSource<'a> {
    pub fn new(state: &'a GroveState, ctx: &'a Context) -> Self {
        let (art, strings, rules) = (&ctx.assets.art, ctx.strings(), ctx.assets.content.grove());
        Self {
            ctx,
            art,
            strings,
            rules,
            state,
            grove: &state.session.grove,
            on: state.session.setting(ctx),
        }
    }

    pub fn page(self) -> Option<PageContent<'a>> {
        if let Some(building) = self.grove.placing() {
            return Some(self.placing(building));
        }
        Some(match *self.state.page.as_ref()? {
            GrovePage::Report(ref absence) => self.report(absence),
            GrovePage::Strip => self.strip(),
            GrovePage::Log(page) => self.log(page),
            GrovePage::Parties => self.parties(),
            GrovePage::Party => self.party(),
            GrovePage::Villager(id, slot) => self.villager(self.grove.villager(id)?, slot),
            GrovePage::Transfer(id) => self.transfer(id),
            GrovePage::Waves => self.waves(),
            GrovePage::Build(Some(building)) => self.building(building),
            GrovePage::Build(None) => self.plants(),
            GrovePage::Store(ref set) => self.store(set.as_ref()),
            GrovePage::Stock(slot) => self.stock(slot),
        })
    }

    pub fn link(self, label: MessageKey, page: GrovePage) -> (String, GroveAction) {
        (self.strings.get(label), GroveAction::Show(Some(page)))
    }

    pub fn order(self, label: MessageKey, command: GroveCommand) -> (String, GroveAction) {
        (self.strings.get(label), GroveAction::Command(command))
    }
}
