//! The page that places the strip.

use super::content::{PageCell, PageContent, PageSource, flowing};
use crate::{
    screens::grove::{state::GroveAction, text},
    services::{assets::Picture, saves::StripSettings},
};

impl<'a> PageSource<'a> {
    pub fn strip(self) -> PageContent<'a> {
        let now = self.ctx.settings().strip;
        let monitor = self.ctx.next_monitor.map(|next| {
            (
                Picture::ToolMonitors,
                text::GROVE_STRIP_MONITOR,
                false,
                StripSettings { monitor: Some(next), ..now },
            )
        });
        let options = [
            (
                Picture::ToolTop,
                text::GROVE_STRIP_TOP,
                now.is_at_top,
                StripSettings { is_at_top: !now.is_at_top, ..now },
            ),
            (
                Picture::ToolHeight,
                text::GROVE_STRIP_LOW,
                now.is_low,
                StripSettings { is_low: !now.is_low, ..now },
            ),
            (
                Picture::ToolPin,
                text::GROVE_STRIP_PIN,
                !now.can_be_covered,
                StripSettings { can_be_covered: !now.can_be_covered, ..now },
            ),
        ];
        let cells =
            options.into_iter().chain(monitor).map(|(picture, label, is_on, changed)| PageCell {
                label: Some(self.strings.get(label)),
                is_chosen: is_on,
                is_ticked: is_on,
                action: Some(GroveAction::SetStrip(changed)),
                ..PageCell::of(&self.art[picture])
            });
        PageContent {
            title: self.strings.get(text::GROVE_STRIP_TITLE),
            cells: flowing(cells),
            facts: vec![self.strings.get(text::GROVE_STRIP_HELP)],
            choices: Vec::new(),
        }
    }
}
