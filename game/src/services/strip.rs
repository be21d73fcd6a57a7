//! The window as a strip along the bottom of its monitor.

use fyrox::{
    dpi::{PhysicalPosition, PhysicalSize},
    window::{Window, WindowLevel},
};

/// In the system's scaled pixels.
const HEIGHT: f64 = 300.0;
/// A window manager takes the frame off and leaves full screen in its own time, moving the window
/// as it does. After this long the player may move it.
const SETTLE_SECONDS: f32 = 1.5;

/// What the window was before.
pub struct Strip {
    size: PhysicalSize<u32>,
    /// `None` where a window can neither know nor choose its place, as on Wayland.
    position: Option<PhysicalPosition<i32>>,
    was_maximized: bool,
    began: f32,
    is_placed: bool,
}

impl Strip {
    /// A window that cannot place itself keeps its frame, for the player to move it by.
    pub fn begin(window: &Window, clock: f32) -> Self {
        let strip = Self {
            size: window.inner_size(),
            position: window.outer_position().ok(),
            was_maximized: window.is_maximized(),
            began: clock,
            is_placed: false,
        };
        window.set_maximized(false);
        window.set_decorations(strip.position.is_none());
        window.set_window_level(WindowLevel::AlwaysOnTop);
        strip
    }

    pub fn hold(&mut self, window: &Window, clock: f32) {
        if std::mem::replace(&mut self.is_placed, true) && clock - self.began > SETTLE_SECONDS {
            return;
        }
        let monitor = window.current_monitor().map(|it| (it.position(), it.size()));
        let (corner, screen) = monitor.unwrap_or((PhysicalPosition::default(), self.size));
        let size = PhysicalSize::new(screen.width, (HEIGHT * window.scale_factor()).round() as u32);
        let top = corner.y + screen.height.saturating_sub(size.height) as i32;
        let position = PhysicalPosition::new(corner.x, top);
        if window.inner_size() != size {
            let _ = window.request_inner_size(size);
        }
        if window.outer_position().is_ok_and(|now| now != position) {
            window.set_outer_position(position);
        }
    }

    pub fn end(self, window: &Window) {
        window.set_window_level(WindowLevel::Normal);
        window.set_decorations(true);
        if let Some(position) = self.position {
            window.set_outer_position(position);
        }
        let _ = window.request_inner_size(self.size);
        window.set_maximized(self.was_maximized);
    }
}
