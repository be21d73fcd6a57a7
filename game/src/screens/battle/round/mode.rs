use super::{
    lessons::Lessons, paint::paint_round, stage_view::StageView, storm::paint_wave_bar,
    verdict::round_verdict,
};
use crate::{
    context::Context,
    navigation::{
        InputMode, Painting, PointerEvent, Screen, ToRound, Transition, Update, to_replay,
    },
    render::Spread,
    screens::battle::{
        banner::{BannerLook, OutcomeBanner},
        hud::{Hint, HudWidgets},
        mode::{BattleMode, pilot},
        paint::PointerArt,
        pause::PauseExits,
        result::ResultPanel,
        screen::BattleScreen,
        text,
    },
    services::{
        assets::{Picture, Sound},
        input::InputAction,
    },
    sessions::{BattleSession, BattleStyle, Receipt, is_won},
    ui::{Ui, bounds_of, clock_text},
};
use castle_rules::{Best, Layout, Profile, RoundId, Run, TICKS_PER_SECOND, Vec2};
use std::sync::Arc;

pub const ROUND_STYLE: BattleStyle = BattleStyle {
    is_reticle_steered: true,
    spreads_crowd: true,
    is_timed: true,
    bursts_small_kills: true,
    flashes_weapon_hits: true,
    numbers_poison: true,
    burst_opacity: u8::MAX,
    status_marks: 2,
    has_bars_on_all: true,
    has_boss_plate: false,
};

pub struct RoundMode {
    /// In today's campaign, which an old replay may no longer have.
    id: Option<RoundId>,
    view: StageView,
    lessons: Lessons,
    best_before: Option<Best>,
    /// When it is next stored.
    save_tick: u32,
}

/// What a crash can cost.
const TICKS_BETWEEN_SAVES: u32 = 15 * TICKS_PER_SECOND;

pub fn new_round(id: RoundId, layout: Layout, ctx: &Context) -> Result<Run, String> {
    let (content, difficulty) = (&ctx.assets.content, ctx.player.difficulty);
    // A bot brings the usual things, so that the tools can repeat its battle.
    let setup = match ctx.bot {
        None => content.setup(id, difficulty, &ctx.player.loadout(id))?,
        Some(_) => {
            content.usual_setup(id, difficulty).ok_or_else(|| format!("there is no round {id}"))?
        }
    };
    // With a lent loadout it is a puzzle, and so deals everyone the same cards.
    let seed = content.lent_loadout(id).map_or_else(|| ctx.next_seed(), |_| ctx.seed.unwrap_or(1));
    Run::new(setup, layout, seed, pilot(ctx))
}

/// Pays for it as it stands, so a round that is left counts as lost.
fn settle_round(session: &mut BattleSession, ctx: &mut Context) -> Receipt {
    if session.receipt.is_none() && session.run.is_played_by_hand() {
        ctx.player.saves.end_round();
    }
    let receipt = session.settle(ctx, Profile::claim);
    ctx.player.saves.flush();
    receipt
}

impl RoundMode {
    pub fn begin(run: Run, view: StageView, ctx: &Context) -> Box<dyn Screen> {
        let (setup, campaign, strings) = (run.battle().setup(), ctx.campaign(), ctx.strings());
        let id = campaign
            .stage_number(setup.stage.as_str())
            .map(|stage| RoundId::new(stage, setup.round.round));
        let is_at_home = setup.pack.as_ref() == ctx.assets.content.pack_id();
        let id = id.filter(|&id| is_at_home && campaign.plan(id).is_some());
        let best_before = id.and_then(|id| ctx.player.best_on(id, setup.difficulty));
        let opening = strings.fill(
            text::BANNER_START,
            [setup.round.to_string().into(), strings.stage(&setup.stage).into()],
        );
        let save_tick = run.battle().tick() + TICKS_BETWEEN_SAVES;
        let mut session = BattleSession::new(run, ROUND_STYLE);
        session.opening = Some(opening);
        Box::new(BattleScreen::new(
            session,
            Self { id, view, lessons: Lessons::default(), best_before, save_tick },
            ctx,
        ))
    }

    /// Stores the player's round as it stands, for the title to offer if it is cut short.
    fn suspend(&mut self, session: &BattleSession, ctx: &mut Context) {
        self.save_tick = session.battle().tick() + TICKS_BETWEEN_SAVES;
        if session.run.is_played_by_hand() && session.receipt.is_none() && !ctx.player.is_sandbox {
            ctx.player.saves.keep_round(session.run.suspend());
        }
    }
}

impl BattleMode for RoundMode {
    const INPUT: InputMode = InputMode::Aiming;

    fn round(&self) -> Option<RoundId> {
        self.id
    }

    fn spreads(&self) -> [Spread; 2] {
        self.view.spreads
    }

