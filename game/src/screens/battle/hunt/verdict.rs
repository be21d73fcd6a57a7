use crate::{
    context::Context,
    navigation::{ToHub, ToHunt, ToMap},
    screens::battle::{
        result::{Exit, Verdict},
        text,
    },
    services::assets::{ContentKey, MessageKey, shared_text},
    sessions::pays_gold,
    ui::clock_text,
};
use castle_rules::Run;
use std::sync::Arc;

/// Once the hunt has been paid for. `ground` is its number in today's rules.
pub fn hunt_verdict(
    ground: Option<u32>,
    run: &Run,
    outcome: MessageKey,
    [seconds, best_before]: [u32; 2],
    ctx: &Context,
) -> Verdict {
    let (strings, battle, player) = (ctx.strings(), run.battle(), &ctx.player);
    let (id, level) = (&battle.setup().stage, battle.hunt().map_or(1, |it| it.build.level));
    let tally = strings.fill(text::HUNT_TALLY, [level.into(), battle.kills().into()]);
    let locked = || -> Exit { Err(strings.get(text::WHY_NO_HUNT)) };
    Verdict {
        title: strings.name(ContentKey::Ground(id)),
        cause: format!("{}\n{tally}", strings.get(outcome)),
        score: strings.fill(text::HUNT_TIME, [clock_text(seconds).into()]),
        best: battle.hunt().filter(|it| it.plan.ground.endless).map(|_| {
            match pays_gold(run) && seconds > best_before {
                true => strings.get(text::RESULT_NEW_BEST),
                false => strings.fill(shared_text::BEST_TIME, [clock_text(best_before).into()]),
            }
        }),
        advice: None,
        culprit: None,
        caveat: None,
        has_stars: false,
        next_name: text::HUNT_HOME,
        is_next_obvious: true,
        next: if player.unlocks().hub { Ok(Arc::new(ToHub::default())) } else { locked() },
        retry: match ground.filter(|&it| player.is_ground_open(it)) {
            Some(ground) => Ok(Arc::new(ToHunt::on(ground, ctx))),
            None => locked(),
        },
        map: Ok(Arc::new(ToMap(player.recent.stage))),
        hub: Ok(Arc::new(ToHub::default())),
        goes_back_by_next: true,
        replay_name: id.to_string(),
    }
}
