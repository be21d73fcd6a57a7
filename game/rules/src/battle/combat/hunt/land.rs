//! The plots round the warden, and their obstacles.

use super::Hunt;
use crate::{
    Plot, Terrain, Vec2,
    battle::snapshot::as_json,
    random::{Random, Stream},
};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Land {
    #[serde(with = "as_json")]
    terrain: Terrain,
    seed: u64,
    cell: Option<(i32, i32)>,
    /// The centre and radius of each, in that cell's plot and the eight round it.
    pub obstacles: Vec<(Vec2, f32)>,
    /// For each of those, the first of the group that no monster can pass through.
    groups: Vec<usize>,
}

impl Land {
    pub fn new(terrain: &Terrain, seed: u64, warden: Vec2) -> Self {
        let obstacles = Vec::with_capacity(9 * Terrain::MAX_OBSTACLES);
        let groups = Vec::with_capacity(obstacles.capacity());
        let mut land = Self { terrain: terrain.clone(), seed, cell: None, obstacles, groups };
        land.stream(warden);
        land
    }

    pub fn stream(&mut self, warden: Vec2) {
        let cell = Terrain::cell(warden);
        if self.cell.replace(cell) != Some(cell) {
            self.obstacles.clear();
            for plot in plots(&self.terrain, self.seed, cell, 1) {
                let own = self.terrain.chunks[plot.chunk].obstacles.iter();
                self.obstacles
                    .extend(own.map(|it| (plot.place(it.centre.into()), it.radius.into())));
            }
            self.find_groups();
        }
    }

    fn find_groups(&mut self) {
        /// The narrowest way between two obstacles that a monster can take.
        const PASSAGE: f32 = 30.0;
        self.groups.clear();
        for (index, &(centre, radius)) in self.obstacles.iter().enumerate() {
            self.groups.push(index);
            for (other, &(spot, size)) in self.obstacles[..index].iter().enumerate() {
                if centre.distance(spot) < radius + size + PASSAGE {
                    let (one, another) = (self.groups[index], self.groups[other]);
                    for group in self.groups.iter_mut().filter(|it| **it == one.max(another)) {
                        *group = one.min(another);
                    }
                }
            }
        }
    }

    /// A step along the edge of this obstacle. All of a group are passed on the same side, which
    /// leads out of the corners between them. `None` if it is not in the way, or another is.
    pub fn step_round(
        &self,
        obstacle: usize,
        from: Vec2,
        goal: Vec2,
        stride: f32,
        body: f32,
    ) -> Option<Vec2> {
        let group = self.groups[obstacle];
        let members = self.obstacles.iter().zip(&self.groups).filter(|(_, it)| **it == group);
        let members = members.map(|(&member, _)| member);
        let (sum, count) = members
            .clone()
            .fold((Vec2::default(), 0.0), |(sum, count), it| (sum + it.0, count + 1.0));
        let (middle, centre) = (sum * (1.0 / count), self.obstacles[obstacle].0);
        let left_of = |way: Vec2| Vec2::new(-way.y, way.x);
        let side = if left_of(from - middle).dot(goal - middle) < 0.0 { -1.0 } else { 1.0 };
        let out = (from - centre) * (1.0 / from.distance(centre).max(1.0));
        let to = from + left_of(out) * (side * stride);
        let enters = |(spot, size): (Vec2, f32)| {
            to.distance(spot) < (size + body).min(from.distance(spot)) - 0.1
        };
        (out.dot(goal - from) < 0.0 && !members.clone().any(enters)).then_some(to)
    }

    /// The plots that cover all that is in sight of the warden, each with its own run of luck.
    pub fn lots(&self) -> impl Iterator<Item = (Plot, Random)> {
        plots(&self.terrain, self.seed, self.cell.unwrap_or_default(), 2).map(|plot| {
            let (column, row) = Terrain::cell(plot.middle);
            let place = u64::from(column as u32) << 32 | u64::from(row as u32);
            (plot, Random::scattered(self.seed ^ place, Stream::Landmarks))
        })
    }

    /// Whether a circle on this plot is clear of its obstacles.
    pub fn is_clear(&self, plot: Plot, at: Vec2, radius: f32) -> bool {
        let mut obstacles = self.terrain.chunks[plot.chunk].obstacles.iter();
        obstacles
            .all(|it| plot.place(it.centre.into()).distance(at) > radius + f32::from(it.radius))
    }

    /// The move that takes a body out of every obstacle.
    pub fn way_out(&self, feet: Vec2, radius: f32) -> Vec2 {
        self.obstacles.iter().fold(Vec2::default(), |moved, &(centre, size)| {
            moved + way_out(feet + moved, centre, size + radius)
        })
    }
}

/// The shortest move that leaves a spot `gap` or more from `centre`.
pub(super) fn way_out(spot: Vec2, centre: Vec2, gap: f32) -> Vec2 {
    let away = spot - centre;
    match away.length() {
        0.0 => Vec2::new(0.0, gap),
        distance => away * ((gap - distance).max(0.0) / distance),
    }
}

fn plots(
    terrain: &Terrain,
    seed: u64,
    (column, row): (i32, i32),
    reach: i32,
) -> impl Iterator<Item = Plot> {
    let cells = (-reach..=reach).flat_map(move |y| (-reach..=reach).map(move |x| (x, y)));
    cells.map(move |(x, y)| terrain.plot(seed, (column + x, row + y)))
}

impl Hunt {
    /// They cover all that is in sight of this spot.
    pub fn plots_round(&self, at: Vec2) -> impl Iterator<Item = Plot> {
        plots(&self.land.terrain, self.land.seed, Terrain::cell(at), 2)
    }

    /// The centre and radius of each that is near the warden.
    pub fn obstacles(&self) -> &[(Vec2, f32)] {
        &self.land.obstacles
    }
}
