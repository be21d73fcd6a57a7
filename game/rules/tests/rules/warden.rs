//! The formula, the warden, wardens' traits and passives.

use crate::{lab::*, support::content};
use castle_rules::{
    Event, Fixed, Refusal, Role, Source,
    content::{Scope, Stat},
};
use serde_json::json;

fn stat(lab: &Lab, scope: Scope, stat: Stat) -> f64 {
    lab.combat().stat(scope, stat).into()
}

#[test]
fn damage_is_power_times_attack_less_defence_and_never_under_a_tenth_of_the_power() {
    let content = content();
    let damage = |numbers: [f64; 4]| {
        let [power, attack, defence, crit] = numbers.map(Fixed::new);
        f64::from(content.combat().damage(power, attack, defence, crit))
    };
    let cases =
        [[1.0, 1.0, 0.0, 1.0], [4.0, 2.2, 0.7, 1.0], [13.0, 1.0, 5.0, 1.0], [4.0, 2.2, 0.7, 2.0]];
    assert_eq!(cases.map(damage), [1.0, 6.0, 1.3, 12.0]);
}

#[test]
fn a_new_warden_has_10_hp_attack_1_and_defence_a_half_and_each_level_adds_to_them() {
    for (xp, expected) in [(0, [10.0, 1.0, 0.5]), (383, [12.0, 1.4, 0.7])] {
        let lab = lab(json!({"xp": xp}))
            .edit("growth", "/level_xp/base", json!(100))
            .foe("imp", 9)
            .start();
        assert_eq!(
            [Stat::MaxHp, Stat::Attack, Stat::Defence].map(|it| stat(&lab, Scope::Taps, it)),
            expected
        );
    }
}

#[test]
fn a_level_gained_in_battle_counts_at_once() {
    let plan = lab(json!({"xp": 99})).edit("growth", "/level_xp/base", json!(100));
    let mut lab = plan.foe_at("imp", 1, 200, 330).foe("imp", 9).start();
    lab.tap(0).tap(0);
    assert!(lab.saw(Event::LevelledUp(2)));
    assert_eq!((lab.lost(), lab.warden_hp()), (vec![1.2], 11.0));
}

#[test]
fn a_tenth_of_hits_are_crits_which_deal_double() {
    let shipped: serde_json::Value = serde_json::to_value(content().combat()).unwrap();
    let plan = lab(json!({})).edit("combat", "/hits", shipped["hits"].clone());
    let mut lab = plan.still().foe("imp", 100_000).start();
    (0..5000).for_each(|_| _ = lab.tap(0));
    let crits = lab.when(|event| matches!(event, Event::Struck { crit: true, .. })).len();
    assert!((450..550).contains(&crits), "{crits}");
    assert_eq!(lab.lost(), [(5000 + crits) as f64]);
}

#[test]
fn a_monsters_defence_is_its_stages_plus_its_own_and_ten_tenths_kill() {
    let mut lab = lab(json!({})).still().foe("troll", 9).start();
    assert_eq!(lab.tap(0).lost(), [0.55]);
    let mut lab = self::lab(json!({})).round("8-1").still().foe("imp", 1).start();
    (0..9).for_each(|_| _ = lab.tap(0));
    assert_eq!((lab.first().health, lab.first().hp), (Fixed::new(0.1), 1));
    assert_eq!(lab.tap(0).battle.kills(), 1);
}

#[test]
fn a_shot_hurts_the_warden_by_the_formula_unless_it_is_tapped_down() {
    let plan = lab(json!({})).still().foe("reaper", STURDY);
    let is_thrown = |lab: &Lab| !lab.all(Role::Shot).is_empty();
    let mut lab = plan.start();
    lab.wait_for(is_thrown).wait_for(|lab| !is_thrown(lab));
    assert_eq!(lab.warden_hp(), 10.0 - 1.5 * (1.5 - 0.5));

    let mut lab = plan.start();
    let shot = lab.wait_for(is_thrown).wait(60).all(Role::Shot)[0];
    assert_eq!((is_thrown(lab.tap_at(shot)), lab.wait(200).warden_hp()), (false, 10.0));
}

#[test]
fn at_0_hp_the_warden_is_down_for_five_seconds_which_silences_all_but_taps() {
    let plan = lab(json!({"deck": ["brandish"], "weapons": [{"id": "twin-blades"}]}));
    let mut lab = plan
        .edit("combat", "/monsters/ranged_power", json!(99))
        .still()
        .foe_at("reaper", STURDY, 500, 450)
        .start();
    lab.wait_for(|lab| lab.saw(Event::WardenDown));
    let fell = lab.battle.tick();
    lab.events.clear();
    lab.play("brandish", 0).tap(0).wait_for(|lab| lab.saw(Event::WardenRose));
    assert_eq!((lab.battle.tick() - fell, lab.warden_hp()), (299, 10.0));
    assert!(lab.saw(Event::Refused(Refusal::Silenced)));
    assert_eq!([Source::Tap, Source::Card, Source::Weapon(0)].map(|it| lab.hits_by(it)), [1, 0, 0]);
    assert_eq!(lab.wait(1).hits_by(Source::Weapon(0)), 2);
}

#[test]
fn the_exorcists_shield_cancels_a_single_hit() {
    let mut lab = lab(json!({"warden": "exorcist"})).foe("imp", 9).foe("imp", 9).start();
    assert_eq!((lab.wait(600).battle.arrivals(), lab.battle.castle_hp()), (2, 9));
}

#[test]
fn each_trait_and_passive_changes_a_stat_of_its_own() {
    use {Scope::*, Stat::*};
    let shipped = serde_json::to_value(&content().arsenal().wardens()[0].perk).unwrap();
    for (warden, scope, changed, value) in [
        ("shaman", Weapons, Area, 1.15),
        ("general", Taps, MaxHp, 13.0),
        ("scholar", Cards, Power, 1.25),
    ] {
        let plan =
            lab(json!({"warden": warden})).edit("wardens", "/wardens/0/perk", shipped.clone());
        assert_eq!(stat(&plan.foe("imp", 9).start(), scope, changed), value, "{warden}");
    }
    for (passive, scope, changed, value) in [
        ("ink", Weapons, Power, 1.1),
        ("ink", Taps, Power, 1.0),
        ("salt", Cards, Area, 1.15),
        ("chain", Weapons, Push, 1.5),
        ("hanji", Cards, Cooldown, 0.5),
        ("oil", Weapons, Duration, 1.3),
        ("gunpowder", Taps, CritDamage, 2.75),
        ("wind-chime", Weapons, Range, 1.2),
        ("flint", Taps, CritChance, 0.08),
        ("leather-strap", Weapons, Cooldown, 0.88),
        ("rosin", Cards, ManaRate, 1.25),
        ("pouch", Weapons, Extra, 1.0),
    ] {
        let lab = lab(json!({"passives": [passive]})).foe("imp", 9).start();
        assert_eq!(stat(&lab, scope, changed), value, "{passive}");
    }
}

#[test]
fn with_the_viper_taps_poison() {
    let mut lab = lab(json!({"passives": ["viper"]})).still().foe("imp", STURDY).start();
    (0..60).for_each(|_| _ = lab.tap(0));
    assert!(lab.first().condition.poison > 0);
}
