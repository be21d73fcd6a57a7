use crate::{
    context::Context,
    level::Prop,
    render::{INK, PICTURE_TO_BODY, Pose, Quad, QuadEffect, Stand, paint_bar},
    services::assets::{Art, Clip, Picture},
    sessions::{Actor, BattleSession, stand_of},
};
use castle_rules::{Monster, Rank, SpeciesId, Vec2, content::TrickKind};
use fyrox::core::{color::Color, math::Rect};

const MAX_PIPS: u32 = 10;
/// A thicker crowd covers its own.
const MOST_SHADOWS: usize = 400;
/// In a thicker crowd no limb can be seen, so each ordinary monster is drawn in one piece.
const MOST_IN_PARTS: usize = 160;
/// Nearly solid, or its parts would show through each other as a smear.
const UNSEEN: Color = Color::from_rgba(200, 225, 255, 225);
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
    let is_thronged = placed.len() > MOST_IN_PARTS;
    for actor in &session.cast.dying {
        paint_figure(ctx, &actor.species, Some(actor), actor.stand, is_thronged, quads);
    }
    let mut props = props.into_iter().peekable();
    for it in placed {
        while let Some((_, prop)) = props.next_if(|&(stands_at, _)| stands_at < it.ground.y) {
            quads.push(prop);
        }
        let has_body = it.monster.condition.traits.heap == 0 && !is_out_of_sight(it.monster);
        if let Some(species) = battle.species_of(it.monster).filter(|_| has_body) {
            paint_body(ctx, session.cast.actor(it.monster.id), it, species, is_thronged, quads);
        }
    }
    quads.extend(props.map(|(_, prop)| prop));
    session.effects.paint_debris(quads);
}

fn paint_body(
    ctx: &Context,
    actor: Option<&Actor>,
    it: &Placed,
    species: &SpeciesId,
    is_thronged: bool,
    quads: &mut Vec<Quad>,
) {
    let state = &it.monster.condition.traits;
    let stand = stand_of(it.ground - Vec2::new(0.0, it.height), it.radius);
    if state.is_buried && !ctx.assets.rigs.get(species.as_str()).has_own(Clip::Hide) {
        let mound = Quad::new(&ctx.assets.art[Picture::TokenMound], it.centre());
        return quads.push(mound.sized(stand.height, stand.height));
    }
    let color = match () {
        _ if state.is_unseen && state.revealed == 0 => UNSEEN,
        _ if state.is_enraged => FURY,
        _ => Color::WHITE,
    };
    // What decides how it must be fought shows in any crowd.
    let is_marked = state.is_buried || state.withdrawn > 0 || actor.is_some_and(lost_shield(ctx));
    let first = quads.len();
    paint_figure(ctx, species, actor, stand, is_thronged && !is_marked, quads);
    quads[first..].iter_mut().for_each(|quad| quad.tint(color));
}

fn lost_shield(ctx: &Context) -> impl Fn(&Actor) -> bool {
    |actor| {
        let shield = ctx.assets.rigs.get(actor.species.as_str()).shield();
        shield.is_some_and(|(gear, _)| actor.scars.dropped.contains(gear))
    }
}

/// `actor` is `None` in the update in which it appears.
fn paint_figure(
    ctx: &Context,
    species: &SpeciesId,
    actor: Option<&Actor>,
    stand: Stand,
    is_thronged: bool,
    quads: &mut Vec<Quad>,
) {
    let (rig, still) = (ctx.assets.rigs.get(species.as_str()), ctx.assets.art.species(species));
    let Some(actor) = actor else { return quads.push(Pose::of(rig, []).whole(still, stand)) };
    let stand =
        Stand { feet: stand.feet + actor.offset(), ..stand }.mirrored(actor.stand.is_mirrored);
    let (pose, first) = (actor.pose(rig), quads.len());
    if is_thronged && actor.rank == Rank::Normal && !actor.is_dying() {
        quads.push(pose.whole(still, stand));
    } else {
        pose.paint(still, stand, quads);
    }
    if actor.is_flashing() && ctx.settings().flashes {
        quads[first..].iter_mut().for_each(|quad| quad.effect = QuadEffect::Flash);
    }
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
        let is_champion = monster.rank != Rank::Normal && monster.is_foe();
        let has_bar = (is_champion || session.style.has_bars_on_all)
            && !is_out_of_sight(monster)
            && !is_in_disguise(monster)
            && !monster.condition.traits.is_out_of_reach();
        if has_bar && is_champion {
            let top = ctx.viewport.visible().y() + 20.0;
            let head = ground.y - height - 2.0 * radius * PICTURE_TO_BODY - 14.0;
            paint_champion_bar(&ctx.assets.art, monster, Vec2::new(ground.x, head.max(top)), quads);
        } else if has_bar && monster.health < monster.max_health {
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

/// A boss's has a notch where each phase ends.
fn paint_champion_bar(art: &Art, champion: &Monster, centre: Vec2, quads: &mut Vec<Quad>) {
    let (width, first) = (if champion.rank == Rank::Boss { 230.0 } else { 160.0 }, quads.len());
    paint_bar(art, width, champion.health.as_f32() / champion.max_health.as_f32(), centre, quads);
    quads[first..].iter_mut().for_each(|quad| quad.down = quad.down * 2.0);
    for third in [-1.0, 1.0].into_iter().filter(|_| champion.rank == Rank::Boss) {
        let notch = Rect::new(centre.x + third * width / 6.0 - 1.5, centre.y - 7.0, 3.0, 14.0);
        quads.push(Quad::solid(&art[Picture::FxDisc], notch).color(INK));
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
