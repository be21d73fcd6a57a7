//! The levels of one hunt, and the weapons and passives that they and chests bring.

use super::Hunt;
use crate::{
    Battle, Combat, Command, Event, Fixed, HuntPlan, Kit, MountedWeapon, Shared, Turret, Whole,
    content::{Modifier, Passive, Rewards, RunLevel, Stat, Weapon, WeaponLevel},
    random::Random,
};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Build {
    pub level: u32,
    /// Gathered within this level.
    pub xp: Fixed,
    /// In the order of the kit's.
    pub weapons: Vec<Held>,
    pub passives: Vec<Held>,
    /// The choices of the level that has just been reached.
    pub offer: Vec<Choice>,
    pub rerolls: u32,
    pub banishes: u32,
    banished: Vec<Choice>,
    pub(super) has_chest: bool,
    weapon_slots: usize,
    choices: usize,
    /// Where in the kit's boons the levels' own modifiers go.
    boon: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Held {
    /// Into the plan's weapons, or its passives.
    pub index: usize,
    pub level: u32,
    pub evolved: bool,
}

/// One more level of this one of the plan's weapons or passives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Choice {
    Weapon(usize),
    Passive(usize),
}

impl Build {
    /// The most weapons, and the most passives.
    pub const MAX_SLOTS: usize = 7;

    pub(super) fn new(plan: &HuntPlan, kit: &Kit) -> Self {
        let levels = &plan.night.levels;
        let with = |base: u32, stat| base.saturating_add(kit.stat(stat).floor()) as usize;
        let mut build = Self {
            level: 1,
            xp: Fixed::ZERO,
            weapons: Vec::with_capacity(Self::MAX_SLOTS),
            passives: Vec::with_capacity(Self::MAX_SLOTS),
            offer: Vec::with_capacity(Rewards::MAX_CHOICES as usize),
            rerolls: levels.rerolls.get(),
            banishes: levels.banishes.get(),
            banished: Vec::with_capacity(levels.banishes.get() as usize),
            has_chest: false,
            weapon_slots: with(levels.weapon_slots.get(), Stat::WeaponSlots).min(Self::MAX_SLOTS),
            choices: with(levels.choices.get(), Stat::Choices).min(Rewards::MAX_CHOICES as usize),
            boon: kit.boons.len(),
        };
        let own = plan.weapon_index(&kit.warden.weapon).map(Choice::Weapon);
        if let Some(choice) = own {
            build.raise(plan, choice);
        }
        build
    }

    pub fn held(&self, choice: Choice) -> Option<Held> {
        let (list, index) = match choice {
            Choice::Weapon(index) => (&self.weapons, index),
            Choice::Passive(index) => (&self.passives, index),
        };
        list.iter().copied().find(|held| held.index == index)
    }

    fn raise(&mut self, plan: &HuntPlan, choice: Choice) {
        let (list, index, evolved) = match choice {
            Choice::Weapon(it) => (&mut self.weapons, it, plan.is_born_evolved(&plan.weapons[it])),
            Choice::Passive(it) => (&mut self.passives, it, false),
        };
        match list.iter_mut().find(|held| held.index == index) {
            Some(held) => held.level += 1,
            None => list.push(Held { index, level: 1, evolved }),
        }
    }
}

impl Hunt {
    /// From this level to the next.
    pub fn xp_needed(&self) -> Fixed {
        let ((base, each, square), level) = (self.plan.night.levels.xp, self.build.level.into());
        base.fixed() + each.fixed() * level + square.fixed() * level * level
    }

    /// Whether this passive, or this weapon's, would pair up with something that is held.
    pub fn has_partner(&self, choice: Choice) -> bool {
        let (plan, build) = (&self.plan, &self.build);
        let pairs = |weapon: usize, passive: usize| {
            plan.weapons[weapon].passive == plan.passives[passive].id
        };
        match choice {
            Choice::Weapon(weapon) => build.passives.iter().any(|it| pairs(weapon, it.index)),
            Choice::Passive(passive) => {
                build.weapons.iter().any(|it| !it.evolved && pairs(it.index, passive))
            }
        }
    }

