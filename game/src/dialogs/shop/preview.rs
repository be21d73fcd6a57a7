//! A weapon or a card at work in the practice yard: as it is, and in turn as it would be.

use crate::{
    render::{
        Cue, Effects, PICTURE_TO_BODY, Particle, Pose, Quad, Spread, Stand, WeaponFigure,
        missile_quad, paint_bar,
    },
    services::assets::{Assets, Clip, ContentKey, Picture, Stance, Troupe},
};
use castle_rules::{Demo, Event, Exhibit, MonsterId, Phase, TICKS_PER_SECOND, Vec2};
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
    /// When each monster was last hit.
    hits: std::collections::BTreeMap<MonsterId, f32>,
}

impl Preview {
    pub fn new(exhibits: Vec<Exhibit>, demos: Vec<Demo>) -> Self {
        Self {
            exhibits,
            demos,
            seconds: 0.0,
            ticks_owed: 0.0,
            effects: Effects::default(),
            hits: Default::default(),
        }
    }

    pub fn troupe(&self) -> Troupe {
        let kits = self.demos.iter().filter_map(|it| Some(&it.battle().combat()?.kit));
        let own = kits.map(|kit| match kit.weapons.first() {
            Some(weapon) => ContentKey::Weapon(&weapon.form.id).key(),
            None => ContentKey::Warden(&kit.warden.id).key(),
        });
        own.chain(self.demos.iter().map(|it| it.prey().to_string())).collect()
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
                        self.hits.insert(monster, self.seconds);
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

    pub fn paint(&self, assets: &Assets) -> Vec<Quad> {
        let art = &assets.art;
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
                quads.push(Quad::new(&art[Picture::Mount], turret.at + Vec2::new(0.0, 34.0)));
                let target = demo.battle().foremost(|it| it.is_foe());
                let way = target.map_or(Vec2::new(1.0, 0.0), |it| it.centre() - turret.at);
                let (id, has_target) = (&weapon.form.id, target.is_some());
                let figure = WeaponFigure { id, turret, way, has_target, is_silent: false };
                figure.paint(turret.at, 1.1, assets, self.seconds, &mut quads);
            }
            None => {
                let id = &combat.kit.warden.id;
                let rig = assets.rigs.get(&ContentKey::Warden(id).key());
                let waits = combat.hand.waits.iter().filter(|it| it.0 > 0);
                let since = waits.map(|(left, all)| all - left).min();
                let throw = since.and_then(|it| {
                    Cue::during(it as f32 / TICKS_PER_SECOND as f32, Clip::Act, rig)
                });
                let pose = Pose::of(
                    rig,
                    [Cue::after(self.seconds, Clip::Idle, rig)].into_iter().chain(throw),
                );
                pose.paint(
                    art.warden(Some(id), Stance::Ready),
                    Stand::around(combat.warden.at, 132.0),
                    &mut quads,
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
            let rig = assets.rigs.get(demo.prey().as_str());
            let is_walking = it.phase == Phase::Walking && condition.stun == 0;
            let clip = if is_walking { Clip::Walk } else { Clip::Stun };
            let gait = Cue::after(self.seconds + 0.37 * it.id.0 as f32, clip, rig);
            let flinch = self
                .hits
                .get(&it.id)
                .and_then(|at| Cue::during(self.seconds - at, Clip::Hurt, rig));
            let pose = Pose::of(rig, [gait].into_iter().chain(flinch));
            pose.paint(art.species(demo.prey()), Stand::around(it.centre(), side), &mut quads);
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
