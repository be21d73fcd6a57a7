//! The pages that are only read: the report of an absence, and the log.

use super::content::{PageCell, PageContent, PageSource, ROW, flowing};
use crate::{
    screens::grove::{
        state::{GroveAction, GrovePage},
        text,
        wording::event_line,
    },
    services::assets::{ContentKey, shared_text},
    ui::clock_text,
};
use castle_rules::grove::{Absence, STEPS_PER_SECOND};

const LOG_LINES: usize = 8;

impl<'a> PageSource<'a> {
    /// It names only what happened.
    pub fn report(self, absence: &Absence) -> PageContent<'a> {
        let strings = self.strings;
        let sums = [
            (text::AWAY_KILLS, absence.kills),
            (text::AWAY_LEVELS, absence.levels),
            (text::AWAY_CRAFTED, absence.crafted),
            (text::AWAY_CARTED, absence.carted.values().sum()),
            (text::AWAY_DEATHS, absence.deaths),
            (text::AWAY_LAND, absence.land_lost),
            (text::AWAY_TIERS, absence.tiers_lost),
        ];
        let sums = sums.into_iter().filter(|&(key, count)| count > 0 || key == text::AWAY_KILLS);
        let goods = absence.carted.iter().take(ROW).map(|(item, count)| PageCell {
            label: Some(format!("+{count}")),
            ..PageCell::of(self.art.of(ContentKey::Item(item)))
        });
        PageContent {
            title: strings.fill(text::AWAY_TITLE, [(absence.seconds() + 30).div_euclid(60).into()]),
            cells: flowing(goods),
            facts: vec![
                Vec::from_iter(sums.map(|(key, count)| strings.fill(key, [count.into()])))
                    .join(" "),
            ],
            choices: vec![(strings.get(shared_text::OK), GroveAction::Show(None))],
        }
    }

    /// Each line begins with how long ago it was, in the Grove's own time.
    pub fn log(self, page: usize) -> PageContent<'a> {
        let mut entries = self.grove.log().skip(page * LOG_LINES);
        let lines = entries.by_ref().take(LOG_LINES).map(|entry| {
            let seconds = self.grove.age().saturating_sub(entry.age) / STEPS_PER_SECOND;
            let words = [clock_text(seconds), event_line(self.strings, &entry.event)];
            self.strings.fill(text::GROVE_AGO, words.map(Into::into))
        });
        let facts = lines.collect();
        let older = entries.next().map(|_| self.link(text::GROVE_OLDER, GrovePage::Log(page + 1)));
        let newer = page.checked_sub(1).map(|it| self.link(text::GROVE_NEWER, GrovePage::Log(it)));
        PageContent {
            title: self.strings.get(text::GROVE_LOG),
            cells: Vec::new(),
            facts,
            choices: older.into_iter().chain(newer).collect(),
        }
    }
}
