//! Night Hunt's rules, each on a small night whose numbers can be told in advance.

use crate::{
    lab::{Plan, lab},
    support::*,
};
use castle_rules::{
    Battle, Command, Event, Heading, Hunt, Outcome, PickupKind, Point, Rank, Role, Token, Vec2,
};
use serde_json::{Value, json};
use strum::IntoEnumIterator;

pub const SECOND: u32 = 60;

/// Only imps, by this one wave.
pub fn night(wave: Value) -> Plan {
    let mut whole = json!({"kinds": [1], "per_second": 0, "hp": 1, "attack": 0});
    for (key, value) in wave.as_object().unwrap() {
        whole[key] = value.clone();
    }
    lab(json!({}))
        .edit("hunt", "/night/waves", json!([whole]))
        .edit("hunt", "/night/wave_seconds", json!(600))
        .edit("hunt", "/night/overtime/waves", json!(1))
        .edit("hunt", "/night/warden/speed", json!(180))
        .edit("hunt", "/grounds/0/hp", json!(1))
        .edit("hunt", "/grounds/0/species", json!(["imp"]))
}

pub fn start_with(plan: &Plan, loadout: Value, seed: u64) -> Battle {
    let setup = plan.content().hunt_setup(1, &serde_json::from_value(loadout).unwrap());
    Battle::new(setup.unwrap(), moor(), seed).unwrap()
}

pub fn start(plan: &Plan) -> Battle {
    start_with(plan, json!({}), 1)
}

pub fn warden(battle: &Battle) -> Vec2 {
    battle.combat().unwrap().warden.at
}

pub fn walk(battle: &mut Battle, heading: Option<Heading>, ticks: u32) {
    battle.step(&[Command::Walk(heading)]);
    wait_until(battle, battle.tick() + ticks - 1);
}

pub fn ticks_of(events: &[(u32, Event)], is_wanted: impl Fn(&Event) -> bool) -> Vec<u32> {
    events.iter().filter(|(_, event)| is_wanted(event)).map(|&(tick, _)| tick).collect()
}

#[test]
fn the_warden_walks_as_fast_in_all_eight_directions_until_told_to_stop() {
    for heading in Heading::iter() {
        let mut battle = start(&night(json!({})));
        walk(&mut battle, Some(heading), SECOND);
        walk(&mut battle, None, SECOND);
        assert!(warden(&battle).distance(heading.direction() * 180.0) < 0.01, "{heading:?}");
        assert_eq!(Heading::of(warden(&battle)), Some(heading));
    }
}

#[test]
fn an_obstacle_stops_the_warden_who_can_walk_round_it() {
    let mut battle = start(&night(json!({})));
    walk(&mut battle, Some(Heading::E), 3 * SECOND);
    assert_eq!(warden(&battle).rounded(), Point(300 - 60 - 18, 0));
    walk(&mut battle, Some(Heading::Ne), SECOND);
    assert!(warden(&battle).x > 300.0);
}

#[test]
fn the_ground_follows_from_the_seed_and_is_the_same_on_the_way_back() {
    let plots =
        |battle: &Battle| Vec::from_iter(battle.hunt().unwrap().plots_round(warden(battle)));
    let plan = night(json!({}));
    let mut battle = start(&plan);
    let (before, rocks) = (plots(&battle), battle.hunt().unwrap().obstacles().to_vec());
    walk(&mut battle, Some(Heading::N), 60 * SECOND);
    assert!(plots(&battle).iter().all(|plot| !before.contains(plot)));
    while warden(&battle).length() > 100.0 {
        let home = Heading::of(warden(&battle) * -1.0);
        walk(&mut battle, home, 7);
    }
    assert_eq!((plots(&battle), battle.hunt().unwrap().obstacles()), (before.clone(), &rocks[..]));
    assert_ne!(plots(&start_with(&plan, json!({}), 2)), before);
}

#[test]
fn monsters_come_from_out_of_sight_at_their_waves_rate_and_hp() {
    let plan = night(json!({"per_second": 4, "hp": 7})).edit("hunt", "/grounds/0/hp", json!(3));
    let mut battle = start(&plan);
    let events = wait_until(&mut battle, 2 * SECOND);
    let far = |it: &Event| matches!(it, Event::Spawned { at, .. } if at.length() > Hunt::SIGHT);
    assert_eq!(ticks_of(&events, far), [15, 30, 45, 60, 75, 90, 105, 120]);
    assert!(battle.monsters().iter().all(|it| it.hp == 21));
    assert_eq!(content().usual_hunt_setup(1).map(|it| saved_waves(&it)), Ok(29));
}

