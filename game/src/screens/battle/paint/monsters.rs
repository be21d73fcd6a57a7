use super::gait::Gait;
use crate::{
    context::Context,
    level::Prop,
    render::{FLASH_ENDS, PICTURE_TO_BODY, Quad, QuadEffect, paint_bar},
    services::assets::{Art, Picture, Pose},
    sessions::BattleSession,
};
use castle_rules::{
    Monster, MonsterId, Rank, SpeciesId, TICKS_PER_SECOND, Vec2, content::TrickKind,
};
use fyrox::core::color::Color;

const MAX_PIPS: u32 = 10;
/// A thicker crowd covers its own.
const MOST_SHADOWS: usize = 400;
const UNSEEN_OPACITY: f32 = 0.62;
const FURY: Color = Color::opaque(255, 170, 150);

/// A monster, token or shot, and where on the canvas it is drawn.
#[derive(Clone, Copy)]
pub struct Placed<'a> {
    pub monster: &'a Monster,
    pub ground: Vec2,
    pub height: f32,
    pub radius: f32,
}

impl Placed<'_> {
    pub fn centre(&self) -> Vec2 {
        self.ground - Vec2::new(0.0, self.height + self.radius)
    }
}

/// Back to front.
pub fn place_monsters(session: &BattleSession, between: f32) -> Vec<Placed<'_>> {
    let crowd = &session.crowd;
    let mut placed = Vec::from_iter(session.run.battle().targets().iter().map(|monster| {
        let (ground, height) = monster.previous;
        Placed {
            monster,
            ground: crowd
                .spread
                .apply(ground.lerp(monster.ground, between) + crowd.offset(monster.id)),
            height: (height + (monster.height - height) * between).max(0.0),
            radius: crowd.radius(monster),
        }
    }));
    placed.sort_by(|a, b| {
        (a.height > 0.0).cmp(&(b.height > 0.0)).then(a.ground.y.total_cmp(&b.ground.y))
    });
    placed
}

/// Whether it must look like its clones, or they like it.
pub fn is_in_disguise(monster: &Monster) -> bool {
    monster.is_clone() || monster.condition.trick == Some(TrickKind::Clones)
}

/// Whether it is under one of its mounds, so that nothing may show where.
pub fn is_out_of_sight(monster: &Monster) -> bool {
    monster.condition.trick == Some(TrickKind::Mounds)
}

pub fn paint_bodies(
    ctx: &Context,
    session: &BattleSession,
    placed: &[Placed],
    props: Vec<Prop>,
    between: f32,
    quads: &mut Vec<Quad>,
) {
    let (art, battle) = (&ctx.assets.art, session.run.battle());
    let casts_shadow = |it: &Monster| {
        it.is_foe()
            && !is_out_of_sight(it)
            && (it.rank != Rank::Normal || placed.len() <= MOST_SHADOWS)
    };
    for it in placed.iter().filter(|it| casts_shadow(it.monster)) {
        let nearness = 1.0 / (1.0 + it.height / 160.0);
        let shadow = Quad::new(&art[Picture::FxShadow], it.ground - Vec2::new(0.0, 3.0));
        // Among her clones it is the one thing that gives her away.
        let (spread, opacity) = if is_in_disguise(it.monster) { (2.1, 0.75) } else { (1.5, 0.3) };
        let width = it.radius * spread * nearness;
        quads.push(shadow.sized(width, width * 0.4).opacity(opacity));
    }
    for it in placed.iter().filter(|it| it.monster.condition.traits.heap > 0) {
        // It rattles harder as it is about to rise.
        let unrest = 1.0 / (1.0 + it.monster.condition.traits.heap as f32 / 40.0);
        let bones =
            Quad::new(&art[Picture::MarkBones], it.ground - Vec2::new(0.0, 0.7 * it.radius));
        quads.push(bones.scale(it.radius / 38.0).rotate(0.3 * unrest * (30.0 * ctx.clock).sin()));
    }
    let knocked_out =
        |id: MonsterId| Some(ctx.assets.monster(battle.species_of_fallen(id)?, Pose::Hurt));
    session.effects.paint_fallen(knocked_out, session.crowd.spread, quads);
    let mut props = props.into_iter().peekable();
    for it in placed {
        while let Some((_, prop)) = props.next_if(|&(stands_at, _)| stands_at < it.ground.y) {
            quads.push(prop);
        }
        let has_body = it.monster.condition.traits.heap == 0 && !is_out_of_sight(it.monster);
        if let Some(species) = battle.species_of(it.monster).filter(|_| has_body) {
            quads.push(body(ctx, session, it, species, between));
        }
    }
    quads.extend(props.map(|(_, prop)| prop));
}

