//! Every relic, set bonus, affix, curse and blessing changes a battle.

use crate::{lab::*, support::*};
use castle_rules::{
    Command, Content, Difficulty, Event, Fixed, Loadout, Pilot, Profile, Run, Settlement,
    content::{Scope, Stat},
};
use serde_json::{Value, json};

const SLOTS: [&str; 5] = ["head", "body", "feet", "accessory", "special"];

fn set(name: &str, pieces: usize) -> Value {
    SLOTS[..pieces]
        .iter()
        .map(|slot| json!({"wearer": "warden", "slot": slot, "set": name}))
        .collect()
}

/// All that a player would see of a battle that has everything in it.
fn course(content: &Content, xp: u32, key: &str, value: Value) -> (Vec<Event>, Fixed, Settlement) {
    let mut loadout = json!({
        "xp": xp, "gauge": true, "capture": true, "loot": true, "soul": {"id": "yi-sun-sin", "level": 10},
        "deck": ["war-leap", "brandish", "fire-pot", "gale-fan"],
        "weapons": [{"id": "talisman", "level": 8}, {"id": "club", "level": 8, "mount": 1}, {"id": "bell", "mount": 3}],
    });
    loadout[key] = value;
    let loadout: Loadout = serde_json::from_value(loadout).unwrap();
    let setup = content.setup(id("7-5"), Difficulty::Normal, &loadout).unwrap();
    let mut run = Run::new(setup, armed_fan(), 1, Pilot::Bot(expert_at(6.0))).unwrap();
    let (mut events, mut hp) = (Vec::new(), Fixed::ZERO);
    while run.battle().outcome().is_none() {
        events.extend_from_slice(run.step());
        hp += run.battle().combat().unwrap().warden.hp;
    }
    let mut settlement = Settlement::of(run.battle(), content);
    // Or the honbaek alone would pass for a curse's doing.
    if key == "curses" {
        settlement = Settlement::of(&battle(skirmish(&[(1, 1)])), content);
    }
    (events, hp, settlement)
}

fn assert_each_changes_the_battle(key: &str, none: Value, each: impl Iterator<Item = Value>) {
    let content = content();
    // One that is lost, and one that is won.
    let courses =
        |value: &Value| [40_000, 80_000].map(|xp| course(&content, xp, key, value.clone()));
    let plain = courses(&none);
    let idle: Vec<_> = each.filter(|it| courses(it) == plain).collect();
    assert_eq!(idle, [Value::Null; 0]);
}

#[test]
fn each_relic_changes_a_battle() {
    let content = content();
    assert!(content.rewards().relics.len() >= 12);
    assert_each_changes_the_battle(
        "relics",
        json!([]),
        content.rewards().relics.iter().map(|it| json!([it.id])),
    );
}

#[test]
fn each_curse_changes_a_battle_and_multiplies_honbaek() {
    let content = content();
    let curses = &content.hub().curses;
    assert!(
        curses.len() >= 6 && curses.iter().all(|it| Stat::Honbaek.under([&it.perk]) > Fixed::ONE)
    );
    assert_each_changes_the_battle("curses", json!([]), curses.iter().map(|it| json!([it.id])));
}

#[test]
fn each_blessing_changes_a_battle() {
    let content = content();
    assert_each_changes_the_battle(
        "blessings",
        json!({}),
        content.hub().blessings.iter().map(|it| json!({it.id.as_str(): 5})),
    );
}

#[test]
fn each_affix_changes_a_battle() {
    let rules: Value = serde_json::from_slice(&test_file("rules/gear.json")).unwrap();
    // That one changes what a profile brings; the blacksmith's test covers it.
    let affixes =
        rules["affixes"].as_array().unwrap().iter().filter(|it| it["id"] != "weapon-slot");
    let worn = affixes.map(|it| json!([piece("head", 10, &[it["id"].as_str().unwrap()])]));
    assert_each_changes_the_battle("gear", json!([]), worn);
}

#[test]
fn two_of_the_exorcists_tools_add_a_fifth_to_the_talisman_and_four_evolve_it() {
    let fight = |pieces| {
        let plan = lab(json!({"weapons": [{"id": "talisman"}], "gear": set("exorcist", pieces)}));
        let mut lab = plan.imps_around_weapon(&[(0, -150)]).start();
        lab.wait(60);
        (lab.combat().kit.weapons[0].form.id.to_string(), lab.lost()[0])
    };
    assert_eq!([fight(1), fight(2)], [("talisman".into(), 0.55), ("talisman".into(), 0.66)]);
    assert_eq!([fight(3).0, fight(4).0], ["talisman", "chain-talisman"]);
}

/// A gauge that a card has just moved by `yang`, after a shot has taken some HP.
fn at_an_extreme(name: &str, pieces: usize, yang: i32) -> (Lab, f64) {
    let plan = lab(json!({"gauge": true, "deck": ["meditation"], "gear": set(name, pieces)}));
    let plan = plan.edit("cards", "/cards/11/effects", json!([{"yang": yang}]));
    // Or the shots would bring extreme yin on by themselves.
    let plan = plan
        .edit("combat", "/gauge/sink_per_second", json!(0))
        .edit("combat", "/gauge/per_hit", json!(0))
        .edit("combat", "/gauge/harmony/modifiers", json!([]));
    let mut lab = plan
        .edit("combat", "/monsters/ranged_power", json!(6))
        .still()
        .foe("reaper", STURDY)
        .start();
    lab.wait_for(|lab| lab.warden_hp() < 7.0).wait(1);
    let hp = lab.warden_hp();
    lab.play("meditation", 0);
    (lab, hp)
}

