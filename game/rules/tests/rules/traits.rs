//! Each trait, alone on a plain species, and its answer.

use crate::lab::*;
use castle_rules::{Dash, Event, Fixed, Outcome, Role, Settlement, Source, content::TraitKind};
use serde_json::{Value, json};

/// With one that has these traits, first among the monsters.
fn with(traits: Value, hp: u32, loadout: Value) -> Plan {
    wave_lab(loadout).species(json!({"traits": traits})).foe("specimen", hp)
}

fn alone(traits: Value, hp: u32) -> Lab {
    with(traits, hp, json!({})).still().start()
}

fn armed(weapon: &str) -> Value {
    json!({"weapons": [{"id": weapon}]})
}

/// With a sturdy imp 100 units to its side, and another 400 away.
fn in_company(traits: Value, hp: u32) -> Plan {
    with(traits, hp, json!({})).foe_at("imp", 100, 600, 330).foe_at("imp", 100, 900, 330)
}

fn was_foiled(lab: &Lab, wanted: TraitKind) -> bool {
    !lab.when(|it| matches!(it, Event::TraitFoiled { kind, .. } if *kind == wanted)).is_empty()
}

#[test]
fn thorns_let_a_tap_land_and_numb_the_hand_for_their_time() {
    let mut lab = in_company(json!({"thorns": {"seconds": 1}}), STURDY).still().start();
    assert_eq!(lab.tap(0).wait(58).tap(1).lost(), [1.0, 0.0, 0.0]);
    assert_eq!(lab.tap(1).lost(), [1.0, 1.0, 0.0]);
}

#[test]
fn a_tap_feeds_what_swells_and_left_alone_it_dwindles_away() {
    let mut lab = alone(json!({"swell": {"per_tap": 0.5, "shrink_per_second": 0.2}}), 10);
    let radius = lab.first().radius;
    // Two halves more, less a quarter of a second's dwindling.
    assert_eq!(lab.tap(0).tap(0).first().health, Fixed::new(19.5));
    assert!(lab.first().radius > radius);
    lab.wait_for(|lab| lab.battle.kills() == 1);
    assert_eq!(lab.battle.tick() - LANDED, 586);
}

#[test]
fn a_leaper_leaps_at_a_tap_unless_it_is_stunned() {
    let mut lab = alone(json!({"leap": {"distance": 150}}), STURDY);
    assert_eq!(lab.tap(0).first().ground.y.round(), 480.0);
    let landed = lab.flick(0).wait(30).first().ground.y;
    assert_eq!(lab.tap(0).first().ground.y, landed);
    assert_eq!(lab.lost(), [2.0]);
}

#[test]
fn a_shell_takes_one_tap_and_then_none_until_it_is_flicked_over() {
    let mut lab = alone(json!({"shell": {"seconds": 2}}), STURDY);
    assert_eq!(lab.tap(0).wait(100).tap(0).wait(100).tap(0).lost(), [1.0]);
    assert_eq!(lab.flick(0).wait(30).tap(0).tap(0).lost(), [3.0]);
    assert!(was_foiled(&lab, TraitKind::Shell));
}

#[test]
fn a_shield_turns_taps_until_a_flick_or_an_area_breaks_it() {
    let shielded =
        || with(json!({"shield": {}}), STURDY, json!({"deck": ["thunderclap"]})).still().start();
    assert_eq!(shielded().tap(0).tap(0).lost(), [0.0]);
    assert_eq!(shielded().flick(0).tap(0).lost(), [1.0]);
    assert_eq!(shielded().play("thunderclap", 0).tap(0).lost(), [2.0]);
}

#[test]
fn a_shield_may_grow_back() {
    let mut lab = alone(json!({"shield": {"regrows_after": 2}, "heavy": {}}), STURDY);
    lab.flick(0).wait_for(|lab| lab.first().condition.traits.has_shield);
    // Its time starts once the stagger is over.
    assert_eq!(lab.battle.tick() - LANDED, 72 + 120);
}

#[test]
fn the_gates_ward_strips_a_shield_so_that_no_round_is_left_without_an_answer() {
    let mut lab = with(json!({"shield": {}}), STURDY, json!({})).start();
    lab.wait_for(|lab| lab.battle.arrivals() == 1);
    assert!(!lab.first().condition.traits.has_shield);
}

