//! The panel's pages. Each describes its fields, and what each does to the pack or the campaign.

mod book;
mod files;
mod loadout;
mod monsters;
mod pack;
mod rounds;
mod sheet;
mod stage;
mod waves;

pub use book::Book;
pub use sheet::{Sheet, portrait};

use crate::{
    campaign::NamedCampaign,
    panel::form::{Field, Row},
    request::{Cursor, Page, Request},
};
use castle_rules::pack::PackFile;
use sheet::{Action, Edit};
use std::rc::Rc;

/// What a field's use asks for, given what was typed or picked.
pub type Handler = Box<dyn Fn(&str) -> Result<Request, String>>;

/// The pages that a book has.
pub trait Paged: Book {
    const PAGES: &[Page];

    /// Of the sheet's page.
    fn rows(sheet: &Sheet<Self>) -> Vec<Row<Action<Self>>>;
}

impl Paged for PackFile {
    const PAGES: &[Page] =
        &[Page::Rounds, Page::Waves, Page::Monsters, Page::Loadout, Page::Files, Page::Pack];

    fn rows(sheet: &Sheet) -> Vec<Row<Action<Self>>> {
        match sheet.cursor.page {
            Page::Rounds => {
                vec![rounds::picker(sheet), rounds::hint(sheet), rounds::champions(sheet)]
            }
            Page::Waves => waves::rows(sheet),
            Page::Monsters => monsters::rows(sheet),
            Page::Loadout => loadout::rows(sheet),
            Page::Files => files::rows(sheet),
            Page::Pack | Page::Stage => pack::rows(sheet),
        }
    }
}

impl Paged for NamedCampaign {
    const PAGES: &[Page] = &[Page::Rounds, Page::Waves, Page::Stage];

    fn rows(sheet: &Sheet<Self>) -> Vec<Row<Action<Self>>> {
        match sheet.cursor.page {
            Page::Rounds => vec![rounds::picker(sheet), rounds::champions(sheet)],
            Page::Waves => waves::rows(sheet),
            _ => stage::rows(sheet),
        }
    }
}

/// The nearest place that this stage has, which must have a round.
pub fn confine<B: Paged>(cursor: Cursor, book: &B, stage: usize) -> Cursor {
    let within = |place: usize, count: usize| place.min(count.saturating_sub(1));
    let round = within(cursor.round, book.rounds(stage).len());
    let waves = &book.rounds(stage)[round].waves;
    let wave = within(cursor.wave, waves.len());
    Cursor {
        page: Some(cursor.page).filter(|it| B::PAGES.contains(it)).unwrap_or_default(),
        group: within(cursor.group, waves.get(wave).map_or(0, |it| it.groups.len())),
        monster: within(cursor.monster, book.monsters().len()),
        round,
        wave,
    }
}

/// The row of tabs, and the rows of the page that is open.
pub fn describe<B: Paged>(sheet: &Sheet<B>) -> [Vec<Row<Handler>>; 2] {
    let cursor = sheet.cursor;
    let tab = |&page: &Page| {
        let turn = Action::turn(Cursor { page, ..cursor });
        Field::switch(&page.to_string(), page == cursor.page, turn).named(format!("{page} page"))
    };
    let shown = Rc::new(Edit { file: sheet.file.clone(), stage: sheet.stage, cursor });
    let bind = |Field { name, control, action }: Field<Action<B>>| {
        let shown = shown.clone();
        let action = action.map(|it| Box::new(move |text: &str| it.request(text, &shown)) as _);
        Field { name, control, action }
    };
    [vec![B::PAGES.iter().map(tab).collect()], B::rows(sheet)]
        .map(|rows| rows.into_iter().map(|row| row.into_iter().map(bind).collect()).collect())
}
