//! Rules, strings and saves, as Windows and text editors write them again.

use super::*;
use crate::services::{
    assets::Strings,
    saves::{Settings, open_storage, peek},
};
use castle_rules::{Content, HuntFile, Replay, Save};

fn resavings(clean: &str) -> Vec<(&'static str, Vec<u8>)> {
    let clean = clean.replace("\r\n", "\n");
    let windows = format!("\u{FEFF}{}", clean.replace('\n', "\r\n"));
    let utf16 = |order: fn(u16) -> [u8; 2]| windows.encode_utf16().flat_map(order).collect();
    vec![
        ("CRLF", clean.replace('\n', "\r\n").into()),
        ("a byte order mark", windows.clone().into()),
        ("UTF-16 LE", utf16(u16::to_le_bytes)),
        ("UTF-16 BE", utf16(u16::to_be_bytes)),
        ("mixed line ends", clean.replacen('\n', "\r\n", 9).into()),
        ("no last line end", clean.trim_end().into()),
        ("blank lines round it", format!("\n\n{clean}\n\n").into()),
        ("trailing spaces", clean.replace('\n', "  \n").into()),
    ]
}

/// With what formatters and scripts do to JSON.
fn json_resavings(clean: &str) -> Vec<(&'static str, Vec<u8>)> {
    let sorted = serde_json::from_str::<Value>(clean).unwrap();
    let tabbed = format!("{sorted:#}").replace("  ", "\t");
    let more = [("sorted, on one line", sorted.to_string().into()), ("tabs", tabbed.into())];
    resavings(clean).into_iter().chain(more).collect()
}

fn text_of(file: impl AsRef<Path>) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(file)).unwrap()
}

#[test]
fn every_rules_file_loads_the_same() {
    let files = Vec::from_iter(Content::FILES.iter().map(|it| text_of(test_data().join(it))));
    let parse = |files: Vec<&[u8]>| {
        let read = |name: &str| {
            Ok(files[Content::FILES.iter().position(|it| *it == name).unwrap()].to_vec())
        };
        format!("{:?}", Content::parse(read).unwrap())
    };
    let clean = parse(files.iter().map(String::as_bytes).collect());
    let resaved = Vec::from_iter(files.iter().map(|text| json_resavings(text)));
    for (way, (how, _)) in resaved[0].iter().enumerate() {
        assert!(parse(resaved.iter().map(|it| &it[way].1[..]).collect()) == clean, "{how}");
    }
}

#[test]
fn every_string_reads_the_same() {
    for language in shipped_languages() {
        let clean = text_of(test_data().join(language.file()));
        let keys = clean.lines().filter_map(|line| Some(line.split_once(" =")?.0));
        let keys = Vec::from_iter(keys.filter(|key| !key.contains([' ', '#'])));
        let read = |bytes: &[u8]| {
            let strings = Strings::parse(language.clone(), bytes).unwrap();
            Vec::from_iter(keys.iter().map(|key| strings.label(key)))
        };
        let expected = read(clean.as_bytes());
        for (how, bytes) in resavings(&clean) {
            let differing = read(&bytes).into_iter().zip(&expected).find(|(a, b)| a != *b);
            assert_eq!(differing, None, "{language} with {how}");
        }
    }
}

#[test]
fn every_kind_of_save_and_a_replay_load_the_same() {
    let load = |name: &str, bytes: &[u8]| {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join(name), bytes).unwrap();
        let storage = open_storage(Some(folder.path()));
        let profile = peek::<Save>(&*storage);
        let others = (peek::<Settings>(&*storage), peek::<HuntFile>(&*storage));
        (profile, others, Replay::parse(name, bytes).ok())
    };
    for (name, fixture) in [
        ("profile.json", "rules/tests/fixtures/profile-v6.json"),
        ("settings.json", "tests/fixtures/settings-v4.json"),
        ("hunt.json", "rules/tests/fixtures/hunt-v1.json"),
        ("replay.json", "rules/tests/fixtures/replay-v4.json"),
    ] {
        let clean = load(name, text_of(fixture).as_bytes());
        assert!(clean != load(name, b""), "{name} is all defaults");
        for (how, bytes) in json_resavings(&text_of(fixture)) {
            assert!(load(name, &bytes) == clean, "{name} with {how}");
        }
    }
}
