//! What Normal adds to a battle. [`Combat`] is the state, and each module here gives [`Turn`] the
//! part of a tick that it is named after.

mod arms;
mod behaviours;
mod capture;
mod condition;
mod damage;
mod effects;
mod extras;
mod features;
mod finger;
mod gauge;
mod grid;
mod hand;
mod hunt;
mod loot;
mod missiles;
mod reactions;
mod soul;
mod spoils;
mod supplies;
mod token_taps;
mod tokens;
mod trait_state;
mod traits;
mod tricks;
mod warden;

pub use arms::{Fighter, LaidPatch, Turret};
pub(super) use behaviours::head_start;
pub use condition::{Condition, Role, Token};
pub(super) use extras::MAX_EXTRAS;
pub use features::FeatureState;
pub use finger::Finger;
pub use gauge::Gauge;
pub use hand::Hand;
pub use hunt::{Build, Choice, Gem, Held, Hunt, LandmarkSite, Pickup, PickupKind, Volley};
pub(crate) use loot::{Loot, LootOdds};
pub use missiles::Missile;
pub use soul::SoulState;
pub use spoils::Spoils;
pub use trait_state::{Dash, TraitState};
pub use warden::WardenState;

use super::{Battle, Command, Event, Monster, Setup, Source};
use crate::{
    Difficulty, Fixed, Kit, Layout, Point, Shared, Vec2,
    battle::snapshot::as_json,
    content::{Boost, Effect, Moment, Scope, Species, Stat, Stats},
    random::{Random, Stream},
};
use serde::{Deserialize, Serialize};
use strum::EnumCount;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Combat {
    /// In a hunt it changes, as weapons and passives are won.
    #[serde(with = "as_json")]
    pub kit: Shared<Kit>,
    pub hunt: Option<Box<Hunt>>,
    pub warden: WardenState,
    pub finger: Finger,
    pub hand: Hand,
    pub soul: SoulState,
    pub gauge: Gauge,
    /// One for each of the kit's weapons.
    pub turrets: Vec<Turret>,
    pub missiles: Vec<Missile>,
    pub patches: Vec<LaidPatch>,
    pub allies: Vec<Fighter>,
    #[serde(skip)]
    pub features: Vec<FeatureState>,
    pub capture_armed: bool,
    pub has_summoned: bool,
    /// Whether the wind is hastening the monsters.
    pub is_gusting: bool,
    pub spoils: Spoils,
    /// Ticks until the next consumable can be used.
    pub supply_wait: u32,
    fuses: Vec<reactions::Fuse>,
    /// Whether a death must look for monsters that it feeds.
    has_feasters: bool,
    loot_random: Random,
    /// Whether a kill's triggers are running, so that their own kills set off no more.
    is_avenging: bool,
    /// Each with the ticks that it has left.
    #[serde(with = "as_json")]
    boosts: Vec<(Shared<Boost>, u32)>,
    stats: [Stats; Scope::COUNT],
    /// Where the search for a free extra's id goes on.
    next_extra: usize,
    /// For the shots of a very large round. A hunt has its own.
    grid: Option<grid::Grid>,
}

/// A battle and its combat, borrowed together for one tick.
struct Turn<'a> {
    battle: &'a mut Battle,
    combat: &'a mut Combat,
    kit: &'a Kit,
    /// How many more effects may run.
    budget: usize,
}

impl Combat {
    pub(crate) fn check(setup: &Setup) -> Result<(), String> {
        match (&setup.kit, setup.difficulty) {
            (kit, _) if setup.hunt.is_some() && (kit.is_none() || !setup.spawns.is_empty()) => {
                Err("a hunt needs a kit, and takes no spawns".into())
            }
            (None, Difficulty::Classic) => Ok(()),
            (None, _) | (Some(_), Difficulty::Classic) => {
                Err("Classic takes no kit, and every other difficulty needs one".into())
            }
            (Some(kit), _) => {
                kit.check()?;
                setup.hunt.iter().try_for_each(|plan| plan.check(kit))?;
                setup.spawns.iter().try_for_each(|it| kit.species_index(&it.species).map(drop))
            }
        }
    }

