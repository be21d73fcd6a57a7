use crate::services::assets::Sprite;
use fyrox::{
    core::{
        algebra::Vector2, math::Rect, reflect::prelude::*, type_traits::prelude::*,
        visitor::prelude::*,
    },
    graph::constructor::{ConstructorProvider, GraphNodeConstructor},
    gui::{
        Control, Thickness, UiNode, UserInterface,
        brush::Brush,
        define_widget_deref,
        draw::{CommandTexture, Draw, DrawingContext},
        message::UiMessage,
        widget::{Widget, WidgetBuilder},
    },
    resource::texture::TextureResource,
};

/// A drawing stretched round its children with its corners kept: panels, plaques and gauges.
///
/// Unlike the stock `NinePatch`, it takes its size from its content, stays sharp on dense screens
/// and needs one draw call. The widget's background tints it.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "3e7a95c1-84b2-4d6f-9c03-b5d8f1a6e211")]
#[reflect(derived_type = "UiNode")]
pub struct Frame {
    pub widget: Widget,
    /// The atlas.
    pub texture: Option<TextureResource>,
    /// The drawing's place in the atlas, from 0 to 1.
    pub uv_rect: Rect<f32>,
    /// The drawing's own size.
    pub drawing_size: Vector2<f32>,
    /// The size of the corners, which are not stretched.
    pub corner: Vector2<f32>,
    /// The space between the edge and the children.
    pub padding: Thickness,
    /// The share of its width that is drawn. Gauges lower it.
    pub fill: f32,
}

define_widget_deref!(Frame);

impl Frame {
    /// Without a drawing, as the editor's Create menu adds it.
    pub fn blank(ui: &mut UserInterface) -> Self {
        let widget =
            WidgetBuilder::new().with_width(100.0).with_height(48.0).build(&ui.build_ctx());
        let uv_rect = Rect::new(0.0, 0.0, 1.0, 1.0);
        Self { widget, uv_rect, drawing_size: Vector2::repeat(48.0), fill: 1.0, ..Self::default() }
    }

    pub fn of(widget: Widget, sprite: &Sprite, corner: f32) -> Self {
        Self {
            widget,
            texture: Some(sprite.texture.clone()),
            uv_rect: sprite.uv,
            drawing_size: Vector2::new(sprite.size.x, sprite.size.y),
            corner: Vector2::repeat(corner),
            padding: Thickness::zero(),
            fill: 1.0,
        }
    }

    /// `inset` is left free on each side.
    pub fn draw_as(&self, uv: Rect<f32>, brush: Brush, inset: f32, context: &mut DrawingContext) {
        let Some(texture) = self.texture.as_ref().filter(|_| self.fill > 0.0) else { return };
        let mut size = self.actual_local_size().add_scalar(-2.0 * inset);
        size.x = (size.x * self.fill.min(1.0)).max(size.x.min(self.corner.x));
        // Below the drawing's size its middle is cut out: squeezed, it would blur into a seam.
        let corner = size.zip_zip_map(&self.drawing_size, &self.corner, |size, drawing, corner| {
            if size < drawing { size / 2.0 } else { corner }
        });
        let uv_corner =
            corner.sup(&self.corner).component_div(&self.drawing_size).component_mul(&uv.size);
        let cuts = |start: f32, length: f32, corner: f32| {
            [start, start + corner, start + length - corner, start + length]
        };
        let (xs, us) = (cuts(inset, size.x, corner.x), cuts(uv.x(), uv.w(), uv_corner.x));
        let (ys, vs) = (cuts(inset, size.y, corner.y), cuts(uv.y(), uv.h(), uv_corner.y));

        let first = context.last_vertex_index();
        for (y, v) in ys.into_iter().zip(vs) {
            for (x, u) in xs.into_iter().zip(us) {
                context.push_vertex(Vector2::new(x, y), Vector2::new(u, v));
            }
        }
        for cell in [0, 1, 2, 4, 5, 6, 8, 9, 10].map(|top_left| first + top_left) {
            context.push_triangle(cell, cell + 1, cell + 5);
            context.push_triangle(cell, cell + 5, cell + 4);
        }
        let texture = CommandTexture::Texture(texture.clone());
        context.commit(self.clip_bounds(), brush, texture, &self.material, None);
    }
}

impl Control for Frame {
    fn measure_override(&self, ui: &UserInterface, available: Vector2<f32>) -> Vector2<f32> {
        let padding = self.padding.axes_margin();
        self.widget.measure_override(ui, (available - padding).sup(&Vector2::zeros())) + padding
    }

    fn arrange_override(&self, ui: &UserInterface, offered: Vector2<f32>) -> Vector2<f32> {
        // Fyrox stretches past `max_size`. Honouring it lets a panel fill a phone but not a monitor.
        let size = offered.inf(&self.max_size());
        let inner = (size - self.padding.axes_margin()).sup(&Vector2::zeros());
        for &child in self.children() {
            ui.arrange_node(child, &Rect { position: self.padding.offset(), size: inner });
        }
        size
    }

    fn draw(&self, context: &mut DrawingContext) {
        self.draw_as(self.uv_rect, self.background(), 0.0, context);
    }

    fn handle_routed_message(&mut self, ui: &mut UserInterface, message: &mut UiMessage) {
        self.widget.handle_routed_message(ui, message);
    }
}

impl ConstructorProvider<UiNode, UserInterface> for Frame {
    fn constructor() -> GraphNodeConstructor<UiNode, UserInterface> {
        GraphNodeConstructor::new::<Self>()
            .with_variant("Frame", |ui| UiNode::new(Self::blank(ui)).into())
            .with_group("Castle Defense")
    }
}
