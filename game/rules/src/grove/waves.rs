//! The monsters that come to beat on the barrier.

use super::{Grove, GroveError, GroveEvent, Setting, Side, Walker, is_due};
use crate::{
    Fixed, SpeciesId, SuitId, Whole,
    content::{Foe, FoeBoost, GroveRules},
    random::Random,
    require,
};
use serde::{Deserialize, Serialize};

/// The gap from the barrier to the first monster, and from each to the next.
const SPACING: i16 = 46;
/// Those behind this many stand on the same spots again.
const QUEUE_LENGTH: usize = 6;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RaiderId(pub u32);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Raider {
    pub id: RaiderId,
    pub species: SpeciesId,
    /// Whose material its corpse gives.
    pub set: SuitId,
    pub tier: u32,
    pub hp: Fixed,
    pub attack: Whole<0, 10_000>,
    pub defence: Fixed,
    #[serde(default)]
    pub walker: Walker,
    /// The steps until it has landed.
    #[serde(default)]
    pub falling: u8,
    /// The steps since it came to the barrier or last hit it.
    #[serde(default)]
    pub(crate) windup: u32,
    #[serde(default)]
    blows: u32,
    #[serde(default)]
    pub is_leaving: bool,
}

impl Raider {
    pub const FALL_STEPS: u8 = 8;

    /// Whether it can be fought and captured.
    pub fn is_attacking(&self) -> bool {
        self.falling == 0 && !self.is_leaving
    }

    pub(super) fn of(foe: &Foe) -> Self {
        Self {
            id: RaiderId::default(),
            species: foe.species.clone(),
            set: foe.set.clone(),
            tier: 1,
            hp: foe.hp.fixed(),
            attack: Whole::clamped(foe.attack.get()),
            defence: foe.defence.fixed(),
            walker: Walker::default(),
            falling: 0,
            windup: 0,
            blows: 0,
            is_leaving: false,
        }
    }

    fn boosted(mut self, boost: FoeBoost, times: u32) -> Self {
        self.hp += boost.hp.fixed() * times.into();
        self.attack = Whole::clamped(self.attack.get() + boost.attack.get() * times);
        self.defence += boost.defence.fixed() * times.into();
        self
    }
}

impl GroveRules {
    /// The monsters of one wave. `tier` starts at 1.
    pub fn wave(&self, tier: u32) -> Vec<Raider> {
        let listed = tier.clamp(1, self.last_listed_tier());
        let (row, beyond) = (&self.waves.tiers[listed as usize - 1], &self.waves.beyond);
        let past = tier.min(Grove::TOP_TIER).saturating_sub(listed);
        let foes = row.species.iter().cycle().take(row.count.get() as usize);
        let raider = |foe: &Foe| {
            let set = if past > 0 { &beyond.set } else { &foe.set }.clone();
            Raider { set, tier, ..Raider::of(foe) }
                .boosted(row.boost, 1)
                .boosted(beyond.boost, past)
        };
        foes.filter_map(|id| self.foe(id)).map(raider).collect()
    }
}

impl Grove {
    /// From 1.
    pub fn tier(&self) -> u32 {
        self.tier.get()
    }

    pub fn raiders(&self) -> &[Raider] {
        &self.raiders
    }

    pub(super) fn advance_waves(&mut self, on: Setting, random: &mut Random) {
        let (rules, edges) = (&on.rules.waves, self.edges(on));
        if is_due(&mut self.since_wave, rules.seconds) {
            self.send_wave(on, random);
        }
        let (mut blows, mut queues) = (Vec::new(), [0; 2]);
        self.raiders.retain_mut(|raider| {
            let side = Side::of(raider.walker.x);
            let outside = |gap: i16| side.pick(edges) + side.sign() * gap;
            if raider.is_leaving {
                let gone = outside(rules.landing.get() as i16 + SPACING * QUEUE_LENGTH as i16);
                return !raider.walker.walk_to(gone, rules.speed.get() * 3);
            }
            let place = &mut queues[side as usize];
            let goal = outside(SPACING * (1 + *place % QUEUE_LENGTH) as i16);
            *place += 1;
            if raider.falling > 0 {
                raider.falling -= 1;
                return true;
            }
            // A barrier that has been widened shoves it along.
            if raider.walker.x.unsigned_abs() < goal.unsigned_abs() {
                raider.walker.walk_to(goal, 400);
            } else if raider.walker.walk_to(goal, rules.speed.get())
                && is_due(&mut raider.windup, rules.blow_seconds)
            {
                blows.push((side, raider.attack.get()));
                raider.blows = raider.blows.saturating_add(1);
                raider.is_leaving = raider.blows >= rules.blows.get();
            }
            raider.walker.facing = side.other();
            true
        });
        for (side, attack) in blows {
            self.take_blow(on, side, attack);
        }
    }

    fn send_wave(&mut self, on: Setting, random: &mut Random) {
        let rules = &on.rules.waves;
        self.last_side = self.last_side.other();
        let (side, edge) = (self.last_side, self.last_side.pick(self.edges(on)));
        let room = (rules.most.get() as usize).saturating_sub(self.raiders.len());
        let mut wave = on.rules.wave(self.tier());
        random.shuffle(&mut wave);
        for (raider, place) in wave.into_iter().take(room).zip(0..) {
            self.raiders_numbered = self.raiders_numbered.wrapping_add(1);
            let gap = rules.landing.get() as i16 + SPACING * (1 + i16::from(place));
            self.raiders.push(Raider {
                id: RaiderId(self.raiders_numbered),
                walker: Walker::at(edge + side.sign() * gap),
                falling: Raider::FALL_STEPS + place,
                ..raider
            });
        }
    }

    /// One up, or any number down.
    pub(super) fn call_tier(&mut self, tier: u32) -> Result<(), GroveError> {
        let highest = (self.tier() + 1).min(Self::TOP_TIER);
        require((1..=highest).contains(&tier) && tier != self.tier(), GroveError::Unavailable)?;
        require(tier < self.tier() || !self.villagers.is_empty(), GroveError::Nobody)?;
        self.change_tier(tier);
        self.tell(GroveEvent::TierCalled(tier));
        Ok(())
    }

    pub(super) fn rout(&mut self) {
        self.change_tier(self.tier() - 1);
        self.tell(GroveEvent::Routed(self.tier()));
    }

    /// Monsters of a higher tier leave, or a rout would lead straight to the next.
    fn change_tier(&mut self, tier: u32) {
        self.tier = Whole::clamped(tier);
        for raider in self.raiders.iter_mut().filter(|it| it.tier > self.tier.get()) {
            (raider.is_leaving, raider.falling) = (true, 0);
        }
    }
}
