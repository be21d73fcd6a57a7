//! No slip and no crash costs a designer their work.

use crate::{
    designer::{edit, in_own_project, node, run_editor},
    stages::STAGE,
};
use fyrox::{
    graph::SceneGraph, gui::text::Text, resource::texture::Texture,
    scene::dim2::rectangle::Rectangle,
};
use fyroxed_base::{message::Message, scene::commands::material::SetMaterialBindingCommand};
use std::{fs, path::Path};

#[test]
fn unsaved_changes_are_there_again_after_a_crash_until_they_are_saved() {
    in_own_project(|| {
        let (scene, copy) = (format!("data/{STAGE}"), format!("autosave/data/{STAGE}"));
        let saved = fs::read(&scene).unwrap();
        run_editor(STAGE, |designer| {
            designer.drag((490, 320), (820, 700));
            designer.wait_until(|| {
                designer.settle();
                Path::new(&copy).exists()
            });
        });
        assert!(fs::read(&scene).unwrap() == saved);

        run_editor(STAGE, |designer| {
            assert_eq!(designer.position("Zone 2"), (820, 700));
            assert!(designer.text("Hint").contains("Unsaved changes were recovered"));
            designer.save();
        });
        assert!(fs::read(&scene).unwrap() != saved && !Path::new(&copy).exists());
    });
}

#[test]
fn the_audio_panel_has_no_button_that_aborts_the_editor() {
    edit(STAGE, |designer| {
        let shown = designer.with(|editor| {
            let (ui, panel) = (
                editor.engine.user_interfaces.first(),
                editor.audio_panel.window.to_base::<fyrox::gui::UiNode>(),
            );
            let texts = ui.traverse_iter(panel).filter_map(|(handle, widget)| {
                let is_hidden = ui.find_up(handle, &mut |it: &fyrox::gui::UiNode| !it.visibility());
                let is_hidden =
                    is_hidden.is_some_and(|(it, _)| it != panel && ui.is_node_child_of(it, panel));
                widget.cast::<Text>().filter(|_| !is_hidden).map(Text::text)
            });
            Vec::from_iter(texts).join("\n")
        });
        assert!(shown.contains("no sound of its own") && !shown.contains("Bus"), "{shown}");
    });
}

#[test]
fn editing_a_backdrops_material_changes_this_scene_and_no_other() {
    edit(STAGE, |designer| {
        let shared = fs::read("data/materials/meadow-stage.material").unwrap();
        let material = || {
            designer.scene(|graph, _| {
                (**graph[node(graph, "Backdrop")].cast::<Rectangle>().unwrap().material()).clone()
            })
        };
        designer.select("Backdrop");
        let opened = material();
        designer.with(|editor| editor.message_sender.send(Message::OpenMaterialEditor(opened)));
        designer.settle();

        // What the material editor does with a new picture.
        let edited = material();
        designer.with(|editor| {
            let resources = &editor.engine.resource_manager;
            let picture = resources.request::<Texture>("data/pictures/ice-stage.jpg");
            let path = resources.resource_path(&edited);
            let binding = fyrox::material::MaterialResourceBinding::from(picture);
            editor.message_sender.do_command(SetMaterialBindingCommand::new(
                edited,
                "diffuseTexture".into(),
                binding,
                path,
            ));
        });
        designer.settle();
        designer.save();

        assert!(fs::read("data/materials/meadow-stage.material").unwrap() == shared);
        let meta = fs::read_to_string("data/pictures/ice-stage.jpg.meta").unwrap();
        assert!(
            fs::read_to_string(format!("data/{STAGE}"))
                .unwrap()
                .contains(meta.split('"').nth(1).unwrap())
        );
        assert!(castle_game::tooling::Project::open_checked(Path::new("data"), |_, _| {}).is_ok());
    });
}
