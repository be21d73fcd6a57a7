use super::{
    LoadWarning, SaveEvent, SaveStatus, Saves, Settings, memory::Memory, open_storage, peek,
    storage::Storage,
};
use castle_rules::{HuntFile, Save, Whole};
use fyrox::core::parking_lot::Mutex;
use std::{fs, io, path::Path, sync::Arc};

const WITH_HUNT: &str = include_str!("../../../rules/tests/fixtures/profile-v6.json");
const EARLY: &str = include_str!("../../../rules/tests/fixtures/profile-v1.json");

fn save(file: &str) -> Save {
    Save::parse("fixture", file.as_bytes()).unwrap()
}

/// Settings stand in for any document here: a volume is easier to count with than a reward.
fn louder(settings: &mut Settings) {
    settings.music_volume = Whole::clamped(settings.music_volume.get() + 1);
}

fn opened(storage: Box<dyn Storage>) -> (Saves, Vec<LoadWarning>) {
    let mut saves = Saves::new(storage);
    let Some(SaveEvent::Opened(warnings)) = saves.poll(0.0) else {
        panic!("another window has it")
    };
    (saves, warnings)
}

fn saves_in(folder: &Path) -> (Saves, Vec<LoadWarning>) {
    opened(open_storage(Some(folder)))
}

fn volume(saves: &Saves) -> u32 {
    saves.settings().music_volume.get()
}

fn saved_once() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    saves_in(folder.path()).0.change_settings(louder);
    folder
}

fn names_in(folder: &Path) -> Vec<String> {
    let mut names = open_storage(Some(folder)).names().unwrap();
    names.retain(|name| !name.starts_with("lock"));
    names.sort();
    names
}

#[test]
fn a_first_start_has_no_warning_and_writes_no_document() {
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(saves_in(&folder.path().join("new")).1, []);
    assert_eq!(names_in(&folder.path().join("new")), [""; 0]);
}

#[test]
fn a_damaged_file_is_set_aside_whole_and_its_backup_loads() {
    let (folder, huge) = (saved_once(), " ".repeat(33 << 20));
    for (number, damage) in [(1, "{\"version\": 1, \"lang"), (2, ""), (3, &huge)] {
        fs::write(folder.path().join("settings.json"), damage).unwrap();
        let (saves, warnings) = saves_in(folder.path());
        let [LoadWarning::Restored { problem, kept: Some(kept) }] = &warnings[..] else {
            panic!("{warnings:?}")
        };
        assert_eq!((problem.file.as_str(), volume(&saves)), ("settings.json", 61));
        assert_eq!(*kept, format!("settings.damaged-{number}.json"));
        assert!(fs::read_to_string(folder.path().join(kept)).unwrap() == damage);
        drop(saves);
        assert_eq!(saves_in(folder.path()).1, []);
    }
}

#[test]
fn with_both_files_damaged_both_are_kept() {
    let folder = saved_once();
    fs::write(folder.path().join("settings.json"), "one").unwrap();
    fs::write(folder.path().join("settings.backup.json"), "two").unwrap();
    let (saves, warnings) = saves_in(folder.path());
    assert!(matches!(warnings[..], [LoadWarning::Lost { .. }]));
    assert_eq!(volume(&saves), 60);
    let kept = Vec::from_iter(saves.copies().iter().map(|it| saves.read_copy(it).unwrap()));
    assert_eq!(kept, [b"one", b"two"]);
}

