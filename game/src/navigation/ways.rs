//! Ways between screens that several of them offer.

use super::{
    destinations::{ToHunt, ToMap, ToRound},
    panel::{Destination, Transition},
};
use crate::{
    context::Context,
    services::assets::{ContentKey, Guide, shared_text},
    ui::{AlertButton, Ui},
};
use castle_rules::{Replay, RoundId};
use std::sync::Arc;

pub fn to_replay(replay: Replay) -> Arc<dyn Destination> {
    match replay.setup().hunt {
        Some(_) => Arc::new(ToHunt::Watch(Box::new(replay))),
        None => Arc::new(ToRound::Watch(Box::new(replay))),
    }
}

/// The map that was last shown, or that of the last round.
pub fn back_to_map(ctx: &Context) -> Transition {
    Transition::go(ToMap(ctx.player.recent.stage))
}

/// Why a round cannot be played now, on any difficulty.
pub fn why_locked(id: RoundId, ctx: &Context) -> Option<String> {
    let mut earlier = std::iter::successors(Some(id), |&id| ctx.campaign().previous(id));
    let key = earlier.find(|&id| ctx.player.is_unlocked(id)).filter(|&open| open != id)?;
    Some(ctx.strings().fill(shared_text::WHY_LOCKED, [key.to_string().into()]))
}

/// Likewise, on the chosen difficulty.
pub fn why_unplayable(id: RoundId, ctx: &Context) -> Option<String> {
    why_locked(id, ctx).or_else(|| {
        let easier = ctx.player.difficulty.follows().filter(|_| !ctx.player.is_open(id))?;
        let name = ctx.strings().name(ContentKey::Difficulty(easier));
        Some(ctx.strings().fill(shared_text::WHY_NOT_CLEARED, [name.into()]))
    })
}

/// The button with the shaman's house on it.
pub fn present_hub_button(button: AlertButton, ui: &mut Ui, ctx: &Context) {
    ui.show(*button, ctx.player.unlocks().hub);
    ui.show(button.alert, !ctx.player.good_buys.is_empty());
}

/// Whether what the guide introduces is found in the hub, so that it points at the way there.
pub fn leads_to_hub(guide: Guide) -> bool {
    use Guide::*;
    matches!(guide, Hub | Passives | Consumables | Shrine | Curses | Hunt | Grove)
}
