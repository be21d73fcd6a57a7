use crate::{
    context::Context,
    level::Prop,
    render::{FLASH_ENDS, PICTURE_TO_BODY, Quad, QuadEffect, noise, paint_bar},
    services::assets::{Art, Picture, Pose},
    sessions::BattleSession,
};
use castle_rules::{Monster, MonsterId, Phase, Rank, TICKS_PER_SECOND, Vec2, content::TrickKind};

const MAX_PIPS: u32 = 10;
/// A thicker crowd covers its own.
const MOST_SHADOWS: usize = 400;

/// A monster, token or shot, with the ground and the height that it is drawn at.
pub type Placed<'a> = (&'a Monster, Vec2, f32);

/// Back to front.
pub fn place_monsters(session: &BattleSession, between: f32) -> Vec<Placed<'_>> {
    let mut placed: Vec<_> = (session.run.battle().targets().iter())
        .map(|monster| {
            let (ground, height) = monster.previous;
            let height = (height + (monster.height - height) * between).max(0.0);
            (
                monster,
                ground.lerp(monster.ground, between) + session.crowd.offset(monster.id),
                height,
            )
        })
        .collect();
    placed.sort_by(|a, b| (a.2 > 0.0).cmp(&(b.2 > 0.0)).then(a.1.y.total_cmp(&b.1.y)));
    placed
}

/// Whether it must look like its clones, or they like it.
pub fn is_in_disguise(monster: &Monster) -> bool {
    monster.is_clone() || monster.condition.trick == Some(TrickKind::Clones)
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
    let casts_shadow =
        |it: &Monster| it.is_foe() && (it.rank != Rank::Normal || placed.len() <= MOST_SHADOWS);
    for &(monster, ground, height) in placed.iter().filter(|(it, ..)| casts_shadow(it)) {
        let nearness = 1.0 / (1.0 + height / 160.0);
        let shadow = Quad::new(&art[Picture::FxShadow], ground - Vec2::new(0.0, 3.0));
        // Among her clones it is the one thing that gives her away.
        let (spread, opacity) = if is_in_disguise(monster) { (2.1, 0.75) } else { (1.5, 0.3) };
        let width = monster.radius * spread * nearness;
        quads.push(shadow.sized(width, width * 0.4).opacity(opacity));
    }
    let knocked_out =
        |id: MonsterId| Some(ctx.assets.monster(battle.species_of_fallen(id)?, Pose::Hurt));
    session.effects.paint_fallen(knocked_out, quads);
    let mut props = props.into_iter().peekable();
    for &(monster, ground, height) in placed {
        while let Some((_, prop)) = props.next_if(|&(stands_at, _)| stands_at < ground.y) {
            quads.push(prop);
        }
        let Some(species) = battle.species_of(monster) else { continue };
        let ticks = if is_in_disguise(monster) { battle.tick() } else { monster.ticks_in_phase };
        let flinch = session.effects.flinch_of(monster.id);
        let motion = Gait::of(monster, (ticks as f32 + between) / TICKS_PER_SECOND as f32);
        let (wide, tall) =
            (1.0 + motion.squash + 0.18 * flinch, 1.0 - motion.squash - 0.18 * flinch);
        let side = 2.0 * monster.radius * PICTURE_TO_BODY;
        let centre = ground - Vec2::new(0.0, height + motion.hop + side * (tall / 2.0 - 0.04));
        let pose = if flinch > 0.0 { Pose::Hurt } else { motion.pose };
        let body =
            Quad::new(ctx.assets.monster(species, pose), centre).sized(side * wide, side * tall);
        let effect = if flinch > FLASH_ENDS && ctx.settings().flashes {
            QuadEffect::Flash
        } else {
            QuadEffect::None
        };
        quads.push(Quad { effect, ..body.rotate(motion.lean) });
    }
    quads.extend(props.map(|(_, prop)| prop));
}

