//! Each kind of problem appears with the edit, leads to its culprit, and goes with the undo.

use crate::{
    designer::{Designer, edit, node},
    stages::STAGE,
};
use castle_game::scripts::{FeatureScript, RoundMarkerScript, SpawnerScript};
use fyrox::{
    graph::SceneGraph,
    scene::{base::BaseBuilder, sprite::SpriteBuilder},
};
use fyroxed_base::message::Message;
use std::fs;

const MAP: &str = "maps/meadow.rgs";

/// Returns what a click on the problem selects.
#[track_caller]
fn expect(designer: &Designer, problem: &str) -> String {
    let problems = designer.problems();
    assert!(problems.first().is_some_and(|first| first.contains(problem)), "{problems:?}");
    designer.click("Problem");
    designer.selected()
}

fn undo_until_sound(designer: &Designer) {
    (0..3).for_each(|_| designer.send(|| Message::UndoCurrentSceneCommand));
    assert_eq!(designer.problems(), [""; 0]);
}

#[test]
fn a_missing_round() {
    edit(MAP, |designer| {
        designer.click_field((500, 360));
        designer.click("Delete marker");
        expect(designer, "maps/meadow.rgs: round 5 has no marker");
        undo_until_sound(designer);
    });
}

#[test]
fn a_repeated_round_and_one_past_the_last() {
    edit(MAP, |designer| {
        for (round, problem) in
            [(8, "round 8 has more than one marker"), (11, "it is for round 11")]
        {
            // As the inspector would.
            designer.scene(move |graph, _| {
                let marker = node(graph, "Round 9");
                *graph[marker].try_get_script_mut::<RoundMarkerScript>().unwrap().round = round;
            });
            let problems = designer.problems();
            assert!(
                problems[0].ends_with("round 9 has no marker") && problems[1].contains(problem)
            );
        }
    });
}

#[test]
fn markers_that_overlap() {
    edit(MAP, |designer| {
        designer.drag((230, 140), (420, 140));
        assert_eq!(expect(designer, "the markers of rounds 1 and 2 overlap"), "Round 2");
        undo_until_sound(designer);
    });
}

#[test]
fn a_marker_out_of_view() {
    edit(MAP, |designer| {
        designer.drag((230, 140), (40, 140));
        designer.click_field((500, 140));
        assert_eq!(expect(designer, "round 1's marker is out of view"), "Round 1");
        undo_until_sound(designer);
    });
}

#[test]
fn a_route_that_does_not_end_at_the_gate() {
    edit(STAGE, |designer| {
        designer.scene(|graph, _| {
            let end = *graph[node(graph, "Route 3")].children().last().unwrap();
            graph[end].local_transform_mut().offset([-1.0, 0.0, 0.0].into());
        });
        assert_eq!(expect(designer, "the route does not end at the gate"), "Route 3");
        designer.drag((600, 790), (510, 790));
        assert_eq!(designer.problems(), [""; 0]);
    });
}

#[test]
fn a_zone_a_waypoint_and_a_mount_outside_the_field() {
    edit(STAGE, |designer| {
        for (from, problem, culprit) in [
            ((150, 350), "the drop zone reaches outside the field", "Zone 1"),
            ((110, 580), "the route leaves the field", "Route 1"),
            ((230, 680), "the mount is outside the field", "Mount 5"),
        ] {
            designer.drag(from, (-20, 400));
            designer.click_field((500, 120));
            assert_eq!(expect(designer, problem), culprit);
            undo_until_sound(designer);
        }
    });
}

#[test]
fn a_round_whose_spawns_outlast_its_limit() {
    edit(STAGE, |designer| {
        designer.type_into("Limit 4", "18");
        expect(designer, "(round 1-4): its spawns outlast its time limit");
        assert_eq!(designer.text("Row 4"), ">4");
        assert_eq!(designer.picked("Stage list"), Some(0));
        designer.click("Simulate");
        assert!(designer.text("Hint").starts_with("Fix the rules first"));
        undo_until_sound(designer);
    });
}

#[test]
fn a_round_that_drops_on_a_zone_that_is_not_there() {
    edit(STAGE, |designer| {
        designer.type_into("Zones 6", "4");
        expect(designer, "round 1-6 drops on zone 4, which the scene lacks");
        assert_eq!(designer.text("Row 6"), ">6");
        designer.click("Add zone");
        assert_eq!(designer.problems(), [""; 0]);
    });
}

#[test]
fn a_feature_that_the_rules_lack() {
    edit(STAGE, |designer| {
        designer.scene(|graph, _| {
            let mut feature = FeatureScript::default();
            *feature.id = "wasps".into();
            let mount = node(graph, "Mount 1");
            graph[mount].add_script(feature);
        });
        designer.send(|| Message::ForceSync);
        assert_eq!(expect(designer, "rules/combat.json has no feature `wasps`"), "Mount 1");
    });
}

#[test]
fn a_field_out_of_range_and_a_node_that_the_game_cannot_draw() {
    edit(STAGE, |designer| {
        let set_radius = |radius| {
            designer.scene(move |graph, _| {
                let zone = node(graph, "Zone 2");
                *graph[zone].try_get_script_mut::<SpawnerScript>().unwrap().radius = radius;
            });
        };
        set_radius(-5.0);
        assert_eq!(expect(designer, "Radius is -5, but must be from 0 to 500"), "Zone 2");
        set_radius(70.0);
        designer.scene(|graph, root| {
            let billboard = SpriteBuilder::new(BaseBuilder::new().with_name("Stray")).build(graph);
            graph.link_nodes(billboard, root);
        });
        designer.send(|| Message::ForceSync);
        assert_eq!(expect(designer, "the game draws only Rectangle nodes"), "Stray");
    });
}

#[test]
fn a_problem_in_another_file_opens_that_file() {
    edit(MAP, |designer| {
        fs::copy("data/scenes/title.rgs", "data/maps/ice.rgs").unwrap();
        designer.click("Check all");
        designer.wait_until(|| !designer.problems().is_empty());
        expect(designer, "maps/ice.rgs: round 1 has no marker");
        designer.wait_for_tab("maps/ice.rgs");
        designer.one_step(|| designer.click("Grid"));
        assert_eq!(designer.problems(), [""; 0]);
    });
}

#[test]
fn a_rules_file_with_a_syntax_error() {
    edit(STAGE, |designer| {
        fs::write("data/rules/campaign.json", "{\n\"hp\" 3").unwrap();
        designer.wait_until(|| !designer.problems().is_empty());
        expect(designer, "rules/campaign.json, line 2");
        designer.one_step(|| designer.drag((490, 320), (520, 330)));
    });
}

#[test]
fn a_file_that_is_renamed_or_deleted_shows_without_a_click() {
    edit(MAP, |designer| {
        designer.wait_until(|| designer.text("Problem count") == "No problems.");
        // As the Asset Browser does it.
        designer.with(|editor| {
            let resources = &editor.engine.resource_manager;
            let moved =
                resources.move_resource_by_path("data/maps/ice.rgs", "data/maps/snow.rgs", false);
            fyrox::core::futures::executor::block_on(moved).unwrap();
        });
        designer.wait_until(|| !designer.problems().is_empty());
        assert!(designer.problems()[0].starts_with("data/maps/ice.rgs is gone."));
        fs::remove_file("data/audio/music/sea.ogg").unwrap();
        designer.wait_until(|| designer.problems().len() == 2);
        let problems = designer.problems();
        assert!(
            problems.iter().any(|it| it.starts_with("data/audio/music/sea.ogg is gone.")),
            "{problems:?}"
        );
    });
}
