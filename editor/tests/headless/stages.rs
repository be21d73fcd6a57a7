use crate::designer::{Designer, edit};
use castle_game::{
    Launch,
    tooling::{Project, Showing, drive, read_stage},
};
use castle_rules::{Layout, Point, Vec2};
use fyrox::gui::message::KeyCode;
use fyroxed_base::message::Message;
use std::path::Path;

pub const STAGE: &str = "stages/meadow.rgs";

fn layout(designer: &Designer) -> Layout {
    designer.scene(|graph, root| read_stage(graph, root, None).unwrap())
}

#[test]
fn monsters_land_where_a_zone_was_dragged_to() {
    edit(STAGE, |designer| {
        designer.one_step(|| designer.drag((490, 320), (820, 700)));
        designer.save();
        let launch = Launch {
            data_folder: Some("data".into()),
            scene: Some("data/stages/meadow.rgs".into()),
            ..Launch::default()
        };
        drive(None, launch, |game| {
            game.wait_for(Showing::Playing);
            game.skip_to(180, None);
            let first = game.battle().monsters()[0].clone();
            assert!(first.height == 0.0 && first.ground.distance(Vec2::new(820.0, 700.0)) <= 70.0);
        });
    });
}

#[test]
fn a_waypoint_is_dragged_inserted_and_deleted_in_its_place() {
    edit(STAGE, |designer| {
        let corners = || layout(designer).zones[0].waypoints.clone();
        designer.one_step(|| designer.drag((330, 610), (300, 680)));
        designer.one_step(|| designer.drag((143, 390), (260, 450)));
        let (first, rest) = (Point(260, 450), [Point(300, 680), Point(490, 690), Point(500, 790)]);
        assert_eq!(corners(), [&[first, Point(110, 580)][..], &rest].concat());
        designer.click_field((110, 580));
        designer.one_step(|| designer.press_key(KeyCode::Delete));
        assert_eq!(corners(), [&[first][..], &rest].concat());
    });
}

#[test]
fn the_routes_ends_follow_the_gate_and_merged_routes_stay_merged() {
    edit("stages/canyon.rgs", |designer| {
        designer.one_step(|| designer.drag((500, 790), (430, 800)));
        designer.one_step(|| designer.drag((630, 680), (700, 690)));
        let layout = layout(designer);
        assert_eq!(layout.gate, Point(430, 800));
        let end = [Point(700, 690), Point(500, 710), Point(430, 800)];
        assert!(layout.zones.iter().all(|zone| zone.waypoints.ends_with(&end)));
    });
}

#[test]
fn dragging_the_fields_edge_frames_another_part_of_the_scene() {
    edit(STAGE, |designer| {
        designer.one_step(|| designer.drag((200, 0), (230, 20)));
        assert_eq!(
            (layout(designer).gate, designer.position("Backdrop")),
            (Point(470, 770), (470, 480))
        );
    });
}

#[test]
fn a_zone_is_added_with_a_route_and_deleted_with_it() {
    edit(STAGE, |designer| {
        designer.one_step(|| designer.click("Add zone"));
        assert_eq!((layout(designer).zones.len(), designer.selected().as_str()), (4, "Zone 4"));
        let added = layout(designer).zones[3].clone();

        designer.click_field((150, 350));
        designer.one_step(|| designer.click("Delete"));
        assert_eq!((&layout(designer).zones[3], designer.position("Zone 2")), (&added, (490, 320)));
        assert_eq!(layout(designer).zones[1].centre, Point(490, 320));
        let problems = designer.problems();
        assert!(
            !problems.is_empty()
                && problems.iter().all(|it| it.contains("drops on zone 1, which the scene lacks"))
        );
        designer.save();
        assert!(!std::fs::read_to_string(format!("data/{STAGE}")).unwrap().contains("Route 1"));
    });
}

#[test]
fn a_mount_and_a_prop_are_dragged_and_a_mount_is_added() {
    edit(STAGE, |designer| {
        designer.one_step(|| designer.drag((230, 680), (320, 440)));
        designer.one_step(|| designer.click("Add mount"));
        let mounts = layout(designer).mounts;
        assert_eq!((mounts.len(), mounts[4]), (7, Point(320, 440)));

        let (x, y) = designer.position("pine");
        designer.one_step(|| designer.drag((x, y - 80), (x + 25, y - 80)));
        assert_eq!(designer.position("pine"), (x + 25, y));
    });
}

#[test]
fn play_passes_the_chosen_round_for_a_stage_and_none_for_a_map() {
    edit(STAGE, |designer| {
        designer.with(|editor| {
            let profile = &mut editor.settings.build.profiles[0];
            // FyroxEd's build window stays open if the build ends in the update that started it.
            profile.build_commands[0].command = "sleep".into();
            profile.build_commands[0].args = vec!["1".into()];
            profile.run_command.command = "sh".into();
            profile.run_command.args =
                ["-c", "echo \"$@\" > new && mv new played", "sh"].map(Into::into).into();
        });
        let played = || {
            designer.wait_until(|| {
                designer.with(|editor| editor.mode.is_edit() && Path::new("played").exists())
            });
            let flags = std::fs::read_to_string("played").unwrap();
            std::fs::remove_file("played").unwrap();
            flags
        };
        designer.type_into("HP 7", "33");
        designer.click("Play 7");
        assert_eq!(played(), "-- --round 1-7 --override-scene data/stages/meadow.rgs\n");
        assert!(
            std::fs::read_to_string("data/rules/campaign.json")
                .unwrap()
                .contains("\"monster_hp\": 33")
        );
        designer.click("Map");
        designer.wait_for_tab("maps/meadow.rgs");
        designer.send(|| Message::SwitchMode);
        assert_eq!(played(), "-- --override-scene data/maps/meadow.rgs\n");
    });
}

#[test]
fn a_new_stage_is_a_copy_of_the_open_one_and_opens() {
    edit("stages/sea.rgs", |designer| {
        designer.choose_from_menu("New Stage...");
        designer.retype("English name", "Hell");
        designer.no_change(|| designer.click("Create stage"));
        assert!(designer.text("New stage refusal").contains("stage 8 is already called `hell`"));
        designer.retype("English name", "Tidal Flats");
        designer.retype("Korean name", "갯벌");
        designer.click("Create stage");
        designer.wait_for_tab("stages/tidal-flats.rgs");
        assert_eq!((designer.text("Count 1"), designer.text("HP 1")), ("60".into(), "10".into()));
        designer.wait_until(|| designer.text("Problem count") == "No problems.");

        let project = Project::open(Path::new("data")).unwrap();
        let content = project.content().unwrap();
        assert_eq!(project.layout(&content, 9), project.layout(&content, 4));
        assert!(
            std::fs::read_to_string("data/locales/ko.ftl")
                .unwrap()
                .ends_with("stage-tidal-flats = 갯벌\n")
        );
    });
}
