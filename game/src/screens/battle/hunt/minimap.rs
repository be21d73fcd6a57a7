//! The minimap, the build, and the pointers to what is out of sight. They are too many small pictures
//! to be widgets.

use crate::{
    context::Context,
    render::{GOLD, INK, PAPER, Quad, is_within, numerals},
    services::assets::{Art, ContentKey, Picture, Sprite},
};
use castle_rules::{Battle, Build, Choice, Hunt, PickupKind, Rank, Vec2};
use fyrox::core::math::Rect;

/// The distance that the minimap's rim stands for, in field units.
const MAP_RANGE: f32 = 1.3 * Hunt::SIGHT;
/// More dots than this would be one blot.
const MOST_DOTS: usize = 250;

/// The areas, in field units, are the whole window and the room that the HUD leaves.
pub fn paint_hunt_readouts(
    battle: &Battle,
    [visible, minimap, build]: [Rect<f32>; 3],
    ctx: &Context,
    quads: &mut Vec<Quad>,
) {
    let (Some(hunt), Some(combat)) = (battle.hunt(), battle.combat()) else { return };
    paint_pointers(&ctx.assets.art, battle, hunt, visible, quads);
    paint_minimap(&ctx.assets.art, battle, hunt, combat.warden.at, minimap, quads);
    paint_build(ctx, hunt, build, quads);
}

/// Chests, elites and bosses, the most important last.
fn sights(battle: &Battle, hunt: &Hunt) -> impl Iterator<Item = (Vec2, Picture)> {
    let chests = hunt.pickups.iter().filter(|it| it.kind == PickupKind::Chest);
    let of_rank = move |rank, dot| {
        battle.monsters().iter().filter(move |it| it.rank == rank).map(move |it| (it.centre(), dot))
    };
    (chests.map(|it| (it.at, Picture::DotChest)))
        .chain(of_rank(Rank::MiniBoss, Picture::DotElite))
        .chain(of_rank(Rank::Boss, Picture::DotBoss))
}

fn lit_landmarks<'a>(art: &'a Art, hunt: &Hunt) -> impl Iterator<Item = (Vec2, &'a Sprite)> {
    let lit = hunt.landmarks().iter().filter(|it| hunt.is_lit(**it));
    lit.map(|it| (it.at, art.of(ContentKey::Landmark(&hunt.plan.ground.landmarks[it.kind].id))))
}

fn centre_of(area: Rect<f32>) -> Vec2 {
    Vec2::new(area.center().x, area.center().y)
}

/// To the nearest of each kind, on a ring round the warden, where the HUD never covers them.
fn paint_pointers(art: &Art, battle: &Battle, hunt: &Hunt, seen: Rect<f32>, quads: &mut Vec<Quad>) {
    let (middle, radius) = (centre_of(seen), 0.36 * seen.size.min());
    let unseen = || sights(battle, hunt).filter(|&(at, _)| !is_within(at, seen, 0.0));
    let nearest = |kind| {
        let alike = unseen().filter(|&(_, dot)| dot == kind);
        alike.min_by(|a, b| a.0.distance(middle).total_cmp(&b.0.distance(middle)))
    };
    let dots =
        [Picture::DotChest, Picture::DotElite, Picture::DotBoss].into_iter().filter_map(nearest);
    let landmark = lit_landmarks(art, hunt)
        .min_by(|a, b| a.0.distance(middle).total_cmp(&b.0.distance(middle)));
    let landmark =
        landmark.filter(|&(at, _)| !is_within(at, seen, 0.0)).map(|(at, it)| (at, it, 0.3));
    for (at, sprite, scale) in
        landmark.into_iter().chain(dots.map(|(at, dot)| (at, &art[dot], 1.7)))
    {
        let way = (at - middle) * (1.0 / at.distance(middle));
        let arrow = Quad::new(&art[Picture::Pointer], middle + way * (radius + 34.0));
        quads.push(arrow.rotate(way.angle()).scale(0.8));
        quads.push(Quad::new(sprite, middle + way * radius).scale(scale));
    }
}

