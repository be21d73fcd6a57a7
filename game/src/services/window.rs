//! The game's dealings with its window and the renderer.

use super::{
    assets::textures_of,
    saves::StripSettings,
    strip::{Strip, monitors},
};
use fyrox::{
    engine::GraphicsContext,
    resource::texture::{
        Texture, TextureKind, TexturePixelKind, TextureResource, TextureResourceExtension,
    },
    scene::{Scene, skybox::SkyBoxKind},
    window::Icon,
};

/// What the window was last told, so that it is told only of changes.
#[derive(Default)]
pub struct WindowState {
    pub is_set_up: bool,
    title: String,
    is_full_screen: bool,
    strip: Option<Strip>,
}

/// How the window should be now.
pub struct WindowRequest<'a> {
    pub title: &'a str,
    pub icon: &'a Option<Icon>,
    pub is_full_screen: bool,
    /// `None` for an ordinary window.
    pub strip: Option<StripSettings>,
}

impl WindowState {
    pub fn apply(&mut self, graphics: &mut GraphicsContext, wanted: WindowRequest, clock: f32) {
        let GraphicsContext::Initialized(graphics) = graphics else { return };
        if !std::mem::replace(&mut self.is_set_up, true) {
            graphics.window.set_window_icon(wanted.icon.clone());
        }
        if self.title != wanted.title {
            self.title = wanted.title.into();
            graphics.window.set_title(wanted.title);
        }
        let is_full_screen = wanted.is_full_screen && wanted.strip.is_none();
        if std::mem::replace(&mut self.is_full_screen, is_full_screen) != is_full_screen {
            #[cfg(not(target_arch = "wasm32"))]
            graphics.window.set_fullscreen(
                is_full_screen.then_some(fyrox::window::Fullscreen::Borderless(None)),
            );
            #[cfg(target_arch = "wasm32")]
            super::page::set_full_screen(is_full_screen);
        }
        if let Some(settings) = wanted.strip {
            let begin = || Strip::begin(&graphics.window, clock);
            self.strip.get_or_insert_with(begin).hold(&graphics.window, settings, clock);
        } else if let Some(strip) = self.strip.take() {
            strip.end(&graphics.window);
        }
    }

    /// Whether the player has left full screen in the browser's own way.
    #[cfg(target_arch = "wasm32")]
    pub fn has_left_full_screen(&self) -> bool {
        self.is_full_screen && !super::page::wants_full_screen()
    }
}

/// Phones and frames may forbid it.
#[cfg(target_arch = "wasm32")]
pub use super::page::allows_full_screen;

#[cfg(not(target_arch = "wasm32"))]
pub fn allows_full_screen() -> bool {
    true
}

/// The engine never resizes the canvas's buffer. Doing so clears it, so it is done just before a frame.
#[cfg(target_arch = "wasm32")]
pub fn fit_canvas(graphics: &GraphicsContext) {
    if let GraphicsContext::Initialized(graphics) = graphics {
        let (width, height) = graphics.renderer.get_frame_size();
        super::page::set_canvas_size(width, height);
    }
}

/// The place in the system's list of the monitor after the window's. `None` if there is only one.
pub fn next_monitor(graphics: &GraphicsContext) -> Option<u8> {
    let GraphicsContext::Initialized(graphics) = graphics else { return None };
    let (count, place) = monitors(&graphics.window);
    (count > 1).then(|| ((place + 1) % count) as u8)
}

pub fn is_minimised(graphics: &GraphicsContext) -> bool {
    matches!(graphics, GraphicsContext::Initialized(it) if it.window.is_minimized() == Some(true))
}

pub fn pixel_ratio(graphics: &GraphicsContext) -> f32 {
    match graphics {
        GraphicsContext::Initialized(graphics) => graphics.window.scale_factor() as f32,
        GraphicsContext::Uninitialized(_) => 1.0,
    }
}

/// A scene must be enabled to run its scripts and sound, and an enabled scene is rendered. Into
/// sixteen pixels that costs next to nothing.
pub fn off_screen(mut scene: Scene) -> Scene {
    scene.set_skybox(None);
    scene.rendering_options.render_target = Some(TextureResource::new_render_target(4, 4));
    scene
}

/// The engine keeps the six pictures from which it has made its skybox, which are 5 MB.
pub fn free_skybox_faces() {
    // It is made from them when it is first asked for.
    SkyBoxKind::built_in_skybox();
    for face in SkyBoxKind::built_in_skybox_textures() {
        let dot = TextureKind::Rectangle { width: 1, height: 1 };
        if let Some(dot) = Texture::from_bytes(dot, TexturePixelKind::RGBA8, vec![0; 4]) {
            *face.resource.data_ref() = dot;
        }
    }
}

/// Frees the renderer's copies of the pictures that only the old scene shows. It would keep them for
/// a minute, in which a player can leaf through every map.
pub fn unload_pictures(graphics: &mut GraphicsContext, old: &Scene, new: &Scene) {
    let GraphicsContext::Initialized(graphics) = graphics else { return };
    let kept = textures_of(&new.graph);
    for picture in textures_of(&old.graph).iter().filter(|it| !kept.contains(it)) {
        graphics.renderer.texture_cache.unload(picture);
    }
}

/// The least milliseconds from one frame to the next.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum FramePace {
    Lively = 6,
    #[default]
    Calm = 40,
    Strip = 70,
    /// For a menu that is left alone, where drawing it takes the processor.
    Sparing = 145,
    Dozing = 170,
    /// Nothing is drawn, and the Grove goes on. A longer step would be cut short, and slow it.
    Minimised = 90,
}

/// Only vsync holds the engine back, and some systems have none.
#[cfg(not(target_arch = "wasm32"))]
pub fn pace_frame(pace: FramePace) {
    use std::{
        cell::Cell,
        time::{Duration, Instant},
    };
    thread_local!(static LAST_FRAME: Cell<Instant> = Cell::new(Instant::now()));
    let frame = Duration::from_millis(pace as u64);
    std::thread::sleep(frame.saturating_sub(LAST_FRAME.get().elapsed()));
    LAST_FRAME.set(Instant::now());
}
