use super::{quad::Quad, spread::Spread};
use castle_rules::{FIELD_SIZE, Hunt, Vec2};
use fyrox::{
    core::{algebra::Vector2, math::Rect},
    gui::draw::Vertex,
};

/// Where the field stands in the window. Window coordinates are physical pixels. The canvas is in
/// field units, and differs from the field only by the [`Spread`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    window: Vector2<f32>,
    origin: Vector2<f32>,
    pixels_per_unit: f32,
    pub spread: Spread,
}

impl Default for Viewport {
    fn default() -> Self {
        Self::fit(Vector2::repeat(FIELD_SIZE), &[], Spread::FIXED)
    }
}

impl Viewport {
    /// The largest field, centred from side to side, that none of `widgets` covers.
    pub fn fit(
        window: Vector2<f32>,
        widgets: &[Rect<f32>],
        [narrowest, widest]: [Spread; 2],
    ) -> Self {
        /// The share of the field's height in which monsters walk. Below is the wall.
        const ABOVE_WALL: f32 = 0.8;
        let middle = window.x / 2.0;
        let width_between = |top: f32, bottom: f32| {
            let beside = widgets.iter().filter(|w| w.y() < bottom && w.y() + w.h() > top);
            2.0 * beside
                .map(|w| (w.x() - middle).max(middle - w.x() - w.w()))
                .fold(middle, f32::min)
        };
        let tops = || widgets.iter().map(|widget| widget.y() + widget.h()).chain([0.0]);
        let bottoms = || widgets.iter().map(|widget| widget.y()).chain([window.y]);
        let (side, top, bottom) = tops()
            .flat_map(|top| bottoms().map(move |bottom| (top, bottom)))
            .map(|(top, bottom)| {
                ((width_between(top, bottom) / narrowest.0).min(bottom - top), top, bottom)
            })
            .fold((1.0, 0.0, window.y), |best, next| if next.0 > best.0 { next } else { best });
        let origin = Vector2::new(middle - side / 2.0, (top + bottom - side) / 2.0);
        // Half a pixel in, so that a widget that only touches the field's top does not count.
        let room = width_between(origin.y + 0.5, origin.y + ABOVE_WALL * side) / side;
        let spread = Spread(room.min(widest.0).max(narrowest.0));
        Self { window, origin, pixels_per_unit: side / FIELD_SIZE, spread }
    }

    /// For a hunt: it fills the window, and shows nothing beyond the rules' sight.
    pub fn follow(window: Vector2<f32>, pixel_ratio: f32, centre: Vec2) -> Self {
        /// A small screen shows less, down to this many units, so that monsters stay readable.
        const NARROWEST: f32 = 760.0;
        const READABLE: f32 = 0.55;
        let side = window.min().max(1.0);
        let usual = (side / FIELD_SIZE).max((READABLE * pixel_ratio).min(side / NARROWEST));
        let pixels_per_unit = usual.max(window.norm() / (2.0 * Hunt::SIGHT));
        Self::at_scale(window, pixels_per_unit).centred_on(centre)
    }

    pub fn at_scale(window: Vector2<f32>, pixels_per_unit: f32) -> Self {
        Self { window, origin: Vector2::zeros(), pixels_per_unit, spread: Spread::NONE }
    }

    pub fn centred_on(self, centre: Vec2) -> Self {
        let origin = self.window / 2.0 - Vector2::new(centre.x, centre.y) * self.pixels_per_unit;
        Self { origin, ..self }
    }

    pub fn shifted(self, by: Vec2) -> Self {
        Self { origin: self.pixel_of(by), ..self }
    }

    /// Of a point of the canvas.
    pub fn pixel_of(self, point: Vec2) -> Vector2<f32> {
        self.origin + Vector2::new(point.x, point.y) * self.pixels_per_unit
    }