fn body(
    ctx: &Context,
    session: &BattleSession,
    it: &Placed,
    species: &SpeciesId,
    between: f32,
) -> Quad {
    let (monster, state) = (it.monster, &it.monster.condition.traits);
    let ticks =
        if is_in_disguise(monster) { session.battle().tick() } else { monster.ticks_in_phase };
    let flinch = session.effects.flinch_of(monster.id);
    let motion = Gait::of(monster, (ticks as f32 + between) / TICKS_PER_SECOND as f32);
    let (wide, tall) = (1.0 + motion.squash + 0.18 * flinch, 1.0 - motion.squash - 0.18 * flinch);
    let side = 2.0 * it.radius * PICTURE_TO_BODY;
    let centre = it.ground - Vec2::new(0.0, it.height + motion.hop + side * (tall / 2.0 - 0.04));
    let pose = match motion.pose {
        Pose::Hiding => Pose::Hiding,
        _ if flinch > 0.0 => Pose::Hurt,
        Pose::Left | Pose::Right if session.effects.is_acting(monster.id) => Pose::Act,
        pose => pose,
    };
    let sprite = match () {
        _ if state.is_buried && ctx.assets.poses.get(species, pose).is_none() => {
            &ctx.assets.art[Picture::TokenMound]
        }
        _ if session.combat().is_some() && !state.has_shield && has_drawn_shield(ctx, species) => {
            ctx.assets.monster(species, pose.without_shield())
        }
        _ => ctx.assets.monster(species, pose),
    };
    let body = Quad::new(sprite, centre).sized(side * wide, side * tall).rotate(motion.lean);
    let body = body.color(if state.is_enraged { FURY } else { Color::WHITE });
    let body =
        body.opacity(if state.is_unseen && state.revealed == 0 { UNSEEN_OPACITY } else { 1.0 });
    let is_flashing = flinch > FLASH_ENDS && ctx.settings().flashes;
    Quad { effect: if is_flashing { QuadEffect::Flash } else { QuadEffect::None }, ..body }
}

pub fn has_drawn_shield(ctx: &Context, species: &SpeciesId) -> bool {
    ctx.assets.poses.get(species, Pose::BareLeft).is_some()
}

/// In a pass of its own: pips are in another atlas, and each change of atlas is a draw call.
pub fn paint_health(
    ctx: &Context,
    session: &BattleSession,
    placed: &[Placed],
    quads: &mut Vec<Quad>,
) {
    let counts_taps = session.combat().is_none();
    for &Placed { monster, ground, height, radius } in placed {
        let has_bar = (monster.rank == Rank::Normal) != session.style.has_bars_on_bosses
            && !is_in_disguise(monster)
            && !monster.condition.traits.is_out_of_reach();
        if has_bar && monster.health < monster.max_health {
            let centre = ground - Vec2::new(0.0, height + 2.0 * radius * PICTURE_TO_BODY + 6.0);
            if counts_taps {
                paint_pips(&ctx.assets.art, monster.hp, monster.max_health.ceil(), centre, quads);
            } else {
                // Narrower than the body, so that a crowd's bars stay apart.
                let (width, centre) = (1.15 * radius, centre + Vec2::new(0.0, 6.0));
                let share = monster.health.as_f32() / monster.max_health.as_f32();
                paint_bar(&ctx.assets.art, width, share, centre, quads);
            }
        }
    }
}

/// One bead for each tap that it takes, or a share of ten for tougher monsters.
fn paint_pips(art: &Art, hp: u32, full_hp: u32, centre: Vec2, quads: &mut Vec<Quad>) {
    let pips = full_hp.min(MAX_PIPS);
    let filled = (hp * pips).div_ceil(full_hp);
    let spacing = if pips > 6 { 10.0 } else { 13.0 };
    for pip in (0..pips).rev() {
        let picture = if pip < filled { Picture::FxPip } else { Picture::FxPipEmpty };
        let offset = (pip as f32 - (pips - 1) as f32 / 2.0) * spacing;
        quads.push(Quad::new(&art[picture], centre + Vec2::new(offset, 0.0)));
    }
}
