//! Which data the game plays with.

use castle_game::Launch;
use include_dir::{Dir, include_dir};
use std::path::{Path, PathBuf};

static CARRIED: Dir = include_dir!("$CARRIED_DATA");

/// The named folder; else the project's, when run from one; else the program's own copy.
pub fn choose(named: Option<PathBuf>, launch: &mut Launch) {
    // Many programs have a `data` folder. Two signs, so that a missing one is reported as missing.
    let here = Path::new("data");
    let is_ours =
        ["rules/campaign.json", "font/castle-round.ttf"].iter().any(|f| here.join(f).exists());
    launch.data_folder = named.or(is_ours.then(|| here.to_owned()));
    launch.carry(files(&CARRIED));
}

fn files(folder: &'static Dir) -> Vec<(&'static Path, &'static [u8])> {
    let own = folder.files().map(|file| (file.path(), file.contents()));
    own.chain(folder.dirs().flat_map(files)).collect()
}
