//! What the player most needs to be told now.

use super::widgets::HudWidgets;
use crate::{
    context::Context,
    screens::battle::text,
    services::assets::{ContentKey, Guide, Sprite},
    sessions::{Ability, Banner, BattleSession, Control},
    ui::{Ui, bounds_in_sight},
};
use castle_rules::Vec2;

const REFUSAL_SECONDS: f32 = 1.4;

/// Where a lesson's hand is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pointing {
    /// It taps this place of the field.
    Tap(Vec2),
    Swipe(Vec2),
    Button(Control),
    Gauge,
}

pub struct Hint {
    pub text: String,
    pub picture: Option<Sprite>,
    pub pointing: Option<Pointing>,
}

impl From<String> for Hint {
    fn from(text: String) -> Self {
        Self { text, picture: None, pointing: None }
    }
}

impl HudWidgets {
    /// The hint, and a word on a button if that must go in the banner's place, as nothing may cover
    /// what a boss asks for. `idle` is what the mode has to say.
    pub fn hints(
        &self,
        session: &BattleSession,
        idle: Option<Hint>,
        ui: &Ui,
        ctx: &Context,
    ) -> (Option<Hint>, Option<Banner>) {
        let (strings, tip) = (ctx.strings(), self.tip(session, ui, ctx));
        let boss = session.battle().champion().map(|it| &it.condition);
        let riddle = boss.and_then(|boss| match boss.trick {
            Some(trick) => Some(strings.about(ContentKey::Trick(trick))),
            None => (boss.guard > 0).then(|| strings.get(text::HINT_GUARD)),
        });
        match riddle {
            Some(riddle) => (Some(riddle.into()), tip.map(Into::into)),
            None => (tip.map(Into::into).or(idle).or_else(|| ailment(session, ctx)), None),
        }
    }

    /// About the button that has just refused, is held, or is under the mouse.
    fn tip(&self, session: &BattleSession, ui: &Ui, ctx: &Context) -> Option<String> {
        let (strings, combat) = (ctx.strings(), session.combat()?);
        if let Some((_, refusal, _)) =
            session.refusal.filter(|it| ctx.clock - it.2 < REFUSAL_SECONDS)
        {
            return Some(strings.refusal(refusal));
        }
        let is_hovered = |&it: &Ability| {
            let bounds = bounds_in_sight(ui.0, *self.button_of(it));
            ctx.controls.uses_mouse() && bounds.is_some_and(|it| it.contains(ctx.controls.mouse))
        };
        let hovered = || Ability::ALL.into_iter().map(|(ability, _)| ability).find(is_hovered);
        match session.dragged(ctx).next().map(|(ability, _)| ability).or_else(hovered) {
            Some(Ability::Soul) => {
                Some(strings.caption(ContentKey::Soul(&combat.kit.soul.as_ref()?.id)))
            }
            Some(Ability::Summon) => Some(strings.guide_line(Guide::Summon)),
            Some(card) => Some(strings.caption(ContentKey::Card(&card.card(combat)?.id))),
            None => combat.capture_armed.then(|| strings.get(text::HINT_CAPTURE)),
        }
    }
}

fn ailment(session: &BattleSession, ctx: &Context) -> Option<Hint> {
    let (strings, combat) = (ctx.strings(), session.combat()?);
    Some(Hint::from(match () {
        _ if combat.warden.down > 0 => strings.get(text::HINT_DOWN),
        _ if combat.finger.numb > 0 => strings.get(text::HINT_NUMB),
        _ => {
            strings.caption(ContentKey::Balance(combat.gauge.balance.filter(|it| it.is_extreme())?))
        }
    }))
}
