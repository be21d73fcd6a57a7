//! What a weapon's levels change in how it fights.

use super::{Count, Effect, Flight, Form, Shot};
use crate::{Real, RoleId, Shared, Whole};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

type Factor = Real<100, 10>;

/// The angle between the shots of a volley that had only one, in degrees.
const FAN: f64 = 9.0;
/// How far apart lobs land that had no scatter.
const SCATTER: f64 = 60.0;

/// One of the two ways in which a weapon can go on after its own `upgrades`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct WeaponRole {
    pub id: RoleId,
    /// One for each level from the fork to the top.
    pub upgrades: Vec<Upgrade>,
}

/// What one level adds. It changes the evolved form too.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Upgrade {
    /// Multiplies its damage. Its shots grow with that.
    Stronger(Factor),
    /// Multiplies how often it fires.
    Faster(Factor),
    /// More shots in a volley.
    Shots(Count),
    /// More monsters that it fires at, at once.
    Targets(Count),
    /// More monsters that a shot passes through.
    Pierce(Count),
    /// More leaps from one monster to the next.
    Bounces(Count),
    /// Multiplies the radius of its areas and patches, and how many monsters they touch.
    Wider(Factor),
    /// Multiplies its range, and how far its shots fly.
    Farther(Factor),
    /// Multiplies how long its patches and circling shots last.
    Longer(Factor),
    /// Follows its first `damage`, on the same monster.
    OnHit(Effect),
}

impl Upgrade {
    pub(crate) fn apply(&self, form: &mut Form) {
        match *self {
            Self::Faster(times) => form.cooldown = scaled(form.cooldown, 1.0 / times.get()),
            Self::Targets(more) => form.targets = raised(form.targets, more),
            Self::OnHit(ref effect) => _ = follow_first_damage(&mut form.effects, effect),
            Self::Farther(times) => form.range = scaled(form.range, times.get()),
            // An area round the weapon is its range.
            Self::Wider(times) if form.effects.iter().any(Effect::surrounds_caster) => {
                form.range = scaled(form.range, times.get());
            }
            _ => {}
        }
        self.change_all(&mut form.effects);
    }

    fn change_all(&self, effects: &mut [Effect]) {
        for effect in effects {
            self.change(effect);
            if let Some(children) = effect.children_mut() {
                self.change_all(children);
            }
        }
    }

    fn change(&self, effect: &mut Effect) {
        let more = |most: Option<Count>, times: Factor| {
            most.map(|it| Count::clamped((f64::from(it.get()) * times.get()).ceil() as u32))
        };
        let surrounds_caster = effect.surrounds_caster();
        match (self, effect) {
            (Self::Stronger(times), Effect::Damage(power)) => *power = scaled(*power, times.get()),
            (Self::Wider(times), Effect::Area(area)) => {
                (area.radius, area.most) =
                    (scaled(area.radius, times.get()), more(area.most, *times));
            }
            (Self::Farther(times), Effect::Area(area)) if surrounds_caster => {
                area.radius = scaled(area.radius, times.get());
            }
            (Self::Wider(times), Effect::Patch(patch)) => {
                let patch = Shared::make_mut(patch);
                (patch.radius, patch.most) =
                    (scaled(patch.radius, times.get()), more(patch.most, *times));
            }
            (Self::Longer(times), Effect::Patch(patch)) => {
                Shared::make_mut(patch).seconds = scaled(patch.seconds, times.get());
            }
            (_, Effect::Shoot(shot)) => self.change_shot(Shared::make_mut(shot)),
            _ => {}
        }
    }

    fn change_shot(&self, shot: &mut Shot) {
        let flies_ahead = matches!(shot.flight, Flight::Straight | Flight::Homing);
        match *self {
            Self::Shots(more) => {
                shot.count = raised(shot.count, more);
                match shot.flight {
                    Flight::Lob => shot.scatter = Real::clamped(shot.scatter.get().max(SCATTER)),
                    _ if shot.spread.get() == 0.0 => shot.spread = Real::clamped(FAN),
                    _ => {}
                }
            }
            Self::Stronger(times) => {
                shot.size = Some(scaled(shot.size.unwrap_or(Real::one()), times.get().sqrt()));
            }
            Self::Pierce(more) if flies_ahead => shot.pierce = raised(shot.pierce, more),
            Self::Bounces(more) if flies_ahead => shot.bounces = raised(shot.bounces, more),
            Self::Farther(times) => shot.distance = scaled(shot.distance, times.get()),
            Self::Longer(times) => shot.seconds = scaled(shot.seconds, times.get()),
            _ => {}
        }
    }
}

fn scaled<const MIN: u32, const MAX: u32>(value: Real<MIN, MAX>, times: f64) -> Real<MIN, MAX> {
    Real::clamped((value.get() * times * 1000.0).round() / 1000.0)
}

fn raised<const MIN: u32, const MAX: u32>(value: Whole<MIN, MAX>, more: Count) -> Whole<MIN, MAX> {
    Whole::clamped(value.get() + more.get())
}

/// Returns whether there was any.
fn follow_first_damage(effects: &mut Vec<Effect>, next: &Effect) -> bool {
    if effects.iter().any(|it| matches!(it, Effect::Damage(_))) {
        effects.push(next.clone());
        return true;
    }
    effects.iter_mut().filter_map(Effect::children_mut).any(|it| follow_first_damage(it, next))
}