    /// Whether the next chest can evolve this weapon.
    pub fn is_ripe(&self, weapon: Held) -> bool {
        weapon.level == Weapon::TOP_LEVEL
            && !weapon.evolved
            && self.has_partner(Choice::Weapon(weapon.index))
    }

    /// How likely it is to be offered; 0 at its top level, or without a slot for it.
    fn weight(&self, choice: Choice) -> f32 {
        let (levels, build) = (&self.plan.night.levels, &self.build);
        let (top, has_slot) = match choice {
            Choice::Weapon(_) => (Weapon::TOP_LEVEL, build.weapons.len() < build.weapon_slots),
            Choice::Passive(_) => (
                levels.passive_ranks.get(),
                build.passives.len() < levels.passive_slots.get() as usize,
            ),
        };
        match (build.held(choice), choice) {
            _ if build.banished.contains(&choice) => 0.0,
            (Some(held), _) if held.level >= top => 0.0,
            (Some(_), Choice::Weapon(_)) => levels.held_weight.as_f32(),
            (None, _) if !has_slot => 0.0,
            (None, Choice::Passive(_)) if self.has_partner(choice) => {
                levels.partner_weight.as_f32()
            }
            _ => 1.0,
        }
    }

    fn draw(&self, random: &mut Random, counts: impl Fn(Choice) -> bool) -> Option<Choice> {
        let weights = self.choices().map(|it| if counts(it) { self.weight(it) } else { 0.0 });
        self.choices().nth(random.weighted(weights)?)
    }

    fn choices(&self) -> impl Iterator<Item = Choice> + Clone {
        let weapons = (0..self.plan.weapons.len()).map(Choice::Weapon);
        weapons.chain((0..self.plan.passives.len()).map(Choice::Passive))
    }

    /// Returns how many of its levels found nothing to raise.
    fn open_chest(&mut self, battle: &mut Battle) -> u32 {
        if let Some(weapon) = self.build.weapons.iter().position(|&it| self.is_ripe(it)) {
            self.build.weapons[weapon].evolved = true;
            battle.events.push(Event::Evolved { weapon });
            return 0;
        }
        let levels = self.plan.night.drops.chest_levels.get();
        for given in 0..levels {
            let is_held = |choice| self.build.held(choice).is_some();
            let Some(choice) = self.draw(&mut battle.random, is_held) else {
                return levels - given;
            };
            self.build.raise(&self.plan, choice);
            battle.events.push(Event::Raised { choice, by_chest: true });
        }
        0
    }

    /// Returns whether there was anything to offer.
    fn level_up(&mut self, battle: &mut Battle) -> bool {
        self.build.xp -= self.xp_needed();
        self.build.level += 1;
        self.fill_offer(&mut battle.random, &[]);
        !self.build.offer.is_empty()
    }

    fn fill_offer(&mut self, random: &mut Random, refused: &[Choice]) {
        for _ in self.build.offer.len()..self.build.choices {
            let is_new = |it| !self.build.offer.contains(&it) && !refused.contains(&it);
            let choice = self.draw(random, is_new);
            self.build.offer.extend(choice);
        }
    }

    /// Whether anything could be offered that is not now.
    pub fn has_other_choices(&self) -> bool {
        self.choices().any(|it| self.weight(it) > 0.0 && !self.build.offer.contains(&it))
    }

    /// What was refused comes back only if there is too little else.
    fn reroll(&mut self, random: &mut Random) {
        if self.build.rerolls > 0 && self.has_other_choices() {
            self.build.rerolls -= 1;
            let refused = Vec::from_iter(self.build.offer.drain(..));
            self.fill_offer(random, &refused);
            self.fill_offer(random, &[]);
        }
    }

    fn banish(&mut self, place: usize, random: &mut Random) {
        if self.build.banishes > 0 && place < self.build.offer.len() {
            self.build.banishes -= 1;
            self.build.banished.push(self.build.offer.remove(place));
            // The others keep their places.
            if let Some(choice) = self.draw(random, |it| !self.build.offer.contains(&it)) {
                self.build.offer.insert(place, choice);
            }
        }
    }

