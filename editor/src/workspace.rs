//! Sets FyroxEd up for a 2D game: its windows, its camera and its colours.

use crate::mode::LayoutMode;
use castle_game::tooling::SCENE_UNIT;
use fyrox::{
    core::{TypeUuidProvider, algebra::Vector3, pool::Handle},
    graph::SceneGraph,
    gui::{
        Orientation, UiNode,
        dock::{
            DockingManagerMessage,
            config::{
                MultiWindowDescriptor, SplitTilesDescriptor, TileContentDescriptor, TileDescriptor,
            },
        },
        dropdown_list::{DropdownList, DropdownListMessage},
        text::Text,
        widget::WidgetMessage,
    },
    renderer::QualitySettings,
    scene::camera::{Exposure, OrthographicProjection, Projection},
};
use fyroxed_base::{Editor, message::Message, scene::GameScene};

/// `scenery.shader` undoes the tone mapping for exactly this exposure.
const EXPOSURE: f32 = 4.0;

pub fn match_game_colors(editor: &mut Editor) {
    editor.settings.camera.exposure = Exposure::Manual(EXPOSURE);
    // Bloom and anti-aliasing would tint and blur what the game draws plainly.
    editor.settings.graphics.quality = QualitySettings::low();
    // The overlay takes the place of these.
    editor.settings.graphics.draw_grid = false;
    editor.settings.debugging.show_bounds = false;
}

/// Docks the panel beside the viewport, unless the designer has saved a layout of their own.
pub fn arrange_windows(editor: &mut Editor, panel: &str) {
    let tile = |content| TileDescriptor { content };
    let window = |name: &str| tile(TileContentDescriptor::Window(name.into()));
    let split = |orientation, splitter, first, second| {
        let children = [Box::new(first), Box::new(second)];
        tile(TileContentDescriptor::SplitTiles(SplitTilesDescriptor {
            splitter,
            orientation,
            children,
        }))
    };
    let names = ["Inspector", "CommandStackPanel", "LogPanel", "AudioPanel"].map(Into::into).into();
    let tabs = tile(TileContentDescriptor::MultiWindow(MultiWindowDescriptor { index: 0, names }));
    let scene =
        split(Orientation::Horizontal, 0.21, window("WorldOutliner"), window("SceneViewer"));
    let left = split(Orientation::Vertical, 0.76, scene, window("AssetBrowser"));
    let right = split(Orientation::Vertical, 0.62, window(panel), tabs);
    editor.default_layout.root_tile_descriptor =
        Some(split(Orientation::Horizontal, 0.55, left, right));

    let layout = editor.settings.windows.layout.clone().unwrap_or(editor.default_layout.clone());
    editor
        .engine
        .user_interfaces
        .first()
        .send(editor.docking_manager, DockingManagerMessage::Layout(layout));
}

/// Through the toolbar's own list, so that it reads "2D" too.
pub fn switch_to_2d(editor: &Editor) {
    let ui = editor.engine.user_interfaces.first();
    let reads_2d = |item: Handle<UiNode>| {
        ui.traverse_iter(item).any(|(_, w)| w.cast::<Text>().is_some_and(|t| t.text() == "2D"))
    };
    for (handle, widget) in ui.traverse_iter(editor.scene_viewer.window().to_base::<UiNode>()) {
        let items = widget.cast::<DropdownList>().map_or(&[][..], |list| &list.items);
        if let Some(index) = items.iter().position(|&item| reads_2d(item)) {
            ui.send(handle, DropdownListMessage::Selection(Some(index)));
        }
    }
}

/// Round the scene's origin. `side` is in field units.
pub fn show_square(editor: &mut Editor, side: f32) {
    const MARGIN: f32 = 1.12;
    let size = editor.scene_viewer.frame_bounds(editor.engine.user_interfaces.first()).size;
    let Some(game_scene) = editor.scenes.current_scene_controller_ref().downcast_ref::<GameScene>()
    else {
        return;
    };
    let (graph, camera) =
        (&mut editor.engine.scenes[game_scene.scene].graph, &game_scene.camera_controller);
    let vertical_size = MARGIN * side / SCENE_UNIT / 2.0 * (size.y / size.x.max(1.0)).max(1.0);
    camera.set_projection(
        graph,
        Projection::Orthographic(OrthographicProjection { vertical_size, ..Default::default() }),
    );
    graph[camera.pivot].local_transform_mut().set_position(Vector3::new(0.0, 0.0, -5.0));
}

pub fn enter_layout_mode(editor: &mut Editor) {
    let modes = &mut editor.scenes.current_scene_entry_mut().interaction_modes;
    if modes.of_type::<LayoutMode>().is_none() {
        modes.add(LayoutMode::default());
        editor.message_sender.send(Message::SyncInteractionModes);
        editor.message_sender.send(Message::SetInteractionMode(LayoutMode::type_uuid()));
    }
}

/// Keys reach FyroxEd only through the widget that has the focus. One that has been hidden or removed,
/// such as a closed dialog's button, would leave Ctrl+S dead until the next click.
pub fn keep_shortcuts_alive(editor: &Editor, focus: Handle<UiNode>) {
    let ui = editor.engine.user_interfaces.first();
    if !ui.try_get_node(focus).is_ok_and(|it| it.is_globally_visible()) {
        ui.send(editor.root_grid, WidgetMessage::Focus);
    }
}

/// FyroxEd outlines a selected node with everything that shares its material and depth, such as
/// all the other markers.
pub fn drop_selection_outline(editor: &Editor) {
    if let Some(outline) = &editor.highlighter {
        outline.borrow_mut().nodes_to_highlight.clear();
    }
}

/// The engine draws every open scene, with one buffer for each material and depth, so the pictures
/// of other tabs would show in this one. The editor's cameras are not saved with a scene.
pub fn draw_only_current_tab(editor: &mut Editor) {
    let current = editor.scenes.current_scene_entry_ref().id;
    for tab in editor.scenes.iter() {
        if let Some(game_scene) = tab.controller.downcast_ref::<GameScene>() {
            editor.engine.scenes[game_scene.scene].graph[game_scene.camera_controller.camera]
                .set_enabled(tab.id == current);
        }
    }
}

/// FyroxEd drops a prefab onto whatever is under the pointer, which would put it behind the
/// backdrop. A prefab's pictures bring their own depth.
pub fn keep_dragged_prefab_in_front(editor: &mut Editor) {
    let Some(game_scene) = editor.scenes.current_scene_controller_ref().downcast_ref::<GameScene>()
    else {
        return;
    };
    if let Some(dragged) = &game_scene.preview_instance {
        let transform =
            editor.engine.scenes[game_scene.scene].graph[dragged.instance].local_transform_mut();
        transform.set_position(transform.position().xy().push(0.0));
    }
}
