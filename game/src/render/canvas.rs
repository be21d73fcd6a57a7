use super::{quad::Quad, viewport::Viewport};
use fyrox::{
    core::{
        algebra::Vector2, color::Color, reflect::prelude::*, type_traits::prelude::*,
        visitor::prelude::*,
    },
    gui::{
        Control, UiNode, UserInterface,
        brush::Brush,
        define_widget_deref,
        draw::{CommandTexture, Draw, DrawingContext, Vertex},
        message::UiMessage,
        widget::Widget,
    },
};

/// Draws quads through the interface's renderer, in one call for each run that shares a texture.
///
/// Scenes go through Fyrox's deferred 3D pipeline and tone mapping, which is slow without a GPU and
/// shifts colours. The interface does neither.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "f26b8d40-5c19-4e73-a0d8-69b1c4e7a210")]
#[reflect(derived_type = "UiNode")]
pub struct Canvas {
    pub widget: Widget,
    #[visit(skip)]
    #[reflect(hidden)]
    pub quads: Vec<Quad>,
    #[visit(skip)]
    #[reflect(hidden)]
    pub viewport: Viewport,
}

define_widget_deref!(Canvas);

impl Control for Canvas {
    fn draw(&self, context: &mut DrawingContext) {
        for batch in self.quads.chunk_by(|a, b| a.texture == b.texture) {
            for quad in batch {
                let first = context.last_vertex_index();
                let left = quad.uv.x() + f32::from(quad.effect as i8);
                let (top, right, bottom) =
                    (quad.uv.y(), left + quad.uv.w(), quad.uv.y() + quad.uv.h());
                let uvs = [(left, top), (right, top), (right, bottom), (left, bottom)];
                for (corner, (u, v)) in quad.corners().into_iter().zip(uvs) {
                    context.push_vertex_raw(Vertex {
                        pos: self.viewport.pixel_of(corner),
                        tex_coord: Vector2::new(u, v),
                        color: quad.color,
                    });
                }
                context.push_triangle(first, first + 1, first + 2);
                context.push_triangle(first, first + 2, first + 3);
            }
            let texture = CommandTexture::Texture(batch[0].texture.clone());
            let white = Brush::Solid(Color::WHITE);
            context.commit(self.clip_bounds(), white, texture, &self.material, None);
        }
    }

    fn handle_routed_message(&mut self, ui: &mut UserInterface, message: &mut UiMessage) {
        self.widget.handle_routed_message(ui, message);
    }
}
