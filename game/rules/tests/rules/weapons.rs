//! Each weapon and evolution, by what makes it different. Offsets are from the weapon.

use crate::{lab::*, support::content};
use castle_rules::{
    Event, Source,
    content::{Effect, Stat},
};
use serde_json::json;
use std::collections::BTreeSet;
use strum::IntoEnumIterator;

const WEAPON: Source = Source::Weapon(0);

fn armed(form: &str) -> Plan {
    let content = content();
    let mut weapons = content.arsenal().weapons().iter();
    let weapon =
        weapons.find(|it| it.id().as_str() == form || it.evolved.id.as_str() == form).unwrap();
    lab(json!({"weapons": [{"id": weapon.id(), "evolved": weapon.id().as_str() != form}]}))
}

/// From its first shot until just before its second.
fn one_volley(form: &str, imps: &[(i16, i16)]) -> Lab {
    let mut lab = armed(form).imps_around_weapon(imps).start();
    let ticks = (lab.combat().kit.weapons[0].form.cooldown.get() * 60.0) as u32;
    lab.wait(ticks - 2);
    assert_eq!(lab.when(|event| matches!(event, Event::Fired { .. })), [LANDED]);
    lab
}

fn missiles(form: &str) -> usize {
    armed(form).imps_around_weapon(&[(0, -160)]).start().combat().missiles.len()
}

/// How much later than usual an imp that walks past it reaches the gate.
fn delay(form: &str) -> u32 {
    let mut lab = armed(form).foe("imp", STURDY).start();
    lab.wait_for(|lab| lab.battle.arrivals() > 0).battle.tick() - (LANDED + 600)
}

/// In a row to the right. The first is nearest the gate, and so the target.
const ROW: [(i16, i16); 4] = [(110, 0), (200, 0), (290, 0), (380, 0)];
const ALL_ROUND: [(i16, i16); 4] = [(0, 130), (130, 0), (0, -130), (-130, 0)];

#[test]
fn weapons_fire_at_the_landed_monster_in_range_that_is_nearest_the_gate() {
    let lab = one_volley("twin-blades", &[(0, -150), (100, 0), (0, 290)]);
    assert_eq!(lab.wounded(), [false, true, false]);
    assert_eq!(lab.hits_by(WEAPON), 2, "twin blades cut twice");
}

#[test]
fn a_weapon_grows_with_its_level_and_uses_the_wardens_attack() {
    let dealt = |level, xp| {
        let plan = lab(json!({"xp": xp, "weapons": [{"id": "twin-blades", "level": level}]}));
        plan.edit("growth", "/level_xp/base", json!(100))
            .imps_around_weapon(&[(0, -100)])
            .start()
            .lost()[0]
    };
    assert_eq!([dealt(1, 0), dealt(8, 0), dealt(1, 100)], [0.4, 0.56, 0.48]);
}

#[test]
fn a_talisman_follows_its_monster_and_a_chain_talisman_leaps_on() {
    let mut lab = armed("talisman").foe_at("wolf", STURDY, 130, 400).start();
    let heading = |lab: &Lab| lab.combat().missiles.first().map(|it| (it.at - it.previous).angle());
    let first = heading(lab.wait(2));
    assert_ne!(heading(lab.wait(20)), first);
    assert_eq!(one_volley("talisman", &ROW).hits_by(WEAPON), 1);
    assert_eq!(one_volley("chain-talisman", &ROW).hits_by(WEAPON), 4);
}

#[test]
fn the_bell_rings_all_round_and_the_great_rite_wider_and_weakens() {
    assert_eq!(one_volley("bell", &ALL_ROUND).wounded(), [true; 4]);
    assert_eq!(one_volley("bell", &ROW).wounded(), [true, true, false, false]);
    let lab = armed("great-rite").imps_around_weapon(&ROW).start();
    assert!(lab.wounded() == [true, true, true, false] && lab.first().condition.weak > 0);
}

#[test]
fn the_club_swings_forward_and_knocks_back_and_the_moon_blade_throws_a_crescent() {
    assert_eq!(one_volley("club", &ALL_ROUND).wounded(), [true, false, false, false]);
    assert!(delay("club") > 60);
    assert_eq!((missiles("club"), missiles("moon-blade")), (0, 1));
    assert_eq!(one_volley("moon-blade", &ALL_ROUND).wounded(), [true, true, false, true]);
}

#[test]
fn ink_pierces_and_slows_and_the_idiom_writes_four_strokes() {
    let lab = one_volley("brush", &ROW);
    assert_eq!(lab.wounded(), [true, true, false, false]);
    assert!(delay("brush") > 60);
    assert_eq!((missiles("brush"), missiles("four-letter-idiom")), (1, 4));
}

#[test]
fn a_torch_leaves_a_fire_and_arson_three() {
    for (form, fires) in [("torch", 1), ("arson", 3)] {
        let mut lab = armed(form).imps_around_weapon(&[(0, -200)]).start();
        assert_eq!(lab.wait(60).combat().patches.len(), fires, "{form}");
    }
    assert_eq!(one_volley("torch", &[(0, -200)]).hits_by(WEAPON), 1 + 3);
}

#[test]
fn the_crossbow_reaches_farthest_and_singijeon_fires_five_that_burst() {
    let far_off = [(400, -400)];
    assert_eq!(one_volley("crossbow", &far_off).wounded(), [true]);
    assert_eq!(armed("sling").imps_around_weapon(&far_off).start().wait(300).wounded(), [false]);
    let lab = one_volley("singijeon", &[(0, -110)]);
    assert_eq!(lab.when(|event| matches!(event, Event::Burst { .. })).len(), 5);
}

