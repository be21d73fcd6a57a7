use super::advice::{advice, culprit};
use crate::{
    context::Context,
    navigation::{ToEnding, ToHub, ToMap, ToRound, ToTitle, why_unplayable},
    screens::battle::{
        result::{Exit, Verdict},
        text,
    },
    services::assets::shared_text,
    sessions::{is_won, pays_gold},
};
use castle_rules::{Best, Outcome, RoundId, Run, Setup};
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
    let is_last = is_won && next.is_none() && id.is_some_and(is_own);
    let ends_campaign = is_last && !ctx.player.is_in_pack();
    let ends_pack = is_won && next.is_none() && ctx.player.is_in_pack();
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
        caveat: caveat(id, battle.setup(), ctx).filter(|_| run.is_replay()),
        has_stars: true,
        next_name: if ends_campaign || ends_pack { text::RESULT_FINISH } else { text::RESULT_NEXT },
        is_next_obvious: is_won,
        next: if ends_pack { Ok(Arc::new(ToTitle)) } else { or_ending(play(next)) },
        retry: play(id),
        map: or_ending(Ok(Arc::new(ToMap(ctx.player.recent.stage)))),
        hub: or_ending(Ok(Arc::new(ToHub { next_round: if is_won { next } else { id } }))),
        goes_back_by_next: false,
        replay_name: match &battle.setup().pack {
            Some(pack) => format!("{pack}-{}", battle.setup().round),
            None => battle.setup().round.to_string(),
        },
    }
}

/// For a replay of a pack's round, unless the player's own copy would set that round up the same.
fn caveat(id: Option<RoundId>, setup: &Setup, ctx: &Context) -> Option<String> {
    setup.pack.as_ref()?;
    let content = &ctx.assets.content;
    let is_same = |id| {
        let own = content.usual_setup(id, setup.difficulty);
        own.is_some_and(|own| match content.lent_loadout(id) {
            Some(_) => own == *setup,
            None => own.waves == setup.waves && own.spawns.len() == setup.spawns.len(),
        })
    };
    let key = if ctx.player.is_in_pack() {
        text::RESULT_NOTE_OTHER_PACK
    } else {
        text::RESULT_NOTE_NO_PACK
    };
    (!id.is_some_and(is_same)).then(|| ctx.strings().get(key))
}