    pub(super) fn new(
        kit: &Shared<Kit>,
        setup: &Setup,
        layout: &Layout,
        random: &mut Random,
        seed: u64,
    ) -> Self {
        let warden = WardenState::new(kit, layout);
        let mut combat = Self {
            kit: kit.clone(),
            hunt: (setup.hunt.as_ref().zip(layout.terrain.as_ref()))
                .map(|(plan, terrain)| Box::new(Hunt::new(plan, kit, terrain, seed, warden.at))),
            hand: Hand::new(kit, random),
            soul: SoulState::default(),
            gauge: Gauge::new(kit),
            turrets: kit.weapons.iter().map(|it| Turret::new(it, layout, warden.at)).collect(),
            missiles: Vec::with_capacity(kit.rules.hits.most_shots()),
            patches: Vec::with_capacity(arms::MAX_PATCHES),
            allies: Vec::with_capacity(arms::MAX_ALLIES),
            finger: Finger::new(kit),
            features: layout.features.iter().filter_map(|it| FeatureState::new(it, kit)).collect(),
            fuses: Vec::with_capacity(reactions::MAX_FUSES),
            has_feasters: false,
            capture_armed: false,
            has_summoned: false,
            is_gusting: false,
            spoils: Spoils::new(kit),
            supply_wait: 0,
            loot_random: Random::new(seed, Stream::Loot),
            is_avenging: false,
            boosts: Vec::with_capacity(warden::MAX_BOOSTS),
            stats: [Stats::neutral(); Scope::COUNT],
            next_extra: 0,
            grid: (setup.spawns.len() >= missiles::THRONG)
                .then(|| grid::Grid::new(setup.id_count())),
            warden,
        };
        combat.rearm();
        combat.refresh_stats();
        combat.warden.hp = combat.warden.max_hp;
        combat
    }

    /// Its value now, with every modifier that counts for this scope.
    pub fn stat(&self, scope: Scope, stat: Stat) -> Fixed {
        self.stats[scope as usize][stat]
    }

    /// For a token or a shot, its maker's.
    pub fn species(&self, monster: &Monster) -> &Species {
        &self.kit.bestiary[monster.condition.species]
    }

    pub(super) fn play_tick(&mut self, battle: &mut Battle, commands: &[Command]) {
        self.take_choice(commands, battle);
        let kit = self.kit.clone();
        Turn { battle, combat: self, kit: &kit, budget: effects::BUDGET }.play(commands);
        self.grow(battle);
        self.spoils.count_feats(&battle.events);
    }

    /// A boost that is applied again is known by its address, which a snapshot cannot hold.
    pub(super) fn relink_boosts(&mut self) {
        let of_hunt = self.hunt.iter().flat_map(|hunt| hunt.plan.effect_lists());
        let effects =
            Vec::from_iter(self.kit.effect_lists().chain(of_hunt).flat_map(Effect::flatten));
        for (boost, _) in &mut self.boosts {
            if let Some(Effect::Boost(listed)) =
                effects.iter().find(|it| matches!(it, Effect::Boost(listed) if listed == boost))
            {
                *boost = listed.clone();
            }
        }
    }

    /// What commands measure their points from.
    pub(super) fn origin(&self) -> Vec2 {
        if self.hunt.is_some() { self.warden.at } else { Vec2::default() }
    }

    pub(super) fn fingerprint(&self) -> [u32; 9] {
        [
            self.warden.hp.bits(),
            self.warden.block.bits(),
            self.warden.level,
            self.hand.charge.bits(),
            self.gauge.yang.bits(),
            self.soul.resonance.bits(),
            self.missiles.len() as u32,
            self.allies.len() as u32,
            self.spoils.coins,
        ]
    }
}

