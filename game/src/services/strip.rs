//! The window as a strip along an edge of a monitor.

use super::saves::StripSettings;
use fyrox::{
    dpi::{PhysicalPosition, PhysicalSize},
    monitor::MonitorHandle,
    window::{Window, WindowLevel},
};

/// In the system's scaled pixels.
const HEIGHT: f64 = 300.0;
/// No window of the game is lower.
const LOW_HEIGHT: f64 = 240.0;
/// A window manager takes the frame off and leaves full screen in its own time, moving the window
/// as it does. After this long the player may move it.
const SETTLE_SECONDS: f32 = 1.5;
/// How long it is given to move the window, and then to maximise it.
const ANSWER_SECONDS: f32 = 0.4;

type Area = (PhysicalPosition<i32>, PhysicalSize<u32>);

/// The windowing library cannot say where taskbars and docks leave room. So the window is
/// maximised for a moment, and takes what it is given as that room.
#[derive(Clone, Copy)]
enum Step {
    Moving,
    Measuring,
    Placed(Area),
}

pub struct Strip {
    /// What the window was before.
    size: PhysicalSize<u32>,
    /// `None` where a window can neither know nor choose its place, as on Wayland.
    position: Option<PhysicalPosition<i32>>,
    was_maximized: bool,
    settings: Option<StripSettings>,
    step: Step,
    /// When that step began.
    since: f32,
}

/// How many there are, and the place among them of the one that the window is on.
pub fn monitors(window: &Window) -> (usize, usize) {
    let current = window.current_monitor();
    let place = window.available_monitors().position(|it| Some(it) == current);
    (window.available_monitors().count(), place.unwrap_or(0))
}

fn monitor(window: &Window, settings: StripSettings) -> Option<MonitorHandle> {
    let place = settings.monitor.and_then(|it| usize::from(it).checked_rem(monitors(window).0));
    place.and_then(|it| window.available_monitors().nth(it)).or_else(|| window.current_monitor())
}

impl Strip {
    /// A window that cannot place itself keeps its frame, for the player to move it by.
    pub fn begin(window: &Window, clock: f32) -> Self {
        let strip = Self {
            size: window.inner_size(),
            position: window.outer_position().ok(),
            was_maximized: window.is_maximized(),
            settings: None,
            step: Step::Moving,
            since: clock,
        };
        window.set_maximized(false);
        window.set_decorations(strip.position.is_none());
        strip
    }

    pub fn hold(&mut self, window: &Window, settings: StripSettings, clock: f32) {
        let before = self.settings.replace(settings);
        if before != Some(settings) {
            let level = if settings.can_be_covered {
                WindowLevel::Normal
            } else {
                WindowLevel::AlwaysOnTop
            };
            window.set_window_level(level);
            self.since = clock;
        }
        if before.map(|it| it.monitor) != Some(settings.monitor) {
            self.step = Step::Moving;
            if let Some(monitor) =
                monitor(window, settings).filter(|it| Some(it) != window.current_monitor().as_ref())
            {
                window.set_maximized(false);
                let _ = window.request_inner_size(PhysicalSize::new(
                    monitor.size().width / 2,
                    monitor.size().height / 2,
                ));
                window.set_outer_position(monitor.position());
            }
        }
        let age = clock - self.since;
        match self.step {
            Step::Moving if age > ANSWER_SECONDS => {
                window.set_maximized(true);
                (self.step, self.since) = (Step::Measuring, clock);
            }
            Step::Measuring if age > ANSWER_SECONDS => {
                let given = window
                    .is_maximized()
                    .then(|| (window.outer_position().unwrap_or_default(), window.inner_size()));
                let whole = monitor(window, settings).map(|it| (it.position(), it.size()));
                window.set_maximized(false);
                (self.step, self.since) = (
                    Step::Placed(given.or(whole).unwrap_or((Default::default(), self.size))),
                    clock,
                );
            }
            Step::Placed(room) if age <= SETTLE_SECONDS => place(window, room, settings),
            _ => {}
        }
    }

    pub fn end(self, window: &Window) {
        window.set_window_level(WindowLevel::Normal);
        window.set_maximized(false);
        window.set_decorations(true);
        if let Some(position) = self.position {
            window.set_outer_position(position);
        }
        let _ = window.request_inner_size(self.size);
        window.set_maximized(self.was_maximized);
    }
}

fn place(window: &Window, (corner, room): Area, settings: StripSettings) {
    let height = if settings.is_low { LOW_HEIGHT } else { HEIGHT };
    let size = PhysicalSize::new(room.width, (height * window.scale_factor()).round() as u32);
    let down = if settings.is_at_top { 0 } else { room.height.saturating_sub(size.height) as i32 };
    let position = PhysicalPosition::new(corner.x, corner.y + down);
    if window.inner_size() != size {
        let _ = window.request_inner_size(size);
    }
    if window.outer_position().is_ok_and(|now| now != position) {
        window.set_outer_position(position);
    }
}
