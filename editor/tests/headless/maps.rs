use crate::designer::{Designer, edit};
use castle_game::{
    Launch,
    tooling::{Art, Loader, Quad, Showing, drive, map_markers, quad_of},
};
use castle_rules::Vec2;
use fyrox::{
    core::{algebra::Vector2, futures::executor::block_on},
    gui::message::{ButtonState, KeyCode},
    renderer::observer::ObserversCollection,
};
use fyroxed_base::{message::Message, scene::GameScene};

const MAP: &str = "maps/meadow.rgs";

fn rounds(designer: &Designer) -> Vec<u32> {
    designer.scene(|graph, _| map_markers(graph).iter().map(|marker| marker.round).collect())
}

#[test]
fn the_editor_opens_on_the_first_map_and_a_marker_is_dragged_and_snapped() {
    edit("", |designer| {
        designer.one_step(|| designer.drag((780, 150), (893, 187)));
        assert_eq!(
            (designer.position("Round 3"), designer.selected().as_str()),
            ((883, 177), "Round 3")
        );
        designer.click("Snap");
        designer.one_step(|| designer.drag((883, 177), (862, 112)));
        assert_eq!(designer.position("Round 3"), (850, 100));
        designer.no_change(|| designer.drag((230, 140), (232, 141)));
        assert_eq!(designer.selected(), "Round 1");
    });
}

#[test]
fn only_the_tab_in_front_is_drawn() {
    edit(MAP, |designer| {
        let drawn_tabs = || {
            designer.with(|editor| {
                let drawn = editor.scenes.iter().filter_map(|tab| {
                    let scene = tab.controller.downcast_ref::<GameScene>()?.scene;
                    let size = Vector2::new(100.0, 100.0);
                    let seen = ObserversCollection::from_scene(&editor.engine.scenes[scene], size);
                    Some(tab.path.clone()?.file_stem()?.to_str()?.to_owned())
                        .filter(|_| !seen.cameras.is_empty())
                });
                drawn.collect::<Vec<_>>()
            })
        };
        designer.send(|| Message::LoadScene("data/maps/ice.rgs".into()));
        designer.wait_for_tab("maps/ice.rgs");
        assert_eq!(drawn_tabs(), ["ice"]);
        designer.send(|| Message::LoadScene("data/maps/meadow.rgs".into()));
        designer.wait_for_tab(MAP);
        assert_eq!(drawn_tabs(), ["meadow"]);
    });
}

#[test]
fn a_marker_is_deleted_and_placed_again() {
    edit(MAP, |designer| {
        designer.no_change(|| designer.click_field((150, 850)));
        assert!(designer.text("Hint").starts_with("Every round has its marker."));
        designer.click_field((770, 360));
        designer.one_step(|| designer.click("Delete marker"));
        designer.click_field((500, 830));
        designer.one_step(|| designer.press_key(KeyCode::Delete));
        assert_eq!(rounds(designer), [1, 2, 3, 5, 6, 7, 8, 9]);

        designer.one_step(|| designer.click_field((150, 850)));
        designer.one_step(|| designer.click_field((800, 850)));
        assert_eq!(
            [designer.position("Round 4"), designer.position("Round 10")],
            [(150, 850), (800, 850)]
        );
        assert_eq!(designer.problems(), [""; 0]);
    });
}

#[test]
fn setting_a_markers_round_swaps_it_with_the_one_that_had_it() {
    edit(MAP, |designer| {
        designer.click_field((230, 140));
        designer.one_step(|| designer.pick("Marker round", 4));
        assert_eq!(
            [designer.position("Round 5"), designer.position("Round 1")],
            [(230, 140), (500, 360)]
        );
        assert_eq!(designer.problems(), [""; 0]);
    });
}

#[test]
fn each_preset_gives_a_sound_map_even_with_a_marker_missing() {
    edit(MAP, |designer| {
        for (preset, boss) in
            [("Winding", (500, 870)), ("Spiral", (500, 520)), ("Grid", (500, 830))]
        {
            designer.click_field(designer.position("Round 2"));
            designer.click("Delete marker");
            designer.one_step(|| designer.click(preset));
            assert_eq!((designer.position("Round 10"), designer.problems()), (boss, Vec::new()));
        }
        assert_eq!(designer.position("Round 6"), (230, 360));
    });
}

#[test]
fn undo_in_the_middle_of_a_drag_ends_the_drag() {
    edit(MAP, |designer| {
        designer.no_change(|| {
            designer.click("Spiral");
            designer.point_at_field((500, 520));
            designer.button(ButtonState::Pressed);
            designer.point_at_field((600, 600));
            designer.send(|| Message::UndoCurrentSceneCommand);
            designer.button(ButtonState::Released);
        });
    });
}

#[test]
fn a_saved_marker_is_clickable_in_the_game_where_it_was_put() {
    edit(MAP, |designer| {
        designer.click("Spiral");
        designer.drag(designer.position("Round 7"), (100, 900));
        designer.save();
        let launch = Launch {
            data_folder: Some("data".into()),
            scene: Some("data/maps/meadow.rgs".into()),
            language: "en".parse().ok(),
            ..Launch::default()
        };
        drive(None, launch, |game| {
            game.wait_for(Showing::RoundSelect);
            game.click_field(Vec2::new(100.0, 900.0));
            assert!(game.visible_text().contains("Round 1-7"));
        });
    });
}

#[test]
fn each_marker_stands_on_a_clearing_of_its_backdrops_theme_wherever_it_is_put() {
    edit("maps/sea.rgs", |designer| {
        designer.click("Winding");
        let islet = designer.with(|editor| {
            let loader = Loader::of_engine(&editor.engine);
            block_on(Art::load(&loader, &[])).unwrap().named("clearing-sea").clone()
        });
        let [mut clearings, markers] = designer.scene(move |graph, _| {
            let is_islet =
                |it: &Quad| it.texture == islet.texture && it.uv.center() == islet.uv.center();
            let islets = graph.linear_iter().filter_map(quad_of).filter(is_islet);
            let markers = map_markers(graph).into_iter().map(|it| it.centre.rounded());
            [Vec::from_iter(islets.map(|it| it.centre.rounded())), markers.collect()]
        });
        clearings.sort_by_key(|it| it.1);
        assert_eq!((clearings.len(), clearings), (10, markers));
    });
}
