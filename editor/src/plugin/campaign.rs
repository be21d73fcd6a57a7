//! The requests that change the campaign.

use super::{requests::open_file, tools::LevelTools};
use crate::{
    campaign::NamedCampaign,
    document::{Kind, OpenScene},
};
use castle_game::tooling::{Loader, NewStage, Project, renamed_strings};
use fyroxed_base::Editor;
use std::path::Path;

impl LevelTools {
    pub(super) fn edit_campaign(
        &mut self,
        editor: &Editor,
        name: &str,
        new: NamedCampaign,
    ) -> Result<(), String> {
        let Some(draft) = self.campaign.draft.as_ref().filter(|it| *it.edited() != new) else {
            return Ok(());
        };
        if draft.edited().names != new.names {
            renamed_strings(&Loader::of_engine(&editor.engine), &draft.edited().names, &new.names)
                .map_err(|problem| format!("{name} did nothing: {}.", problem.cause))?;
        }
        editor.message_sender.do_command(draft.edit(name, new));
        Ok(())
    }

    pub(super) fn add_stage(&mut self, editor: &Editor, request: NewStage) -> Result<(), String> {
        let ui = editor.engine.user_interfaces.first();
        if self.campaign.has_edits() {
            self.panel.new_stage.refuse(ui, "Cancel, and save your edits of the campaign first.");
            return Ok(());
        }
        let project = Project::open(Path::new("data")).map_err(Vec::from);
        match project.and_then(|data| request.add_to(&data)) {
            Ok(added) => {
                self.panel.new_stage.close(ui);
                editor.engine.resource_manager.update_or_load_registry();
                self.added_stage = self.campaign.shown.clone().map(|it| (added.id.clone(), it));
                self.reread_rules(editor);
                open_file(editor, &Kind::Stage.file(&added.id))
            }
            Err(problems) => {
                if let Some(first) = problems.first() {
                    self.panel.new_stage.refuse(ui, &first.to_string());
                }
                Ok(())
            }
        }
    }

    /// Makes New Stage the first step of undo of that stage's tab, once that has opened.
    pub(super) fn record_added_stage(&mut self, editor: &Editor, open: &OpenScene) {
        let added = self.added_stage.take_if(|(id, _)| *id == open.id && !open.is_of_pack);
        if let (Some((_, before)), Some(draft)) = (added, &self.campaign.draft) {
            editor.message_sender.do_command(draft.record("New Stage", before));
        }
    }
}