#[test]
fn the_wind_horn_blows_a_narrow_gust_and_a_typhoon_chases_monsters() {
    assert_eq!(one_volley("wind-horn", &ROW).wounded(), [true, true, true, false]);
    assert_eq!(one_volley("wind-horn", &ALL_ROUND).wounded(), [true, false, false, false]);
    assert!(delay("wind-horn") > 120);
    let mut lab = armed("typhoon").foe("wolf", STURDY).start();
    let began = lab.combat().patches[0].at;
    assert!(lab.wait(180).combat().patches[0].at.distance(began) > 50.0);
}

#[test]
fn ginseng_poisons_who_is_there_and_miasma_who_comes_later_too() {
    let is_latecomer_poisoned = |form| {
        let mut lab = armed(form).foe_at("imp", STURDY, 500, 560).foe("imp", STURDY).start();
        assert!(lab.first().condition.poison > 0, "{form}");
        lab.wait(230).battle.monsters()[1].condition.poison > 0
    };
    assert_eq!(["ginseng", "miasma"].map(is_latecomer_poisoned), [false, true]);
}

#[test]
fn goblin_fire_circles_and_the_ghost_fire_dance_spirals_out() {
    let distances = |form| {
        let mut lab = armed(form).imps_around_weapon(&[(0, -120)]).start();
        let weapon = lab.combat().turrets[0].at;
        [29, 60].map(|ticks| lab.wait(ticks).combat().missiles[0].at.distance(weapon).round())
    };
    assert_eq!(distances("goblin-fire"), [160.0, 160.0]);
    assert_eq!(distances("ghost-fire-dance"), [80.0, 240.0]);
    assert_eq!(one_volley("goblin-fire", &ALL_ROUND).wounded(), [true; 4]);
}

#[test]
fn each_blade_of_the_swallow_strike_hits_on_its_way_out_and_back() {
    assert_eq!(one_volley("swallow-strike", &[(0, -150)]).hits_by(WEAPON), 4);
}

#[test]
fn the_haegeum_slows_a_distant_group_and_hells_song_takes_the_dying() {
    let lab = armed("haegeum").imps_around_weapon(&[(300, 0), (390, 0), (-100, -300)]).start();
    assert!(lab.wounded() == [true, true, false] && lab.first().condition.slow > 0);
    let survivors = |form| {
        let mut lab = armed(form).still().foe("imp", 100).start();
        (0..90).for_each(|_| _ = lab.tap(0));
        lab.wait(130).battle.monsters().len()
    };
    assert_eq!(["haegeum", "hells-song"].map(survivors), [1, 0]);
}

#[test]
fn a_slingstone_flies_over_monsters_and_may_stun_and_its_evolution_throws_eight() {
    assert_eq!(one_volley("sling", &[(0, 120), (0, 240)]).wounded(), [false, true]);
    let mut lab = armed("sling").imps_around_weapon(&[(0, -200)]).start();
    lab.wait_for(|lab| lab.first().condition.stun > 0);
    assert_eq!((missiles("sling"), missiles("thousand-stones")), (1, 8));
}

#[test]
fn no_two_weapons_look_alike_and_each_has_a_passive_of_its_own() {
    let content = content();
    let weapons = content.arsenal().weapons();
    let forms = weapons.iter().flat_map(|it| [&it.base, &it.evolved]);
    let look = |effects| {
        Effect::flatten(effects).into_iter().find_map(Effect::look).unwrap().as_str().to_owned()
    };
    assert_eq!(BTreeSet::from_iter(forms.map(|form| look(&form.effects))).len(), 24);
    assert_eq!(BTreeSet::from_iter(weapons.iter().map(|it| &it.passive)).len(), 12);
}

#[test]
fn a_new_weapon_takes_only_data() {
    let form = |id, count| {
        json!({"id": id, "sound": "bell", "range": 300, "cooldown": 2, "effects": [
            {"shoot": {"look": "shot-leaf", "count": count, "speed": 600, "distance": 400, "effects": [{"damage": 3}]}}
        ]})
    };
    let weapon = json!({"base": form("rake", 1), "passive": "salt", "evolved": form("harrow", 2)});
    for (evolved, lost) in [(false, 6.0), (true, 12.0)] {
        let plan = lab(json!({"weapons": [{"id": "rake", "evolved": evolved}]}));
        let mut lab = plan
            .edit("weapons", "/weapons/-", weapon.clone())
            .imps_around_weapon(&[(200, 0)])
            .start();
        assert_eq!(lab.wait(200).lost(), [lost]);
    }
}

#[test]
fn the_largest_numbers_that_a_file_may_hold_still_give_a_battle_that_ends() {
    let modifiers =
        Stat::iter().flat_map(|stat| vec![json!({"stat": stat, "add": 10_000, "times": 100}); 9]);
    let perk =
        json!({"modifiers": Vec::from_iter(modifiers.filter(|it| it["stat"] != "cooldown"))});
    for weapon in content().arsenal().weapons() {
        let plan =
            armed(weapon.evolved.id.as_str()).edit("wardens", "/wardens/0/perk", perk.clone());
        let mut lab = plan.imps_around_weapon(&ROW).foe("yeomra", 1_000_000).start();
        assert!(lab.wait(7200).battle.outcome().is_some(), "{}", weapon.evolved.id);
    }
}
