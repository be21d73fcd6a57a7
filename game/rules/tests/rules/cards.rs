use crate::{lab::*, support::GATE};
use castle_rules::{Command, Event, Fixed, Point, Refusal, Role, Source};
use serde_json::json;
use std::collections::BTreeSet;

fn with(card: &str) -> Plan {
    lab(json!({"deck": [card]}))
}

/// Two imps side by side and one far off, just after the card was played on the first.
fn played_on_group(card: &str) -> Lab {
    let plan = with(card).still().foe("imp", STURDY).foe_at("imp", STURDY, 590, 330);
    let mut lab = plan.foe_at("imp", STURDY, 100, 150).start();
    lab.play(card, 0);
    lab
}

#[test]
fn war_leap_deals_4_and_its_3_block_soaks_three_arrivals() {
    let mut lab = (0..4).fold(with("war-leap"), |plan, _| plan.foe("imp", 20)).start();
    lab.wait(500).play("war-leap", 0);
    assert_eq!((lab.lost(), lab.combat().warden.block), (vec![4.0, 0.0, 0.0, 0.0], Fixed::from(3)));
    assert_eq!(lab.combat().hand.mana().floor(), 2.0);
    lab.wait(100);
    assert_eq!((lab.battle.arrivals(), lab.battle.castle_hp()), (4, 9));
}

#[test]
fn block_fades_after_six_seconds() {
    let mut lab = played_on_group("stone-wall");
    assert_eq!(lab.wait(358).combat().warden.block, Fixed::from(6));
    assert_eq!(lab.wait(1).combat().warden.block, Fixed::ZERO);
}

#[test]
fn brandish_costs_2_and_deals_13_to_one() {
    let lab = played_on_group("brandish");
    assert_eq!((lab.lost(), lab.combat().hand.mana().floor()), (vec![13.0, 0.0, 0.0], 1.0));
}

#[test]
fn poison_deals_a_flat_half_a_second_and_2_5_in_all() {
    let mut lab = with("venom-needle").round("8-1").still().foe("troll", STURDY).start();
    lab.play("venom-needle", 0).wait(900);
    let ticks = lab.when(|event| matches!(event, Event::Poisoned { .. }));
    assert_eq!(ticks, [60, 120, 180, 240, 300].map(|delay| LANDED + delay));
    assert_eq!(lab.lost(), [0.2 + 2.5]);
}

#[test]
fn a_status_applied_again_is_refreshed_and_not_stacked() {
    let mut lab = played_on_group("venom-needle");
    lab.wait(179).play("venom-needle", 0).wait(900);
    assert_eq!(lab.lost()[0], 2.0 * 2.0 + 8.0 * 0.5);
}

#[test]
fn the_venom_needle_lowers_defence() {
    let mut lab = with("venom-needle").still().foe("troll", STURDY).start();
    assert_eq!(lab.play("venom-needle", 0).tap(0).lost(), [2.0 * 0.55 + 1.0]);
}

#[test]
fn thunderclap_stuns_a_group_for_two_seconds() {
    assert_eq!(played_on_group("thunderclap").lost(), [1.0, 1.0, 0.0]);
    let mut lab = with("thunderclap").foe("imp", STURDY).start();
    lab.play("thunderclap", 0).wait(800);
    assert_eq!(lab.when(|event| matches!(event, Event::Arrived { .. })), [LANDED + 600 + 120]);
}

#[test]
fn the_war_drum_adds_a_fifth_to_attack_for_ten_seconds() {
    let mut lab = played_on_group("war-drum");
    assert_eq!(lab.wait(598).tap(0).lost()[0], 1.2);
    assert_eq!(lab.tap(0).lost()[0], 2.2);
}

#[test]
fn the_fire_pot_bursts_and_leaves_the_ground_burning() {
    assert_eq!(played_on_group("fire-pot").wait(400).lost(), [4.0, 4.0, 0.0]);
}

#[test]
fn arrow_rain_keeps_hitting_its_area() {
    assert_eq!(played_on_group("arrow-rain").wait(400).lost(), [6.0, 6.0, 0.0]);
}

#[test]
fn chain_lightning_leaps_on() {
    let mut lab = played_on_group("chain-lightning");
    assert_eq!((lab.wait(60).hits_by(Source::Card), lab.lost()[1]), (5, 5.0));
}

#[test]
fn the_gale_fan_sends_monsters_back_and_the_frost_seal_slows_them() {
    let arrival = |card| {
        let mut lab = with(card).foe("imp", STURDY).start();
        lab.wait(300).play(card, 0).wait(700).when(|event| matches!(event, Event::Arrived { .. }))
            [0]
    };
    // 130 units take 170 ticks; and six seconds at 35% lose 234.
    assert_eq!(arrival("gale-fan"), LANDED + 600 + 170);
    assert!(arrival("frost-seal").abs_diff(LANDED + 600 + 234) <= 1);
}

#[test]
fn the_herb_tonic_heals_up_to_full() {
    let mut lab = with("herb-tonic").still().foe("reaper", STURDY).start();
    lab.wait_for(|lab| lab.warden_hp() < 10.0).play("herb-tonic", 0);
    assert!(lab.saw(Event::Healed { amount: Fixed::new(1.5) }) && lab.warden_hp() == 10.0);
}

