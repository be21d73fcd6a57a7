//! Follows the designer's two guides in a real window, on a copy of the shipped data, and takes their
//! pictures.

use crate::designer::{Designer, run_editor_in};
use castle_game::tooling::copy_folder;
use fyrox::{event_loop::EventLoop, gui::message::KeyCode, platform::x11::EventLoopBuilderExtX11};
use std::{env, fs, path::Path, process::Command, thread, time::Duration};

const CHECKOUT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/..");

impl Designer {
    fn shoot(&self, name: &str) {
        // Without a GPU, a frame takes about a second.
        thread::sleep(Duration::from_secs(3));
        let file = format!("{CHECKOUT}/docs/pictures/editor-{name}.jpg");
        let flags = ["-window", "root", "-crop", "1700x806+220+22", "-quality", "72", &file];
        assert!(Command::new("import").args(flags).status().unwrap().success());
    }

    fn wait_until_sound(&self) {
        self.wait_until(|| self.text("Problem count") == "No problems.");
    }
}

fn make_a_stage(designer: &Designer) {
    designer.wait_until_sound();
    designer.shoot("open");
    designer.click("New stage...");
    designer.retype("English name", "Blossom Pass");
    designer.retype("Korean name", "벚꽃 고개");
    designer.shoot("new-stage");
    designer.click("Create stage");
    designer.wait_for_tab("stages/blossom-pass.rgs");

    designer.drag((85, 700), (930, 690));
    designer.drag(designer.position("Zone 1"), (90, 730));
    designer.drag((88, 610), (110, 470));
    designer.drag(designer.position("Mount 3"), (190, 620));
    designer.press_with_control(KeyCode::KeyS);
    designer.wait_until_sound();
    designer.shoot("layout");

    designer.type_into("HP 1", "3");
    designer.type_into("HP 2", "4");
    designer.click_all(&["Waves page", "Round 1", "Add wave", "Zone 1", "Species boar"]);
    designer.type_into("Wait", "3");
    designer.shoot("waves");
    designer.click("Rounds page");
    designer.type_into("Limit 4", "15");
    designer.shoot("problem");
    designer.press_with_control(KeyCode::KeyZ);

    designer.click("Stage page");
    designer.type_into("Defence", "5.5");
    designer.click_all(&["Rounds page", "Round 6", "Simulate"]);
    designer.wait_until(|| designer.text("expert 10").ends_with('%'));
    designer.shoot("simulate");
    designer.click("Stage page");
    designer.type_into("Defence", "0.6");

    designer.press_with_control(KeyCode::KeyS);
    designer.click("Map");
    designer.wait_for_tab("maps/blossom-pass.rgs");
    designer.click("Winding");
    designer.press_with_control(KeyCode::KeyS);
    designer.wait_until_sound();
    designer.shoot("map");
}

fn make_a_pack(designer: &Designer) {
    fs::copy("data/pictures/heaven-stage.jpg", "my-snow.jpg").unwrap();
    designer.choose_from_menu("New Pack...");
    designer.retype("Pack name", "First Snow");
    designer.retype("Author", "Me");
    designer.pick("Copy of", 5);
    designer.retype("Path", "packs");
    designer.shoot("new-pack");
    designer.click("Create pack");
    designer.wait_for_tab("open-pack/stages/ice.rgs");

    designer.click_all(&["Files page", "Add a picture or tune..."]);
    designer.retype("Path", "my-snow.jpg");
    designer.click_all(&["Add file", "Use as backdrop: pictures/my-snow.jpg"]);
    designer.click_all(&["Monsters page", "New monster", "Look wolf"]);
    designer.type_into("Monster name", "Snow Wolf");
    designer.type_into("Speed", "2");
    designer.shoot("monster");
    designer.click_all(&["Waves page", "Add wave", "All at once", "Zone 1", "Species my-monster"]);
    designer.press_with_control(KeyCode::KeyS);
    designer.wait_until_sound();
    designer.shoot("pack");
    designer.choose_from_menu("Export Pack...");
    designer.click("Export");
    assert!(designer.text("News").starts_with("Wrote"));
}

#[test]
#[ignore = "it needs a display, and writes into docs/pictures; scripts/guide-pictures runs it"]
fn both_can_be_followed() {
    let project = tempfile::tempdir().unwrap();
    copy_folder(&Path::new(CHECKOUT).join("data"), &project.path().join("data")).unwrap();
    env::set_current_dir(&project).unwrap();
    let window = EventLoop::builder().with_any_thread(true).build().unwrap();
    run_editor_in(Some(window), "", "maps/meadow.rgs", |designer| {
        make_a_stage(designer);
        make_a_pack(designer);
    });
}
