//! Custom Levels.

use super::{layout::check_fit, shipped::shipped_data, *};
use crate::{
    level::{check_pack, game_file, paint_scenery, read_stage},
    render::{Spread, Viewport},
    services::{
        assets::{SHIPPED_PACK, read_pack},
        saves::ChosenFile,
    },
    tooling::export_scene,
};
use castle_rules::{
    BotKind, Outcome, Pilot, Run,
    pack::{Pack, SceneKind},
};
use fyrox::core::futures::executor::block_on;

fn pack_json() -> Value {
    serde_json::from_slice(&fs::read(fixture("pack-v1.json")).unwrap()).unwrap()
}

fn pack_of(json: &Value, files: &[(&str, &[u8])]) -> Pack {
    let json = json.to_string();
    let all = [&[("pack.json", json.as_bytes())], files].concat();
    Pack::read(|path| Ok(all.iter().find(|it| it.0 == path).map(|it| it.1.to_vec()))).unwrap()
}

fn png(width: u32, height: u32) -> Vec<u8> {
    let mut file = std::io::Cursor::new(Vec::new());
    image::GrayImage::new(width, height).write_to(&mut file, image::ImageFormat::Png).unwrap();
    file.into_inner()
}

fn stored(saves: &TempDir) -> Vec<String> {
    let names = fs::read_dir(saves.path())
        .unwrap()
        .map(|it| it.unwrap().file_name().into_string().unwrap());
    names.filter(|it| it.starts_with("pack-")).collect()
}

impl Remote {
    fn wait_for_front(&self, name: &'static str) {
        self.until_director(move |it, _| {
            (it.name_of(it.stack.front()) == name && it.scenes.is_settled()).then_some(())
        });
        self.wait_updates(3);
    }

    pub fn wait_for_text(&self, text: &str) {
        let start = std::time::Instant::now();
        while !self.visible_text().contains(text) {
            self.wait_updates(2);
            assert!(start.elapsed().as_secs() < 120, "no {text:?} in:\n{}", self.visible_text());
        }
    }

    fn drop_file(&self, bytes: Vec<u8>) {
        self.with_director(move |it, _| {
            it.offer(ChosenFile { name: "dropped.pack".into(), bytes: Ok(bytes.clone()) })
        });
    }

    /// From the list.
    fn win_first_round(&self) {
        self.click("play-pack");
        self.wait_for(Showing::RoundSelect);
        self.click_marker(1);
        self.expect_text("Mind the left.");
        self.click("fight");
        self.wait_for(Showing::Playing);
        self.tap_to_the_end();
        self.wait_for_result();
    }
}

#[test]
fn a_pack_is_added_won_and_there_after_a_restart_and_the_campaign_never_hears_of_it() {
    let saves = save_at("3-1", &["armoury"], json!({}));
    let before = fs::read(saves.path().join("profile.json")).unwrap();
    let replay = saves.path().join("friend.json");
    play(saving_in(&saves), |game| {
        game.wait_for(Showing::Title);
        game.click("custom-levels");
        game.open_file("add-pack", &fixture("pack-v1.pack"));
        game.wait_for_text("A { $b } <i>, 4 rounds");
        game.win_first_round();
        let battle = game.battle();
        assert_eq!((battle.kills(), battle.setup().kit.as_ref().unwrap().weapons.len()), (3, 1));
        assert!(!game.shows("rewards") && !game.shows("result-hub"));
        game.open_file("export-replay", &replay);
        game.click("result-map");
        game.wait_for(Showing::RoundSelect);
        game.expect_text("3/12");
        game.click("map-home");
        game.wait_for_front("packs");
        assert_eq!(game.content().campaign().stages.len(), 8);
    });
    assert!(fs::read(saves.path().join("profile.json")).unwrap() == before);

    play(saving_in(&saves), |game| {
        game.wait_for(Showing::Title);
        game.click("custom-levels");
        game.expect_text("3/12");
        game.open_file("add-pack", &replay);
        game.wait_for(Showing::Playing);
        game.expect_text("The Pass");
        game.skip_to(u32::MAX, None);
        game.wait_for_result();
        game.expect_text("You only watched");
    });
    let elsewhere = Launch {
        replay: castle_rules::Replay::parse("it", &fs::read(&replay).unwrap()).ok(),
        ..launch()
    };
    play(elsewhere, |game| {
        game.wait_for(Showing::Playing);
        game.skip_to(u32::MAX, None);
        game.wait_for_result();
        game.expect_text("a level pack that you do not have");
    });
}

