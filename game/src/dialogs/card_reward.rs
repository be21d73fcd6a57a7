//! The choice of a card after a first clear.

use super::shop::give_order;
use crate::{
    context::Context,
    navigation::{FocusTarget, Manifest, Panel, PanelOptions, Transition, Update},
    services::assets::{ContentKey, Sound, shared_text},
    ui::{AnyWidget, Button, Icon, Label, Ui, capitalised, widgets},
};
use castle_rules::{
    Order,
    content::{Card, Effect},
};

widgets! {
    struct ChoiceWidgets in "reward", Fit::Panel {
        reward_title: Label,
        reward_help: Label,
        choice: [ChoiceButton; 4],
        /// Only a hunt's level has these.
        choice_tools: AnyWidget,
        reroll: ToolButton,
        banish: ToolButton,
        skip: ToolButton,
    }
}

widgets! {
    struct ToolButton(Button) {
        picture: Icon,
        label: Label,
    }
}

widgets! {
    struct ChoiceButton(Button) {
        picture: Icon,
        label: Label,
        detail: Label,
        badge: AnyWidget,
        badge_text: Label,
    }
}

mod text {
    crate::services::assets::messages! {
        REWARD_NEW,
        REWARD_RANK(rank),
        REWARD_TITLE,
        REWARD_HELP,
        FACT_WIDER(percent),
        FACT_SOONER(percent),
    }
}

pub fn declare(manifest: &mut Manifest) {
    manifest.widgets::<ChoiceWidgets>().messages(text::ALL);
}

pub struct CardRewardDialog(ChoiceWidgets);

impl CardRewardDialog {
    pub fn open(ctx: &mut Context) -> Transition {
        ctx.audio.play(Sound::Draw);
        Transition::open(Self(ctx.layouts.widgets()))
    }
}

impl Panel for CardRewardDialog {
    fn root(&self) -> AnyWidget {
        self.0.root
    }

    fn options(&self) -> PanelOptions {
        PanelOptions { is_unasked: true, ..Default::default() }
    }

    fn update(&mut self, update: &Update, ctx: &mut Context) -> Transition {
        let is_gone = update.is_in_front && ctx.player.card_offer().is_empty();
        if is_gone { Transition::Close } else { Transition::Stay }
    }

    fn present(&self, ui: &mut Ui, ctx: &Context) {
        let strings = ctx.strings();
        ui.text(self.0.reward_title, strings.get(text::REWARD_TITLE));
        ui.text(self.0.reward_help, strings.get(text::REWARD_HELP));
        ui.show(self.0.choice_tools, false);
        let mut offer = ctx.player.card_offer().into_iter();
        for button in self.0.choice {
            let card = offer.next();
            ui.show(*button, card.is_some());
            let Some(card) = card else { continue };
            let (key, rank) = (
                ContentKey::Card(&card.id),
                ctx.player.profile().card_rank(&ctx.assets.content, card) + 1,
            );
            let step = strings
                .fill(if rank == 1 { text::REWARD_NEW } else { text::REWARD_RANK }, [rank.into()]);
            ui.picture(button.picture, ctx.assets.art.of(key));
            ui.optional_text(button.badge, button.badge_text, Some(card.cost));
            ui.text(button.label, format!("{}  {step}", strings.name(key)));
            let rise = (rank > 1).then(|| rank_gains(ctx, card, rank));
            ui.text(
                button.detail,
                Vec::from_iter([strings.about(key)].into_iter().chain(rise)).join("\n"),
            );
        }
    }

    fn click(&mut self, button: Button, ctx: &mut Context) -> Transition {
        let mut cards = self.0.choice.iter().zip(ctx.player.card_offer());
        let Some((_, card)) = cards.find(|(it, _)| ***it == button) else {
            return Transition::Stay;
        };
        give_order(&Order::ChooseCard(card.id.clone()), ctx);
        Transition::Close
    }

    fn first_focus(&self, _: &Context) -> Option<FocusTarget> {
        Some((*self.0.choice[0]).into())
    }

    fn back(&mut self, _: &mut Context) -> Transition {
        Transition::Stay
    }
}

/// What a card gains with this rank. Not every card has power or an area.
fn rank_gains(ctx: &Context, card: &Card, rank: u32) -> String {
    let (strings, effects) = (ctx.strings(), Effect::flatten(&card.effects));
    let [old, new] = [rank - 1, rank].map(|it| ctx.assets.content.rewards().card_rank(it));
    let has_power = effects
        .iter()
        .any(|it| matches!(it, Effect::Damage(_) | Effect::Block(_) | Effect::Heal(_)));
    let has_area = effects.iter().any(|it| matches!(it, Effect::Area(_) | Effect::Patch(_)));
    let gains = [
        (has_power, shared_text::FACT_STRONGER, new.power.get() / old.power.get() - 1.0),
        (has_area && !has_power, text::FACT_WIDER, new.reach.get() / old.reach.get() - 1.0),
        (true, text::FACT_SOONER, 1.0 - new.cooldown.get() / old.cooldown.get()),
    ];
    let percents =
        gains.into_iter().filter(|it| it.0).map(|(_, key, share)| (key, (100.0 * share).round()));
    let lines =
        percents.filter(|it| it.1 > 0.0).map(|(key, percent)| strings.fill(key, [percent.into()]));
    capitalised(&Vec::from_iter(lines).join(", "))
}
