//! One monster as it is shown: its clips, its wounds, and the weight of the last hit on it.

use super::acting::{Moment, Timing, moment_of, tempo};
use crate::{
    render::{Cue, Effects, PICTURE_TO_BODY, Pose, Stand, noise},
    services::{
        assets::{Clip, Facing, JointId, JointSet, Rig, Scars, Sound},
        audio::Audio,
    },
};
use castle_rules::{Battle, Monster, Phase, Rank, SpeciesId, Vec2};
use std::f32::consts::PI;

/// From one clip into the next.
const EASE_SECONDS: f32 = 0.1;
const HOLD_SECONDS: f32 = 0.07;
const PUSH_SECONDS: f32 = 0.28;
const LEAP_SECONDS: f32 = 0.3;

/// What a monster's acting is seen and heard through.
pub struct Props<'a> {
    pub effects: &'a mut Effects,
    pub audio: &'a mut Audio,
}

#[derive(Clone, Copy, Debug)]
pub struct Hit {
    /// How long the monster shows white.
    pub flash_seconds: f32,
    /// Of a heavy one, which holds the monster still for a moment and then shoves it this far.
    pub push: Option<Vec2>,
}

#[derive(Clone, Debug)]
pub struct Actor {
    pub species: SpeciesId,
    pub rank: Rank,
    /// Where it was last seen.
    pub stand: Stand,
    pub scars: Scars,
    pub moment: Moment,
    /// What it is easing out of, and for how much longer.
    earlier: (Moment, f32),
    timing: Timing,
    /// With its age.
    hit: Option<(Hit, f32)>,
    /// The way back to where it leapt from, and the seconds since.
    leap: Option<(Vec2, f32)>,
    before: Seen,
}

/// What the last update found, to notice a change by.
#[derive(Clone, Copy, Debug)]
struct Seen {
    phase: Phase,
    boss_phase: usize,
    ticks_to_act: Option<u32>,
    has_shield: bool,
    is_buried: bool,
}

impl Seen {
    fn of(monster: &Monster, battle: &Battle) -> Self {
        let combat = battle.combat().filter(|_| monster.is_foe());
        Self {
            phase: monster.phase,
            boss_phase: monster.condition.phase,
            ticks_to_act: combat.and_then(|it| it.ticks_to_act(monster)),
            is_buried: monster.condition.traits.is_buried,
            has_shield: monster.condition.traits.has_shield || combat.is_none(),
        }
    }
}

/// For a monster of this radius whose shadow, or whose underside in the air, is at `under`.
pub fn stand_of(under: Vec2, radius: f32) -> Stand {
    Stand::new(under, 2.0 * radius * PICTURE_TO_BODY)
}

impl Actor {
    pub fn new(monster: &Monster, species: SpeciesId, stand: Stand, battle: &Battle) -> Self {
        let age = 7.0 * noise(monster.id.0 as u32 + 1);
        let enters = monster.rank != Rank::Normal && monster.phase == Phase::Walking;
        Self {
            species,
            rank: monster.rank,
            stand,
            scars: Scars::default(),
            moment: [None; 2],
            earlier: ([None; 2], 0.0),
            timing: Timing { age, stride: age, gesture: enters.then_some((Clip::Enter, 0.0)) },
            hit: None,
            leap: None,
            before: Seen::of(monster, battle),
        }
    }

    /// A light hit never cuts into a heavy one, or a steady weapon would freeze it in its flinch.
    pub fn take(&mut self, hit: Hit) {
        if hit.push.is_some() || self.hit.is_none_or(|(old, _)| old.push.is_none()) {
            self.hit = Some((hit, 0.0));
        }
    }

    pub fn act(&mut self) {
        if !matches!(self.timing.gesture, Some((Clip::Enter, _))) {
            self.timing.gesture = Some((Clip::Act, 0.0));
        }
    }

