//! Saves the rules along with a tab's scene.

use super::tools::LevelTools;
use crate::{campaign::OpenCampaign, pack::Workshop};
use castle_game::tooling::Loader;
use fyrox::core::Uuid;
use fyroxed_base::Editor;

impl LevelTools {
    /// Just before FyroxEd saves it.
    pub(super) fn save_with_tab(&mut self, editor: &mut Editor, tab: Uuid) {
        let saved = match &mut self.pack {
            _ if OpenCampaign::tabs(editor).any(|it| it.id == tab) => {
                self.campaign.save(&Loader::of_engine(&editor.engine)).map_err(|it| it.to_string())
            }
            Some(workshop) => workshop.save(editor, tab).map_err(|it| it.to_string()),
            None if Workshop::tabs(editor).any(|it| it.id == tab) => {
                Err("Its pack cannot be opened.".into())
            }
            None => Ok(()),
        };
        let failed = self.failed_saves.get_or_insert_default();
        if let Err(cause) = saved {
            failed.push(tab);
            self.refusal = Some(format!("It is not saved. {cause}"));
            self.autosave.rescue(editor, tab);
        }
    }

    /// What is played must be what the tabs show.
    pub(super) fn save_for_play(&mut self, editor: &mut Editor) {
        let tabs = Workshop::tabs(editor).chain(OpenCampaign::tabs(editor));
        for tab in Vec::from_iter(tabs.map(|it| it.id)) {
            self.save_with_tab(editor, tab);
        }
    }

    /// Once FyroxEd has saved its own copies, and takes the tabs for saved.
    pub(super) fn finish_saves(&mut self, editor: &mut Editor) {
        let Some(failed) = self.failed_saves.take() else { return };
        for tab in editor.scenes.iter_mut().filter(|tab| failed.contains(&tab.id)) {
            tab.has_unsaved_changes = true;
        }
        Workshop::delete_tabs_files();
        if let Err(problem) = self.campaign.move_scenes(&Loader::of_engine(&editor.engine)) {
            self.refusal = Some(problem.to_string());
        }
    }
}
