//! How a bot flicks, and uses the stage's features and the cloud.

use super::targets::{SECOND, is_support};
use crate::{
    Battle, Combat, Command, Dash, FeatureSite, Monster, Phase, Rank, Vec2,
    content::{Effect, Feature, TrickKind},
};

/// This many monsters are worth a feature.
const CROWD: usize = 4;

/// The monster to flick, and which way.
pub fn flick<'a>(battle: &'a Battle, combat: &Combat) -> Option<(&'a Monster, Vec2)> {
    let rules = combat.kit.rules.flick.as_ref().filter(|_| combat.finger.can_flick())?;
    let is_rested = combat.finger.flicks()? >= rules.stored.get() as f32;
    let pit_for = |monster: &Monster| {
        let sites = combat.features.iter().zip(&battle.layout().features);
        let pits = sites.filter(|(state, _)| {
            let ground = combat.kit.rules.features[state.rules].ground;
            state.is_active() && ground.is_some_and(|it| it.swallows)
        });
        let reach = rules.distance.as_f32();
        (pits.map(|(_, site)| Vec2::from(site.at) - monster.ground))
            .find(|way| (0.4 * reach..reach).contains(&way.length()))
            .filter(|_| !monster.condition.traits.flies)
    };
    // The lower, the sooner.
    let need = |it: &Monster| {
        let (species, state, time) = (combat.species(it), &it.condition.traits, it.ticks_to_gate);
        let is_light = it.rank == Rank::Normal && species.traits.heavy.is_none();
        let is_closed = state.has_shield || state.is_buried || species.traits.shell.is_some();
        Some(match () {
            _ if !it.is_foe() || it.condition.trick == Some(TrickKind::Pounce) => 0.0,
            _ if species.traits.thorns.is_some() || state.loot > 0 => return None,
            _ if is_light && time < 1.5 * SECOND => time,
            _ if it.condition.stun > 0 && !state.has_shield => return None,
            _ if is_closed && state.dash == Dash::WindingUp => 2.0 * SECOND,
            _ if is_closed && (is_rested || time < 9.0 * SECOND) => time,
            _ if is_light && is_rested && pit_for(it).is_some() => {
                time * if is_support(species) { 0.2 } else { 1.0 }
            }
            _ if is_light && is_rested && time < 6.0 * SECOND => time + 10.0 * SECOND,
            _ => return None,
        })
    };
    let wanted = battle.targets().iter().filter(|it| it.is_flickable());
    let (target, _) =
        wanted.filter_map(|it| Some((it, need(it)?))).min_by(|a, b| a.1.total_cmp(&b.1))?;
    Some((target, pit_for(target).unwrap_or_else(|| battle.way_back(target))))
}

/// A feature that is ready, with a crowd in its reach.
pub fn feature(battle: &Battle, combat: &Combat) -> Option<Command> {
    let sites = (0u8..).zip(combat.features.iter().zip(&battle.layout().features));
    let mut ready = sites.filter(|(_, (state, _))| state.is_ready());
    let (site, _) = ready.find(|(_, (state, site))| {
        let rules = &combat.kit.rules.features[state.rules];
        let stands =
            |it: &&Monster| it.is_foe() && it.phase == Phase::Walking && !it.condition.traits.flies;
        let reached = battle.targets().iter().filter(stands).filter(|it| reaches(rules, site, it));
        let is_telling = |it: &Monster| it.rank != Rank::Normal || it.condition.traits.has_shield;
        reached.map(|it| 1 + usize::from(is_telling(it))).sum::<usize>() >= CROWD
    })?;
    Some(Command::UseFeature(site))
}

fn reaches(rules: &Feature, site: &FeatureSite, monster: &Monster) -> bool {
    let (from, aim, at) = (Vec2::from(site.at), Vec2::from(site.aim), monster.centre());
    rules.effects.iter().any(|effect| match effect {
        Effect::Area(area) => at.distance(aim) <= area.radius.as_f32(),
        Effect::Patch(patch) => at.distance(aim) <= patch.radius.as_f32() + patch.drift.as_f32(),
        Effect::Shoot(shot) => {
            let way = Vec2::from_angle((aim - from).angle());
            let along = (at - from).dot(way).clamp(0.0, shot.distance.as_f32());
            (from + way * along).distance(at) <= 2.0 * monster.radius
        }
        _ => false,
    })
}

/// With next to nothing left to fight.
pub fn call_wave(battle: &Battle) -> Option<Command> {
    battle.call_reward().filter(|_| battle.targets().len() <= 1).map(|_| Command::CallWave)
}
