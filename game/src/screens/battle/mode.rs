use super::{
    hud::{Hint, HudWidgets},
    paint::PointerArt,
    pause::PauseExits,
    text,
};
use crate::{
    context::Context,
    navigation::{InputMode, Painting, PointerEvent, Transition, Update},
    render::Spread,
    services::input::PointerId,
    sessions::BattleSession,
    ui::Ui,
};
use castle_rules::{Pilot, RoundId, Vec2};

/// What sets one kind of battle apart. [`BattleScreen`](super::screen::BattleScreen) does the rest.
#[expect(unused_variables, reason = "the defaults ignore their arguments")]
pub trait BattleMode: 'static {
    const INPUT: InputMode;

    /// In today's campaign.
    fn round(&self) -> Option<RoundId> {
        None
    }

    fn update(
        &mut self,
        session: &mut BattleSession,
        update: &Update,
        ctx: &mut Context,
    ) -> Transition {
        Transition::Stay
    }

    /// Its own parts of the HUD.
    fn present(&self, session: &BattleSession, hud: &HudWidgets, ui: &mut Ui, ctx: &Context);

    /// For when the battle has no banner to show.
    fn idle_banner(&self, session: &BattleSession, ctx: &Context) -> Option<String> {
        None
    }

    /// For when no ability or boss needs explaining.
    fn idle_hint(&self, session: &BattleSession, ctx: &Context) -> Option<Hint> {
        None
    }

    /// The narrowest and the widest that the whole field may be drawn.
    fn spreads(&self) -> [Spread; 2] {
        Spread::FIXED
    }

    /// What the camera follows. `None` shows the whole field.
    fn camera(&self, session: &BattleSession, lag: f32, ctx: &Context) -> Option<Vec2> {
        None
    }

    fn paint(
        &self,
        session: &BattleSession,
        pointer: PointerArt,
        hud: &HudWidgets,
        painting: &mut Painting,
        ctx: &Context,
    );

    /// A direction has just been pressed.
    fn steer(&mut self, session: &mut BattleSession, direction: Vec2) {}

    /// A tap on the field has just begun.
    fn press(&mut self, session: &mut BattleSession, event: &PointerEvent, ctx: &Context) {}

    /// `None` stands for every pointer.
    fn let_go(&mut self, pointer: Option<PointerId>, ctx: &mut Context) {}

    /// The battle has been paused.
    fn pause(&mut self, session: &BattleSession, ctx: &mut Context) -> PauseExits;

    /// The rules have ended it: pays, and shows the outcome.
    fn finish(&mut self, session: &mut BattleSession, ctx: &mut Context) -> Transition;

    fn leave(&mut self, session: &mut BattleSession, ctx: &mut Context);

    /// The game is about to close.
    fn close(&mut self, session: &mut BattleSession, ctx: &mut Context) {
        self.leave(session, ctx);
    }
}

/// Before the player's next battle is set up, so that nothing that the round used is brought again.
pub fn give_up_waiting_round(ctx: &mut Context) {
    if let Some(round) = ctx.bot.is_none().then(|| ctx.player.give_up_round()).flatten() {
        ctx.toasts.show(ctx.strings().fill(text::TOAST_ROUND_GIVEN_UP, [round.to_string().into()]));
    }
}

/// The player, or the bot that the command line has put in their place.
pub fn pilot(ctx: &Context) -> Pilot {
    ctx.bot.map_or(Pilot::Player, |kind| Pilot::Bot(ctx.assets.content.bot_skill(kind)))
}
