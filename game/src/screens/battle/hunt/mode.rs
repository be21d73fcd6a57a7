use super::{
    level_up::LevelUpDialog, minimap::paint_hunt_readouts, paint::paint_hunt, thumb::ThumbStick,
    verdict::hunt_verdict,
};
use crate::{
    context::Context,
    level::Landscape,
    navigation::{
        InputMode, Painting, PointerEvent, Screen, ToHunt, Transition, Update, to_replay,
    },
    render::GOLD,
    screens::battle::{
        banner::{BannerLook, OutcomeBanner},
        hud::{Hint, HudWidgets},
        mode::BattleMode,
        paint::PointerArt,
        pause::PauseExits,
        result::ResultPanel,
        screen::BattleScreen,
        text,
    },
    services::{
        assets::{ContentKey, Picture, Sound},
        input::{Device, InputAction, PointerId},
    },
    sessions::{BattleSession, BattleStyle, Receipt, is_won},
    ui::{Ui, bounds_of, clock_text, level_text},
};
use castle_rules::{Battle, Outcome, Run, SuspendedHunt, TICKS_PER_SECOND, Vec2};
use std::sync::Arc;

/// Dozens die in a second, and full effects would hide the living.
const STYLE: BattleStyle = BattleStyle {
    is_reticle_steered: false,
    // Its monsters make room for each other in the rules.
    spreads_crowd: false,
    is_timed: false,
    bursts_small_kills: false,
    flashes_weapon_hits: false,
    numbers_poison: false,
    burst_opacity: 150,
    status_marks: 0,
    has_bars_on_all: false,
    has_boss_plate: true,
};

/// How long a first hunt says how to walk.
const FIRST_HINT_TICKS: u32 = 10 * TICKS_PER_SECOND;

pub struct HuntMode {
    /// Its number in today's rules, which an old replay may no longer have.
    ground: Option<u32>,
    /// Names the hunt, so that it is paid for once however often it is resumed.
    ticket: u32,
    landscape: Landscape,
    thumb: Option<ThumbStick>,
    /// The longest that the player had lasted on this ground, in seconds.
    best_before: u32,
}

impl HuntMode {
    pub fn begin(run: Run, ticket: u32, landscape: Landscape, ctx: &Context) -> Box<dyn Screen> {
        let id = &run.battle().setup().stage;
        let (ground, opening) = (
            ctx.assets.content.hunt().ground_number(id),
            ctx.strings().name(ContentKey::Ground(id)),
        );
        let record =
            run.battle().hunt().map(|it| ctx.player.profile().hunt_record(&it.plan.ground));
        let best_before = record.map_or(0, |it| it.best_seconds.get());
        let mut session = BattleSession::new(run, STYLE);
        session.opening = Some(opening);
        Box::new(BattleScreen::new(
            session,
            Self { ground, ticket, landscape, thumb: None, best_before },
            ctx,
        ))
    }

    /// Stores the player's hunt as it stands.
    fn suspend(&self, session: &BattleSession, ctx: &mut Context) {
        let stored = ctx.player.saves.hunt().map(|it| (it.ticket, it.replay.ticks()));
        let is_under_way = session.run.is_played_by_hand() && session.receipt.is_none();
        if is_under_way && stored != Some((self.ticket, session.battle().tick())) {
            ctx.player.saves.set_hunt(Some(SuspendedHunt::of(&session.run, self.ticket)));
        }
    }

    fn settle(&self, session: &mut BattleSession, ctx: &mut Context) -> Receipt {
        let is_first = session.receipt.is_none() && session.run.is_played_by_hand();
        let receipt = session.settle(ctx, |profile, content, earned| {
            profile.claim_hunt(content, earned, self.ticket)
        });
        // After the profile, so that a crash in between leaves a void file and not an unpaid hunt.
        if is_first {
            ctx.player.saves.set_hunt(None);
        }
        receipt
    }
}

