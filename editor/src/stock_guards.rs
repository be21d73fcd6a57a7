//! Keeps designers from two traps in FyroxEd's own panels.

use crate::commands::SwapPicture;
use fyrox::{
    graph::SceneGraph,
    gui::{
        Thickness,
        formatted_text::WrapMode,
        text::TextBuilder,
        widget::{WidgetBuilder, WidgetMessage},
    },
    material::{MaterialResource, MaterialResourceExtension},
    scene::dim2::rectangle::Rectangle,
};
use fyroxed_base::{Editor, message::Message, scene::GameScene};

/// Removing a bus there aborts FyroxEd 1.0.1, and the game plays nothing through a scene's buses.
pub fn replace_audio_panel(editor: &mut Editor) {
    const NOTE: &str = "A scene has no sound of its own. A stage's or a ground's music is named in its rules file.";
    let ui = editor.engine.user_interfaces.first_mut();
    let controls = ui[editor.audio_panel.window].content;
    let widget =
        WidgetBuilder::new().on_row(ui.node(controls).row()).with_margin(Thickness::uniform(8.0));
    let note = TextBuilder::new(widget)
        .with_text(NOTE)
        .with_wrap(WrapMode::Word)
        .build(&mut ui.build_ctx());
    ui.send(note, WidgetMessage::LinkWith(ui.node(controls).parent()));
    ui.send(controls, WidgetMessage::Visibility(false));
}

/// The material editor writes each change straight to the material's file, and so to every scene
/// that shows it. This turns an edit of the selected picture's material into one of a copy that
/// its scene holds. Returns whether it did.
pub fn edit_own_copy(editor: &Editor, material: &MaterialResource) -> bool {
    let tab = editor.scenes.current_scene_entry_ref();
    let (Some(game_scene), Some(selection)) =
        (tab.controller.downcast_ref::<GameScene>(), tab.selection.as_graph())
    else {
        return false;
    };
    let graph = &editor.engine.scenes[game_scene.scene].graph;
    let with_it = |&node: &_| {
        let picture = graph.try_get_of_type::<Rectangle>(node).ok()?;
        (**picture.material() == *material).then_some((node, picture))
    };
    let pictures = Vec::from_iter(selection.nodes().iter().filter_map(with_it));
    if pictures.is_empty() || material.kind().is_embedded() {
        return false;
    }
    let (copy, mut step) =
        (material.deep_copy_as_embedded(), crate::edits::step("Copy Material into Scene"));
    for (node, picture) in pictures {
        let (uv, tag) = (picture.uv_rect(), picture.tag_owned());
        step.push(SwapPicture { node, material: copy.clone(), uv, tag });
    }
    editor.message_sender.do_command(step);
    editor.message_sender.send(Message::OpenMaterialEditor(copy));
    true
}
