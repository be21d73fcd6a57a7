//! The campaign's rounds and stages, changed without a text editor.

use crate::{
    designer::{Designer, edit, in_own_project, run_editor},
    stages::STAGE,
};
use castle_game::tooling::{Project, copy_folder};
use castle_rules::{Content, Difficulty, RoundId};
use fyrox::gui::message::KeyCode;
use fyroxed_base::message::Message;
use std::{collections::BTreeMap, fs, path::PathBuf};

const CAMPAIGN: &str = "data/rules/campaign.json";

fn saved() -> Content {
    Project::open("data".as_ref()).unwrap().content().unwrap()
}

fn files_in(folder: &str) -> BTreeMap<PathBuf, Vec<u8>> {
    let entries = walkdir::WalkDir::new(folder).into_iter().flatten();
    entries.filter_map(|it| Some((it.path().to_owned(), fs::read(it.path()).ok()?))).collect()
}

fn wait_until_sound(designer: &Designer) {
    designer.wait_until(|| !designer.text("Problem count").contains("hecking"));
    assert_eq!(designer.problems(), [""; 0]);
}

#[test]
fn edits_wait_for_ctrl_s_and_go_with_their_tab() {
    edit(STAGE, |designer| {
        let before = fs::read(CAMPAIGN).unwrap();
        designer.type_into("HP 1", "7");
        assert!(designer.is_unsaved() && fs::read(CAMPAIGN).unwrap() == before);
        designer.press_with_control(KeyCode::KeyS);
        designer.type_into("HP 1", "8");
        designer.close_tab();
        designer.click("Stage");
        designer.wait_for_tab(STAGE);
        assert_eq!(designer.text("HP 1"), "7");
        assert_eq!(saved().campaign().plan(RoundId::FIRST).unwrap().monster_hp, 7);
    });
}

#[test]
fn a_crash_keeps_edits_of_the_campaign_unsaved() {
    in_own_project(|| {
        run_editor(STAGE, |designer| {
            designer.type_into("HP 1", "7");
            designer.wait_until(|| {
                designer.settle();
                fs::exists(format!("autosave/data/{STAGE}")).unwrap()
            });
        });
        assert_eq!(saved().campaign().plan(RoundId::FIRST).unwrap().monster_hp, 2);
        run_editor(STAGE, |designer| {
            assert_eq!(designer.text("HP 1"), "7");
            designer.save();
        });
        assert_eq!(saved().campaign().plan(RoundId::FIRST).unwrap().monster_hp, 7);
        assert!(files_in("autosave").is_empty());
    });
}

#[test]
fn a_text_editors_change_of_the_same_number_is_set_aside() {
    edit(STAGE, |designer| {
        designer.click_all(&["Stage page"]);
        designer.type_into("Monsters in round 1", "9");
        let text = fs::read_to_string(CAMPAIGN).unwrap().replace("\"first\": 6,", "\"first\": 7,");
        fs::write(CAMPAIGN, text).unwrap();
        designer.save();
        assert_eq!(saved().campaign().stages[0].first.get(), 9);
        let kept = files_in("set-aside").into_values().next().unwrap();
        assert!(String::from_utf8(kept).unwrap().contains("\"first\": 7,"));
    });
}

#[test]
fn a_stage_gets_another_name_tune_boss_and_place() {
    edit(STAGE, |designer| {
        designer.click_all(&["Round 10"]);
        designer.one_step(|| designer.click("Boss dragon"));
        designer.click_all(&["Stage page"]);
        designer.no_change(|| designer.type_into("Stage's name", "Snow ☃"));
        assert!(designer.text("Hint").contains("font cannot show '☃'"));
        designer.one_step(|| designer.type_into("Stage's name", "The {Green}"));
        designer.one_step(|| designer.type_into("Stage's name in Korean", "풀밭"));
        designer.one_step(|| designer.type_into("Defence", "0.5"));
        designer.one_step(|| designer.pick("Music", 0));
        designer.one_step(|| designer.click("Move stage later"));
        assert_eq!(designer.picked("Stage list"), Some(1));
        designer.save();
        wait_until_sound(designer);

        let content = saved();
        let (stage, boss) = (&content.campaign().stages[1], RoundId::new(2, 10));
        assert_eq!((stage.id.as_str(), stage.music.as_str()), ("meadow", "bamboo"));
        assert!(stage.defence.get() == 0.5 && !stage.off_schedule);
        assert_eq!(content.campaign().plan(boss).unwrap().champion.unwrap().0.as_str(), "dragon");
        for (tag, line) in [("en", "The {\"{\"}Green{\"}\"}"), ("ko", "풀밭")] {
            let strings = fs::read_to_string(format!("data/locales/{tag}.ftl")).unwrap();
            assert!(strings.contains(&format!("\nstage-meadow = {line}\n")), "{tag}");
        }
    });
}