    /// Returns whether the ground shakes under it.
    pub fn advance(
        &mut self,
        (monster, stand): (&Monster, Stand),
        battle: &Battle,
        rig: &Rig,
        dt: f32,
        props: &mut Props,
    ) -> bool {
        self.move_to(stand, monster, battle, rig, dt);
        self.notice(monster, battle, rig, props);
        let has_beat = self.pass(dt, tempo(monster, rig), rig);
        let moment = moment_of(monster, battle, self.timing, rig);
        if moment.map(|it| it.map(|it| it.0)) != self.moment.map(|it| it.map(|it| it.0)) {
            self.earlier = (self.moment, EASE_SECONDS);
        }
        self.moment = moment;
        has_beat
    }

    fn move_to(&mut self, stand: Stand, monster: &Monster, battle: &Battle, rig: &Rig, dt: f32) {
        /// Sideways, in units a second. Any less is a waver that must not turn it round.
        const TURNS_AT: f32 = 14.0;
        let step = stand.feet - self.stand.feet;
        let leaps = |it: &castle_rules::Combat| it.species(monster).traits.leap.is_some();
        if monster.is_foe()
            && step.length() > 0.5 * stand.height
            && battle.combat().is_some_and(leaps)
        {
            self.leap = Some((step * -1.0, 0.0));
        }
        let sideways =
            (monster.ground.x - monster.previous.0.x) * castle_rules::TICKS_PER_SECOND as f32;
        let turns = monster.phase == Phase::Walking && sideways.abs() > TURNS_AT && dt > 0.0;
        let is_mirrored = match rig.faces.filter(|_| turns) {
            Some(side) => (sideways > 0.0) != (side == Facing::Right),
            None => self.stand.is_mirrored,
        };
        self.stand = stand.mirrored(is_mirrored);
    }

    fn notice(&mut self, monster: &Monster, battle: &Battle, rig: &Rig, props: &mut Props) {
        let now = Seen::of(monster, battle);
        let before = std::mem::replace(&mut self.before, now);
        let has_landed = now.phase == Phase::Walking && before.phase != Phase::Walking;
        if has_landed || before.is_buried && !now.is_buried || now.boss_phase > before.boss_phase {
            let enters = self.rank != Rank::Normal;
            self.timing.gesture = Some((if enters { Clip::Enter } else { Clip::Land }, 0.0));
        } else if now.ticks_to_act > before.ticks_to_act {
            self.act();
        }

        let wounds = rig.scars(monster.health.as_f32() / monster.max_health.as_f32());
        let has_trait = |it: &castle_rules::Combat| it.species(monster).traits.shield.is_some();
        let shield =
            rig.shield().filter(|_| monster.is_foe() && battle.combat().is_some_and(has_trait));
        let gear = JointSet::from_iter(shield.map(|(gear, _)| gear));
        if let Some((gear, cracked)) = shield.filter(|_| before.has_shield && !now.has_shield) {
            self.split(cracked.unwrap_or(gear), rig, props.effects);
        }
        let kept = self.scars.dropped.without(gear);
        if wounds.dropped.without(kept) != JointSet::default() {
            self.shed(kept | wounds.dropped, rig, props.effects);
            props
                .audio
                .play_softly(Sound::Clatter, if battle.hunt().is_some() { 0.3 } else { 1.0 });
        }
        // Bruises heal, but what has fallen off stays off.
        let lost = if now.has_shield { JointSet::default() } else { gear };
        self.scars = Scars { shown: wounds.shown, dropped: kept | wounds.dropped | lost };
    }

    /// Throws off what it shows now, and will not without these parts.
    fn shed(&self, dropped: JointSet, rig: &Rig, effects: &mut Effects) {
        let after = Pose::new(rig, Scars { dropped, ..self.scars });
        let left = JointSet::from_iter(after.parts(self.stand).map(|(joint, _)| joint));
        let before = Pose::new(rig, self.scars);
        for (_, quad) in before.parts(self.stand).filter(|(joint, _)| !left.contains(*joint)) {
            let side = (quad.centre.x - self.stand.feet.x).signum();
            effects.throw_off(quad, side, self.stand.feet.y);
        }
    }

    fn split(&self, shield: JointId, rig: &Rig, effects: &mut Effects) {
        let pose = Pose::new(rig, Scars { shown: JointSet::from_iter([shield]), ..self.scars });
        for (_, quad) in pose.parts(self.stand).filter(|(joint, _)| *joint == shield) {
            for (from, side) in [(0.0, -1.0), (0.5, 1.0)] {
                let side = side * quad.across.x.signum();
                effects.throw_off(quad.slice(from, from + 0.5), side, self.stand.feet.y);
            }
        }
    }

