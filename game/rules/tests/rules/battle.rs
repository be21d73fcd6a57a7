use crate::support::*;
use castle_rules::{
    Battle, Bot, Command, Event, Layout, MonsterId, Outcome, Phase, Point, Rank, Vec2, Zone,
};

const FIRST: MonsterId = MonsterId(0);
/// In [`lane`], for a monster that appears on tick 1: two seconds' fall and ten seconds' walk.
const ARRIVAL: u32 = 1 + 120 + 600;

#[test]
fn a_monster_falls_for_two_seconds_walks_to_the_gate_and_is_hurled_back() {
    let mut battle = battle(skirmish(&[(1, 2)]));
    let (rank, zone, spot) = (Rank::Normal, 1, Vec2::new(500.0, 330.0));
    let landed = Event::Landed { monster: FIRST, rank, zone, at: spot };
    let expected = [
        (1, Event::Spawned { monster: FIRST, rank, zone, at: Vec2::new(500.0, 38.0) }),
        (121, landed),
        (ARRIVAL, Event::Arrived { monster: FIRST, damage: 1 }),
        (ARRIVAL + 48 + 120, landed),
    ];
    assert_eq!(wait_until(&mut battle, 1000), expected);
    assert_eq!(battle.castle_hp(), 9);
}

#[test]
fn a_hurled_monster_keeps_its_wounds() {
    let mut battle = battle(skirmish(&[(1, 5)]));
    wait_until(&mut battle, 200);
    battle.step(&[tap_on(&battle, 0)]);
    wait_until(&mut battle, ARRIVAL + 60);
    let monster = &battle.monsters()[0];
    assert_eq!((monster.phase, monster.hp), (Phase::Falling, 4));
}

#[test]
fn no_monster_strays_out_of_reach_so_a_round_can_always_end() {
    for tick in [1, 60, 121, ARRIVAL, ARRIVAL + 24, ARRIVAL + 48] {
        let mut battle = battle(skirmish(&[(1, 1)]));
        wait_until(&mut battle, tick);
        let Command::Tap(Point(x, y)) = tap_on(&battle, 0) else { panic!() };
        battle.step(&[Command::Tap(Point(x.clamp(0, 1000), y.clamp(0, 1000)))]);
        assert_eq!(battle.outcome(), Some(Outcome::Cleared), "at tick {tick}");
    }
}

#[test]
fn a_boss_walks_two_and_a_half_times_slower_and_takes_one_hp() {
    let mut setup = skirmish(&[(1, 30)]);
    setup.spawns[0].rank = Rank::Boss;
    let events = wait_until(&mut battle(setup), 1700);
    assert_eq!(events[2], (1 + 120 + 1500, Event::Arrived { monster: FIRST, damage: 1 }));
}

#[test]
fn a_tap_deals_exactly_one_and_the_last_kills() {
    let mut battle = battle(skirmish(&[(1, 2), (500, 2)]));
    wait_until(&mut battle, 121);
    let at = Vec2::new(500.0, 292.0);
    let (tap, hit) = (Command::Tap(at.rounded()), Event::Hit { monster: FIRST, damage: 1, at });
    let killed = Event::Killed { monster: FIRST, rank: Rank::Normal, at };
    assert_eq!(battle.step(&[tap, tap, tap]), [hit, hit, killed, Event::Missed { at }]);
    assert_eq!((battle.kills(), battle.monsters_left()), (1, 1));
}

#[test]
fn a_tap_reaches_a_radius_plus_the_fingers_slack() {
    for (x, hp_left) in [(554, 1), (555, 2)] {
        let mut battle = battle(skirmish(&[(1, 2)]));
        wait_until(&mut battle, 121);
        battle.step(&[Command::Tap(Point(x, 292))]);
        assert_eq!(battle.monsters()[0].hp, hp_left);
    }
}

#[test]
fn a_falling_monster_is_hit_where_it_is_drawn_and_not_on_its_shadow() {
    let mut battle = battle(skirmish(&[(1, 2)]));
    wait_until(&mut battle, 10);
    assert!(matches!(battle.step(&[Command::Tap(Point(500, 330))]), [Event::Missed { .. }]));
    assert!(matches!(battle.step(&[Command::Tap(Point(500, 40))]), [Event::Hit { .. }]));
}

