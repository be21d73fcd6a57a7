//! What a player must read on Normal: statuses, intents and guards.

use super::{
    monsters::{Placed, is_in_disguise, is_out_of_sight},
    tokens::paint_tokens,
};
use crate::{
    context::Context,
    render::{Quad, decimal},
    services::assets::{Art, Picture},
    sessions::BattleStyle,
};
use castle_rules::{
    Combat, Fixed, Rank, Role, TICKS_PER_SECOND, Vec2,
    content::{Intent, TrickKind},
};
const MARK_SIDE: f32 = 27.0;
const INTENT_SIDE: f32 = 50.0;

pub fn paint_marks(
    ctx: &Context,
    style: BattleStyle,
    combat: &Combat,
    placed: &[Placed],
    quads: &mut Vec<Quad>,
) {
    let art = &ctx.assets.art;
    let middle = ctx.viewport.visible().center().x;
    // Numerals are in another atlas, so they are gathered and go last.
    let mut numbers = Vec::new();
    let court = placed.iter().find(|it| it.monster.condition.trick == Some(TrickKind::Court));
    let court = court.map(|boss| boss.monster.id);
    let is_plain = |it: &&Placed| !is_in_disguise(it.monster) && !is_out_of_sight(it.monster);
    for it in placed.iter().filter(|it| it.monster.is_foe()).filter(is_plain) {
        let (monster, centre, radius) = (it.monster, it.centre(), it.radius);
        if monster.role == Role::Minion && court.is_some() && monster.condition.owner == court {
            let bob = 1.9 * radius + 4.0 * (ctx.clock * 6.0).sin();
            quads
                .push(Quad::new(&art[Picture::MarkCrown], centre - Vec2::new(0.0, bob)).scale(1.2));
        }
        if monster.is_shielded() {
            let side = 2.7 * radius * (1.0 + 0.03 * (ctx.clock * 6.0).sin());
            quads.push(Quad::new(&art[Picture::BurstShield], centre).sized(side, side));
        }
        // A crowd with every mark on it could not be read.
        let room = match monster.rank {
            Rank::Normal => {
                style.status_marks.max((combat.capture_armed && combat.can_capture(monster)).into())
            }
            _ => usize::MAX,
        };
        paint_statuses(art, combat, it, room, quads);
        let side = if centre.x > middle + 300.0 { -1.0 } else { 1.0 };
        let beside = |down: f32| centre + Vec2::new(side * (radius + 8.0), down * radius);
        let mut badge = |picture, amount: Option<Fixed>, at: Vec2, scale: f32| {
            quads.push(Quad::new(&art[picture], at).sized(INTENT_SIDE, INTENT_SIDE).scale(scale));
            let after = at + Vec2::new(side * 0.85 * INTENT_SIDE, 0.0);
            numbers.extend(amount.into_iter().flat_map(|amount| decimal(art, amount, after, 0.85)));
        };
        if let Some(intent) = monster.condition.intent.filter(|_| monster.condition.guard == 0) {
            let is_near = monster.condition.action < TICKS_PER_SECOND;
            let throb = if is_near { 1.1 + 0.15 * (ctx.clock * 18.0).sin() } else { 1.0 };
            let (picture, amount) = match intent {
                Intent::Attack(power) => (Picture::MarkAttack, Some(power)),
                Intent::Block(amount) => (Picture::MarkBlock, Some(amount)),
                Intent::Summon => (Picture::MarkSummon, None),
                Intent::Buff => (Picture::MarkRage, None),
                _ => (Picture::MarkCrown, None),
            };
            // A sword with a number would pass for one of the numbered swords.
            let amount = amount.filter(|_| monster.condition.trick != Some(TrickKind::Swords));
            badge(picture, amount.map(|it| Fixed::new(it.get())), beside(-0.75), throb);
        }
        if monster.condition.block > Fixed::ZERO {
            badge(Picture::IconShield, Some(monster.condition.block), beside(0.5), 0.8);
        }
    }
    paint_tokens(ctx, placed, quads, &mut numbers);
    quads.append(&mut numbers);
}

fn paint_statuses(art: &Art, combat: &Combat, placed: &Placed, room: usize, quads: &mut Vec<Quad>) {
    let (monster, centre, radius) = (placed.monster, placed.centre(), placed.radius);
    let it = &monster.condition;
    let marks = [
        (combat.capture_armed && combat.can_capture(monster), Picture::MarkCapture),
        (it.stun > 0, Picture::MarkStun),
        (it.charm > 0, Picture::MarkCharm),
        (it.poison > 0, Picture::MarkPoison),
        (it.attack_up > 0, Picture::MarkRage),
        (it.slow > 0, Picture::MarkSlow),
        (it.weak > 0, Picture::MarkWeak),
    ];
    for (row, (_, mark)) in marks.into_iter().filter(|(is_on, _)| *is_on).take(room).enumerate() {
        let at = centre + Vec2::new(-0.85 * radius, row as f32 * MARK_SIDE - 0.65 * radius);
        let side = if mark == Picture::MarkCapture { 1.4 * MARK_SIDE } else { MARK_SIDE };
        quads.push(Quad::new(&art[mark], at).sized(side, side));
    }
}
