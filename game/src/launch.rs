use crate::{
    context::Context,
    dialogs::{packs, prompt::MessageDialog},
    level::{ENDING_FILE, GROVE_FILE, HUB_FILE, TITLE_FILE, ground_file, map_file, stage_file},
    navigation::{
        Destination, ToEnding, ToGrove, ToHub, ToHunt, ToMap, ToRound, ToTitle, Transition,
        to_replay,
    },
    services::{
        assets::{DataSource, EmbeddedData, Language, read_file, read_pack, shared_text},
        player::Overrides,
        saves::{open_storage, peek},
    },
};
use castle_rules::{BotKind, Content, Difficulty, Problem, Replay, RoundId, Save, pack::Pack};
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
    /// Play this level pack, without adding it. `round`, `scene` and `replay` then count within it.
    pub pack: Option<Pack>,
    /// `None` is the one that the player last chose.
    pub difficulty: Option<Difficulty>,
    /// `None` gives each battle a new one.
    pub seed: Option<u64>,
    /// Plays every battle in the player's place, for no reward.
    pub bot: Option<BotKind>,
    /// Every round is unlocked, the loadout offers everything, and nothing is saved.
    pub sandbox: bool,
    /// See [`Launch::carry`].
    pub carried: Option<EmbeddedData>,
}

/// Where the flags lead.
enum Goal<'a> {
    Title,
    Map(u32),
    Hub,
    Grove,
    Ending,
    Round(RoundId),
    Hunt(u32),
    Replay(&'a Replay),
}

impl Launch {
    /// Gives the game a data folder that is part of the program: each file's path in that folder,
    /// with its bytes.
    pub fn carry(&mut self, files: impl IntoIterator<Item = (&'static Path, &'static [u8])>) {
        self.carried = Some(EmbeddedData(Arc::new(files.into_iter().collect())));
    }

    /// Reads a replay file into [`Launch::replay`].
    pub fn open_replay(&mut self, path: &Path) -> Result<(), Problem> {
        self.replay = Some(Replay::parse(&path.display().to_string(), &read_file(path)?)?);
        Ok(())
    }

    /// Reads a level pack's file or folder into [`Launch::pack`].
    pub fn open_pack(&mut self, path: &Path) -> Result<(), Problem> {
        self.pack = Some(read_pack(path)?);
        Ok(())
    }

    /// Refuses a language, a round, a mode or a difficulty that is unknown or locked, before any
    /// window opens. Broken data passes: the game's window explains that.
    pub fn check_request(&self) -> Result<(), String> {
        self.check_language()?;
        let Some(Ok(content)) = self.read_content() else { return Ok(()) };
        if self.pack.is_some() {
            return self.destination(&content).map(drop);
        }
        let profile = peek::<Save>(&*open_storage(self.save_folder.as_deref())).profile;
        let difficulty = self.difficulty.unwrap_or_default();
        let id = match self.goal(&content)? {
            Goal::Hunt(ground)
                if !self.is_sandbox() && !profile.is_ground_open(&content, ground) =>
            {
                return Err(format!(
                    "ground {ground} is locked in this profile; add --sandbox to play it anyway"
                ));
            }
            Goal::Grove if !self.is_sandbox() && !profile.unlocks(&content).grove => {
                return Err(
                    "the Grove is locked in this profile; add --sandbox to see it anyway".into()
                );
            }
            Goal::Round(id) => id,
            Goal::Title if difficulty.follows().is_some() => RoundId::FIRST,
            _ => return Ok(()),
        };
        if self.is_sandbox() || profile.is_open(&content, id, difficulty) {
            return Ok(());
        }
        let on = difficulty.follows().map_or(String::new(), |_| format!(" on {difficulty}"));
        Err(format!("round {id}{on} is locked in this profile; add --sandbox to play it anyway"))
    }

