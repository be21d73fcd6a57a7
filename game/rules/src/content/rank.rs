//! Ordinary monsters, mini-bosses and bosses.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Rank {
    Normal,
    MiniBoss,
    Boss,
}

/// One value for each [`Rank`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct ByRank<T> {
    pub normal: T,
    pub mini_boss: T,
    pub boss: T,
}

impl<T> std::ops::Index<Rank> for ByRank<T> {
    type Output = T;

    fn index(&self, rank: Rank) -> &T {
        match rank {
            Rank::Normal => &self.normal,
            Rank::MiniBoss => &self.mini_boss,
            Rank::Boss => &self.boss,
        }
    }
}
