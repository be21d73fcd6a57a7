//! When and where a bot uses its cards, soul, capture, summon and consumables.

use super::{
    BotSkill,
    targets::{SECOND, is_healthy, is_support, taps_to_kill},
};
use crate::{
    Battle, Combat, Command, Monster, Phase, Point, Rank,
    content::{Aim, Card, Effect},
};

/// This many monsters on the ground are worth a soul's skill.
const CROWD: usize = 4;
/// It weighs so many places for a card at most.
const MOST_CHOICES: usize = 24;
/// A card is worth playing once it does the work of so many taps for each mana.
const TAPS_PER_MANA: f32 = 4.0;

/// What a bot sees of the battle.
pub struct Tactics<'a> {
    battle: &'a Battle,
    combat: &'a Combat,
    skill: BotSkill,
    /// The landed monster that is nearest the gate.
    threat: &'a Monster,
}

fn landed(battle: &Battle) -> impl Iterator<Item = &Monster> + Clone {
    let stands = |it: &&Monster| it.is_exposed() && it.phase == Phase::Walking;
    battle.targets().iter().filter(stands).filter(|it| battle.is_in_sight(it))
}

impl<'a> Tactics<'a> {
    /// `None` with nothing to fight.
    pub fn new(battle: &'a Battle, skill: BotSkill) -> Option<Self> {
        let threat = landed(battle).min_by(|a, b| a.ticks_to_gate.total_cmp(&b.ticks_to_gate))?;
        Some(Self { battle, combat: battle.combat()?, skill, threat })
    }

    pub fn best_command(&self) -> Option<Command> {
        let plays_cards = self.skill.plays_cards && !self.combat.warden.is_silenced();
        let card = || if self.skill.is_mindless { self.first_card() } else { self.best_card() };
        (self.skill_or_summon().or_else(|| self.capture()))
            .or_else(|| plays_cards.then(|| self.supply().or_else(card))?)
    }

    /// For a hand that comes late.
    fn aim(&self, at: &Monster) -> Point {
        self.battle.point(at.centre() + at.velocity() * self.skill.reaction_seconds.ticks() as f32)
    }

    fn is_pressed(&self) -> bool {
        self.threat.ticks_to_gate < 4.0 * SECOND
    }

    fn skill_or_summon(&self) -> Option<Command> {
        let (combat, crowd) = (self.combat, landed(self.battle).count());
        let is_due =
            self.skill.is_mindless || landed(self.battle).any(|it| it.rank != Rank::Normal);
        if combat.kit.soul.is_some() && combat.soul.is_ready() && (is_due || crowd >= CROWD) {
            return Some(Command::Soul(self.aim(self.threat)));
        }
        (combat.can_summon() && (is_due || self.is_pressed() && crowd >= CROWD))
            .then(|| Command::Summon(self.aim(self.threat)))
    }

    /// One in each battle, for something to summon.
    fn capture(&self) -> Option<Command> {
        let combat = self.combat;
        let wants_one = combat.spoils.captures.iter().all(|&count| count == 0)
            && combat.hand.can_pay(combat.kit.rules.capture_mana());
        let catch = wants_one.then(|| landed(self.battle).find(|it| combat.can_capture(it)))??;
        Some(Command::Capture(self.aim(catch)))
    }

    fn supply(&self) -> Option<Command> {
        let is_due = |effects: &[Effect]| match effects.first() {
            Some(Effect::HealShare(_)) => !is_healthy(self.combat),
            Some(Effect::Block(_)) => self.threat.ticks_to_gate < SECOND,
            _ => self.is_pressed() && landed(self.battle).count() >= 2 * CROWD,
        };
        let (supply, _) = (0u8..).zip(&self.combat.kit.supplies).find(|(index, it)| {
            self.combat.can_use((*index).into()).is_ok() && is_due(&it.effects)
        })?;
        Some(Command::Use(supply))
    }

    fn held(&self) -> impl Iterator<Item = (u8, &'a Card)> {
        let Combat { hand, kit, .. } = self.combat;
        (0u8..).zip(hand.cards).filter_map(|(slot, it)| Some((slot, &kit.deck[it?])))
    }

    /// The dearest that it can pay for, so that none blocks its slot for ever.
    fn first_card(&self) -> Option<Command> {
        let affordable = self.held().filter(|(_, card)| self.combat.hand.can_pay(card.cost.get()));
        let (slot, _) = affordable.max_by_key(|(_, card)| card.cost)?;
        Some(Command::Card(slot, self.aim(self.threat)))
    }

