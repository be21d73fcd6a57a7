//! All `.ui` files in one `UserInterface`, between the canvas and the curtain, so that one hit test
//! decides who gets a click.

use super::{
    binding::{AnyWidget, Label},
    frame::Frame,
    layouts::{LayoutFiles, UiLayouts, label_key},
    setters::Ui,
    syllables::Syllables,
};
use crate::{
    render::{Canvas, INK},
    services::assets::{Assets, Language, Locale, Picture},
};
use castle_rules::Problem;
use fyrox::{
    core::{
        algebra::{Matrix3, Vector2},
        color::Color,
        math::Rect,
        pool::Handle,
    },
    graph::SceneGraph,
    gui::{
        UiNode, UserInterface,
        brush::Brush,
        font::FontResource,
        grid::{Column, GridBuilder, Row},
        image::ImageBuilder,
        text::Text,
        widget::{WidgetBuilder, WidgetMaterial},
    },
};

/// Panels are laid out to fit this size. No setting makes them outgrow the window.
const SMALLEST_FOR_PANELS: Vector2<f32> = Vector2::new(360.0, 600.0);
/// The title, the map's frame and the HUD need less height, so they can grow further.
const SMALLEST_FOR_SCREENS: Vector2<f32> = Vector2::new(360.0, 420.0);
/// The Grove's strip has its toolbar and its panel side by side.
const SMALLEST_STRIP: Vector2<f32> = Vector2::new(1024.0, 300.0);
/// In a window taller than this, the interface grows with it.
const NATURAL_LAYOUT: Vector2<f32> = Vector2::new(400.0, 640.0);
const FOCUS_SIZE: f32 = 1.35;
/// In its own pixels: the part of the focus mark that is not stretched, and how far it stands out.
const FOCUS_CORNER: f32 = 20.0;
const FOCUS_MARGIN: f32 = 5.0;

pub struct Interface {
    canvas: Handle<Canvas>,
    /// For the screens, and for the panels over them.
    scaled: [Handle<UiNode>; 2],
    /// Round the button or marker that keys and the gamepad are on.
    focus_mark: Handle<UiNode>,
    curtain: Handle<UiNode>,
    /// Each fixed label with its key.
    labels: Vec<(Label, String)>,
    /// Each text with the font that its file gives it.
    fonts: Vec<(Label, FontResource)>,
    language: Option<Language>,
    syllables: Syllables,
}

impl Interface {
    pub fn new(
        files: &LayoutFiles,
        assets: &Assets,
        ui: &mut UserInterface,
    ) -> Result<(Self, UiLayouts), Problem> {
        let material = &assets.canvas_material;
        let ctx = &mut ui.build_ctx();
        let unseen = || WidgetBuilder::new().with_hit_test_visibility(false);
        let fast = || unseen().with_material(WidgetMaterial(material.clone()));
        let canvas = ctx.add(Canvas { widget: fast().build(ctx), ..Canvas::default() });
        let scaled = [(); 2].map(|()| {
            let layer = GridBuilder::new(WidgetBuilder::new()).add_row(Row::stretch());
            layer.add_column(Column::stretch()).build(ctx).to_base()
        });
        let white = fast().with_background(Brush::Solid(Color::WHITE).into());
        let widget = white.with_clip_to_bounds(false).build(ctx);
        let focus_mark =
            ctx.add(Frame::of(widget, &assets.art[Picture::Focus], FOCUS_CORNER)).to_base();
        let curtain = ImageBuilder::new(fast().with_background(Brush::Solid(INK).into()))
            .build(ctx)
            .to_base();

        let layouts = files.instantiate(ui, |fit| scaled[fit as usize])?;
        use_plain_shaders(ui, assets);
        let label = |(it, node): (AnyWidget, _)| Some((it.transmute(), label_key(node)?));
        let font =
            |(it, node): (AnyWidget, &UiNode)| Some((it.transmute(), node.cast::<Text>()?.font()));
        let (labels, fonts) =
            (ui.pair_iter().filter_map(label).collect(), ui.pair_iter().filter_map(font).collect());
        let (language, syllables) = Default::default();
        Ok((
            Self { canvas, scaled, focus_mark, curtain, labels, fonts, language, syllables },
            layouts,
        ))
    }

    pub fn resize(&self, ui: &mut UserInterface, pixel_ratio: f32, percent: u32, is_strip: bool) {
        let for_panels = if is_strip { SMALLEST_STRIP } else { SMALLEST_FOR_PANELS };
        fill_window(ui, self.canvas.to_base(), 1.0);
        fill_window(ui, self.curtain, 1.0);
        for (layer, smallest) in self.scaled.into_iter().zip([SMALLEST_FOR_SCREENS, for_panels]) {
            fill_window(ui, layer, scale_for(ui.screen_size(), smallest, pixel_ratio, percent));
        }
    }

    pub fn translate(&mut self, ui: &mut UserInterface, locale: &Locale) {
        if self.language.as_ref() == Some(&locale.strings.language) {
            return;
        }
        self.language = Some(locale.strings.language.clone());
        for (label, usual) in &self.fonts {
            let font = if locale.has_own_font() { &locale.font } else { usual };
            ui[*label].formatted_text.borrow_mut().set_font(font.clone());
            ui[*label].invalidate_layout();
        }
        for (label, key) in &self.labels {
            Ui(ui).text(*label, locale.strings.label(key));
        }
    }

