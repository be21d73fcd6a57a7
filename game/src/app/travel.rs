//! Changing scene: the next one loads behind a closing curtain, and is checked before it shows.

use super::{
    App, Screen,
    flow::Trigger,
    place::{Place, load_place},
    window,
};
use crate::{
    Game,
    assets::{LateAssets, Loader, Phrase},
    view::{Landscape, paint_trails},
};
use castle_rules::{Content, Problem, Replay, RoundId, SuspendedHunt};
use fyrox::{core::log::Log, plugin::PluginContext};

const CURTAIN_SECONDS: f32 = 0.16;
const LOADING_SECONDS: f32 = 0.5;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Destination {
    Title,
    /// By the stage's number.
    Map(u32),
    Hub,
    Grove,
    Battle(Bout),
    Ending,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Bout {
    Round(RoundId),
    Replay(Box<Replay>),
    /// By the ground's number.
    Hunt(u32),
    Resumed(Box<SuspendedHunt>),
}

pub(crate) struct Travel {
    to: Destination,
    is_requested: bool,
    loaded: Option<Result<Place, Vec<Problem>>>,
}

fn load_late_assets(content: &Content, ctx: &mut PluginContext) {
    let (loader, content) = (Loader::of_plugin(ctx), content.clone());
    ctx.task_pool.spawn_plugin_task(
        async move { LateAssets::load(&loader, &content).await },
        |loaded, game: &mut Game, ctx| {
            match (game.running(), loaded) {
                (Some(app), Ok((late, art))) => {
                    (app.assets.late, app.assets.art) = (Some(late), art)
                }
                (_, Err(problem)) => game.give_up(&[problem], ctx),
                (None, Ok(_)) => {}
            }
            Ok(())
        },
    );
}

impl App {
    /// Through the loading screen.
    pub fn start(&mut self, to: Destination) {
        self.fire(Trigger::Start);
        self.go(to);
    }

    pub fn go(&mut self, to: Destination) {
        self.travel = Some(Travel { to, is_requested: false, loaded: None });
    }

    /// From 0 to 1. It fills in half a second, but waits short of the end for a slow load. For a
    /// resumed hunt it is the share that has been played again.
    pub fn loading_progress(&self) -> f32 {
        if let Some(fight) = self.fight.as_ref().filter(|_| self.travel.is_none()) {
            return fight.caught_up;
        }
        let is_loaded = self.assets.late.is_some()
            && self.travel.as_ref().is_none_or(|travel| travel.loaded.is_some());
        (self.screen_age / LOADING_SECONDS).min(if is_loaded { 1.0 } else { 0.9 })
    }

    pub(super) fn advance_travel(&mut self, ctx: &mut PluginContext, dt: f32) {
        let is_gauging = self.screen == Screen::Loading && self.loading_progress() < 1.0;
        let change = if self.travel.is_some() && !is_gauging { dt } else { -dt };
        self.curtain = (self.curtain + change / CURTAIN_SECONDS).clamp(0.0, 1.0);

        let is_bound_for_title =
            self.travel.as_ref().map_or(self.scene.is_none(), |t| t.to == Destination::Title);
        if !is_bound_for_title && !std::mem::replace(&mut self.has_asked_for_late_assets, true) {
            load_late_assets(&self.assets.content, ctx);
        }
        let Some(travel) = &mut self.travel else { return };
        if !std::mem::replace(&mut travel.is_requested, true) {
            let (loader, to) = (Loader::of_plugin(ctx), travel.to.clone());
            let content = self.assets.content.clone();
            ctx.task_pool.spawn_plugin_task(
                async move { (load_place(&loader, &content, &to).await, to) },
                |(loaded, to), game: &mut Game, ctx| {
                    match (game.running(), loaded) {
                        // Without even a title there is nowhere to show a dialog.
                        (Some(app), Err(problems))
                            if app.scene.is_none() && app.screen == Screen::Title =>
                        {
                            game.give_up(&problems, ctx);
                        }
                        (Some(App { travel: Some(travel), .. }), loaded) if travel.to == to => {
                            travel.loaded = Some(loaded)
                        }
                        _ => {}
                    }
                    Ok(())
                },
            );
        } else if self.curtain == 1.0
            && (is_bound_for_title || self.assets.late.is_some())
            && let Some(loaded) = travel.loaded.take()
        {
            let to = travel.to.clone();
            self.travel = None;
            let lines = |problems: Vec<Problem>| problems.iter().map(Problem::to_string).collect();
            if let Err(causes) = loaded.map_err(lines).and_then(|place| self.arrive(to, place, ctx))
            {
                self.turn_back(&causes);
            }
        }
    }

    fn arrive(
        &mut self,
        to: Destination,
        place: Place,
        ctx: &mut PluginContext,
    ) -> Result<(), Vec<String>> {
        // They belong to the screen that is being left.
        self.notices.items = Default::default();
        // Before the next battle is set up, so that its pay goes into that.
        self.leave_fight();
        self.save_grove();
        match to {
            Destination::Battle(Bout::Round(id)) => self.stock_sandbox(id),
            Destination::Battle(Bout::Hunt(number)) => {
                let suits = self.assets.content.hunt().ground(number).map(|it| it.suits);
                let next = suits.map(|it| self.campaign().next(it).unwrap_or(it));
                next.into_iter().for_each(|round| self.stock_sandbox(round));
            }
            Destination::Hub => self.stock_sandbox(self.next_fight()),
            _ => self.hub.way_out = None,
        }
        if to != Destination::Title {
            self.claim_what_is_due();
        }
        let (trigger, fight) = match (to, place.layout) {
            (Destination::Battle(bout), Some(layout)) => (
                if matches!(bout, Bout::Resumed(_)) {
                    Trigger::Start
                } else {
                    Trigger::BattleReady
                },
                Some(self.new_fight(bout, layout).map_err(|cause| vec![cause])?),
            ),
            (Destination::Map(_), _) => (Trigger::MapReady, None),
            (Destination::Hub, _) => (Trigger::HubReady, None),
            (Destination::Grove, _) => (Trigger::GroveReady, None),
            (Destination::Ending, _) => (Trigger::EndingReady, None),
            _ => (Trigger::TitleReady, None),
        };
        self.trails.clear();
        if let Some(fight) = &fight {
            // From the battle's layout, so that a replay shows the routes that it was played on.
            let zones = &fight.run.battle().layout().zones;
            paint_trails(&place.scene.graph, zones, &self.assets.art, &mut self.trails);
        }
        self.landscape = Landscape::of(&place.scene.graph);
        self.fight = fight;
        self.stay = place.clearing.map(|clearing| self.begin_stay(clearing));
        if let Ok(old) = ctx.scenes.try_get(self.scene) {
            window::unload_pictures(ctx.graphics_context, old, &place.scene);
            ctx.scenes.remove(self.scene);
        }
        // Frees the pictures of the scene before last; the engine would keep them for a minute.
        ctx.resource_manager.state().destroy_unused_resources();
        self.scene = ctx.scenes.add(window::off_screen(place.scene));
        self.music = place.music;
        (self.markers, self.hub.stalls) = (place.markers, place.stalls);
        self.map_stage = place.stage.unwrap_or(self.map_stage);
        self.effects = Default::default();
        self.notices.banners = Default::default();
        self.notices
            .dialogs
            .retain(|dialog| matches!(dialog, super::Dialog::Tell(_) | super::Dialog::Elsewhere));
        self.fire(if self.needs_preparing() { Trigger::StageReady } else { trigger });
        if !self.notices.dialogs.is_empty() || self.controls.is_in_background {
            self.pause();
        }
        Ok(())
    }

    fn turn_back(&mut self, causes: &[String]) {
        const SHOWN: usize = 3;
        causes.iter().for_each(Log::err);
        let mut shown: Vec<_> = causes.iter().take(SHOWN).cloned().collect();
        if causes.len() > SHOWN {
            shown.push(self.strings().fill(Phrase::MoreProblems, [(causes.len() - SHOWN).into()]));
        }
        self.tell(Phrase::CannotOpen, shown.join("\n"));
        match self.screen {
            Screen::Loading if self.scene.is_none() => {
                self.fire(Trigger::TitleReady);
                self.go(Destination::Title);
            }
            Screen::Loading => self.fire(Trigger::TitleReady),
            _ => {}
        }
    }
}
