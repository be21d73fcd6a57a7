//! The layout mode in the viewport's toolbar. FyroxEd gives a mode too little to make the edits
//! with, so it only passes the input on to the plugin.

use fyrox::{
    core::{Uuid, algebra::Vector2, pool::Handle, type_traits::prelude::*},
    engine::Engine,
    gui::{BuildContext, button::Button, key::HotKey},
};
use fyroxed_base::{
    interaction::{InteractionMode, make_interaction_mode_button},
    scene::{Selection, controller::SceneController},
    settings::Settings,
};

/// Positions are pixels from the viewport's top left.
#[derive(Clone, Copy, Debug)]
pub enum LayoutInput {
    Press(Vector2<f32>),
    Move(Vector2<f32>),
    Release(Vector2<f32>),
    Delete,
}

#[derive(Default, TypeUuidProvider)]
#[type_uuid(id = "5c8e1f72-3b6d-4a90-8d27-e41f0a9c6b13")]
pub struct LayoutMode {
    pub inputs: Vec<LayoutInput>,
}

impl InteractionMode for LayoutMode {
    fn on_left_mouse_button_down(
        &mut self,
        _: &Selection,
        _: &mut dyn SceneController,
        _: &mut Engine,
        at: Vector2<f32>,
        _: Vector2<f32>,
        _: &Settings,
    ) {
        self.inputs.push(LayoutInput::Press(at));
    }

    fn on_left_mouse_button_up(
        &mut self,
        _: &Selection,
        _: &mut dyn SceneController,
        _: &mut Engine,
        at: Vector2<f32>,
        _: Vector2<f32>,
        _: &Settings,
    ) {
        self.inputs.push(LayoutInput::Release(at));
    }

    fn on_mouse_move(
        &mut self,
        _: Vector2<f32>,
        at: Vector2<f32>,
        _: &Selection,
        _: &mut dyn SceneController,
        _: &mut Engine,
        _: Vector2<f32>,
        _: &Settings,
    ) {
        self.inputs.push(LayoutInput::Move(at));
    }

    fn on_hot_key_pressed(
        &mut self,
        key: &HotKey,
        _: &mut dyn SceneController,
        _: &mut Engine,
        settings: &Settings,
    ) -> bool {
        let is_delete = *key == settings.key_bindings.remove_selection;
        self.inputs.extend(is_delete.then_some(LayoutInput::Delete));
        is_delete
    }

    fn make_button(&mut self, ctx: &mut BuildContext, selected: bool) -> Handle<Button> {
        let help = "Castle Defense layout mode\nPlace and drag round markers, drop zones, routes, mounts and props.";
        make_interaction_mode_button(ctx, include_bytes!("../layout-mode.png"), help, selected)
    }

    fn uuid(&self) -> Uuid {
        Self::type_uuid()
    }
}