/// What the event asks for while it is new, or else what a landmark that is near would give.
fn place_hint(battle: &Battle, ctx: &Context) -> Option<Hint> {
    const NEAR: f32 = 330.0;
    const NEW_TICKS: u32 = 6 * TICKS_PER_SECOND;
    let (hunt, warden) = (battle.hunt()?, battle.combat()?.warden.at);
    let event = hunt.event(battle.tick()).filter(|(_, age)| *age < NEW_TICKS);
    let site =
        hunt.landmarks().iter().find(|it| hunt.is_lit(**it) && it.at.distance(warden) < NEAR);
    let landmark = site.map(|it| ContentKey::Landmark(&hunt.plan.ground.landmarks[it.kind].id));
    let key = event.map(|(it, _)| ContentKey::Event(&it.id)).or(landmark)?;
    Some(ctx.strings().explain(key).into())
}

impl BattleMode for HuntMode {
    const INPUT: InputMode = InputMode::Walking;

    fn update(
        &mut self,
        session: &mut BattleSession,
        update: &Update,
        ctx: &mut Context,
    ) -> Transition {
        if let Some(thumb) = &mut self.thumb {
            thumb.advance(&ctx.controls, ctx.clock);
            ctx.controls.thumb_stick = thumb.steering();
            session.held.retain(|&held| !thumb.has_moved || held != thumb.pointer);
        }
        if !session.is_running || update.is_leaving || !session.awaits_choice() {
            return Transition::Stay;
        }
        session.let_go(None);
        self.let_go(None, ctx);
        self.suspend(session, ctx);
        session.battle().hunt().map_or(Transition::Stay, |hunt| LevelUpDialog::open(hunt, ctx))
    }

    fn present(&self, session: &BattleSession, hud: &HudWidgets, ui: &mut Ui, ctx: &Context) {
        let (battle, strings) = (session.battle(), ctx.strings());
        let Some(hunt) = battle.hunt() else { return };
        hud.show_only(&[*hud.boss_row, hud.level_row, hud.tally, hud.minimap, hud.build], ui);
        ui.text(hud.level_name, level_text(strings, hunt.build.level));
        ui.fill(hud.xp_gauge, hunt.build.xp.as_f32() / hunt.xp_needed().as_f32());
        let time = clock_text(battle.tick() / TICKS_PER_SECOND);
        // From ten minutes on, the time needs the plate to itself.
        let has_room = time.len() <= "9:59".len();
        ui.text(
            hud.round_name,
            if has_room { strings.get(text::HUNT_CLOCK) } else { String::new() },
        );
        ui.text(hud.clock, time);
        ui.text(hud.monsters_left, battle.kills());

        // The gauge fills over the last few minutes before a boss.
        let wait = hunt
            .next_boss()
            .map(|(_, due)| due.saturating_sub(battle.tick()).div_ceil(TICKS_PER_SECOND));
        let longest = hunt.plan.ground.bosses.first().map_or(1, |first| first.seconds.get());
        ui.picture(hud.boss_row.picture, &ctx.assets.art[Picture::EmblemSkull]);
        ui.fill(hud.boss_row.gauge, 1.0 - wait.unwrap_or(0) as f32 / longest as f32);
        ui.text(
            hud.boss_row.label,
            wait.map_or_else(|| strings.get(text::HUNT_LAST_BOSS), clock_text),
        );
    }

    /// What is near, or else how to walk.
    fn idle_hint(&self, session: &BattleSession, ctx: &Context) -> Option<Hint> {
        let is_new = ctx
            .player
            .profile()
            .hunt_record(ctx.assets.content.hunt().ground(1)?)
            .best_seconds
            .get()
            == 0;
        if let Some(hint) = place_hint(session.battle(), ctx) {
            return Some(hint);
        }
        if !is_new || !session.run.is_played_by_hand() || session.battle().tick() > FIRST_HINT_TICKS
        {
            return None;
        }
        let keys = [InputAction::Up, InputAction::Left, InputAction::Down, InputAction::Right];
        let keys = keys.map(|action| ctx.binding_name(action, Device::Keyboard)).join(" ");
        Some(Hint::from(match ctx.controls.device {
            _ if ctx.controls.is_touching => ctx.strings().get(text::HINT_WALK_TOUCH),
            Some(Device::Gamepad) => ctx.strings().get(text::HINT_WALK_PAD),
            _ => ctx.strings().fill(text::HINT_WALK_KEYS, [keys.into()]),
        }))
    }