#[test]
fn a_tap_takes_the_nearest_and_on_a_tie_the_one_closer_to_the_gate() {
    let zones = [540, 500].map(|x| Zone::new(Point(x, 330), 0, vec![GATE]));
    for (x, victim) in [(521, 0), (520, 1), (519, 1)] {
        let mut setup = skirmish(&[(1, 2), (1, 2)]);
        setup.spawns[0].zone = 1.0.try_into().unwrap();
        let mut battle = Battle::new(setup, Layout::new(GATE, zones.to_vec(), vec![]), 1).unwrap();
        wait_until(&mut battle, 121);
        let events = battle.step(&[Command::Tap(Point(x, 292))]);
        assert!(matches!(events, [Event::Hit { monster, .. }] if monster.0 == victim), "{x}");
    }
}

#[test]
fn commands_come_before_arrivals() {
    let mut battle = battle(skirmish(&[(1, 1)]));
    wait_until(&mut battle, ARRIVAL - 1);
    battle.step(&[tap_on(&battle, 0)]);
    assert_eq!((battle.outcome(), battle.castle_hp()), (Some(Outcome::Cleared), 10));
}

#[test]
fn a_fallen_castle_beats_the_clock_and_nothing_can_clear_afterwards() {
    let mut battle = battle(skirmish(&[(7200 - ARRIVAL + 1, 1); 11]));
    let events = wait_until(&mut battle, 7200);
    assert_eq!(events.last(), Some(&(7200, Event::Ended(Outcome::CastleFell))));
    assert_eq!(battle.castle_hp(), 0);
    assert_eq!(battle.step(&[tap_on(&battle, 0); 11]), []);
    assert_eq!(battle.outcome(), Some(Outcome::CastleFell));
}

#[test]
fn a_clear_on_the_last_tick_beats_the_clock() {
    for (taps, outcome) in [(1, Outcome::Cleared), (0, Outcome::TimedOut)] {
        let mut battle = battle(skirmish(&[(7000, 1)]));
        wait_until(&mut battle, 7199);
        let events = battle.step(&vec![tap_on(&battle, 0); taps]).to_vec();
        assert_eq!((events.last(), battle.tick()), (Some(&Event::Ended(outcome)), 7200));
    }
}

#[test]
fn an_empty_field_is_no_clear_while_monsters_are_still_to_come() {
    let mut battle = battle(skirmish(&[(1, 1), (600, 1)]));
    wait_until(&mut battle, 1);
    battle.step(&[tap_on(&battle, 0)]);
    assert_eq!((battle.monsters().len(), battle.outcome()), (0, None));
}

#[test]
fn without_taps_the_castle_falls_in_the_first_round() {
    let mut battle = battle(setup("1-1"));
    wait_until(&mut battle, u32::MAX);
    // The fourth monster's second arrival is the tenth in all.
    assert_eq!(
        (battle.outcome(), battle.tick()),
        (Some(Outcome::CastleFell), 240 + 720 + 48 + 720)
    );
    assert_eq!((battle.arrivals(), battle.kills()), (10, 0));
}

#[test]
fn in_god_mode_the_first_round_times_out_at_tick_7200() {
    let mut battle = battle(setup("1-1"));
    battle.step(&[Command::GodMode(true)]);
    wait_until(&mut battle, u32::MAX);
    assert_eq!((battle.outcome(), battle.tick()), (Some(Outcome::TimedOut), 7200));
    assert_eq!(battle.castle_hp(), 10);
}

#[test]
fn a_bots_rate_does_not_drift() {
    for (rate, taps) in [(3.0, 300), (7.0, 700), (2.5, 250), (90.0, 9000), (0.0, 0)] {
        let mut battle = battle(skirmish(&[(1, 1_000_000)]));
        battle.step(&[Command::GodMode(true)]);
        let (mut bot, mut commands) = (Bot::new(expert_at(rate), 1), Vec::new());
        // 100 seconds, and the 9 ticks that the last tap takes to come down.
        for _ in 0..6009 {
            bot.act(&battle, &mut commands);
            battle.step(&[]);
        }
        assert_eq!(commands.len(), taps, "{rate} a second");
    }
}
