//! What a weapon's levels add, and its fork into two roles.

use crate::{lab::*, support::*};
use castle_rules::{Content, Denial, Order, Profile, Source, WeaponId};
use serde_json::{Value, json};

/// The talisman, which forks at level 4.
fn forking(loadout: Value) -> Plan {
    let role = |id, first| {
        let farther = json!({"farther": 1.1});
        json!({"id": id, "upgrades": [first, farther, farther, farther, farther]})
    };
    let roles = [role("many", json!({"shots": 2})), role("heavy", json!({"stronger": 2}))];
    let flat = vec![json!({"price": 100, "power": 1, "cooldown": 1}); 8];
    lab(loadout)
        .edit("weapons", "/levels", json!(flat))
        .edit("weapons", "/weapons/0/upgrades", json!([{"bounces": 1}, {"faster": 1.5}]))
        .edit("weapons", "/weapons/0/roles", json!(roles))
}

fn talisman() -> WeaponId {
    id("talisman")
}

fn volley(level: u32, role: Option<&str>, imps: &[(i16, i16)]) -> Lab {
    let loadout = json!({"weapons": [{"id": "talisman", "level": level, "role": role}]});
    forking(loadout).imps_around_weapon(imps).start()
}

#[test]
fn each_level_adds_what_it_lists_and_each_role_its_own() {
    let hits = |level| volley(level, None, &[(0, -100), (90, -100)]).wait(55).wounded();
    assert_eq!([hits(1), hits(2)], [[true, false], [true, true]]);
    let cooldown =
        |level| volley(level, None, &[(0, -100)]).combat().kit.weapons[0].form.cooldown.get();
    assert_eq!([2, 3].map(cooldown), [1.5, 1.0]);

    let first_shot = |level, role| {
        let mut lab = volley(level, role, &[(0, -200)]);
        lab.wait(55);
        (lab.hits_by(Source::Weapon(0)), lab.lost()[0])
    };
    let (hits, plain) = first_shot(3, None);
    assert_eq!((hits, first_shot(4, Some("many")).0), (1, 3));
    let (hits, heavy) = first_shot(4, Some("heavy"));
    assert!(hits == 1 && (heavy - 2.0 * plain).abs() < 0.01, "{heavy} against {plain}");
}

fn owner(content: &Content, level: u32) -> Profile {
    let armoury = json!({"weapons": {"talisman": {"level": level, "evolved": false, "paid": 0}}});
    let profile = reached("2-6", json!({"gold": 1000, "armoury": armoury}));
    assert_eq!(profile.weapon(content, &talisman()).unwrap().role, None);
    profile
}

fn fork(role: &str) -> Order {
    Order::Fork(talisman(), id(role))
}

#[test]
fn a_weapon_forks_once_and_a_refund_undoes_that() {
    let content = forking(json!({})).content();
    let mut profile = owner(&content, 2);
    let mut order = |order| profile.order(&content, &order);
    assert_eq!(order(fork("heavy")), Err(Denial::Unavailable));
    order(Order::Forge(talisman())).unwrap();
    assert_eq!(order(Order::Forge(talisman())), Err(Denial::NeedsRole));
    assert_eq!(order(fork("unheard-of")), Err(Denial::Unavailable));
    order(fork("heavy")).unwrap();
    assert_eq!(order(fork("many")), Err(Denial::Unavailable));
    order(Order::Forge(talisman())).unwrap();

    let mut profile = Profile::parse("profile.json", profile.to_json().as_bytes()).unwrap();
    let owned = profile.weapon(&content, &talisman()).unwrap();
    assert_eq!((owned.level.get(), owned.role, profile.gold()), (5, Some(id("heavy")), 700));
    profile.order(&content, &Order::Refund(talisman())).unwrap();
    assert_eq!(profile.weapon(&content, &talisman()).and_then(|it| it.role), None);
}

#[test]
fn a_weapon_that_was_forged_before_there_were_roles_takes_one_free_and_keeps_its_level() {
    let content = forking(json!({})).content();
    let mut profile = owner(&content, 7);
    profile.order(&content, &fork("heavy")).unwrap();
    let owned = profile.weapon(&content, &talisman()).unwrap();
    assert_eq!((owned.level.get(), owned.role, profile.gold()), (7, Some(id("heavy")), 1000));
}

#[test]
fn an_upgrade_that_changes_nothing_and_a_missing_one_are_refused_by_name() {
    for (upgrades, cause) in [
        (json!([{"wider": 1.2}, {"faster": 1.5}]), "level 2 changes nothing in `talisman`"),
        (json!([{"faster": 1.5}]), "needs 7 upgrades with the role `many`"),
    ] {
        let plan = forking(json!({})).edit("weapons", "/weapons/0/upgrades", upgrades);
        let problems = plan.parse().unwrap_err();
        assert!(problems[0].to_string().contains(cause), "{}", problems[0]);
    }
}
