//! The keyframes that move a rig, as `motions/NAME.json` holds them.

use castle_rules::Real;
use serde::Deserialize;
use std::collections::BTreeMap;
use strum_macros::{AsRefStr, EnumCount, EnumIter};

/// What a figure can be seen to do.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, AsRefStr, EnumCount, EnumIter, Deserialize,
)]
#[strum(serialize_all = "kebab-case")]
#[serde(variant_identifier, rename_all = "kebab-case")]
pub enum Clip {
    Idle,
    Walk,
    Run,
    Fall,
    Land,
    /// A champion's landing, and each new phase of a boss.
    Enter,
    WindUp,
    Act,
    /// The blow lands at its end.
    Attack,
    Trick,
    /// It is added to what else plays.
    Hurt,
    Stun,
    Thrown,
    /// In its shell, or underground.
    Hide,
    Die,
    Cheer,
    Down,
}

impl Clip {
    pub fn loops(self) -> bool {
        use Clip::*;
        !matches!(self, Land | Enter | WindUp | Act | Attack | Hurt | Die)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, EnumCount, EnumIter, Deserialize)]
#[serde(variant_identifier, rename_all = "snake_case")]
pub enum Channel {
    X,
    Y,
    /// Degrees, clockwise.
    Turn,
    Wide,
    Tall,
    Opacity,
    /// 0 or 1, with nothing between.
    Shown,
}

/// The side that a figure is drawn to face, so that it can be mirrored to face its way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Facing {
    Left,
    Right,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MotionFile {
    pub faces: Option<Facing>,
    #[serde(default)]
    pub wounds: Vec<WoundEntry>,
    pub clips: BTreeMap<Clip, ClipEntry>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WoundEntry {
    pub below: Real<0, 1>,
    #[serde(default)]
    pub show: Vec<String>,
    #[serde(default)]
    pub drop: Vec<String>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ClipEntry {
    pub seconds: Real<5, 10>,
    #[serde(default)]
    pub show: Vec<String>,
    #[serde(default)]
    pub hide: Vec<String>,
    #[serde(default)]
    pub beats: Vec<Real<0, 1>>,
    #[serde(default)]
    pub parts: BTreeMap<String, BTreeMap<Channel, Curve>>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "a number, a list of numbers, or a list of [time, value] pairs")]
enum Keys {
    Steady(f32),
    Even(Vec<f32>),
    Timed(Vec<[f32; 2]>),
}

#[derive(Clone, Copy, Debug)]
struct Key {
    time: f32,
    value: f32,
    slope: f32,
}

/// It is smooth, passes through each key, and never overshoots one.
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "Keys")]
pub struct Curve(Vec<Key>);

impl TryFrom<Keys> for Curve {
    type Error = &'static str;

    fn try_from(keys: Keys) -> Result<Self, Self::Error> {
        let points = match keys {
            Keys::Steady(value) => vec![[0.0, value]],
            Keys::Timed(points) => points,
            Keys::Even(values) => {
                let last = values.len().max(2) - 1;
                values.into_iter().enumerate().map(|(i, it)| [i as f32 / last as f32, it]).collect()
            }
        };
        if !(1..=200).contains(&points.len()) {
            return Err("it needs from 1 to 200 keys");
        } else if points.iter().any(|[_, value]| value.abs() > 10_000.0) {
            return Err("its values must be from -10000 to 10000");
        } else if points.iter().any(|[time, _]| !(0.0..=1.0).contains(time))
            || points.windows(2).any(|it| it[1][0] - it[0][0] < 1e-4)
        {
            return Err("its times must rise, from 0 to 1");
        }
        let rises = points.windows(2).map(|it| (it[1][1] - it[0][1]) / (it[1][0] - it[0][0]));
        let rises: Vec<f32> = rises.collect();
        let is_closed = points[0][1] == points[points.len() - 1][1];
        let slope_at = |index: usize| {
            let (before, after) = (index.checked_sub(1).map(|it| &rises[it]), rises.get(index));
            let before = before.or(if is_closed { rises.last() } else { after });
            match before.zip(after.or(if is_closed { rises.first() } else { before })) {
                Some((a, b)) if a * b > 0.0 => 2.0 * a * b / (a + b),
                _ => 0.0,
            }
        };
        let key =
            |(index, &[time, value]): (_, &[f32; 2])| Key { time, value, slope: slope_at(index) };
        Ok(Self(points.iter().enumerate().map(key).collect()))
    }
}

impl Curve {
    pub fn steady(value: f32) -> Self {
        Self(vec![Key { time: 0.0, value, slope: 0.0 }])
    }

    /// Of the last key that has come, or else the first.
    pub fn step(&self, time: f32) -> f32 {
        self.0[self.0.partition_point(|it| it.time <= time).saturating_sub(1)].value
    }

    pub fn at(&self, time: f32) -> f32 {
        let next = self.0.partition_point(|it| it.time <= time);
        let Some((a, b)) = next.checked_sub(1).map(|it| self.0[it]).zip(self.0.get(next)) else {
            return self.step(time);
        };
        let span = b.time - a.time;
        let u = (time - a.time) / span;
        let bend = span * u * (1.0 - u) * (a.slope * (1.0 - u) - b.slope * u);
        a.value + (b.value - a.value) * u * u * (3.0 - 2.0 * u) + bend
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn curve(json: &str) -> Result<Curve, String> {
        serde_json::from_str(json).map_err(|error| error.to_string())
    }

    #[test]
    fn a_curve_meets_its_keys_holds_between_equal_ones_and_never_overshoots() {
        let line = curve("[0, 360]").unwrap();
        assert_eq!([-1.0, 0.25, 0.5, 2.0].map(|it| line.at(it)), [0.0, 90.0, 180.0, 360.0]);
        let held = curve("[[0.1, 0], [0.2, 9], [0.25, 10], [0.7, 10], [1, 0]]").unwrap();
        assert_eq!([0.0, 0.2, 0.5, 1.0].map(|it| held.at(it)), [0.0, 9.0, 10.0, 0.0]);
        assert!((0..=500).all(|step| (0.0..=10.0).contains(&held.at(step as f32 / 500.0))));
        assert_eq!([0.0, 0.24, 0.99].map(|it| held.step(it)), [0.0, 9.0, 10.0]);
        assert_eq!(curve("7").unwrap().at(0.4), 7.0);
    }

    #[test]
    fn faulty_keys_are_refused() {
        for (keys, cause) in [
            ("[]", "from 1 to 200 keys"),
            ("[[0.5, 1], [0.5, 2]]", "times must rise"),
            ("[[0, 1], [2, 2]]", "times must rise"),
            ("[1e39]", "values must be"),
            ("[1, [1, 2]]", "[time, value] pairs"),
        ] {
            assert!(curve(keys).unwrap_err().contains(cause), "{keys}");
        }
    }
}
