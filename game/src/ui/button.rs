use super::frame::Frame;
use fyrox::{
    core::{
        algebra::Vector2, color::Color, math::Rect, reflect::prelude::*, type_traits::prelude::*,
        visitor::prelude::*,
    },
    graph::constructor::{ConstructorProvider, GraphNodeConstructor},
    gui::{
        Control, UiNode, UserInterface,
        brush::Brush,
        draw::DrawingContext,
        message::UiMessage,
        widget::{Widget, WidgetMessage},
    },
};
use std::ops::{Deref, DerefMut};

/// Every button shares these four tints.
const NORMAL: Color = Color::opaque(234, 234, 234);
const HOVER: Color = Color::WHITE;
const PRESSED: Color = Color::opaque(188, 180, 172);
const DISABLED: Color = Color::opaque(158, 164, 178);
const DANGER_RIM: f32 = 5.0;

/// A [`Frame`] that can be clicked. It only shows its state; the game follows the mouse and each finger.
///
/// The stock `Button` clicks on any release, so a tap that began on the field could choose from a
/// menu that opened under it. It also ignores the pointer when disabled, and so can't say why.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "a95d02e7-1fc8-4b34-8e7a-c4f9360b5d12")]
#[reflect(derived_type = "UiNode")]
pub struct FrameButton {
    #[component(include)]
    pub frame: Frame,
    /// A pale drawing of the same size, shown when it is disabled or is a tab that isn't chosen.
    pub plain_uv_rect: Rect<f32>,

    #[visit(skip)]
    #[reflect(hidden)]
    pub style: ButtonStyle,
    #[visit(skip)]
    #[reflect(hidden)]
    hovered: bool,
    #[visit(skip)]
    #[reflect(hidden)]
    pub press_state: PressState,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PressState {
    #[default]
    Free,
    Held,
    /// Its panel waits for the hand to pause.
    Locked,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ButtonStyle {
    #[default]
    Own,
    Plain,
    /// Red, for what cannot be taken back. Its pale rim tells it from a disabled one without that colour.
    Danger,
    Disabled,
    /// Only what it holds is drawn, and it takes no press.
    Bare,
}

impl FrameButton {
    pub fn takes_presses(&self) -> bool {
        self.style != ButtonStyle::Bare
    }

    pub fn new(frame: Frame, plain_uv_rect: Rect<f32>) -> Self {
        Self { frame, plain_uv_rect, ..Self::default() }
    }
}

impl Deref for FrameButton {
    type Target = Widget;

    fn deref(&self) -> &Widget {
        &self.frame
    }
}

impl DerefMut for FrameButton {
    fn deref_mut(&mut self) -> &mut Widget {
        &mut self.frame
    }
}

impl Control for FrameButton {
    fn measure_override(&self, ui: &UserInterface, available: Vector2<f32>) -> Vector2<f32> {
        self.frame.measure_override(ui, available)
    }

    fn arrange_override(&self, ui: &UserInterface, offered: Vector2<f32>) -> Vector2<f32> {
        self.frame.arrange_override(ui, offered)
    }

    fn draw(&self, context: &mut DrawingContext) {
        let uv =
            if self.style == ButtonStyle::Own { self.frame.uv_rect } else { self.plain_uv_rect };
        let tint = match (self.style, self.press_state, self.hovered) {
            (ButtonStyle::Bare, ..) => return,
            (ButtonStyle::Disabled, ..) => DISABLED,
            (_, PressState::Held | PressState::Locked, _) => PRESSED,
            (_, _, true) => HOVER,
            _ => NORMAL,
        };
        self.frame.draw_as(uv, Brush::Solid(tint), 0.0, context);
        if self.style == ButtonStyle::Danger {
            let red = Color::opaque(tint.r, tint.g / 2, tint.b / 2);
            self.frame.draw_as(uv, Brush::Solid(red), DANGER_RIM, context);
        }
    }

    fn handle_routed_message(&mut self, ui: &mut UserInterface, message: &mut UiMessage) {
        self.frame.handle_routed_message(ui, message);
        match message.data() {
            Some(WidgetMessage::MouseEnter) => self.hovered = true,
            Some(WidgetMessage::MouseLeave) => self.hovered = false,
            _ => return,
        }
        self.invalidate_visual();
    }
}

impl ConstructorProvider<UiNode, UserInterface> for FrameButton {
    fn constructor() -> GraphNodeConstructor<UiNode, UserInterface> {
        GraphNodeConstructor::new::<Self>()
            .with_variant("Frame Button", |ui| {
                UiNode::new(Self::new(Frame::blank(ui), Rect::new(0.0, 0.0, 1.0, 1.0))).into()
            })
            .with_group("Castle Defense")
    }
}
