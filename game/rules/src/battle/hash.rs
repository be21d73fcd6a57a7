use super::Battle;
use std::hash::Hasher;

pub(super) fn extend(hash: u64, words: &[u32]) -> u64 {
    let mut hasher = fnv::FnvHasher::with_key(hash);
    for word in words {
        hasher.write(&word.to_le_bytes());
    }
    hasher.finish()
}

impl Battle {
    /// A number that differs from battle to battle.
    pub(crate) fn fingerprint(&self) -> u64 {
        self.random.fingerprint() ^ self.hit_trace
    }

    /// Enough of the state to notice a divergence, in 16 hex digits, the same on every target.
    ///
    /// Stored replays end with this value, so what goes into it, and in which order, is part of
    /// their format.
    pub fn state_hash(&self) -> String {
        let mut hash = self.fingerprint();
        let mut write = |words: &[u32]| hash = extend(hash, words);
        write(&[
            self.tick,
            self.spawned as u32,
            self.castle_hp,
            self.arrivals,
            self.kills(),
            self.god_mode.into(),
            self.god_mode_used.into(),
            self.outcome.map_or(0, |outcome| outcome as u32 + 1),
        ]);
        for monster in &self.monsters {
            write(&[
                monster.id.0 as u32,
                monster.hp,
                monster.phase as u32,
                monster.ticks_in_phase,
                monster.landing.zone as u32,
                monster.ground.x.to_bits(),
                monster.ground.y.to_bits(),
                monster.height.to_bits(),
            ]);
        }
        if let Some(combat) = &self.combat {
            write(&combat.fingerprint());
            for monster in &self.monsters {
                write(&[monster.health.bits()]);
            }
            if let Some(hunt) = &combat.hunt {
                hunt.fingerprint(combat.warden.at, &mut write);
            }
        }
        format!("{hash:016x}")
    }
}
