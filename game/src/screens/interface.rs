//! All sheets in one `UserInterface`, between the canvas and the curtain, so that one hit test
//! decides who gets a click.

use super::{
    Frame, FrameButton,
    files::{SheetFiles, label_key},
    parts::{Part, Sheet},
    widgets::Widgets,
};
use crate::{
    Language,
    assets::{Assets, Picture, Strings},
    view::{Canvas, INK},
};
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
        grid::{Column, GridBuilder, Row},
        image::ImageBuilder,
        widget::{WidgetBuilder, WidgetMaterial},
    },
};
use strum::IntoEnumIterator;

/// The sheets from the ending on are panels, laid out to fit this size. No setting makes them
/// outgrow the window.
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

pub(crate) struct Interface {
    canvas: Handle<Canvas>,
    /// For the screens, and for the panels over them.
    scaled: [Handle<UiNode>; 2],
    /// Round the button or marker that keys and the gamepad are on.
    focus_mark: Handle<UiNode>,
    pub(super) curtain: Handle<UiNode>,
    sheets: Vec<Handle<UiNode>>,
    parts: Vec<Handle<UiNode>>,
    labels: Vec<(Handle<UiNode>, String)>,
    language: Option<Language>,
}

impl Interface {
    pub fn new(files: &SheetFiles, assets: &Assets, ui: &mut UserInterface) -> Self {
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

        let mut sheets = Vec::new();
        for (file, root) in &files.0 {
            let (sheet, _) = file.copy_node_to(*root, ui, &mut |_, _, _| {});
            // The file's own size is only for the editor; here a sheet fills the window.
            ui.node_mut(sheet).set_width(f32::NAN).set_height(f32::NAN);
            let is_panel = sheets.len() >= Sheet::Ending as usize;
            ui.link_nodes(sheet, scaled[usize::from(is_panel)], false);
            sheets.push(sheet);
        }
        let find = |part: Part| {
            let found = ui.find_by_name(sheets[part.sheet() as usize], part.as_ref());
            found.map_or(Handle::NONE, |(handle, _)| handle)
        };
        Self {
            parts: Part::iter().map(find).collect(),
            labels: ui.pair_iter().filter_map(|(h, node)| Some((h, label_key(node)?))).collect(),
            canvas,
            scaled,
            focus_mark,
            curtain,
            sheets,
            language: None,
        }
    }

    pub fn resize(&self, ui: &mut UserInterface, pixel_ratio: f32, percent: u32, is_strip: bool) {
        let for_panels = if is_strip { SMALLEST_STRIP } else { SMALLEST_FOR_PANELS };
        fill_window(ui, self.canvas.to_base(), 1.0);
        fill_window(ui, self.curtain, 1.0);
        for (layer, smallest) in self.scaled.into_iter().zip([SMALLEST_FOR_SCREENS, for_panels]) {
            fill_window(ui, layer, scale_for(ui.screen_size(), smallest, pixel_ratio, percent));
        }
    }

    pub fn translate(&mut self, ui: &mut UserInterface, language: Language, strings: &Strings) {
        if self.language.replace(language) != Some(language) {
            for (label, key) in &self.labels {
                super::widgets::set_text(ui.node_mut(*label), &strings.label(key));
            }
        }
    }

    pub fn canvas<'a>(&self, ui: &'a mut UserInterface) -> &'a mut Canvas {
        &mut ui[self.canvas]
    }

    pub(super) fn widgets<'a>(&'a self, ui: &'a mut UserInterface) -> Widgets<'a> {
        Widgets { interface: self, ui }
    }

    pub fn sheet(&self, sheet: Sheet) -> Handle<UiNode> {
        self.sheets[sheet as usize]
    }

    pub fn part(&self, part: Part) -> Handle<UiNode> {
        self.parts[part as usize]
    }

    pub fn part_of(&self, widget: Handle<UiNode>) -> Option<Part> {
        Part::iter().find(|&part| self.part(part) == widget)
    }

    /// The sheet's buttons that are in sight, with their bounds.
    pub fn buttons(
        &self,
        ui: &UserInterface,
        sheet: Sheet,
    ) -> impl Iterator<Item = (Part, Rect<f32>)> {
        Part::iter().filter(move |part| part.sheet() == sheet).filter_map(|part| {
            let button = ui.node(self.part(part)).cast::<FrameButton>()?;
            (button.is_globally_visible() && button.takes_presses())
                .then(|| (part, button.screen_bounds()))
        })
    }

    pub fn button_at(&self, ui: &UserInterface, pixel: Vector2<f32>) -> Option<Part> {
        let (button, _) = ui.find_up(ui.hit_test(pixel), &mut |node| {
            node.cast::<FrameButton>().is_some_and(FrameButton::takes_presses)
        })?;
        self.part_of(button)
    }

    /// What the sheet says.
    #[cfg(target_arch = "wasm32")]
    pub fn texts(&self, ui: &UserInterface, sheet: Sheet) -> Vec<String> {
        let seen = ui.traverse_iter(self.sheet(sheet)).filter(|(_, w)| w.is_globally_visible());
        let mut texts: Vec<_> =
            seen.filter_map(|(_, w)| Some(w.cast::<fyrox::gui::text::Text>()?.text())).collect();
        // The engine walks the last child first.
        texts.reverse();
        texts
    }

    /// `bounds` are in physical pixels.
    pub(super) fn mark_focus(&self, ui: &mut UserInterface, bounds: Option<Rect<f32>>) {
        let scale = FOCUS_SIZE * ui.node(self.scaled[1]).render_transform().m11;
        let mark = ui.node_mut(self.focus_mark);
        mark.set_visibility(bounds.is_some());
        if let Some(bounds) = bounds {
            let margin = FOCUS_MARGIN * scale;
            place(mark, bounds.inflate(margin, margin), scale);
        }
    }

    /// In physical pixels.
    pub fn bounds(&self, ui: &UserInterface, part: Part) -> Rect<f32> {
        ui.node(self.part(part)).screen_bounds()
    }
}

pub(super) fn fill_window(ui: &mut UserInterface, widget: Handle<UiNode>, scale: f32) {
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
