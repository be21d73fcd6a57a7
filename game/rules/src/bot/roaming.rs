//! How a bot walks in a hunt, and what it takes at each level.

use crate::{
    Battle, BotSkill, Choice, Combat, Command, Heading, Hunt, PickupKind, Rank, Role, Token, Vec2,
    random::Random,
};
use strum::IntoEnumIterator;

/// How far ahead it pictures itself.
const STRIDE: f32 = 80.0;
/// It starts to mind a monster at this distance from its body.
const WARY: f32 = 110.0;
/// What a monster in its face costs, where a stride towards a gem gains 1.
const DREAD: f32 = 9.0;
/// It keeps a champion this near, within reach of its weapons.
const DUEL: f32 = 330.0;

/// The way with the least danger and the most to gain.
pub fn heading(battle: &Battle, combat: &Combat, hunt: &Hunt) -> Option<Heading> {
    let warden = combat.warden.at;
    let goal = goal(battle, combat, hunt).map(|(at, want)| (detour(hunt, warden, at), want));
    let mut ways = [(None, warden, 0.0); 9];
    for (way, heading) in ways[1..].iter_mut().zip(Heading::iter()) {
        let spot = warden + heading.direction() * STRIDE;
        let is_blocked = |&(centre, radius): &(Vec2, f32)| {
            centre.distance(warden.lerp(spot, 0.5) + Hunt::FEET) < radius + 20.0
        };
        let wall = if hunt.obstacles().iter().any(is_blocked) { DREAD } else { 0.0 };
        let gain = goal.map_or(0.0, |(at, want)| want * (at.distance(warden) - at.distance(spot)));
        let habit = if hunt.heading == Some(heading) { 0.15 } else { 0.0 };
        *way = (Some(heading), spot, wall - gain / STRIDE - habit);
    }
    let threats = battle.targets().iter().filter(|it| it.is_foe() || it.role == Role::Shot);
    for threat in threats.filter(|it| it.centre().distance(warden) < 2.0 * (STRIDE + WARY)) {
        let soon = threat.centre() + threat.velocity() * 12.0;
        let size = if threat.rank == Rank::Normal { 1.0 } else { 2.5 };
        for (_, spot, cost) in &mut ways {
            let nearness = (1.0 - (soon.distance(*spot) - threat.radius) / WARY).clamp(0.0, 1.0);
            *cost += DREAD * size * nearness * nearness;
        }
    }
    let blast =
        hunt.plan.ground.event.iter().flat_map(|it| &it.volleys).map(|it| it.radius.as_f32());
    for (radius, volley) in blast.flat_map(|radius| hunt.volleys.iter().map(move |it| (radius, it)))
    {
        for (_, spot, cost) in &mut ways {
            *cost += DREAD * (1.0 - volley.at.distance(*spot) / (radius + STRIDE)).max(0.0);
        }
    }
    ways.into_iter().min_by(|a, b| a.2.total_cmp(&b.2))?.0
}

/// The spot to make for: beside the nearest obstacle that is in the way, or else the goal itself.
fn detour(hunt: &Hunt, warden: Vec2, goal: Vec2) -> Vec2 {
    const BERTH: f32 = 30.0;
    let distance = goal.distance(warden).max(1.0);
    let ahead = (goal - warden) * (1.0 / distance);
    let aside = Vec2::new(-ahead.y, ahead.x);
    let in_the_way = hunt.obstacles().iter().filter_map(|&(centre, radius)| {
        let offset = centre - Hunt::FEET - warden;
        let (along, across) = (offset.dot(ahead), offset.dot(aside));
        let beside = warden + offset - aside * (across.signum() * (radius + 3.0 * BERTH));
        (along > 0.0 && along < distance && across.abs() < radius + BERTH)
            .then_some((along, beside))
    });
    in_the_way.min_by(|a, b| a.0.total_cmp(&b.0)).map_or(goal, |(_, beside)| beside)
}

/// The most tempting spot, and how much it is wanted.
fn goal(battle: &Battle, combat: &Combat, hunt: &Hunt) -> Option<(Vec2, f32)> {
    let warden = &combat.warden;
    let hurt = 1.0 - warden.hp.as_f32() / warden.max_hp.as_f32();
    let pickups = hunt.pickups.iter().map(|it| match it.kind {
        PickupKind::Food => (it.at, 6.0 * hurt - 1.0),
        PickupKind::Lodestone => (it.at, 2.0),
        PickupKind::Chest => (it.at, 4.0),
    });
    let foes = battle.targets().iter().filter_map(|it| match it.role {
        Role::Token(Token::Door) => Some((it.centre(), 3.0)),
        _ if it.rank == Rank::Boss && it.centre().distance(warden.at) > DUEL => {
            Some((it.centre(), 2.0))
        }
        _ => None,
    });
    let gems = hunt.gems.iter().map(|gem| (gem.at, if gem.worth > 5 { 2.0 } else { 1.0 }));
    let appeal = |&(at, want): &(Vec2, f32)| want / (at.distance(warden.at) + 2.0 * STRIDE);
    let lit = hunt.landmarks().iter().filter(|&&site| hunt.is_lit(site));
    let landmarks = lit.map(|site| (site.at - Hunt::FEET, 2.0 + 2.0 * hurt));
    let wanted = pickups.chain(foes).chain(gems).chain(landmarks).filter(|(_, want)| *want > 0.0);
    wanted.max_by(|a, b| appeal(a).total_cmp(&appeal(b)))
}

/// It builds towards evolutions, except for the share of its choices that slip. With favourites, it
/// takes no other weapon while it has a way to refuse.
pub fn choice(hunt: &Hunt, skill: BotSkill, random: &mut Random) -> Command {
    /// It wants this many weapons before it raises any.
    const ENOUGH: usize = 4;
    let (build, is_choosy) = (&hunt.build, skill.favourites[0].is_some());
    let appeal = |choice: Choice| match (choice, build.held(choice)) {
        (Choice::Weapon(it), None) if is_choosy => {
            30 * u32::from(skill.favourites.contains(&Some(it)))
        }
        (Choice::Weapon(_), None) if build.weapons.len() < ENOUGH => 30,
        (Choice::Weapon(_), Some(held)) => 10 + held.level,
        (Choice::Passive(_), None) if hunt.has_partner(choice) => 14,
        (Choice::Weapon(_), None) => 5,
        (_, held) => held.map_or(1, |_| 6),
    };
    let places = || 0..build.offer.len();
    let best = places().max_by_key(|&place| appeal(build.offer[place])).unwrap_or(0);
    let unwanted = places().find(|&place| appeal(build.offer[place]) == 0);
    let is_poor = is_choosy && appeal(build.offer[best]) < 10 && hunt.has_other_choices();
    match unwanted {
        Some(place) if is_poor && build.banishes > 0 => Command::Banish(place as u8),
        _ if is_poor && build.rerolls > 0 => Command::Reroll,
        _ if appeal(build.offer[best]) == 0 => Command::Skip,
        _ if is_choosy || random.chance(skill.aim.as_f32()) => Command::Choose(best as u8),
        _ => Command::Choose(random.index(build.offer.len()) as u8),
    }
}
