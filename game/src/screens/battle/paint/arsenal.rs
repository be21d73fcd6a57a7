//! The player's side of a battle on Normal, and the round's twist.

use crate::{
    context::Context,
    render::{
        Cue, GOLD, INK, Pose, Quad, Spread, Stand, WeaponFigure, decimal, missile_quad, noise,
    },
    scripts::MountScript,
    services::assets::{Art, Clip, ContentKey, Picture},
    sessions::{Ability, BattleSession},
};
use castle_rules::{
    Combat, Fixed, TICKS_PER_SECOND, Vec2,
    content::{Aim, Effect, Scope, Stat, Twist},
};
use fyrox::core::color::Color;

const ALLY_SIDE: f32 = 76.0;
/// Ticks over which patches and allies fade in and out.
const FADE_TICKS: f32 = 12.0;
const BEND_TICKS: f32 = 14.0;

pub struct ArsenalPainter<'a> {
    pub ctx: &'a Context,
    pub session: &'a BattleSession,
    pub combat: &'a Combat,
    /// The part of a tick since the last one.
    pub between: f32,
    /// Where the warden is drawn.
    pub warden: Vec2,
}

/// With a dark twin, so that it shows on snow and clouds too. It has no fill, which for five weapons
/// would take three frames' time without a GPU.
pub fn range_ring(
    art: &Art,
    at: Vec2,
    radius: f32,
    color: Color,
    spread: Spread,
) -> impl Iterator<Item = Quad> + use<> {
    let ring = |radius: f32| {
        spread.stretch(Quad::new(&art[Picture::Range], at).sized(2.0 * radius, 2.0 * radius))
    };
    [ring(radius + 4.0).color(INK.with_new_alpha(color.a)), ring(radius).color(color)]
        .into_iter()
        .flat_map(Quad::tiles)
}

