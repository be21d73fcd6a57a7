//! Behaviours, twists, intents, capture and summon.

use crate::{lab::*, support::content};
use castle_rules::{
    Command, Event, Fixed, Phase, Point, Refusal, Role, Settlement, Source,
    content::{Behaviour, Intent},
};
use serde_json::json;
use std::collections::BTreeSet;

fn walk(plan: Plan) -> u32 {
    plan.start().wait_for(|lab| lab.battle.arrivals() > 0).battle.tick() - LANDED
}

fn alone(species: &'static str) -> Plan {
    lab(json!({})).foe(species, STURDY)
}

fn twisted(twist: &str, loadout: serde_json::Value) -> Plan {
    let round = json!({"species": ["imp"], "zones": [1], "twist": twist});
    lab(loadout).edit("campaign", "/stages/0/rounds/0", round)
}

#[test]
fn the_campaign_uses_every_behaviour_and_each_stage_brings_a_new_species() {
    let content = content();
    let mut seen = BTreeSet::new();
    for stage in &content.campaign().stages {
        let mix = BTreeSet::from_iter(stage.rounds.iter().flat_map(|round| &round.species));
        assert!(mix.len() >= 3 && !mix.is_subset(&seen), "{}", stage.id);
        seen.extend(mix);
    }
    let used = content.bestiary().iter().filter(|it| seen.contains(&it.id));
    assert_eq!(
        BTreeSet::from_iter(used.map(|it| it.behaviour as u8)).len(),
        Behaviour::Summoner as usize + 1
    );
    assert_eq!(content.campaign().stages[0].defence.get(), 0.0);
    assert!(content.campaign().stages.is_sorted_by_key(|stage| stage.defence.get()));
}

#[test]
fn chasers_walk_at_their_own_speed_and_fast_chasers_run() {
    assert_eq!(["imp", "troll", "wolf"].map(|it| walk(alone(it))), [600, 924, 414]);
}

#[test]
fn a_teleporter_blinks_ahead_but_never_onto_the_gate() {
    let mut lab = alone("maiden-ghost").start();
    lab.wait_for(|lab| lab.battle.arrivals() > 0);
    let blinks = lab.events.iter().filter_map(|(tick, event)| match event {
        Event::Blinked { from, to } => Some((tick - LANDED, (to.y - from.y).round())),
        _ => None,
    });
    assert_eq!(Vec::from_iter(blinks), [(150, 80.0), (300, 80.0), (450, 17.0)]);
}

#[test]
fn a_swarm_is_faster_than_one_of_it() {
    let swarm = (0..4).fold(alone("egg-ghost"), |plan, _| plan.foe("egg-ghost", 9));
    assert_eq!([alone("egg-ghost"), swarm].map(walk), [706, 449]);
}

#[test]
fn a_summoner_has_four_minions_at_most_which_give_nothing_and_vanish_with_it() {
    let plan = lab(json!({"soul": {"id": "yi-sun-sin"}, "capture": true}));
    let mut lab = plan.still().foe("great-ghost", 1).start();
    assert_eq!(lab.wait(3000).all(Role::Minion).len(), 4);
    let minion = lab.all(Role::Minion)[3];
    assert!(
        lab.send(&[Command::Capture(minion.rounded())]).saw(Event::Refused(Refusal::TooStrong))
    );
    assert_eq!(lab.tap_at(minion).all(Role::Minion).len(), 3);
    let earned = Settlement::of(&lab.battle, &content());
    assert_eq!((lab.battle.kills(), earned.gold, earned.xp), (0, 0, 0));
    assert_eq!(lab.combat().soul.resonance, Fixed::ZERO);
    assert_eq!(lab.tap(0).tap(0).battle.targets().len(), 0);
}

