use crate::lab::*;
use castle_rules::{Event, Refusal, Role, Token, content::TrickKind};
use serde_json::{Value, json};

/// A boss of 100 HP whose first guard has just ended, and whose trick has begun.
fn facing(boss: &'static str, loadout: Value) -> Lab {
    let mut lab = lab(loadout).still().foe_at(boss, 100, 500, 450).start();
    lab.wait_for(|lab| lab.first().condition.trick.is_some()).wait(1);
    lab
}

fn tap_token(lab: &mut Lab, token: Token) {
    let at = lab.all(Role::Token(token))[0];
    lab.tap_at(at);
}

fn is_solved(lab: &mut Lab) -> bool {
    let is_solved =
        !lab.wait(1).when(|event| matches!(event, Event::TrickSolved { .. })).is_empty();
    is_solved && lab.first().condition.stun > 0 && lab.first().condition.trick.is_none()
}

/// A boss without a trick or intents, and a card that deals it 1300.
fn plain_boss(loadout: Value) -> Lab {
    let plan = lab(loadout).edit("monsters", "/species/-", json!({"id": "dummy", "rank": "boss"}));
    let plan = plan.edit("cards", "/cards/1/effects", json!([{"damage": 1300}])).edit(
        "cards",
        "/cards/1/cost",
        json!(0),
    );
    plan.edit("combat", "/capture/chance", json!(1)).still().foe_at("dummy", 100, 500, 450).start()
}

#[test]
fn phases_change_at_66_and_33_percent_where_damage_stops_and_a_guard_of_four_seconds_begins() {
    let mut lab = plain_boss(json!({"deck": ["brandish"]}));
    for (phase, lost) in [(0, 0.0), (1, 34.0), (2, 67.0)] {
        assert_eq!((lab.first().condition.phase, lab.lost()), (phase, vec![lost]));
        assert_eq!(lab.wait(237).tap(0).lost(), [lost], "it is still guarded");
        lab.wait(2).play("brandish", 0);
    }
    assert_eq!((lab.battle.kills(), lab.combat().spoils.chests), (1, 1));
}

#[test]
fn a_guard_always_has_wards_to_tap_and_they_give_mana() {
    let mut lab = plain_boss(json!({"deck": ["stone-wall"]}));
    lab.play("stone-wall", 0);
    for _ in 0..7 {
        tap_token(&mut lab, Token::Ward);
        assert_eq!(lab.all(Role::Token(Token::Ward)).len(), 3);
    }
    assert_eq!(lab.combat().hand.mana(), 3.0);
    assert_eq!(lab.wait(240).all(Role::Token(Token::Ward)), []);
}

#[test]
fn a_boss_can_be_captured_only_in_its_last_phase_and_if_it_was_beaten_before() {
    for boss_beaten in [false, true] {
        let mut lab =
            plain_boss(json!({"deck": ["brandish"], "capture": true, "boss_beaten": boss_beaten}));
        for _ in 0..2 {
            lab.wait(240).capture(0).play("brandish", 0);
        }
        assert_eq!(lab.wait(240).capture(0).battle.kills(), u32::from(boss_beaten));
    }
}

#[test]
fn the_ghost_king_is_shielded_while_his_escort_lives() {
    let mut lab = facing("ghost-king", json!({}));
    assert_eq!((lab.tap(0).lost(), lab.all(Role::Minion).len()), (vec![0.0], 2));
    for minion in lab.all(Role::Minion) {
        _ = lab.tap_at(minion);
    }
    assert!(is_solved(&mut lab));
    assert_eq!(lab.tap(0).lost(), [1.0]);
}

#[test]
fn the_fox_hides_among_harmless_clones_where_only_a_true_aim_finds_her() {
    let mut lab = facing("thousand-year-fox", json!({"weapons": [{"id": "crossbow"}]}));
    assert_eq!(lab.wait(100).all(Role::Token(Token::Clone)).len(), 2);
    tap_token(&mut lab, Token::Clone);
    assert_eq!(
        (lab.all(Role::Token(Token::Clone)).len(), lab.lost(), lab.warden_hp()),
        (1, vec![0.0], 10.0)
    );
    assert!(is_solved(lab.tap(0).tap(0).tap(0)));
    assert_eq!(lab.all(Role::Token(Token::Clone)), []);
}

