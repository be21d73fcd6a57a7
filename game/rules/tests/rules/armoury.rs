//! What a profile unlocks, buys and brings, and that bots can win with it.

use crate::support::*;
use castle_rules::{
    BotKind, Denial, Difficulty, Event, Order, Outcome, Pilot, Profile, RoundId, Run, Source,
    WeaponId, content::Balance,
};
use serde_json::{Value, json};

fn veteran(round: &str, gold: u32, chests: u32) -> Profile {
    reached(round, json!({"gold": gold, "armoury": {"chests": chests}}))
}

fn sling() -> WeaponId {
    "sling".parse().unwrap()
}

#[test]
fn systems_arrive_one_at_a_time() {
    let content = content();
    let brought = |round| {
        let it =
            Profile::typical(&content, id(round), Difficulty::Normal).loadout(&content, id(round));
        (!it.deck.is_empty(), it.weapons.len(), it.soul.is_some(), it.gauge, it.capture)
    };
    assert_eq!(brought("1-2"), (false, 0, false, false, false));
    assert_eq!(brought("1-3"), (true, 0, false, false, false));
    assert_eq!(brought("1-4"), (true, 1, false, false, false));
    assert_eq!(brought("2-1"), (true, 1, true, false, false));
    assert_eq!(brought("2-3"), (true, 1, true, true, false));
    assert_eq!(brought("2-6"), (true, 2, true, true, true));
    // By then a set of gear may have added one.
    let slots = |round| {
        Profile::typical(&content, id(round), Difficulty::Normal).unlocks(&content).weapon_slots
    };
    assert_eq!(["3-10", "4-1", "6-1"].map(slots), [2, 3, 4]);
}

#[test]
fn a_weapon_is_levelled_with_gold_which_a_refund_gives_back() {
    let (content, mut profile) = (content(), veteran("2-6", 500, 0));
    (0..3).for_each(|_| profile.order(&content, &Order::Forge(sling())).unwrap());
    assert_eq!(
        (profile.gold(), profile.loadout(&content, id("2-6")).weapons[1].level.get()),
        (70, 3)
    );
    let before = profile.clone();
    assert_eq!(
        (profile.order(&content, &Order::Forge(sling())), &profile),
        (Err(Denial::NoGold), &before)
    );
    profile.order(&content, &Order::Refund(sling())).unwrap();
    assert_eq!((profile.gold(), profile.loadout(&content, id("2-6")).weapons.len()), (500, 1));
    assert_eq!(profile.order(&content, &Order::Refund(sling())), Err(Denial::Unavailable));
}

#[test]
fn level_8_its_passive_and_a_chest_evolve_a_weapon() {
    let content = content();
    for chests in [0, 1] {
        let mut profile = veteran("2-6", 100_000, chests);
        let mut order = |order| profile.order(&content, &order);
        (0..7).for_each(|_| order(Order::Forge(sling())).unwrap());
        assert_eq!(order(Order::Evolve(sling())), Err(Denial::NeedsTopLevel));
        order(Order::Forge(sling())).unwrap();
        assert_eq!(order(Order::Forge(sling())), Err(Denial::Unavailable));
        assert_eq!(order(Order::Evolve(sling())), Err(Denial::NeedsPassive));
        order(Order::BuyPassive("pouch".parse().unwrap())).unwrap();
        assert_eq!(
            order(Order::Evolve(sling())).err(),
            (chests == 0).then_some(Denial::NeedsChest)
        );
        assert_eq!(profile.loadout(&content, id("2-6")).weapons[1].evolved, chests == 1);
        assert_eq!(profile.armoury().chests(), 0);
        profile.order(&content, &Order::Refund(sling())).unwrap();
        assert_eq!(profile.armoury().chests(), chests);
    }
}

#[test]
fn locks_and_slots_hold_except_in_a_sandbox_which_is_never_saved() {
    let (content, mut profile) = (content(), veteran("1-4", 100_000, 0));
    let general = Order::ChooseWarden("general".parse().unwrap());
    assert_eq!(profile.order(&content, &general), Err(Denial::Unavailable));
    profile.order(&content, &Order::Forge(sling())).unwrap();
    assert_eq!(profile.order(&content, &Order::ToggleWeapon(sling())), Err(Denial::NoRoom));

    let mut sandbox = Profile::typical(&content, RoundId::FIRST, Difficulty::Normal).into_sandbox();
    for order in
        [general, Order::ToggleWeapon(sling()), Order::ChooseSummon("yeomra".parse().unwrap())]
    {
        sandbox.order(&content, &order).unwrap();
    }
    let saved = Profile::parse("profile.json", sandbox.to_json().as_bytes()).unwrap();
    assert_eq!(
        saved.loadout(&content, RoundId::FIRST),
        Profile::default().loadout(&content, RoundId::FIRST)
    );
}

#[test]
fn a_version_2_save_loads_whole() {
    let (content, file) = (content(), include_str!("../fixtures/profile-v2.json"));
    let profile = Profile::parse("profile.json", file.as_bytes()).unwrap();
    let loadout = profile.loadout(&content, id("7-10"));
    assert_eq!(
        (loadout.deck.len(), loadout.weapons.len(), loadout.weapons[0].evolved),
        (8, 4, true)
    );
    let old: Value = serde_json::from_str(file).unwrap();
    for key in ["gold", "xp", "cleared", "armoury"] {
        assert_eq!(saved(&profile)[key], old[key], "{key}");
    }
}

#[test]
fn a_version_1_save_has_what_its_clears_unlock() {
    let profile =
        Profile::parse("profile.json", include_bytes!("../fixtures/profile-v1.json")).unwrap();
    let loadout = profile.loadout(&content(), id("2-3"));
    assert_eq!((loadout.deck.len(), loadout.weapons.len(), loadout.gauge), (4, 1, true));
    assert!(profile.to_json().contains(r#""version": 8"#));
}

#[test]
fn a_bot_uses_everything_and_meets_both_halves_of_the_gauge() {
    let content = content();
    let (mut events, mut sources) = (Vec::new(), Vec::new());
    for round in ["3-10", "6-10", "8-10"] {
        let setup = content.usual_setup(id(round), Difficulty::Normal).unwrap();
        let mut run =
            Run::new(setup, armed_fan(), 1, Pilot::Bot(content.bot_skill(BotKind::Expert)))
                .unwrap();
        while run.battle().outcome().is_none() {
            events.extend_from_slice(run.step());
        }
        assert_eq!(run.battle().outcome(), Some(Outcome::Cleared), "{round}");
    }
    for event in &events {
        if let Event::Struck { source, .. } = event {
            sources.push(*source);
        }
    }
    for source in [Source::Tap, Source::Card, Source::Soul, Source::Summon, Source::Weapon(3)] {
        assert!(sources.contains(&source), "{source:?}");
    }
    assert!(events.iter().any(|event| matches!(event, Event::Captured { .. })));
    assert!(events.iter().any(|event| matches!(event, Event::TrickSolved { .. })));
    assert!([Balance::Yin, Balance::Yang].iter().all(|&it| events.contains(&Event::Turned(it))));
}
