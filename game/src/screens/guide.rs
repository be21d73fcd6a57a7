//! A guide's line, and the hand that points at its control.

use super::{Part, Widgets};
use crate::{app::App, assets::Guide};
use fyrox::core::algebra::{Matrix3, Vector2};

/// How far the mark stands out from the control, and the panel from the hand.
const MARGIN: f32 = 7.0;

pub(super) fn guide(app: &App, guide: Guide, widgets: &mut Widgets) {
    widgets.text(Part::GuideText, app.strings().guide_line(guide));
    let Some(control) = app.pointed_at(guide, widgets.ui) else { return };
    let (scale, window) = (widgets.scale_of(Part::GuideMark), widgets.ui.screen_size());
    widgets
        .resize(Part::GuideMark, (control.size / scale).add_scalar(2.0 * MARGIN).map(f32::round));
    widgets.centre_on(Part::GuideMark, control.center());

    // The hand and the panel line up from the control towards the middle of the window.
    let inwards = if control.center().y > window.y / 2.0 { -1.0 } else { 1.0 };
    let beyond = |distance: f32| {
        control.center() + Vector2::new(0.0, inwards * (control.h() / 2.0 + distance * scale))
    };
    let (hand, panel) = (widgets.size(Part::GuideHand), widgets.size(Part::GuidePanel));
    let bob = MARGIN * (app.clock * 5.0).sin().abs();
    let centre = beyond(hand.y / 2.0 + bob) / scale;
    let turn = Matrix3::new_rotation(if inwards < 0.0 { std::f32::consts::PI } else { 0.0 });
    widgets.transform(
        Part::GuideHand,
        turn.prepend_translation(&(-hand / 2.0)).append_translation(&centre),
    );
    widgets.centre_on(Part::GuidePanel, beyond(hand.y + MARGIN + panel.y / 2.0));
}
