//! The pages that are only read: the guide and the log.

use super::content::{PageCell, PageContent, PageSource, flowing};
use crate::{
    screens::grove::{
        state::{GroveAction, GrovePage},
        text,
        wording::event_line,
    },
    services::assets::{ContentKey, Guide, MessageKey, Picture, shared_text},
    ui::clock_text,
};
use castle_rules::grove::{Building, STEPS_PER_SECOND, Slot};

const GUIDE: [MessageKey; 4] = [
    text::GROVE_GUIDE_TREE,
    text::GROVE_GUIDE_FOLK,
    text::GROVE_GUIDE_WORKS,
    text::GROVE_GUIDE_WAVES,
];
const LOG_LINES: usize = 8;

impl<'a> PageSource<'a> {
    pub fn guide(self, page: usize) -> PageContent<'a> {
        let (art, set) = (self.art, &self.rules.gear.sets[0].id);
        let drawn = |pictures: &[Picture]| pictures.iter().map(|&it| &art[it]).collect();
        let pictures = match GUIDE[page] {
            text::GROVE_GUIDE_TREE => {
                drawn(&[Picture::EmblemGrove, Picture::GroveMana, Picture::PlantRipe])
            }
            text::GROVE_GUIDE_FOLK => {
                drawn(&[Picture::GroveRecruit, Picture::GroveWiden, Picture::GroveParties])
            }
            text::GROVE_GUIDE_WORKS => vec![
                &art[Picture::GroveBuild],
                art.building(Building::Dismantler, false),
                art.of(ContentKey::Stuff(set)),
                art.building(Building::Workshop, false),
                art.kit(set, Slot::Weapon),
            ],
            _ => drawn(&[Picture::GroveWaves, Picture::GroveStore, Picture::IconAnvil]),
        };
        let onward = match page + 1 {
            next if next < GUIDE.len() => self.link(text::GROVE_NEXT, GrovePage::Guide(next)),
            _ => (self.strings.get(shared_text::OK), GroveAction::Show(None)),
        };
        let back = page.checked_sub(1).map(|it| self.link(text::GROVE_BACK, GrovePage::Guide(it)));
        PageContent {
            title: format!(
                "{}  {}/{}",
                self.strings.name(ContentKey::Guide(Guide::Grove)),
                page + 1,
                GUIDE.len()
            ),
            cells: flowing(pictures.into_iter().map(PageCell::of)),
            facts: vec![self.strings.get(GUIDE[page])],
            choices: [onward].into_iter().chain(back).collect(),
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
