//! What a panel has to tell as it comes in, one thing at a time: a page of the story, a new weapon or
//! card, a card to choose, a guide, and then what was gained.

use super::stack::PanelStack;
use crate::{
    context::Context,
    dialogs::{
        card_reward::CardRewardDialog, guide::GuideDialog, shop::ShopDialog, story::StoryDialog,
    },
    navigation::Transition,
    services::assets::{ContentKey, Guide, Page, Sound},
};
use castle_rules::{Difficulty, Gain};
use fyrox::gui::UserInterface;
use strum::IntoEnumIterator;

pub fn introduce(
    stack: &mut PanelStack,
    dt: f32,
    is_leaving: bool,
    ui: &UserInterface,
    ctx: &mut Context,
) -> Transition {
    let options = stack.base().options();
    if options.is_between_battles && stack.dialogs.is_empty() && !is_leaving {
        // The opening waits for the map: a newcomer's first result may be that of a friend's replay.
        let is_timely =
            |page: &&Page| ctx.bot.is_none() && (page.after.is_some() || stack.overlay.is_none());
        if let Some(page) = ctx.player.due_page(&ctx.assets.story).filter(is_timely) {
            return StoryDialog::open(page.clone(), true, ctx);
        }
        let gift = ctx.player.gains.toys.pop_front();
        if let Some(dialog) = gift.and_then(|gift| ShopDialog::of_gift(&gift, ctx)) {
            return Transition::open(dialog);
        }
    }
    if options.is_between_battles && stack.dialogs.is_empty() && !ctx.player.card_offer().is_empty()
    {
        return CardRewardDialog::open(ctx);
    }
    if shows_reward(stack) {
        return Transition::Stay;
    }
    if shows_gains(stack) {
        for gain in ctx.player.gains.advance(dt) {
            ctx.audio.play(match gain {
                Gain::Achievement(_) => Sound::Achievement,
                Gain::Relic(_) => Sound::Relic,
                _ => Sound::Loot,
            });
        }
    }
    let (age, has_guided) = stack.base_timing();
    *age += dt;
    // A guide's turn is only as the panel comes in, so that it never cuts into what a player does.
    if is_leaving || *age < options.guide_delay || std::mem::replace(has_guided, true) {
        return Transition::Stay;
    }
    due_guide(stack, ui, ctx).map_or(Transition::Stay, |guide| GuideDialog::open(guide, ctx))
}

fn shows_reward(stack: &mut PanelStack) -> bool {
    stack.front_as::<CardRewardDialog>().is_some()
        || stack.front_as::<StoryDialog>().is_some()
        || stack.front_as::<ShopDialog>().is_some_and(|it| it.is_of_gift())
}

/// Each system is introduced once, when its control is in sight.
fn due_guide(stack: &PanelStack, ui: &UserInterface, ctx: &Context) -> Option<Guide> {
    let (player, unlocks) = (&ctx.player, ctx.player.unlocks());
    if !stack.dialogs.is_empty() || player.is_sandbox || player.difficulty == Difficulty::Classic {
        return None;
    }
    Guide::iter().find(|&guide| {
        guide.is_unlocked(unlocks) == Some(true)
            && !player.has_seen(ContentKey::Guide(guide))
            && stack.base().guide_anchor(guide, ui, ctx).is_some()
    })
}

/// Keeps an open guide on what it points at.
pub fn aim_guide(stack: &mut PanelStack, ui: &UserInterface, ctx: &Context) {
    let guide = stack.front_as::<GuideDialog>().map(|it| it.guide);
    let anchor = guide.and_then(|guide| stack.base().guide_anchor(guide, ui, ctx));
    if let Some(dialog) = stack.front_as::<GuideDialog>() {
        dialog.anchor = anchor;
    }
}

/// They wait for a card to be chosen and a guide to be read, which they would cover.
pub fn shows_gains(stack: &mut PanelStack) -> bool {
    let is_held = shows_reward(stack) || stack.front_as::<GuideDialog>().is_some();
    stack.base().options().is_between_battles && *stack.base_timing().1 && !is_held
}
