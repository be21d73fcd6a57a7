//! Rules files as people save and mistype them.

use crate::support::*;
use castle_rules::{Content, Problem, text_file::MAX_BYTES};

const CAMPAIGN: &str = Content::CAMPAIGN_FILE;

fn text() -> String {
    String::from_utf8(test_file(CAMPAIGN)).unwrap().replace("\r\n", "\n")
}

fn refusal(bytes: &[u8]) -> String {
    content_with(CAMPAIGN, bytes).unwrap_err()[0].to_string()
}

#[test]
fn spelling_and_encoding_do_not_matter() {
    let sorted_keys = serde_json::from_str::<serde_json::Value>(&text()).unwrap().to_string();
    let utf16 = format!("\u{FEFF}{}", text()).encode_utf16().flat_map(u16::to_le_bytes).collect();
    let variants: [Vec<u8>; 5] = [
        format!("\u{FEFF}{}", text().replace('\n', "\r\n")).into(),
        text().replace("\"first\": 6,", "\"first\": 6.0,").replace("  ", "\t").into(),
        text().replace("\"spawn_interval\": 1,", "\"spawn_interval\": 1.0,").into(),
        sorted_keys.into(),
        utf16,
    ];
    for bytes in variants {
        assert_eq!(content_with(CAMPAIGN, &bytes).unwrap().campaign(), content().campaign());
    }
}

#[test]
fn each_mistake_is_refused_with_its_place_and_cause() {
    for (old, new, expected) in [
        ("\"first\": 6,", "\"first\": 6", ", line 21, at stages[0]: expected `,` or `}`"),
        ("\"first\": 6,", "\"frist\": 6,", ", line 20, at stages[0].frist: unknown field `frist`"),
        ("\"first\": 6,", "", "at stages[0]: missing field `first`"),
        ("\"first\": 6,", "\"first\": 6, \"first\": 7,", "duplicate field `first`"),
        (
            "\"first\": 6,",
            "\"first\": 1000000000,",
            "1000000000 is not a whole number from 1 to 20000",
        ),
        ("\"first\": 6,", "\"first\": 6.5,", ", line 20, at stages[0].first: 6.5 is not a whole"),
        ("\"spawn_interval\": 1,", "\"spawn_interval\": 0,", "0 is not a number from 0.01 to 600"),
        ("\"base\": 1,", "\"base\": -1,", "at hp.normal.base: -1 is not a whole number"),
        ("[ \"imp\" ]", "[\"gnome\"]", "(round 1-1): there is no species `gnome`"),
        ("[ \"imp\" ]", "[\"dragon\"]", "`dragon` has rank Boss"),
        ("[ \"imp\" ]", "[]", "a round needs at least one entry"),
        ("\"id\": \"canyon\"", "\"id\": \"meadow\"", "at stages[1].id: `meadow` is listed twice"),
        ("\"id\": \"canyon\"", "\"id\": \"../x\"", "`../x` is not an id"),
        ("\"first\": 6,", "\"first\": 120,", "(round 1-1): its spawns outlast its time limit"),
    ] {
        let refusal = refusal(text().replacen(old, new, 1).as_bytes());
        assert!(refusal.starts_with(CAMPAIGN) && refusal.contains(expected), "{refusal}");
    }
}

#[test]
fn a_file_that_is_huge_empty_or_not_text_is_refused() {
    assert!(
        refusal(&vec![b' '; MAX_BYTES as usize + 1]).contains("larger than the limit of 32 MiB")
    );
    assert!(refusal(b"").contains("line 1: EOF"));
    assert!(refusal(b"{\"\xb1\xcd\": 1}").contains("not UTF-8"));
}

#[test]
fn every_broken_file_is_reported_in_one_run() {
    let problems = Content::parse(|_| Ok(b"{}".to_vec())).unwrap_err();
    assert_eq!(problems.iter().map(|problem| &problem.file).collect::<Vec<_>>(), Content::FILES);
}

#[test]
fn each_mistake_in_the_files_of_combat_and_growth_is_refused_with_its_entry() {
    let area = r#"{"area": {"look": "a", "radius": 9, "effects": [{"each": {"count": 2, "effects": []}}]}}"#;
    for (file, old, new, expected) in [
        ("cards", r#"{"damage": 13}"#, r#"{"damge": 13}"#, "unknown variant `damge`"),
        ("cards", r#"{"damage": 13}"#, r#"{"damage": -1}"#, "-1 is not a number from 0 to 10000"),
        ("cards", r#"{"damage": 13}"#, area, "at brandish: `area` and `each` cannot be"),
        ("cards", r#""brandish""#, r#""war-leap""#, "`war-leap` is listed twice"),
        ("weapons", r#""ink""#, r#""tea""#, "at talisman: there is no passive `tea`"),
        ("wardens", r#""bell""#, r#""gong""#, "at shaman: there is no weapon `gong`"),
        ("souls", r#""level": 1,"#, r#""level": 2,"#, "its levels must start at 1"),
        ("monsters", r#""minion": "imp""#, r#""minion": "dragon""#, "no normal species `dragon`"),
        ("combat", "[0.66, 0.33]", "[0.33, 0.66]", "they must be below 1, and fall"),
        ("gear", r#""share": 0.6"#, r#""share": 0.7"#, "the shares add up to 1.1, not 1"),
        ("gear", r#"{"iron": 2}"#, r#"{"tin": 2}"#, "there is no item `tin`"),
        ("gear", r#""affixes": 4"#, r#""affixes": 5"#, "too few of them fit legendary gear"),
        ("gear", r#""warden": "general""#, r#""warden": "monk""#, "there is no warden `monk`"),
        ("gear", "[1, 2, 3, 4, 5, 6, 6, 6]", "[]", "at stage_levels: there must be from 1"),
        ("items", r#""stack": 5"#, r#""stack": 0"#, "0 is not a whole number from 1"),
        ("hub", r#""vigour""#, r#""might""#, "`might` is listed twice"),
        ("achievements", r#""kills""#, r#""naps""#, "unknown variant `naps`"),
    ] {
        let file = format!("rules/{file}.json");
        let text = String::from_utf8(test_file(&file)).unwrap().replacen(old, new, 1);
        let refusal = content_with(&file, text.as_bytes()).unwrap_err()[0].to_string();
        assert!(refusal.starts_with(&file) && refusal.contains(expected), "{refusal}");
    }
}

#[test]
fn no_rules_file_has_a_stand_in() {
    for &lost in Content::FILES {
        let read = |file: &str| {
            if file == lost {
                Err(Problem::new(file, "it is a folder"))
            } else {
                Ok(test_file(file))
            }
        };
        assert_eq!(Content::parse(read).unwrap_err(), [Problem::new(lost, "it is a folder")]);
    }
}

#[test]
fn a_species_that_a_ground_or_the_grove_needs_cannot_be_left_out() {
    for (species, needed_by) in
        [("underworld-gate", Content::HUNT_FILE), ("troll", Content::GROVE_FILE)]
    {
        let mut file: serde_json::Value =
            serde_json::from_slice(&test_file("rules/monsters.json")).unwrap();
        file["species"].as_array_mut().unwrap().retain(|it| it["id"] != species);
        let problems =
            content_with("rules/monsters.json", file.to_string().as_bytes()).unwrap_err();
        assert!(
            problems.iter().any(|it| it.file == needed_by && it.cause.contains(species)),
            "{problems:?}"
        );
    }
}
