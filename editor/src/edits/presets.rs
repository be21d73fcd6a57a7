//! Ways to lay out a map's markers, for up to twenty rounds.

use castle_rules::Vec2;
use std::f32::consts::{FRAC_PI_2, TAU};
use strum_macros::{Display, EnumIter};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumIter)]
pub enum MarkerPreset {
    /// Rows that run to and fro, with the boss below.
    Grid,
    /// A trail that swings from side to side, down to the boss.
    Winding,
    /// From the rim inwards, with the boss in the middle.
    Spiral,
}

/// A marker's centre and width in field units.
pub type Spot = (Vec2, f32);

const WIDTH: f32 = 130.0;
const BOSS_WIDTH: f32 = 190.0;

impl MarkerPreset {
    pub fn spots(self, rounds: u32) -> Vec<Spot> {
        let ordinary = rounds.saturating_sub(1);
        let (path, boss) = match self {
            Self::Grid => (grid(ordinary), Vec2::new(500.0, 830.0)),
            Self::Winding => (spread(ordinary, winding), Vec2::new(500.0, 870.0)),
            Self::Spiral => (spread(ordinary, spiral), Vec2::new(500.0, 520.0)),
        };
        let shrink = (10.0 / rounds as f32).min(1.0);
        let spots = path.into_iter().map(|centre| (centre, WIDTH)).chain([(boss, BOSS_WIDTH)]);
        let whole = |(centre, width): Spot| (centre.rounded().into(), width * shrink);
        spots.map(whole).take(rounds as usize).collect()
    }
}

fn grid(count: u32) -> Vec<Vec2> {
    let columns = (count as f32).sqrt().ceil().max(1.0) as u32;
    let share = |index: u32, of: u32| if of > 1 { index as f32 / (of - 1) as f32 } else { 0.5 };
    let spot = |index| {
        let (row, along): (u32, u32) = (index / columns, index % columns);
        let column = if row.is_multiple_of(2) { along } else { columns - 1 - along };
        Vec2::new(
            230.0 + 540.0 * share(column, columns),
            140.0 + 440.0 * share(row, count.div_ceil(columns)),
        )
    };
    (0..count).map(spot).collect()
}

fn winding(t: f32) -> Vec2 {
    Vec2::new(500.0 - 370.0 * (1.5 * TAU * t).cos(), 110.0 + 620.0 * t)
}

fn spiral(t: f32) -> Vec2 {
    let (sin, cos) = (1.3 * TAU * t - 1.5 * FRAC_PI_2).sin_cos();
    Vec2::new(500.0, 520.0) + Vec2::new(cos, sin) * (450.0 - 240.0 * t)
}

/// Points equally far apart along a curve that runs from t = 0 to 1.
fn spread(count: u32, curve: fn(f32) -> Vec2) -> Vec<Vec2> {
    const SAMPLES: usize = 1000;
    let points: Vec<_> = (0..=SAMPLES).map(|index| curve(index as f32 / SAMPLES as f32)).collect();
    let mut walked = vec![0.0];
    for (index, ends) in points.windows(2).enumerate() {
        walked.push(walked[index] + ends[0].distance(ends[1]));
    }
    let gap = walked[SAMPLES] / count.saturating_sub(1).max(1) as f32;
    let at =
        |distance: f32| points[walked.partition_point(|&so_far| so_far < distance).min(SAMPLES)];
    (0..count).map(|index| at(index as f32 * gap)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use strum::IntoEnumIterator;

    #[test]
    fn up_to_twenty_markers_stay_in_view_and_apart() {
        for (preset, rounds) in
            MarkerPreset::iter().flat_map(|preset| (1..=20).map(move |n| (preset, n)))
        {
            let spots = preset.spots(rounds);
            assert_eq!(spots.len(), rounds as usize);
            for (index, &(centre, width)) in spots.iter().enumerate() {
                let in_view = width / 2.0..=1000.0 - width / 2.0;
                let is_apart = |other: &Spot| other.0.distance(centre) >= (other.1 + width) / 2.0;
                let is_sound = in_view.contains(&centre.x) && in_view.contains(&centre.y);
                assert!(
                    is_sound && spots[..index].iter().all(is_apart),
                    "{preset} of {rounds}: {index}"
                );
            }
        }
    }
}
