//! A rig at one moment: what its clips make of each joint, and the quads that show it.

use super::quad::Quad;
use crate::services::assets::{Channel, Clip, FEET, JointId, JointSet, Rig, Scars, Sprite};
use castle_rules::Vec2;
use strum::{EnumCount, IntoEnumIterator};

/// A clip, and the share of it that has been played.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cue(pub Clip, pub f32);

impl Cue {
    /// This long after it began. A loop goes round, and any other clip holds its end.
    pub fn after(seconds: f32, clip: Clip, rig: &Rig) -> Self {
        let share = seconds / rig.seconds(clip);
        Self(clip, if clip.loops() { share.rem_euclid(1.0) } else { share.min(1.0) })
    }

    /// `None` once it is over.
    pub fn during(seconds: f32, clip: Clip, rig: &Rig) -> Option<Self> {
        (0.0..rig.seconds(clip)).contains(&seconds).then(|| Self::after(seconds, clip, rig))
    }

    /// So that it ends when these seconds have passed. `None` until it is time to begin.
    pub fn before(seconds: f32, clip: Clip, rig: &Rig) -> Option<Self> {
        (seconds < rig.seconds(clip)).then(|| Self(clip, 1.0 - seconds / rig.seconds(clip)))
    }
}

/// Where a figure stands on the canvas.
#[derive(Clone, Copy, Debug)]
pub struct Stand {
    pub feet: Vec2,
    /// Of its page.
    pub height: f32,
    pub is_mirrored: bool,
}

impl Stand {
    pub fn new(feet: Vec2, height: f32) -> Self {
        Self { feet, height, is_mirrored: false }
    }

    /// By the middle of its page.
    pub fn around(centre: Vec2, height: f32) -> Self {
        Self::new(centre + Vec2::new(0.0, (FEET - 0.5) * height), height)
    }

    pub fn mirrored(self, is_mirrored: bool) -> Self {
        Self { is_mirrored, ..self }
    }
}

/// From a page to the canvas.
#[derive(Clone, Copy, Default)]
struct Frame {
    across: Vec2,
    down: Vec2,
    origin: Vec2,
    opacity: f32,
}

impl Frame {
    fn way(&self, way: Vec2) -> Vec2 {
        self.across * way.x + self.down * way.y
    }

    fn quad(&self, sprite: &Sprite, centre: Vec2, size: Vec2) -> Quad {
        let quad = Quad::new(sprite, self.origin + self.way(centre)).opacity(self.opacity);
        Quad { across: self.across * size.x, down: self.down * size.y, ..quad }
    }
}

pub struct Pose<'a> {
    rig: &'a Rig,
    joints: [[f32; Channel::COUNT]; JointId::COUNT],
    dropped: JointSet,
}

impl<'a> Pose<'a> {
    /// At rest.
    pub fn new(rig: &'a Rig, scars: Scars) -> Self {
        let mut joints = [[0.0, 0.0, 0.0, 1.0, 1.0, 1.0, 1.0]; JointId::COUNT];
        for (index, (values, joint)) in joints.iter_mut().zip(&rig.joints).enumerate() {
            let is_shown = !joint.is_hidden || scars.shown.contains(JointId(index));
            values[Channel::Shown as usize] = is_shown.into();
        }
        Self { rig, joints, dropped: scars.dropped }
    }

    /// Unhurt, with each cue played over the one before.
    pub fn of(rig: &'a Rig, cues: impl IntoIterator<Item = Cue>) -> Self {
        cues.into_iter().fold(Self::new(rig, Scars::default()), Self::play)
    }

