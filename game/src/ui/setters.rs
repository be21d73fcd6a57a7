//! Screens state what their widgets should show on every update. These setters touch a widget only
//! when that differs, so nothing is laid out or drawn again without cause.

use super::{
    binding::{AnyWidget, Bar, Button, Icon, Label},
    button::{ButtonStyle, PressState},
};
use crate::{
    render::{Canvas, Quad, Viewport},
    services::assets::Sprite,
};
use castle_rules::Vec2;
use fyrox::{
    core::{
        algebra::{Matrix3, Vector2},
        color::Color,
        math::Rect,
        pool::Handle,
    },
    graph::SceneGraph,
    gui::{Thickness, UiNode, UserInterface, brush::Brush, widget::WidgetBuilder},
};

pub struct Ui<'a>(pub &'a mut UserInterface);

impl Ui<'_> {
    fn node<T>(&mut self, widget: Handle<T>) -> &mut UiNode {
        self.0.node_mut(widget.transmute())
    }

    pub fn text(&mut self, label: Label, text: impl ToString) {
        let (label, text) = (&self.0[label], text.to_string());
        if label.text() != text {
            label.formatted_text.borrow_mut().set_text(text);
            label.invalidate_layout();
        }
    }

    /// Broken at its middle space if it may be wider than `room`, in ems. The engine's own wrapping
    /// lets a line run over by a space.
    pub fn text_on_two_lines(&mut self, label: Label, mut text: String, room: f32) {
        const LETTER: f32 = 0.56;
        let middle = text.match_indices(' ').min_by_key(|(at, _)| at.abs_diff(text.len() / 2));
        if let Some((at, _)) = middle.filter(|_| LETTER * text.chars().count() as f32 > room) {
            text.replace_range(at..=at, "\n");
        }
        self.text(label, text);
    }

    pub fn show<T>(&mut self, widget: Handle<T>, is_visible: bool) {
        self.node(widget).set_visibility(is_visible);
    }

    /// Shows `holder` only when there is a text.
    pub fn optional_text<T>(
        &mut self,
        holder: Handle<T>,
        label: Label,
        text: Option<impl ToString>,
    ) {
        self.show(holder, text.is_some());
        if let Some(text) = text {
            self.text(label, text);
        }
    }

    pub fn text_color(&mut self, label: Label, color: Color) {
        let (node, brush) = (self.node(label), Brush::Solid(color));
        if node.foreground() != brush {
            node.set_foreground(brush).invalidate_visual();
        }
    }

    pub fn tint<T>(&mut self, widget: Handle<T>, color: Color) {
        let (node, brush) = (self.node(widget), Brush::Solid(color));
        if node.background() != brush {
            node.set_background(brush).invalidate_visual();
        }
    }

    pub fn text_size(&mut self, label: Label, size: f32) {
        let label = &self.0[label];
        let mut text = label.formatted_text.borrow_mut();
        if **text.font_size() != size {
            text.set_font_size(size.into());
            label.invalidate_layout();
        }
    }

    pub fn move_into<T>(&mut self, widget: Handle<T>, holder: AnyWidget) {
        let widget: AnyWidget = widget.transmute();
        // A designer may have nested the two the other way round.
        if self.0.node(widget).parent() != holder && !self.0.is_node_child_of(holder, widget) {
            self.0.link_nodes(widget, holder, false);
            self.0.node(holder).invalidate_layout();
            self.0.node(widget).invalidate_layout();
        }
    }

    pub fn fill(&mut self, gauge: Bar, share: f32) {
        let gauge = &mut self.0[gauge];
        if gauge.fill != share {
            gauge.fill = share;
            gauge.invalidate_visual();
        }
    }

    /// `None` hides it.
    pub fn picture<'a>(&mut self, icon: Icon, sprite: impl Into<Option<&'a Sprite>>) {
        let sprite = sprite.into();
        self.show(icon, sprite.is_some());
        let (image, Some(sprite)) = (&mut self.0[icon], sprite) else { return };
        if *image.uv_rect != sprite.uv || image.texture.as_ref() != Some(&sprite.texture) {
            *image.uv_rect = sprite.uv;
            *image.texture = Some(sprite.texture.clone());
            image.invalidate_visual();
        }
    }

    pub fn style(&mut self, button: Button, style: ButtonStyle) {
        if std::mem::replace(&mut self.0[button].style, style) == style {
            return;
        }
        let (button, opacity): (AnyWidget, _) =
            (button.transmute(), (style == ButtonStyle::Disabled).then_some(0.45));
        for widget in Vec::from_iter(self.0.traverse_handle_iter(button)) {
            let opacity = opacity.filter(|_| widget != button);
            self.0.node_mut(widget).set_opacity(opacity).invalidate_visual();
        }
    }

    /// With all that is in it. `None` makes it solid again.
    pub fn fade(&mut self, widget: AnyWidget, opacity: Option<f32>) {
        if self.0.node(widget).opacity() != opacity {
            for widget in Vec::from_iter(self.0.traverse_handle_iter(widget)) {
                self.0.node_mut(widget).set_opacity(opacity).invalidate_visual();
            }
        }
    }

    /// Its height follows from what is in it.
    pub fn resize_width<T>(&mut self, widget: Handle<T>, width: f32) {
        let node = self.node(widget);
        if node.width() != width {
            node.set_width(width).invalidate_layout();
        }
    }

    pub fn limit_height(&mut self, frame: AnyWidget, most: f32) {
        let node = self.node(frame);
        let most = Vector2::new(node.max_size().x, most);
        if node.max_size() != most {
            node.set_max_size(most).invalidate_layout();
        }
    }

    /// One of several, such as a tab.
    pub fn choose(&mut self, button: Button, is_chosen: bool) {
        self.style(button, if is_chosen { ButtonStyle::Own } else { ButtonStyle::Plain });
    }

    /// A button that is greyed out still takes presses, so that it can say why.
    pub fn enable(&mut self, button: Button, is_enabled: bool) {
        self.style(button, if is_enabled { ButtonStyle::Own } else { ButtonStyle::Disabled });
    }

    pub fn press_state(&mut self, button: Button, state: PressState) {
        let button = &mut self.0[button];
        if std::mem::replace(&mut button.press_state, state) != state {
            button.invalidate_visual();
        }
    }

    /// About its centre. For pictures only: text would need new glyphs at every step.
    pub fn zoom(&mut self, icon: Icon, factor: f32) {
        let centre = self.node(icon).actual_local_size() / 2.0;
        self.transform(
            icon,
            Matrix3::new_scaling(factor).append_translation(&(centre * (1.0 - factor))),
        );
    }

    /// Physical pixels to one interface pixel, round this widget.
    pub fn scale_at<T>(&self, widget: Handle<T>) -> f32 {
        self.0
            .node(self.0.node(widget.transmute()).parent())
            .visual_transform()
            .m11
            .max(f32::EPSILON)
    }

    /// Moves a widget that lies at its file's top left, so that its middle is at this physical
    /// pixel, or as near as keeps it in the window.
    pub fn centre_on<T>(&mut self, widget: Handle<T>, pixel: Vector2<f32>) {
        let (scale, size) = (self.scale_at(widget), self.size(widget));
        let last = self.0.screen_size() / scale - size;
        let corner = (pixel / scale - size / 2.0).inf(&last).sup(&Vector2::zeros());
        self.transform(widget, Matrix3::new_translation(&corner.map(f32::round)));
    }

    /// Ends a file's root this many physical pixels above the bottom of the window.
    pub fn keep_above(&mut self, root: AnyWidget, pixels: f32) {
        let margin = Thickness::bottom((pixels / self.scale_at(root)).round());
        if self.node(root).margin() != margin {
            self.node(root).set_margin(margin).invalidate_layout();
        }
    }

    pub fn resize<T>(&mut self, widget: Handle<T>, size: Vector2<f32>) {
        let node = self.node(widget);
        if (node.width(), node.height()) != (size.x, size.y) {
            node.set_width(size.x).set_height(size.y).invalidate_layout();
        }
    }

    /// For a widget that is aligned to the top left of its parent. `None` hides it.
    pub fn place<T>(&mut self, widget: Handle<T>, area: impl Into<Option<Rect<f32>>>) {
        let area = area.into();
        self.show(widget, area.is_some());
        let Some(Rect { position, size }) = area else { return };
        let margin =
            Thickness { left: position.x.round(), top: position.y.round(), ..Thickness::zero() };
        if self.node(widget).margin() != margin {
            self.node(widget).set_margin(margin).invalidate_layout();
        }
        self.resize(widget, size.map(f32::round));
    }

    /// Places buttons of these widths from left to right, in as many rows as `room` makes it, and
    /// fits their holder round them. Returns its size.
    pub fn flow(
        &mut self,
        holder: AnyWidget,
        buttons: impl IntoIterator<Item = (AnyWidget, f32)>,
        height: f32,
        room: f32,
    ) -> Vector2<f32> {
        let (mut corner, mut whole) = (Vector2::zeros(), Vector2::<f32>::zeros());
        for (button, width) in buttons {
            if corner.x > 0.0 && corner.x + width > room {
                corner = Vector2::new(0.0, corner.y + height);
            }
            let area = Rect { position: corner, size: Vector2::new(width, height) };
            if self.node(button).visibility() {
                self.place(button, area);
                (corner.x, whole) = (corner.x + width, whole.sup(&area.right_bottom_corner()));
            }
        }
        self.resize(holder, whole);
        whole
    }

    /// Draws quads inside this widget, with its material. `view` is the part of the field that is
    /// to fill it.
    pub fn paint(&mut self, holder: Icon, view: Rect<f32>, quads: Vec<Quad>) {
        let mut children = self.0[holder].children().iter().copied();
        let canvas = match children.find(|&it| self.0.node(it).cast::<Canvas>().is_some()) {
            Some(canvas) => canvas.transmute(),
            None => {
                let material = (*self.0[holder].material).clone();
                let widget =
                    WidgetBuilder::new().with_hit_test_visibility(false).with_material(material);
                let ctx = &mut self.0.build_ctx();
                let canvas = ctx.add(Canvas { widget: widget.build(ctx), ..Canvas::default() });
                self.0.link_nodes(canvas, holder, false);
                self.node(holder).invalidate_layout();
                canvas
            }
        };
        let (size, centre) = (self.size(holder), view.center());
        let viewport = Viewport::at_scale(size, size.component_div(&view.size).max());
        let canvas: &mut Canvas = &mut self.0[canvas];
        (canvas.quads, canvas.viewport) =
            (quads, viewport.centred_on(Vec2::new(centre.x, centre.y)));
        canvas.invalidate_visual();
    }

    /// In interface pixels; nothing while it is hidden.
    pub fn size<T>(&self, widget: Handle<T>) -> Vector2<f32> {
        let node = self.0.node(widget.transmute());
        if node.visibility() { node.actual_local_size() } else { Vector2::zeros() }
    }

    /// What the children of a stack ask for, in interface pixels.
    pub fn content_height(&self, stack: AnyWidget) -> f32 {
        let children = self.0.node(stack).children().iter().map(|&it| self.0.node(it));
        children.filter(|it| it.visibility()).map(|it| it.desired_size().y).sum()
    }

    /// Draws it this many interface pixels from its place.
    pub fn offset<T>(&mut self, widget: Handle<T>, right: f32, down: f32) {
        self.transform(
            widget,
            Matrix3::new_translation(&Vector2::new(right, down).map(f32::round)),
        );
    }

    pub fn transform<T>(&mut self, widget: Handle<T>, transform: Matrix3<f32>) {
        let node = self.node(widget);
        if *node.render_transform() != transform {
            node.set_render_transform(transform);
        }
    }
}
