//! The game's own rules files. Stages that a designer adds are not held to the table.

use castle_rules::{Content, Difficulty, Rank, RoundId};

fn shipped(file: &str) -> Vec<u8> {
    std::fs::read(format!("{}/../../data/{file}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

#[test]
fn the_eight_stages_keep_to_the_fixed_table() {
    // The first round's monsters, how many more each round has, and the ticks between two.
    const STAGES: [(u32, u32, u32); 8] = [
        (6, 4, 60),
        (22, 6, 48),
        (40, 8, 42),
        (60, 10, 36),
        (85, 12, 30),
        (100, 15, 30),
        (100, 15, 30),
        (100, 15, 30),
    ];
    const LIMITS: [u32; 10] = [120, 120, 120, 180, 180, 180, 180, 300, 300, 300];

    let content = Content::parse(|file| Ok(shipped(file))).unwrap();
    for ((first, step, gap), stage) in STAGES.into_iter().zip(1..) {
        for (limit, round) in LIMITS.into_iter().zip(1..) {
            let count = first + step * (round - 1);
            let mut expected =
                Vec::from_iter((1..=count).map(|k| (k * gap, Rank::Normal, 1 + stage)));
            match round {
                5 => expected.push(((count + 1) * gap, Rank::MiniBoss, 10 + 5 * stage)),
                10 => expected.push(((count + 1) * gap, Rank::Boss, 20 + 10 * stage)),
                _ => {}
            }
            for difficulty in [Difficulty::Classic, Difficulty::Normal] {
                let setup = content
                    .setup(RoundId::new(stage, round), difficulty, &Default::default())
                    .unwrap();
                let spawns =
                    Vec::from_iter(setup.spawns.iter().map(|it| (it.tick, it.rank, it.hp.get())));
                assert_eq!(spawns, expected, "{stage}-{round} on {difficulty}");
                assert_eq!((setup.time_limit.get(), setup.tuning.castle_hp()), (limit, 10));
            }
        }
    }
}

#[test]
fn each_rules_file_links_to_an_up_to_date_schema() {
    let schemas = Content::schemas();
    assert_eq!(Vec::from_iter(schemas.iter().map(|(file, _)| *file)), Content::FILES);
    for (file, schema) in schemas {
        let rules: serde_json::Value = serde_json::from_slice(&shipped(file)).unwrap();
        let stored = shipped(&format!("rules/{}", rules["$schema"].as_str().unwrap()));
        let stored = String::from_utf8(stored).unwrap().replace("\r\n", "\n");
        assert!(stored == schema, "the schema of {file} is stale; run `cargo xtask schemas`");
    }
}
