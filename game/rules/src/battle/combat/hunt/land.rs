//! The plots round the warden, and their obstacles.

use super::Hunt;
use crate::{Plot, Terrain, Vec2};

#[derive(Clone, Debug)]
pub(super) struct Land {
    terrain: Terrain,
    seed: u64,
    cell: Option<(i32, i32)>,
    /// The centre and radius of each, in that cell's plot and the eight round it.
    pub obstacles: Vec<(Vec2, f32)>,
}

impl Land {
    pub fn new(terrain: &Terrain, seed: u64, warden: Vec2) -> Self {
        let obstacles = Vec::with_capacity(9 * Terrain::MAX_OBSTACLES);
        let mut land = Self { terrain: terrain.clone(), seed, cell: None, obstacles };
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
        }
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
