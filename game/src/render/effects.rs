//! Short-lived decoration: particles, debris, shake and flash. None of it reaches the rules.

use super::{
    quad::{Quad, decimal},
    shapes::noise,
    spread::Spread,
};
use crate::services::assets::{Art, Picture};
use castle_rules::{Fixed, Look, Vec2};
use fyrox::core::{color::Color, math::Rect};
use std::f32::consts::TAU;

/// Beyond this, new particles are dropped: nobody could tell them apart.
const MAX_PARTICLES: usize = 1000;
const MAX_DEBRIS: usize = 60;
const DEBRIS_SECONDS: f32 = 0.9;

/// A piece that has come off a monster. It is on the canvas, and not on the field.
#[derive(Debug)]
struct Debris {
    quad: Quad,
    velocity: Vec2,
    /// Where it lands.
    floor: f32,
    age: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum ParticleShape {
    Picture(Picture),
    /// A drawing that the rules name, with its width and the way that it points.
    Burst(Look, f32, f32),
    Number(Fixed),
    /// Flies to the gold counter.
    Coin,
    /// Flies to the bag.
    Loot,
}

#[derive(Clone, Copy, Debug)]
pub struct Particle {
    shape: ParticleShape,
    at: Vec2,
    velocity: Vec2,
    gravity: f32,
    /// At birth and at the end.
    scale: (f32, f32),
    spin: f32,
    color: Color,
    age: f32,
    seconds: f32,
}

impl Particle {
    /// So quick that it seems the cause of a hit that has already landed.
    pub fn talisman(from: Vec2, to: Vec2) -> Self {
        Self::flying(Picture::FxTalisman, from, to, 0.1375).spin(25.0)
    }

    pub fn flying(picture: Picture, from: Vec2, to: Vec2, seconds: f32) -> Self {
        Self::new(picture, from, seconds).velocity((to - from) * (1.0 / seconds))
    }

    pub fn new(picture: Picture, at: Vec2, seconds: f32) -> Self {
        Self {
            shape: ParticleShape::Picture(picture),
            at,
            velocity: Vec2::default(),
            gravity: 0.0,
            scale: (1.0, 1.0),
            spin: 0.0,
            color: Color::WHITE,
            age: 0.0,
            seconds,
        }
    }

    pub fn coin(at: Vec2) -> Self {
        Self { shape: ParticleShape::Coin, ..Self::new(Picture::FxCoin, at, 0.8) }
    }

    pub fn loot(at: Vec2) -> Self {
        Self { shape: ParticleShape::Loot, ..Self::new(Picture::LootBundle, at, 1.3) }
    }

    /// It swells to the area that it stands for, and fades.
    pub fn burst(look: Look, at: Vec2, radius: f32, angle: f32) -> Self {
        let swelling = Self::new(Picture::FxRing, at, 0.36).scale(0.7, 1.08);
        Self { shape: ParticleShape::Burst(look, 2.0 * radius, angle), ..swelling }
    }

    /// Radians a second.
    pub fn spin(self, spin: f32) -> Self {
        Self { spin, ..self }
    }

    pub fn number(number: Fixed, at: Vec2) -> Self {
        let above = at + Vec2::new(22.0, -40.0);
        let rising = Self::new(Picture::FxHit, above, 0.55).velocity(Vec2::new(0.0, -110.0));
        Self { shape: ParticleShape::Number(number), ..rising.scale(0.8, 0.55) }
    }

    pub fn scale(self, from: f32, to: f32) -> Self {
        Self { scale: (from, to), ..self }
    }

    pub fn velocity(self, velocity: Vec2) -> Self {
        Self { velocity, ..self }
    }

    pub fn gravity(self, gravity: f32) -> Self {
        Self { gravity, ..self }
    }

    pub fn color(self, color: Color) -> Self {
        Self { color, ..self }
    }