#[test]
fn the_shamans_robes_widen_areas_and_heal_30_percent_at_extreme_yin() {
    for (pieces, area, healed) in [(1, 1.0, 0.0), (2, 1.15, 0.0), (4, 1.15, 3.0)] {
        let (lab, hp) = at_an_extreme("shaman", pieces, -100);
        assert_eq!(lab.combat().stat(Scope::Weapons, Stat::Area), Fixed::new(area));
        assert_eq!(Fixed::new(lab.warden_hp() - hp), Fixed::new(healed));
    }
}

#[test]
fn the_generals_armour_adds_hp_and_5_seconds_of_invulnerability_at_extreme_yang() {
    for (pieces, hp, ticks) in [(1, 10, 0), (2, 13, 0), (4, 13, 300)] {
        let warden = at_an_extreme("general", pieces, 100).0.combat().warden.clone();
        assert_eq!((warden.max_hp, warden.invulnerable), (hp.into(), ticks));
    }
}

#[test]
fn the_scholars_robes_add_a_quarter_to_xp_and_a_fourth_choice() {
    let content = content();
    for (pieces, xp, choices) in [(1, 18, 3), (2, 22, 3), (4, 22, 4)] {
        let worn = set("scholar", pieces)
            .as_array()
            .unwrap()
            .iter()
            .zip(1..)
            .map(|(gear, id)| json!({"id": id, "gear": gear}))
            .collect::<Value>();
        let mut profile = reached("1-4", json!({"bag": {"worn": worn}}));
        let settlement = victory(&content, &profile, "1-4", Difficulty::Normal);
        profile.claim(&content, &settlement);
        assert_eq!((settlement.xp, profile.card_offer(&content).len()), (xp, choices));
    }
}

#[test]
fn worn_pieces_of_its_own_set_give_each_soul_its_bonuses() {
    let content = content();
    for (soul, name) in [
        ("yi-sun-sin", "admiral"),
        ("jeon-woo-chi", "sage"),
        ("hwang-jin-i", "muse"),
        ("im-kkeok-jeong", "outlaw"),
    ] {
        let bonuses = |set: &str, pieces| {
            let worn = SLOTS[..pieces].iter().zip(1..).map(|(slot, id)| json!({"id": id, "gear": {"wearer": "soul", "slot": slot, "set": set}}));
            let fields = json!({"bag": {"worn": worn.collect::<Value>()}, "armoury": {"soul": soul, "soul_xp": {soul: 50_000}}});
            let profile: Profile = reached("8-1", fields);
            let kit = content
                .setup(id("8-1"), Difficulty::Normal, &profile.loadout(&content, id("8-1")))
                .unwrap()
                .kit
                .unwrap();
            kit.soul.as_ref().map(|it| (it.modifiers.len(), it.resonant.len())).unwrap()
        };
        let other = if name == "sage" { "muse" } else { "sage" };
        assert_eq!(
            [bonuses(name, 2), bonuses(name, 3), bonuses(name, 5), bonuses(other, 5)],
            [(0, 0), (1, 0), (1, 1), (0, 0)]
        );
    }
}

#[test]
fn a_cards_rank_raises_its_damage_and_block() {
    let mut lab = lab(json!({"deck": ["war-leap"], "card_ranks": {"war-leap": 5}}))
        .foe("imp", STURDY)
        .start();
    lab.play("war-leap", 0);
    assert_eq!((lab.lost()[0], f64::from(lab.combat().warden.block)), (4.96, 3.72));
}

#[test]
fn a_kill_by_a_kills_trigger_sets_off_no_other() {
    let blast = json!([{"on": "kill", "effects": [{"area": {"look": "burst-blast", "radius": 70, "around": "spot", "effects": [{"damage": 9}]}}]}]);
    let plan =
        lab(json!({"relics": ["demon-tile"]})).edit("rewards", "/relics/2/perk/triggers", blast);
    let mut lab = [200, 300, 400]
        .into_iter()
        .fold(plan.still(), |plan, x| plan.foe_at("imp", 1, x, 330))
        .start();
    lab.send(&[Command::Tap(lab.at(0))]);
    assert_eq!(lab.battle.kills(), 2);
}

#[test]
fn the_attack_that_a_loadout_states_is_the_one_that_it_fights_with() {
    let content = content();
    let mut loadout =
        Profile::typical(&content, id("7-1"), Difficulty::Normal).loadout(&content, id("7-1"));
    loadout.gauge = false;
    let battle = battle(content.setup(id("7-1"), Difficulty::Normal, &loadout).unwrap());
    assert_eq!(loadout.attack(&content), battle.combat().unwrap().stat(Scope::Taps, Stat::Attack));
}
