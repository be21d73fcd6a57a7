//! The desktop game.

mod data;

use anyhow::{Context, Result, anyhow};
use castle_game::{
    Game, Language, Launch,
    desktop::{self, WindowSize, one_of},
};
use castle_rules::{BotKind, Difficulty, RoundId};
use clap::Parser;
use std::{io::IsTerminal, path::PathBuf, process::ExitCode, sync::atomic::Ordering};

/// Monsters fall from the sky and march on a Joseon castle. Tap them before they reach the gate.
#[derive(Parser)]
#[command(name = "castle-defense", version, args_override_self = true)]
struct GameFlags {
    /// Where profile.json and settings.json are kept [default: the system's data folder]
    #[arg(long, value_name = "DIR")]
    save_dir: Option<PathBuf>,
    /// The game's data folder [default: ./data in a checkout, and else the program's own copy]
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
    /// The language for this run, such as en or ko [default: the one in the settings]
    #[arg(long, value_name = "TAG")]
    lang: Option<Language>,
    /// The window's size in pixels, such as 1280x720
    #[arg(long, value_name = "WxH")]
    window: Option<WindowSize>,
    /// Go straight into a round, such as 3-5. A locked one needs --sandbox
    #[arg(long, value_name = "STAGE-ROUND")]
    round: Option<RoundId>,
    /// Go straight into a Night Hunt on this ground, from 1. A locked one needs --sandbox
    #[arg(long, value_name = "GROUND", conflicts_with_all = ["round", "replay"])]
    hunt: Option<u32>,
    /// Go straight into the Grove. While it is locked, this needs --sandbox
    #[arg(long, conflicts_with_all = ["round", "hunt", "replay"])]
    grove: bool,
    /// Likewise, as a strip along the bottom of the screen
    #[arg(long, conflicts_with_all = ["round", "hunt", "replay"])]
    strip: bool,
    /// The rules to play by [default: the last one chosen, at first normal]
    #[arg(long, value_name = "NAME", value_parser = one_of::<Difficulty>(), ignore_case = true)]
    difficulty: Option<Difficulty>,
    /// Use this seed for every battle [default: a new one each time]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Watch a bot play, for no reward
    #[arg(long, value_name = "NAME", value_parser = one_of::<BotKind>(), ignore_case = true)]
    bot: Option<BotKind>,
    /// Watch a recorded battle
    #[arg(long, value_name = "FILE", conflicts_with_all = ["round", "bot", "seed", "override_scene"])]
    replay: Option<PathBuf>,
    /// Play this level pack, from its file or its folder. --round then counts within it
    #[arg(long, value_name = "FILE", conflicts_with_all = ["hunt", "grove", "strip", "difficulty"])]
    pack: Option<PathBuf>,
    /// Unlock every round and everything in the loadout, and save nothing
    #[arg(long)]
    sandbox: bool,
    /// Open this scene in a sandbox, as the editor's Play does
    #[arg(long, value_name = "FILE")]
    override_scene: Option<PathBuf>,
}

impl GameFlags {
    fn into_launch(self) -> Result<Launch> {
        let system_folder = || {
            let folders = directories::ProjectDirs::from("", "", "castle-defense");
            folders.map(|folders| folders.data_dir().to_owned())
        };
        let save_folder = self.save_dir.or_else(system_folder);
        let mut launch = Launch {
            save_folder: Some(save_folder.context("there is no home folder; add --save-dir")?),
            language: self.lang,
            round: self.round,
            hunt: self.hunt,
            grove: self.grove,
            strip: self.strip,
            scene: self.override_scene,
            difficulty: self.difficulty,
            seed: self.seed,
            bot: self.bot,
            sandbox: self.sandbox,
            ..Launch::default()
        };
        data::choose(self.data, &mut launch);
        if let Some(file) = &self.replay {
            launch.open_replay(file)?;
        }
        if let Some(file) = &self.pack {
            launch.open_pack(file)?;
        }
        launch.check_request().map_err(|cause| anyhow!(cause))?;
        Ok(launch)
    }
}

fn play(flags: GameFlags) -> Result<ExitCode> {
    let size = flags.window;
    let launch = flags.into_launch()?;
    desktop::log_to_stderr();
    let mut executor = desktop::windowed_executor(size, true).map_err(|cause| {
        // Without a window to show it in, broken data would otherwise go unmentioned.
        for problem in launch.data_problems() {
            eprintln!("error: {problem}");
        }
        anyhow!(cause)
    })?;
    let game = Game::new(launch);
    let is_broken = game.broken_flag();
    executor.add_plugin(game);
    executor.run();
    Ok(if is_broken.load(Ordering::Relaxed) { ExitCode::FAILURE } else { ExitCode::SUCCESS })
}

/// A program without a console of its own prints nothing, unless it joins the one that started it.
#[cfg(windows)]
fn join_console() {
    #[link(name = "kernel32")]
    unsafe extern "system" {
        safe fn AttachConsole(process: u32) -> i32;
    }
    const PARENT_PROCESS: u32 = u32::MAX;
    AttachConsole(PARENT_PROCESS);
}

/// The whole program, for the two binaries to call.
pub fn main() -> ExitCode {
    #[cfg(windows)]
    join_console();
    let cause = match std::panic::catch_unwind(|| play(GameFlags::parse())) {
        Ok(Ok(code)) => return code,
        Ok(Err(error)) => {
            eprintln!("error: {error:#}");
            format!("{error:#}")
        }
        Err(panic) => panic.downcast_ref::<String>().cloned().unwrap_or_default(),
    };
    // A script gives flags, and must not be left waiting for a click.
    let is_from_icon = std::env::args_os().len() == 1 && !std::io::stderr().is_terminal();
    if is_from_icon {
        desktop::show_failure(&cause);
    }
    ExitCode::FAILURE
}
