//! What shows over every panel: toasts, errors, gains, and the sign about the save.

use super::{stack::PanelStack, text};
use crate::{
    context::Context,
    services::{
        assets::{ContentKey, shared_text},
        saves::SaveStatus,
    },
    ui::{AnyWidget, Icon, Label, Tile, Ui, gear_kind, prize_text, widgets},
};
use castle_rules::Gain;

widgets! {
    struct NoticeWidgets in "notices", Fit::Panel {
        mode: AnyWidget,
        mode_text: Label,
        toast: AnyWidget,
        toast_text: Label,
        error: AnyWidget,
        error_text: Label,
        sign: AnyWidget,
        sign_text: Label,
        item_notice: GainNotice,
        achievement_notice: GainNotice,
    }
}

widgets! {
    struct GainNotice(AnyWidget) {
        picture: Icon,
        rim: Icon,
        label: Label,
        detail: Label,
    }
}

impl NoticeWidgets {
    pub fn present(&self, stack: &PanelStack, shows_gains: bool, ui: &mut Ui, ctx: &Context) {
        let screen = &stack.screen.panel;
        let (badge, down) = screen.badge(ui, ctx).filter(|_| stack.dialogs.is_empty()).unzip();
        ui.optional_text(self.mode, self.mode_text, badge);
        ui.offset(self.mode, 0.0, down.unwrap_or(0.0));

        ui.optional_text(self.toast, self.toast_text, ctx.toasts.messages.showing());
        // Clear of the map's header and the clock, or else of a panel's ribbon.
        ui.offset(
            self.toast,
            0.0,
            if stack.solid_front().root() == screen.root() { 0.0 } else { -64.0 },
        );
        ui.optional_text(self.error, self.error_text, ctx.toasts.errors.showing());

        let gains = &ctx.player.gains;
        for (notice, queue) in
            [(self.item_notice, &gains.items), (self.achievement_notice, &gains.achievements)]
        {
            let gain = queue.showing().filter(|_| shows_gains);
            ui.show(*notice, gain.is_some());
            let Some(gain) = gain else { continue };
            let (name, detail) = gain_text(gain, ctx);
            Tile::of_gain(&ctx.assets, gain).show(notice.picture, notice.rim, ui);
            ui.text(notice.label, name);
            ui.optional_text(notice.detail, notice.detail, detail);
        }

        let sign = match ctx.player.saves.status() {
            SaveStatus::Unsaved => Some(text::SIGN_UNSAVED),
            SaveStatus::Blocked => Some(text::SIGN_BLOCKED),
            SaveStatus::Sandbox => Some(text::SIGN_SANDBOX),
            _ => None,
        };
        ui.optional_text(self.sign, self.sign_text, sign.map(|it| ctx.strings().get(it)));
        ui.keep_above(screen.root(), ui.size(self.sign).y * ui.scale_at(self.root));
    }
}

/// Its name, and a second line.
fn gain_text(gain: &Gain, ctx: &Context) -> (String, Option<String>) {
    let (strings, content) = (ctx.strings(), &ctx.assets.content);
    match gain {
        Gain::Gear(gear) => {
            (strings.name(ContentKey::of_gear(content, gear)), Some(gear_kind(strings, gear)))
        }
        Gain::Gift(gift) => {
            let key = ContentKey::of_gift(gift);
            let about = key.has_description().then(|| strings.about(key));
            (strings.name(key), Some(about.unwrap_or_else(|| strings.get(text::NOTICE_WORK))))
        }
        Gain::Item(id, count) => (format!("{} +{count}", strings.name(ContentKey::Item(id))), None),
        Gain::Relic(id) => {
            (strings.name(ContentKey::Relic(id)), Some(strings.about(ContentKey::Relic(id))))
        }
        &Gain::Gold(count) => (strings.fill(shared_text::AMOUNT_GOLD, [count.into()]), None),
        &Gain::Honbaek(count) => (strings.fill(shared_text::AMOUNT_HONBAEK, [count.into()]), None),
        Gain::Achievement(id) => {
            let name = strings.name(ContentKey::Achievement(id));
            let achievement = content.achievements().iter().find(|it| it.id == *id);
            (
                strings.fill(text::NOTICE_ACHIEVEMENT, [name.into()]),
                achievement.map(|it| prize_text(strings, &it.reward)),
            )
        }
    }
}