    /// What the clip does not key stays as it is. `Hurt` is added to the rest.
    pub fn play(mut self, Cue(clip, share): Cue) -> Self {
        let Some(animation) = self.rig.animation(clip) else { return self };
        let mut brought = JointSet::default();
        for &(joint, channel, ref curve) in &animation.tracks {
            let (old, adds) = (&mut self.joints[joint.0][channel as usize], clip == Clip::Hurt);
            *old = match channel {
                Channel::Shown => curve.step(share),
                Channel::Wide | Channel::Tall | Channel::Opacity => {
                    curve.at(share) * if adds { *old } else { 1.0 }
                }
                _ => {
                    let unit = if channel == Channel::Turn { 1.0 } else { animation.unit };
                    curve.at(share) * unit + if adds { *old } else { 0.0 }
                }
            };
            if channel == Channel::Shown && *old >= 0.5 {
                brought = brought | JointSet::from_iter([joint]);
            }
        }
        // A face that this clip shows takes the place of one that an earlier clip did.
        for place in brought.iter().filter_map(|it| self.rig.joints[it.0].replaces) {
            for (index, joint) in self.rig.joints.iter().enumerate() {
                if joint.replaces == Some(place) && !brought.contains(JointId(index)) {
                    self.joints[index][Channel::Shown as usize] = 0.0;
                }
            }
        }
        self
    }

    /// Keeps this share of the pose that it is coming from, so that no part jumps.
    pub fn eased_from(mut self, earlier: &Self, share: f32) -> Self {
        for (now, then) in self.joints.iter_mut().zip(&earlier.joints) {
            for channel in Channel::iter().filter(|&it| it < Channel::Opacity) {
                let gap = then[channel as usize] - now[channel as usize];
                let shortest = (gap + 180.0).rem_euclid(360.0) - 180.0;
                now[channel as usize] +=
                    share * if channel == Channel::Turn { shortest } else { gap };
            }
        }
        self
    }

    /// Points a weapon's part `aim` this many radians below the way that it is drawn.
    pub fn aimed(mut self, radians: f32) -> Self {
        if let Some(joint) = self.rig.joint("aim") {
            self.joints[joint.0][Channel::Turn as usize] += radians.to_degrees();
        }
        self
    }

    fn frames(&self, stand: Stand, page: Vec2, count: usize) -> [Frame; JointId::COUNT] {
        let scale = stand.height / page.y;
        let across = Vec2::new(if stand.is_mirrored { -scale } else { scale }, 0.0);
        let mut top =
            Frame { across, down: Vec2::new(0.0, scale), opacity: 1.0, ..Frame::default() };
        top.origin = stand.feet - top.way(self.rig.joints[0].pivot);
        let mut frames = [top; JointId::COUNT];
        for &id in &self.rig.order[..count] {
            let (joint, [x, y, turn, wide, tall, opacity, shown]) =
                (&self.rig.joints[id.0], self.joints[id.0]);
            let parent = joint.parent.map_or(top, |it| frames[it.0]);
            let (sin, cos) = turn.to_radians().sin_cos();
            let is_lost =
                [Some(id), joint.replaces].iter().flatten().any(|&it| self.dropped.contains(it));
            let mut frame = Frame {
                across: parent.way(Vec2::new(cos, sin) * wide),
                down: parent.way(Vec2::new(-sin, cos) * tall),
                origin: parent.origin + parent.way(joint.pivot + Vec2::new(x, y)),
                opacity: if shown < 0.5 || is_lost { 0.0 } else { parent.opacity * opacity },
            };
            frame.origin = frame.origin - frame.way(joint.pivot);
            frames[id.0] = frame;
        }
        frames
    }

    /// Each part that shows, back to front.
    pub fn parts(&self, stand: Stand) -> impl Iterator<Item = (JointId, Quad)> {
        let (joints, frames) =
            (&self.rig.joints, self.frames(stand, self.rig.size, self.rig.order.len()));
        let is_shown = |index: usize| self.joints[index][Channel::Shown as usize] >= 0.5;
        let replaced: JointSet = (0..joints.len())
            .filter(|&it| is_shown(it))
            .filter_map(|it| joints[it].replaces)
            .collect();
        joints.iter().zip(frames).enumerate().filter_map(move |(index, (joint, frame))| {
            let (sprite, centre) = joint.picture.as_ref()?;
            let shows = frame.opacity > 0.004 && !replaced.contains(JointId(index));
            shows.then(|| (JointId(index), frame.quad(sprite, *centre, sprite.size)))
        })
    }

