//! How large the interface is drawn in a window.

use super::binding::Fit;
use fyrox::core::algebra::Vector2;

/// A phone on its side. Every file has a layout that fits this.
const SMALLEST_LOW: Vector2<f32> = Vector2::new(640.0, 340.0);
/// The Grove's strip has its toolbar and its panel side by side.
const SMALLEST_STRIP: Vector2<f32> = Vector2::new(1024.0, 300.0);
/// In a window taller than this, the interface grows with it.
const NATURAL_LAYOUT: Vector2<f32> = Vector2::new(400.0, 640.0);
/// Each text size at each scale keeps a glyph texture for good, so scales come in steps.
const STEP: f32 = 1.0 / 16.0;

impl Fit {
    /// For its usual layout.
    fn smallest(self) -> Vector2<f32> {
        Vector2::new(360.0, if self == Self::Panel { 600.0 } else { 420.0 })
    }

    /// Whether a window of this many interface pixels needs the low layout.
    pub fn is_low(self, window: Vector2<f32>) -> bool {
        window.y < self.smallest().y - 0.5
    }
}

/// What the window and the settings ask for.
#[derive(Clone, Copy)]
pub struct Scaling {
    /// In physical pixels.
    pub window: Vector2<f32>,
    pub pixel_ratio: f32,
    pub percent: u32,
    pub is_strip: bool,
}

impl Scaling {
    fn scale_at(self, fit: Fit, percent: u32) -> f32 {
        let room = |smallest: Vector2<f32>| self.window.component_div(&smallest).min();
        let largest = match fit {
            Fit::Panel if self.is_strip => room(SMALLEST_STRIP),
            _ => room(fit.smallest()).max(room(SMALLEST_LOW)),
        };
        let natural = room(NATURAL_LAYOUT).max(self.pixel_ratio);
        ((natural * percent as f32 / 100.0).min(largest) / STEP).floor().max(1.0) * STEP
    }

    /// Physical pixels to an interface pixel. No setting makes a layout outgrow the window.
    pub fn scale(self, fit: Fit) -> f32 {
        self.scale_at(fit, self.percent)
    }

    pub fn is_low(self, fit: Fit) -> bool {
        fit.is_low(self.window / self.scale(fit))
    }

    /// What the setting asks for beyond the room that there is. Running text grows by that instead.
    pub fn text_growth(self, fit: Fit) -> f32 {
        let wanted = self.scale_at(fit, 100) * self.percent as f32 / 100.0;
        let is_held_back = self.scale(fit) == self.scale_at(fit, u32::MAX);
        if is_held_back { (wanted / self.scale(fit)).max(1.0) } else { 1.0 }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The scale, whether the layout is low, and the growth of text.
    fn panel(width: f32, height: f32, pixel_ratio: f32, percent: u32) -> (f32, bool, f32) {
        let window = Vector2::new(width, height);
        let it = Scaling { window, pixel_ratio, percent, is_strip: false };
        (it.scale(Fit::Panel), it.is_low(Fit::Panel), it.text_growth(Fit::Panel))
    }

    #[test]
    fn the_interface_follows_the_window_but_always_fits() {
        assert_eq!(panel(360.0, 640.0, 1.0, 100), (1.0, false, 1.0));
        assert_eq!(panel(1080.0, 1920.0, 3.0, 100), (3.0, false, 1.0));
        assert_eq!(panel(1280.0, 720.0, 1.0, 100), (1.125, false, 1.0));
        assert_eq!(panel(1280.0, 720.0, 1.0, 80), (0.875, false, 1.0));
        assert_eq!(panel(3440.0, 1440.0, 1.0, 100), (2.25, false, 1.0));
        assert_eq!(panel(0.0, 0.0, 1.0, 100).0, STEP);
    }

    #[test]
    fn a_low_window_changes_the_layout_and_keeps_the_size() {
        assert_eq!(panel(740.0, 340.0, 1.0, 100), (1.0, true, 1.0));
        assert_eq!(panel(2220.0, 1020.0, 3.0, 100), (3.0, true, 1.0));
        assert_eq!(panel(1280.0, 720.0, 1.0, 150), (1.6875, true, 1.0));
    }

    #[test]
    fn where_nothing_else_can_grow_the_text_does() {
        assert_eq!(panel(360.0, 640.0, 1.0, 150), (1.0, false, 1.5));
        assert_eq!(panel(740.0, 340.0, 1.0, 120), (1.0, true, 1.2));
    }
}
