//! A figure in parts, with its clips.

use super::{
    atlas::Sprite,
    motion::{Channel, Clip, ClipEntry, Curve, Facing, MotionFile},
};
use castle_rules::{Problem, Vec2};
use std::ops::BitOr;
use strum::{EnumCount, IntoEnumIterator};

/// The whole figure, about its feet; and inside that, about its middle.
const FRAME: [&str; 2] = ["root", "centre"];
/// The share of the page's height at which a figure's feet are.
pub const FEET: f32 = 0.96;
/// The page that the default clips are written for.
const USUAL_SIDE: f32 = 80.0;

/// The place of one of a rig's joints: the two of its frame, and then one for each part.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct JointId(pub usize);

impl JointId {
    pub const COUNT: usize = FRAME.len() + 32;
    const CENTRE: Self = Self(1);
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct JointSet(u64);

impl JointSet {
    pub fn contains(self, joint: JointId) -> bool {
        self.0 >> joint.0 & 1 == 1
    }

    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub fn iter(self) -> impl Iterator<Item = JointId> {
        (0..JointId::COUNT).map(JointId).filter(move |&it| self.contains(it))
    }
}

impl BitOr for JointSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl FromIterator<JointId> for JointSet {
    fn from_iter<I: IntoIterator<Item = JointId>>(joints: I) -> Self {
        Self(joints.into_iter().fold(0, |set, joint| set | 1 << joint.0))
    }
}

/// As the bake has cut it out.
pub struct Part {
    pub name: String,
    pub parent: Option<String>,
    pub pivot: Vec2,
    pub is_hidden: bool,
    pub sprite: Sprite,
    /// Of the sprite, on the page.
    pub centre: Vec2,
}

pub struct Joint {
    pub name: String,
    pub parent: Option<JointId>,
    pub pivot: Vec2,
    pub is_hidden: bool,
    /// What it stands in for while it shows, as `face-hurt` does for `face`.
    pub replaces: Option<JointId>,
    /// With its middle on the page.
    pub picture: Option<(Sprite, Vec2)>,
}

pub struct Animation {
    pub seconds: f32,
    /// The shares of it at which the ground shakes.
    pub beats: Vec<f32>,
    pub tracks: Vec<(JointId, Channel, Curve)>,
    /// What its distances are multiplied by.
    pub unit: f32,
    /// Whether it is the rig's own, and not the default.
    pub is_own: bool,
}

/// What harm has done to a figure's looks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Scars {
    pub shown: JointSet,
    pub dropped: JointSet,
}

pub struct Rig {
    /// Of its page.
    pub size: Vec2,
    /// At rest and in one piece. `None` for the rig that moves figures without parts.
    pub whole: Option<Sprite>,
    /// In the order in which they are drawn.
    pub joints: Vec<Joint>,
    /// Each after its parent.
    pub order: Vec<JointId>,
    pub faces: Option<Facing>,
    /// Each with the share of full HP below which it shows.
    wounds: Vec<(f32, Scars)>,
    clips: [Option<Animation>; Clip::COUNT],
}

impl Rig {
    /// It has only a frame, which moves a picture as a whole.
    pub fn plain(defaults: &MotionFile) -> Self {
        let size = Vec2::new(USUAL_SIDE, USUAL_SIDE);
        let joint = |name: &str, parent, down: f32| Joint {
            name: name.into(),
            parent,
            pivot: Vec2::new(size.x / 2.0, down * size.y),
            is_hidden: false,
            replaces: None,
            picture: None,
        };
        let mut rig = Self {
            size,
            whole: None,
            joints: vec![joint(FRAME[0], None, FEET), joint(FRAME[1], Some(JointId(0)), 0.5)],
            order: vec![JointId(0), JointId::CENTRE],
            faces: None,
            wounds: Vec::new(),
            clips: Default::default(),
        };
        rig.learn(defaults, false);
        rig
    }