    /// Lays it out and draws it, as it stands now.
    pub fn finish(&mut self, ui: &mut UserInterface, assets: &Assets) {
        let draw = |ui: &mut UserInterface| ui.update(ui.screen_size(), 0.0, &Default::default());
        draw(ui);
        if assets
            .late
            .as_ref()
            .is_some_and(|it| self.syllables.update(ui, assets.locale(), &it.font_file))
        {
            draw(ui);
        }
    }

    /// From 0, open, to 1, shut.
    pub fn draw_curtain(&self, ui: &mut UserInterface, share: f32) {
        let curtain = ui.node_mut(self.curtain);
        if curtain.opacity() != Some(share) {
            curtain.set_visibility(share > 0.0).set_opacity(Some(share)).invalidate_visual();
        }
    }

    /// For a frame that is finished. Nothing under a shut curtain need be rendered.
    pub fn skip_what_is_hidden(&self, ui: &mut UserInterface) {
        if ui.node(self.curtain).opacity() == Some(1.0) {
            let commands = &mut ui.drawing_context.render_data.command_buffer;
            commands.drain(..commands.len().saturating_sub(1));
        }
    }

    pub fn canvas<'a>(&self, ui: &'a mut UserInterface) -> &'a mut Canvas {
        &mut ui[self.canvas]
    }

    /// `bounds` are in physical pixels.
    pub fn mark_focus(&self, ui: &mut UserInterface, bounds: Option<Rect<f32>>) {
        let scale = FOCUS_SIZE * ui.node(self.scaled[1]).render_transform().m11;
        let mark = ui.node_mut(self.focus_mark);
        mark.set_visibility(bounds.is_some());
        if let Some(bounds) = bounds {
            let margin = FOCUS_MARGIN * scale;
            place(mark, bounds.inflate(margin, margin), scale);
        }
    }
}

/// For each widget that has the engine's shader and no use for its gradients, which cost every pixel.
fn use_plain_shaders(ui: &mut UserInterface, assets: &Assets) {
    let stock = WidgetMaterial::default();
    for widget in ui.linear_iter_mut().filter(|it| it.material.0 == stock.0) {
        let plain = match () {
            _ if widget.cast::<Text>().is_some() => &assets.text_material,
            _ => &assets.canvas_material,
        };
        if let (Brush::Solid(_), Brush::Solid(_)) = (widget.foreground(), widget.background()) {
            *widget.material = WidgetMaterial(plain.clone());
        }
    }
}

pub fn fill_window(ui: &mut UserInterface, widget: Handle<UiNode>, scale: f32) {
    let window = Rect { position: Vector2::zeros(), size: ui.screen_size() };
    place(ui.node_mut(widget), window, scale);
}

fn place(widget: &mut UiNode, area: Rect<f32>, scale: f32) {
    let size = (area.size / scale).sup(&Vector2::repeat(1.0));
    let transform = Matrix3::new_scaling(scale).append_translation(&area.position);
    if (widget.width(), widget.height(), widget.render_transform()) != (size.x, size.y, &transform)
    {
        widget.set_width(size.x).set_height(size.y).set_render_transform(transform);
        widget.invalidate_layout();
    }
}

/// Physical pixels to an interface pixel.
fn scale_for(window: Vector2<f32>, smallest: Vector2<f32>, pixel_ratio: f32, percent: u32) -> f32 {
    /// Each text size at each scale keeps a glyph texture for good, so scales come in steps.
    const STEP: f32 = 1.0 / 16.0;
    let natural = window.component_div(&NATURAL_LAYOUT).min().max(pixel_ratio);
    let largest = window.component_div(&smallest).min();
    let scale = (natural * percent as f32 / 100.0).min(largest);
    (scale / STEP).floor().max(1.0) * STEP
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_interface_follows_the_window_but_always_fits() {
        let scale = |w, h, ratio, percent| {
            scale_for(Vector2::new(w, h), SMALLEST_FOR_PANELS, ratio, percent)
        };
        assert_eq!(scale(360.0, 640.0, 1.0, 100), 1.0);
        assert_eq!(scale(1080.0, 1920.0, 3.0, 100), 3.0);
        assert_eq!(scale(1280.0, 720.0, 1.0, 100), 1.125);
        assert_eq!(scale(1280.0, 720.0, 1.0, 80), 0.875);
        assert_eq!(scale(3440.0, 1440.0, 1.0, 100), 2.25);
        assert_eq!(scale(360.0, 640.0, 1.0, 150), 1.0);
        assert_eq!(scale(0.0, 0.0, 1.0, 100), 0.0625);
        assert_eq!(scale(1280.0, 720.0, 1.0, 150), 1.1875);
        assert_eq!(scale_for(Vector2::new(1280.0, 720.0), SMALLEST_FOR_SCREENS, 1.0, 150), 1.6875);
    }
}