#[test]
fn an_elite_shows_each_intent_before_it_acts_and_drops_a_chest() {
    let mut lab = lab(json!({})).still().foe("king-slime", 5).start();
    let amount = |amount: f64| amount.try_into().unwrap();
    assert_eq!(lab.first().condition.intent, Some(Intent::Summon));
    assert_eq!(lab.wait(210).all(Role::Minion).len(), 1);
    assert_eq!(lab.first().condition.intent, Some(Intent::Block(amount(3.0))));
    assert_eq!(lab.wait(210).tap(0).tap(0).tap(0).tap(0).lost(), [1.0]);
    assert_eq!(lab.first().condition.intent, Some(Intent::Attack(amount(2.0))));
    assert_eq!(lab.wait_for(|lab| lab.warden_hp() < 10.0).warden_hp(), 8.0);
    (0..4).for_each(|_| _ = lab.tap(0));
    assert_eq!(Settlement::of(&lab.battle, &content()).chests, 1);
}

#[test]
fn a_buff_gives_every_monster_attack_up_which_hastens_it() {
    let plan = alone("imp").foe_at("thunder-drummer", STURDY, 150, 300);
    // The last 391 steps, at 1.2 a tick.
    assert_eq!(walk(plan), 210 + 325);
}

#[test]
fn wind_sways_the_fall_and_hastens_the_walk() {
    let plan = twisted("wind", json!({})).foe("imp", 9);
    let mut lab = plan.start();
    assert_eq!(lab.first().ground.x.round(), 500.0);
    lab.wait_for(|lab| lab.first().phase == Phase::Falling).wait(30);
    assert_eq!(lab.first().ground.x.round(), 590.0);
    assert_eq!(walk(plan), 600 - 72);
}

#[test]
fn fog_hides_far_monsters_from_weapons_but_not_from_taps() {
    let mut lab =
        twisted("fog", json!({"weapons": [{"id": "crossbow"}]})).foe("imp", STURDY).start();
    lab.tap(0).wait_for(|lab| !lab.when(|it| matches!(it, Event::Fired { .. })).is_empty());
    assert!(lab.first().ground.y >= 480.0 && lab.hits_by(Source::Tap) == 1);
}

#[test]
fn on_a_flank_every_fourth_monster_lands_part_of_the_way() {
    let lab = (0..4).fold(twisted("flank", json!({})), |plan, _| plan.foe("imp", 9)).start();
    let landings = lab.battle.monsters().iter().map(|it| it.ground.y.round());
    assert_eq!(Vec::from_iter(landings), [330.0, 330.0, 330.0, 468.0]);
}

fn catching(chance: f64) -> Plan {
    lab(json!({"capture": true})).edit("combat", "/capture/chance", json!(chance)).still()
}

#[test]
fn an_armed_tap_deals_nothing_costs_1_mana_and_takes_a_monster_at_half_hp() {
    let mut lab = catching(1.0).foe("wolf", 4).start();
    lab.tap(0).send(&[Command::ArmCapture(true)]).tap(0);
    assert!(lab.saw(Event::Refused(Refusal::TooStrong)));
    assert_eq!((lab.lost(), lab.combat().hand.mana().floor()), (vec![1.0], 2.0));
    lab.tap(0).send(&[Command::ArmCapture(true)]).tap(0);
    let earned = Settlement::of(&lab.battle, &content());
    assert_eq!((lab.battle.kills(), earned.captures), (1, vec![("wolf".parse().unwrap(), 1)]));
}

#[test]
fn a_capture_can_fail() {
    let mut lab = catching(0.0).foe("wolf", 2).start();
    lab.tap(0).capture(0);
    assert_eq!(lab.when(|event| matches!(event, Event::Escaped { .. })).len(), 1);
    assert_eq!((lab.lost(), lab.combat().hand.mana().floor()), (vec![1.0], 2.0));
}

#[test]
fn a_summon_fights_in_the_way_of_its_species_once_a_battle() {
    for (species, fighters, shots) in [("imp", 1, 0), ("egg-ghost", 3, 0), ("reaper", 1, 1)] {
        let mut lab = lab(json!({"summon": species})).still().foe("imp", STURDY).start();
        let summon = [Command::Summon(Point(500, 500))];
        let combat = lab.send(&summon).combat();
        assert_eq!((combat.allies.len(), combat.missiles.len()), (fighters, shots), "{species}");
        assert!(lab.wait(1300).send(&summon).saw(Event::Refused(Refusal::NotReady)));
        assert!(lab.combat().allies.is_empty() && lab.wounded()[0], "{species}");
    }
}