#[test]
fn a_newer_file_is_never_written_to_and_holds_up_no_other_window() {
    let folder = saved_once();
    let (file, newer) = (folder.path().join("profile.json"), r#"{"version": 99, "hats": 3}"#);
    fs::write(&file, newer).unwrap();
    let (mut saves, warnings) = saves_in(folder.path());
    assert!(
        matches!(&warnings[..], [LoadWarning::Untouched(it)] if it.cause.contains("newer version"))
    );
    saves.change_profile(|profile| *profile = save(EARLY).profile);
    assert!(saves.replace(&saves.whole_save(), Save::default()).is_err());
    assert_eq!((saves.profile().gold(), saves.status()), (612, SaveStatus::Unsaved));
    assert_eq!((fs::read_to_string(file).unwrap().as_str(), saves.copies()), (newer, vec![]));
    assert!(saves.hand_over());
}

#[test]
fn a_newer_window_gets_the_save_once_the_older_has_handed_it_over() {
    let folder = saved_once();
    let (mut older, mut newer) =
        (saves_in(folder.path()).0, Saves::new(open_storage(Some(folder.path()))));
    assert_eq!(older.poll(0.0), None);
    assert_eq!((newer.poll(0.0), newer.status()), (None, SaveStatus::Waiting));
    assert_eq!(older.poll(0.0), Some(SaveEvent::Wanted));
    older.change_settings(louder);
    assert!(older.hand_over());
    assert_eq!((newer.poll(0.0), volume(&newer)), (Some(SaveEvent::Opened(vec![])), 62));

    older.change_settings(|settings| settings.flashes = false);
    assert!(peek::<Settings>(&*open_storage(Some(folder.path()))).flashes);
    assert_eq!(newer.poll(0.0), None);
    older.take_back();
    assert_eq!((older.poll(0.0), newer.poll(0.0)), (None, Some(SaveEvent::Wanted)));
}

#[test]
fn a_save_that_something_else_has_written_meanwhile_is_kept_as_a_copy() {
    let folder = saved_once();
    let mut saves = saves_in(folder.path()).0;
    fs::write(folder.path().join("profile.json"), EARLY).unwrap();
    saves.change_profile(|profile| profile.mark_seen("guide-hub".to_owned().try_into().unwrap()));
    assert_eq!(saves.copies()[0].save.as_deref(), Some(&save(EARLY)));
}

#[test]
fn an_exported_save_that_is_put_in_the_folder_opens_with_its_hunt() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("profile.json"), WITH_HUNT).unwrap();
    for _ in 0..2 {
        assert_eq!(saves_in(folder.path()).0.whole_save(), save(WITH_HUNT));
    }
    assert_eq!(peek::<Save>(&*open_storage(Some(folder.path()))).hunt_file, None);
}

#[cfg(unix)]
#[test]
fn a_linked_save_is_written_through_its_link_and_what_a_kill_left_is_swept() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let (folder, synced) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let (link, target) = (folder.path().join("profile.json"), synced.path().join("castle.json"));
    fs::write(&target, "damaged").unwrap();
    fs::set_permissions(&target, fs::Permissions::from_mode(0o600)).unwrap();
    symlink(&target, &link).unwrap();
    symlink(synced.path().join("new.json"), folder.path().join("settings.json")).unwrap();
    for name in [".profile.json.Xk3a9Q", ".hunt.backup.json.p0PqrS", ".profile.json.backup"] {
        fs::write(folder.path().join(name), "").unwrap();
    }
    for name in [".castle.json.Xk3a9Q", ".taxes.json.Xk3a9Q"] {
        fs::write(synced.path().join(name), "").unwrap();
    }

    let mut saves = saves_in(folder.path()).0;
    saves.replace(&saves.whole_save(), save(EARLY)).unwrap();
    saves.change_settings(louder);
    assert!(link.is_symlink() && fs::read_to_string(&target).unwrap().contains("612"));
    assert_eq!(fs::metadata(&target).unwrap().permissions().mode() & 0o777, 0o600);
    assert_eq!(names_in(synced.path()), [".taxes.json.Xk3a9Q", "castle.json", "new.json"]);
    let hidden =
        Vec::from_iter(names_in(folder.path()).into_iter().filter(|it| it.starts_with('.')));
    assert_eq!(hidden, [".profile.json.backup"]);
}

#[test]
fn older_settings_load_whole_and_get_defaults_for_the_rest() {
    let json = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
    for file in [
        include_str!("../../../tests/fixtures/settings-v1.json"),
        include_str!("../../../tests/fixtures/settings-v2.json"),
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
        for action in [
            "first_card",
            "second_card",
            "third_card",
            "soul",
            "capture",
            "summon",
            "flick",
            "feature",
        ] {
            expected["bindings"][action].take();
            loaded["bindings"][action].take();
        }
        assert_eq!(loaded, expected);
    }
}

#[test]
fn settings_from_version_3_on_load_whole() {
    let json = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
    for file in [
        include_str!("../../../tests/fixtures/settings-v3.json"),
        include_str!("../../../tests/fixtures/settings-v4.json"),
        include_str!("../../../tests/fixtures/settings-v5.json"),
        include_str!("../../../tests/fixtures/settings-v6.json"),
        include_str!("../../../tests/fixtures/settings-v7.json"),
    ] {
        let loaded = json(&Settings::parse("settings.json", file.as_bytes()).unwrap().to_json());
        let mut expected = json(file);
        expected["version"] = 7.into();
        expected.as_object_mut().unwrap().entry("key_names").or_insert(json("{}"));
        let usual_strip = json(&Settings::default().to_json())["strip"].take();
        expected.as_object_mut().unwrap().entry("strip").or_insert(usual_strip);
        for newer in ["flick", "feature"] {
            expected["bindings"]
                .as_object_mut()
                .unwrap()
                .entry(newer)
                .or_insert(loaded["bindings"][newer].clone());
        }
        assert_eq!(loaded, expected);
    }
}

