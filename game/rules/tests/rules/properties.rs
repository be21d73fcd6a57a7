use crate::support::*;
use castle_rules::{
    Command, Content, Difficulty, FIELD_SIZE, Layout, Outcome, Pilot, Point, Replay, RoundId, Run,
    Zone,
};
use proptest::{prelude::*, test_runner::RngSeed};

fn config() -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(1);
    ProptestConfig { cases: 48, rng_seed, failure_persistence: None, ..Default::default() }
}

/// Sound layouts, down to routes without length and corners that repeat.
fn layouts() -> impl Strategy<Value = Layout> {
    let point =
        || prop_oneof![Just(GATE), (100..900i16, 100..900i16).prop_map(|(x, y)| Point(x, y))];
    let zone = (point(), 0..100u16, prop::collection::vec(point(), 0..4)).prop_map(
        |(centre, radius, corners)| Zone::new(centre, radius, [corners, vec![GATE]].concat()),
    );
    prop::collection::vec(zone, 5).prop_map(|zones| Layout::new(GATE, zones, Vec::new()))
}

fn commands() -> impl Strategy<Value = Vec<(u32, Command)>> {
    let command = prop_oneof![
        8 => (0..1000i16, 0..1000i16).prop_map(|(x, y)| Command::Tap(Point(x, y))),
        1 => any::<(i16, i16)>().prop_map(|(x, y)| Command::Tap(Point(x, y))),
        1 => any::<bool>().prop_map(Command::GodMode),
    ];
    prop::collection::vec((0..3000u32, command), 0..60)
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn any_battle_ends_soundly_and_its_replay_matches(
        (stage, round) in (1..=8u32, 1..=10u32),
        layout in layouts(),
        commands in commands(),
        rate in 0.0..25.0f64,
        seed: u64,
    ) {
        let setup = content().setup(RoundId::new(stage, round), Difficulty::Classic).unwrap();
        let mut run = Run::new(setup.clone(), layout, seed, Pilot::Bot(expert_at(rate))).unwrap();
        while run.battle().outcome().is_none() {
            let (tick, hp_before) = (run.battle().tick(), run.battle().castle_hp());
            prop_assert!(tick < setup.last_tick());
            commands.iter().filter(|(due, _)| *due == tick).for_each(|&(_, c)| run.command(c));
            run.step();

            let battle = run.battle();
            let spawned = setup.spawns.iter().filter(|spawn| spawn.tick <= battle.tick()).count();
            prop_assert!(battle.castle_hp() <= hp_before);
            prop_assert_eq!(battle.monsters().len() + battle.kills() as usize, spawned);
            for monster in battle.monsters() {
                prop_assert!((1..=setup.spawns[monster.id.0].hp.get()).contains(&monster.hp));
                let (centre, reach) = (monster.centre(), monster.radius);
                let near_field = |axis: f32| (-reach..=FIELD_SIZE + reach).contains(&axis);
                prop_assert!(near_field(centre.x) && near_field(centre.y), "{:?}", monster);
            }
        }
        let summary = run.finish();
        prop_assert_eq!(summary.outcome == Outcome::CastleFell, summary.castle_hp == 0);
        prop_assert_eq!(summary.outcome == Outcome::Cleared, run.battle().monsters_left() == 0);

        let file = run.replay().unwrap().to_json();
        let mut again = Run::watch(Replay::parse("a.json", file.as_bytes()).unwrap()).unwrap();
        prop_assert_eq!(again.finish(), summary);
    }

    #[test]
    fn a_corrupted_rules_file_is_refused_or_playable(
        file in prop::sample::select(Content::FILES),
        edits in prop::collection::vec((any::<prop::sample::Index>(), prop::sample::select(&b"0129-.e,\"[]{}"[..])), 1..3),
    ) {
        let mut bytes = shipped(file);
        let marks: Vec<_> = (0..bytes.len()).filter(|&i| !bytes[i].is_ascii_whitespace()).collect();
        edits.iter().for_each(|(place, byte)| bytes[*place.get(&marks)] = *byte);
        match content_with(file, &bytes) {
            Err(problems) => prop_assert!(problems[0].line.is_some() || problems[0].node.is_some()),
            Ok(content) => {
                let setup = content.setup(RoundId::FIRST, Difficulty::Classic).unwrap();
                let last_tick = setup.last_tick();
                prop_assert!(Run::new(setup, fan(), 1, Pilot::Player).unwrap().finish().ticks <= last_tick);
            }
        }
    }
}
