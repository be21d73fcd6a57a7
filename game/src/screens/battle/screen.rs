use super::{
    hud::{Hint, HudTexts, HudWidgets, has_bag},
    mode::BattleMode,
    paint::PointerArt,
    pause::{PauseMenu, PausedFacts},
    text,
};
use crate::{
    context::Context,
    dialogs::shop::{ShopBattle, ShopDialog, ShopKind},
    navigation::{
        ButtonRole, Cover, FocusTarget, Music, Painting, Panel, PanelMotion, PanelOptions,
        PointerEvent, Screen, Transition, Update, viewport_clear_of,
    },
    render::Viewport,
    services::{
        assets::{ContentKey, Sound, Troupe},
        input::{InputAction, PointerId},
    },
    sessions::{Ability, BattleSession, Control},
    ui::{AnyWidget, Button, Ui, bounds_of},
};
use castle_rules::{Command, Monster, Vec2};
use fyrox::gui::UserInterface;
use std::any::Any;

pub struct BattleScreen<M> {
    session: BattleSession,
    mode: M,
    hud: HudWidgets,
    cover: Cover,
    has_ended: bool,
}

impl<M: BattleMode> BattleScreen<M> {
    pub fn new(session: BattleSession, mode: M, ctx: &Context) -> Self {
        Self { session, mode, hud: ctx.layouts.widgets(), cover: Cover::Nothing, has_ended: false }
    }

    fn shop_battle(&self, ctx: &Context) -> ShopBattle {
        ShopBattle { combat: self.session.combat().cloned(), gold: self.session.gold(ctx) }
    }

    fn pause(&mut self, ctx: &mut Context) -> Transition {
        // The outcome is about to show.
        if self.session.battle().outcome().is_some() {
            return Transition::Stay;
        }
        self.let_go(None, ctx);
        let exits = self.mode.pause(&self.session, ctx);
        let battle = PausedFacts {
            shop: self.shop_battle(ctx),
            round: self.mode.round(),
            has_bag: has_bag(&self.session, ctx),
            // Only a round of the campaign pays when it is left.
            unpaid: self
                .session
                .unpaid(&ctx.assets.content)
                .filter(|it| it.hunt.is_none() && !ctx.player.is_in_pack()),
            god_mode: (!self.session.run.is_replay()).then_some(self.session.god_mode),
        };
        Transition::overlay(PauseMenu::new(battle, exits, self.hud.clock_plate, ctx))
    }

    /// Ends a drag. Let go on its own button, it goes for the foremost monster; on another, for nothing.
    fn drop_ability(&mut self, ability: Ability, event: &PointerEvent, ctx: &Context) {
        let (battle, crowd) = (self.session.battle(), &self.session.crowd);
        let at = match event.button {
            None => ctx.viewport.to_field(event.pixel),
            Some(button) if self.hud.ability_of(button) == Some(ability) => {
                battle.foremost(Monster::is_foe).map_or(battle.ahead(), |it| crowd.centre(it))
            }
            Some(_) => return,
        };
        self.session.use_ability(ability, at);
    }
}

impl<M: BattleMode> Panel for BattleScreen<M> {
    fn root(&self) -> AnyWidget {
        self.hud.root
    }

    fn options(&self) -> PanelOptions {
        PanelOptions { input: M::INPUT, motion: PanelMotion::Fast, ..Default::default() }
    }

    fn update(&mut self, update: &Update, ctx: &mut Context) -> Transition {
        let session = &mut self.session;
        let dt = if session.is_running || self.has_ended { update.dt } else { 0.0 };
        session.banners.advance(dt);
        session.crowd.spread = ctx.viewport.spread;
        session.effects.purse =
            ctx.viewport.to_field(bounds_of(update.ui, self.hud.purse).center());
        session.effects.bag = ctx.viewport.to_field(bounds_of(update.ui, self.hud.bag).center());
        session.animate(dt * if self.has_ended { 1.0 } else { ctx.settings().speed.factor() }, ctx);
        if session.effects.advance(dt) {
            ctx.audio.play(Sound::Coin);
        }
        if session.is_running && session.battle().outcome().is_some() {
            self.has_ended = true;
            self.let_go(None, ctx);
            // A champion's death is seen to its end, but is paid for at once.
            if self.session.cast.is_champion_dying() {
                self.mode.leave(&mut self.session, ctx);
                return Transition::Stay;
            }
            return self.mode.finish(&mut self.session, ctx);
        }
        self.mode.update(session, update, ctx)
    }

