use super::advice::{advice, culprit};
use crate::{
    context::Context,
    navigation::{ToEnding, ToHub, ToMap, ToRound, why_unplayable},
    screens::battle::{
        result::{Exit, Verdict},
        text,
    },
    services::assets::shared_text,
    sessions::{is_won, pays_gold},
};
use castle_rules::{Best, Outcome, RoundId, Run};
use std::sync::Arc;

/// Once the round has been paid for. `id` is its place in today's campaign.
pub fn round_verdict(
    id: Option<RoundId>,
    run: &Run,
    score: u32,
    best_before: Option<Best>,
    ctx: &Context,
) -> Verdict {
    let (strings, battle, is_won) = (ctx.strings(), run.battle(), is_won(run));
    let best_before = best_before.map(|best| best.score.get());
    let next = id.and_then(|id| ctx.campaign().next(id));
    let play = |round: Option<RoundId>| -> Exit {
        let id = round.ok_or_else(|| strings.get(text::WHY_NO_ROUND))?;
        why_unplayable(id, ctx).map_or(Ok(Arc::new(ToRound::Prepare(id))), Err)
    };
    // A replay of the last round counts only for someone who has won it too.
    let is_own = |id| !run.is_replay() || ctx.player.profile().has_cleared(ctx.campaign(), id);
    let ends_campaign = is_won && next.is_none() && id.is_some_and(is_own);
    let or_ending =
        |exit: Exit| -> Exit { if ends_campaign { Ok(Arc::new(ToEnding)) } else { exit } };
    let title = if is_won { text::RESULT_VICTORY } else { text::RESULT_DEFEAT };
    let culprit = culprit(battle).filter(|_| !is_won);
    Verdict {
        advice: culprit.zip(battle.combat()).and_then(|(it, combat)| advice(it, combat, ctx)),
        culprit: culprit.map(|it| it.id.clone()),
        title: format!("{}  {}", battle.setup().round, strings.get(title)),
        cause: match (battle.outcome(), battle.arrivals()) {
            (Some(Outcome::Cleared), 0) => strings.get(text::RESULT_PERFECT),
            (Some(Outcome::Cleared), count) => strings.fill(text::RESULT_ARRIVALS, [count.into()]),
            (Some(Outcome::TimedOut), _) => {
                strings.fill(text::RESULT_TIMED_OUT, [battle.monsters_left().into()])
            }
            _ => match culprit {
                Some(it) => {
                    strings.fill(text::RESULT_GOT_THROUGH, [strings.species(&it.id).into()])
                }
                None => strings.get(text::RESULT_CASTLE_FELL),
            },
        },
        score: strings.fill(text::RESULT_SCORE, [score.into()]),
        best: match pays_gold(run) && is_won && Some(score) > best_before {
            true => Some(strings.get(text::RESULT_NEW_BEST)),
            false => best_before.map(|score| strings.fill(shared_text::BEST_SCORE, [score.into()])),
        },
        has_stars: true,
        next_name: if ends_campaign { text::RESULT_FINISH } else { text::RESULT_NEXT },
        is_next_obvious: is_won,
        next: or_ending(play(next)),
        retry: play(id),
        map: or_ending(Ok(Arc::new(ToMap(ctx.player.recent.stage)))),
        hub: or_ending(Ok(Arc::new(ToHub { next_round: if is_won { next } else { id } }))),
        goes_back_by_next: false,
        replay_name: battle.setup().round.to_string(),
    }
}
