use super::prelude::*;
use crate::render::{Quad, noise, quad_of};
use castle_rules::Vec2;
use fyrox::core::math::Rect;

/// Petals, snow or embers that drift across the whole window.
#[derive(Visit, Reflect, Debug, Clone, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "7c10e4b5-d963-4f8a-83b7-2e5a9f4c0d09")]
pub struct WeatherScript {
    /// A hidden Rectangle with the picture, size and colour of one particle.
    pub particle: InheritableVariable<Handle<Node>>,
    /// How many are in the air.
    #[reflect(min_value = 0.0, max_value = 500.0)]
    pub count: InheritableVariable<u32>,
    /// Field units a second to the right; negative blows to the left.
    #[reflect(min_value = -1000.0, max_value = 1000.0)]
    pub wind: InheritableVariable<f32>,
    /// Field units a second downwards; negative rises.
    #[reflect(min_value = -1000.0, max_value = 1000.0)]
    pub fall: InheritableVariable<f32>,
    #[visit(skip)]
    #[reflect(hidden)]
    seconds: f32,
}

impl Default for WeatherScript {
    fn default() -> Self {
        Self {
            particle: Handle::NONE.into(),
            count: 24.into(),
            wind: 40.0.into(),
            fall: 35.0.into(),
            seconds: 0.0,
        }
    }
}

impl WeatherScript {
    pub fn paint_all(graph: &Graph, visible: Rect<f32>, camera: Vec2, quads: &mut Vec<Quad>) {
        for (_, _, weather) in scripted::<Self>(graph) {
            if let Some(particle) = graph.try_get_node(*weather.particle).ok().and_then(quad_of) {
                weather.paint(&particle, visible, camera, quads);
            }
        }
    }

    /// Each particle's place follows from the time and its number, so there is nothing else to keep.
    fn paint(&self, particle: &Quad, visible: Rect<f32>, camera: Vec2, quads: &mut Vec<Quad>) {
        const SWAY: f32 = 22.0;
        let area = visible.inflate(2.0 * SWAY, 2.0 * SWAY);
        for index in 0..*self.count {
            let [x, y, nearness, phase] = [0, 1, 2, 3].map(|part| noise(index * 4 + part + 1));
            let (travel, swing) =
                (self.seconds * (0.6 + 0.8 * nearness), self.seconds * 1.3 + phase * 20.0);
            let wrap = |start: f32, speed: f32, span: f32, passed: f32| {
                (start * span + speed * travel - passed).rem_euclid(span)
            };
            let centre = Vec2::new(
                area.x() + wrap(x, *self.wind, area.w(), camera.x) + SWAY * swing.sin(),
                area.y() + wrap(y, *self.fall, area.h(), camera.y),
            );
            let quad = Quad { centre, ..particle.clone() };
            quads.push(quad.scale(0.55 + 0.45 * nearness).rotate(swing.cos() + phase * 6.0));
        }
    }
}

impl ScriptTrait for WeatherScript {
    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        self.seconds += ctx.dt;
        Ok(())
    }
}