    fn present(&self, ui: &mut Ui, ctx: &Context) {
        let session = &self.session;
        self.mode.present(session, &self.hud, ui, ctx);
        let idle = self.mode.idle_banner(session, ctx);
        let (hint, tip) = self.hud.hints(session, self.mode.idle_hint(session, ctx), ui, ctx);
        let banner = tip.or_else(|| session.banners.showing().cloned());
        // That banner has a hand of its own.
        let hint = hint.map(|it| Hint { pointing: it.pointing.filter(|_| idle.is_none()), ..it });
        let banner = banner.or(idle.map(Into::into));
        let (banner, hint) =
            (banner.filter(|_| session.is_running), hint.filter(|_| session.is_running));
        self.hud.present(
            session,
            HudTexts {
                banner,
                hint,
                has_boss_bar: session.style.has_boss_plate && self.cover != Cover::Overlay,
            },
            ui,
            ctx,
        );
    }

    fn click(&mut self, button: Button, ctx: &mut Context) -> Transition {
        let hud = &self.hud;
        match self.session.combat_in_hand() {
            _ if button == hud.pause => return self.pause(ctx),
            _ if button == hud.bag => {
                self.session.used.push(Control::Bag);
                let bag = ShopDialog::new(ShopKind::Bag, ctx).for_round(self.mode.round());
                return Transition::open(bag.over_battle(self.shop_battle(ctx)));
            }
            _ if button == hud.speed => {
                ctx.player.saves.change_settings(|it| it.speed = it.speed.next())
            }
            Some(combat) if button == *hud.capture => {
                self.session.command(Command::ArmCapture(!combat.capture_armed))
            }
            _ => {}
        }
        Transition::Stay
    }

    fn role_of(&self, button: Button, _: &Context) -> ButtonRole {
        match self.hud.ability_of(button) {
            Some(_) => ButtonRole::Dragged,
            None if button == self.hud.speed => ButtonRole::Repeating,
            None => ButtonRole::Single,
        }
    }

    fn first_focus(&self, _: &Context) -> Option<FocusTarget> {
        None
    }

    fn back(&mut self, ctx: &mut Context) -> Transition {
        self.pause(ctx)
    }

    fn press(&mut self, event: &PointerEvent, ctx: &mut Context) -> Transition {
        if let Some(ability) = event.button.and_then(|it| self.hud.ability_of(it)) {
            self.session.drags.push((event.pointer, ability));
        } else if event.is_on_field {
            self.session.tap(event.pointer, Some(ctx.viewport.to_field(event.pixel)));
            self.mode.press(&mut self.session, event, ctx);
        }
        Transition::Stay
    }

    fn release(&mut self, event: &PointerEvent, ctx: &mut Context) -> Transition {
        if let Some(&(_, ability)) = self.session.drags.iter().rfind(|(by, _)| *by == event.pointer)
        {
            self.drop_ability(ability, event, ctx);
        }
        self.session.follow_swipe(event.pointer, ctx.viewport.to_field(event.pixel), ctx.clock);
        Transition::Stay
    }

    fn action(&mut self, action: InputAction, ctx: &mut Context) -> Option<Transition> {
        let session = &mut self.session;
        match action {
            InputAction::Capture => return Some(Transition::Click(*self.hud.capture)),
            InputAction::Speed => return Some(Transition::Click(self.hud.speed)),
            InputAction::Pause => return Some(Transition::Click(self.hud.pause)),
            InputAction::Tap => session.tap(PointerId::Reticle, None),
            InputAction::NextTarget => {
                session.reticle.next_threat(session.run.battle(), &session.crowd)
            }
            _ => {
                // At the mouse for those who use it.
                let pointer = if ctx.controls.device.is_some() {
                    PointerId::Reticle
                } else {
                    PointerId::Mouse
                };
                let at = session.place_of(pointer, ctx)?;
                match action {
                    InputAction::Flick => session.flick_at(at, ctx.controls.steering()),
                    InputAction::Feature => session.use_feature_near(at),
                    _ => session.use_ability(Ability::of_action(action)?, at),
                }
            }
        }
        Some(Transition::Stay)
    }

