use crate::Vec2;
use rand_core::RngCore;
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};

/// Each use of chance has its own stream, so that drawing from one never shifts another.
#[derive(Clone, Copy)]
pub(crate) enum Stream {
    Play = 1,
    Bot = 2,
    Loot = 3,
    Ground = 4,
    Grove = 5,
    Landmarks = 6,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Random(Pcg32);

impl Random {
    pub fn new(seed: u64, stream: Stream) -> Self {
        Self(Pcg32::new(seed, stream as u64))
    }

    /// For seeds that differ by little, such as neighbouring places or moments.
    pub fn scattered(seed: u64, stream: Stream) -> Self {
        Self::new(seed.wrapping_mul(0x9E37_79B9_7F4A_7C15), stream)
    }

    /// From 0 up to 1, from 24 bits so that an `f32` holds it exactly.
    pub fn unit(&mut self) -> f32 {
        (self.0.next_u32() >> 8) as f32 / (1 << 24) as f32
    }

    pub fn index(&mut self, length: usize) -> usize {
        ((u64::from(self.0.next_u32()) * length as u64) >> 32) as usize
    }

    pub fn chance(&mut self, share: f32) -> bool {
        self.unit() < share
    }

    /// An index into `weights`, each as often as it weighs. `None` if nothing weighs anything.
    pub fn weighted(&mut self, weights: impl Iterator<Item = f32> + Clone) -> Option<usize> {
        let mut rest = self.unit() * weights.clone().sum::<f32>();
        let mut picked = None;
        for (index, weight) in weights.enumerate().filter(|(_, weight)| *weight > 0.0) {
            picked = Some(index);
            rest -= weight;
            if rest < 0.0 {
                break;
            }
        }
        picked
    }

    /// For a generator of its own.
    pub fn seed(&mut self) -> u64 {
        self.0.next_u64()
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.index(last + 1));
        }
    }

    pub fn in_unit_disc(&mut self) -> Vec2 {
        loop {
            let point = Vec2::new(self.unit() * 2.0 - 1.0, self.unit() * 2.0 - 1.0);
            if point.length() <= 1.0 {
                return point;
            }
        }
    }

    /// Stands for the generator's state in a hash, without advancing it.
    pub fn fingerprint(&self) -> u64 {
        self.0.clone().next_u64()
    }
}
