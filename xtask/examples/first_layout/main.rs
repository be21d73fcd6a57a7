//! Writes the first version of every scene and screen. From then on the files are the source.

mod scenes;
mod screens;

use anyhow::Result;
use castle_game::tooling::Project;
use std::path::Path;

fn main() -> Result<()> {
    fyrox::core::log::Log::set_log_info(false);
    let data = Path::new("data");
    for folder in ["stages", "maps", "scenes", "ui"] {
        std::fs::create_dir_all(data.join(folder))?;
    }
    scenes::prefabs(&Project::open(data)?)?;
    Project::open(data)?.register_files()?;
    let project = Project::open(data)?;
    scenes::all(&project)?;
    screens::all(&project)?;
    Project::open(data)?.register_files()?;
    Ok(())
}
