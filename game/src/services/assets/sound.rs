//! The sound effects that code plays. Each is named after its file.

use strum_macros::{AsRefStr, EnumIter};

pub const PITCH_SPREAD: f64 = 0.06;

#[derive(Clone, Copy, Debug, PartialEq, Eq, AsRefStr, EnumIter)]
#[strum(serialize_all = "kebab-case")]
pub enum Sound {
    Click,
    Step,
    Denied,
    Notice,
    Miss,
    Hit,
    Kill,
    BossKill,
    Fall,
    Land,
    BossLand,
    CastleHit,
    CastleFall,
    Coin,
    Clock,
    Star,
    Warning,
    LevelUp,
    RoundStart,
    RoundClear,
    Defeat,
    Crit,
    Clang,
    Throw,
    Pop,
    Hurt,
    Down,
    Rise,
    Blink,
    Conjure,
    Phase,
    Solved,
    Draw,
    Capture,
    Escape,
    Summon,
    Resonance,
    Yang,
    Yin,
    Chest,
    Evolve,
    Equip,
    Heal,
    Shield,
    Roar,
    Loot,
    Legendary,
    Achievement,
    Relic,
    Anvil,
    Scrap,
    Curse,
    Blessing,
    Greet,
    Discard,
    Gem,
    Lodestone,
    Horde,
    Dawn,
    GroveBorn,
    GroveBrawl,
    GroveBarrier,
    GroveWiden,
    GroveShrink,
    GroveSow,
    GroveHarvest,
    GroveBuild,
    GroveCraft,
    GroveCage,
    GroveMourn,
    GroveHorn,
}

impl Sound {
    /// Jingles stay in tune with the music; the rest vary, so that repeats don't grate.
    pub fn pitch_spread(self) -> f64 {
        match self {
            Self::Star | Self::LevelUp | Self::RoundStart | Self::RoundClear | Self::Defeat => 0.0,
            Self::Solved | Self::Resonance | Self::Yang | Self::Yin | Self::Evolve | Self::Dawn => {
                0.0
            }
            Self::Legendary | Self::Achievement | Self::Relic | Self::Blessing | Self::Greet => 0.0,
            Self::GroveBorn | Self::GroveWiden | Self::GroveMourn | Self::GroveHorn => 0.0,
            _ => PITCH_SPREAD,
        }
    }
}
