//! FyroxEd with the game's scripts and its level tools. It is a library only so that tests can
//! start it headless.
//!
//! The panel, the menu and the layout mode only collect what the designer asks for. `plugin` turns
//! that into the commands of `edits`, and shows the outcome by reading the scene and the rules again.

mod autosave;
mod campaign;
mod commands;
mod document;
mod draft;
mod drag;
mod edits;
mod export;
mod grips;
mod inspector_fix;
mod menu;
mod mode;
mod overlay;
mod pack;
mod pages;
mod panel;
mod play;
mod plugin;
mod preview;
mod problems;
mod request;
mod review;
mod round_column;
mod rules;
mod simulation;
mod stock_guards;
mod viewport;
mod watcher;
mod workspace;

use castle_game::{
    Game,
    tooling::{map_file, mounted},
};
use fyroxed_base::{Editor, StartupData};
use std::path::PathBuf;

/// An editor on the project in the working directory. `files` are scenes, screens or a pack's
/// folder. Without any, it opens the first map.
pub fn with_level_tools(mut files: Vec<PathBuf>) -> Editor {
    let is_pack = |it: &mut PathBuf| it.is_dir() || it.ends_with(castle_rules::pack::PACK_FILE);
    let pack = files.extract_if(.., is_pack).last();
    files = autosave::with_recovered(files);
    if files.is_empty() && pack.is_none() {
        let campaign = campaign::read_campaign().ok();
        let first = campaign.as_ref().and_then(|campaign| campaign.stages.first());
        files.extend(first.map(|stage| mounted(&map_file(&stage.id))));
    }
    let startup =
        StartupData { working_directory: PathBuf::new(), scenes: files, named_objects: false };
    let mut editor = Editor::new(Some(startup));
    editor.add_game_plugin(Game::default());
    inspector_fix::install(&editor.property_editors);
    let tools = plugin::LevelTools::new(&mut editor, pack);
    editor.add_editor_plugin(tools);
    editor
}