fn saved_waves(setup: &castle_rules::Setup) -> usize {
    serde_json::to_value(setup).unwrap()["hunt"]["night"]["waves"].as_array().unwrap().len()
}

#[test]
fn a_crowd_jostles_instead_of_stacking_and_hits_once_in_each_grace() {
    let plan = night(json!({"hp": 10_000, "horde": {"pack": 200}}))
        .edit("hunt", "/night/warden/modifiers", json!([{"stat": "max_hp", "times": 100}]))
        .edit("hunt", "/night/warden/grace_seconds", json!(0.5));
    let mut battle = start(&plan);
    let events = wait_until(&mut battle, 30 * SECOND);
    let monsters = battle.monsters();
    for (index, one) in monsters.iter().enumerate() {
        let gaps = monsters[..index].iter().map(|other| other.centre().distance(one.centre()));
        assert!(gaps.fold(f32::MAX, f32::min) > 0.5 * one.radius);
    }
    let hits = ticks_of(&events, |it| matches!(it, Event::WardenHurt { .. }));
    let shortest = hits.windows(2).map(|pair| pair[1] - pair[0]).min();
    assert_eq!((monsters.len(), shortest), (200, Some(30)));
}

#[test]
fn at_no_hp_the_hunt_is_lost_and_so_it_is_when_given_up() {
    let mut battle = start(&night(json!({"hp": 10_000, "attack": 50, "horde": {"ring": 20}})));
    wait_until(&mut battle, 60 * SECOND);
    assert_eq!(battle.outcome(), Some(Outcome::WardenFell));
    assert_eq!(battle.combat().unwrap().warden.hp.ceil(), 0);

    let mut battle = start(&night(json!({})));
    battle.step(&[Command::GiveUp]);
    assert_eq!(battle.outcome(), Some(Outcome::WardenFell));
}

#[test]
fn gems_merge_without_losing_xp_and_fly_to_a_warden_who_comes_near() {
    let plan = night(json!({"hp": 0.01, "per_second": 5}))
        .edit("hunt", "/night/drops/most_gems", json!(10))
        .edit("hunt", "/night/drops/pull", json!(100))
        .edit("hunt", "/night/levels/xp", json!([10_000, 0, 0]));
    let mut battle = start(&plan);
    battle.step(&[Command::GodMode(true)]);
    wait_until(&mut battle, 40 * SECOND);
    let xp = |battle: &Battle| {
        let hunt = battle.hunt().unwrap();
        (hunt.build.xp.floor(), hunt.gems.iter().map(|gem| gem.worth).sum::<u32>())
    };
    let (gathered, lying) = xp(&battle);
    assert_eq!((gathered + lying, battle.hunt().unwrap().gems.len()), (battle.kills(), 10));
    assert!(lying > 10);

    let gem = *battle.hunt().unwrap().gems.iter().max_by_key(|gem| gem.worth).unwrap();
    while warden(&battle).distance(gem.at) > 95.0 {
        let way = Heading::of(gem.at - warden(&battle));
        walk(&mut battle, way, 1);
    }
    walk(&mut battle, None, SECOND);
    assert!(xp(&battle).0 >= gathered + gem.worth);
}

/// Every gem flies in at once, and is a level.
fn quick_levels() -> Plan {
    night(json!({"hp": 0.01, "per_second": 5})).edit("hunt", "/night/drops/pull", json!(1000)).edit(
        "hunt",
        "/night/levels/xp",
        json!([1, 0, 0]),
    )
}

fn next_offer(battle: &mut Battle) {
    while battle.hunt().unwrap().build.offer.is_empty() {
        battle.step(&[Command::GodMode(true)]);
    }
}

