//! The player's side of a battle on Normal, and the round's twist.

use super::{GOLD, INK, Quad, noise};
use crate::{
    app::{App, Deed, Fight},
    assets::{Art, Picture, Pose, Stance, Topic},
};
use castle_rules::{
    Combat, Fixed, TICKS_PER_SECOND, Turret, Vec2, WardenId,
    content::{Aim, Effect, Flight, Scope, Stat, Twist},
};
use fyrox::core::color::Color;
use strum::IntoEnumIterator;

const ALLY_SIDE: f32 = 76.0;
/// Ticks over which patches and allies fade in and out.
const FADE_TICKS: f32 = 12.0;

pub(super) struct Arms<'a> {
    pub app: &'a App,
    pub fight: &'a Fight,
    pub combat: &'a Combat,
    /// The part of a tick since the last one.
    pub between: f32,
    /// Where the warden is drawn.
    pub warden: Vec2,
}

/// Scenes hold the first warden's drawings; this swaps in the chosen one's.
pub(super) fn as_warden(art: &Art, warden: Option<&WardenId>, quad: Quad) -> Quad {
    let shows = |&stance: &Stance| {
        let usual = art.warden(None, stance);
        usual.texture == quad.texture && (usual.uv.position - quad.uv.position).norm() < 0.001
    };
    match warden.and_then(|_| Stance::iter().find(shows)).map(|stance| art.warden(warden, stance)) {
        Some(own) => Quad { texture: own.texture.clone(), uv: own.uv, ..quad },
        None => quad,
    }
}

