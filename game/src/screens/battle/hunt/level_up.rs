//! The choices of a level. The hunt stands still until one is made.

use crate::{
    context::Context,
    dialogs::card_reward::ChoiceWidgets,
    navigation::{FocusTarget, Panel, PanelOptions, Transition},
    screens::battle::text,
    services::{
        assets::{ContentKey, Picture, Sound, Sprite, Strings, shared_text},
        input::{Device, InputAction},
    },
    ui::{AnyWidget, Button, ButtonStyle, Ui, modifier_text, stronger_text},
};
use castle_rules::{Choice, Command, Hunt, content::RunLevel};

struct LevelChoice {
    picture: Sprite,
    name: String,
    detail: String,
}

pub struct LevelUpDialog {
    widgets: ChoiceWidgets,
    level: u32,
    choices: Vec<LevelChoice>,
    rerolls: u32,
    banishes: u32,
    has_others: bool,
    /// The share of the next level that skipping gives.
    skip_share: f64,
    /// Whether the next choice strikes a thing out.
    is_banishing: bool,
}

impl LevelUpDialog {
    pub fn open(hunt: &Hunt, ctx: &mut Context) -> Transition {
        // A key that was held for walking must not run through the choices.
        ctx.controls.steering_age = f32::NEG_INFINITY;
        ctx.audio.play(Sound::LevelUp);
        let strings = ctx.strings();
        let describe = |&choice: &Choice| {
            let (key, level) = (
                ContentKey::of_choice(hunt, choice),
                hunt.build.held(choice).map_or(1, |held| held.level + 1),
            );
            let step = strings.fill(
                if level == 1 { text::LEVEL_NEW } else { text::LEVEL_RAISED },
                [level.into()],
            );
            LevelChoice {
                picture: ctx.assets.art.of(key).clone(),
                name: format!("{}  {step}", strings.name(key)),
                detail: detail(strings, hunt, choice, level),
            }
        };
        let choices = hunt.build.offer.iter().map(describe).collect();
        Transition::open(Self {
            widgets: ctx.layouts.widgets(),
            level: hunt.build.level,
            choices,
            rerolls: hunt.build.rerolls,
            banishes: hunt.build.banishes,
            has_others: hunt.has_other_choices(),
            skip_share: hunt.skip_share(),
            is_banishing: false,
        })
    }

    fn present_tools(&self, ui: &mut Ui, ctx: &Context) {
        let (w, strings) = (&self.widgets, ctx.strings());
        ui.show(w.choice_tools, true);
        for (button, picture, label) in [
            (
                w.reroll,
                Picture::ToolReroll,
                strings.fill(text::LEVEL_REROLL, [self.rerolls.into()]),
            ),
            (
                w.banish,
                Picture::ToolBanish,
                strings.fill(text::LEVEL_BANISH, [self.banishes.into()]),
            ),
            (w.skip, Picture::ToolSkip, strings.get(text::LEVEL_SKIP)),
        ] {
            ui.picture(button.picture, &ctx.assets.art[picture]);
            ui.text(button.label, label);
            ui.enable(*button, self.refusal(*button, ctx).is_none());
        }
        if self.is_banishing {
            ui.style(*w.banish, ButtonStyle::Danger);
        }
    }
}

/// The first choices go by the keys of the cards.
const KEYS: [InputAction; 3] =
    [InputAction::FirstCard, InputAction::SecondCard, InputAction::ThirdCard];

impl Panel for LevelUpDialog {
    fn root(&self) -> AnyWidget {
        self.widgets.root
    }

    fn options(&self) -> PanelOptions {
        PanelOptions { is_unasked: true, ..Default::default() }
    }