#[test]
fn a_level_offers_three_different_things_and_the_chosen_one_is_raised() {
    for seed in 1..=10 {
        let mut battle = start_with(&quick_levels(), json!({}), seed);
        for _ in 0..20 {
            next_offer(&mut battle);
            let before = battle.hunt().unwrap().build.clone();
            let [first, second, third] = before.offer[..] else { panic!("{:?}", before.offer) };
            assert!(first != second && second != third && first != third);
            battle.step(&[Command::Choose(2)]);
            let level = battle.hunt().unwrap().build.held(third).unwrap().level;
            assert_eq!(level, before.held(third).map_or(1, |it| it.level + 1));
        }
    }
}

/// At its first offer, with two rerolls and two banishes.
fn choosing(seed: u64) -> Battle {
    let plan = quick_levels()
        .edit("hunt", "/night/levels/rerolls", json!(2))
        .edit("hunt", "/night/levels/banishes", json!(2))
        .edit("hunt", "/night/levels/skip_xp", json!(0.5));
    let mut battle = start_with(&plan, json!({}), seed);
    next_offer(&mut battle);
    battle
}

fn offer(battle: &Battle) -> Vec<castle_rules::Choice> {
    battle.hunt().unwrap().build.offer.clone()
}

#[test]
fn a_reroll_offers_other_things_until_there_is_none_left() {
    for seed in 1..=10 {
        let mut battle = choosing(seed);
        for left in [1, 0] {
            let before = offer(&battle);
            battle.step(&[Command::Reroll]);
            assert_eq!((offer(&battle).len(), battle.hunt().unwrap().build.rerolls), (3, left));
            assert!(offer(&battle).iter().all(|it| !before.contains(it)));
        }
        let last = offer(&battle);
        battle.step(&[Command::Reroll]);
        assert_eq!(offer(&battle), last);
    }
}

#[test]
fn what_is_banished_is_replaced_and_never_offered_again() {
    for seed in 1..=5 {
        let mut battle = choosing(seed);
        let before = offer(&battle);
        battle.step(&[Command::Banish(1)]);
        assert_eq!((offer(&battle)[0], offer(&battle)[2]), (before[0], before[2]));
        for _ in 0..30 {
            assert!(!offer(&battle).contains(&before[1]));
            battle.step(&[Command::Choose(0)]);
            next_offer(&mut battle);
        }
        assert_eq!(battle.hunt().unwrap().build.banishes, 1);
    }
}

#[test]
fn skipping_raises_nothing_and_gives_half_of_the_next_level() {
    let mut battle = choosing(1);
    let before = battle.hunt().unwrap().build.clone();
    battle.step(&[Command::Skip]);
    let after = &battle.hunt().unwrap().build;
    assert_eq!((&after.weapons, &after.passives), (&before.weapons, &before.passives));
    assert_eq!((f64::from(after.xp - before.xp), after.offer.len()), (0.5, 0));
}

#[test]
fn a_bonus_to_choices_offers_a_fourth() {
    let bonus = json!([{"stat": "choices", "add": 1}]);
    let mut battle = start(&quick_levels().edit("hunt", "/night/warden/modifiers", bonus));
    next_offer(&mut battle);
    assert_eq!(battle.hunt().unwrap().build.offer.len(), 4);
}

#[test]
fn a_full_build_is_six_of_each_and_then_levels_pay_gold() {
    let mut battle = start(&quick_levels());
    battle.step(&[Command::GodMode(true)]);
    let events = wait_until(&mut battle, 90 * SECOND);
    let build = &battle.hunt().unwrap().build;
    let levels = |held: &[castle_rules::Held]| Vec::from_iter(held.iter().map(|it| it.level));
    assert_eq!((levels(&build.weapons), levels(&build.passives)), (vec![8; 6], vec![3; 6]));
    assert_eq!(ticks_of(&events, |it| *it == Event::Offered).len(), 6 * 8 - 1 + 6 * 3);
    assert!(events.iter().any(|(_, it)| matches!(it, Event::Coins { amount: 10, .. })));
}

#[test]
fn an_elite_leaves_a_chest_that_raises_what_is_held() {
    let plan = night(json!({"hp": 0.01, "elite": true})).edit(
        "hunt",
        "/night/levels/xp",
        json!([10_000, 0, 0]),
    );
    let mut battle = start(&plan);
    wait_until(&mut battle, 30 * SECOND);
    let chest = battle.hunt().unwrap().pickups[0];
    assert_eq!(chest.kind, PickupKind::Chest);
    while !battle.hunt().unwrap().pickups.is_empty() {
        let way = Heading::of(chest.at - warden(&battle));
        walk(&mut battle, way, 1);
    }
    assert_eq!(battle.hunt().unwrap().build.weapons[0].level, 3);
}