    /// At its corners, in the window's pixels.
    pub fn vertices_of(self, quad: &Quad) -> [Vertex; 4] {
        let (left, top) = (quad.uv.x() + f32::from(quad.effect as i8), quad.uv.y());
        let (right, bottom) = (left + quad.uv.w(), top + quad.uv.h());
        let vertex = |corner, u, v| Vertex {
            pos: self.pixel_of(corner),
            tex_coord: Vector2::new(u, v),
            color: quad.color,
        };
        let [a, b, c, d] = quad.corners();
        [
            vertex(a, left, top),
            vertex(b, right, top),
            vertex(c, right, bottom),
            vertex(d, left, bottom),
        ]
    }

    /// From a place of the field.
    pub fn to_window(self, place: Vec2) -> Vector2<f32> {
        self.pixel_of(self.spread.apply(place))
    }

    pub fn to_field(self, pixel: Vector2<f32>) -> Vec2 {
        let point = (pixel - self.origin) / self.pixels_per_unit;
        self.spread.undo(Vec2::new(point.x, point.y))
    }

    /// The whole window on the canvas.
    pub fn visible(self) -> Rect<f32> {
        self.area(Rect { position: Vector2::zeros(), size: self.window })
    }

    /// A part of the window on the canvas.
    pub fn area(self, pixels: Rect<f32>) -> Rect<f32> {
        Rect {
            position: (pixels.position - self.origin) / self.pixels_per_unit,
            size: pixels.size / self.pixels_per_unit,
        }
    }

    /// The square of the window round a circle of the field.
    pub fn square_round(self, centre: Vec2, radius: f32) -> Rect<f32> {
        let corner =
            |side: f32| self.pixel_of(self.spread.apply(centre) + Vec2::new(side, side) * radius);
        Rect::from_points(corner(-1.0), corner(1.0))
    }

    pub fn units(self, pixels: f32) -> f32 {
        pixels / self.pixels_per_unit
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn field(width: f32, height: f32) -> (Vector2<f32>, Vector2<f32>) {
        spread_field(width, height, Spread::FIXED)
    }

    fn spread_field(width: f32, height: f32, spreads: [Spread; 2]) -> (Vector2<f32>, Vector2<f32>) {
        let clock = Rect::new(width / 2.0 - 70.0, 0.0, 140.0, 50.0);
        let purse = Rect::new(0.0, 0.0, 100.0, 130.0);
        let viewport = Viewport::fit(Vector2::new(width, height), &[clock, purse], spreads);
        let place = Vec2::new(130.0, 700.0);
        assert!(viewport.to_field(viewport.to_window(place)).distance(place) < 0.01);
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
    fn a_field_that_may_spread_fills_a_wide_window_and_grows_on_a_phone() {
        let corners = |width, height| {
            let (first, last) = spread_field(width, height, [Spread(0.8), Spread(1.6)]);
            [first.x, first.y, last.x, last.y]
        };
        assert_eq!(corners(1280.0, 720.0), [104.0, 50.0, 1176.0, 720.0]);
        assert_eq!(corners(1024.0, 768.0), [100.0, 50.0, 924.0, 768.0]);
        assert_eq!(corners(360.0, 640.0), [0.0, 160.0, 360.0, 610.0]);
    }

    #[test]
    fn no_window_shows_where_a_hunts_monsters_appear() {
        for (width, height) in [(360.0, 640.0), (1280.0, 720.0), (3440.0, 1440.0), (240.0, 4000.0)]
        {
            let warden = Vec2::new(-5000.0, 700.0);
            let viewport = Viewport::follow(Vector2::new(width, height), 1.0, warden);
            assert!(viewport.to_field(Vector2::zeros()).distance(warden) <= Hunt::SIGHT + 0.1);
            assert!(viewport.to_field(Vector2::new(width, height) / 2.0).distance(warden) < 0.1);
        }
    }

    #[test]
    fn a_window_without_area_still_gives_finite_points() {
        let point =
            Viewport::fit(Vector2::zeros(), &[], Spread::FIXED).to_field(Vector2::new(3.0, 4.0));
        assert!(point.x.is_finite() && point.y.is_finite());
    }
}