    fn update(
        &mut self,
        session: &mut BattleSession,
        update: &Update,
        ctx: &mut Context,
    ) -> Transition {
        self.lessons.advance(session, update.dt, ctx);
        if session.battle().tick() >= self.save_tick {
            self.suspend(session, ctx);
        }
        Transition::Stay
    }

    fn idle_hint(&self, session: &BattleSession, ctx: &Context) -> Option<Hint> {
        self.lessons.hint(session, ctx)
    }

    fn present(&self, session: &BattleSession, hud: &HudWidgets, ui: &mut Ui, _: &Context) {
        /// From so few on, each monster that is left is worth counting.
        const LAST_FEW: u32 = 5;
        let battle = session.battle();
        // Without waves, nothing else tells how far the round has got.
        let counts =
            battle.storm().is_none() || session.is_hurried || battle.monsters_left() <= LAST_FEW;
        hud.show_only(&[hud.castle_row, hud.tally][..1 + usize::from(counts)], ui);
        let (hp, full_hp) = (battle.castle_hp(), battle.setup().tuning.castle_hp());
        ui.text(hud.castle_hp, format!("{hp}/{full_hp}"));
        ui.fill(hud.castle_gauge, hp as f32 / full_hp as f32);
        ui.text(hud.round_name, battle.setup().round);
        ui.text(hud.clock, clock_text(battle.seconds_left()));
        ui.text(hud.monsters_left, battle.monsters_left());
    }

    /// Until the very first monster of a new player's first round has been killed.
    fn idle_banner(&self, session: &BattleSession, ctx: &Context) -> Option<String> {
        let is_first = self.id == Some(RoundId::FIRST) && self.best_before.is_none();
        let is_due = is_first && session.run.is_played_by_hand() && session.battle().kills() == 0;
        is_due.then(|| match ctx.controls.device {
            Some(device) => ctx
                .strings()
                .fill(text::BANNER_HINT_KEY, [ctx.binding_name(InputAction::Tap, device).into()]),
            None => ctx.strings().get(text::BANNER_HINT),
        })
    }

    fn paint(
        &self,
        session: &BattleSession,
        pointer: PointerArt,
        hud: &HudWidgets,
        painting: &mut Painting,
        ctx: &Context,
    ) {
        self.view.paint(session, painting, ctx);
        paint_round(session, pointer, None, painting, ctx);
        // It keeps its place in the window, however the screen shakes.
        let area =
            painting.viewport.shifted(painting.shake).area(bounds_of(painting.ui, hud.wave_bar));
        paint_wave_bar(session.battle(), area, &ctx.assets.art, &mut painting.quads);
    }

    fn steer(&mut self, session: &mut BattleSession, direction: Vec2) {
        session.reticle.hop(direction, session.run.battle(), &session.crowd);
    }

    fn press(&mut self, session: &mut BattleSession, event: &PointerEvent, ctx: &Context) {
        session.begin_swipe(event.pointer, ctx.viewport.to_field(event.pixel), ctx.clock);
    }

    fn pause(&mut self, session: &BattleSession, ctx: &mut Context) -> PauseExits {
        self.suspend(session, ctx);
        let again = || self.id.map(|id| Arc::new(ToRound::Prepare(id)) as _);
        let restart = session.run.replay().map(to_replay).or_else(again);
        PauseExits::Leave { restart, is_watched: !session.run.is_played_by_hand() }
    }

    fn finish(&mut self, session: &mut BattleSession, ctx: &mut Context) -> Transition {
        let receipt = settle_round(session, ctx);
        self.lessons.remember(ctx);
        if session.run.is_played_by_hand() && !ctx.player.is_in_pack() {
            ctx.player.gossip.hear_of(session.battle());
        }
        let verdict =
            round_verdict(self.id, &session.run, receipt.settlement.score, self.best_before, ctx);
        let result = ResultPanel::new(&session.run, receipt, verdict, ctx);
        if !is_won(&session.run) {
            ctx.audio.play(Sound::Defeat);
            return Transition::overlay(result);
        }
        ctx.audio.play(Sound::RoundClear);
        session.effects.celebrate(session.battle().layout().gate.into());
        let look = BannerLook {
            text: text::ROUND_CLEAR,
            picture: Picture::IconTrophy,
            seconds: 2.0,
            lift: 0.0,
        };
        OutcomeBanner::open(look, result, ctx)
    }

    fn leave(&mut self, session: &mut BattleSession, ctx: &mut Context) {
        settle_round(session, ctx);
        self.lessons.remember(ctx);
    }

    fn close(&mut self, session: &mut BattleSession, ctx: &mut Context) {
        if session.battle().outcome().is_some() {
            return self.leave(session, ctx);
        }
        self.suspend(session, ctx);
        self.lessons.remember(ctx);
    }
}
