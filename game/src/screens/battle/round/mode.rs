use super::{
    paint::{paint_round, paint_stage},
    verdict::round_verdict,
};
use crate::{
    context::Context,
    navigation::{InputMode, Painting, Screen, ToRound, Transition, to_replay},
    render::Quad,
    screens::battle::{
        banner::{BannerLook, OutcomeBanner},
        hud::HudWidgets,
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
    ui::{Ui, clock_text, level_text},
};
use castle_rules::{Best, Layout, Profile, RoundId, Run, Vec2};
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
    // The boss has the HUD's bar.
    has_bars_on_bosses: false,
};

pub struct RoundMode {
    /// In today's campaign, which an old replay may no longer have.
    id: Option<RoundId>,
    trails: Vec<Quad>,
    best_before: Option<Best>,
}

pub fn new_round(id: RoundId, layout: Layout, ctx: &Context) -> Result<Run, String> {
    let (content, difficulty) = (&ctx.assets.content, ctx.player.difficulty);
    // A bot brings the usual things, so that the tools can repeat its battle.
    let setup = match ctx.bot {
        None => content.setup(id, difficulty, &ctx.player.loadout(id))?,
        Some(_) => {
            content.usual_setup(id, difficulty).ok_or_else(|| format!("there is no round {id}"))?
        }
    };
    Run::new(setup, layout, ctx.next_seed(), pilot(ctx))
}

/// Pays for it as it stands, so a round that is left counts as lost.
pub fn settle_round(session: &mut BattleSession, ctx: &mut Context) -> Receipt {
    session.settle(ctx, Profile::claim)
}

impl RoundMode {
    pub fn begin(run: Run, trails: Vec<Quad>, ctx: &Context) -> Box<dyn Screen> {
        let (setup, campaign, strings) = (run.battle().setup(), ctx.campaign(), ctx.strings());
        let id = campaign
            .stage_number(setup.stage.as_str())
            .map(|stage| RoundId::new(stage, setup.round.round));
        let id = id.filter(|&id| campaign.plan(id).is_some());
        let best_before =
            id.and_then(|id| ctx.player.profile().best(campaign, id, setup.difficulty));
        let opening = strings.fill(
            text::BANNER_START,
            [setup.round.to_string().into(), strings.stage(&setup.stage).into()],
        );
        let mut session = BattleSession::new(run, ROUND_STYLE);
        session.opening = Some(opening);
        Box::new(BattleScreen::new(session, Self { id, trails, best_before }, ctx))
    }
}

impl BattleMode for RoundMode {
    const INPUT: InputMode = InputMode::Aiming;

    fn round(&self) -> Option<RoundId> {
        self.id
    }

    fn present(&self, session: &BattleSession, hud: &HudWidgets, ui: &mut Ui, ctx: &Context) {
        let (battle, level) = (session.battle(), session.level(ctx));
        let has_weapons = battle.combat().is_some_and(|it| !it.kit.weapons.is_empty());
        hud.show_only(&[hud.castle_row, hud.weapon_row][..1 + usize::from(has_weapons)], ui);
        let (hp, full_hp) = (battle.castle_hp(), battle.setup().tuning.castle_hp());
        ui.text(hud.castle_hp, format!("{hp}/{full_hp}"));
        ui.fill(hud.castle_gauge, hp as f32 / full_hp as f32);
        // A bot or a replay brings a warden of its own.
        let number = battle.combat().map_or(level.number, |combat| combat.warden.level);
        ui.text(hud.level_name, level_text(ctx.strings(), number));
        ui.fill(hud.xp_gauge, level.progress());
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
        _: &HudWidgets,
        painting: &mut Painting,
        ctx: &Context,
    ) {
        paint_stage(session, &self.trails, painting, ctx);
        paint_round(session, pointer, None, painting, ctx);
    }

    fn steer(&mut self, session: &mut BattleSession, direction: Vec2) {
        session.reticle.hop(direction, session.run.battle().targets(), &session.crowd);
    }

    fn pause(&mut self, session: &BattleSession, _: &mut Context) -> PauseExits {
        let again = || self.id.map(|id| Arc::new(ToRound::Prepare(id)) as _);
        let restart = session.run.replay().map(to_replay).or_else(again);
        PauseExits::Leave { restart, is_watched: !session.run.is_played_by_hand() }
    }

    fn finish(&mut self, session: &mut BattleSession, ctx: &mut Context) -> Transition {
        let receipt = settle_round(session, ctx);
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
    }
}
