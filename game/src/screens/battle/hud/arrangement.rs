//! Puts each readout next to what it is about, and words where they cover neither gate nor monster.

use super::{hints::Pointing, widgets::HudWidgets};
use crate::{
    context::Context,
    sessions::BattleSession,
    ui::{AnyWidget, Fit, Ui, bounds_in_sight, bounds_of},
};
use castle_rules::Vec2;
use fyrox::core::{
    algebra::{Matrix3, Vector2},
    math::Rect,
};

/// All of these are interface pixels.
const GAP: f32 = 4.0;
/// What the cards or the skills take in their corner, whether they are there yet or not.
const CORNER: Vector2<f32> = Vector2::new(200.0, 84.0);
const BUILD: Vector2<f32> = Vector2::new(58.0, 203.0);
const BOSS_PLATE: f32 = 344.0;
const GAUGE_ROW: f32 = 34.0;
const UNDER_CLOCK: f32 = 46.0;
const NARROWEST_WORDS: f32 = 215.0;
const WIDEST_WORDS: f32 = 330.0;
/// A narrower window keeps a band free for the hint, under the field.
const UPRIGHT_BELOW: f32 = 620.0;
/// In field units: half the gatehouse's width, and from the gate to its gauge.
const GATE_REACH: f32 = 160.0;
const TO_CASTLE_GAUGE: Vec2 = Vec2::new(0.0, 108.0);
const TO_WARDEN_GAUGE: Vec2 = Vec2::new(0.0, -76.0);

impl HudWidgets {
    pub fn arrange(&self, session: &BattleSession, ui: &mut Ui, ctx: &Context) {
        let (battle, window) = (session.battle(), ui.size(self.root));
        let gate = Vec2::from(battle.layout().gate);
        // Its icon stands to one side, and the gauge itself in the middle.
        let icon = Vector2::new(13.0 * ui.scale_at(self.castle_row), 0.0);
        ui.centre_on(self.castle_row, ctx.viewport.to_window(gate + TO_CASTLE_GAUGE) - icon);
        if let Some(combat) = battle.combat() {
            ui.centre_on(
                self.warden_row,
                ctx.viewport.to_window(combat.warden.at + TO_WARDEN_GAUGE),
            );
        }
        let is_upright = window.x < UPRIGHT_BELOW;
        ui.show(self.hint_room, is_upright && battle.combat().is_some());
        // A hunt's build ends above the gauges, and in a low window lies on its side.
        let is_low = Fit::Edges.is_low(window) && !is_upright;
        ui.resize(self.build, if is_low { BUILD.yx() } else { BUILD });
        let between_corners = (window.x - 2.0 * CORNER.x).floor();
        ui.resize_width(
            self.boss_plate,
            if is_low { BOSS_PLATE.min(between_corners) } else { BOSS_PLATE },
        );
        let boss = ui.size(self.boss_plate);
        let middle = match battle.hunt() {
            Some(_) => boss.x / 2.0,
            None => GATE_REACH / ctx.viewport.units(ui.scale_at(self.hint)),
        };
        let beside = window.x / 2.0 - middle - CORNER.x - GAP;
        let above = window.y - CORNER.y - GAUGE_ROW;
        let is_boss_lifted = boss.x + 2.0 * CORNER.x > window.x;
        ui.offset(self.boss_plate, 0.0, if is_boss_lifted { above - window.y - 14.0 } else { 0.0 });
        let above = above - if is_boss_lifted && boss.y > 0.0 { boss.y + 14.0 } else { 0.0 };
        let banner_height = ui.size(self.banner).y;
        let mut put = |widget: AnyWidget, left: f32, width: f32, bottom: Option<f32>| {
            ui.resize_width(widget, width.floor());
            let top = bottom.map_or(GAP, |it| it - ui.size(widget).y);
            ui.offset(widget, left, top);
        };
        if beside >= NARROWEST_WORDS {
            let (width, bottom) = (beside.min(WIDEST_WORDS), Some(window.y - GAP));
            put(self.hint, CORNER.x, width, bottom);
            put(self.banner, window.x - CORNER.x - width, width, bottom);
        } else if is_upright {
            // Clear of the bag, and of the speed and pause buttons.
            put(self.hint, GAP, window.x - 58.0, Some(above));
            put(self.banner, GAP, window.x - 114.0, None);
        } else {
            put(self.hint, GAP, NARROWEST_WORDS, Some(above));
            // A hunt's minimap has that side, and no monster falls under its clock.
            let (left, bottom) = match battle.hunt() {
                Some(_) => ((window.x - NARROWEST_WORDS) / 2.0, UNDER_CLOCK + banner_height),
                None => (window.x - GAP - NARROWEST_WORDS, above - 16.0),
            };
            put(self.banner, left, NARROWEST_WORDS, Some(bottom));
        }
        for words in [self.hint, self.banner] {
            let hides =
                bounds_in_sight(ui.0, words).is_some_and(|it| hides_monster(it, session, ctx));
            ui.fade(words, hides.then_some(0.45));
        }
    }

    /// The hand taps, or swipes, over and over.
    pub fn point(&self, pointing: Option<Pointing>, ui: &mut Ui, ctx: &Context) {
        ui.show(self.lesson_hand, pointing.is_some());
        let Some(pointing) = pointing else { return };
        let (scale, size) = (ui.scale_at(self.lesson_hand), ui.size(self.lesson_hand));
        let top_of = |it: Rect<f32>| Vector2::new(it.center().x, it.y()) / scale;
        let (bob, sweep) = (9.0 * (5.0 * ctx.clock).sin().abs(), (1.1 * ctx.clock).fract());
        let on_field = |at| ctx.viewport.to_window(at) / scale;
        let down = |it: f32| Vector2::new(0.0, it);
        let (tip, is_from_above) = match pointing {
            Pointing::Tap(at) => (on_field(at) + down(10.0 + bob), false),
            Pointing::Swipe(at) => {
                (on_field(at) + down(50.0 - 130.0 * (2.0 * sweep - 0.6).clamp(0.0, 1.0)), false)
            }
            Pointing::Button(it) => {
                (top_of(bounds_of(ui.0, self.widget_of(it))) + down(14.0 - bob), true)
            }
            Pointing::Gauge => (top_of(bounds_of(ui.0, self.yang_plate)) - down(bob), true),
        };
        let turn = Matrix3::new_rotation(if is_from_above { std::f32::consts::PI } else { 0.0 });
        let from_tip = turn.prepend_translation(&Vector2::new(-0.4 * size.x, 0.0));
        ui.transform(self.lesson_hand, from_tip.append_translation(&tip));
    }
}

/// In a hunt they are everywhere, and none is missed.
fn hides_monster(pixels: Rect<f32>, session: &BattleSession, ctx: &Context) -> bool {
    let (battle, crowd) = (session.battle(), &session.crowd);
    let body = |it| ctx.viewport.square_round(crowd.centre(it), 0.6 * crowd.radius(it));
    battle.hunt().is_none() && battle.targets().iter().any(|it| body(it).intersects(pixels))
}