impl Turn<'_> {
    fn play(&mut self, commands: &[Command]) {
        if self.battle.tick == 1 {
            self.trigger(Moment::Start, self.cast_from_warden(Source::Tap, self.combat.warden.at));
        }
        for &command in commands {
            self.obey(command);
        }
        self.sweep();
        self.rest_finger();
        self.tend_features();
        self.burn_fuses();
        self.think();
        if self.is_hunt() {
            self.roam();
        } else {
            self.march();
        }
        self.move_extras();
        self.fire_weapons();
        self.lead_allies();
        self.fly_missiles();
        self.work_patches();
        if self.is_hunt() {
            self.meet_warden();
        } else {
            self.take_arrivals();
        }
        self.tend_warden();
        self.tend_hand();
        self.tend_soul();
        self.tend_gauge();
        self.sweep();
    }

    fn march(&mut self) {
        self.battle.move_monsters();
        self.follow_thrown();
        self.battle.brew_storm();
        while let Some(index) = self.battle.spawn_due_monster() {
            let id = &self.battle.setup.spawns[self.monster(index).id.0].species;
            self.set_up_monster(index, self.kit.species_index(id).unwrap_or_default());
        }
    }

    fn obey(&mut self, command: Command) {
        let origin = self.combat.origin();
        let spot = |point: Point| origin + point.into();
        let done = match command {
            Command::Tap(at) if self.combat.capture_armed => self.capture(spot(at)),
            Command::Tap(at) => return self.tap(spot(at)),
            Command::GodMode(on) => return self.battle.set_god_mode(on),
            Command::Card(slot, at) => self.play_card(slot.into(), spot(at)),
            Command::Soul(at) => self.use_soul(spot(at)),
            Command::ArmCapture(on) => self.arm_capture(on),
            Command::Capture(at) => self.capture(spot(at)),
            Command::Summon(at) => self.summon(spot(at)),
            Command::Use(supply) => self.use_supply(supply.into()),
            Command::Flick(at, way) => return self.flick(spot(at), way.into()),
            Command::CallWave => return self.call_wave(),
            Command::UseFeature(site) => self.use_feature(site.into()),
            Command::Walk(_) | Command::GiveUp => return self.obey_in_hunt(command),
            Command::Choose(_) | Command::Reroll | Command::Skip | Command::Banish(_) => return,
        };
        self.battle.events.extend(done.err().map(Event::Refused));
    }

    fn call_wave(&mut self) {
        let zone = self.battle.on_the_cloud().next().map(|spawn| spawn.zone.get() as usize - 1);
        if let Some((gold, zone)) = self.battle.call_wave().zip(zone) {
            self.earn(gold, Vec2::new(self.battle.layout.zones[zone].centre.0.into(), 0.0));
        }
    }

    fn earn(&mut self, amount: u32, at: Vec2) {
        self.combat.spoils.coins = self.combat.spoils.coins.saturating_add(amount);
        self.emit(Event::Coins { amount, at });
    }

    fn take_arrivals(&mut self) {
        for index in 0..self.battle.monsters.len() {
            let monster = self.monster(index);
            let is_up = monster.condition.traits.heap == 0;
            if monster.is_foe() && monster.is_at_gate() && is_up && !self.steals(index) {
                let blow = self.blow_from(index, self.species(index).blow.get());
                self.strip(index);
                self.battle.arrive(index, blow);
            }
        }
    }

    /// What is left, after every protection, of so many blows from this monster at the castle.
    fn blow_from(&mut self, index: usize, blows: u32) -> u32 {
        let species = self.monster(index).condition.species;
        self.combat.spoils.got_through[species] += blows;
        self.soak((self.battle.arrival_blow() * blows).into()).ceil()
    }

    fn is_hunt(&self) -> bool {
        self.combat.hunt.is_some()
    }

    fn emit(&mut self, event: Event) {
        self.battle.events.push(event);
    }

    fn monster(&self, index: usize) -> &Monster {
        &self.battle.monsters[index]
    }

    fn condition(&mut self, index: usize) -> &mut Condition {
        &mut self.battle.monsters[index].condition
    }

    /// The monster that counts and has the least `cost`.
    fn least(
        &self,
        counts: impl Fn(&Monster) -> bool,
        cost: impl Fn(&Monster) -> f32,
    ) -> Option<usize> {
        let monsters = self.battle.monsters.iter().enumerate().filter(|(_, it)| counts(it));
        monsters.min_by(|a, b| cost(a.1).total_cmp(&cost(b.1))).map(|(index, _)| index)
    }

    fn nearest_prey(&self, to: Vec2) -> Option<usize> {
        self.least(Monster::is_prey, |it| it.centre().distance(to))
    }
}

/// Takes a tick off a timer, and says whether that was its last.
fn runs_out(ticks: &mut u32) -> bool {
    let was_last = *ticks == 1;
    *ticks = ticks.saturating_sub(1);
    was_last
}