#[test]
fn a_burrower_is_out_of_reach_until_a_flick_brings_it_up() {
    let mut lab = alone(json!({"burrow": {"every": 1, "seconds": 5, "speed": 2}}), STURDY);
    assert_eq!(lab.wait(61).tap(0).lost(), [0.0]);
    assert_eq!(lab.flick(0).tap(0).lost(), [1.0]);
}

#[test]
fn a_healer_mends_those_near_it_but_not_itself() {
    let mut lab =
        in_company(json!({"heal": {"every": 1, "radius": 190, "hp": 0.02}}), 100).still().start();
    (0..9).for_each(|tap| _ = lab.tap(tap % 3));
    assert_eq!(lab.wait(60).lost(), [3.0, 1.0, 3.0]);
}

#[test]
fn haste_hurries_only_those_near_it() {
    let plan = with(json!({"haste": {"radius": 190, "speed": 2}}), STURDY, json!({}));
    let mut lab = plan.foe_at("imp", 9, 500, 400).foe_at("imp", 9, 500, 600).start();
    let heights = |lab: &Lab| Vec::from_iter(lab.battle.monsters().iter().map(|it| it.ground.y));
    let before = heights(lab.wait(20));
    let walked =
        heights(lab.wait(30)).into_iter().zip(before).map(|(now, then)| (now - then).round());
    assert_eq!(Vec::from_iter(walked), [23.0, 46.0, 23.0]);
}

#[test]
fn weapons_do_not_see_what_is_under_cover_until_its_bearer_dies() {
    let plan = with(json!({"cover": {"radius": 190}}), 1, armed("twin-blades")).still();
    let mut lab = plan.foe_at("imp", STURDY, 500, 450).start();
    let hits = lab.wait(20).hits_by(Source::Weapon(0));
    assert_eq!(lab.wait(200).hits_by(Source::Weapon(0)), hits);
    assert!(lab.tap(0).wait(90).hits_by(Source::Weapon(0)) > hits);
}

#[test]
fn a_giver_shields_the_nearest_in_its_reach() {
    let mut lab =
        in_company(json!({"give_shield": {"every": 1, "radius": 190}}), 9).still().start();
    let shields = lab.wait(200).battle.monsters().iter().map(|it| it.condition.traits.has_shield);
    assert_eq!(Vec::from_iter(shields), [false, true, false]);
}

#[test]
fn a_jammer_stops_the_nearest_weapon_while_it_lives() {
    let plan = with(json!({"jam": {"radius": 300}}), 3, armed("crossbow")).still();
    let mut lab = plan.foe_at("imp", STURDY, 900, 600).start();
    let shots = |lab: &Lab| lab.when(|it| matches!(it, Event::Fired { .. })).len();
    let before = shots(lab.wait(2));
    assert_eq!(shots(lab.wait(400)), before);
    assert_eq!(shots(lab.tap(0).tap(0).tap(0).wait(2)), before + 1);
}

#[test]
fn a_drainer_takes_mana_each_second() {
    let mana = |traits| {
        with(traits, 9, json!({"deck": ["war-leap"]}))
            .still()
            .start()
            .wait(120)
            .combat()
            .hand
            .mana()
    };
    assert!(mana(json!({"drain": {"mana_per_second": 1}})) < mana(json!({})) - 1.5);
}

#[test]
fn a_lure_draws_shots_and_swallows_them() {
    let plan = with(json!({"lure": {}}), STURDY, armed("talisman")).still();
    assert_eq!(plan.foe_at("imp", STURDY, 300, 700).start().wait(400).lost(), [0.0, 0.0]);
}

#[test]
fn a_feaster_grows_on_deaths_near_it_only() {
    let plan = with(json!({"feast": {"radius": 190, "hp": 0.5}}), 10, json!({})).still();
    let mut lab = plan.foe_at("imp", 1, 600, 330).foe_at("imp", 1, 900, 330).start();
    assert_eq!(lab.tap(1).tap(1).first().health, Fixed::from(15));
}

#[test]
fn a_charge_covers_ground_unless_it_is_hit_as_it_winds_up() {
    let charge = json!({"charge": {"every": 1, "wind_up": 1, "seconds": 1, "speed": 5}});
    let winding = || {
        let mut lab = with(charge.clone(), STURDY, json!({})).start();
        lab.wait_for(|lab| lab.first().condition.traits.dash == Dash::WindingUp);
        lab
    };
    let start = winding().first().ground.y;
    assert_eq!((winding().wait(119).first().ground.y - start).round(), 230.0);
    assert_eq!(winding().tap(0).wait(118).first().ground.y, start);
}

