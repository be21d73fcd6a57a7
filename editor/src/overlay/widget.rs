use crate::viewport::SceneView;
use castle_rules::Vec2;
use fyrox::{
    core::{
        algebra::Vector2, color::Color, math::Rect, pool::Handle, reflect::prelude::*,
        type_traits::prelude::*, visitor::prelude::*,
    },
    gui::{
        Control, UiNode, UserInterface,
        brush::Brush,
        define_widget_deref,
        draw::{CommandTexture, Draw, DrawingContext},
        font::BUILT_IN_FONT,
        formatted_text::FormattedTextBuilder,
        message::UiMessage,
        widget::{Widget, WidgetBuilder},
    },
};
use fyroxed_base::Editor;

/// Behind every shape, so that it shows on snow and in hell alike.
const INK: Color = Color::from_rgba(20, 14, 12, 235);

/// In field units; widths and text keep their size on screen at any zoom.
#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    Hair(Vec2, Vec2, Color),
    Line(Vec<Vec2>, Color),
    Dot(Vec2, Color),
    /// With its radius.
    Spot(Vec2, f32, Color),
    /// With half its side.
    Picture(Vec2, f32, castle_game::tooling::Sprite),
    /// Stands just above its point.
    Label(Vec2, String, Color),
}

/// A widget over the viewport. The scene's own debug lines are one pixel wide and have no text.
#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "b71a40d9-62ce-4f35-9a18-7d3c5e2f8a14")]
#[reflect(derived_type = "UiNode")]
pub struct Overlay {
    widget: Widget,
    #[visit(skip)]
    #[reflect(hidden)]
    shown: Option<(SceneView, Vec<Shape>)>,
}

define_widget_deref!(Overlay);

impl Overlay {
    pub fn attach(editor: &mut Editor) -> Handle<Self> {
        let ui = editor.engine.user_interfaces.first_mut();
        let ctx = &mut ui.build_ctx();
        let widget = WidgetBuilder::new().with_hit_test_visibility(false).build(ctx);
        let overlay: Handle<Self> = ctx.add(Self { widget, shown: None });
        ui.link_nodes(overlay, editor.scene_viewer.frame(), false);
        overlay
    }

    pub fn show(&mut self, shown: Option<(SceneView, Vec<Shape>)>) {
        if self.shown != shown {
            self.shown = shown;
            self.invalidate_visual();
        }
    }

    fn fill(&self, context: &mut DrawingContext, color: Color) {
        context.commit(
            self.clip_bounds(),
            Brush::Solid(color),
            CommandTexture::None,
            &self.material,
            None,
        );
    }

    fn label(&self, context: &mut DrawingContext, foot: Vector2<f32>, words: &str, color: Color) {
        let mut text = FormattedTextBuilder::new(BUILT_IN_FONT.resource())
            .with_text(words.into())
            .with_font_size(13.0.into())
            .with_brush(Brush::Solid(color))
            .with_constraint(Vector2::repeat(f32::INFINITY))
            .with_super_sampling_scaling(self.visual_max_scaling())
            .build();
        let size = text.measure_and_arrange();
        let position = (foot - Vector2::new(size.x / 2.0, size.y + 9.0)).map(f32::round);
        context.push_rect_filled(&Rect { position, size }.inflate(4.0, 0.0), None);
        self.fill(context, INK);
        context.draw_text(self.clip_bounds(), position, &self.material, &text);
    }
}

impl Control for Overlay {
    fn draw(&self, context: &mut DrawingContext) {
        let Some((viewport, shapes)) = &self.shown else { return };
        let viewport = viewport.resized(self.actual_local_size());
        let pixel = |point: &Vec2| viewport.to_pixel(*point);
        let pixels =
            |length: f32| (pixel(&Vec2::new(length, 0.0)) - pixel(&Vec2::default())).norm();
        for shape in shapes {
            match shape {
                Shape::Spot(at, radius, color) => {
                    context.push_circle_filled(pixel(at), pixels(*radius), 16, Color::WHITE);
                    self.fill(context, *color);
                }
                Shape::Picture(at, half, sprite) => {
                    let (uv, half) = (sprite.uv, pixels(*half));
                    let corners = [
                        uv.left_top_corner(),
                        uv.right_top_corner(),
                        uv.right_bottom_corner(),
                        uv.left_bottom_corner(),
                    ];
                    let area =
                        Rect { position: pixel(at), size: Vector2::zeros() }.inflate(half, half);
                    context.push_rect_filled(&area, Some(&corners));
                    let texture = CommandTexture::Texture(sprite.texture.clone());
                    context.commit(
                        self.clip_bounds(),
                        Brush::Solid(Color::WHITE),
                        texture,
                        &self.material,
                        None,
                    );
                }
                Shape::Hair(from, to, color) => {
                    context.push_line(pixel(from), pixel(to), 1.0);
                    self.fill(context, *color);
                }
                Shape::Line(points, color) => {
                    for (width, color) in [(4.0, INK), (2.0, *color)] {
                        points.windows(2).for_each(|ends| {
                            context.push_line(pixel(&ends[0]), pixel(&ends[1]), width)
                        });
                        self.fill(context, color);
                    }
                }
                Shape::Dot(at, color) => {
                    for (radius, color) in [(7.0, INK), (5.0, *color)] {
                        context.push_circle_filled(pixel(at), radius, 16, Color::WHITE);
                        self.fill(context, color);
                    }
                }
                Shape::Label(at, words, color) => self.label(context, pixel(at), words, *color),
            }
        }
    }

    fn handle_routed_message(&mut self, ui: &mut UserInterface, message: &mut UiMessage) {
        self.widget.handle_routed_message(ui, message);
    }
}
