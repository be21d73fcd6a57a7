//! The requests that have to do with a pack or an export.

use super::tools::LevelTools;
use crate::{
    autosave::Autosave,
    document::{Kind, OpenScene, TABS_FOLDER},
    edits,
    export::Export,
    pack::{Workshop, import},
    request::{Cursor, Errand},
};
use castle_game::tooling::{
    Loader, NewPack, OpenPack, Project, id_from, may_hold_pack, own_material, read_file,
    write_atomically,
};
use castle_rules::{
    Content, Problem, Whole,
    pack::{OwnFile, PackFile, SceneKind},
};
use fyrox::{
    core::futures::executor::block_on, gui::copypasta::ClipboardProvider,
    material::MaterialResource,
};
use fyroxed_base::{Editor, message::Message};
use std::path::{Path, PathBuf};

const NO_PACK: &str = "Open a stage of a pack first, with New Pack or Open Pack.";

fn first(problems: impl Into<Vec<Problem>>) -> String {
    problems.into().first().map(Problem::to_string).unwrap_or_default()
}

impl LevelTools {
    fn game(&self) -> Result<&Content, String> {
        self.campaign.rules.content.as_ref().map_err(|_| "Fix the game's rules first.".into())
    }

    /// While one of its tabs is the current one.
    pub(super) fn open_workshop(&self) -> Option<&Workshop> {
        self.pack.as_ref().filter(|_| self.is_on_pack)
    }

    pub(super) fn workshop(&mut self) -> Result<&mut Workshop, String> {
        self.pack.as_mut().filter(|_| self.is_on_pack).ok_or_else(|| NO_PACK.into())
    }

    pub(super) fn ask(&mut self, editor: &Editor, errand: Errand) -> Result<(), String> {
        let home = std::env::home_dir().unwrap_or_default();
        let path = match errand {
            Errand::ExportPack => self.workshop()?.folder.with_added_extension("pack"),
            Errand::AddFile => self.workshop().map(|_| home)?,
            Errand::ExportProject { .. } => std::path::absolute("dist/export").unwrap_or_default(),
            _ => self.pack.as_ref().and_then(|it| it.folder.parent()).map_or(home, PathBuf::from),
        };
        self.panel.dialog.open(editor.engine.user_interfaces.first(), errand, &path);
        Ok(())
    }

    /// What the dialog should say, unless it is done with.
    pub(super) fn run(
        &mut self,
        editor: &Editor,
        errand: Errand,
        path: &Path,
    ) -> Result<Option<String>, String> {
        if path.as_os_str().is_empty() {
            return Err("Type a path, or press Browse.".into());
        }
        match errand {
            Errand::NewPack { name, author, from, rounds } => {
                require_saved_pack(editor)?;
                let rounds: Whole<1, 99> =
                    rounds.trim().parse().map_err(|cause| format!("Rounds: {cause}"))?;
                let folder = path.join(id_from(&name).unwrap_or("pack".into()));
                let request = NewPack {
                    folder: &folder,
                    name: Some(&name),
                    author: &author,
                    from,
                    rounds: Some(rounds.get()),
                };
                request.create(&Loader::of_engine(&editor.engine), self.game()?).map_err(first)?;
                self.open_pack(editor, &folder)?;
            }
            Errand::OpenPack => self.open_pack(editor, path)?,
            Errand::AddFile => {
                let workshop = self.workshop()?;
                import::add_file(&workshop.folder, path)?;
                workshop.read_folder();
            }
            Errand::ExportPack => {
                let zip = self.checked_pack(editor)?.pack.to_zip().map_err(first)?;
                if !may_hold_pack(path) {
                    return Err(format!(
                        "{} is not a pack, so it is left as it is.",
                        path.display()
                    ));
                }
                write_atomically(path, &zip)
                    .map_err(|it| format!("{} cannot be written: {it}", path.display()))?;
                return Ok(Some(format!(
                    "Wrote {} ({} kB). Send it to a friend.",
                    path.display(),
                    zip.len().div_ceil(1000)
                )));
            }
            Errand::ExportProject { .. } if self.export.is_some() => {
                return Err("An export is still running.".into());
            }
            Errand::ExportProject { is_web } => {
                self.export = Some(
                    Export::start(is_web, path)
                        .map_err(|it| format!("Cargo cannot be started: {it}"))?,
                );
                return Ok(Some(String::new()));
            }
        }
        Ok(None)
    }