    fn camera(&self, session: &BattleSession, lag: f32, ctx: &Context) -> Option<Vec2> {
        let (before, now) = (session.battle().hunt()?.previous, session.combat()?.warden.at);
        Some(before.lerp(now, session.between_ticks(lag, ctx.settings())))
    }

    fn paint(
        &self,
        session: &BattleSession,
        pointer: PointerArt,
        hud: &HudWidgets,
        painting: &mut Painting,
        ctx: &Context,
    ) {
        let Some(warden) = self.camera(session, painting.lag, ctx) else { return };
        paint_hunt(session, &self.landscape, warden, pointer, painting, ctx);
        // These keep their place in the window, however the screen shakes.
        let viewport = painting.viewport.shifted(painting.shake);
        let [minimap, build] =
            [hud.minimap, hud.build].map(|it| viewport.area(bounds_of(painting.ui, it)));
        paint_hunt_readouts(
            session.battle(),
            [viewport.visible(), minimap, build],
            ctx,
            &mut painting.quads,
        );
        if let Some(thumb) = &self.thumb {
            thumb.paint(&ctx.assets.art, viewport, &mut painting.quads);
        }
    }

    /// While one finger steers, the others only tap.
    fn press(&mut self, session: &mut BattleSession, event: &PointerEvent, ctx: &Context) {
        let is_free = self.thumb.is_none_or(|thumb| !thumb.has_moved);
        let sprays_taps = event.pointer == PointerId::Mouse && ctx.settings().hold_to_tap;
        if is_free && !sprays_taps && session.run.is_played_by_hand() {
            self.thumb = Some(ThumbStick::new(event, ctx.clock));
        }
    }

    fn let_go(&mut self, pointer: Option<PointerId>, ctx: &mut Context) {
        if self.thumb.take_if(|thumb| pointer.is_none_or(|it| it == thumb.pointer)).is_some() {
            ctx.controls.thumb_stick = Vec2::default();
        }
    }

    fn pause(&mut self, session: &BattleSession, ctx: &mut Context) -> PauseExits {
        self.suspend(session, ctx);
        if session.run.is_played_by_hand() {
            return PauseExits::Suspend;
        }
        let again = || self.ground.map(|it| Arc::new(ToHunt::on(it, ctx)) as _);
        PauseExits::Leave {
            restart: session.run.replay().map(to_replay).or_else(again),
            is_watched: true,
        }
    }

    fn finish(&mut self, session: &mut BattleSession, ctx: &mut Context) -> Transition {
        let (receipt, is_won) = (self.settle(session, ctx), is_won(&session.run));
        ctx.audio.play(if is_won { Sound::Dawn } else { Sound::Defeat });
        if let Some(warden) = session.combat().map(|it| it.warden.at).filter(|_| is_won) {
            session.effects.celebrate(warden);
            session.effects.flash(GOLD, 2.0);
            // The win has opened the next ground.
            ctx.player.recent.ground = None;
        }
        // One that outlasts the rules' limit has seen the night through.
        let (text, picture) = match session.battle().outcome() {
            Some(Outcome::WardenFell) => (text::HUNT_LOST, Picture::EmblemSkull),
            _ => (text::HUNT_WON, Picture::IconTrophy),
        };
        let seconds = receipt.settlement.hunt.map_or(0, |it| it.seconds);
        let verdict =
            hunt_verdict(self.ground, &session.run, text, [seconds, self.best_before], ctx);
        let result = ResultPanel::new(&session.run, receipt, verdict, ctx);
        // Clear of the warden, who stands in the middle.
        OutcomeBanner::open(BannerLook { text, picture, seconds: 4.0, lift: 44.0 }, result, ctx)
    }

    /// A hunt that is left waits to be resumed.
    fn leave(&mut self, session: &mut BattleSession, ctx: &mut Context) {
        self.let_go(None, ctx);
        match session.battle().outcome() {
            Some(_) => _ = self.settle(session, ctx),
            None => self.suspend(session, ctx),
        }
    }
}
