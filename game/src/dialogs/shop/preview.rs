//! A weapon or a card at work in the practice yard: as it is, and in turn as it would be.

use crate::{
    render::{
        Effects, PICTURE_TO_BODY, Particle, Quad, QuadEffect, Spread, missile_quad, paint_bar,
    },
    services::assets::{Art, ContentKey, Picture, Stance},
};
use castle_rules::{Demo, Event, Exhibit, Phase, TICKS_PER_SECOND, Vec2};
use fyrox::core::math::Rect;

/// How long each of the two is shown.
const TURN_SECONDS: f32 = 6.0;

pub struct Preview {
    /// What it is now, and after the purchase that is on offer.
    pub exhibits: Vec<Exhibit>,
    pub demos: Vec<Demo>,
    seconds: f32,
    ticks_owed: f32,
    effects: Effects,
}

impl Preview {
    pub fn new(exhibits: Vec<Exhibit>, demos: Vec<Demo>) -> Self {
        Self { exhibits, demos, seconds: 0.0, ticks_owed: 0.0, effects: Effects::default() }
    }

    pub fn view() -> Rect<f32> {
        let [left, top, width, height] = Demo::VIEW;
        Rect::new(left, top, width, height)
    }

    /// What is for sale comes first. `None` if there is only one.
    pub fn shows_after(&self) -> Option<bool> {
        (self.demos.len() > 1).then(|| ((self.seconds / TURN_SECONDS) as u32).is_multiple_of(2))
    }

    fn turn(&self) -> usize {
        self.shows_after().map_or(0, usize::from)
    }

    pub fn advance(&mut self, dt: f32) {
        self.seconds += dt;
        self.ticks_owed += dt * TICKS_PER_SECOND as f32;
        self.effects.advance(dt);
        let turn = self.turn();
        while self.ticks_owed >= 1.0 {
            self.ticks_owed -= 1.0;
            for &event in self.demos[turn].step() {
                match event {
                    Event::Burst { look, at, radius, angle } => {
                        self.effects.add(Particle::burst(look, at, radius, angle));
                    }
                    Event::Struck { monster, damage, at, .. }
                    | Event::Poisoned { monster, damage, at } => {
                        self.effects.flinch(monster, 0.15);
                        self.effects.add(Particle::number(damage, at));
                    }
                    Event::Killed { at, .. } => {
                        self.effects.add(Particle::new(Picture::FxPuff, at, 0.4))
                    }
                    _ => {}
                }
            }
        }
    }

    pub fn paint(&self, art: &Art) -> Vec<Quad> {
        let (demo, view) = (&self.demos[self.turn()], Self::view());
        let middle = Vec2::new(view.center().x, view.center().y);
        let mut quads =
            vec![Quad::new(&art[Picture::PracticeYard], middle).sized(view.w(), view.h())];
        let Some(combat) = demo.battle().combat() else { return quads };
        for it in &combat.patches {
            quads.push(
                Quad::new(art.named(it.patch.look.as_str()), it.at)
                    .sized(2.0 * it.radius, 2.0 * it.radius),
            );
        }
        match combat.kit.weapons.first().zip(combat.turrets.first()) {
            Some((weapon, turret)) => {
                let kick = (1.0 - turret.ticks_since_firing as f32 / 10.0).max(0.0);
                quads.push(Quad::new(&art[Picture::Mount], turret.at + Vec2::new(0.0, 34.0)));
                quads.push(
                    Quad::new(art.of(ContentKey::Weapon(&weapon.form.id)), turret.at)
                        .scale(1.1 + 0.25 * kick),
                );
            }
            None => {
                let is_waiting =
                    combat.hand.waits.iter().any(|&(left, all)| left > 0 && all - left < 20);
                let stance = if is_waiting { Stance::Strike } else { Stance::Ready };
                quads.push(
                    Quad::new(art.warden(Some(&combat.kit.warden.id), stance), combat.warden.at)
                        .scale(1.2),
                );
            }
        }
        for ally in &combat.allies {
            quads.extend(
                ally.ally.look.map(|look| Quad::new(art.named(look.as_str()), ally.at).scale(0.8)),
            );
        }
        let mut monsters = Vec::from_iter(demo.battle().monsters());
        monsters.sort_by(|a, b| a.ground.y.total_cmp(&b.ground.y));
        for it in monsters {
            let (side, condition) = (PICTURE_TO_BODY * it.radius, &it.condition);
            let is_walking = it.phase == Phase::Walking && condition.stun == 0;
            let sway = if is_walking { 0.08 * (it.ground.x / 6.0).sin() } else { 0.0 };
            let effect = if self.effects.flinch_of(it.id) > 0.5 {
                QuadEffect::Flash
            } else {
                QuadEffect::None
            };
            quads.push(Quad {
                effect,
                ..Quad::new(art.species(demo.prey()), it.centre()).sized(side, side).rotate(sway)
            });
            let head = it.centre() - Vec2::new(0.0, 0.55 * side);
            paint_bar(
                art,
                0.8 * side,
                it.health.as_f32() / it.max_health.as_f32(),
                head,
                &mut quads,
            );
            let marks = [
                (condition.stun, Picture::MarkStun),
                (condition.charm, Picture::MarkCharm),
                (condition.poison, Picture::MarkPoison),
                (condition.slow, Picture::MarkSlow),
                (condition.weak, Picture::MarkWeak),
            ];
            let mark = marks.into_iter().find(|(ticks, _)| *ticks > 0);
            quads.extend(mark.map(|(_, mark)| Quad::new(&art[mark], head - Vec2::new(0.0, 24.0))));
        }
        let flying = combat.missiles.iter().filter(|it| it.age > 0);
        quads.extend(flying.map(|it| missile_quad(art, it, Spread::NONE, 1.0)));
        self.effects.paint(art, Spread::NONE, &mut quads);
        quads
    }
}
