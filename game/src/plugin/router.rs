//! What the plugin remembers between one input and the next.

use super::{focus::Focus, stack::PanelStack};
use crate::{
    context::Context,
    navigation::{ButtonRole, Panel},
    services::input::{Controls, Pads, PointerId, Press, PressFilter, PressTarget},
    ui::{AnyWidget, Button},
};
use castle_rules::Vec2;

/// A panel's root, with the number of dialogs that are open.
type PanelId = (AnyWidget, usize);

#[derive(Default)]
pub struct InputRouter {
    pub filter: PressFilter<PanelId, Button>,
    pub focus: Focus,
    /// The button that each pointer came down on, until it slides off.
    pub pressed_buttons: Vec<(PointerId, Button)>,
    pub last_input: f32,
    pub pads: Option<Pads>,
    front: PanelId,
    was_real_time: bool,
}

impl InputRouter {
    pub fn held_buttons(&self) -> Vec<Button> {
        self.pressed_buttons.iter().map(|&(_, button)| button).collect()
    }

    /// Whether a press that chooses counts. `button` is the one that it is aimed at.
    pub fn admits(
        &mut self,
        press: Press,
        button: Option<Button>,
        front: &dyn Panel,
        ctx: &Context,
    ) -> bool {
        let repeating = button.filter(|&it| front.role_of(it, ctx) == ButtonRole::Repeating);
        self.filter.admits(press, PressTarget { panel: self.front, repeating }, ctx.clock)
    }

    /// Locks a panel that has just come to the front under a hand that may be busy.
    pub fn follow_stack(&mut self, stack: &PanelStack, now: f32) {
        self.focus.forget_closed(stack);
        let front = (stack.front().root(), stack.dialogs.len());
        let before = std::mem::replace(&mut self.front, front);
        let was_real_time = std::mem::replace(&mut self.was_real_time, stack.is_real_time());
        if before == front {
            return;
        }
        // A button that was held as its panel changed is another button by the time it is let go.
        self.pressed_buttons.clear();
        let is_back_at_base = front.1 == 0 && before.1 > 0;
        if stack.front().options().is_unasked && !is_back_at_base {
            self.filter.lock(now);
        } else if was_real_time {
            self.filter.lock_if_busy();
        }
    }

    pub fn let_go(&mut self, controls: &mut Controls) {
        self.pressed_buttons.clear();
        controls.pressed.clear();
        controls.held.clear();
        controls.stick = Vec2::default();
    }
}