    /// Fails if the parts are not as the bake leaves them.
    pub fn new(whole: Sprite, parts: Vec<Part>, defaults: &MotionFile) -> Option<Self> {
        let mut rig = Self { size: whole.size, whole: Some(whole), ..Self::plain(defaults) };
        for (joint, down) in rig.joints.iter_mut().zip([FEET, 0.5]) {
            joint.pivot = Vec2::new(rig.size.x / 2.0, down * rig.size.y);
        }
        let names = Vec::from_iter(parts.iter().map(|it| it.name.clone()));
        let find =
            |name: &str| Some(JointId(FRAME.len() + names.iter().position(|it| it == name)?));
        for Part { name, parent, pivot, is_hidden, sprite, centre } in parts {
            rig.joints.push(Joint {
                parent: Some(parent.map_or(Some(JointId::CENTRE), |it| find(&it))?),
                replaces: name.rsplit_once('-').filter(|_| is_hidden).and_then(|it| find(it.0)),
                picture: Some((sprite, centre)),
                name,
                pivot,
                is_hidden,
            });
        }
        while rig.order.len() < rig.joints.len() {
            let is_ready = |it: &JointId| {
                let parent = rig.joints[it.0].parent;
                !rig.order.contains(it) && parent.is_some_and(|it| rig.order.contains(&it))
            };
            rig.order.push((0..rig.joints.len().min(JointId::COUNT)).map(JointId).find(is_ready)?);
        }
        rig.learn(defaults, false);
        Some(rig)
    }

    /// Takes the clips and the wounds of its own `file`, which may name only its own parts.
    pub fn with_motion(mut self, motion: &MotionFile, file: &str) -> Result<Self, Problem> {
        let set = |names: &mut dyn Iterator<Item = &String>, place: &str| {
            let no_part =
                |it| Problem::new(file, format!("there is no part `{it}`")).at_node(place);
            names.map(|it| self.joint(it).ok_or_else(|| no_part(it))).collect::<Result<_, _>>()
        };
        for (clip, it) in &motion.clips {
            let place = format!("clips.{}", clip.as_ref());
            set(&mut it.parts.keys().chain(&it.show).chain(&it.hide), &place)?;
        }
        let mut wounds = Vec::new();
        for it in &motion.wounds {
            let shown = set(&mut it.show.iter(), "wounds")?;
            let dropped = set(&mut it.drop.iter(), "wounds")?;
            wounds.push((it.below.get() as f32, Scars { shown, dropped }));
        }
        (self.wounds, self.faces) = (wounds, motion.faces);
        self.learn(motion, true);
        Ok(self)
    }

    fn learn(&mut self, motion: &MotionFile, is_own: bool) {
        for (&clip, entry) in &motion.clips {
            self.clips[clip as usize] = Some(self.bind(entry, is_own));
        }
    }

    fn bind(&self, entry: &ClipEntry, is_own: bool) -> Animation {
        let switches =
            [(&entry.show, 1.0), (&entry.hide, 0.0)].into_iter().flat_map(|(all, to)| {
                all.iter().map(move |name| (name, Channel::Shown, Curve::steady(to)))
            });
        let keyed = entry.parts.iter().flat_map(|(name, channels)| {
            channels.iter().map(move |(&channel, curve)| (name, channel, curve.clone()))
        });
        let tracks = switches.chain(keyed);
        Animation {
            seconds: entry.seconds.get() as f32,
            beats: entry.beats.iter().map(|it| it.get() as f32).collect(),
            tracks: tracks.filter_map(|it| Some((self.joint(it.0)?, it.1, it.2))).collect(),
            unit: if is_own { 1.0 } else { self.size.y / USUAL_SIDE },
            is_own,
        }
    }

    pub fn joint(&self, name: &str) -> Option<JointId> {
        self.joints.iter().position(|it| it.name == name).map(JointId)
    }

    pub fn animation(&self, clip: Clip) -> Option<&Animation> {
        self.clips[clip as usize].as_ref()
    }

    pub fn has_own(&self, clip: Clip) -> bool {
        self.animation(clip).is_some_and(|it| it.is_own)
    }

    pub fn own_clips(&self) -> impl Iterator<Item = Clip> {
        Clip::iter().filter(|&it| self.has_own(it))
    }

    pub fn seconds(&self, clip: Clip) -> f32 {
        self.animation(clip).map_or(1.0, |it| it.seconds)
    }

    /// At this share of its full HP.
    pub fn scars(&self, health: f32) -> Scars {
        let open = self.wounds.iter().filter(|(below, _)| health < *below);
        open.fold(Scars::default(), |all, (_, it)| Scars {
            shown: all.shown | it.shown,
            dropped: all.dropped | it.dropped,
        })
    }

    /// The part that is its shield, and the same with a crack.
    pub fn shield(&self) -> Option<(JointId, Option<JointId>)> {
        Some((self.joint("gear")?, self.joint("gear-cracked")))
    }
}