/// In a pass of its own: pips are in another atlas, and each change of atlas is a draw call.
pub fn paint_health(
    ctx: &Context,
    session: &BattleSession,
    placed: &[Placed],
    quads: &mut Vec<Quad>,
) {
    let counts_taps = session.combat().is_none();
    for &(monster, ground, height) in placed {
        let has_bar = (monster.rank == Rank::Normal) != session.style.has_bars_on_bosses
            && !is_in_disguise(monster);
        if has_bar && monster.health < monster.max_health {
            let above_head = height + 2.0 * monster.radius * PICTURE_TO_BODY + 6.0;
            let centre = ground - Vec2::new(0.0, above_head);
            if counts_taps {
                paint_pips(&ctx.assets.art, monster.hp, monster.max_health.ceil(), centre, quads);
            } else {
                // Narrower than the body, so that a crowd's bars stay apart.
                let (width, centre) = (1.15 * monster.radius, centre + Vec2::new(0.0, 6.0));
                let share = monster.health.as_f32() / monster.max_health.as_f32();
                paint_bar(&ctx.assets.art, width, share, centre, quads);
            }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PointerArt {
    Nothing,
    Reticle,
    /// It shows a new player what to do.
    Hand,
}

pub fn paint_pointer(
    ctx: &Context,
    session: &BattleSession,
    pointer: PointerArt,
    placed: &[Placed],
    quads: &mut Vec<Quad>,
) {
    if pointer == PointerArt::Reticle {
        paint_reticle(ctx, session, placed, quads);
    } else if let (PointerArt::Hand, Some(&(monster, ground, height))) = (pointer, placed.last()) {
        let press = (ctx.clock * 7.0).sin();
        let beside = Vec2::new(30.0, 62.0 + 7.0 * press - height - monster.radius);
        quads.push(Quad::new(&ctx.assets.art[Picture::Hand], ground + beside));
    }
}

fn paint_reticle(ctx: &Context, session: &BattleSession, placed: &[Placed], quads: &mut Vec<Quad>) {
    const IDLE_SIDE: f32 = 70.0;
    let reticle = &session.reticle;
    let (centre, side) =
        match placed.iter().find(|(monster, ..)| Some(monster.id) == reticle.target) {
            Some(&(monster, ground, height)) => {
                (ground - Vec2::new(0.0, height + monster.radius), 2.0 * monster.radius + 50.0)
            }
            None => (reticle.at, IDLE_SIDE),
        };
    let ring = Quad::new(&ctx.assets.art[Picture::FxReticle], centre + reticle.lag);
    quads.push(ring.sized(side, side).rotate(ctx.clock * 0.9));
}

struct Gait {
    pose: Pose,
    /// Radians.
    lean: f32,
    /// Positive is wider and flatter.
    squash: f32,
    hop: f32,
}

impl Gait {
    fn of(monster: &Monster, seconds: f32) -> Self {
        let own = noise(monster.id.0 as u32 + 1);
        let heavy = if monster.rank == Rank::Normal && !monster.is_clone() { 1.0 } else { 0.45 };
        match monster.phase {
            Phase::Walking if monster.condition.stun > 0 => {
                Self { pose: Pose::Hurt, lean: 0.1 * (seconds * 5.0).sin(), squash: 0.04, hop: 0.0 }
            }
            Phase::Walking => {
                let stride = seconds * (8.0 + 2.0 * own) * heavy;
                let landing = (-seconds * 9.0).exp() * (seconds * 24.0).cos();
                Self {
                    pose: if stride.sin() < 0.0 { Pose::Left } else { Pose::Right },
                    lean: 0.07 * heavy * stride.sin(),
                    squash: 0.32 * landing + 0.035 * (2.0 * stride).cos(),
                    hop: 5.0 * stride.sin().abs(),
                }
            }
            Phase::Hurled => Self { pose: Pose::Hurt, lean: seconds * 15.7, squash: 0.0, hop: 0.0 },
            _ => {
                let tumble = (seconds * 4.5 + own * 6.0).sin() * (1.0 - seconds / 2.4).max(0.0);
                Self {
                    pose: Pose::Fall,
                    lean: 0.9 * heavy * tumble,
                    squash: -0.05 * seconds.min(2.0),
                    hop: 0.0,
                }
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