#[test]
fn a_code_adds_a_pack_an_update_keeps_its_stars_and_removing_takes_both() {
    let (saves, mut newer) = (tempfile::tempdir().unwrap(), pack_json());
    newer["name"] = json!("Second Snow");
    play(saving_in(&saves), |game| {
        game.wait_for(Showing::Title);
        let code = pack_of(&pack_json(), &[]).to_code().unwrap();
        let copied = code.clone();
        game.with_director(move |it, _| it.ctx.clipboard.text = format!("Look: {copied}\n"));
        game.click_all(&["custom-levels", "paste-code"]);
        game.wait_for_text("Added: First Snow");
        game.wait_for_front("packs");
        game.click("copy-code");
        game.wait_for_text("Copied.");
        assert_eq!(game.with_director(|it, _| it.ctx.clipboard.text.clone()), code);
        game.win_first_round();

        game.drop_file(pack_of(&newer, &[]).to_zip().unwrap());
        game.wait_for_text("back at the title");
        game.click("result-map");
        game.wait_for(Showing::RoundSelect);
        game.click("map-home");
        game.wait_for_text("New: Second Snow");
        game.wait_for_front("prompt");
        game.click("prompt-yes");
        game.wait_for_text("Added: Second Snow");
        game.wait_for_front("packs");
        game.expect_text("3/12");
        assert_eq!(stored(&saves), ["pack-first-snow.pack"]);
        game.click_all(&["remove-pack", "prompt-yes"]);
        assert!(!game.shows("pack1"));
    });
    let shelf = fs::read_to_string(saves.path().join("packs.json")).unwrap();
    assert!(stored(&saves).is_empty() && !shelf.contains("first-snow"));
}

#[test]
fn a_bad_pack_gets_a_message_and_changes_nothing() {
    let saves = tempfile::tempdir().unwrap();
    play(saving_in(&saves), |game| {
        game.wait_for(Showing::Title);
        let mut astray = pack_json();
        astray["stages"][0]["rounds"][0]["zones"] = json!([9]);
        for (bytes, cause) in [
            (b"PK and no more".to_vec(), "dropped.pack: it is no level pack"),
            (fs::read(fixture("profile-v1.json")).unwrap(), "it is a save, not a level pack"),
            (pack_of(&astray, &[]).to_zip().unwrap(), "drops on zone 9, which the scene lacks"),
        ] {
            game.drop_file(bytes);
            game.wait_for_text(cause);
            game.click("prompt-yes");
        }
    });
    assert!(stored(&saves).is_empty() && !saves.path().join("packs.json").exists());
}

#[test]
fn bad_pictures_tunes_and_scenes_are_refused_by_name() {
    let project = Project::open(&test_data()).unwrap();
    let game = project.content().unwrap();
    let check = |key: &str, file: &str, bytes: &[u8]| {
        let mut json = pack_json();
        if !key.is_empty() {
            json["stages"][0][key] = json!(file);
        }
        let checked =
            block_on(check_pack(project.loader(), pack_of(&json, &[(file, bytes)]), &game));
        checked.err().map(|all| all[0].to_string()).unwrap_or_default()
    };
    let tune = fs::read(test_data().join("audio/music/menu.ogg")).unwrap();
    assert_eq!(
        [check("music", "music/a.ogg", &tune), check("backdrop", "pictures/a.png", &png(2048, 1))],
        ["", ""]
    );
    let scene = |node: Value| {
        check("", "stages/pass.json", json!({"nodes": [node]}).to_string().as_bytes())
    };
    for (said, cause) in [
        (
            check("backdrop", "pictures/a.png", &png(2049, 1)),
            "pictures/a.png: it is 2049 by 1 pixels",
        ),
        (check("backdrop", "pictures/a.png", b"<svg/>"), "no PNG or JPEG"),
        (check("backdrop", "pictures/a.png", &png(64, 64)[..50]), "pictures/a.png"),
        (check("music", "music/a.ogg", &tune[..200]), "music/a.ogg: it is no Ogg Vorbis"),
        (check("music", "polka", b""), "the game has no tune `polka`"),
        (scene(json!({"picture": "ice/yeti"})), "the game has no picture `ice/yeti`"),
        (scene(json!({"picture": "moon"})), "the game has no picture `moon`"),
        (scene(json!({"scripts": {"Resident": {}}})), "has no use for it"),
        (scene(json!({"scripts": {"Spawner": {"route": 7}}})), "its `route` cannot be 7"),
        (scene(json!({"scripts": {"Spawner": {"colour": 7}}})), "no field `colour`"),
        (scene(json!({"scripts": {"Weather": {"count": 9000}}})), "must be from 0 to 500"),
        (scene(json!({})), "no node has a Battlefield script"),
    ] {
        assert!(said.contains(cause), "{cause}: {said}");
    }
}

