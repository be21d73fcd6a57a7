//! Shows the pages of the pack or the campaign whose stage is open.

use super::tools::LevelTools;
use crate::{
    document::{Kind, OpenScene},
    pages::{self, Handler, Paged, Sheet},
    panel::form::Row,
    request::Cursor,
};
use castle_game::tooling::drop_zones;
use fyroxed_base::Editor;
use std::collections::BTreeMap;

type Described = (Cursor, [Vec<Row<Handler>>; 2]);

impl LevelTools {
    pub(super) fn present_pages(&mut self, editor: &mut Editor, document: Option<&OpenScene>) {
        let described = document.and_then(|open| match self.open_workshop() {
            Some(workshop) => self.describe(&workshop.file, open, editor),
            None if open.kind == Kind::Stage => {
                self.describe(self.campaign.shown.as_ref()?, open, editor)
            }
            None => None,
        });
        let (cursor, [tabs, rows]) = described.unwrap_or_else(|| {
            (Cursor { page: Default::default(), ..self.cursor }, Default::default())
        });
        self.cursor = cursor;
        let ui = editor.engine.user_interfaces.first_mut();
        self.panel.page_tabs.present(ui, tabs);
        self.panel.page.present(ui, rows);
    }

    fn describe<B: Paged>(&self, file: &B, open: &OpenScene, editor: &Editor) -> Option<Described> {
        let (stage, no_files) = (open.number? as usize - 1, BTreeMap::new());
        file.rounds(stage).first()?;
        let mut zones = drop_zones(open.graph(editor));
        zones.sort_by_key(|it| it.zone.centre.0);
        let sheet = Sheet {
            file,
            stage,
            cursor: pages::confine(self.cursor, file, stage),
            game: self.campaign.sound.as_ref()?,
            content: self.rules().unchecked.as_ref()?,
            kit: self.kit.as_ref().ok()?,
            own_files: self.open_workshop().map_or(&no_files, |it| &it.own_files),
            zones: zones.iter().map(|it| it.number).collect(),
        };
        Some((sheet.cursor, pages::describe(&sheet)))
    }
}