impl ArsenalPainter<'_> {
    fn quad(&self, picture: Picture, at: Vec2) -> Quad {
        Quad::new(&self.ctx.assets.art[picture], at)
    }

    fn spread(&self) -> Spread {
        self.session.crowd.spread
    }

    fn seconds(&self) -> f32 {
        (self.session.run.battle().tick() as f32 + self.between) / TICKS_PER_SECOND as f32
    }

    pub fn paint_patches(&self, opacity: f32, quads: &mut Vec<Quad>) {
        let (art, combat) = (&self.ctx.assets.art, self.combat);
        for ground in &combat.patches {
            let fade = ground.age.min(ground.ticks_left) as f32 / FADE_TICKS;
            let turn = if ground.patch.drift.get() > 0.0 { 5.0 * self.seconds() } else { 0.0 };
            let side = 2.0 * ground.radius * (1.0 + 0.03 * (9.0 * self.seconds()).sin());
            let quad =
                Quad::new(art.named(ground.patch.look.as_str()), ground.at).sized(side, side);
            quads.push(self.spread().stretch(quad.rotate(turn)).opacity(opacity * fade.min(1.0)));
        }
    }

    /// The soul, at this offset and size, and the marks of what protects or strengthens the warden.
    pub fn paint_escort(&self, beside: Vec2, size: f32, quads: &mut Vec<Quad>) {
        let (art, combat) = (&self.ctx.assets.art, self.combat);
        if let Some(soul) = &combat.kit.soul {
            let at = self.warden + beside + Vec2::new(0.0, 5.0 * (2.5 * self.ctx.clock).sin());
            if combat.soul.resonant > 0 {
                quads.push(self.quad(Picture::FxRays, at).scale(1.1 * size).rotate(self.ctx.clock));
            }
            let key = ContentKey::Soul(&soul.id);
            let (rig, still) = (self.ctx.assets.rigs.get(&key.key()), art.of(key));
            let is_won = self.session.battle().outcome() == Some(castle_rules::Outcome::Cleared);
            let idle =
                Cue::after(self.ctx.clock, if is_won { Clip::Cheer } else { Clip::Idle }, rig);
            let pose = Pose::of(rig, [idle].into_iter().chain(self.session.cast.soul.cue(rig)));
            pose.paint(still, Stand::around(at, 0.9 * size * still.size.y), quads);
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
        if warden.block > Fixed::ZERO {
            let at = self.warden + Vec2::new(-46.0, 8.0) * size;
            quads.push(self.quad(Picture::IconShield, at).sized(46.0, 46.0));
            quads.extend(decimal(art, warden.block, at, 0.6));
        }
        if warden.attack_up > 0 {
            quads.push(self.quad(Picture::MarkRage, self.warden + Vec2::new(-40.0, -44.0)));
        }
    }

    /// `lifted` is the place of one that is being moved.
    pub fn paint_weapons(&self, lifted: Option<Vec2>, quads: &mut Vec<Quad>) {
        let (ctx, combat) = (self.ctx, self.combat);
        let weapons = || combat.kit.weapons.iter().zip(&combat.turrets);
        for (weapon, turret) in weapons() {
            quads.push(MountScript::base(
                &ctx.assets.art,
                self.spread().apply(turret.at),
                weapon.evolved,
            ));
        }
        for (index, (weapon, turret)) in weapons().enumerate() {
            let rise =
                if lifted == Some(turret.at) { 22.0 + 5.0 * (6.0 * ctx.clock).sin() } else { 0.0 };
            let aim = self.session.cast.aim(index);
            let figure = WeaponFigure {
                id: &weapon.form.id,
                turret,
                way: aim.way,
                has_target: aim.has_target,
                is_silent: combat.warden.down > 0 || turret.frozen || turret.jammer.is_some(),
            };
            let at = self.spread().apply(turret.at) - Vec2::new(0.0, rise);
            figure.paint(at, self.spread().figure_scale().min(1.15), &ctx.assets, ctx.clock, quads);
        }
    }

    pub fn paint_allies(&self, quads: &mut Vec<Quad>) {
        let (assets, combat) = (&self.ctx.assets, self.combat);
        for ally in &combat.allies {
            let (at, fade) = (
                self.spread().apply(ally.previous.lerp(ally.at, self.between)),
                ally.ticks_left as f32 / FADE_TICKS,
            );
            let halo =
                self.quad(Picture::BurstShield, at).sized(1.35 * ALLY_SIDE, 1.35 * ALLY_SIDE);
            let since = ally.ticks_since_striking as f32 / TICKS_PER_SECOND as f32;
            let body = match (ally.species, ally.ally.look) {
                (Some(species), _) => {
                    let flag = self.quad(Picture::MarkAlly, at + Vec2::new(8.0, -0.8 * ALLY_SIDE));
                    quads.extend([halo.opacity(fade), flag.scale(1.4).opacity(fade)]);
                    let id = &combat.kit.bestiary[species].id;
                    let rig = assets.rigs.get(id.as_str());
                    let gait = if ally.at == ally.previous { Clip::Idle } else { Clip::Walk };
                    let gait = Cue::after(self.seconds(), gait, rig);
                    let pose =
                        Pose::of(rig, [gait].into_iter().chain(Cue::during(since, Clip::Act, rig)));
                    for quad in
                        pose.paint(assets.art.species(id), Stand::around(at, ALLY_SIDE), quads)
                    {
                        *quad = quad.clone().opacity(fade);
                    }
                    continue;
                }
                (None, Some(look)) => Quad::new(assets.art.named(look.as_str()), at).scale(0.8),
                (None, None) => self.quad(Picture::FxSoul, at),
            };
            let lunge = (1.0 - ally.ticks_since_striking as f32 / 10.0).max(0.0);
            quads.push(body.scale(1.0 + 0.25 * lunge).opacity(fade));
        }
    }

    /// What goes over the monsters.
    pub fn paint_air(&self, quads: &mut Vec<Quad>) {
        let (assets, combat) = (&self.ctx.assets, self.combat);
        let flying = combat.missiles.iter().filter(|missile| missile.age > 0);
        for missile in flying {
            // It leaves its weapon on a true line, and bends to where the monsters are drawn.
            let bend = (missile.age as f32 / BEND_TICKS).min(1.0);
            let drift = self.session.crowd.drift_at(self.session.battle(), missile.at) * bend;
            let mut quad = missile_quad(&assets.art, missile, self.spread(), self.between);
            quad.centre = quad.centre + Vec2::new(drift.x * self.spread().0, drift.y);
            quads.push(quad);
        }
        if combat.kit.twist == Some(Twist::Wind) {
            self.paint_wind(quads);
        }
    }

    /// It goes under the monsters, which can still be tapped in it.
    pub fn paint_fog(&self, quads: &mut Vec<Quad>) {
        if self.combat.kit.twist != Some(Twist::Fog) {
            return;
        }
        const CLOUD: Vec2 = Vec2::new(560.0, 230.0);
        let (area, edge) = (self.ctx.viewport.visible(), self.combat.kit.rules.fog_line());
        let (count, span) = ((area.w() / 400.0) as u32 + 2, area.w() + CLOUD.x);
        for (row, drift) in [(0.4, 11.0), (1.0, -7.0)] {
            for cloud in 0..count {
                let x =
                    (span * cloud as f32 / count as f32 + drift * self.ctx.clock).rem_euclid(span);
                let at = Vec2::new(
                    area.x() - CLOUD.x / 2.0 + x,
                    edge - row * CLOUD.y + 24.0 * noise(cloud + 3),
                );
                quads.push(self.quad(Picture::Fog, at).sized(CLOUD.x, CLOUD.y).opacity(0.42));
            }
        }
    }

    fn paint_wind(&self, quads: &mut Vec<Quad>) {
        let area = self.ctx.viewport.visible().inflate(130.0, 0.0);
        let (count, strength) = if self.combat.is_gusting { (16, 0.9) } else { (5, 0.45) };
        for streak in 0..count {
            let [x, y, pace] = [1, 2, 3].map(|part| noise(streak * 3 + part));
            let x = (x * area.w() + (420.0 + 360.0 * pace) * self.ctx.clock).rem_euclid(area.w());
            let at = Vec2::new(area.x() + x, 80.0 + 700.0 * y);
            quads.push(self.quad(Picture::Gust, at).scale(1.3).opacity(strength));
        }
    }

    /// What is being dragged, over the area that it would hit.
    pub fn paint_aim(&self, quads: &mut Vec<Quad>) {
        let (art, combat, kit) = (&self.ctx.assets.art, self.combat, &self.combat.kit);
        for (ability, at) in self.session.dragged(self.ctx) {
            let (sprite, effects, scope) = match ability {
                Ability::Card(_) => {
                    let Some(card) = ability.card(combat) else { continue };
                    let effects = if card.aim == Aim::Ground { &card.effects[..] } else { &[] };
                    (art.of(ContentKey::Card(&card.id)), effects, Scope::Cards)
                }
                Ability::Soul => {
                    let Some(soul) = &kit.soul else { continue };
                    (
                        art.of(ContentKey::Soul(&soul.id)),
                        soul.skill.first().map_or(&[][..], Vec::as_slice),
                        Scope::Soul,
                    )
                }
                Ability::Summon => {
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
                Some(radius) => quads.extend(range_ring(art, at, radius, GOLD, self.spread())),
                None => quads.push(
                    self.quad(Picture::FxReticle, self.spread().apply(at)).sized(120.0, 120.0),
                ),
            }
            // Above the finger, which would hide it.
            quads.push(
                Quad::new(sprite, self.spread().apply(at) - Vec2::new(0.0, 105.0))
                    .sized(72.0, 72.0)
                    .opacity(0.9),
            );
        }
    }
}