    /// The share of its life that is over, its scale and its opacity.
    fn progress(&self) -> (f32, f32, f32) {
        let life = self.age / self.seconds;
        (life, self.scale.0 + (self.scale.1 - self.scale.0) * life, (1.0 - life) * 2.5)
    }
}

#[derive(Debug, Default)]
pub struct Effects {
    /// Where coins fly to, in field units.
    pub purse: Vec2,
    /// Where loot does.
    pub bag: Vec2,
    particles: Vec<Particle>,
    debris: Vec<Debris>,
    shake: f32,
    /// Its colour, and the share of it that is left.
    flash: (Color, f32),
    draws: u32,
}

impl Effects {
    pub fn add(&mut self, particle: Particle) {
        let is_number = |particle: &Particle| matches!(particle.shape, ParticleShape::Number(_));
        let is_in_the_way =
            |other: &Particle| other.age < 0.05 && other.at.distance(particle.at) < 60.0;
        // A blast on a crowd would print its numbers over each other.
        if is_number(&particle)
            && self.particles.iter().any(|it| is_number(it) && is_in_the_way(it))
        {
            return;
        }
        if self.particles.len() < MAX_PARTICLES {
            self.particles.push(particle);
        }
    }

    /// In place of any of its kind. Large ones would otherwise pile up and hide what is behind them.
    pub fn renew(&mut self, particle: Particle) {
        self.particles.retain(|other| other.shape != particle.shape);
        self.add(particle);
    }

    /// Throws copies in all directions, at up to `speed` units a second.
    pub fn scatter(&mut self, count: u32, speed: f32, particle: Particle) {
        let start = self.chance();
        for index in 0..count {
            let (sin, cos) = (TAU * (start + index as f32 / count as f32)).sin_cos();
            let thrown = Vec2::new(cos, sin) * (speed * (0.5 + 0.5 * self.chance()));
            let spin = 6.0 * (self.chance() - 0.5);
            self.add(Particle { velocity: particle.velocity + thrown, spin, ..particle });
        }
    }

    /// A fountain of gold.
    pub fn celebrate(&mut self, at: Vec2) {
        let spark = Particle::new(Picture::FxSpark, at, 1.3).color(Color::opaque(255, 208, 64));
        self.scatter(
            36,
            520.0,
            spark.scale(1.8, 0.6).velocity(Vec2::new(0.0, -380.0)).gravity(620.0),
        );
    }

    /// It flies up and to this side, and bounces on the floor.
    pub fn throw_off(&mut self, quad: Quad, side: f32, floor: f32) {
        let velocity = Vec2::new(side * (90.0 + 90.0 * self.chance()), -260.0);
        if self.debris.len() < MAX_DEBRIS {
            self.debris.push(Debris { quad, velocity, floor, age: 0.0 });
        }
    }

    pub fn shake(&mut self, units: f32) {
        self.shake = self.shake.max(units);
    }

    pub fn flash(&mut self, color: Color, strength: f32) {
        self.flash = (color, strength);
    }

    fn chance(&mut self) -> f32 {
        self.draws = self.draws.wrapping_add(1);
        noise(self.draws)
    }

    /// Returns whether a coin reached the counter.
    pub fn advance(&mut self, dt: f32) -> bool {
        let mut coin_arrived = false;
        self.particles.retain_mut(|particle| {
            particle.age += dt;
            particle.velocity.y += particle.gravity * dt;
            particle.at = particle.at + particle.velocity * dt;
            let alive = particle.age < particle.seconds;
            coin_arrived |= !alive && particle.shape == ParticleShape::Coin;
            alive
        });
        self.debris.retain_mut(|Debris { quad, velocity, floor, age }| {
            velocity.y += 1500.0 * dt;
            quad.centre = quad.centre + *velocity * dt;
            if quad.centre.y > *floor && velocity.y > 0.0 {
                (quad.centre.y, *velocity) =
                    (*floor, Vec2::new(0.5 * velocity.x, -0.35 * velocity.y));
            }
            (*quad, *age) = (quad.clone().rotate(0.05 * velocity.x * dt), *age + dt);
            *age < DEBRIS_SECONDS
        });
        self.shake = (self.shake - 40.0 * dt).max(0.0);
        self.flash.1 = (self.flash.1 - 3.5 * dt).max(0.0);
        coin_arrived
    }

