//! Screens state what their widgets should show on every update. These setters touch a widget only
//! when that differs, so nothing is laid out or drawn again without cause.

use super::{
    Frame, FrameButton, Inner, Interface, Part, Sheet,
    button::{Look, Touch},
};
use crate::assets::Sprite;
use fyrox::{
    core::{
        algebra::{Matrix3, Vector2},
        color::Color,
        pool::Handle,
    },
    graph::SceneGraph,
    gui::{UiNode, UserInterface, brush::Brush, image::Image, text::Text},
};
use strum::IntoEnumIterator;

pub(super) struct Widgets<'a> {
    pub interface: &'a Interface,
    pub ui: &'a mut UserInterface,
}

/// Names a widget that is known to be there.
pub(super) trait Address: Copy {
    fn find(self, interface: &Interface, ui: &UserInterface) -> Handle<UiNode>;
}

impl Address for Part {
    fn find(self, interface: &Interface, _: &UserInterface) -> Handle<UiNode> {
        interface.part(self)
    }
}

impl Address for (Part, Inner) {
    fn find(self, interface: &Interface, ui: &UserInterface) -> Handle<UiNode> {
        let holder = interface.part(self.0);
        ui.find_by_name(holder, self.1.as_ref()).map_or(holder, |(inner, _)| inner)
    }
}

pub(super) fn set_text(widget: &mut UiNode, text: &str) {
    if let Some(label) = widget.cast::<Text>().filter(|label| label.text() != text) {
        label.formatted_text.borrow_mut().set_text(text);
        label.invalidate_layout();
    }
}

