use crate::services::assets::{Art, Picture, Sprite};
use castle_rules::{Fixed, Vec2};
use fyrox::{
    core::{algebra::Vector2, color::Color, math::Rect},
    resource::texture::TextureResource,
};

/// A textured parallelogram in field units: the only thing that the canvas draws.
#[derive(Clone, Debug, PartialEq)]
pub struct Quad {
    pub texture: TextureResource,
    pub uv: Rect<f32>,
    pub centre: Vec2,
    /// From the picture's left edge to its right edge.
    pub across: Vec2,
    /// From its top edge to its bottom edge.
    pub down: Vec2,
    pub color: Color,
    pub effect: QuadEffect,
}

/// What `canvas.shader` does to a quad. It reads the number from u, so that no batch is broken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum QuadEffect {
    None = 0,
    /// Much brighter.
    Flash = 64,
    /// The picture's alpha is ignored.
    Opaque = -64,
}

impl QuadEffect {
    /// A vertex's uv, as what the effect has added and the rest.
    pub fn split(uv: Vector2<f32>) -> (Vector2<f32>, Vector2<f32>) {
        let step = f32::from(Self::Flash as i8);
        let added = if uv.x.abs() < step / 2.0 { 0.0 } else { step.copysign(uv.x) };
        (Vector2::new(added, 0.0), Vector2::new(uv.x - added, uv.y))
    }
}

impl Quad {
    /// Of its [`Self::corners`].
    pub const TRIANGLES: [[u32; 3]; 2] = [[0, 1, 2], [0, 2, 3]];

    /// The sprite at its own size.
    pub fn new(sprite: &Sprite, centre: Vec2) -> Self {
        Self {
            texture: sprite.texture.clone(),
            uv: sprite.uv,
            centre,
            across: Vec2::new(sprite.size.x, 0.0),
            down: Vec2::new(0.0, sprite.size.y),
            color: Color::WHITE,
            effect: QuadEffect::None,
        }
    }

    /// Fills an area with the colour at the middle of the sprite.
    pub fn solid(sprite: &Sprite, area: Rect<f32>) -> Self {
        let (middle, centre) = (sprite.uv.center(), area.center());
        let quad = Self::new(sprite, Vec2::new(centre.x, centre.y)).sized(area.w(), area.h());
        Self { uv: Rect::new(middle.x, middle.y, 0.0, 0.0), ..quad }
    }

    pub fn sized(self, width: f32, height: f32) -> Self {
        Self { across: Vec2::new(width, 0.0), down: Vec2::new(0.0, height), ..self }
    }

    pub fn stretch(self, across: f32, down: f32) -> Self {
        Self { across: self.across * across, down: self.down * down, ..self }
    }

    pub fn scale(self, factor: f32) -> Self {
        self.stretch(factor, factor)
    }

    /// Clockwise, about its centre.
    pub fn rotate(self, radians: f32) -> Self {
        let (sin, cos) = radians.sin_cos();
        let turn = |v: Vec2| Vec2::new(v.x * cos - v.y * sin, v.x * sin + v.y * cos);
        Self { across: turn(self.across), down: turn(self.down), ..self }
    }

    pub fn color(self, color: Color) -> Self {
        Self { color, ..self }
    }

    pub fn opacity(self, opacity: f32) -> Self {
        let alpha = (f32::from(self.color.a) * opacity.clamp(0.0, 1.0)) as u8;
        Self { color: self.color.with_new_alpha(alpha), ..self }
    }

    /// The part of it between these shares of its width.
    pub fn slice(&self, from: f32, to: f32) -> Self {
        let Rect { position, size } = self.uv;
        Self {
            uv: Rect::new(position.x + from * size.x, position.y, (to - from) * size.x, size.y),
            centre: self.centre + self.across * ((from + to) / 2.0 - 0.5),
            across: self.across * (to - from),
            ..self.clone()
        }
    }

    /// It looks the same. But each tile is cropped to what it shows, so a large ring fills few pixels.
    pub fn tiles(self) -> impl Iterator<Item = Self> {
        const ACROSS: u8 = 8;
        const SHARE: f32 = 1.0 / ACROSS as f32;
        (0..ACROSS * ACROSS).map(move |index| {
            let [x, y] = [index % ACROSS, index / ACROSS].map(|it| f32::from(it) * SHARE);
            let mut tile = self.slice(x, x + SHARE);
            tile.uv.position.y += y * self.uv.h();
            tile.uv.size.y *= SHARE;
            tile.centre = tile.centre + self.down * (y + SHARE / 2.0 - 0.5);
            Self { down: self.down * SHARE, ..tile }
        })
    }

    /// Multiplies its colour and its opacity.
    pub fn tint(&mut self, by: Color) {
        let times = |a: u8, b: u8| (u16::from(a) * u16::from(b) / 255) as u8;
        let Color { r, g, b, a } = self.color;
        self.color =
            Color::from_rgba(times(r, by.r), times(g, by.g), times(b, by.b), times(a, by.a));
    }

    pub fn touches(&self, area: Rect<f32>) -> bool {
        let reach = |across: f32, down: f32| (across.abs() + down.abs()) / 2.0;
        let (x, y) = (reach(self.across.x, self.down.x), reach(self.across.y, self.down.y));
        area.inflate(x, y).contains(Vector2::new(self.centre.x, self.centre.y))
    }

    /// Clockwise from the picture's top left.
    pub fn corners(&self) -> [Vec2; 4] {
        [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)]
            .map(|(x, y)| self.centre + self.across * x + self.down * y)
    }
}

/// A number from the atlas's numerals. Font glyphs would cost a texture for every size.
pub fn numerals(art: &Art, number: u32, centre: Vec2, scale: f32) -> impl Iterator<Item = Quad> {
    const ADVANCE: f32 = 0.84;
    let digits = number.checked_ilog10().unwrap_or(0) + 1;
    (0..digits).map(move |place| {
        let sprite = art.digit(number / 10u32.pow(place));
        let offset = ((digits - 1) as f32 / 2.0 - place as f32) * sprite.size.x * ADVANCE * scale;
        Quad::new(sprite, centre + Vec2::new(offset, 0.0)).scale(scale)
    })
}

/// As players are shown it: to one decimal, and never 0 for something.
pub fn tenths(amount: Fixed) -> f64 {
    let least = if amount > Fixed::ZERO { 0.1 } else { 0.0 };
    ((f64::from(amount) * 10.0).round() / 10.0).max(least)
}

/// [`numerals`] with a smaller tenth after a point. From 10 up, the tenth is not worth its room.
pub fn decimal(art: &Art, amount: Fixed, centre: Vec2, scale: f32) -> impl Iterator<Item = Quad> {
    let all = (tenths(amount) * 10.0).round() as u32;
    let (whole, tenth) =
        if all < 100 { (all / 10, all % 10) } else { (all.saturating_add(5) / 10, 0) };
    let at = move |across: f32, down: f32| {
        centre + Vec2::new(across, down) * (art.digit(0).size.x * scale)
    };
    let fraction = (tenth > 0).then(|| {
        let digit = Quad::new(art.digit(tenth), at(0.52, 0.08)).scale(0.82 * scale);
        [digit, Quad::new(&art[Picture::Point], at(0.04, 0.0)).scale(scale)]
    });
    numerals(art, whole, at(if tenth > 0 { -0.5 } else { 0.0 }, 0.0), scale)
        .chain(fraction.into_iter().flatten())
}
