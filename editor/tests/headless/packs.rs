//! A pack, made without a text editor.

use crate::{
    designer::{Designer, edit, in_own_project, run_editor},
    stages::STAGE,
};
use castle_game::tooling::{Project, read_pack};
use castle_rules::{
    Difficulty, RoundId,
    pack::{PackFile, SceneKind},
};
use fyrox::gui::message::KeyCode;
use fyroxed_base::message::Message;
use std::{fs, path::Path};

const FOLDER: &str = "my packs/first-snow";
const TAB: &str = "open-pack/stages/meadow.rgs";

fn saved() -> PackFile {
    read_pack(FOLDER.as_ref()).unwrap().file
}

impl Designer {
    fn new_pack(&self) {
        self.choose_from_menu("New Pack...");
        self.retype("Pack name", "First Snow");
        self.retype("Author", "Mina");
        self.retype("Path", "my packs");
        self.click("Create pack");
        self.wait_for_tab(TAB);
    }

    fn add_file(&self, path: &str) {
        self.click_all(&["Files page", "Add a picture or tune..."]);
        self.retype("Path", path);
        self.click_all(&["Add file"]);
    }
}

#[test]
fn three_rounds_with_a_backdrop_a_fast_monster_and_ten_at_once_become_one_file() {
    edit(STAGE, |designer| {
        let waves = Path::new(env!("CARGO_MANIFEST_DIR")).join("../test-data/waves");
        castle_game::tooling::copy_folder(&waves, "data".as_ref()).unwrap();
        designer.click_all(&["Check all"]);
        let campaign = fs::read("data/rules/campaign.json").unwrap();
        image::RgbImage::new(3000, 1500).save("My Snow.JPG").unwrap();
        fs::write("hare.svg", r#"<svg xmlns="http://www.w3.org/2000/svg" width="20" height="10"><rect width="9" height="9"/></svg>"#).unwrap();
        designer.new_pack();
        for file in ["My Snow.JPG", "hare.svg", "data/audio/music/menu.ogg"] {
            designer.add_file(file);
        }
        designer.click_all(&[
            "Use as backdrop: pictures/My-Snow.jpg",
            "Place as prop: pictures/hare.png",
            "Use as music: music/menu.ogg",
        ]);
        designer.click_all(&["Monsters page", "New monster", "Look pictures/hare.png", "leap"]);
        designer.type_into("Speed", "2");
        designer.type_into("leap distance", "90");
        designer.click_all(&[
            "Waves page",
            "Round 2",
            "Add wave",
            "All at once",
            "Zone 1",
            "Species my-monster",
        ]);
        designer.click_all(&["Loadout page", "Bare hands", "weapon-bell"]);
        designer.choose_from_menu("Export Pack...");
        designer.click_all(&["Export"]);
        assert!(designer.text("News").starts_with("Wrote"), "{}", designer.text("News"));

        let project = Project::open("data".as_ref())
            .unwrap()
            .with_pack(format!("{FOLDER}.pack").as_ref())
            .unwrap();
        let (content, pack) = (project.content().unwrap(), &project.pack.as_ref().unwrap().pack);
        let setup = content.usual_setup(RoundId::new(1, 2), Difficulty::Normal).unwrap();
        let own =
            Vec::from_iter(setup.spawns.iter().filter(|it| it.species.as_str() == "my-monster"));
        assert!(own.len() == 10 && own.iter().all(|it| (it.zone.get(), it.delay) == (1, 0)));
        let species = &pack.file.monsters[0].species;
        assert_eq!(
            (species.speed.get(), species.traits.leap.as_ref().unwrap().distance.get()),
            (2.0, 90.0)
        );
        assert_eq!(
            (
                pack.file.rounds(),
                setup.kit.unwrap().weapons.len(),
                pack.pictures().len(),
                pack.tunes().len()
            ),
            (3, 1, 2, 1)
        );
        assert!(
            fs::read("data/rules/campaign.json").unwrap() == campaign && !designer.is_unsaved()
        );
    });
}

#[test]
fn rules_are_saved_with_the_scene_undone_like_it_and_dropped_with_its_tab() {
    edit(STAGE, |designer| {
        designer.new_pack();
        designer.click_all(&["Add round", "Boss king-slime"]);
        designer.type_into("HP 1", "7");
        assert!(designer.is_unsaved() && saved().rounds() == 3);
        designer.send(|| Message::UndoCurrentSceneCommand);
        designer.press_with_control(KeyCode::KeyS);
        designer.settle();
        let rounds = saved().stages.remove(0).rounds;
        assert_eq!(
            (rounds.len(), rounds[0].monster_hp.unwrap().get(), rounds[1].champion.is_some()),
            (4, 2, true)
        );
        // A scene that is as the game has it is named, and not copied.
        assert!(!Path::new(FOLDER).join("stages").exists());

        designer.type_into("Limit 1", "1");
        assert!(designer.problems()[0].contains("pack.json"), "{:?}", designer.problems());
        designer.close_tab();
        designer.choose_from_menu("Open Pack...");
        designer.retype("Path", FOLDER);
        designer.click("Open pack");
        designer.wait_for_tab(TAB);
        assert_eq!(designer.text("Limit 1"), "120");

        designer.click_all(&["Pack page"]);
        designer.type_into("Stage's name", "The Pass");
        designer.pick("Add stage", 5);
        designer.click_all(&["Move stage later"]);
        designer.save();
        let names = || Vec::from_iter(saved().stages.iter().map(|it| it.name.get("en").to_owned()));
        assert_eq!(names(), ["Stage 2", "The Pass"]);
        designer.click_all(&["Remove stage"]);
        designer.save();
        assert_eq!(names(), ["Stage 2"]);
    });
}

#[test]
fn a_crash_keeps_a_packs_scene_and_its_rules() {
    in_own_project(|| {
        run_editor(STAGE, |designer| {
            designer.new_pack();
            designer.drag((490, 320), (820, 700));
            designer.click_all(&["Add round"]);
            designer.wait_until(|| {
                designer.settle();
                Path::new("autosave").join(TAB).exists()
            });
        });
        assert_eq!(saved().rounds(), 3);
        crate::designer::run_editor_until(FOLDER, TAB, |designer| {
            assert_eq!(designer.position("Zone 2"), (820, 700));
            designer.save();
        });
        let pack = read_pack(FOLDER.as_ref()).unwrap();
        assert!(
            pack.file.rounds() == 4
                && pack.scene(SceneKind::Stage, &pack.file.stages[0].id).is_some()
        );
    });
}

#[test]
fn a_simulated_round_can_be_watched_and_scrubbed() {
    edit(STAGE, |designer| {
        designer.click_all(&["Simulate"]);
        designer.wait_until(|| {
            designer.click_all(&["Watch"]);
            designer.text("Review").contains("castle HP 10")
        });
        designer.click_all(&["Deaths"]);
        assert_eq!(designer.text("Review"), "Casual bot, 20 battles");
        designer.slide("Moment", 3.0);
        assert_eq!(designer.text("Review"), "3 s, castle HP 10");
    });
}

#[test]
fn a_save_that_fails_and_a_file_changed_elsewhere_lose_nothing() {
    edit(STAGE, |designer| {
        designer.new_pack();
        let folder = Path::new(FOLDER);
        fs::write(folder.join("pack.json"), "{ half typed").unwrap();
        designer.click_all(&["Add round"]);
        designer.drag((490, 320), (820, 700));
        // A file is in the way of the scenes' folder.
        fs::write(folder.join("stages"), "").unwrap();
        designer.save();
        assert!(designer.is_unsaved() && designer.text("Hint").starts_with("It is not saved."));
        assert_eq!(fs::read_to_string(folder.join("pack.replaced.json")).unwrap(), "{ half typed");

        designer.with(|editor| {
            let id = editor.scenes.current_scene_entry_ref().id;
            editor.message_sender.send(Message::SaveScene { id, path: TAB.into() });
            editor.message_sender.send(Message::CloseScene(id));
        });
        designer.settle();
        assert!(Path::new("autosave").join(TAB).exists());
    });
}
