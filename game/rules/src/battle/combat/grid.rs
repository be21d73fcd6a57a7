//! Finds the monsters near a spot without looking at all of them.

use crate::{Monster, Rank, Vec2};
use serde::{Deserialize, Serialize};
use std::ops::Range;

const CELL: f32 = 64.0;
/// The cells wrap round after this many, which is wider than monsters can be apart.
const SIDE: usize = 64;
/// More than jostling moves a monster after it has been filed.
const SLACK: f32 = 8.0;

/// Holds indexes into the battle's monsters, so it is good from `file` until the next sweep.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Grid {
    /// Where each cell's entries begin, and then where the last one's end.
    starts: Vec<u16>,
    /// The ordinary foes, cell by cell, each with its centre.
    entries: Vec<(Vec2, usize)>,
    /// Elites and bosses, which are too large for a cell.
    pub(crate) large: Vec<usize>,
    largest_radius: f32,
    /// How many monsters there were, foes or not.
    pub(crate) filed: usize,
}

fn line(value: f32) -> usize {
    /// Keeps every line that a hunt can reach above zero.
    const BIAS: f32 = 131_072.0;
    (value / CELL + BIAS) as usize
}

fn cell(at: Vec2) -> usize {
    line(at.y) % SIDE * SIDE + line(at.x) % SIDE
}

impl Grid {
    pub fn new(room: usize) -> Self {
        Self {
            starts: vec![0; SIDE * SIDE + 1],
            entries: Vec::with_capacity(room),
            large: Vec::with_capacity(room),
            largest_radius: 0.0,
            filed: 0,
        }
    }

    pub fn file(&mut self, monsters: &[Monster]) {
        let foes = || monsters.iter().enumerate().filter(|(_, it)| it.is_foe());
        let small = || foes().filter(|(_, it)| it.rank == Rank::Normal);
        self.filed = monsters.len();
        self.large.clear();
        self.large.extend(foes().filter(|(_, it)| it.rank != Rank::Normal).map(|it| it.0));
        self.starts.fill(0);
        small().for_each(|(_, it)| self.starts[cell(it.centre())] += 1);
        let mut total = 0;
        for start in &mut self.starts {
            total += *start;
            *start = total;
        }
        self.entries.resize(total.into(), Default::default());
        for (index, monster) in small() {
            let start = &mut self.starts[cell(monster.centre())];
            *start -= 1;
            self.entries[usize::from(*start)] = (monster.centre(), index);
            self.largest_radius = self.largest_radius.max(monster.radius);
        }
    }

    /// Every ordinary foe whose centre was within `reach`, among some that were not.
    pub fn near(&self, at: Vec2, reach: f32) -> impl Iterator<Item = (Vec2, usize)> {
        let span = |value: f32| {
            let first = line(value - reach);
            (first, (line(value + reach) - first + 1).min(SIDE))
        };
        let ((left, width), (top, height)) = (span(at.x), span(at.y));
        let (left, right) = (left % SIDE, left % SIDE + width);
        let runs = [left..right.min(SIDE), 0..right.saturating_sub(SIDE)];
        let rows = (top..top + height).map(|row| row % SIDE * SIDE);
        rows.flat_map(move |row| runs.clone().map(|run| self.run(row, run))).flatten().copied()
    }

    fn run(&self, row: usize, cells: Range<usize>) -> &[(Vec2, usize)] {
        &self.entries[self.starts[row + cells.start].into()..self.starts[row + cells.end].into()]
    }

    /// Every foe whose body may come within `margin` of the spot.
    pub fn touching(&self, at: Vec2, margin: f32) -> impl Iterator<Item = usize> {
        let reach = margin + self.largest_radius + SLACK;
        let near =
            self.near(at, reach).filter(move |it| (it.0 - at).dot(it.0 - at) <= reach * reach);
        near.map(|(_, index)| index).chain(self.large.iter().copied())
    }
}
