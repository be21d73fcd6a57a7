use crate::{
    Language,
    app::{Bout, Destination},
    assets::{Carried, DataSource, read_file},
    level, storage,
};
use castle_rules::{BotKind, Content, Difficulty, Problem, Replay, RoundId, Save};
use fyrox::core::futures::executor::block_on;
use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

/// How the game starts. The default opens the title and saves nothing.
#[derive(Clone, Debug, Default)]
pub struct Launch {
    /// `None` means the data given to [`Launch::carry`], or else `data/` in the working directory
    /// or beside the web page.
    pub data_folder: Option<PathBuf>,
    /// `None` keeps progress and settings in memory. A browser keeps them in its own storage.
    pub save_folder: Option<PathBuf>,
    /// Replaces the stored language until the player chooses one.
    pub language: Option<Language>,
    /// Go straight into this round.
    pub round: Option<RoundId>,
    /// Go straight into a Night Hunt on the ground of this number, or into the one that is suspended.
    pub hunt: Option<u32>,
    /// Go straight into the Grove.
    pub grove: bool,
    /// Likewise, with the window as its strip.
    pub strip: bool,
    /// Go straight to this stage, map or ground, as the editor's Play does. Implies `sandbox`.
    pub scene: Option<PathBuf>,
    pub replay: Option<Replay>,
    /// `None` is the one that the player last chose.
    pub difficulty: Option<Difficulty>,
    /// `None` gives each battle a new one.
    pub seed: Option<u64>,
    /// Plays every battle in the player's place, for no reward.
    pub bot: Option<BotKind>,
    /// Every round is unlocked, the loadout offers everything, and nothing is saved.
    pub sandbox: bool,
    /// See [`Launch::carry`].
    pub carried: Option<Carried>,
}

impl Launch {
    /// Gives the game a data folder that is part of the program: each file's path in that folder,
    /// with its bytes.
    pub fn carry(&mut self, files: impl IntoIterator<Item = (&'static Path, &'static [u8])>) {
        self.carried = Some(Carried(Arc::new(files.into_iter().collect())));
    }

    /// Reads a replay file into [`Launch::replay`].
    pub fn open_replay(&mut self, path: &Path) -> Result<(), Problem> {
        self.replay = Some(Replay::parse(&path.display().to_string(), &read_file(path)?)?);
        Ok(())
    }

    /// Refuses a round, a mode or a difficulty that is unknown or locked, before any window opens. Broken data passes:
    /// the game's window explains that.
    pub fn check_request(&self) -> Result<(), String> {
        let Some(Ok(content)) = self.read_content() else { return Ok(()) };
        let profile = storage::peek::<Save>(&*storage::open(self.save_folder.as_deref())).profile;
        let difficulty = self.difficulty.unwrap_or_default();
        let id = match self.destination(&content)? {
            Some(Destination::Battle(Bout::Hunt(ground)))
                if !self.is_sandbox() && !profile.is_ground_open(&content, ground) =>
            {
                return Err(format!(
                    "ground {ground} is locked in this profile; add --sandbox to play it anyway"
                ));
            }
            Some(Destination::Grove) if !self.is_sandbox() && !profile.unlocks(&content).grove => {
                return Err(
                    "the Grove is locked in this profile; add --sandbox to see it anyway".into()
                );
            }
            Some(Destination::Battle(Bout::Round(id))) => id,
            None if difficulty.follows().is_some() => RoundId::FIRST,
            _ => return Ok(()),
        };
        if self.is_sandbox() || profile.is_open(&content, id, difficulty) {
            return Ok(());
        }
        let on = difficulty.follows().map_or(String::new(), |_| format!(" on {difficulty}"));
        Err(format!("round {id}{on} is locked in this profile; add --sandbox to play it anyway"))
    }

    /// What is wrong with the data folder and its rules, for when no window can say it.
    pub fn data_problems(&self) -> Vec<Problem> {
        self.read_content().and_then(Result::err).unwrap_or_default()
    }

    fn read_content(&self) -> Option<Result<Content, Vec<Problem>>> {
        // A site would be waited for in vain: it answers on this very thread.
        let source = self.data_source().filter(DataSource::is_listable)?;
        let read = || Content::parse(|file| block_on(source.read(file.as_ref())));
        Some(source.require().map_err(Vec::from).and_then(|()| read()))
    }

    /// `None` leaves it to the engine.
    pub(crate) fn data_source(&self) -> Option<DataSource> {
        let source = self.data_folder.clone().map(DataSource::Folder);
        let source = source.or_else(|| self.carried.clone().map(DataSource::Carried));
        #[cfg(target_arch = "wasm32")]
        let source = source.or(Some(DataSource::Site));
        source
    }

    pub(crate) fn check_data_folder(&self) -> Result<(), Problem> {
        self.data_source().as_ref().map_or(Ok(()), DataSource::require)
    }

    pub(crate) fn is_sandbox(&self) -> bool {
        self.sandbox || self.scene.is_some()
    }

    /// Where to go instead of the title.
    pub(crate) fn destination(&self, content: &Content) -> Result<Option<Destination>, String> {
        let campaign = content.campaign();
        if let Some(replay) = &self.replay {
            return Ok(Some(Destination::Battle(Bout::Replay(Box::new(replay.clone())))));
        }
        let battle = |id| campaign.require(id).map(|_| Some(Destination::Battle(Bout::Round(id))));
        let hunt = |number| Some(Destination::Battle(Bout::Hunt(number)));
        let grove = || Ok(Some(Destination::Grove));
        let Some(scene) = &self.scene else {
            return match self.hunt {
                Some(number) => content.hunt().require(number).map(|_| hunt(number)),
                None if self.grove || self.strip => grove(),
                None => self.round.map_or(Ok(None), battle),
            };
        };
        for (ground, number) in content.hunt().grounds.iter().zip(1..) {
            if scene.ends_with(level::ground_file(&ground.id)) {
                return Ok(hunt(number));
            }
        }

        for (stage, number) in campaign.stages.iter().zip(1..) {
            if scene.ends_with(level::map_file(&stage.id)) {
                return Ok(Some(Destination::Map(number)));
            }
            if scene.ends_with(level::stage_file(&stage.id)) {
                return battle(RoundId::new(number, self.round.map_or(1, |id| id.round)));
            }
        }
        if scene.ends_with(level::ENDING_FILE) {
            Ok(Some(Destination::Ending))
        } else if scene.ends_with(level::HUB_FILE) {
            Ok(Some(Destination::Hub))
        } else if scene.ends_with(level::GROVE_FILE) {
            grove()
        } else if scene.ends_with(level::TITLE_FILE) || scene.extension() == Some("ui".as_ref()) {
            Ok(None)
        } else {
            Err(format!("{} is not a stage or a map of the campaign, or a ground", scene.display()))
        }
    }
}
