use clap::Parser;
use fyrox::event_loop::EventLoop;
use std::{
    path::{Path, PathBuf},
    process::ExitCode,
};

/// The Fyrox editor, with the level tools of Castle Defense. Start it in the project's folder.
#[derive(Parser)]
#[command(name = "editor", version)]
struct EditorFlags {
    /// Scenes, screens or a level pack's folder to open [default: the first stage's map]
    files: Vec<PathBuf>,
}

fn edit(EditorFlags { files }: EditorFlags) -> Result<(), String> {
    if !Path::new("data").is_dir() {
        return Err("there is no data folder here; start the editor in the project's folder".into());
    }
    if let Some(missing) = files.iter().find(|file| !file.exists()) {
        return Err(format!("there is no file {}", missing.display()));
    }
    let window = EventLoop::new().map_err(|error| format!("no window can be opened: {error}"))?;
    editor::with_level_tools(files).run(window);
    Ok(())
}

fn main() -> ExitCode {
    let outcome = edit(EditorFlags::parse()).inspect_err(|cause| eprintln!("error: {cause}"));
    outcome.map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
