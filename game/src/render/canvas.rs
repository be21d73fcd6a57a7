use super::{quad::Quad, viewport::Viewport};
use fyrox::{
    core::{color::Color, reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*},
    gui::{
        Control, UiNode, UserInterface,
        brush::Brush,
        define_widget_deref,
        draw::{CommandTexture, Draw, DrawingContext},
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
                self.viewport
                    .vertices_of(quad)
                    .into_iter()
                    .for_each(|it| context.push_vertex_raw(it));
                for [a, b, c] in Quad::TRIANGLES {
                    context.push_triangle(first + a, first + b, first + c);
                }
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
