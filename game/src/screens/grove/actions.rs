//! Carrying out what the player asks for.

use super::{
    state::{GroveAction, GrovePage, GroveState},
    wording::error_text,
};
use crate::{
    context::Context,
    navigation::{ToHub, Transition},
};
use castle_rules::grove::{Goal, GroveCommand};
use std::mem::discriminant;

impl GroveState {
    pub fn refusal(&self, action: &GroveAction, ctx: &Context) -> Option<String> {
        let GroveAction::Command(command) = action else { return None };
        Some(error_text(
            ctx.strings(),
            self.session.grove.refusal(self.session.setting(ctx), command)?,
        ))
    }

    pub fn perform(&mut self, action: GroveAction, ctx: &mut Context) -> Transition {
        match action {
            GroveAction::Command(command) => self.command(&command, ctx),
            GroveAction::Show(page) => self.show(page, ctx),
            GroveAction::Party(party) => {
                let selected = self.command(&GroveCommand::Select(party), ctx);
                selected.then(self.show(Some(GrovePage::Party), ctx))
            }
            GroveAction::ToggleStrip => {
                self.is_strip ^= true;
                self.page.take_if(|page| *page == GrovePage::Strip);
                Transition::Stay
            }
            GroveAction::SetStrip(strip) => {
                ctx.player.saves.change_settings(|settings| settings.strip = strip);
                Transition::Stay
            }
            GroveAction::Point => {
                self.pointed_at = ctx.clock;
                if let Goal::Do(GroveCommand::Tend(plot)) = self.goal {
                    self.pan = self.session.level.glade.plots()[usize::from(plot)].into();
                }
                Transition::Stay
            }
            GroveAction::Leave => self.show(None, ctx).then(Transition::go(ToHub::default())),
        }
    }

    fn show(&mut self, page: Option<GrovePage>, ctx: &mut Context) -> Transition {
        // Keys and the gamepad go into a new page, and back to the toolbar from the last.
        let is_new = self.page.as_ref().map(discriminant) != page.as_ref().map(discriminant);
        let focus = if is_new { Transition::ResetFocus } else { Transition::Stay };
        self.page = page;
        match self.session.grove.placing() {
            Some(_) => focus.then(self.command(&GroveCommand::Cancel, ctx)),
            None => focus,
        }
    }

    fn command(&mut self, command: &GroveCommand, ctx: &mut Context) -> Transition {
        match self.session.change(ctx, |grove, on| grove.command(on, command)) {
            Ok(events) => self.session.events.extend(events),
            Err(error) => {
                ctx.deny(error_text(ctx.strings(), error));
                return Transition::Stay;
            }
        }
        self.forecast(ctx);
        self.commanded_at = Some(ctx.clock);
        match *command {
            GroveCommand::Build(_) => {
                let site = self.session.grove.site_near(self.session.setting(ctx), self.pan as i16);
                (self.ghost, self.page) = (site.unwrap_or(0), None);
                return Transition::ResetFocus;
            }
            GroveCommand::Transfer(villager, _) => {
                self.page = Some(GrovePage::Villager(villager, None))
            }
            _ => {}
        }
        Transition::Stay
    }
}
