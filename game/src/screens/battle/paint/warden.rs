use crate::{
    context::Context,
    render::{Cue, Pose, Quad, Stand},
    services::assets::{Clip, ContentKey, Stance},
    sessions::BattleSession,
};
use castle_rules::Outcome;

/// Returns the quads that it added.
pub fn paint_warden<'a>(
    session: &BattleSession,
    stand: Stand,
    ctx: &Context,
    quads: &'a mut Vec<Quad>,
) -> &'a mut [Quad] {
    let (battle, id) = (session.battle(), session.warden(&ctx.assets.content));
    let is_down = battle.combat().is_some_and(|it| it.warden.down > 0);
    let is_walking = session.is_running && battle.hunt().is_some_and(|it| it.heading.is_some());
    let (clip, stance) = match battle.outcome() {
        Some(Outcome::Cleared) => (Clip::Cheer, Stance::Cheer),
        Some(Outcome::TimedOut) if battle.hunt().is_some() => (Clip::Cheer, Stance::Cheer),
        Some(_) => (Clip::Down, Stance::Down),
        None if is_down => (Clip::Down, Stance::Down),
        None => (if is_walking { Clip::Walk } else { Clip::Idle }, Stance::Ready),
    };
    let rig = ctx.assets.rigs.get(&ContentKey::Warden(id).key());
    let gesture = session.cast.warden.cue(rig).filter(|_| stance == Stance::Ready);
    let pose = Pose::of(rig, [Cue::after(ctx.clock, clip, rig)].into_iter().chain(gesture));
    pose.paint(ctx.assets.art.warden(Some(id), stance), stand, quads)
}