    pub(super) fn open_pack(&mut self, editor: &Editor, folder: &Path) -> Result<(), String> {
        require_saved_pack(editor)?;
        let workshop = Workshop::open(folder, self.game()?).map_err(first)?;
        Workshop::tabs(editor)
            .for_each(|tab| editor.message_sender.send(Message::CloseScene(tab.id)));
        workshop.keep_for_recovery();
        // Once those have closed, as the new one may have the same path.
        (self.pack, self.cursor, self.is_pack_opening) = (Some(workshop), Cursor::default(), true);
        Ok(())
    }

    /// Saves it first.
    fn checked_pack(&mut self, editor: &Editor) -> Result<OpenPack, String> {
        let workshop = self.workshop()?;
        for tab in Workshop::tabs(editor).filter(|tab| tab.has_unsaved_changes) {
            workshop.save(editor, tab.id).map_err(first)?;
        }
        for (id, path) in Workshop::tabs(editor).filter_map(|tab| Some((tab.id, tab.path.clone()?)))
        {
            editor.message_sender.send(Message::SaveScene { id, path });
        }
        let project = Project::open("data".as_ref())
            .map_err(first)?
            .with_pack(&workshop.folder)
            .map_err(first)?;
        project.pack.clone().ok_or_else(|| NO_PACK.into())
    }

    pub(super) fn copy_code(&mut self, editor: &Editor) -> Result<(), String> {
        let code = self.checked_pack(editor)?.pack.to_code().map_err(first)?;
        let clipboard = editor.engine.user_interfaces.first().clipboard_mut();
        clipboard
            .and_then(|mut it| it.set_contents(code).ok())
            .ok_or("The clipboard cannot be reached.")?;
        self.news = Some("The code is copied. A player pastes it under Custom Levels.".into());
        Ok(())
    }

    pub(super) fn edit_pack(
        &mut self,
        editor: &Editor,
        name: &str,
        new: PackFile,
    ) -> Result<(), String> {
        let workshop = self.workshop()?;
        if new != workshop.file {
            editor.message_sender.do_command(workshop.draft.edit(name, new));
        }
        Ok(())
    }

    fn material_of(
        &mut self,
        editor: &Editor,
        file: &OwnFile,
    ) -> Result<(MaterialResource, f32), String> {
        let bytes = read_file(&self.workshop()?.folder.join(file.as_str())).map_err(first)?;
        block_on(own_material(&Loader::of_engine(&editor.engine), file, &bytes)).map_err(first)
    }

    pub(super) fn set_backdrop(
        &mut self,
        editor: &Editor,
        open: &OpenScene,
        file: &OwnFile,
    ) -> Result<(), String> {
        let picture = self.material_of(editor, file)?;
        let mut step = edits::set_backdrop(open.graph(editor), open.root, file, picture)?;
        let workshop = self.workshop()?;
        // One that `pack.json` names would take its place again.
        let mut new = workshop.file.clone();
        let stage = new.stages.iter_mut().find(|it| it.id == open.id && open.kind == Kind::Stage);
        if stage.and_then(|it| it.backdrop.take()).is_some() {
            step.push(workshop.draft.edit("Set Backdrop", new));
        }
        editor.message_sender.do_command(step);
        Ok(())
    }

    pub(super) fn place_prop(
        &mut self,
        editor: &mut Editor,
        open: &OpenScene,
        file: &OwnFile,
    ) -> Result<(), String> {
        let picture = self.material_of(editor, file)?;
        let step = edits::place_prop(open.graph_mut(editor), open.root, file, picture);
        editor.message_sender.do_command(step);
        Ok(())
    }

    pub(super) fn advance_pack(&mut self, editor: &mut Editor) {
        if let Some(export) = &mut self.export {
            let has_ended;
            (self.panel.dialog.news, has_ended) = export.poll();
            self.export.take_if(|_| has_ended);
        }
        let (Some(workshop), Ok(game)) = (&mut self.pack, &self.campaign.rules.content) else {
            return;
        };
        if workshop.update(editor, game) {
            self.simulation = None;
        }
        workshop.problems.update();
        if self.is_pack_opening && Workshop::tabs(editor).next().is_none() {
            self.is_pack_opening = false;
            self.refusal = workshop.open_tab(editor, SceneKind::Stage, 1).err().map(first);
        }
    }
}

fn require_saved_pack(editor: &Editor) -> Result<(), String> {
    match Workshop::tabs(editor).any(|tab| tab.has_unsaved_changes) {
        true => Err("Save the pack that is open first, or close its tabs.".into()),
        false if Autosave::has_copies_of(TABS_FOLDER) => Err(
            "A scene of the last pack could not be saved. Start the editor again to get it back."
                .into(),
        ),
        false => Ok(()),
    }
}
