use castle_rules::{FIELD_SIZE, Vec2};
use fyrox::core::{algebra::Vector2, math::Rect};

/// Where the square field stands in the window. Window coordinates are physical pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Viewport {
    window: Vector2<f32>,
    origin: Vector2<f32>,
    pixels_per_unit: f32,
}

impl Default for Viewport {
    fn default() -> Self {
        Self::fit(Vector2::repeat(FIELD_SIZE), &[])
    }
}

impl Viewport {
    /// The largest field, centred from side to side, that none of `widgets` covers.
    pub fn fit(window: Vector2<f32>, widgets: &[Rect<f32>]) -> Self {
        let middle = window.x / 2.0;
        let tops = || widgets.iter().map(|widget| widget.y() + widget.h()).chain([0.0]);
        let bottoms = || widgets.iter().map(|widget| widget.y()).chain([window.y]);
        let (side, top, bottom) = tops()
            .flat_map(|top| bottoms().map(move |bottom| (top, bottom)))
            .map(|(top, bottom)| {
                let beside = widgets.iter().filter(|w| w.y() < bottom && w.y() + w.h() > top);
                let half_width = beside
                    .map(|w| (w.x() - middle).max(middle - w.x() - w.w()))
                    .fold(middle, f32::min);
                ((2.0 * half_width).min(bottom - top), top, bottom)
            })
            .fold((1.0, 0.0, window.y), |best, next| if next.0 > best.0 { next } else { best });
        let origin = Vector2::new(middle - side / 2.0, (top + bottom - side) / 2.0);
        Self { window, origin, pixels_per_unit: side / FIELD_SIZE }
    }

    pub fn shifted(self, by: Vec2) -> Self {
        Self { origin: self.to_window(by), ..self }
    }

    pub fn to_window(self, point: Vec2) -> Vector2<f32> {
        self.origin + Vector2::new(point.x, point.y) * self.pixels_per_unit
    }

    pub fn to_field(self, pixel: Vector2<f32>) -> Vec2 {
        let point = (pixel - self.origin) / self.pixels_per_unit;
        Vec2::new(point.x, point.y)
    }

    /// The whole window in field units.
    pub fn visible(self) -> Rect<f32> {
        Rect {
            position: -self.origin / self.pixels_per_unit,
            size: self.window / self.pixels_per_unit,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn field(width: f32, height: f32) -> (Vector2<f32>, Vector2<f32>) {
        let clock = Rect::new(width / 2.0 - 70.0, 0.0, 140.0, 50.0);
        let purse = Rect::new(0.0, 0.0, 100.0, 130.0);
        let viewport = Viewport::fit(Vector2::new(width, height), &[clock, purse]);
        let corner = |at: f32| viewport.to_window(Vec2::new(at, at)).map(f32::round);
        (corner(0.0), corner(FIELD_SIZE))
    }

    #[test]
    fn a_wide_window_puts_the_field_beside_the_corner_widgets() {
        assert_eq!(field(1280.0, 720.0), (Vector2::new(305.0, 50.0), Vector2::new(975.0, 720.0)));
    }

    #[test]
    fn a_tall_window_puts_the_field_below_them() {
        assert_eq!(field(360.0, 640.0), (Vector2::new(0.0, 205.0), Vector2::new(360.0, 565.0)));
    }

    #[test]
    fn a_window_without_area_still_gives_finite_points() {
        let point = Viewport::fit(Vector2::zeros(), &[]).to_field(Vector2::new(3.0, 4.0));
        assert!(point.x.is_finite() && point.y.is_finite());
    }
}