    /// A glow from the window's edges, which leaves the field's colours alone.
    pub fn paint_flash(&self, art: &Art, visible: Rect<f32>, quads: &mut Vec<Quad>) {
        const BANDS: u8 = 12;
        const BAND: f32 = 7.0;
        let (color, strength) = self.flash;
        for band in (0..BANDS).filter(|_| strength > 0.0).map(f32::from) {
            let rim = visible.deflate(band * BAND, band * BAND);
            let (x, y, w, h) = (rim.x(), rim.y(), rim.w(), rim.h());
            let sides = [
                Rect::new(x, y, w, BAND),
                Rect::new(x, y + h - BAND, w, BAND),
                Rect::new(x, y + BAND, BAND, h - 2.0 * BAND),
                Rect::new(x + w - BAND, y + BAND, BAND, h - 2.0 * BAND),
            ];
            let opacity = strength * (1.0 - band / f32::from(BANDS)).powi(2);
            let side = |it| Quad::solid(&art[Picture::FxDisc], it).color(color).opacity(opacity);
            quads.extend(sides.map(side));
        }
    }

    pub fn shake_offset(&self) -> Vec2 {
        // Keyed to what is left of the shake, so that it stands still while the game is paused.
        Vec2::new((self.shake * 1.9).sin(), (self.shake * 2.7).cos()) * self.shake
    }

    /// Apart from the rest, because they share their atlas and their depth with the living.
    pub fn paint_debris(&self, quads: &mut Vec<Quad>) {
        let faded = |it: &Debris| it.quad.clone().opacity(5.0 * (DEBRIS_SECONDS - it.age));
        quads.extend(self.debris.iter().map(faded));
    }

    pub fn paint(&self, art: &Art, spread: Spread, quads: &mut Vec<Quad>) {
        // Bursts are in an atlas of their own, and go under the numbers.
        let (bursts, others): (Vec<&Particle>, Vec<_>) = self
            .particles
            .iter()
            .partition(|particle: &&Particle| matches!(particle.shape, ParticleShape::Burst(..)));
        for particle in bursts.into_iter().chain(others) {
            let ((life, scale, opacity), at) = (particle.progress(), spread.apply(particle.at));
            match particle.shape {
                ParticleShape::Picture(picture) => {
                    let quad = Quad::new(&art[picture], at).color(particle.color);
                    quads.push(
                        quad.scale(scale).rotate(particle.spin * particle.age).opacity(opacity),
                    );
                }
                ParticleShape::Burst(look, width, angle) => {
                    let quad = Quad::new(art.named(look.as_str()), particle.at).sized(width, width);
                    let quad = quad.color(particle.color);
                    // The wider it is, the more monsters it would hide.
                    let faintness = (260.0 / width).clamp(0.55, 1.0);
                    let quad = spread.stretch(quad.scale(scale).rotate(angle));
                    quads.push(quad.opacity(opacity.min(1.0) * faintness));
                }
                ParticleShape::Number(number) => {
                    let numerals = decimal(art, number, at, scale);
                    quads.extend(numerals.map(|quad| quad.color(particle.color).opacity(opacity)));
                }
                ParticleShape::Loot => {
                    let bundle = Quad::new(
                        &art[Picture::LootBundle],
                        at.lerp(spread.apply(self.bag), life.powi(5)),
                    );
                    quads.push(bundle.scale(scale).color(particle.color));
                }
                ParticleShape::Coin => {
                    let at = at.lerp(spread.apply(self.purse), life * life * life);
                    let turning = (particle.age * 14.0).cos().abs().max(0.25);
                    quads.push(Quad::new(&art[Picture::FxCoin], at).stretch(turning, 1.0));
                }
            }
        }
    }
}