#[test]
fn the_fox_takes_any_place_in_her_row() {
    let plan = lab(json!({})).still().foe_at("thousand-year-fox", 100, 500, 450);
    let places = (1..20).map(|seed| plan.start_with_seed(seed).wait(250).at(0).0);
    assert_eq!(std::collections::BTreeSet::from_iter(places).len(), 3);
}

#[test]
fn the_gatekeepers_gate_hits_back_and_rewards_patience() {
    let mut lab = facing("underworld-gatekeeper", json!({}));
    assert_eq!((lab.tap(0).lost(), lab.warden_hp()), (vec![0.0], 8.5));
    assert!(!is_solved(lab.wait(180)) && lab.first().condition.trick.is_none());
    assert!(is_solved(facing("underworld-gatekeeper", json!({})).wait(180)));
}

#[test]
fn the_dragon_flies_out_of_reach_until_its_pearl_is_knocked_away() {
    let mut lab = facing("dragon", json!({}));
    assert_eq!((lab.wait(60).tap(0).lost(), lab.first().height), (vec![0.0], 138.0));
    (0..4).for_each(|_| tap_token(&mut lab, Token::Pearl));
    assert!(is_solved(&mut lab));
    assert_eq!(lab.wait(30).first().height, 0.0);
}

#[test]
fn a_trick_that_is_left_unanswered_ends_in_a_shot() {
    let mut lab = facing("dragon", json!({}));
    lab.wait_for(|lab| lab.first().condition.trick != Some(TrickKind::Pearl)).wait(300);
    assert!(lab.saw(Event::WardenHurt { damage: 6.into() }));
}

#[test]
fn the_samdo_masters_swords_fall_only_in_order() {
    let mut lab = facing("samdo-master", json!({}));
    tap_token(&mut lab, Token::Sword(2));
    assert_eq!((lab.all(Role::Token(Token::Sword(2))).len(), lab.warden_hp()), (1, 7.0));
    (1..=3).for_each(|number| tap_token(&mut lab, Token::Sword(number)));
    assert!(is_solved(&mut lab) && lab.warden_hp() == 7.0);
}

#[test]
fn the_fallen_kings_ice_silences_cards_and_weapons_until_it_is_broken() {
    let mut lab =
        facing("fallen-king", json!({"deck": ["brandish"], "weapons": [{"id": "twin-blades"}]}));
    assert!(lab.play("brandish", 0).saw(Event::Refused(Refusal::Silenced)));
    assert_eq!(lab.wait(100).lost(), [0.0]);
    (0..3).for_each(|_| tap_token(&mut lab, Token::Ice(Some(0))));
    assert!(lab.wounded()[0] && lab.combat().warden.frozen);
    (0..3).for_each(|_| tap_token(&mut lab, Token::Ice(None)));
    assert!(is_solved(&mut lab) && !lab.combat().warden.frozen);
}

#[test]
fn each_shade_that_reaches_the_kings_shadow_heals_him() {
    let mut lab = facing("kings-shadow", json!({"deck": ["brandish"]}));
    tap_token(lab.play("brandish", 0), Token::Shade);
    assert_eq!(lab.wait(260).lost(), [13.0 - 6.0]);
    let mut lab = facing("kings-shadow", json!({}));
    (0..2).for_each(|_| tap_token(&mut lab, Token::Shade));
    assert!(is_solved(&mut lab));
}

#[test]
fn in_yeomras_trial_the_guilty_must_be_tapped_and_the_innocent_spared() {
    let mut lab = facing("yeomra", json!({}));
    tap_token(&mut lab, Token::Innocent);
    assert_eq!((lab.tap(0).lost(), lab.warden_hp()), (vec![0.0], 5.0));
    (0..2).for_each(|_| tap_token(&mut lab, Token::Guilty));
    assert!(is_solved(&mut lab) && lab.all(Role::Token(Token::Innocent)).is_empty());
}
