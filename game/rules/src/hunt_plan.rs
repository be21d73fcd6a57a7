//! Turns a ground and a loadout into the setup of a hunt.

use crate::{
    Content, Difficulty, Kit, Loadout, Profile, Real, RoundId, Setup, Shared, TICKS_PER_SECOND,
    WeaponId, Whole,
    content::{Effect, HuntWave, HuntingGround, Night, Passive, RunLevel, Weapon},
    kit::Opposition,
    unknown,
};
use serde::{Deserialize, Serialize};

/// Every number that a hunt adds to a [`Setup`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HuntPlan {
    pub ground: HuntingGround,
    /// All that a level can offer.
    pub weapons: Vec<Weapon>,
    /// Likewise, each at its first rank.
    pub passives: Vec<Passive>,
    pub(crate) night: Night,
    /// The weapons that a set of gear evolves from the start.
    pub(crate) evolved: Vec<WeaponId>,
}

impl HuntPlan {
    /// Even the endless ground ends here, so that its replay stays within the limits of a file.
    pub(crate) const LAST_TICK: u32 = 2 * 3600 * TICKS_PER_SECOND;
    const MAX_ON_OFFER: usize = 256;

    fn new(content: &Content, ground: &HuntingGround, loadout: &Loadout) -> Self {
        let (mut night, mut evolved) = (content.hunt().night.clone(), Vec::new());
        for bonus in loadout.set_bonuses(content).filter_map(|bonus| bonus.weapon.as_ref()) {
            let temper = night.levels.weapons.entry(bonus.id.clone()).or_default();
            for power in [&mut temper.power, &mut temper.evolved_power] {
                *power = Real::clamped(power.get() * bonus.power.get());
            }
            evolved.extend(bonus.evolves.then(|| bonus.id.clone()));
        }
        let mut passives = content.arsenal().passives().to_vec();
        for Passive { id, perk, .. } in &mut passives {
            perk.modifiers.extend(night.levels.passives.remove(id).unwrap_or_default());
        }
        // A hunt has levels of its own.
        let plain = |it: &Weapon| Weapon { upgrades: Vec::new(), roles: None, ..it.clone() };
        let weapons = content.arsenal().weapons().iter().map(plain).collect();
        Self { ground: ground.clone(), weapons, passives, night, evolved }
    }

    /// A plan may come from a replay, so nothing about it is taken on trust.
    pub(crate) fn check(&self, kit: &Kit) -> Result<(), String> {
        self.night.check()?;
        self.ground.check(&kit.bestiary)?;
        if self.weapons.len().max(self.passives.len()) > Self::MAX_ON_OFFER {
            return Err(format!("a hunt offers up to {} weapons or passives", Self::MAX_ON_OFFER));
        }
        self.weapon_index(&kit.warden.weapon)
            .ok_or_else(|| unknown("weapon", &kit.warden.weapon))?;
        self.effect_lists().try_for_each(Effect::check)
    }

    pub(crate) fn effect_lists(&self) -> impl Iterator<Item = &[Effect]> {
        let forms = self.weapons.iter().flat_map(|it| [&it.base, &it.evolved]);
        (forms.map(|form| form.effects.as_slice()))
            .chain(self.passives.iter().flat_map(|it| it.perk.effect_lists()))
            .chain(self.ground.effect_lists())
    }

    pub(crate) fn weapon_index(&self, id: &WeaponId) -> Option<usize> {
        self.weapons.iter().position(|weapon| weapon.id() == id)
    }

    /// The numbers of one of its weapons at a level from 1 to 8.
    pub fn run_level(&self, weapon: &Weapon, level: u32, evolved: bool) -> RunLevel {
        let levels = &self.night.levels;
        let mut it = levels.weapon_levels[level.clamp(1, Weapon::TOP_LEVEL) as usize - 1];
        let temper = levels.weapons.get(weapon.id()).copied().unwrap_or_default();
        let (power, aims) = match evolved {
            true => (temper.evolved_power, temper.evolved_aims),
            false => (temper.power, temper.aims),
        };
        it.power = Real::clamped(it.power.get() * power.get());
        it.aims = Whole::clamped((f64::from(it.aims.get()) * aims.get()).round() as u32);
        it
    }

    /// Whether the weapon comes evolved, for the gear that is worn.
    pub fn is_born_evolved(&self, weapon: &Weapon) -> bool {
        self.evolved.contains(weapon.id())
    }

    pub(crate) fn wave_ticks(&self) -> u32 {
        self.night.wave_seconds.get() * TICKS_PER_SECOND
    }

    /// The table of the wave of this number, from 0, and how many waves of overtime that is.
    pub(crate) fn wave(&self, number: u32) -> (&HuntWave, u32) {
        let (waves, repeated) = (&self.night.waves, self.night.overtime.waves.get());
        match number.checked_sub(waves.len() as u32) {
            None => (&waves[number as usize], 0),
            Some(past) => (&waves[waves.len() - (repeated - past % repeated) as usize], past + 1),
        }
    }

    /// Of the gear that a hunt of this many ticks has found.
    pub(crate) fn item_level(&self, ticks: u32) -> u32 {
        let passes = ticks / self.wave_ticks() / self.night.waves.len() as u32;
        self.ground.item_level.get() + if self.ground.endless { passes } else { 0 }
    }
}

impl Content {
    /// A hunt with what [`Profile::typical`] has after the round that the ground suits. Fails, with
    /// the cause, if there is no ground of this number.
    pub fn usual_hunt_setup(&self, ground: u32) -> Result<Setup, String> {
        let profile = Profile::typical_hunter(self, self.hunt().require(ground)?);
        self.hunt_setup(ground, &profile.hunt_loadout(self, ground))
    }

    /// The loadout's weapons and passives stay at home. Fails, with the cause, if the ground or
    /// another part of the loadout is unknown.
    pub fn hunt_setup(&self, number: u32, loadout: &Loadout) -> Result<Setup, String> {
        let (ground, night) = (self.hunt().require(number)?, &self.hunt().night);
        let bare = Loadout { weapons: Vec::new(), passives: Vec::new(), ..loadout.clone() };
        let HuntingGround { defence, attack, .. } = *ground;
        let foes = Opposition { twist: None, defence, attack, hp: 1, worth: 0 };
        let mut kit = Kit::new(self, foes, Difficulty::Normal, &bare)?;
        kit.bestiary =
            kit.bestiary.iter().map(|it| it.for_hunt(night.monsters.keep_traits)).collect();
        // The flick rests on routes, which a hunt has not.
        kit.rules.flick = None;
        kit.boons.push(night.warden.modifiers.clone().into());
        let mut tuning = self.tuning().clone();
        (tuning.walk_speed, tuning.bodies) = (night.monsters.walk_speed, night.monsters.bodies);
        Ok(Setup {
            pack: None,
            round: RoundId::new(number, 1),
            stage: ground.id.clone(),
            difficulty: Difficulty::Normal,
            time_limit: Whole::clamped(u32::MAX),
            tuning,
            spawns: Vec::new(),
            waves: Vec::new(),
            barred: Vec::new(),
            kit: Some(Shared::new(kit)),
            hunt: Some(Shared::new(HuntPlan::new(self, ground, loadout))),
        })
    }
}
