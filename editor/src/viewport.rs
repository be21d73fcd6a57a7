//! Between the field and the pixels of the editor's viewport.

use castle_game::tooling::{SCENE_UNIT, to_field};
use castle_rules::Vec2;
use fyrox::{core::algebra::Vector2, scene::camera::Projection};
use fyroxed_base::{Editor, scene::GameScene};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct SceneView {
    /// The point of the field in the middle.
    centre: Vec2,
    /// Field units from the top to the bottom.
    height: f32,
    size: Vector2<f32>,
}

impl SceneView {
    /// `None` unless it shows a scene in 2D.
    pub fn of(editor: &Editor) -> Option<Self> {
        let game_scene =
            editor.scenes.current_scene_controller_ref().downcast_ref::<GameScene>()?;
        let camera =
            &editor.engine.scenes[game_scene.scene].graph[game_scene.camera_controller.camera];
        let Projection::Orthographic(view) = camera.projection() else { return None };
        let size = editor.scene_viewer.frame_bounds(editor.engine.user_interfaces.first()).size;
        let height = 2.0 * view.vertical_size * SCENE_UNIT;
        (size.min() >= 1.0).then(|| Self {
            centre: to_field(camera.global_position()),
            height,
            size,
        })
    }

    /// The same view in a widget's own units, which differ from pixels on a dense screen.
    pub fn resized(self, size: Vector2<f32>) -> Self {
        Self { size, ..self }
    }

    /// How many field units these pixels span.
    pub fn units(self, pixels: f32) -> f32 {
        pixels * self.height / self.size.y
    }

    pub fn to_field(self, pixel: Vector2<f32>) -> Vec2 {
        let offset = pixel - self.size / 2.0;
        self.centre + Vec2::new(self.units(offset.x), self.units(offset.y))
    }

    pub fn to_pixel(self, point: Vec2) -> Vector2<f32> {
        let offset = (point - self.centre) * (self.size.y / self.height);
        self.size / 2.0 + Vector2::new(offset.x, offset.y)
    }
}