    /// In one piece, which is all that a thick crowd shows. `still` is for a figure without a rig.
    pub fn whole(&self, still: &Sprite, stand: Stand) -> Quad {
        let (sprite, page) = (self.rig.whole.as_ref().unwrap_or(still), self.rig.size);
        let size = sprite.size * (page.y / sprite.size.y);
        self.frames(stand, page, 2)[1].quad(sprite, page * 0.5, size)
    }

    /// Returns the quads that it added. `still` is for a figure without a rig.
    pub fn paint<'q>(&self, still: &Sprite, stand: Stand, to: &'q mut Vec<Quad>) -> &'q mut [Quad] {
        let first = to.len();
        match self.rig.whole {
            Some(_) => to.extend(self.parts(stand).map(|(_, quad)| quad)),
            None => to.push(self.whole(still, stand)),
        }
        &mut to[first..]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::services::assets::{MotionFile, Part};
    use fyrox::{core::math::Rect, resource::texture::PLACEHOLDER};

    const MOTION: &str = r#"{
        "wounds": [{"below": 0.5, "drop": ["arm"]}],
        "clips": {
            "walk": {"seconds": 2, "parts": {"root": {"y": [0, -8, 0]}, "arm": {"turn": 90}}},
            "act": {"seconds": 1, "show": ["face-act"], "parts": {"arm": {"turn": 180}}},
            "hurt": {"seconds": 1, "show": ["face-hurt"], "parts": {"root": {"y": 3}}}
        }
    }"#;

    fn rig() -> Rig {
        let sprite = |side| Sprite {
            texture: PLACEHOLDER.resource(),
            uv: Rect::default(),
            size: Vec2::new(side, side),
        };
        let part = |name: &str, parent: Option<&str>, x| Part {
            name: name.into(),
            parent: parent.map(Into::into),
            pivot: Vec2::new(50.0, 50.0),
            is_hidden: name.contains('-'),
            sprite: sprite(10.0),
            centre: Vec2::new(x, 50.0),
        };
        let faces = ["face", "face-act", "face-hurt"].map(|it| part(it, None, 50.0));
        let parts = [part("club", Some("arm"), 80.0), part("arm", None, 60.0)];
        let parts = parts.into_iter().chain(faces).collect();
        let rig = Rig::new(sprite(100.0), parts, &MotionFile::default()).unwrap();
        rig.with_motion(&serde_json::from_str(MOTION).unwrap(), "").unwrap()
    }

    fn shown(pose: &Pose, stand: Stand) -> String {
        let line = |(id, quad): (JointId, Quad)| {
            let at = quad.centre.rounded();
            format!("{} {},{}", pose.rig.joints[id.0].name, at.0, at.1)
        };
        Vec::from_iter(pose.parts(stand).map(line)).join("; ")
    }

    #[test]
    fn a_part_moves_with_what_carries_it_and_later_clips_lie_over_earlier_ones() {
        let (rig, stand) = (rig(), Stand::new(Vec2::new(50.0, 96.0), 100.0));
        let walk = Cue::after(3.0, Clip::Walk, &rig);
        let pose = |cues: &[Cue]| shown(&Pose::of(&rig, cues.iter().copied()), stand);
        assert_eq!(pose(&[]), "club 80,50; arm 60,50; face 50,50");
        assert_eq!(pose(&[walk]), "club 50,72; arm 50,52; face 50,42");
        assert_eq!(pose(&[walk, Cue(Clip::Act, 0.0)]), "club 20,42; arm 40,42; face-act 50,42");
        assert_eq!(
            pose(&[walk, Cue(Clip::Act, 0.0), Cue(Clip::Hurt, 0.0)]),
            "club 20,45; arm 40,45; face-hurt 50,45"
        );
        let large = Stand::new(Vec2::new(100.0, 192.0), 200.0).mirrored(true);
        assert_eq!(shown(&Pose::of(&rig, []), large), "club 40,100; arm 80,100; face 100,100");
    }

    #[test]
    fn a_wound_takes_a_part_and_what_it_carries() {
        let (rig, stand) = (rig(), Stand::new(Vec2::new(50.0, 96.0), 100.0));
        assert_eq!(rig.scars(0.5), Scars::default());
        assert_eq!(shown(&Pose::new(&rig, rig.scars(0.49)), stand), "face 50,50");
    }
}
