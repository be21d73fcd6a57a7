use crate::support::*;
use castle_rules::{
    Command, Content, Difficulty, FIELD_SIZE, FeatureSite, Fixed, Layout, Loadout, Order, Outcome,
    Pilot, Point, Profile, Replay, RoundId, Run, Zone,
};
use proptest::{prelude::*, test_runner::RngSeed};
use serde_json::json;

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
    (prop::collection::vec(zone, 5), prop::collection::vec(point(), 0..5))
        .prop_map(|(zones, mounts)| Layout::new(GATE, zones, mounts))
}

/// Any mix of everything, far past what a profile would allow.
fn loadouts() -> impl Strategy<Value = Loadout> {
    let content = content();
    let (arsenal, rules) = (content.arsenal(), content.gear().clone());
    let any_of = |ids: Vec<String>| prop::sample::select(ids);
    let some_of = |ids, most| prop::collection::vec(any_of(ids), 0..most);
    let weapon = (any_of(arsenal.weapons().iter().map(|it| it.id().to_string()).collect()), 1..=8, any::<bool>(), 0..9)
        .prop_map(|(id, level, evolved, mount)| json!({"id": id, "level": level, "evolved": evolved, "mount": mount}));
    let soul =
        (any_of(arsenal.souls().iter().map(|it| it.id.to_string()).collect()), 1..=25, 0..=5)
            .prop_map(
                |(id, level, pieces)| json!({"id": id, "level": level, "set_pieces": pieces}),
            );
    (
        (any_of(arsenal.wardens().iter().map(|it| it.id.to_string()).collect()), 0..90_000u32),
        some_of(arsenal.cards().iter().map(|it| it.id.to_string()).collect(), 12),
        some_of(arsenal.passives().iter().map(|it| it.id.to_string()).collect(), 12),
        prop::collection::vec(weapon, 0..8),
        prop::option::of(soul),
        prop::option::of(any_of(content.species().map(ToString::to_string).collect())),
        any::<[bool; 3]>(),
        (some_of(content.rewards().relics.iter().map(|it| it.id.to_string()).collect(), 16), some_of(content.hub().curses.iter().map(|it| it.id.to_string()).collect(), 4), prop::collection::vec(any::<u64>(), 0..10)),
    )
        .prop_map(move |((warden, xp), deck, passives, weapons, soul, summon, [gauge, capture, beaten], (relics, curses, seeds))| {
            let loadout = json!({
                "warden": warden, "xp": xp, "deck": deck, "passives": passives, "weapons": weapons,
                "soul": soul, "summon": summon, "gauge": gauge, "capture": capture, "boss_beaten": beaten,
                "relics": relics, "curses": curses, "loot": true, "supplies": {"rice-cake": 2, "incense": 1},
                "gear": Vec::from_iter(seeds.into_iter().map(|seed| castle_rules::Gear::roll(&rules, 10, true, seed))),
            });
            serde_json::from_value(loadout).unwrap()
        })
}

