use super::text;
use crate::{
    context::Context,
    dialogs::{
        prompt::{ConfirmDialog, Stakes},
        settings::{PausedBattle, SettingsDialog},
        shop::{ShopBattle, ShopDialog, ShopKind},
    },
    navigation::{Destination, FocusTarget, Panel, ToHub, ToTitle, Transition, back_to_map},
    services::{
        assets::{MessageKey, Picture},
        input::{InputAction, Press},
    },
    ui::{AnyWidget, Button, IconButton, Ui, bounds_of, widgets},
};
use castle_rules::{Command, RoundId, Settlement};
use fyrox::gui::UserInterface;
use std::sync::Arc;

widgets! {
    struct PauseWidgets in "pause", Fit::Panel {
        resume: Button,
        pause_settings: Button,
        pause_bag: Button,
        open_help: Button,
        restart: Button,
        pause_exits: AnyWidget,
        pause_map: Button,
        pause_home: Button,
        suspend: IconButton,
        give_up: IconButton,
    }
}

/// The ways out of a battle.
pub enum PauseExits {
    /// Restart, the map and the title.
    Leave {
        restart: Option<Arc<dyn Destination>>,
        /// Someone who only watches has nothing to lose, and is not asked.
        is_watched: bool,
    },
    /// Suspend and give up.
    Suspend,
}

/// The battle, as it stands still.
pub struct PausedFacts {
    pub shop: ShopBattle,
    pub round: Option<RoundId>,
    pub has_bag: bool,
    pub unpaid: Option<Settlement>,
    /// `None` where it cannot be changed.
    pub god_mode: Option<bool>,
}

pub struct PauseMenu {
    widgets: PauseWidgets,
    battle: PausedFacts,
    exits: PauseExits,
    /// The HUD's, and when it was last tapped.
    clock: AnyWidget,
    clock_taps: Vec<f32>,
}

impl PauseMenu {
    pub fn new(battle: PausedFacts, exits: PauseExits, clock: AnyWidget, ctx: &Context) -> Self {
        Self { widgets: ctx.layouts.widgets(), battle, exits, clock, clock_taps: Vec::new() }
    }

    fn shop(&self, kind: ShopKind, ctx: &mut Context) -> Transition {
        Transition::open(
            ShopDialog::new(kind, ctx)
                .for_round(self.battle.round)
                .over_battle(self.battle.shop.clone()),
        )
    }

    fn ask_to_leave(&self, question: MessageKey, exit: Transition, ctx: &Context) -> Transition {
        match self.exits {
            PauseExits::Leave { is_watched: true, .. } => exit,
            _ => ConfirmDialog::open(ctx.strings().get(question), Stakes::Low, ctx, |_| exit),
        }
    }

    /// Five taps within two seconds toggle god mode.
    fn tap_clock(&mut self, now: f32) -> Transition {
        const TAPS: usize = 5;
        const WITHIN_SECONDS: f32 = 2.0;
        self.clock_taps.retain(|&then| now - then <= WITHIN_SECONDS);
        self.clock_taps.push(now);
        let Some(is_on) = self.battle.god_mode.as_mut().filter(|_| self.clock_taps.len() == TAPS)
        else {
            return Transition::Stay;
        };
        self.clock_taps.clear();
        *is_on ^= true;
        Transition::Command(Command::GodMode(*is_on))
    }
}

impl Panel for PauseMenu {
    fn root(&self) -> AnyWidget {
        self.widgets.root
    }

    fn present(&self, ui: &mut Ui, ctx: &Context) {
        let (w, suspends) = (&self.widgets, matches!(self.exits, PauseExits::Suspend));
        ui.show(w.pause_bag, self.battle.has_bag);
        ui.show(w.restart, !suspends);
        ui.show(w.pause_exits, !suspends);
        for (button, picture) in
            [(w.suspend, Picture::EmblemSuspend), (w.give_up, Picture::EmblemSkull)]
        {
            ui.show(*button, suspends);
            ui.picture(button.picture, &ctx.assets.art[picture]);
        }
    }

    fn click(&mut self, button: Button, ctx: &mut Context) -> Transition {
        let w = &self.widgets;
        match &self.exits {
            _ if button == w.resume => Transition::Close,
            _ if button == w.pause_settings => {
                SettingsDialog::open(Some(PausedBattle { unpaid: self.battle.unpaid.clone() }), ctx)
            }
            _ if button == w.pause_bag => self.shop(ShopKind::Bag, ctx),
            _ if button == w.open_help => self.shop(ShopKind::Help, ctx),
            _ if button == w.pause_map => self.ask_to_leave(text::ASK_LEAVE, back_to_map(ctx), ctx),
            _ if button == w.pause_home => {
                self.ask_to_leave(text::ASK_LEAVE, Transition::go(ToTitle), ctx)
            }
            _ if button == *w.suspend => Transition::go(ToHub::default()),
            _ if button == *w.give_up => {
                let give_up =
                    |_: &mut Context| Transition::Command(Command::GiveUp).then(Transition::Close);
                ConfirmDialog::open(
                    ctx.strings().get(text::ASK_GIVE_UP),
                    Stakes::High,
                    ctx,
                    give_up,
                )
            }
            PauseExits::Leave { restart: Some(to), .. } => {
                self.ask_to_leave(text::ASK_RESTART, Transition::Go(to.clone()), ctx)
            }
            _ => Transition::Stay,
        }
    }

    fn first_focus(&self, _: &Context) -> Option<FocusTarget> {
        Some(self.widgets.resume.into())
    }

    fn action(&mut self, action: InputAction, _: &mut Context) -> Option<Transition> {
        (action == InputAction::Pause).then_some(Transition::Click(self.widgets.resume))
    }

    fn intercept(
        &mut self,
        press: Press,
        ui: &UserInterface,
        ctx: &mut Context,
    ) -> Option<Transition> {
        let is_on_clock =
            matches!(press, Press::Pointer { at, .. } if bounds_of(ui, self.clock).contains(at));
        is_on_clock.then(|| self.tap_clock(ctx.clock))
    }
}