    fn steer(&mut self, direction: Vec2, _: &mut Context) -> bool {
        self.mode.steer(&mut self.session, direction);
        true
    }

    fn troupe(&self, ctx: &Context) -> Troupe {
        self.session.troupe(&ctx.assets.content)
    }

    fn music(&self, _: &Context) -> Option<Music> {
        if self.has_ended && self.session.cast.is_champion_dying() {
            return Some(Music::Silence);
        }
        self.session.battle().champion().map(|_| Music::Boss)
    }
}

impl<M: BattleMode> Screen for BattleScreen<M> {
    fn viewport(&self, ui: &UserInterface, pixel_ratio: f32, ctx: &Context) -> Viewport {
        match self.mode.camera(&self.session, 0.0, ctx) {
            Some(centre) => Viewport::follow(ui.screen_size(), pixel_ratio, centre),
            None => viewport_clear_of(&self.hud.plates(), self.mode.spreads(), ui),
        }
    }

    fn follow(&self, lag: f32, ctx: &Context) -> Viewport {
        self.mode
            .camera(&self.session, lag, ctx)
            .map_or(ctx.viewport, |centre| ctx.viewport.centred_on(centre))
    }

    fn paint(&self, painting: &mut Painting, ctx: &Context) {
        let pointer = match ctx.controls.device {
            Some(_) if self.session.run.is_played_by_hand() && !self.has_ended => {
                PointerArt::Reticle
            }
            None if self.cover != Cover::Overlay
                && self.mode.idle_banner(&self.session, ctx).is_some() =>
            {
                PointerArt::Hand
            }
            _ => PointerArt::Nothing,
        };
        self.mode.paint(&self.session, pointer, &self.hud, painting, ctx);
    }

    fn intensity(&self) -> f32 {
        if self.has_ended { 0.0 } else { self.session.intensity() }
    }

    fn session(&mut self) -> Option<&mut dyn Any> {
        Some(&mut self.session)
    }

    fn set_cover(&mut self, cover: Cover) {
        (self.cover, self.session.is_running) = (cover, cover == Cover::Nothing);
    }

    fn command(&mut self, command: Command) {
        self.session.command(command);
    }

    fn right_click(&mut self, ctx: &mut Context) {
        if self.session.combat_in_hand().is_some_and(|it| it.kit.capture) {
            let at = self.session.aim(ctx.viewport.to_field(ctx.controls.mouse));
            self.session.command(Command::Capture(at));
        }
    }

    fn let_go(&mut self, pointer: Option<PointerId>, ctx: &mut Context) {
        self.session.let_go(pointer);
        self.mode.let_go(pointer, ctx);
    }

    fn interrupt(&mut self, ctx: &mut Context) -> Transition {
        self.pause(ctx)
    }

    fn leave(&mut self, ctx: &mut Context) {
        self.mode.leave(&mut self.session, ctx);
    }

    fn close(&mut self, ctx: &mut Context) {
        self.mode.close(&mut self.session, ctx);
    }

    fn badge(&self, ui: &Ui, ctx: &Context) -> Option<(String, f32)> {
        let (run, strings) = (&self.session.run, ctx.strings());
        let difficulty = run.battle().setup().difficulty;
        let text = match () {
            _ if self.has_ended => return None,
            _ if self.session.god_mode => strings.get(text::MODE_GOD),
            _ if run.is_replay() => strings.get(text::MODE_REPLAY),
            _ if !run.is_played_by_hand() => strings.get(text::MODE_BOT),
            _ => difficulty.follows().map(|_| strings.name(ContentKey::Difficulty(difficulty)))?,
        };
        Some((text, ui.size(self.hud.castle_column).y + ui.size(self.hud.build).y))
    }
}
