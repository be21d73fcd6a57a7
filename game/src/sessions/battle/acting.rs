//! Which clips show what a monster is doing.

use crate::{
    render::{Cue, noise},
    services::assets::{Clip, Rig},
};
use castle_rules::{Battle, Dash, Monster, Phase, TICKS_PER_SECOND};

/// How often a monster shows off a trait that is always at work.
const DISPLAY_SECONDS: f32 = 3.4;
/// A blow at the gate is held this long before the ward throws it off.
const BLOW_SECONDS: f32 = 0.08;

/// A clip for the whole body, and one that is played over it.
pub type Moment = [Option<Cue>; 2];

/// What the choice needs that the rules do not keep.
#[derive(Clone, Copy, Debug, Default)]
pub struct Timing {
    /// Seconds since it appeared, less those in which a hit held it.
    pub age: f32,
    /// The same, counted faster or slower with its pace.
    pub stride: f32,
    /// A clip that plays once, with its seconds so far.
    pub gesture: Option<(Clip, f32)>,
}

fn seconds(ticks: u32) -> f32 {
    ticks as f32 / TICKS_PER_SECOND as f32
}

fn is_hurrying(monster: &Monster) -> bool {
    let state = &monster.condition.traits;
    state.dash == Dash::Running || state.is_enraged || state.loot > 0
}

/// How fast its gait is played.
pub fn tempo(monster: &Monster, rig: &Rig) -> f32 {
    let condition = &monster.condition;
    let is_rushed = is_hurrying(monster) && !rig.has_own(Clip::Run)
        || condition.traits.hastened > 0
        || condition.attack_up > 0;
    let own = 0.92 + 0.16 * noise(monster.id.0 as u32 + 1);
    own * if is_rushed { 1.8 } else { 1.0 } * if condition.slow > 0 { 0.6 } else { 1.0 }
}

pub fn moment_of(monster: &Monster, battle: &Battle, timing: Timing, rig: &Rig) -> Moment {
    let (condition, state) = (&monster.condition, &monster.condition.traits);
    let looped = |clip| Some(Cue::after(timing.age, clip, rig));
    let gesture = timing.gesture.and_then(|(clip, age)| Cue::during(age, clip, rig));
    let in_phase = seconds(monster.ticks_in_phase);
    match monster.phase {
        Phase::Falling => [looped(Clip::Fall), None],
        Phase::Hurled if in_phase < BLOW_SECONDS => [Some(Cue(Clip::Attack, 1.0)), None],
        Phase::Hurled | Phase::Thrown => [Some(Cue::after(in_phase, Clip::Thrown, rig)), None],
        Phase::Walking => match gesture {
            Some(Cue(Clip::Enter | Clip::Land, _)) => [gesture, None],
            _ if state.is_buried || state.withdrawn > 0 => [gesture.or(looped(Clip::Hide)), None],
            _ if condition.stun > 0 => [looped(Clip::Stun), None],
            _ if condition.trick.is_some() && rig.has_own(Clip::Trick) => {
                [looped(Clip::Trick), None]
            }
            _ if state.dash == Dash::WindingUp => {
                let charge =
                    battle.combat().and_then(|it| it.species(monster).traits.charge.as_ref());
                let whole = charge.map_or(1.0, |it| it.wind_up.get() as f32);
                [Some(Cue(Clip::WindUp, 1.0 - seconds(state.dash_wait) / whole)), None]
            }
            _ => match blow(monster, battle, timing, rig) {
                Some(blow) => [Some(blow), None],
                None => [
                    Some(gait(monster, timing, rig)),
                    gesture.or_else(|| next_act(monster, battle, timing, rig)),
                ],
            },
        },
    }
}

fn gait(monster: &Monster, timing: Timing, rig: &Rig) -> Cue {
    match () {
        _ if monster.pace() == 0.0 => Cue::after(timing.age, Clip::Idle, rig),
        _ if is_hurrying(monster) && rig.has_own(Clip::Run) => {
            Cue::after(timing.stride, Clip::Run, rig)
        }
        _ => Cue::after(timing.stride, Clip::Walk, rig),
    }
}

/// It lands as the monster reaches the gate. Beside a hunt's warden it comes again and again.
fn blow(monster: &Monster, battle: &Battle, timing: Timing, rig: &Rig) -> Option<Cue> {
    const TOUCHING_SECONDS: f32 = 0.25;
    let left = monster.ticks_to_gate / TICKS_PER_SECOND as f32;
    match battle.hunt() {
        _ if monster.pace() <= 0.0 => None,
        Some(_) => (left < TOUCHING_SECONDS)
            .then(|| Cue(Clip::Attack, (timing.age / rig.seconds(Clip::Attack)).fract())),
        None => Cue::before(left.max(0.0), Clip::Attack, rig),
    }
}

/// The wind-up for what it is about to do, or else a display of what it does all the time.
fn next_act(monster: &Monster, battle: &Battle, timing: Timing, rig: &Rig) -> Option<Cue> {
    let combat = battle.combat().filter(|_| monster.is_foe() && !is_hurrying(monster))?;
    if let Some(ticks) = combat.ticks_to_act(monster) {
        return Cue::before(seconds(ticks), Clip::WindUp, rig);
    }
    let traits = &combat.species(monster).traits;
    // These would seem to have been set off.
    let waits = traits.charge.is_some()
        || traits.leap.is_some()
        || traits.shell.is_some()
        || traits.swell.is_some();
    let since = timing.age % DISPLAY_SECONDS;
    Cue::during(since, Clip::Act, rig)
        .or_else(|| Cue::before(DISPLAY_SECONDS - since, Clip::WindUp, rig))
        .filter(|_| !waits && rig.has_own(Clip::Act))
}