impl Arms<'_> {
    fn quad(&self, picture: Picture, at: Vec2) -> Quad {
        Quad::new(&self.app.assets.art[picture], at)
    }

    /// With a dark twin, so that it shows on snow and clouds too.
    fn ring(&self, at: Vec2, radius: f32, color: Color) -> [Quad; 2] {
        let ring = |radius: f32| self.quad(Picture::Range, at).sized(2.0 * radius, 2.0 * radius);
        [ring(radius + 4.0).color(INK.with_new_alpha(color.a)), ring(radius).color(color)]
    }

    fn seconds(&self) -> f32 {
        (self.fight.run.battle().tick() as f32 + self.between) / TICKS_PER_SECOND as f32
    }

    /// What lies under the monsters.
    pub fn paint_ground(&self, quads: &mut Vec<Quad>) {
        self.paint_patches(0.8, quads);
        self.paint_weapons(quads);
        self.paint_allies(quads);
        self.paint_escort(quads);
    }

    pub fn paint_patches(&self, opacity: f32, quads: &mut Vec<Quad>) {
        let (art, combat) = (&self.app.assets.art, self.combat);
        for ground in &combat.patches {
            let fade = ground.age.min(ground.ticks_left) as f32 / FADE_TICKS;
            let turn = if ground.patch.drift.get() > 0.0 { 5.0 * self.seconds() } else { 0.0 };
            let side = 2.0 * ground.radius * (1.0 + 0.03 * (9.0 * self.seconds()).sin());
            let quad =
                Quad::new(art.named(ground.patch.look.as_str()), ground.at).sized(side, side);
            quads.push(quad.rotate(turn).opacity(opacity * fade.min(1.0)));
        }
    }

    /// The soul, and the marks of what protects or strengthens the warden.
    pub fn paint_escort(&self, quads: &mut Vec<Quad>) {
        let (art, combat) = (&self.app.assets.art, self.combat);
        if let Some(soul) = &combat.kit.soul {
            // In a hunt it keeps to the warden's shoulder, where it hides no monster that matters.
            let (beside, size) = match self.app.hunt() {
                Some(hunt) => (Vec2::new(if hunt.faces_left { 44.0 } else { -44.0 }, -44.0), 0.5),
                None => (Vec2::new(88.0, -4.0), 1.0),
            };
            let at = self.warden + beside + Vec2::new(0.0, 5.0 * (2.5 * self.app.clock).sin());
            if combat.soul.resonant > 0 {
                quads.push(self.quad(Picture::FxRays, at).scale(1.1 * size).rotate(self.app.clock));
            }
            let topic = Topic::Soul(&soul.id);
            let sprite = if combat.soul.wait > 0.96 { art.striking(topic) } else { art.of(topic) };
            quads.push(Quad::new(sprite, at).scale(0.9 * size));
        }
        let warden = &combat.warden;
        if warden.invulnerable > 0 || warden.ethereal || warden.block > Fixed::ZERO {
            let shield = self.quad(Picture::BurstShield, self.warden).scale(1.15);
            quads.push(if warden.invulnerable > 0 {
                shield.scale(1.2).color(GOLD)
            } else {
                shield
            });
        }
        if warden.attack_up > 0 {
            quads.push(self.quad(Picture::MarkRage, self.warden + Vec2::new(-40.0, -44.0)));
        }
    }

    fn paint_weapons(&self, quads: &mut Vec<Quad>) {
        let (app, combat) = (self.app, self.combat);
        let below = Vec2::new(0.0, Turret::HEIGHT);
        let lifted = self.fight.lifted.and_then(|mount| app.mounts().nth(mount));
        let weapons = || combat.kit.weapons.iter().zip(&combat.turrets);
        let is_preparing = app.mounts().next().is_some();
        for (weapon, turret) in weapons().filter(|_| is_preparing) {
            let color = match lifted {
                Some(at) if at == turret.at => GOLD,
                Some(_) => continue,
                None => Color::WHITE.with_new_alpha(150),
            };
            quads.extend(self.ring(turret.at, combat.range_of(weapon), color));
        }
        for mount in app.mounts().filter(|&at| combat.turrets.iter().all(|it| it.at != at)) {
            let beckon = if lifted.is_some() { 1.1 + 0.08 * (6.0 * app.clock).sin() } else { 1.0 };
            quads.push(self.quad(Picture::Mount, mount + below).scale(beckon));
        }
        for (weapon, turret) in weapons() {
            let base = if weapon.evolved { Picture::MountGold } else { Picture::Mount };
            quads.push(self.quad(base, turret.at + below));
        }
        for (weapon, turret) in weapons() {
            let kick = (1.0 - turret.ticks_since_firing as f32 / 10.0).max(0.0);
            let rise =
                if lifted == Some(turret.at) { 26.0 + 5.0 * (6.0 * app.clock).sin() } else { 4.0 };
            let sprite = app.assets.art.of(Topic::Weapon(&weapon.form.id));
            let quad = Quad::new(sprite, turret.at - Vec2::new(0.0, rise)).scale(0.9);
            let opacity = if combat.warden.down > 0 { 0.45 } else { 1.0 };
            quads.push(quad.stretch(1.0 + 0.22 * kick, 1.0 - 0.14 * kick).opacity(opacity));
        }
    }

    pub fn paint_allies(&self, quads: &mut Vec<Quad>) {
        let (assets, combat) = (&self.app.assets, self.combat);
        for ally in &combat.allies {
            let (at, fade) =
                (ally.previous.lerp(ally.at, self.between), ally.ticks_left as f32 / FADE_TICKS);
            let halo =
                self.quad(Picture::BurstShield, at).sized(1.35 * ALLY_SIDE, 1.35 * ALLY_SIDE);
            let pose = if (8.0 * self.seconds()).sin() < 0.0 { Pose::Left } else { Pose::Right };
            let body = match (ally.species, ally.ally.look) {
                (Some(species), _) => {
                    let flag = self.quad(Picture::MarkAlly, at + Vec2::new(8.0, -0.8 * ALLY_SIDE));
                    quads.extend([halo.opacity(fade), flag.scale(1.4).opacity(fade)]);
                    let sprite = assets.monster(&combat.kit.bestiary[species].id, pose);
                    Quad::new(sprite, at).sized(ALLY_SIDE, ALLY_SIDE)
                }
                (None, Some(look)) => Quad::new(assets.art.named(look.as_str()), at).scale(0.8),
                (None, None) => self.quad(Picture::FxSoul, at),
            };
            let lunge = (1.0 - ally.ticks_since_striking as f32 / 10.0).max(0.0);
            quads.push(body.scale(1.0 + 0.25 * lunge).opacity(fade));
        }
    }

    /// What goes over them.
    pub fn paint_air(&self, quads: &mut Vec<Quad>) {
        let (assets, combat) = (&self.app.assets, self.combat);
        for missile in combat.missiles.iter().filter(|missile| missile.age > 0) {
            let at = missile.previous.lerp(missile.at, self.between);
            let angle = match missile.shot.flight {
                Flight::Lob | Flight::Boomerang => missile.age as f32 * 0.2,
                _ => (missile.at - missile.previous).angle(),
            };
            quads.push(
                Quad::new(assets.art.named(missile.shot.look.as_str()), at)
                    .scale(0.85)
                    .rotate(angle),
            );
        }
        match combat.kit.twist {
            Some(Twist::Fog) => self.paint_fog(quads),
            Some(Twist::Wind) => self.paint_wind(quads),
            _ => {}
        }
    }

    fn paint_fog(&self, quads: &mut Vec<Quad>) {
        const CLOUD: Vec2 = Vec2::new(560.0, 230.0);
        let (area, edge) = (self.app.viewport.visible(), self.combat.kit.rules.fog_line());
        let (count, span) = ((area.w() / 400.0) as u32 + 2, area.w() + CLOUD.x);
        for (row, drift) in [(0.4, 11.0), (1.0, -7.0)] {
            for cloud in 0..count {
                let x =
                    (span * cloud as f32 / count as f32 + drift * self.app.clock).rem_euclid(span);
                let at = Vec2::new(
                    area.x() - CLOUD.x / 2.0 + x,
                    edge - row * CLOUD.y + 24.0 * noise(cloud + 3),
                );
                quads.push(self.quad(Picture::Fog, at).sized(CLOUD.x, CLOUD.y).opacity(0.42));
            }
        }
    }

    fn paint_wind(&self, quads: &mut Vec<Quad>) {
        let area = self.app.viewport.visible().inflate(130.0, 0.0);
        let (count, strength) = if self.combat.is_gusting { (16, 0.9) } else { (5, 0.45) };
        for streak in 0..count {
            let [x, y, pace] = [1, 2, 3].map(|part| noise(streak * 3 + part));
            let x = (x * area.w() + (420.0 + 360.0 * pace) * self.app.clock).rem_euclid(area.w());
            let at = Vec2::new(area.x() + x, 80.0 + 700.0 * y);
            quads.push(self.quad(Picture::Gust, at).scale(1.3).opacity(strength));
        }
    }

    /// What is being dragged, over the area that it would hit.
    pub fn paint_aim(&self, quads: &mut Vec<Quad>) {
        let (art, combat, kit) = (&self.app.assets.art, self.combat, &self.combat.kit);
        for (deed, at) in self.app.dragged() {
            let (sprite, effects, scope) = match deed {
                Deed::Card(slot) => {
                    let Some(card) = combat.hand.cards[usize::from(slot)].map(|it| &kit.deck[it])
                    else {
                        continue;
                    };
                    let effects = if card.aim == Aim::Ground { &card.effects[..] } else { &[] };
                    (art.of(Topic::Card(&card.id)), effects, Scope::Cards)
                }
                Deed::Soul => {
                    let Some(soul) = &kit.soul else { continue };
                    (
                        art.of(Topic::Soul(&soul.id)),
                        soul.skill.first().map_or(&[][..], Vec::as_slice),
                        Scope::Soul,
                    )
                }
                Deed::Summon => {
                    let Some(species) = &kit.summon else { continue };
                    (art.species(species), &[][..], Scope::Summon)
                }
            };
            let radius = Effect::flatten(effects).into_iter().find_map(|effect| match effect {
                Effect::Area(area) => Some(area.radius.get() as f32),
                Effect::Patch(patch) => Some(patch.radius.get() as f32),
                _ => None,
            });
            match radius.map(|radius| radius * combat.stat(scope, Stat::Area).as_f32()) {
                Some(radius) => quads.extend(self.ring(at, radius, GOLD)),
                None => quads.push(self.quad(Picture::FxReticle, at).sized(120.0, 120.0)),
            }
            // Above the finger, which would hide it.
            quads
                .push(Quad::new(sprite, at - Vec2::new(0.0, 105.0)).sized(72.0, 72.0).opacity(0.9));
        }
    }
}
