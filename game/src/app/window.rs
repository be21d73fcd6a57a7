//! The game's dealings with its window and the renderer.

use super::{App, strip::Strip};
use crate::{Language, assets::Phrase, level};
use fyrox::{
    engine::GraphicsContext,
    renderer::QualitySettings,
    resource::texture::{TextureResource, TextureResourceExtension},
    scene::Scene,
    window::Fullscreen,
};

/// What the window was last told, so that it is told only of changes.
#[derive(Default)]
pub(super) struct Applied {
    /// A headless run must not open file dialogs, or be played by whatever pad is plugged in.
    pub exists: bool,
    title_language: Option<Language>,
    full_screen: bool,
    strip: Option<Strip>,
}

impl App {
    /// The window and all that was on the GPU are new, as after a browser lost its graphics.
    pub fn forget_window(&mut self) {
        self.window = Applied::default();
        self.backcloth = crate::view::Backcloth::new(&self.assets.canvas_material);
    }
    pub(super) fn apply_to_window(&mut self, graphics: &mut GraphicsContext) {
        let GraphicsContext::Initialized(graphics) = graphics else { return };
        if !std::mem::replace(&mut self.window.exists, true) {
            // No scene is ever seen, so none needs shadow maps. A refusal only costs memory.
            let _ = graphics.renderer.set_quality_settings(&QualitySettings::low());
            graphics.window.set_window_icon(self.assets.icon.clone());
        }
        if self.window.title_language.replace(self.language) != Some(self.language) {
            graphics.window.set_title(&self.strings().get(Phrase::GameName));
        }
        let full_screen = self.settings().full_screen && !self.is_strip();
        if std::mem::replace(&mut self.window.full_screen, full_screen) != full_screen {
            #[cfg(not(target_arch = "wasm32"))]
            graphics.window.set_fullscreen(full_screen.then_some(Fullscreen::Borderless(None)));
            #[cfg(target_arch = "wasm32")]
            crate::page::set_full_screen(full_screen);
        }
        if self.is_strip() {
            let begin = || Strip::begin(&graphics.window, self.clock);
            self.window.strip.get_or_insert_with(begin).hold(&graphics.window, self.clock);
        } else if let Some(strip) = self.window.strip.take() {
            strip.end(&graphics.window);
        }
        #[cfg(target_arch = "wasm32")]
        if full_screen && !crate::page::wants_full_screen() {
            self.change_settings(|settings| settings.full_screen = false);
        }
    }
}

/// Phones and frames may forbid it.
#[cfg(target_arch = "wasm32")]
pub(super) use crate::page::allows_full_screen;

#[cfg(not(target_arch = "wasm32"))]
pub(super) fn allows_full_screen() -> bool {
    true
}

/// The engine never resizes the canvas's buffer. Doing so clears it, so it is done just before a frame.
#[cfg(target_arch = "wasm32")]
pub(crate) fn fit_canvas(graphics: &GraphicsContext) {
    if let GraphicsContext::Initialized(graphics) = graphics {
        let (width, height) = graphics.renderer.get_frame_size();
        crate::page::set_canvas_size(width, height);
    }
}

pub(crate) fn pixel_ratio(graphics: &GraphicsContext) -> f32 {
    match graphics {
        GraphicsContext::Initialized(graphics) => graphics.window.scale_factor() as f32,
        GraphicsContext::Uninitialized(_) => 1.0,
    }
}

/// A scene must be enabled to run its scripts and sound, and an enabled scene is rendered. Into
/// sixteen pixels that costs next to nothing.
pub(super) fn off_screen(mut scene: Scene) -> Scene {
    scene.set_skybox(None);
    scene.rendering_options.render_target = Some(TextureResource::new_render_target(4, 4));
    scene
}

/// Frees the renderer's copies of the pictures that only the old scene shows. It would keep them for
/// a minute, in which a player can leaf through every map.
pub(super) fn unload_pictures(graphics: &mut GraphicsContext, old: &Scene, new: &Scene) {
    let GraphicsContext::Initialized(graphics) = graphics else { return };
    let kept = level::textures(&new.graph);
    for picture in level::textures(&old.graph).iter().filter(|it| !kept.contains(it)) {
        graphics.renderer.texture_cache.unload(picture);
    }
}

/// The least milliseconds from one frame to the next.
#[cfg(not(target_arch = "wasm32"))]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Pace {
    Lively = 6,
    #[default]
    Calm = 40,
    Strip = 70,
    Dozing = 170,
}

/// Only vsync holds the engine back, and some systems have none.
#[cfg(not(target_arch = "wasm32"))]
pub(crate) fn pace_frame(pace: Pace) {
    use std::{
        cell::Cell,
        time::{Duration, Instant},
    };
    thread_local!(static LAST_FRAME: Cell<Instant> = Cell::new(Instant::now()));
    let frame = Duration::from_millis(pace as u64);
    std::thread::sleep(frame.saturating_sub(LAST_FRAME.get().elapsed()));
    LAST_FRAME.set(Instant::now());
}