/// Takes this many more writes, and then is full. Its clones share it.
#[derive(Clone)]
struct Disk(Arc<Mutex<(Memory, usize)>>);

impl Disk {
    fn new() -> Self {
        Self(Arc::new(Mutex::new((Memory::default(), usize::MAX))))
    }

    fn leave_room(&self, writes: usize) {
        self.0.lock().1 = writes;
    }

    /// What a game that was killed now would find at its next start.
    fn after_a_kill(&self) -> Saves {
        opened(Box::new(Memory(self.0.lock().0.0.clone()))).0
    }
}

impl Storage for Disk {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        self.0.lock().0.read(name)
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let (memory, room) = &mut *self.0.lock();
        *room = room.checked_sub(1).ok_or(io::ErrorKind::StorageFull)?;
        memory.write(name, bytes)
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        self.0.lock().0.remove(name)
    }

    fn names(&self) -> io::Result<Vec<String>> {
        self.0.lock().0.names()
    }
}

#[test]
fn a_change_that_finds_no_room_is_written_by_itself_once_there_is_some() {
    let disk = Disk::new();
    let mut saves = opened(Box::new(disk.clone())).0;
    disk.leave_room(0);
    saves.change_profile(|profile| *profile = save(EARLY).profile);
    assert!(matches!(saves.poll(0.0), Some(SaveEvent::Failed(_))));
    assert_eq!((saves.poll(5.0), saves.status()), (None, SaveStatus::Unsaved));
    assert!(!saves.hand_over());

    disk.leave_room(usize::MAX);
    assert_eq!((saves.poll(5.0), saves.status()), (None, SaveStatus::Saved));
    assert_eq!(disk.after_a_kill().profile().gold(), 612);
}

#[test]
fn whichever_write_of_a_replacement_fails_it_happens_whole_or_not_at_all() {
    for (old, new) in
        [(WITH_HUNT, EARLY), (EARLY, WITH_HUNT)].map(|(old, new)| (save(old), save(new)))
    {
        let outcomes = (0..9).map(|room| {
            let mut disk = Disk::new();
            disk.write("profile.json", old.to_json().as_bytes()).unwrap();
            let mut saves = opened(Box::new(disk.clone())).0;
            disk.leave_room(room);
            let is_replaced = saves.replace(&old, new.clone()).is_ok();

            for saves in [&saves, &disk.after_a_kill()] {
                let copies = Vec::from_iter(saves.copies().into_iter().map(|it| *it.save.unwrap()));
                let expected = if is_replaced {
                    (new.clone(), vec![old.clone()])
                } else {
                    (old.clone(), vec![])
                };
                assert!((saves.whole_save(), copies) == expected, "with room for {room}");
            }
            is_replaced
        });
        assert_eq!(outcomes.filter(|&is_replaced| !is_replaced).count(), 2);
    }
}

#[test]
fn a_hunt_is_not_cleared_before_its_pay_is_stored() {
    let mut disk = Disk::new();
    disk.write("profile.json", WITH_HUNT.as_bytes()).unwrap();
    let mut saves = opened(Box::new(disk.clone())).0;
    disk.write("profile.json", br#"{"version": 99}"#).unwrap();
    saves.change_profile(|profile| profile.mark_seen("paid".to_owned().try_into().unwrap()));
    saves.set_hunt(None);
    assert!(peek::<HuntFile>(&disk).hunt.is_some());
}

struct Blocked;

impl Storage for Blocked {
    fn read(&self, _: &str) -> io::Result<Option<Vec<u8>>> {
        Err(io::ErrorKind::PermissionDenied.into())
    }

    fn write(&mut self, name: &str, _: &[u8]) -> io::Result<()> {
        self.read(name).map(drop)
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        self.read(name).map(drop)
    }

    fn names(&self) -> io::Result<Vec<String>> {
        self.read("").map(|_| Vec::new())
    }
}

#[test]
fn with_storage_blocked_an_exported_save_can_still_be_imported() {
    let (mut saves, warnings) = opened(Box::new(Blocked));
    assert!(matches!(warnings[..], [LoadWarning::Blocked(_)]));
    saves.replace(&saves.whole_save(), save(WITH_HUNT)).unwrap();
    assert_eq!((saves.whole_save(), saves.status()), (save(WITH_HUNT), SaveStatus::Blocked));
}
