use crate::{
    Battle, Combat, Command, Layout, Problem, Setup,
    text_file::{FileKind, Unreadable, parse_versioned},
};
use serde::{Deserialize, Serialize};

/// A battle as a file: all that it was played with, every command, and how it ended.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Replay {
    version: u32,
    /// As text, because JavaScript and many JSON tools round numbers above 2^53.
    #[serde(with = "as_text")]
    pub(crate) seed: u64,
    pub(crate) ticks: u32,
    pub(crate) state_hash: String,
    pub(crate) setup: Setup,
    pub(crate) layout: Layout,
    /// Each with the tick that obeys it, in order.
    pub(crate) commands: Vec<(u32, Command)>,
}

impl Replay {
    const VERSION: u32 = 7;
    /// Version 7 adds only `setup.pack`. Any other replay keeps this one, which more releases read.
    const VERSION_WITHOUT_PACK: u32 = 6;
    const MAX_COMMANDS: usize = 1_000_000;
    const MAX_SPAWNS: usize = crate::content::MAX_MONSTERS as usize + 1;

    pub(crate) fn new(battle: &Battle, seed: u64, commands: Vec<(u32, Command)>) -> Self {
        Self {
            version: match battle.setup().pack {
                Some(_) => Self::VERSION,
                None => Self::VERSION_WITHOUT_PACK,
            },
            seed,
            ticks: battle.tick(),
            state_hash: battle.state_hash(),
            setup: battle.setup().clone(),
            layout: battle.layout().clone(),
            commands,
        }
    }

    pub fn parse(name: &str, bytes: &[u8]) -> Result<Self, Problem> {
        let replay: Self = parse_versioned(name, bytes, FileKind::Replay, Self::VERSION)
            .map_err(|(Unreadable::Damaged(problem) | Unreadable::Newer(problem))| problem)?;
        replay.checked(name)
    }

    /// For one that was read as part of the document of this name.
    pub fn checked(self, name: &str) -> Result<Self, Problem> {
        let refuse = |node, cause: String| Err(Problem::new(name, cause).at_node(node));
        let spawns = &self.setup.spawns;
        if self.commands.len() > Self::MAX_COMMANDS {
            return refuse("commands", format!("the limit is {} commands", Self::MAX_COMMANDS));
        }
        if spawns.len() > Self::MAX_SPAWNS {
            return refuse("setup.spawns", format!("the limit is {} monsters", Self::MAX_SPAWNS));
        }
        if !self.commands.is_sorted_by_key(|(tick, _)| tick) {
            return refuse("commands", "the ticks are out of order".into());
        }
        if !spawns.is_sorted_by_key(|spawn| spawn.tick) {
            return refuse("setup.spawns", "the ticks are out of order".into());
        }
        if self.setup.hunt.is_some() && self.setup.pack.is_some() {
            return refuse("setup.pack", "a level pack has no hunts".into());
        }
        if let Err(cause) = Combat::check(&self.setup) {
            return refuse("setup.kit", cause);
        }
        if let Err(cause) = self.battle() {
            return refuse("layout", cause);
        }
        Ok(self)
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a replay is plain data") + "\n"
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// How many ticks it lasts.
    pub fn ticks(&self) -> u32 {
        self.ticks
    }

    pub(crate) fn battle(&self) -> Result<Battle, String> {
        Battle::new(self.setup.clone(), self.layout.clone(), self.seed)
    }
}

mod as_text {
    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    pub fn serialize<S: Serializer>(number: &u64, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(number)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u64, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(D::Error::custom)
    }
}
