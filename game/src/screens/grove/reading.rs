//! The pages that are only read: the guide and the log.

use super::{
    news_line,
    page::{Cell, Page, Source, flowing},
};
use crate::{
    app::{Panel, Wish},
    assets::{Phrase, Picture, Topic},
    screens::clock_text,
};
use castle_rules::grove::{Building, STEPS_PER_SECOND, Slot};

const GUIDE: [Phrase; 4] = [
    Phrase::GroveGuideTree,
    Phrase::GroveGuideFolk,
    Phrase::GroveGuideWorks,
    Phrase::GroveGuideWaves,
];
const LOG_LINES: usize = 8;

impl<'a> Source<'a> {
    pub fn guide(self, page: usize) -> Page<'a> {
        let (art, set) = (self.art, &self.rules.gear.sets[0].id);
        let drawn = |pictures: &[Picture]| pictures.iter().map(|&it| &art[it]).collect();
        let pictures = match GUIDE[page] {
            Phrase::GroveGuideTree => {
                drawn(&[Picture::EmblemGrove, Picture::GroveMana, Picture::PlantRipe])
            }
            Phrase::GroveGuideFolk => {
                drawn(&[Picture::GroveRecruit, Picture::GroveWiden, Picture::GroveParties])
            }
            Phrase::GroveGuideWorks => vec![
                &art[Picture::GroveBuild],
                art.building(Building::Dismantler, false),
                art.of(Topic::Stuff(set)),
                art.building(Building::Workshop, false),
                art.kit(set, Slot::Weapon),
            ],
            _ => drawn(&[Picture::GroveWaves, Picture::GroveStore, Picture::IconAnvil]),
        };
        let onward = match page + 1 {
            next if next < GUIDE.len() => self.link(Phrase::GroveNext, Panel::Guide(next)),
            _ => (self.strings.get(Phrase::Ok), Wish::Show(None)),
        };
        let back = page.checked_sub(1).map(|it| self.link(Phrase::GroveBack, Panel::Guide(it)));
        Page {
            title: format!(
                "{}  {}/{}",
                self.strings.name(Topic::Guide(crate::assets::Guide::Grove)),
                page + 1,
                GUIDE.len()
            ),
            cells: flowing(pictures.into_iter().map(Cell::of)),
            facts: vec![self.strings.get(GUIDE[page])],
            choices: [onward].into_iter().chain(back).collect(),
        }
    }

    /// Each line begins with how long ago it was, in the Grove's own time.
    pub fn log(self, page: usize) -> Page<'a> {
        let mut entries = self.grove.log().skip(page * LOG_LINES);
        let lines = entries.by_ref().take(LOG_LINES).map(|entry| {
            let seconds = self.grove.age().saturating_sub(entry.age) / STEPS_PER_SECOND;
            let words = [clock_text(seconds), news_line(self.strings, &entry.news)];
            self.strings.fill(Phrase::GroveAgo, words.map(Into::into))
        });
        let facts = lines.collect();
        let older = entries.next().map(|_| self.link(Phrase::GroveOlder, Panel::Log(page + 1)));
        let newer = page.checked_sub(1).map(|it| self.link(Phrase::GroveNewer, Panel::Log(it)));
        Page {
            title: self.strings.get(Phrase::GroveLog),
            cells: Vec::new(),
            facts,
            choices: older.into_iter().chain(newer).collect(),
        }
    }
}
