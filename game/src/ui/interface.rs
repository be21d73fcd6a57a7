//! All `.ui` files in one `UserInterface`, between the canvas and the curtain, so that one hit test
//! decides who gets a click.

use super::{
    binding::{AnyWidget, Fit, Label},
    frame::Frame,
    layouts::{LayoutFiles, UiLayouts, label_key},
    low_layout::LowLayout,
    running_text::RunningText,
    scale::Scaling,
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
    low_layout: LowLayout,
    running_texts: Vec<(Fit, RunningText)>,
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
        let low_layout = LowLayout::of(scaled[Fit::Panel as usize], ui);
        let running_texts =
            layouts.0.iter().map(|it| (it.fit, RunningText::of(it.root, ui))).collect();
        Ok((
            Self {
                canvas,
                scaled,
                focus_mark,
                curtain,
                labels,
                fonts,
                language,
                syllables,
                low_layout,
                running_texts,
            },
            layouts,
        ))
    }

    pub fn resize(&mut self, ui: &mut UserInterface, scaling: Scaling) {
        fill_window(ui, self.canvas.to_base(), 1.0);
        fill_window(ui, self.curtain, 1.0);
        for fit in [Fit::Edges, Fit::Panel] {
            fill_window(ui, self.scaled[fit as usize], scaling.scale(fit));
        }
        self.low_layout.set(scaling.is_low(Fit::Panel), ui);
    }

    /// `present` sets what the widgets show. Some panels place their parts by the size of their text.
    pub fn fit_text(
        &mut self,
        ui: &mut UserInterface,
        scaling: Scaling,
        mut present: impl FnMut(&mut Ui),
    ) {
        let mut is_unsettled = false;
        for (fit, text) in &mut self.running_texts {
            is_unsettled |= text.begin_fitting(scaling.text_growth(*fit), scaling.is_low(*fit), ui);
        }
        while std::mem::take(&mut is_unsettled) {
            lay_out(ui);
            present(&mut Ui(ui));
            lay_out(ui);
            for (_, text) in &mut self.running_texts {
                is_unsettled |= text.shrink(ui);
            }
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
        lay_out(ui);
        if assets
            .late
            .as_ref()
            .is_some_and(|it| self.syllables.update(ui, assets.locale(), &it.font_file))
        {
            lay_out(ui);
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

/// That draws it too.
fn lay_out(ui: &mut UserInterface) {
    ui.update(ui.screen_size(), 0.0, &Default::default());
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