#[test]
fn a_thief_takes_gold_in_place_of_hp_and_pays_as_much_again_when_caught() {
    let plan = with(json!({"thief": {"gold": 8}}), 1, json!({}));
    let mut lab = plan.start();
    lab.wait_for(|lab| lab.combat().spoils.stolen > 0).wait(30);
    assert_eq!((lab.combat().spoils.stolen, lab.battle.castle_hp()), (8, 10));
    // Nobody ends a battle poorer than they began it.
    assert_eq!(Settlement::of(&lab.battle, &plan.content()).gold, 0);
    assert_eq!(Settlement::of(&lab.tap(0).battle, &plan.content()).gold, 1 + 8);
}

#[test]
fn what_revives_rises_from_its_heap_unless_that_is_tapped() {
    let fallen = || {
        let mut lab = alone(json!({"revive": {"seconds": 2, "hp": 0.5}}), 2);
        assert_eq!(lab.tap(0).tap(0).battle.kills(), 0);
        lab
    };
    assert_eq!(fallen().wait(120).first().health, Fixed::ONE);
    assert_eq!(fallen().wait(60).tap(0).battle.kills(), 1);
}

#[test]
fn a_bomb_hits_the_monsters_round_it() {
    let blast = json!({"area": {"look": "burst-blast", "radius": 150, "effects": [{"damage": 3}]}});
    let mut lab = in_company(json!({"bomb": {"effects": [blast]}}), 1).still().start();
    assert_eq!(lab.tap(0).wait(20).lost(), [3.0, 0.0]);
}

#[test]
fn a_brood_must_be_killed_too_and_has_no_brood_of_its_own() {
    let mut lab =
        alone(json!({"brood": {"species": "specimen", "count": 3, "hp": 0.5, "size": 0.5}}), 1);
    assert_eq!((lab.tap(0).all(Role::Minion).len(), lab.battle.monsters_left()), (3, 1 + 3));
    while let Some(&at) = lab.all(Role::Minion).first() {
        lab.tap_at(at);
    }
    assert_eq!((lab.battle.kills(), lab.battle.monsters_left()), (1, 1));
}

#[test]
fn a_wound_makes_what_enrages_run() {
    let walk = |taps| {
        let mut lab = with(json!({"enrage": {"below": 0.6, "speed": 2}}), 4, json!({})).start();
        (0..taps).for_each(|_| _ = lab.tap(0));
        lab.wait_for(|lab| lab.battle.arrivals() > 0).battle.tick() - LANDED
    };
    assert_eq!([walk(1), walk(2)], [600, 301]);
}

#[test]
fn regeneration_stops_under_a_stun() {
    let wounded = || {
        let mut lab = alone(json!({"regenerate": {"per_second": 0.02}, "heavy": {}}), 100);
        lab.wait(1);
        (0..5).for_each(|_| _ = lab.tap(0));
        lab
    };
    assert_eq!(wounded().wait(60).lost(), [3.0]);
    assert_eq!(wounded().flick(0).wait(59).lost(), [5.0]);
}

#[test]
fn only_the_right_weapons_reach_the_unseen_and_the_flying() {
    let is_hit = |traits: &Value, weapon| {
        let plan = wave_lab(armed(weapon)).species(json!({"traits": traits})).still();
        plan.foe_at("specimen", STURDY, 500, 450).start().wait(300).wounded()[0]
    };
    let (unseen, flying) = (json!({"unseen": {}}), json!({"fly": {"height": 40}}));
    assert_eq!(["talisman", "crossbow"].map(|it| is_hit(&unseen, it)), [true, false]);
    assert_eq!(["crossbow", "club"].map(|it| is_hit(&flying, it)), [true, false]);
}

#[test]
fn toughness_divides_hits_and_blow_multiplies_an_arrival() {
    let mut lab =
        wave_lab(json!({})).species(json!({"toughness": 4, "blow": 5})).foe("specimen", 9).start();
    assert_eq!(lab.tap(0).lost(), [0.25]);
    assert_eq!(lab.wait_for(|lab| lab.battle.arrivals() == 1).battle.castle_hp(), 5);
    lab.wait_for(|lab| lab.battle.outcome() == Some(Outcome::CastleFell));
    assert_eq!(lab.combat().spoils.got_through.last(), Some(&10));
}
