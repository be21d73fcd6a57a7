use crate::{exercise, support::*};
use castle_rules::{pack::*, *};
use proptest::prelude::*;
use serde_json::{Value, json};
use std::io::{Cursor, Write};
use zip::{ZipWriter, write::SimpleFileOptions};

const FILE: &[u8] = include_bytes!("../fixtures/pack-v1.json");
const ZIP: &[u8] = include_bytes!("../fixtures/pack-v1.pack");

fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in files {
        zip.start_file(path, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn pack() -> Pack {
    Pack::from_file("snow.pack", &zipped(&[("pack.json", FILE)])).unwrap()
}

/// With one key of the object at `pointer` set.
fn with(pointer: &str, key: &str, value: Value) -> Vec<u8> {
    let mut json: Value = serde_json::from_slice(FILE).unwrap();
    json.pointer_mut(pointer).unwrap()[key] = value;
    json.to_string().into()
}

fn refusal(bytes: &[u8]) -> String {
    let pack = Pack::from_file("snow.pack", bytes).map_err(Vec::from);
    pack.and_then(|it| wave_content().with_pack(&it.file)).unwrap_err()[0].to_string()
}

#[test]
fn each_stage_has_its_own_rounds_and_each_round_its_loadout() {
    let content = content().with_pack(&pack().file).unwrap();
    let rounds = content.campaign().plans().map(|it| {
        (it.id.to_string(), it.monsters, it.time_limit, it.champion.map(|(_, rank, hp)| (rank, hp)))
    });
    let expected = [
        ("1-1", 3, 180, None),
        ("1-2", 10, 60, None),
        ("1-3", 2, 180, Some((Rank::MiniBoss, 7))),
        ("2-1", 1, 180, None),
    ];
    assert_eq!(Vec::from_iter(rounds), expected.map(|(id, a, b, c)| (id.to_owned(), a, b, c)));
    assert_eq!(content.campaign().next(RoundId::new(1, 3)), Some(RoundId::new(2, 1)));
    assert_eq!(content.campaign().previous(RoundId::new(2, 1)), Some(RoundId::new(1, 3)));
    let weapons = |round| {
        content
            .usual_setup(RoundId::new(1, round), Difficulty::Normal)
            .unwrap()
            .kit
            .unwrap()
            .weapons
            .len()
    };
    assert_eq!([1, 2, 3].map(weapons), [1, 0, 1]);

    let free = PackFile::parse(&with("", "own_loadout", json!(true))).unwrap();
    let free = crate::support::content().with_pack(&free).unwrap();
    assert_eq!([1, 2].map(|it| free.lent_loadout(RoundId::new(1, it)).is_some()), [false, true]);
}

#[test]
fn a_copy_of_a_stage_has_the_same_monsters_at_the_same_times() {
    let game = wave_content();
    let label = ("copy".parse().unwrap(), "Copy".into(), "Me".into());
    let file = PackFile::from_stage(&game, label, (1, "Meadow".into()), 10).unwrap();
    let copy = game.with_pack(&PackFile::parse(file.to_json().as_bytes()).unwrap()).unwrap();
    assert!(file.stages[0].rounds.iter().any(|it| !it.waves.is_empty()) && file.rounds() == 10);
    for plan in copy.campaign().plans() {
        let [own, original] = [&copy, &game]
            .map(|it| it.setup(plan.id, Difficulty::Normal, &Loadout::default()).unwrap());
        assert_eq!(
            (own.spawns, own.waves, own.time_limit),
            (original.spawns, original.waves, original.time_limit)
        );
    }
}

#[test]
fn a_file_a_code_and_a_folder_zipped_by_hand_are_the_same_pack() {
    let (pack, read) = (pack(), |bytes: &[u8]| Pack::from_file("it", bytes));
    let code = pack.to_code().unwrap();
    let lines = Vec::from_iter(code.as_bytes().chunks(60).map(|it| String::from_utf8_lossy(it)))
        .join("\r\n");
    let by_hand = zipped(&[
        ("__MACOSX/My Pack/._pack.json", b"?"),
        ("My Pack/notes.txt", b"?"),
        ("My Pack/pack.json", FILE),
    ]);
    for bytes in [
        pack.to_zip().unwrap(),
        by_hand,
        format!("\u{feff}{lines}\r\n").into(),
        format!("Try https://example.org/game/#pack={code} and tell me!").into(),
    ] {
        assert_eq!(read(&bytes).as_ref(), Ok(&pack));
    }
    assert!(read(&code.as_bytes()[..code.len() / 2]).unwrap_err().cause.contains("cut short"));
}

#[test]
fn a_pack_of_the_first_version_opens_with_its_scene_and_its_picture() {
    let pack = Pack::from_file("old.pack", ZIP).unwrap();
    assert!(pack.scene(SceneKind::Stage, &pack.file.stages[0].id).unwrap().nodes.len() > 50);
    assert_eq!(Vec::from_iter(pack.pictures().iter().map(|it| it.as_str())), ["pictures/snow.png"]);
    assert!(pack.to_code().unwrap_err().cause.contains("send it as a file") && exercise::pack(ZIP));
}

#[test]
fn words_come_in_the_nearest_language() {
    let name = pack().file.name;
    assert_eq!(
        ["ko", "ko-KR", "en", "fr"].map(|tag| name.get(tag)),
        ["첫눈", "첫눈", "First Snow", "First Snow"]
    );
    let mut only_korean = Text::from("");
    only_korean.set("ko", " 눈 ");
    assert_eq!(only_korean.get("en"), "눈");
}

#[test]
fn bad_rules_are_refused_with_their_place() {
    let round = "/stages/0/rounds/0";
    for (pointer, key, value, cause) in [
        ("", "version", json!(2), "newer version"),
        ("", "name", json!("two\nlines"), "at name: it must be one line"),
        ("", "author", json!("x".repeat(31)), "at author: it must have from 1 to 30"),
        ("", "id", json!("../up"), "is not an id"),
        ("", "stages", json!([]), "from 1 to 16"),
        ("/stages/0", "rounds", json!([]), "at stages[0].rounds: there must be from 1 to 99"),
        ("/stages/1", "id", json!("pass"), "listed twice"),
        ("/stages/0", "scenery", json!("moon"), "the game has no stage `moon`"),
        (
            "/stages/0",
            "backdrop",
            json!("pictures/gone.png"),
            "pictures/gone.png: the pack has no such file",
        ),
        ("/stages/0", "backdrop", json!("pictures/../../icon.png"), "is no file of a pack"),
        ("/stages/0", "music", json!("/etc/tune.ogg"), "is no file of a pack"),
        ("/monsters/0", "look", json!("yeti"), "there is no species `yeti`"),
        ("/loadout", "deck", json!(["joker"]), "there is no card `joker`"),
        ("/loadout", "loot", json!(true), "no `loot`"),
        (
            round,
            "species",
            json!(["yeti"]),
            "(round 1-1): there is no species `yeti` in the game or the pack",
        ),
        (round, "champion", json!({"boss": "goblin"}), "has rank Normal"),
        (round, "monsters", json!(2001), "limit is 2000"),
        (round, "time_limit", json!(1), "outlast its time limit"),
    ] {
        let said = refusal(&zipped(&[("pack.json", &with(pointer, key, value))]));
        assert!(said.contains(cause), "{key}: {said}");
    }
}

#[test]
fn a_bad_archive_is_refused_before_it_is_unpacked() {
    let names = Vec::from_iter((0..257).map(|it| it.to_string()));
    let (zeros, scene) =
        (vec![0; 33 << 20], |json: Value| json!({"nodes": json}).to_string().into_bytes());
    let chain = Value::from_iter((0..20u32).map(|it| json!({"parent": it.checked_sub(1)})));
    for (bytes, cause) in [
        (b"hello".to_vec(), "it is no level pack"),
        (vec![b'P'; 17 << 20], "limit of 16 MiB"),
        (zipped(&[("other.json", FILE)]), "holds no pack.json"),
        (zipped(&[("pack.json", FILE), ("../rules/campaign.json", b"{}")]), "leads out"),
        (zipped(&[("pack.json", FILE), ("C:\\x", b"{}")]), "leads out"),
        (zipped(&Vec::from_iter(names.iter().map(|it| (it.as_str(), FILE)))), "256 files"),
        (zipped(&[("pack.json", FILE), ("bomb", &zeros)]), "32 MiB"),
        (zipped(&[("pack.json", &zeros[..2 << 20])]), "1 MiB"),
        (
            zipped(&[("pack.json", FILE), ("stages/pass.json", &scene(json!([{"parent": 0}])))]),
            "an earlier node",
        ),
        (zipped(&[("pack.json", FILE), ("maps/pass.json", &scene(chain))]), "16 deep"),
        (
            zipped(&[
                ("pack.json", FILE),
                ("maps/pass.json", &scene(json!([{"scale": [1e30, 1, 1]}]))),
            ]),
            "within 1000",
        ),
    ] {
        let said = refusal(&bytes);
        assert!(said.contains(cause), "{cause}: {said}");
    }
}

#[test]
fn a_size_that_lies_unpacks_no_more_than_it_states() {
    let mut bytes = zipped(&[("pack.json", FILE)]);
    let directory = bytes.windows(4).rposition(|it| it == b"PK\x01\x02").unwrap();
    bytes[directory + 24..][..4].copy_from_slice(&10u32.to_le_bytes());
    assert!(refusal(&bytes).contains("not of the size"));
}

#[test]
fn a_species_with_the_id_of_one_of_the_games_stands_in_only_in_its_pack() {
    let (game, wolf) = (content(), "wolf".parse().unwrap());
    let file = String::from_utf8_lossy(FILE).replace("snow-hare", "wolf");
    let content = game.with_pack(&PackFile::parse(file.as_bytes()).unwrap()).unwrap();
    assert_eq!(content.find_species(&wolf).unwrap().speed.get(), 1.5);
    assert_eq!(content.bestiary().len(), game.bestiary().len());
    assert_ne!(game.find_species(&wolf), content.find_species(&wolf));
}

#[test]
fn the_campaign_takes_no_hint_or_loadout() {
    let round = json!({"species": ["goblin"], "zones": [1], "loadout": {}});
    let problems = wave_content_with("campaign", "/stages/0/rounds/0", round).unwrap_err();
    assert!(problems[0].cause.contains("only a level pack"), "{problems:?}");
}

#[test]
fn a_replay_of_a_pack_names_it_and_ends_as_it_was_recorded() {
    let replay = Replay::parse("it", include_bytes!("../fixtures/replay-v7.json")).unwrap();
    assert_eq!(replay.setup().pack, "first-snow".parse().ok());
    let mut run = Run::watch(replay).unwrap();
    assert!(run.finish().outcome == Outcome::Cleared && !run.has_diverged());
    assert!(run.suspend().to_json().starts_with(r#"{"version":7"#));
}

#[test]
fn a_hunt_cannot_pass_for_a_round_of_a_pack() {
    let mut file: Value =
        serde_json::from_slice(include_bytes!("../fixtures/hunt-v1.json")).unwrap();
    let replay = &mut file["hunt"]["replay"];
    replay["setup"]["pack"] = json!("first-snow");
    assert!(
        Replay::parse("it", replay.to_string().as_bytes()).unwrap_err().cause.contains("no hunts")
    );
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 300, rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn a_damaged_pack_is_refused_or_plays(is_zip: bool, changes in prop::collection::vec(any::<(prop::sample::Index, u8)>(), 1..4)) {
        let mut bytes = if is_zip { ZIP } else { FILE }.to_vec();
        for (place, byte) in changes {
            *place.get_mut(&mut bytes) = byte;
        }
        let was_read = exercise::pack(&bytes);
        prop_assert!(!is_zip || was_read == Pack::from_file("it", &bytes).is_ok());
    }
}
