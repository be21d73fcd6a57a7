//! The panel's pages for a pack. Each describes its fields, and what each does to the pack.

mod files;
mod loadout;
mod monsters;
mod pack;
mod rounds;
mod sheet;
mod waves;

pub use sheet::{Action, Sheet, portrait};

use crate::{
    panel::form::{Field, Row},
    request::{Cursor, Page},
};
use strum::IntoEnumIterator;

pub fn tabs(cursor: Cursor) -> Vec<Row<Action>> {
    let tab = |page: Page| {
        Field::switch(
            &page.to_string(),
            page == cursor.page,
            Action::turn(Cursor { page, ..cursor }),
        )
        .named(format!("{page} page"))
    };
    vec![Page::iter().map(tab).collect()]
}

pub fn page(sheet: &Sheet) -> Vec<Row<Action>> {
    match sheet.cursor.page {
        Page::Rounds => rounds::rows(sheet),
        Page::Waves => waves::rows(sheet),
        Page::Monsters => monsters::rows(sheet),
        Page::Loadout => loadout::rows(sheet),
        Page::Files => files::rows(sheet),
        Page::Pack => pack::rows(sheet),
    }
}