fn with_bosses(hp: f64, bosses: Value) -> Plan {
    night(json!({"hp": hp})).edit("hunt", "/grounds/0/bosses", bosses)
}

fn is_boss(event: &Event) -> bool {
    matches!(event, Event::Spawned { rank: Rank::Boss, .. })
}

/// In god mode, with a bot's taps but not its feet.
fn fight_until(battle: &mut Battle, tick: u32) -> Vec<(u32, Event)> {
    let (mut bot, mut events) = (castle_rules::Bot::new(expert_at(6.0), 1), Vec::new());
    while battle.tick() < tick && battle.outcome().is_none() {
        let (mut commands, next) = (vec![Command::GodMode(true)], battle.tick() + 1);
        bot.act(battle, &mut commands);
        commands.retain(|it| !matches!(it, Command::Walk(_)));
        events.extend(battle.step(&commands).iter().map(|&event| (next, event)));
    }
    events
}

#[test]
fn bosses_come_on_time_after_a_warning_and_only_the_last_wins_the_hunt() {
    let bosses =
        json!([{"seconds": 10, "species": "dragon"}, {"seconds": 90, "species": "ghost-king"}]);
    let mut battle = start(&with_bosses(0.01, bosses));
    let events = fight_until(&mut battle, 200 * SECOND);
    assert_eq!(ticks_of(&events, |it| matches!(it, Event::BossNear { .. })), [300, 5100]);
    assert_eq!(ticks_of(&events, is_boss), [600, 5400]);
    let kills = ticks_of(&events, |it| matches!(it, Event::Killed { rank: Rank::Boss, .. }));
    assert!(kills[0] < 5400 && kills[1] == battle.tick(), "{kills:?}");
    assert_eq!(battle.outcome(), Some(Outcome::Cleared));
}

#[test]
fn an_endless_ground_repeats_its_bosses_and_is_never_won() {
    let mut ground: Value = serde_json::from_slice(&test_file("rules/hunt.json")).unwrap();
    let mut ground = ground["grounds"][0].take();
    (ground["endless"], ground["bosses"]) =
        (json!(true), json!([{"seconds": 60, "species": "dragon"}]));
    let mut battle = start(&night(json!({"hp": 0.01})).edit("hunt", "/grounds/0", ground));
    let events = fight_until(&mut battle, 200 * SECOND);
    assert_eq!((ticks_of(&events, is_boss), battle.outcome()), (vec![3600, 7200, 10_800], None));

    let (content, count) = (content(), content().hunt().grounds.len() as u32);
    let cycle = &content.hunt().ground(count).unwrap().bosses;
    for boss in content.bestiary().iter().filter(|it| it.rank == Rank::Boss) {
        assert!(cycle.iter().any(|visit| visit.species == boss.id), "{}", boss.id);
    }
}

#[test]
fn the_underworld_gate_opens_doors_that_pour_monsters_and_shut_when_walked_into() {
    let mut battle =
        start(&with_bosses(100.0, json!([{"seconds": 1, "species": "underworld-gate"}])));
    let of_role = |battle: &Battle, role| {
        Vec::from_iter(battle.targets().iter().filter(|it| it.role == role).map(|it| it.centre()))
    };
    let doors = |battle: &Battle| of_role(battle, Role::Token(Token::Door));
    while doors(&battle).is_empty() {
        battle.step(&[Command::GodMode(true)]);
        assert!(battle.tick() < 120 * SECOND);
    }
    let open = doors(&battle);
    let is_at_a_door = |at: &Vec2| open.iter().any(|door| door.distance(*at) < 40.0);
    let pours = (0..SECOND).any(|_| {
        battle.step(&[]);
        of_role(&battle, Role::Minion).iter().any(is_at_a_door)
    });
    assert!(pours);
    let door = *open.iter().min_by(|a, b| a.x.total_cmp(&b.x)).unwrap();
    while warden(&battle).distance(door) > 20.0 {
        let way = Heading::of(door - warden(&battle));
        walk(&mut battle, way, 1);
    }
    assert_eq!(doors(&battle).len(), open.len() - 1);
}