#[test]
fn meditation_gives_mana_and_yin() {
    let mut lab =
        lab(json!({"deck": ["brandish", "meditation"], "gauge": true})).foe("imp", STURDY).start();
    let before = lab.play("brandish", 0).combat().gauge.yang.floor();
    lab.play("meditation", 0);
    assert_eq!(
        (lab.combat().hand.mana().floor(), lab.combat().gauge.yang.floor()),
        (2.0, before - 15)
    );
}

#[test]
fn the_reapers_writ_takes_only_wounded_ordinary_monsters() {
    let plan = with("reapers-writ").still().foe("imp", 5).foe_at("imp", 5, 620, 330);
    let mut lab = plan.foe_at("king-slime", 2, 350, 330).start();
    lab.tap(0).tap(0).tap(1).tap(2).play("reapers-writ", 0);
    assert_eq!(lab.lost(), [1.0, 1.0]);
}

#[test]
fn rally_makes_weapons_fire_faster() {
    let shots = |card| {
        let plan = lab(json!({"deck": [card], "weapons": [{"id": "twin-blades"}]}));
        let mut lab = plan.imps_around_weapon(&[(0, -100)]).start();
        lab.play(card, 0).wait(470).when(|event| matches!(event, Event::Fired { .. })).len()
    };
    assert_eq!(["stone-wall", "rally"].map(shots), [8, 14]);
}

#[test]
fn the_mirror_ward_clears_shots_and_cancels_the_next_hit() {
    let mut lab = with("mirror-ward").still().foe("reaper", STURDY).start();
    lab.wait_for(|lab| !lab.all(Role::Shot).is_empty()).play("mirror-ward", 0);
    assert_eq!(lab.all(Role::Shot), []);
    assert_eq!(lab.wait_for(|lab| lab.saw(Event::Soaked)).warden_hp(), 10.0);
}

#[test]
fn tiger_pounce_gives_mana_back_for_a_kill() {
    let mana = |hp| {
        let mut lab = with("tiger-pounce").foe("imp", hp).start();
        (lab.play("tiger-pounce", 0).combat().hand.mana() * 10.0).round()
    };
    assert_eq!([5, 6].map(mana), [25.0, 20.0]);
}

#[test]
fn the_guardian_post_stands_for_a_while_and_slows_its_neighbours() {
    let mut lab = played_on_group("guardian-post");
    let stood = lab.combat().allies[0].at;
    assert!(lab.wait(700).first().condition.slow > 0 && lab.combat().allies[0].at == stood);
    assert_eq!((lab.wait(20).combat().allies.len(), lab.wounded()), (0, vec![true, true, false]));
}

#[test]
fn mana_comes_back_one_in_six_seconds_up_to_3() {
    let mut lab = played_on_group("brandish");
    assert_eq!(
        [358, 1, 2000].map(|ticks| lab.wait(ticks).combat().hand.mana().floor()),
        [1.0, 2.0, 3.0]
    );
}

#[test]
fn a_card_without_mana_or_a_target_stays_in_the_hand() {
    let mut lab = lab(json!({"deck": ["brandish", "brandish"]})).foe("imp", STURDY).start();
    lab.send(&[
        Command::Card(0, GATE),
        Command::Card(2, lab.at(0)),
        Command::Card(200, Point(0, 0)),
    ]);
    lab.play("brandish", 0).play("brandish", 0);
    for refusal in [Refusal::NoTarget, Refusal::NotReady, Refusal::NoMana] {
        assert!(lab.saw(Event::Refused(refusal)), "{refusal:?}");
    }
    assert_eq!((lab.lost(), lab.combat().hand.cards.iter().flatten().count()), (vec![13.0], 1));
}

#[test]
fn a_played_card_is_replaced_after_a_wait_and_the_whole_deck_comes_before_any_returns() {
    let deck = ["war-leap", "stone-wall", "herb-tonic", "war-drum", "meditation", "gale-fan"];
    let mut lab = lab(json!({"deck": deck})).still().foe("imp", STURDY).start();
    let mut seen = BTreeSet::from_iter(lab.combat().hand.cards);
    for drawn in 4..=9 {
        assert_eq!(lab.send(&[Command::Card(0, lab.at(0))]).wait(178).combat().hand.cards[0], None);
        seen.insert(lab.wait(1).combat().hand.cards[0]);
        assert_eq!(seen.len(), drawn.min(deck.len()));
        lab.wait(180);
    }
}

#[test]
fn a_new_card_takes_only_data() {
    let card = json!({"id": "meteor", "cost": 3, "price": 5, "aim": "ground", "sound": "thunder", "effects": [
        {"each": {"count": 2, "effects": [{"damage": 7}, {"status": "stun"}]}}, {"block": 1.5}
    ]});
    let plan =
        with("meteor").edit("cards", "/cards/-", card).foe("imp", 20).foe_at("imp", 20, 100, 150);
    let mut lab = plan.foe_at("imp", 20, 500, 600).start();
    assert_eq!(lab.wait(1).play("meteor", 1).lost(), [7.0, 0.0, 7.0]);
    assert_eq!((lab.first().condition.stun, lab.combat().warden.block), (119, Fixed::new(1.5)));
}