    /// Returns whether one of its gesture's beats has come.
    fn pass(&mut self, dt: f32, tempo: f32, rig: &Rig) -> bool {
        let is_held = self.hit.is_some_and(|(hit, age)| hit.push.is_some() && age < HOLD_SECONDS);
        let lasts = HOLD_SECONDS + PUSH_SECONDS.max(rig.seconds(Clip::Hurt));
        self.hit = self.hit.map(|(hit, age)| (hit, age + dt)).filter(|it| it.1 < lasts);
        self.leap = self.leap.map(|(way, age)| (way, age + dt)).filter(|it| it.1 < LEAP_SECONDS);
        if is_held {
            return false;
        }
        self.earlier.1 -= dt;
        self.timing.age += dt;
        self.timing.stride += dt * tempo;
        let Some((clip, age)) = self.timing.gesture else { return false };
        self.timing.gesture = (age + dt < rig.seconds(clip)).then_some((clip, age + dt));
        let passed = age / rig.seconds(clip)..(age + dt) / rig.seconds(clip);
        rig.animation(clip).is_some_and(|it| it.beats.iter().any(|beat| passed.contains(beat)))
    }

    /// It stays where a heavy last hit has pushed it.
    pub fn die(&mut self) {
        self.timing.gesture = Some((Clip::Die, 0.0));
        self.earlier = (self.moment, EASE_SECONDS);
    }

    /// Returns whether the ground shakes under it.
    pub fn advance_dying(&mut self, rig: &Rig, dt: f32) -> bool {
        if let Some((Hit { push: Some(push), .. }, HOLD_SECONDS..)) = self.hit {
            self.stand.feet = self.stand.feet + push * (2.0 * dt / PUSH_SECONDS);
        }
        let has_beat = self.pass(dt, 1.0, rig);
        let age = self.timing.gesture.map_or(f32::MAX, |(_, age)| age);
        self.moment = [Some(Cue::after(age, Clip::Die, rig)), None];
        has_beat
    }

    pub fn is_dying(&self) -> bool {
        matches!(self.timing.gesture, Some((Clip::Die, _)))
    }

    pub fn is_flashing(&self) -> bool {
        self.hit.is_some_and(|(hit, age)| age < hit.flash_seconds)
    }

    /// How far a shove or a leap has it from its place.
    pub fn offset(&self) -> Vec2 {
        let shove = self.hit.filter(|_| !self.is_dying()).and_then(|(hit, age)| {
            let share = ((age - HOLD_SECONDS) / PUSH_SECONDS).clamp(0.0, 1.0);
            Some(hit.push? * (PI * share.sqrt()).sin())
        });
        let leap = self.leap.map(|(way, age)| {
            let share = age / LEAP_SECONDS;
            way * (1.0 - share) - Vec2::new(0.0, 0.5 * way.length() * (PI * share).sin())
        });
        shove.unwrap_or_default() + leap.unwrap_or_default()
    }

    pub fn pose<'a>(&self, rig: &'a Rig) -> Pose<'a> {
        let of = |it: Moment| it.into_iter().flatten().fold(Pose::new(rig, self.scars), Pose::play);
        let pose = match self.earlier {
            (earlier, left) if left > 0.0 => {
                of(self.moment).eased_from(&of(earlier), left / EASE_SECONDS)
            }
            _ => of(self.moment),
        };
        // What it is about to do must stay plain to see, under any rain of hits.
        let is_busy =
            |Cue(clip, _): Cue| matches!(clip, Clip::Die | Clip::Hide | Clip::Enter | Clip::Trick);
        let flinch =
            self.hit.filter(|_| !self.moment[0].is_some_and(is_busy)).and_then(|(hit, age)| {
                let held = if hit.push.is_some() { HOLD_SECONDS } else { 0.0 };
                Cue::during((age - held).max(0.0), Clip::Hurt, rig)
            });
        flinch.into_iter().fold(pose, Pose::play)
    }
}