fn paint_minimap(
    art: &Art,
    battle: &Battle,
    hunt: &Hunt,
    warden: Vec2,
    area: Rect<f32>,
    quads: &mut Vec<Quad>,
) {
    let (middle, side) = (centre_of(area), area.size.min());
    let dial = Quad::new(&art[Picture::Minimap], middle);
    let (scale, zoom) = (0.42 * side / MAP_RANGE, side / dial.across.x);
    let dot = |at: Vec2, picture| {
        let offset = (at - warden) * (MAP_RANGE / at.distance(warden).max(MAP_RANGE));
        Quad::new(&art[picture], middle + offset * scale).scale(zoom)
    };
    let is_near = |at: &Vec2| at.distance(warden) < MAP_RANGE;
    quads.push(dial.scale(zoom));
    let obstacles = hunt.obstacles().iter().map(|&(at, _)| at).filter(is_near);
    quads.extend(obstacles.map(|at| dot(at, Picture::DotObstacle).scale(0.6)));
    // By id, so that the same monsters are picked from one frame to the next.
    let stride = battle.monsters().len().div_ceil(MOST_DOTS).next_power_of_two();
    let crowd = battle.monsters().iter().filter(|it| it.id.0 % stride == 0).map(|it| it.centre());
    quads.extend(crowd.filter(is_near).map(|at| dot(at, Picture::DotMonster).scale(0.5)));
    quads.extend(sights(battle, hunt).map(|(at, picture)| dot(at, picture)));
    for (at, sprite) in lit_landmarks(art, hunt).filter(|(at, _)| is_near(at)) {
        quads.push(Quad::new(sprite, middle + (at - warden) * scale).sized(0.2 * side, 0.2 * side));
    }
    if let Some((event, _)) = hunt.event(battle.tick()) {
        let emblem =
            Quad::new(art.of(ContentKey::Event(&event.id)), middle + Vec2::new(-0.42, 0.42) * side);
        quads.push(emblem.sized(0.45 * side, 0.45 * side));
    }
    quads.push(dot(warden, Picture::DotWarden).scale(0.8));
}

/// A column of weapons and one of passives, each with its level. Gold is evolved, and a weapon that
/// the next chest can evolve throbs.
fn paint_build(ctx: &Context, hunt: &Hunt, area: Rect<f32>, quads: &mut Vec<Quad>) {
    let (art, build) = (&ctx.assets.art, &hunt.build);
    let side = (area.size.min() / 2.0).min(area.size.max() / Build::MAX_SLOTS as f32);
    let cell = |column: f32, row: usize| {
        let (across, along) = ((column + 0.5) * side, (row as f32 + 0.5) * side);
        let (x, y) = if area.w() > area.h() { (along, across) } else { (across, along) };
        Vec2::new(area.x() + x, area.y() + y)
    };
    let weapons = build.weapons.iter().enumerate();
    let passives = build.passives.iter().enumerate();
    let cells = (weapons.map(|(row, it)| (cell(0.0, row), Choice::Weapon(it.index), *it)))
        .chain(passives.map(|(row, it)| (cell(1.0, row), Choice::Passive(it.index), *it)));
    // Layer by layer, as each has an atlas of its own.
    for (at, choice, held) in cells.clone() {
        let is_ripe = matches!(choice, Choice::Weapon(_)) && hunt.is_ripe(held);
        let glow = if is_ripe { 0.5 + 0.5 * (6.0 * ctx.clock).sin() } else { 0.0 };
        let color = if held.evolved { GOLD } else { PAPER.lerp(GOLD, glow) };
        let disc = Quad::new(&art[Picture::FxDisc], at).sized(side, side);
        quads.extend([disc.clone().scale(0.98).color(INK), disc.scale(0.88).color(color)]);
    }
    for (at, choice, _) in cells.clone() {
        let picture = Quad::new(art.of(ContentKey::of_choice(hunt, choice)), at);
        quads.push(picture.sized(0.8 * side, 0.8 * side));
    }
    for (at, _, held) in cells.filter(|(.., held)| !held.evolved) {
        let scale = 0.52 * side / art.digit(0).size.y;
        quads.extend(numerals(art, held.level, at + Vec2::new(0.3, 0.26) * side, scale));
    }
}
