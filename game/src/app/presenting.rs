//! What is laid out, heard and painted in each frame.

#[cfg(not(target_arch = "wasm32"))]
use super::Pace;
use super::{App, Screen, window};
use crate::{
    assets::LateAssets,
    audio::Mix,
    screens::{self, Part},
    view::{self, Viewport},
};
use castle_rules::{TICKS_PER_SECOND, Vec2};
use fyrox::plugin::PluginContext;

impl App {
    pub(super) fn lay_out(&mut self, ctx: &mut PluginContext) {
        let pixel_ratio = window::pixel_ratio(ctx.graphics_context);
        let ui = ctx.user_interfaces.first_mut();
        self.interface.resize(
            ui,
            pixel_ratio,
            self.settings().interface_scale.get(),
            self.is_strip_shaped(ui),
        );
        self.interface.translate(ui, self.language, self.assets.strings(self.language));
        screens::present(self, ui);
        self.viewport = match (view::hunter(self, 0.0), &self.stay) {
            (Some(warden), _) => Viewport::follow(ui.screen_size(), pixel_ratio, warden),
            (_, Some(stay)) => {
                stay.viewport(ui.screen_size(), pixel_ratio, screens::grove_floor(self, ui))
            }
            _ => Viewport::fit(ui.screen_size(), &screens::keep_clear(self, ui)),
        };
        self.effects.purse =
            self.viewport.to_field(self.interface.bounds(ui, Part::Purse).center());
        self.effects.bag = self.viewport.to_field(self.interface.bounds(ui, Part::Bag).center());
    }

    pub(super) fn play_sound(&mut self, ctx: &mut PluginContext, dt: f32) {
        const JINGLE_SECONDS: f32 = 3.0;
        let Some(LateAssets { sounds, .. }) = &self.assets.late else {
            return self.audio.drop_queued();
        };
        let own = self.music.as_ref().unwrap_or(&sounds.menu_music);
        let champion = self.fight.as_ref().and_then(|fight| fight.run.battle().champion());
        let music = match self.screen {
            // Silence lets the fanfare or the lament be heard.
            Screen::RoundClear => None,
            _ if self.is_strip_unattended() => None,
            Screen::Result => (self.screen_age > JINGLE_SECONDS).then_some(own),
            _ if champion.is_some() && self.screen != Screen::Loading => Some(&sounds.boss_music),
            _ => Some(own),
        };
        let settings = self.saves.settings();
        let (music_gain, effects_gain) = (settings.music_gain(), settings.effects_gain());
        self.audio.update(ctx.scenes, Mix { sounds, music, music_gain, effects_gain }, dt);
    }

    /// Fills the canvas. This runs once a frame, after the scripts, however many updates there were.
    pub fn paint(&mut self, ctx: &mut PluginContext) {
        let Ok(scene) = ctx.scenes.try_get(self.scene) else { return };
        let speed = if self.is_in_battle() { self.settings().speed.factor() } else { 0.0 };
        let ticks_ahead = (*ctx.lag * TICKS_PER_SECOND as f32).min(1.0) * speed;
        let shake = if self.settings().screen_shake {
            self.effects.shake_offset()
        } else {
            Vec2::default()
        };

        if let Some(warden) = view::hunter(self, ticks_ahead) {
            self.viewport = self.viewport.centred_on(warden);
        }
        let viewport = self.viewport.shifted(shake);

        let mut quads =
            std::mem::take(&mut self.interface.canvas(ctx.user_interfaces.first_mut()).quads);
        quads.clear();
        if self.hunt().is_some() {
            let panels = screens::hunt_panels(self, ctx.user_interfaces.first());
            view::paint_hunt(self, &scene.graph, ticks_ahead, &mut quads);
            view::paint_hunt_panels(self, viewport, panels, &mut quads);
        } else {
            let still = view::paint(self, &scene.graph, ticks_ahead, &mut quads);
            if let Some(flat) = self.backcloth.flatten(&quads[..still], self.viewport, ctx) {
                quads.splice(..still, [flat]);
            }
        }

        let ui = ctx.user_interfaces.first_mut();
        let canvas = self.interface.canvas(ui);
        (canvas.quads, canvas.viewport) = (quads, viewport);
        canvas.invalidate_visual();
        ui.update(ui.screen_size(), 0.0, &Default::default());
    }

    /// The frame rate that what is on the screen needs.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn pace(&self) -> Pace {
        const SETTLE_SECONDS: f32 = 3.0;
        const DOZE_SECONDS: f32 = 30.0;
        let left_alone = self.screen_age.min(self.clock - self.last_input);
        let is_watched = self.stay.is_some() || self.screen == Screen::Ending;
        if matches!(self.screen, Screen::Playing | Screen::Loading | Screen::RoundClear)
            || left_alone < SETTLE_SECONDS
        {
            Pace::Lively
        } else if self.is_strip() {
            Pace::Strip
        } else if is_watched || left_alone < DOZE_SECONDS {
            Pace::Calm
        } else {
            Pace::Dozing
        }
    }
}
