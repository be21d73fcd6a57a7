//! Which button or hotspot the keys and the gamepad are on.

use super::stack::PanelStack;
use crate::{
    context::Context,
    navigation::{FocusTarget, Hotspot, Panel},
    services::assets::Sound,
    ui::AnyWidget,
};
use castle_rules::Vec2;
use fyrox::{
    core::{algebra::Vector2, math::Rect},
    gui::UserInterface,
};

type PlacedTarget = (FocusTarget, Rect<f32>);

/// Where it was moved to on each panel that is still open, so that closing a dialog returns to it.
#[derive(Default)]
pub struct Focus(Vec<(AnyWidget, FocusTarget)>);

/// All that can be chosen on a panel now, with its bounds in physical pixels.
pub fn focus_targets(panel: &dyn Panel, ui: &UserInterface, ctx: &Context) -> Vec<PlacedTarget> {
    let buttons = ctx.layouts.buttons_in_sight(ui, panel.root()).into_iter();
    let hotspots =
        panel.hotspots(ctx).into_iter().map(|(it, bounds)| (FocusTarget::Hotspot(it), bounds));
    buttons.map(|(it, bounds)| (it.into(), bounds)).chain(hotspots).collect()
}

/// Of a widget, or as in `round-3`.
pub fn target_name(target: FocusTarget, ui: &UserInterface) -> String {
    match target {
        FocusTarget::Button(button) => ui[button].name().into(),
        FocusTarget::Hotspot(Hotspot { kind, number }) => format!("{kind}-{number}"),
    }
}

impl Focus {
    pub fn on(&self, panel: &dyn Panel, ui: &UserInterface, ctx: &Context) -> Option<PlacedTarget> {
        let (first, targets) = (panel.first_focus(ctx)?, focus_targets(panel, ui, ctx));
        let find = |wanted| targets.iter().copied().find(|(target, _)| *target == wanted);
        let moved_to = self.0.iter().find(|(root, _)| *root == panel.root());
        moved_to.and_then(|&(_, target)| find(target)).or_else(|| find(first))
    }

    /// Where its mark goes, for those who use keys or a gamepad.
    pub fn shown(
        &self,
        stack: &PanelStack,
        ui: &UserInterface,
        ctx: &Context,
    ) -> Option<Rect<f32>> {
        ctx.controls.device.and_then(|_| Some(self.on(stack.front(), ui, ctx)?.1))
    }

    pub fn step(
        &mut self,
        direction: Vec2,
        panel: &dyn Panel,
        ui: &UserInterface,
        ctx: &mut Context,
    ) {
        let Some((_, from)) = self.on(panel, ui, ctx) else { return };
        let cost = |(target, to)| {
            Some((target, cost_of_move(from, to, Vector2::new(direction.x, direction.y))?))
        };
        let costs = focus_targets(panel, ui, ctx).into_iter().filter_map(cost);
        if let Some((target, _)) = costs.min_by(|a, b| a.1.total_cmp(&b.1)) {
            self.move_to(target, panel, ctx);
        }
    }

    pub fn step_to_next(&mut self, panel: &dyn Panel, ui: &UserInterface, ctx: &mut Context) {
        let (Some((now, _)), targets) = (self.on(panel, ui, ctx), focus_targets(panel, ui, ctx))
        else {
            return;
        };
        if let Some(&(next, _)) = targets.iter().cycle().skip_while(|(it, _)| *it != now).nth(1) {
            self.move_to(next, panel, ctx);
        }
    }

    fn move_to(&mut self, target: FocusTarget, panel: &dyn Panel, ctx: &mut Context) {
        ctx.audio.play(Sound::Step);
        self.0.retain(|(root, _)| *root != panel.root());
        self.0.push((panel.root(), target));
    }

    pub fn forget_closed(&mut self, stack: &PanelStack) {
        self.0.retain(|&(root, _)| {
            root == stack.base().root() || stack.dialogs.iter().any(|it| it.root() == root)
        });
    }
}

/// `None` unless `to` lies that way. Whatever is in line wins over something nearer but aside.
fn cost_of_move(from: Rect<f32>, to: Rect<f32>, direction: Vector2<f32>) -> Option<f32> {
    let along = direction.iamax();
    let offset = to.center() - from.center();
    let gap = (offset.abs() - (from.size + to.size) / 2.0).sup(&Vector2::zeros());
    let ahead = offset[along] * direction[along].signum();
    (ahead > from.size[along] / 2.0)
        .then(|| gap[along] + 3.0 * gap[1 - along] + 0.1 * offset[1 - along].abs())
}