    /// It saves up for the card that does the most for its mana, and for a good moment.
    fn best_card(&self) -> Option<Command> {
        let hand = &self.combat.hand;
        self.held().find(|(_, card)| hand.can_pay(card.cost.get()))?;
        let plays = self.held().map(|(slot, card)| {
            let (worth, target) = self.best_use(card);
            (worth / (card.cost.get() as f32).max(0.5), slot, card, target)
        });
        let (rate, slot, card, target) = plays.max_by(|a, b| a.0.total_cmp(&b.0))?;
        let is_brimming = hand.can_pay(self.combat.kit.rules.max_mana());
        let is_due = rate >= TAPS_PER_MANA || is_brimming || self.is_pressed();
        (is_due && hand.can_pay(card.cost.get())).then(|| Command::Card(slot, self.aim(target)))
    }

    /// How many taps it would be worth, and on which monster.
    fn best_use(&self, card: &Card) -> (f32, &'a Monster) {
        if card.aim == Aim::Warden {
            return (self.worth_for_warden(card), self.threat);
        }
        let reach = Reach::of(&card.effects);
        let on = |it: &Monster| {
            let state = &it.condition.traits;
            let matchup = self.combat.kit.rules.matchup(card.against, state.kind).as_f32();
            let is_turned = state.withdrawn > 0 || state.has_shield && reach.radius == 0.0;
            let taps = (reach.power * matchup).min(taps_to_kill(self.battle, it) as f32);
            let traits = &self.combat.species(it).traits;
            let is_awkward =
                traits.thorns.is_some() || traits.swell.is_some() || traits.leap.is_some();
            let is_wanted = is_awkward || state.has_shield || is_support(self.combat.species(it));
            let urgency = if it.ticks_to_gate < 4.0 * SECOND { 1.5 } else { 1.0 };
            let need = urgency * if is_wanted { 2.0 } else { 1.0 };
            if is_turned { 0.0 } else { (taps + reach.hindrance) * need }
        };
        let worth_at = |centre: &Monster| {
            let near = |it: &&Monster| it.centre().distance(centre.centre()) <= reach.radius;
            match reach.radius > 0.0 {
                true => landed(self.battle).filter(near).take(reach.most).map(on).sum(),
                false => on(centre),
            }
        };
        let stride = landed(self.battle).count().div_ceil(MOST_CHOICES);
        let choices = landed(self.battle).step_by(stride).map(|it| (worth_at(it), it));
        choices.max_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or((0.0, self.threat))
    }

    fn worth_for_warden(&self, card: &Card) -> f32 {
        let is_needed = card.effects.iter().any(|effect| match effect {
            Effect::Heal(_) | Effect::HealShare(_) => !is_healthy(self.combat),
            Effect::Block(_) | Effect::Ethereal => self.threat.ticks_to_gate < 1.5 * SECOND,
            Effect::ClearShots => {
                self.battle.targets().iter().filter(|it| it.is_shot()).count() >= 2
            }
            Effect::Mana(_) => !self.combat.hand.can_pay(self.combat.kit.rules.max_mana()),
            Effect::Boost(_) | Effect::Status(_) => landed(self.battle).count() >= 2 * CROWD,
            _ => false,
        });
        if is_needed { 2.0 * TAPS_PER_MANA * (card.cost.get() as f32).max(1.0) } else { 0.0 }
    }
}

/// What a card's description tells a player.
#[derive(Default)]
struct Reach {
    /// Listed damage to each monster.
    power: f32,
    /// What its stuns, slows and pushes are worth, in taps.
    hindrance: f32,
    /// 0 for one monster.
    radius: f32,
    most: usize,
}

impl Reach {
    fn of(effects: &[Effect]) -> Self {
        let mut reach = Self::default();
        reach.add(effects, 1.0);
        reach
    }

    fn add(&mut self, effects: &[Effect], times: f32) {
        for effect in effects {
            let mut times = times;
            let spread = match effect {
                Effect::Area(area) => Some((area.radius, area.most)),
                Effect::Patch(patch) => {
                    times *= patch.seconds.as_f32() / patch.every.as_f32() / 2.0;
                    Some((patch.radius, patch.most))
                }
                _ => None,
            };
            if let Some((radius, most)) = spread {
                self.radius = self.radius.max(radius.as_f32());
                self.most = most.map_or(usize::MAX, |it| it.get() as usize);
            }
            match effect {
                Effect::Ally(ally) => times *= ally.seconds.as_f32() / ally.every.as_f32() / 2.0,
                Effect::Shoot(shot) => times *= 1.0 + shot.bounces.get() as f32,
                Effect::Damage(power) => self.power += power.as_f32() * times,
                Effect::Execute(share) => self.power += 3.0 * share.as_f32(),
                Effect::Status(_) | Effect::Slow { .. } | Effect::Push(_) => self.hindrance += 0.5,
                _ => {}
            }
            self.add(effect.children(), times);
        }
    }
}