#[test]
fn rounds_and_waves_are_added_and_removed() {
    let script = |designer: &Designer| {
        designer.click_all(&["Round 4"]);
        for _ in 4..=9 {
            designer.one_step(|| designer.click("Remove round"));
        }
        let before = saved().campaign().plan(RoundId::new(1, 2)).unwrap().monsters;
        designer.click_all(&["Waves page", "Round 2", "Add wave", "Zone 1", "Species wolf"]);
        designer.type_into("Count", "4");
        designer.save();

        let content = saved();
        let boss = content.campaign().plan(RoundId::new(1, 4)).unwrap().champion.unwrap();
        assert_eq!((content.campaign().rounds_in(1), boss.0.as_str()), (4, "ghost-king"));
        let spawns = content.usual_setup(RoundId::new(1, 2), Difficulty::Normal).unwrap().spawns;
        let wolves = spawns.iter().filter(|it| it.species.as_str() == "wolf").count();
        assert_eq!((spawns.len() as u32, wolves), (before + 4, 4));

        designer
            .wait_until(|| designer.problems().iter().any(|it| it.contains("it is for round 5")));
        designer.click("Problem");
        designer.wait_for_tab("maps/meadow.rgs");
        designer.click("Winding");
        // The tests' waves fit only the first stage's scene.
        assert!(designer.problems().iter().all(|it| !it.contains("meadow")));
    };
    in_own_project(|| {
        let waves = PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../test-data/waves");
        copy_folder(&waves, "data".as_ref()).unwrap();
        run_editor(STAGE, script);
    });
}

#[test]
fn new_stage_is_undone_without_a_trace_in_the_data_and_done_again() {
    edit("stages/sea.rgs", |designer| {
        let tidy = saved().campaign().to_json();
        fs::write(CAMPAIGN, tidy).unwrap();
        Project::open("data".as_ref()).unwrap().register_files().unwrap();
        let before = files_in("data");
        designer.choose_from_menu("New Stage...");
        designer.retype("English name", "Tidal Flats");
        designer.click("Create stage");
        designer.wait_for_tab("stages/tidal-flats.rgs");
        assert!(!designer.is_unsaved());

        designer.send(|| Message::UndoCurrentSceneCommand);
        assert!(designer.text("Hint").starts_with("This stage is not in the campaign."));
        designer.press_with_control(KeyCode::KeyS);
        let after = files_in("data");
        let differing =
            before.keys().chain(after.keys()).filter(|it| before.get(*it) != after.get(*it));
        assert_eq!(Vec::from_iter(differing), Vec::<&PathBuf>::new());
        assert_eq!(files_in("set-aside").len(), 4);

        designer.send(|| Message::RedoCurrentSceneCommand);
        designer.press_with_control(KeyCode::KeyS);
        assert_eq!(saved().campaign().stage_number("tidal-flats"), Some(9));
        assert!(Project::open_checked("data".as_ref(), |_, _| {}).is_ok());
    });
}

#[test]
fn a_removed_stage_leaves_a_sound_campaign_and_its_scenes_set_aside() {
    edit("stages/sea.rgs", |designer| {
        let map = fs::read("data/maps/sea.rgs").unwrap();
        designer.click_all(&["Stage page", "Remove stage"]);
        designer.save();
        wait_until_sound(designer);
        assert_eq!(saved().campaign().stage_number("volcano"), Some(4));
        assert!(!fs::exists("data/maps/sea.rgs").unwrap());
        assert!(files_in("set-aside").into_values().any(|it| it == map));
    });
}