    /// The share of the next level that skipping gives.
    pub fn skip_share(&self) -> f64 {
        self.plan.night.levels.skip_xp.get()
    }

    fn skip(&mut self) {
        self.build.offer.clear();
        self.build.xp += self.xp_needed() * Fixed::new(self.skip_share());
    }
}

fn scaled(modifiers: &[Modifier], times: u32) -> Vec<Modifier> {
    modifiers.iter().map(|modifier| modifier.scaled(times.into())).collect()
}

/// These replace the kit, so they come before a turn borrows it, or after.
impl Combat {
    pub(in crate::battle) fn take_choice(&mut self, commands: &[Command], battle: &mut Battle) {
        let Some(hunt) = self.hunt.as_deref_mut().filter(|it| !it.build.offer.is_empty()) else {
            return;
        };
        let mut choice = hunt.build.offer[0];
        for command in commands {
            match *command {
                Command::Reroll => return hunt.reroll(&mut battle.random),
                Command::Banish(place) => return hunt.banish(place.into(), &mut battle.random),
                Command::Skip => return hunt.skip(),
                Command::Choose(place) if usize::from(place) < hunt.build.offer.len() => {
                    choice = hunt.build.offer[usize::from(place)];
                    break;
                }
                _ => {}
            }
        }
        hunt.build.offer.clear();
        hunt.build.raise(&hunt.plan, choice);
        battle.events.push(Event::Raised { choice, by_chest: false });
        self.rearm();
    }

    /// Opens the chest and reaches the level that this tick has brought.
    pub(in crate::battle) fn grow(&mut self, battle: &mut Battle) {
        let is_free = |hunt: &&mut Box<Hunt>| hunt.outcome.is_none() && hunt.build.offer.is_empty();
        let Some(hunt) = self.hunt.as_mut().filter(is_free) else { return };
        let has_chest = std::mem::take(&mut hunt.build.has_chest);
        let has_level = hunt.build.xp >= hunt.xp_needed();
        let mut spare = if has_chest { hunt.open_chest(battle) } else { 0 };
        if has_level && hunt.level_up(battle) {
            battle.events.push(Event::Offered);
        } else {
            spare += u32::from(has_level);
        }
        if spare > 0 {
            let amount = spare * hunt.plan.night.drops.spare_gold.get();
            self.spoils.coins = self.spoils.coins.saturating_add(amount);
            battle.events.push(Event::Coins { amount, at: self.warden.at });
        }
        if has_chest || has_level {
            self.rearm();
        }
    }

    /// Makes the kit match the build.
    pub(in crate::battle) fn rearm(&mut self) {
        let Some(Hunt { build, plan, .. }) = self.hunt.as_deref() else { return };
        let mut kit = Kit::clone(&self.kit);
        kit.weapons.clear();
        self.turrets.resize(build.weapons.len(), Turret::placed(self.warden.at));
        for (&Held { index, level, evolved }, turret) in build.weapons.iter().zip(&mut self.turrets)
        {
            let weapon = &plan.weapons[index];
            let RunLevel { power, cooldown, reach, aims } = plan.run_level(weapon, level, evolved);
            (turret.reach, turret.aims) = (reach.as_f32(), aims.get());
            let level = WeaponLevel { price: Whole::default(), power, cooldown };
            kit.weapons.push(MountedWeapon {
                against: weapon.against,
                form: weapon.form(evolved).clone(),
                evolved,
                level,
                mount: 0,
            });
        }
        let ranked = |held: &Held| {
            let mut passive: Passive = plan.passives[held.index].clone();
            passive.perk.modifiers = scaled(&passive.perk.modifiers, held.level);
            passive
        };
        kit.passives = build.passives.iter().map(ranked).collect();
        kit.boons.truncate(build.boon);
        kit.boons.push(scaled(&plan.night.levels.modifiers, build.level - 1).into());
        self.kit = Shared::new(kit);
        self.refresh_stats();
    }
}