    fn check_language(&self) -> Result<(), String> {
        let files = self
            .data_source()
            .and_then(|it| it.list(Language::FOLDER.as_ref()).ok())
            .unwrap_or_default();
        let spoken =
            Vec::from_iter(files.iter().filter_map(|it| Language::of_file(it.as_ref())?.ok()));
        match &self.language {
            Some(wanted)
                if !spoken.is_empty()
                    && Language::negotiate(std::slice::from_ref(wanted), &spoken).is_none() =>
            {
                let tags = Vec::from_iter(spoken.into_iter().map(String::from)).join(", ");
                Err(format!("the game does not speak {wanted}; it speaks {tags}"))
            }
            _ => Ok(()),
        }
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
    pub fn data_source(&self) -> Option<DataSource> {
        let source = self.data_folder.clone().map(DataSource::Folder);
        let source = source.or_else(|| self.carried.clone().map(DataSource::EmbeddedData));
        #[cfg(target_arch = "wasm32")]
        let source = source.or(Some(DataSource::Site));
        source
    }

    pub fn check_data_folder(&self) -> Result<(), Problem> {
        self.data_source().as_ref().map_or(Ok(()), DataSource::require)
    }

    pub fn is_sandbox(&self) -> bool {
        self.sandbox || self.scene.is_some()
    }

    pub(crate) fn overrides(&self) -> Overrides {
        Overrides {
            language: self.language.clone(),
            difficulty: self.difficulty,
            round: self.round,
        }
    }

    /// The way to the first screen.
    pub(crate) fn start(self, ctx: &mut Context) -> Transition {
        let title = || Transition::go(ToTitle);
        match (self.goal(&ctx.assets.content), self.destination(&ctx.assets.content), &self.pack) {
            (_, Err(cause), _) => {
                title().then(MessageDialog::open(shared_text::CANNOT_OPEN, cause, ctx))
            }
            (_, Ok(to), Some(pack)) => title().then(packs::enter(pack.clone(), to, ctx)),
            (Ok(Goal::Replay(replay)), ..) if replay.setup().pack.is_some() => {
                title().then(packs::watch(replay.clone(), ctx))
            }
            (Ok(Goal::Hunt(ground)), ..) => Transition::go(ToHunt::on(ground, ctx)),
            (_, Ok(to), None) => Transition::Go(to),
        }
    }

    fn destination(&self, game: &Content) -> Result<Arc<dyn Destination>, String> {
        let lines =
            |all: Vec<Problem>| Vec::from_iter(all.iter().map(Problem::to_string)).join("\n");
        let of_pack =
            self.pack.as_ref().map(|it| game.with_pack(&it.file).map_err(lines)).transpose()?;
        Ok(match self.goal(of_pack.as_ref().unwrap_or(game))? {
            Goal::Replay(replay)
                if of_pack
                    .as_ref()
                    .is_some_and(|it| it.pack_id() != replay.setup().pack.as_ref()) =>
            {
                return Err("the replay is not of this pack".into());
            }
            Goal::Title if of_pack.is_some() => Arc::new(ToMap(1)),
            Goal::Title => Arc::new(ToTitle),
            Goal::Map(stage) => Arc::new(ToMap(stage)),
            Goal::Hub => Arc::new(ToHub::default()),
            Goal::Grove => Arc::new(ToGrove { as_strip: self.strip }),
            Goal::Ending => Arc::new(ToEnding),
            Goal::Round(id) => Arc::new(ToRound::Play(id)),
            Goal::Hunt(ground) => Arc::new(ToHunt::Begin(ground)),
            Goal::Replay(replay) => to_replay(replay.clone()),
        })
    }

    fn goal(&self, content: &Content) -> Result<Goal<'_>, String> {
        match (&self.replay, &self.scene, self.hunt, self.round) {
            (Some(replay), ..) => Ok(Goal::Replay(replay)),
            (_, Some(scene), ..) => self.goal_of_scene(scene, content),
            (.., Some(ground), _) => content.hunt().require(ground).map(|_| Goal::Hunt(ground)),
            _ if self.grove || self.strip => Ok(Goal::Grove),
            (.., Some(id)) => content.campaign().require(id).map(|_| Goal::Round(id)),
            _ => Ok(Goal::Title),
        }
    }

    fn goal_of_scene(&self, scene: &Path, content: &Content) -> Result<Goal<'static>, String> {
        let campaign = content.campaign();
        for (stage, number) in campaign.stages.iter().zip(1..) {
            let id = RoundId::new(number, self.round.map_or(1, |id| id.round));
            if scene.ends_with(map_file(&stage.id)) {
                return Ok(Goal::Map(number));
            } else if scene.ends_with(stage_file(&stage.id)) {
                return campaign.require(id).map(|_| Goal::Round(id));
            }
        }
        let grounds = content
            .hunt()
            .grounds
            .iter()
            .zip(1..)
            .map(|(it, number)| (ground_file(&it.id), Goal::Hunt(number)));
        let others = [
            (ENDING_FILE, Goal::Ending),
            (HUB_FILE, Goal::Hub),
            (GROVE_FILE, Goal::Grove),
            (TITLE_FILE, Goal::Title),
        ];
        match grounds
            .chain(others.map(|(file, goal)| (file.into(), goal)))
            .find(|(file, _)| scene.ends_with(file))
        {
            Some((_, goal)) => Ok(goal),
            None if scene.extension() == Some("ui".as_ref()) => Ok(Goal::Title),
            None => Err(format!(
                "{} is not a stage or a map of the campaign, or a ground",
                scene.display()
            )),
        }
    }
}