fn commands() -> impl Strategy<Value = Vec<(u32, Command)>> {
    let anywhere = || {
        prop_oneof![8 => (0..1000i16, 0..1000i16), 1 => any::<(i16, i16)>()]
            .prop_map(|(x, y)| Point(x, y))
    };
    let command = prop_oneof![
        9 => anywhere().prop_map(Command::Tap),
        1 => any::<bool>().prop_map(Command::GodMode),
        3 => (0..5u8, anywhere()).prop_map(|(slot, at)| Command::Card(slot, at)),
        1 => anywhere().prop_map(Command::Soul),
        1 => anywhere().prop_map(Command::Capture),
        1 => anywhere().prop_map(Command::Summon),
        1 => any::<bool>().prop_map(Command::ArmCapture),
        1 => (0..3u8).prop_map(Command::Use),
        3 => (anywhere(), any::<(i16, i16)>()).prop_map(|(at, (x, y))| Command::Flick(at, Point(x, y))),
        1 => Just(Command::CallWave),
        1 => (0..4u8).prop_map(Command::UseFeature),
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
        let setup = content().usual_setup(RoundId::new(stage, round), Difficulty::Classic).unwrap();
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
    fn on_normal_any_loadout_and_commands_end_with_hp_in_range_and_the_replay_matches(
        (stage, round) in (1..=8u32, prop_oneof![1..=10u32, Just(10)]),
        (layout, loadout, commands) in (layouts(), loadouts(), commands()),
        (rate, is_god) in (0.0..12.0f64, any::<bool>()),
        seed: u64,
    ) {
        let setup = content().setup(RoundId::new(stage, round), Difficulty::Normal, &loadout).unwrap();
        let mut run = Run::new(setup.clone(), layout, seed, Pilot::Bot(expert_at(rate))).unwrap();
        while run.battle().outcome().is_none() {
            let (tick, castle_before) = (run.battle().tick(), run.battle().castle_hp());
            prop_assert!(tick < setup.last_tick());
            commands.iter().filter(|(due, _)| due * 3 == tick).for_each(|&(_, c)| run.command(c));
            if is_god && tick.is_multiple_of(500) {
                run.command(Command::GodMode(true));
            }
            run.step();

            let (battle, combat) = (run.battle(), run.battle().combat().unwrap());
            let spawned = setup.spawns.iter().filter(|spawn| spawn.tick <= battle.tick()).count();
            prop_assert!(battle.castle_hp() <= castle_before);
            prop_assert_eq!(battle.monsters().len() + battle.kills() as usize, spawned);
            prop_assert!((Fixed::ZERO..=combat.warden.max_hp).contains(&combat.warden.hp));
            prop_assert_eq!(combat.warden.hp == Fixed::ZERO, combat.warden.down > 0);
            prop_assert!((0.0..=3.0).contains(&combat.hand.mana()));
            prop_assert!([combat.gauge.yang, combat.soul.resonance].iter().all(|it| (0.0..=100.0).contains(&it.as_f32())));
            for target in battle.targets() {
                prop_assert!(Fixed::ZERO < target.health && target.health <= target.max_health);
                let (centre, reach) = (target.centre(), target.radius);
                let near_field = |axis: f32| (-reach..=FIELD_SIZE + reach).contains(&axis);
                prop_assert!(near_field(centre.x) && near_field(centre.y), "{:?}", target);
            }
        }
        let file = run.replay().unwrap().to_json();
        let mut again = Run::watch(Replay::parse("a.json", file.as_bytes()).unwrap()).unwrap();
        prop_assert_eq!(again.finish(), run.finish());
    }

    #[test]
    fn with_waves_traits_and_features_no_monster_is_lost_or_out_of_reach_and_the_replay_matches(
        (stage, round) in (1..=8u32, 1..=10u32),
        (mut layout, loadout, commands) in (layouts(), loadouts(), commands()),
        features in prop::collection::vec((0..8usize, 100..900i16, 100..900i16), 0..4),
        (rate, seed) in (0.0..12.0f64, any::<u64>()),
    ) {
        let content = wave_content();
        for (kind, x, y) in features {
            let id = content.combat().features[kind].id.clone();
            layout.features.push(FeatureSite { id, at: Point(x, y), radius: 90, aim: Point(y, x) });
        }
        let setup = content.setup(RoundId::new(stage, round), Difficulty::Normal, &loadout).unwrap();
        let mut run = Run::new(setup.clone(), layout, seed, Pilot::Bot(expert_at(rate))).unwrap();
        run.command(Command::GodMode(true));
        while run.battle().outcome().is_none() {
            let tick = run.battle().tick();
            commands.iter().filter(|(due, _)| due * 2 == tick).for_each(|&(_, c)| run.command(c));
            run.step();

            let battle = run.battle();
            prop_assert_eq!(battle.monsters().len() + battle.kills() as usize, battle.dropped().count());
            prop_assert!(battle.dropped().all(|spawn| spawn.tick <= battle.tick()));
            for target in battle.targets() {
                prop_assert!(target.health <= target.max_health);
                prop_assert!(Fixed::ZERO < target.health || target.condition.traits.heap > 0);
                let (centre, reach) = (target.centre(), target.radius);
                let near_field = |axis: f32| (-reach..=FIELD_SIZE + reach).contains(&axis);
                prop_assert!(near_field(centre.x) && near_field(centre.y), "{:?}", target);
            }
        }
        let file = run.replay().unwrap().to_json();
        let mut again = Run::watch(Replay::parse("a.json", file.as_bytes()).unwrap()).unwrap();
        prop_assert_eq!(again.finish(), run.finish());
    }

    #[test]
    fn no_order_of_forging_evolving_and_refunding_creates_or_loses_gold_or_chests(
        orders in prop::collection::vec((0..12usize, prop_oneof![0..5usize, Just(0)]), 0..80),
    ) {
        let content = content();
        let weapons = content.arsenal().weapons();
        let refund_all = |mut profile: Profile| {
            for it in weapons { _ = profile.order(&content, &Order::Refund(it.id().clone())); }
            (profile.gold(), profile.armoury().chests())
        };
        let mut profile = Profile::typical(&content, RoundId::new(8, 1), Difficulty::Normal);
        let before = refund_all(profile.clone());
        for (weapon, kind) in orders {
            let order = [Order::Forge, Order::Forge, Order::Evolve, Order::Refund, Order::ToggleWeapon][kind];
            _ = profile.order(&content, &order(weapons[weapon].id().clone()));
        }
        prop_assert_eq!(refund_all(profile), before);
    }

    #[test]
    fn a_corrupted_rules_file_is_refused_or_playable(
        file in prop::sample::select(Content::FILES),
        edits in prop::collection::vec((any::<prop::sample::Index>(), prop::sample::select(&b"0129-.e,\"[]{}"[..])), 1..3),
    ) {
        let mut bytes = test_file(file);
        let marks: Vec<_> = (0..bytes.len()).filter(|&i| !bytes[i].is_ascii_whitespace()).collect();
        for (place, byte) in &edits { bytes[*place.get(&marks)] = *byte; }
        match content_with(file, &bytes) {
            Err(problems) => prop_assert!(problems[0].line.is_some() || problems[0].node.is_some()),
            Ok(content) => {
                for (round, difficulty) in [(RoundId::FIRST, Difficulty::Classic), (RoundId::new(3, 10), Difficulty::Normal)] {
                    let setup = content.usual_setup(round, difficulty).unwrap();
                    let last_tick = setup.last_tick();
                    prop_assert!(Run::new(setup, fan(), 1, Pilot::Player).unwrap().finish().ticks <= last_tick);
                }
            }
        }
    }
}
