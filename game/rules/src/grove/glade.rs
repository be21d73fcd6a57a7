//! The lane that a scene lays out, and walking along it.

use super::STEPS_PER_SECOND;
use serde::{Deserialize, Serialize};

/// Where the barrier can stand and plants can grow, measured from the tree.
#[derive(Clone, Debug, PartialEq)]
pub struct Glade {
    /// West and east, from the smallest territory outwards.
    edges: Vec<(i16, i16)>,
    plots: Vec<i16>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GladeFault {
    #[error(
        "each side of the tree needs the same number of boundary stones, from 1 to {}, but there \
         are {west} to the west and {east} to the east",
        Glade::MAX_STEPS
    )]
    StoneCount { west: usize, east: usize },
    /// With the stone's place among those given.
    #[error(
        "a boundary stone must be from {} to {} units from the tree",
        Glade::NEAREST,
        Glade::FARTHEST
    )]
    StoneDistance(usize),
    #[error("a grove needs from 1 to {} plots", Glade::MAX_PLOTS)]
    PlotCount,
    /// Likewise, for the plot.
    #[error("the plot is outside the last boundary stone, so it could never be sown")]
    PlotOutside(usize),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Side {
    #[default]
    West,
    East,
}

/// Something's place on the lane.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Walker {
    pub x: i16,
    /// How far the last step moved it.
    pub stride: i16,
    pub facing: Side,
}

impl Glade {
    const MAX_STEPS: usize = 20;
    const MAX_PLOTS: usize = 20;
    const NEAREST: u16 = 100;
    const FARTHEST: u16 = 3000;

    pub fn new(stones: &[i16], plots: &[i16]) -> Result<Self, GladeFault> {
        let is_astray = |x: &i16| !(Self::NEAREST..=Self::FARTHEST).contains(&x.unsigned_abs());
        if let Some(stone) = stones.iter().position(is_astray) {
            return Err(GladeFault::StoneDistance(stone));
        }
        let mut stones = stones.to_vec();
        stones.sort_by_key(|x| x.abs());
        let (west, east): (Vec<i16>, Vec<i16>) = stones.into_iter().partition(|&x| x < 0);
        if west.len() != east.len() || !(1..=Self::MAX_STEPS).contains(&west.len()) {
            return Err(GladeFault::StoneCount { west: west.len(), east: east.len() });
        }
        if !(1..=Self::MAX_PLOTS).contains(&plots.len()) {
            return Err(GladeFault::PlotCount);
        }
        let glade = Self { edges: west.into_iter().zip(east).collect(), plots: plots.to_vec() };
        let (west, east) = glade.edges(u8::MAX);
        match plots.iter().position(|x| !(west..=east).contains(x)) {
            Some(plot) => Err(GladeFault::PlotOutside(plot)),
            None => Ok(glade),
        }
    }

    pub fn plots(&self) -> &[i16] {
        &self.plots
    }

    /// How often the smallest territory can be widened.
    pub fn widest(&self) -> u8 {
        self.edges.len() as u8 - 1
    }

    /// West and east, after this many steps.
    pub fn edges(&self, territory: u8) -> (i16, i16) {
        self.edges[usize::from(territory.min(self.widest()))]
    }
}

impl Side {
    pub fn of(x: i16) -> Self {
        if x < 0 { Self::West } else { Self::East }
    }

    pub fn sign(self) -> i16 {
        match self {
            Self::West => -1,
            Self::East => 1,
        }
    }

    pub(super) fn other(self) -> Self {
        Self::of(-self.sign())
    }

    pub(super) fn pick(self, (west, east): (i16, i16)) -> i16 {
        if self == Self::West { west } else { east }
    }
}

impl Walker {
    pub(super) fn at(x: i16) -> Self {
        Self { x, stride: 0, facing: Side::of(x).other() }
    }

    /// One step at this many units a second. Returns whether it is there.
    pub(super) fn walk_to(&mut self, goal: i16, speed: u32) -> bool {
        let most = (speed / STEPS_PER_SECOND) as i16;
        self.stride = goal.saturating_sub(self.x).clamp(-most, most);
        self.x += self.stride;
        if self.stride != 0 {
            self.facing = Side::of(self.stride);
        }
        self.x == goal
    }

    /// Where to draw it, this share of the way through a step.
    pub fn eased(self, share: f32) -> f32 {
        f32::from(self.x) - f32::from(self.stride) * (1.0 - share)
    }
}