    fn present(&self, ui: &mut Ui, ctx: &Context) {
        let (w, strings) = (&self.widgets, ctx.strings());
        ui.text(w.reward_title, strings.fill(shared_text::BANNER_LEVEL_UP, [self.level.into()]));
        let help = match self.is_banishing {
            true => strings.get(text::LEVEL_BANISH_HELP),
            false => strings.fill(text::LEVEL_HELP, [(100.0 * self.skip_share).round().into()]),
        };
        ui.text(w.reward_help, help);
        self.present_tools(ui, ctx);
        let has_keys = !ctx.controls.is_touching && ctx.controls.device != Some(Device::Gamepad);
        for (place, button) in w.choice.into_iter().enumerate() {
            ui.show(*button, place < self.choices.len());
            let Some(choice) = self.choices.get(place) else { continue };

            let art = &ctx.assets.art;
            let picture =
                if self.is_banishing { &art[Picture::ToolBanish] } else { &choice.picture };
            ui.picture(button.picture, picture);
            ui.text(button.label, &choice.name);
            ui.text(button.detail, &choice.detail);
            let key = KEYS
                .get(place)
                .filter(|_| has_keys)
                .map(|&it| ctx.binding_name(it, Device::Keyboard));
            // A longer name would not fit the badge.
            ui.optional_text(button.badge, button.badge_text, key.filter(|name| name.len() == 1));
        }
    }

    fn click(&mut self, button: Button, _: &mut Context) -> Transition {
        let w = &self.widgets;
        let command = match w.choice.iter().take(self.choices.len()).position(|it| **it == button) {
            Some(place) if self.is_banishing => Command::Banish(place as u8),
            Some(place) => Command::Choose(place as u8),
            None if button == *w.reroll => Command::Reroll,
            None if button == *w.skip => Command::Skip,
            None => {
                self.is_banishing ^= button == *w.banish;
                return Transition::Stay;
            }
        };
        Transition::Command(command).then(Transition::Close)
    }

    fn refusal(&self, button: Button, ctx: &Context) -> Option<String> {
        let w = &self.widgets;
        Some(ctx.strings().get(match button {
            _ if button == *w.reroll && self.rerolls == 0 => text::WHY_NONE_LEFT,
            _ if button == *w.banish && self.banishes == 0 => text::WHY_NONE_LEFT,
            _ if button == *w.reroll && !self.has_others => text::WHY_NOTHING_ELSE,
            _ => return None,
        }))
    }

    fn first_focus(&self, _: &Context) -> Option<FocusTarget> {
        Some((*self.widgets.choice[0]).into())
    }

    fn back(&mut self, _: &mut Context) -> Transition {
        self.is_banishing = false;
        Transition::Stay
    }

    fn action(&mut self, action: InputAction, ctx: &mut Context) -> Option<Transition> {
        let place = KEYS
            .iter()
            .position(|&it| it == action && ctx.controls.device != Some(Device::Gamepad))?;
        Some(Transition::Click(*self.widgets.choice[place]))
    }
}

/// What this level gives, and what it would take to evolve.
fn detail(strings: &Strings, hunt: &Hunt, choice: Choice, level: u32) -> String {
    let (plan, key) = (&hunt.plan, ContentKey::of_choice(hunt, choice));
    let mut lines = Vec::new();
    match choice {
        Choice::Weapon(index) => {
            let weapon = &plan.weapons[index];
            let evolved = key != ContentKey::Weapon(weapon.id());
            let [old, new] = [level - 1, level].map(|it| plan.run_level(weapon, it, evolved));
            let rate = |it: RunLevel| it.power.get() / it.cooldown.get();
            let mut rises = vec![stronger_text(strings, rate(new) / rate(old))];
            if new.aims > old.aims {
                rises.push(strings.fill(text::LEVEL_AIMS, [new.aims.get().into()]));
            }
            lines.push(if level == 1 { strings.about(key) } else { rises.join(", ") });
            let partner = strings.name(ContentKey::Passive(&weapon.passive));
            let need =
                if hunt.has_partner(choice) { text::LEVEL_PAIRED } else { text::LEVEL_NEEDS };
            lines.extend((!evolved).then(|| strings.fill(need, [partner.into()])));
        }
        Choice::Passive(index) => {
            let passive = &plan.passives[index];
            let gains = passive.perk.modifiers.iter().map(|it| modifier_text(strings, it));
            let gains = gains.collect::<Vec<_>>().join(", ");
            lines.extend((!passive.perk.triggers.is_empty()).then(|| strings.about(key)));
            lines.extend((!gains.is_empty()).then_some(gains));
            let held = hunt.build.weapons.iter().filter(|it| !it.evolved);
            let partners = held.map(|it| &plan.weapons[it.index]);
            for weapon in partners.filter(|it| it.passive == passive.id) {
                let name = strings.name(ContentKey::Weapon(weapon.id()));
                lines.push(strings.fill(text::LEVEL_EVOLVES, [name.into()]));
            }
        }
    }
    lines.join("\n")
}
