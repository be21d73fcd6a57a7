use super::{
    pose::{Cue, Pose, Stand},
    quad::Quad,
    shapes::noise,
};
use crate::services::assets::{Assets, Clip, ContentKey};
use castle_rules::{TICKS_PER_SECOND, Turret, Vec2, WeaponId};
use fyrox::core::color::Color;

const SILENCED: Color = Color::opaque(140, 145, 170);

/// A weapon on its mount, which aims, winds up and recoils.
pub struct WeaponFigure<'a> {
    /// Of the form that it has.
    pub id: &'a WeaponId,
    pub turret: &'a Turret,
    /// On the canvas, towards what it aims at.
    pub way: Vec2,
    pub has_target: bool,
    pub is_silent: bool,
}

impl WeaponFigure<'_> {
    /// `at` is where its turret is on the canvas.
    pub fn paint(&self, at: Vec2, scale: f32, assets: &Assets, clock: f32, quads: &mut Vec<Quad>) {
        let (key, seconds) =
            (ContentKey::Weapon(self.id), |it| it as f32 / TICKS_PER_SECOND as f32);
        let rig = assets.rigs.get(&key.key());
        let (fired, due) = (seconds(self.turret.ticks_since_firing), seconds(self.turret.cooldown));
        let wind_up = Cue::before(due, Clip::WindUp, rig).filter(|_| self.has_target);
        // One that fires faster than its clips play has half its time for each.
        let act = Cue::during(fired, Clip::Act, rig).filter(|_| wind_up.is_none() || fired < due);
        let idle = Cue::after(clock + 5.0 * noise(self.turret.at.x.to_bits()), Clip::Idle, rig);
        let cues = [Some(idle), act.or(wind_up)].into_iter().flatten().filter(|_| !self.is_silent);
        let pose = Pose::of(rig, cues).aimed(Vec2::new(self.way.x.abs(), self.way.y).angle());
        let stand = Stand::new(at + Vec2::new(0.0, Turret::HEIGHT), scale * rig.size.y);
        let stand = stand.mirrored(self.way.x < 0.0 && rig.joint("aim").is_some());
        for quad in pose.paint(assets.art.of(key), stand, quads) {
            quad.tint(if self.is_silent { SILENCED } else { Color::WHITE });
        }
    }
}
