//! A small battle that shows what one weapon or card does to a few monsters.

use crate::{
    Battle, Command, Content, Difficulty, Event, Layout, Loadout, Point, Rank, Real, RoundId,
    Shared, Spawn, SpeciesId, TICKS_PER_SECOND, WeaponChoice, Whole, Zone,
    content::{Effect, Scope, Species, Traits},
};
use crate::{CardId, Fixed};

const MONSTERS: u32 = 5;
const LANE: i16 = 500;
/// It starts again after this, unless it is won first.
const LONGEST: u32 = 12 * TICKS_PER_SECOND;
const CARD_PAUSE: u32 = 5 * TICKS_PER_SECOND / 2;

#[derive(Clone, Debug, PartialEq)]
pub enum Exhibit {
    Weapon(WeaponChoice),
    /// With its rank.
    Card(CardId, u32),
}

#[derive(Clone, Debug)]
pub struct Demo {
    start: Battle,
    battle: Battle,
    /// Ticks since the last monster fell.
    rest: u32,
}

impl Demo {
    /// The part of the field that it needs: left, top, width and height.
    pub const VIEW: [f32; 4] = [60.0, 290.0, 840.0, 350.0];

    /// Against a monster of this round, with the loadout's level, gear and passives. Fails, with the
    /// cause, if any of it is unknown.
    pub fn new(
        content: &Content,
        round: RoundId,
        difficulty: Difficulty,
        loadout: &Loadout,
        exhibit: &Exhibit,
    ) -> Result<Self, String> {
        let arsenal = content.arsenal();
        let mut alone =
            Loadout { deck: vec![], weapons: vec![], soul: None, gauge: false, ..loadout.clone() };
        let (against, range) = match exhibit {
            Exhibit::Weapon(choice) => {
                alone.weapons.push(WeaponChoice { mount: 0, ..choice.clone() });
                arsenal.weapon(&choice.id).map(|it| (it.against, it.base.range.get()))
            }
            Exhibit::Card(id, rank) => {
                alone.deck.push(id.clone());
                alone.card_ranks.insert(id.clone(), Whole::clamped(*rank));
                arsenal.card(id).map(|it| (it.against, f64::MAX))
            }
        }
        .unwrap_or_default();
        let difficulty =
            if difficulty == Difficulty::Classic { Difficulty::Normal } else { difficulty };
        let mut setup = content.setup(round, difficulty, &alone)?;
        let roster = content.roster(round, difficulty);
        let ordinary = roster.iter().filter(|(it, _)| it.rank == Rank::Normal);
        let prey = ordinary
            .rev()
            .max_by_key(|(it, count)| (content.combat().matchup(against, it.kind), *count));
        let prey = prey.ok_or("the round has no ordinary monster")?.0.id.clone();
        let like = setup.spawns.iter().find(|it| it.species == prey).cloned();
        let like = like.ok_or("the round has no ordinary monster")?;
        setup.spawns = Vec::from_iter((0..MONSTERS).map(|place| Spawn {
            tick: 1 + 12 * place,
            zone: Whole::clamped(1),
            delay: 0,
            ..like.clone()
        }));
        setup.waves.clear();
        setup.tuning.fall_seconds = Real::clamped(0.3);
        if let Some(kit) = setup.kit.as_mut().map(Shared::make_mut) {
            // Traits, twists and luck would hide what the thing itself does.
            kit.twist = None;
            kit.rules.hits.crit_chance = Real::clamped(0.0);
            for species in &mut kit.bestiary {
                *species = Species {
                    traits: Traits::default(),
                    behaviour: Default::default(),
                    ..species.clone()
                };
            }
        }
        let gate = Point(100, LANE);
        let centre = Point((330.0 + range).min(800.0) as i16, LANE);
        let zone = Zone { centre, radius: 90, waypoints: vec![gate] };
        let mut layout = Layout::new(gate, vec![zone], vec![Point(170, LANE + 10)]);
        layout.warden = Some(Point(150, LANE - 40));
        let mut start = Battle::new(setup, layout, 1)?;
        start.step(&[Command::GodMode(true)]);
        Ok(Self { battle: start.clone(), start, rest: 0 })
    }

    pub fn battle(&self) -> &Battle {
        &self.battle
    }

    pub fn prey(&self) -> &SpeciesId {
        &self.start.setup().spawns[0].species
    }

    /// How many hits without a crit kill one, and the damage of each. `None` if it deals none.
    pub fn hits_to_kill(&self) -> Option<(u32, Fixed)> {
        let (combat, monster) = (self.start.combat()?, self.start.monsters().first()?);
        let kit = &combat.kit;
        let (effects, against, power, scope) = match (kit.weapons.first(), kit.deck.first()) {
            (Some(it), _) => (&it.form.effects, it.against, it.level.power, Scope::Weapons),
            (_, card) => {
                (&card?.effects, card?.against, kit.card_ranks.first()?.power, Scope::Cards)
            }
        };
        let times = power.fixed() * kit.rules.matchup(against, combat.species(monster).kind);
        let damages =
            first_hit(effects)?.map(|it| combat.damage_to(monster, it * times, scope, Fixed::ONE));
        let damage = damages.fold(Fixed::ZERO, |sum, it| sum + it);
        let hits = (f64::from(monster.max_health) / f64::from(damage)).ceil() as u32;
        (damage > Fixed::ZERO).then_some((hits, damage))
    }

    /// Plays a tick. It starts again by itself.
    pub fn step(&mut self) -> &[Event] {
        self.rest += u32::from(self.battle.outcome().is_some());
        if self.rest > TICKS_PER_SECOND / 2
            || self.battle.tick() > LONGEST
            || self.battle.arrivals() > 0
        {
            (self.battle, self.rest) = (self.start.clone(), 0);
        }
        let is_due = self.battle.tick() % CARD_PAUSE == 3 * TICKS_PER_SECOND / 2;
        let target = self.battle.monsters().first().filter(|_| is_due);
        let hand = self.battle.combat().map(|it| it.hand.cards).unwrap_or_default();
        let slot = hand.iter().position(Option::is_some);
        let card =
            target.zip(slot).map(|(it, slot)| Command::Card(slot as u8, it.centre().rounded()));
        self.battle.step(card.as_slice())
    }
}

/// The powers of the first list of effects that has any.
fn first_hit(effects: &[Effect]) -> Option<impl Iterator<Item = Fixed>> {
    let power = |effect: &Effect| match effect {
        Effect::Damage(power) => Some(power.fixed()),
        _ => None,
    };
    let nested = Effect::flatten(effects).into_iter().map(Effect::children);
    let list =
        std::iter::once(effects).chain(nested).find(|it| it.iter().any(|it| power(it).is_some()));
    Some(list?.iter().filter_map(power))
}
