//! Giving the rules an order, with its question, its sound and its message.

use super::text;
use crate::{
    context::Context,
    dialogs::prompt::{ConfirmDialog, Stakes},
    navigation::Transition,
    services::assets::{ContentKey, Sound},
};
use castle_rules::{Order, RoundId};

/// Asks first if it destroys something, or does more than its button says.
pub fn ask_or_give_order(order: Order, ctx: &mut Context) -> Transition {
    let Some(question) = warning(&order, ctx) else {
        give_order(&order, ctx);
        return Transition::Stay;
    };
    ConfirmDialog::open(question, Stakes::High, ctx, move |ctx| {
        give_order(&order, ctx);
        Transition::Stay
    })
}

pub fn give_order(order: &Order, ctx: &mut Context) {
    use Order::*;
    ctx.audio.play(match order {
        Evolve(_) => Sound::Evolve,
        Refund(_) | BuyCard(_) | BuyPassive(_) | BuyItem(_) => Sound::Coin,
        Forge(_) | Fork(..) | UpgradeGear(_) | RefineGear(_) => Sound::Anvil,
        ScrapGear(_) | ScrapSpares => Sound::Scrap,
        DropItems(..) | DropGear(_) => Sound::Discard,
        ToggleCurse(_) => Sound::Curse,
        Bless(_) | Respec => Sound::Blessing,
        _ => Sound::Equip,
    });
    ctx.player.give_order(order);
    if let Some(text) = where_it_went(order, ctx) {
        ctx.toasts.show(text);
    }
}

/// For what is not seen to arrive.
fn where_it_went(order: &Order, ctx: &Context) -> Option<String> {
    let (strings, content, outfit) = (ctx.strings(), &ctx.assets.content, ctx.player.outfit());
    match order {
        Order::ChooseCard(id) | Order::BuyCard(id) => {
            let is_new = outfit.card_rank(content, content.arsenal().card(id)?) == 1;
            let is_in_deck = ctx.player.loadout(RoundId::FIRST).deck.contains(id);
            (is_new && !is_in_deck).then(|| strings.get(text::TOAST_DECK_FULL))
        }
        Order::ToggleGear(id) => {
            let piece = outfit.all_gear().find(|it| it.id == *id)?;
            let is_worn = outfit.worn(piece.gear.wearer, piece.gear.slot) == Some(piece);
            let name = strings.name(ContentKey::of_gear(content, &piece.gear));
            is_worn.then(|| strings.fill(text::TOAST_WORN, [name.into()]))
        }
        _ => None,
    }
}

fn warning(order: &Order, ctx: &Context) -> Option<String> {
    let (strings, content, outfit) = (ctx.strings(), &ctx.assets.content, ctx.player.outfit());
    let about_piece = |question, id| {
        let piece = outfit.all_gear().find(|it| it.id == id)?;
        let question = strings
            .fill(question, [strings.name(ContentKey::of_gear(content, &piece.gear)).into()]);
        let presets =
            Vec::from_iter(outfit.presets_wearing(id).map(|place| (place + 1).to_string()));
        let worn = (!presets.is_empty())
            .then(|| strings.fill(text::ASK_IN_PRESET, [presets.join(", ").into()]));
        Some(Vec::from_iter([question].into_iter().chain(worn)).join("\n"))
    };
    match *order {
        Order::DropItems(ref id, count) => {
            let stack = format!("{} ({count})", strings.name(ContentKey::Item(id)));
            Some(strings.fill(text::ASK_DISCARD, [stack.into()]))
        }
        Order::DropGear(id) => about_piece(text::ASK_DISCARD, id),
        Order::ScrapGear(id) => about_piece(text::ASK_SCRAP, id),
        Order::ScrapSpares => {
            Some(strings.fill(text::ASK_SCRAP_SPARES, [outfit.spare_gear(content).len().into()]))
        }
        Order::Refund(_) => Some(strings.get(text::ASK_REFUND)),
        Order::Respec => Some(strings.get(text::ASK_RESPEC)),
        Order::SavePreset(place) => outfit
            .preset(content, place)
            .map(|_| strings.fill(text::ASK_OVERWRITE_PRESET, [(place + 1).into()])),
        _ => {
            let weapons = outfit.unmounted_by(content, order);
            let names =
                Vec::from_iter(weapons.iter().map(|id| strings.name(ContentKey::Weapon(id))));
            (!names.is_empty()).then(|| strings.fill(text::ASK_UNMOUNT, [names.join(", ").into()]))
        }
    }
}
