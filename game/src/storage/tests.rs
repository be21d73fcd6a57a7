use super::{Settings, Storage, Store, Trouble, memory::Memory, open, store::Document};
use castle_rules::Whole;
use std::{
    any::Any,
    fs, io,
    path::Path,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering},
    },
};

/// Settings stand in for any document here: a volume is easier to count with than a reward.
fn louder(settings: &mut Settings) {
    settings.music_volume = Whole::clamped(settings.music_volume.get() + 1);
}

fn store_in(folder: &Path) -> (Store<Settings>, Option<Trouble>) {
    Store::open(open(Some(folder)))
}

fn volume(store: &Store<Settings>) -> u32 {
    store.get().music_volume.get()
}

fn saved_once() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    store_in(folder.path()).0.change(louder).unwrap();
    folder
}

#[test]
fn a_first_start_is_no_trouble_and_writes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(store_in(&folder.path().join("new")).1, None);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}

#[test]
fn a_damaged_file_is_set_aside_and_its_backup_loads() {
    let folder = saved_once();
    for (number, damage) in [(1, "{\"version\": 1, \"lang"), (2, "")] {
        fs::write(folder.path().join("settings.json"), damage).unwrap();
        let (store, trouble) = store_in(folder.path());
        let Some(Trouble::Restored { problem, kept: Some(kept) }) = trouble else {
            panic!("{trouble:?}")
        };
        assert!(problem.to_string().starts_with("settings.json, line 1"), "{problem}");
        assert_eq!(kept, format!("settings.damaged-{number}.json"));
        assert_eq!(fs::read_to_string(folder.path().join(kept)).unwrap(), damage);
        assert_eq!((volume(&store), store_in(folder.path()).1), (61, None));
    }
}

#[test]
fn with_both_files_damaged_both_are_kept() {
    let folder = saved_once();
    fs::write(folder.path().join("settings.json"), "one").unwrap();
    fs::write(folder.path().join("settings.backup.json"), "two").unwrap();
    let (store, trouble) = store_in(folder.path());
    assert!(matches!(trouble, Some(Trouble::Lost { .. })));
    assert_eq!(volume(&store), 60);
    let kept = |n| fs::read_to_string(folder.path().join(format!("settings.damaged-{n}.json")));
    assert_eq!([kept(1).unwrap(), kept(2).unwrap()], ["two", "one"]);
}

#[test]
fn a_newer_file_is_never_written_to() {
    let folder = saved_once();
    let (file, newer) = (folder.path().join("settings.json"), r#"{"version": 5, "hats": 3}"#);
    fs::write(&file, newer).unwrap();
    let (mut store, trouble) = store_in(folder.path());
    assert!(matches!(trouble, Some(Trouble::Untouched(p)) if p.cause.contains("newer version")));
    assert!(store.change(louder).is_err() && store.replace(Settings::default()).is_err());
    assert_eq!((volume(&store), fs::read_to_string(file).unwrap().as_str()), (62, newer));
}

#[test]
fn two_windows_keep_each_others_changes() {
    let folder = saved_once();
    let (mut first, mut second) = (store_in(folder.path()).0, store_in(folder.path()).0);
    std::thread::scope(|scope| {
        for store in [&mut first, &mut second] {
            // A write that finds the folder locked is kept for the next, as in play.
            scope.spawn(|| (0..10).for_each(|_| drop(store.change(louder))));
        }
    });
    first.change(|_| {}).and(second.change(|_| {})).unwrap();
    assert_eq!(volume(&store_in(folder.path()).0), 81);
}

#[test]
fn replacing_keeps_the_old_document() {
    let folder = saved_once();
    store_in(folder.path()).0.replace(Settings::default()).unwrap();
    assert_eq!(volume(&store_in(folder.path()).0), 60);
    let kept = fs::read(folder.path().join("settings.replaced-1.json")).unwrap();
    assert_eq!(Settings::parse("kept", &kept).unwrap().music_volume.get(), 61);
}

#[test]
fn older_settings_load_whole_and_get_defaults_for_the_rest() {
    let json = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
    for file in [
        include_str!("../../tests/fixtures/settings-v1.json"),
        include_str!("../../tests/fixtures/settings-v2.json"),
    ] {
        let mut expected = json(&Settings::default().to_json());
        for (key, value) in
            json(file).as_object().unwrap().iter().filter(|(key, _)| *key != "version")
        {
            match value.as_object() {
                Some(bindings) => expected[key].as_object_mut().unwrap().extend(bindings.clone()),
                None => expected[key] = value.clone(),
            }
        }
        let mut loaded =
            json(&Settings::parse("settings.json", file.as_bytes()).unwrap().to_json());
        // A new action whose usual button is taken gets a free one.
        for action in ["first_card", "second_card", "third_card", "soul", "capture", "summon"] {
            expected["bindings"][action].take();
            loaded["bindings"][action].take();
        }
        assert_eq!(loaded, expected);
    }
}

#[test]
fn settings_of_versions_3_and_4_load_whole() {
    for file in [
        include_str!("../../tests/fixtures/settings-v3.json"),
        include_str!("../../tests/fixtures/settings-v4.json"),
    ] {
        let loaded = Settings::parse("settings.json", file.as_bytes()).unwrap().to_json();
        assert_eq!(loaded, file.replace(r#""version": 3"#, r#""version": 4"#));
    }
}

/// Takes this many more writes, and then is full.
struct Filling(Memory, AtomicUsize);

impl Storage for Filling {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        self.0.read(name)
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let room = self.1.fetch_update(Ordering::Relaxed, Ordering::Relaxed, |n| n.checked_sub(1));
        room.map_err(|_| io::ErrorKind::StorageFull)?;
        self.0.write(name, bytes)
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        self.0.rename(from, to)
    }

    fn lock(&self) -> io::Result<Box<dyn Any>> {
        self.0.lock()
    }
}

#[test]
fn whichever_write_fails_a_change_is_neither_lost_nor_doubled() {
    for room in 0..6 {
        let disk = Arc::new(Filling(Memory::default(), room.into()));
        let mut store = Store::<Settings>::open(disk.clone()).0;
        let failures = (0..3).filter(|_| store.change(louder).is_err()).count();
        assert_eq!((failures, volume(&store)), (3 - room / 2, 63));
        // As if the game were killed now.
        assert_eq!(
            Store::<Settings>::peek(&*disk).music_volume.get(),
            60 + room.div_ceil(2) as u32
        );

        disk.1.store(usize::MAX, Ordering::Relaxed);
        store.change(louder).unwrap();
        assert_eq!(volume(&Store::open(disk).0), 64);
    }
}