impl Widgets<'_> {
    fn node(&mut self, part: impl Address) -> &mut UiNode {
        self.ui.node_mut(part.find(self.interface, self.ui))
    }

    pub fn text(&mut self, part: impl Address, text: impl ToString) {
        set_text(self.node(part), &text.to_string());
    }

    pub fn show(&mut self, part: impl Address, visible: bool) {
        self.node(part).set_visibility(visible);
    }

    /// Shows `holder` only when there is something to say.
    pub fn say(&mut self, holder: impl Address, label: impl Address, text: Option<impl ToString>) {
        self.show(holder, text.is_some());
        if let Some(text) = text {
            self.text(label, text);
        }
    }

    pub fn ink(&mut self, part: impl Address, color: Color) {
        let (node, brush) = (self.node(part), Brush::Solid(color));
        if node.foreground() != brush {
            node.set_foreground(brush).invalidate_visual();
        }
    }

    pub fn tint(&mut self, part: impl Address, color: Color) {
        let (node, brush) = (self.node(part), Brush::Solid(color));
        if node.background() != brush {
            node.set_background(brush).invalidate_visual();
        }
    }

    pub fn text_size(&mut self, part: Part, size: f32) {
        let Some(label) = self.node(part).cast::<Text>() else { return };
        let mut text = label.formatted_text.borrow_mut();
        if **text.font_size() != size {
            text.set_font_size(size.into());
            label.invalidate_layout();
        }
    }

    pub fn put(&mut self, part: Part, holder: Part) {
        let (part, holder) = (self.interface.part(part), self.interface.part(holder));
        // A designer may have nested the two the other way round.
        if self.ui.node(part).parent() != holder && !self.ui.is_node_child_of(holder, part) {
            self.ui.link_nodes(part, holder, false);
            self.ui.node(holder).invalidate_layout();
            self.ui.node(part).invalidate_layout();
        }
    }

    pub fn fill(&mut self, part: impl Address, share: f32) {
        if let Some(gauge) = self.node(part).cast_mut::<Frame>().filter(|gauge| gauge.fill != share)
        {
            gauge.fill = share;
            gauge.invalidate_visual();
        }
    }

    /// `None` hides it.
    pub fn picture(&mut self, part: impl Address, sprite: Option<&Sprite>) {
        self.show(part, sprite.is_some());
        let (Some(image), Some(sprite)) = (self.node(part).cast_mut::<Image>(), sprite) else {
            return;
        };
        if *image.uv_rect != sprite.uv || image.texture.as_ref() != Some(&sprite.texture) {
            *image.uv_rect = sprite.uv;
            *image.texture = Some(sprite.texture.clone());
            image.invalidate_visual();
        }
    }

    pub fn look(&mut self, part: Part, look: Look) {
        let Some(button) = self.node(part).cast_mut::<FrameButton>().filter(|b| b.look != look)
        else {
            return;
        };
        button.look = look;
        let (button, opacity) = (button.handle(), (look == Look::Disabled).then_some(0.45));
        let inside: Vec<Handle<UiNode>> = self.ui.traverse_handle_iter(button).collect();
        for widget in inside {
            let opacity = opacity.filter(|_| widget != button);
            self.ui.node_mut(widget).set_opacity(opacity).invalidate_visual();
        }
    }

    /// Shows these buttons, and no others, as held down, and those of a locked sheet as waiting.
    pub fn touch(&mut self, held: &[Part], locked: Option<Sheet>) {
        for part in Part::iter() {
            let touch = match held.contains(&part) {
                _ if locked == Some(part.sheet()) => Touch::Locked,
                true => Touch::Held,
                false => Touch::Free,
            };
            if let Some(button) = self.node(part).cast_mut::<FrameButton>()
                && std::mem::replace(&mut button.touch, touch) != touch
            {
                button.invalidate_visual();
            }
        }
    }

    /// About its centre. For pictures only: text would need new glyphs at every step.
    pub fn zoom(&mut self, part: impl Address, factor: f32) {
        let centre = self.node(part).actual_local_size() / 2.0;
        self.transform(
            part,
            Matrix3::new_scaling(factor).append_translation(&(centre * (1.0 - factor))),
        );
    }

    /// Draws it this many interface pixels from its place.
    pub fn shift(&mut self, part: Part, down: f32) {
        self.transform(part, Matrix3::new_translation(&Vector2::new(0.0, down)));
    }

    /// Physical pixels to one of this part's.
    pub fn scale_of(&mut self, part: Part) -> f32 {
        self.ui.node(self.interface.sheet(part.sheet())).visual_transform().m11.max(f32::EPSILON)
    }

    /// Moves a part that lies at its sheet's top left, so that its middle is at this physical
    /// pixel, or as near as keeps it in the window.
    pub fn centre_on(&mut self, part: Part, pixel: Vector2<f32>) {
        let (scale, size) = (self.scale_of(part), self.size(part));
        let last = self.ui.screen_size() / scale - size;
        let corner = (pixel / scale - size / 2.0).inf(&last).sup(&Vector2::zeros());
        self.transform(part, Matrix3::new_translation(&corner.map(f32::round)));
    }

    /// Ends the sheet this many physical pixels above the bottom of the window.
    pub fn keep_above(&mut self, sheet: Sheet, pixels: f32) {
        let sheet = self.ui.node_mut(self.interface.sheet(sheet));
        let margin = fyrox::gui::Thickness::bottom(
            (pixels / sheet.visual_transform().m11.max(f32::EPSILON)).round(),
        );
        if sheet.margin() != margin {
            sheet.set_margin(margin).invalidate_layout();
        }
    }

    pub fn resize(&mut self, part: Part, size: Vector2<f32>) {
        let node = self.node(part);
        if (node.width(), node.height()) != (size.x, size.y) {
            node.set_width(size.x).set_height(size.y).invalidate_layout();
        }
    }

    /// In interface pixels; nothing while it is hidden.
    pub fn size(&mut self, part: Part) -> Vector2<f32> {
        let node = self.node(part);
        if node.visibility() { node.actual_local_size() } else { Vector2::zeros() }
    }

    pub fn transform(&mut self, part: impl Address, transform: Matrix3<f32>) {
        let node = self.node(part);
        if *node.render_transform() != transform {
            node.set_render_transform(transform);
        }
    }
}
