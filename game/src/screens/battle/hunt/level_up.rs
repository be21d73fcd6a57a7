//! The choices of a level. The hunt stands still until one is made.

use crate::{
    context::Context,
    dialogs::card_reward::ChoiceWidgets,
    navigation::{FocusTarget, Panel, PanelOptions, Transition},
    screens::battle::text,
    services::{
        assets::{ContentKey, Sound, Sprite, Strings, shared_text},
        input::{Device, InputAction},
    },
    ui::{AnyWidget, Button, Ui, modifier_text, stronger_text},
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
        Transition::open(Self { widgets: ctx.layouts.widgets(), level: hunt.build.level, choices })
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
        ui.text(w.reward_help, strings.get(text::LEVEL_HELP));
        let has_keys = !ctx.controls.is_touching && ctx.controls.device != Some(Device::Gamepad);
        for (place, button) in w.choice.into_iter().enumerate() {
            ui.show(*button, place < self.choices.len());
            let Some(choice) = self.choices.get(place) else { continue };
            ui.picture(button.picture, &choice.picture);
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
        match self.widgets.choice.iter().take(self.choices.len()).position(|it| **it == button) {
            Some(place) => {
                Transition::Command(Command::Choose(place as u8)).then(Transition::Close)
            }
            None => Transition::Stay,
        }
    }

    fn first_focus(&self, _: &Context) -> Option<FocusTarget> {
        Some((*self.widgets.choice[0]).into())
    }

    fn back(&mut self, _: &mut Context) -> Transition {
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
