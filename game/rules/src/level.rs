//! The warden's level.

use crate::Content;

/// Where a total of XP stands on the level curve.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Level {
    pub number: u32,
    /// XP gained within this level.
    pub xp: u32,
    /// XP from this level to the next.
    pub needed: u32,
}

impl Level {
    pub fn of(total_xp: u32, content: &Content) -> Self {
        let curve = &content.growth.level_xp;
        let (mut number, mut xp) = (1, total_xp);
        loop {
            let factor = libm::pow(f64::from(number), curve.exponent.get());
            let needed = (f64::from(curve.base.get()) * factor).round() as u32;
            if xp < needed || number == curve.top_level.get() {
                return Self { number, xp: xp.min(needed), needed };
            }
            (number, xp) = (number + 1, xp - needed);
        }
    }

    /// From 0 to 1.
    pub fn progress(self) -> f32 {
        self.xp as f32 / self.needed as f32
    }
}