#[test]
fn every_map_fits_any_number_of_rounds() {
    let project = Project::open(&test_data()).unwrap();
    let mut json = pack_json();
    for rounds in [1, 9, 10, 11, 37, 99] {
        json["stages"][0]["rounds"] =
            json!(vec![json!({"species": ["goblin"], "zones": [1]}); rounds]);
        let checked = block_on(check_pack(
            project.loader(),
            pack_of(&json, &[]),
            &project.content().unwrap(),
        ));
        assert_eq!(checked.err(), None, "{rounds}");
    }
}

#[test]
fn each_shipped_scene_looks_and_plays_the_same_after_a_trip_through_a_pack() {
    let project = Project::open(&shipped_data()).unwrap();
    let (loader, mut viewport) = (project.loader(), Viewport::at_scale([4000.0; 2].into(), 1.0));
    viewport.spread = Spread(1.5);
    for stage in &project.content().unwrap().campaign().stages[..8] {
        for kind in SceneKind::ALL {
            let old = block_on(loader.scene(&game_file(kind, &stage.id))).unwrap().graph;
            let file = export_scene(loader, &old, old.get_root()).unwrap();
            let pack = pack_of(
                &pack_json(),
                &[(&kind.file(&"pass".parse().unwrap()), file.to_json().as_bytes())],
            );
            let new = block_on(crate::level::pack_scene(loader, &pack, &pack.file.stages[0], kind))
                .unwrap()
                .graph;
            assert_eq!(export_scene(loader, &new, new.get_root()).as_ref(), Ok(&file));
            if kind == SceneKind::Stage {
                assert_eq!(
                    read_stage(&new, new.get_root(), None),
                    read_stage(&old, old.get_root(), None)
                );
            }
            let [old, new] = [&old, &new].map(|graph| {
                let mut quads = Vec::new();
                paint_scenery(graph, viewport, &[], &mut quads);
                quads
            });
            assert!(old.len() > 10 && old.len() == new.len());
            for (old, new) in old.iter().zip(&new) {
                let is_near =
                    old.corners().iter().zip(new.corners()).all(|(a, b)| a.distance(b) < 0.5);
                assert!(
                    is_near && (&old.texture, old.color) == (&new.texture, new.color),
                    "{}",
                    stage.id
                );
            }
        }
    }
}

#[test]
fn each_of_the_ten_puzzles_is_won_by_its_answer_and_lost_without_it() {
    let project = Project::open(&shipped_data())
        .unwrap()
        .with_pack(&shipped_data().join(SHIPPED_PACK))
        .unwrap();
    let content = project.content().unwrap();
    assert_eq!(content.campaign().plans().count(), 10);
    for plan in content.campaign().plans() {
        let layout = project.layout(&content, plan.id.stage).unwrap();
        let wins = |bot| {
            let setup = content.usual_setup(plan.id, Difficulty::Normal).unwrap();
            let run = Run::new(setup, layout.clone(), 1, Pilot::Bot(content.bot_skill(bot)));
            run.unwrap().finish().outcome == Outcome::Cleared
        };
        assert!(plan.round.hint.is_some() && wins(BotKind::Expert), "{}", plan.id);
        assert!(!wins(BotKind::Masher) || !wins(BotKind::Miser), "{}", plan.id);
    }
}

#[test]
fn the_flag_plays_a_pack_without_adding_it_and_counts_rounds_within_it() {
    let saves = tempfile::tempdir().unwrap();
    let in_pack = |id| Launch {
        pack: read_pack(&fixture("pack-v1.pack")).ok(),
        round: Some(round(id)),
        ..saving_in(&saves)
    };
    assert_eq!(
        in_pack("1-4").check_request().unwrap_err(),
        "there is no round 1-4: the pack runs from 1-1 to 2-1"
    );
    play(in_pack("2-1"), |game| {
        game.wait_for(Showing::Playing);
        game.expect_text("Thaw");
        game.tap_to_the_end();
        game.wait_for_result();
        game.click("next");
        game.wait_for(Showing::Title);
    });
    // Its stage has the id of the game's first.
    assert!(stored(&saves).is_empty() && !saves.path().join("profile.json").exists());
}

#[test]
fn the_list_the_map_and_the_card_fit_with_the_longest_words() {
    for language in shipped_languages() {
        let (mut json, long) = (pack_json(), "A Rather Long Name For a Level");
        (json["name"], json["author"], json["stages"][0]["name"]) =
            (json!(long), json!(long), json!(long));
        json["stages"][0]["rounds"][0]["hint"] = json!(long.repeat(4));
        play(Launch { language: Some(language), ..launch() }, |game| {
            game.wait_for(Showing::Title);
            check_fit(game);
            game.drop_file(pack_of(&json, &[]).to_zip().unwrap());
            game.wait_for_front("packs");
            check_fit(game);
            game.click("play-pack");
            game.wait_for(Showing::RoundSelect);
            check_fit(game);
            game.click_marker(1);
            check_fit(game);
        });
    }
}
