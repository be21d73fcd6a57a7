/// How a mode has its battles shown and aimed. The scripts and painters that all modes share read it.
#[derive(Clone, Copy, Debug)]
pub struct BattleStyle {
    /// Whether directions move the reticle, or it finds its own target.
    pub is_reticle_steered: bool,
    /// Whether monsters that overlap in the rules are drawn apart.
    pub spreads_crowd: bool,
    /// Whether the clock runs down, and a coming boss and the player's new levels are announced.
    pub is_timed: bool,
    /// Whether an ordinary monster dies with smoke and coins.
    pub bursts_small_kills: bool,
    /// Whether a heavy hit that the player did not aim turns a monster white.
    pub flashes_weapon_hits: bool,
    pub numbers_poison: bool,
    pub burst_opacity: u8,
    /// How many status marks an ordinary monster wears at most.
    pub status_marks: usize,
    /// Whether ordinary monsters have health bars. Champions always do.
    pub has_bars_on_all: bool,
    /// Whether a champion's HP is in the HUD too, as it may be out of sight.
    pub has_boss_plate: bool,
}
