//! Rules files as people save and mistype them.

use crate::support::*;
use castle_rules::{Content, text_file::MAX_BYTES};

const CAMPAIGN: &str = Content::CAMPAIGN_FILE;

fn text() -> String {
    String::from_utf8(shipped(CAMPAIGN)).unwrap().replace("\r\n", "\n")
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
        ("\"first\": 6,", "\"first\": 6", ", line 24, at stages[0]: expected `,` or `}`"),
        ("\"first\": 6,", "\"frist\": 6,", ", line 23, at stages[0].frist: unknown field `frist`"),
        ("\"first\": 6,", "", "at stages[0]: missing field `first`"),
        ("\"first\": 6,", "\"first\": 6, \"first\": 7,", "duplicate field `first`"),
        (
            "\"first\": 6,",
            "\"first\": 1000000000,",
            "1000000000 is not a whole number from 1 to 20000",
        ),
        ("\"first\": 6,", "\"first\": 6.5,", ", line 23, at stages[0].first: 6.5 is not a whole"),
        ("\"spawn_interval\": 1,", "\"spawn_interval\": 0,", "0 is not a number from 0.01 to 600"),
        ("\"base\": 1,", "\"base\": -1,", "at hp.normal.base: -1 is not a whole number"),
        ("[\"imp\"]", "[\"gnome\"]", "(round 1-1): there is no species `gnome`"),
        ("[\"imp\"]", "[\"dragon\"]", "`dragon` has rank Boss"),
        ("[\"imp\"]", "[]", "a round needs at least one entry"),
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
