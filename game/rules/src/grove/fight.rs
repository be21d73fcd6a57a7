//! Fights, which are decided at once, and the forecast of one.

use super::{Grove, GroveEvent, PartyNumber, Patrol, Raider, Setting, Villager, VillagerId, steps};
use crate::{
    Fixed,
    content::{GroveRules, Virtue},
    random::{Random, Stream},
};

/// Two sides that barely scratch each other part after this many rounds.
const MOST_ROUNDS: u32 = 300;
const FORECASTS: u64 = 12;

/// How a rested party fares against one wave.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Odds {
    /// Nobody is hurt enough to need a rest.
    Safe,
    /// It wins, but comes away badly hurt, or fewer.
    Risky,
    /// All of it may die.
    Deadly,
}

/// The numbers of one fighter on either side.
#[derive(Clone, Copy)]
pub(super) struct Fighter {
    pub hp: Fixed,
    attack: Fixed,
    defence: Fixed,
}

impl Fighter {
    pub fn of_villager(villager: &Villager, rules: &GroveRules) -> Self {
        let [attack, defence] =
            [Virtue::Attack, Virtue::Defence].map(|it| villager.stat(rules, it));
        Self { hp: villager.hp(rules), attack, defence }
    }

    pub fn of_raider(raider: &Raider) -> Self {
        Self { hp: raider.hp, attack: raider.attack.get().into(), defence: raider.defence }
    }

    pub fn is_alive(&self) -> bool {
        self.hp > Fixed::ZERO
    }
}

/// Villagers strike first, all at the first monster, and can hit critically. Each monster then
/// strikes whoever has the most HP left.
pub(super) fn resolve(
    on: Setting,
    party: &mut [Fighter],
    pack: &mut [Fighter],
    random: &mut Random,
) {
    let combat = on.content.combat();
    for _ in 0..MOST_ROUNDS {
        for villager in party.iter().filter(|it| it.is_alive()) {
            let Some(monster) = pack.iter_mut().find(|it| it.is_alive()) else { return };
            let is_crit = random.chance(combat.hits.crit_chance.as_f32());
            let crit = if is_crit { combat.hits.crit_damage.fixed() } else { Fixed::ONE };
            monster.hp -= combat.damage(Fixed::ONE, villager.attack, monster.defence, crit);
        }
        for monster in pack.iter().filter(|it| it.is_alive()) {
            let sturdiest = party.iter_mut().filter(|it| it.is_alive()).max_by_key(|it| it.hp);
            let Some(villager) = sturdiest else { return };
            villager.hp -= combat.damage(Fixed::ONE, monster.attack, villager.defence, Fixed::ONE);
        }
    }
}

impl Grove {
    /// The worst of a dozen trial fights, with the gear that it wears now. `None` if it is empty.
    pub fn odds(&self, on: Setting, party: PartyNumber, tier: u32) -> Option<Odds> {
        let rested = |it: &Villager| Fighter {
            hp: it.stat(on.rules, Virtue::Hp),
            ..Fighter::of_villager(it, on.rules)
        };
        let before: Vec<_> = self.members(party).map(rested).collect();
        let wave: Vec<_> = on.rules.wave(tier).iter().map(Fighter::of_raider).collect();
        let trial = |seed| {
            let (mut after, mut wave) = (before.clone(), wave.clone());
            let mut random = Random::new(seed, Stream::Grove);
            random.shuffle(&mut wave);
            wave.truncate(before.len());
            resolve(on, &mut after, &mut wave, &mut random);
            let limit = on.rules.villagers.rest_below.fixed();
            if wave.iter().any(Fighter::is_alive) {
                Odds::Deadly
            } else if after.iter().zip(&before).any(|(after, before)| after.hp < before.hp * limit)
            {
                Odds::Risky
            } else {
                Odds::Safe
            }
        };
        (0..FORECASTS).filter(|_| !before.is_empty()).map(trial).max()
    }

    /// Those of the weakest party that is on guard.
    pub fn worst_odds(&self, on: Setting, tier: u32) -> Option<Odds> {
        let guards =
            |&it: &PartyNumber| !matches!(self.patrol_of(on, it), Patrol::Home | Patrol::Arena);
        PartyNumber::all().filter(guards).filter_map(|it| self.odds(on, it, tier)).max()
    }

    /// On contact a party takes on the monsters of that side, but never more than it has members.
    pub(super) fn engage(&mut self, on: Setting, number: PartyNumber, random: &mut Random) {
        let (rules, x) = (on.rules, self.party(number).walker.x);
        let reach = rules.villagers.reach.get() as u16;
        let is_within = |it: &Raider, reach| it.is_attacking() && it.walker.x.abs_diff(x) <= reach;
        let Some(first) = self.raiders.iter().find(|it| is_within(it, reach)) else { return };
        let scene = first.walker.x.midpoint(x);
        let mut party: Vec<_> =
            self.members(number).map(|it| Fighter::of_villager(it, rules)).collect();
        let joins = |it: &Raider| is_within(it, reach * 4) && (it.walker.x < 0) == (scene < 0);
        let places = (0..self.raiders.len()).filter(|&place| joins(&self.raiders[place]));
        let places: Vec<_> = places.take(party.len()).collect();
        let mut pack: Vec<_> =
            places.iter().map(|&it| Fighter::of_raider(&self.raiders[it])).collect();
        resolve(on, &mut party, &mut pack, random);

        let mut kills = 0;
        for (&place, body) in places.iter().zip(&pack).rev() {
            self.raiders[place].hp = body.hp;
            if !body.is_alive() {
                let dead = self.raiders.remove(place);
                self.leave_corpse(rules, &dead, scene.saturating_add(kills as i16 * 22 - 33));
                kills += 1;
            }
        }
        let mana = self.gain(on, kills * rules.tree.mana_per_kill.get());
        self.tell(GroveEvent::Fought { party: number, x: scene, kills, mana });
        let own = &mut self.parties[number.index()];
        (own.brawling, own.fought_at) = (steps(rules.villagers.brawl_seconds), self.age);
        self.count_losses(rules, number, &party, scene);
        self.share_xp(rules, number);
        self.wear_out(rules, number);
    }

    /// The dead take their gear with them.
    fn count_losses(&mut self, rules: &GroveRules, number: PartyNumber, after: &[Fighter], x: i16) {
        let mut dead = Vec::<VillagerId>::new();
        for (villager, body) in self.villagers.iter_mut().filter(|it| it.party == number).zip(after)
        {
            villager.hp_lost = villager.stat(rules, Virtue::Hp) - body.hp;
            dead.extend((!body.is_alive()).then_some(villager.id));
        }
        self.villagers.retain(|it| !dead.contains(&it.id));
        for villager in dead {
            self.tell(GroveEvent::Died { villager, x });
        }
        if self.villagers.is_empty() {
            self.rout();
        }
    }

    /// What does not divide goes to the youngest.
    pub(super) fn share_xp(&mut self, rules: &GroveRules, number: PartyNumber) {
        let (xp, count) = (rules.villagers.xp_per_fight.get(), self.members(number).count() as u32);
        let mut risen = Vec::new();
        let members = self.villagers.iter_mut().rev().filter(|it| it.party == number);
        for (villager, place) in members.zip(0..) {
            if villager.learn(rules, xp / count + u32::from(place < xp % count)) {
                risen.push(GroveEvent::Levelled(villager.id, villager.level.get()));
            }
        }
        for event in risen {
            self.tell(event);
        }
    }
}
