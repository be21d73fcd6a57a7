//! Going to another screen.

use super::{
    director::Director,
    scene_change::{LoadedScene, is_title},
};
use crate::{
    navigation::{Destination, OpenError, Transition},
    screens::{loading::LoadingScreen, title::TitleScreen},
    services::{
        assets::{Art, ArtSet, LateAssets, Loader, Tune, load_rigs, shared_text},
        task::Task,
        toasts::MessageQueue,
        window::{off_screen, unload_pictures},
    },
    ui::first_causes,
};
use castle_rules::Problem;
use fyrox::{core::log::Log, gui::UserInterface, plugin::PluginContext};
use std::sync::Arc;

impl Director {
    /// The way from the title has a gauge, as most pictures and sounds may still be on their way.
    pub fn go(&mut self, to: Arc<dyn Destination>) {
        let is_at_start = self.stack.screen_as::<TitleScreen>().is_some()
            || self.stack.screen_as::<LoadingScreen>().is_some();
        let has_gauge = is_at_start && !is_title(&*to);
        if has_gauge {
            self.swap(Box::new(LoadingScreen::new(Some(0.0), &self.ctx)));
        }
        self.scenes.request(to, has_gauge);
    }

    /// They are asked for once the title is up, so that on the web it shows sooner: first what a
    /// newcomer needs, and then the rest.
    pub fn advance_late_assets(&mut self, engine: &PluginContext) -> Result<(), Problem> {
        let is_due =
            self.scene.is_some() || self.scenes.destination().is_some_and(|to| !is_title(to));
        let assets = &mut self.ctx.assets;
        if is_due && assets.late.is_none() {
            let task = self.late_assets.get_or_insert_with(|| {
                let (loader, content, had) =
                    (Loader::of_plugin(engine), assets.content.clone(), assets.art.set);
                Task::spawn(engine.task_pool.inner(), async move {
                    if had == ArtSet::Title {
                        let species = Vec::from_iter(content.species());
                        return Ok((
                            None,
                            Art::load_set(&loader, &species, ArtSet::FirstRound).await?,
                        ));
                    }
                    LateAssets::load(&loader, &content).await.map(|(late, art)| (Some(late), art))
                })
            });
            if let Some(loaded) = task.poll().transpose()? {
                ((assets.late, assets.art), self.late_assets) = (loaded, None);
            }
        }
        match self.late_music.as_ref().and_then(Task::poll) {
            Some(Ok(tune)) => self.music = Some(tune),
            Some(Err(problem)) => self.report(&problem),
            None => {}
        }
        Ok(())
    }

    fn report(&mut self, problem: &Problem) {
        Log::err(problem.to_string());
        self.ctx.toasts.show_error(problem.to_string());
    }

    /// Until its rig has come, a figure is drawn as its portrait.
    pub fn advance_rigs(&mut self, engine: &mut PluginContext) {
        if let Some(loaded) = self.next_rigs.as_ref().and_then(Task::poll) {
            self.next_rigs = None;
            self.ctx.assets.rigs.add(loaded).iter().for_each(|problem| self.report(problem));
        }
        let wanted = self.stack.panels_mut().iter().flat_map(|it| it.troupe(&self.ctx)).collect();
        let lacking = self.ctx.assets.rigs.keep(&wanted);
        if !lacking.is_empty() && self.next_rigs.is_none() {
            let loader = Loader::of_plugin(engine);
            let work = async move { load_rigs(&loader, lacking).await };
            self.next_rigs = Some(Task::spawn(engine.task_pool.inner(), work));
        }
    }

    pub fn advance_scene(
        &mut self,
        dt: f32,
        engine: &mut PluginContext,
    ) -> Result<(), Vec<Problem>> {
        // A shut curtain waits for the new scene's pictures.
        let is_held = self.scenes.curtain > 0.5 && self.presenter.is_waiting();
        let arrival = self.scenes.advance(if is_held { 0.0 } else { dt }, &self.ctx, engine);
        if let (Some(share), Some(screen)) =
            (self.scenes.gauge(&self.ctx), self.stack.screen_as::<LoadingScreen>())
        {
            screen.progress = Some(share);
        }
        let Some((to, loaded)) = arrival else { return Ok(()) };
        let opened = match loaded {
            Ok(loaded) => self.arrive(&*to, loaded, engine),
            // Without even a title there is nowhere to show a dialog.
            Err(problems)
                if is_title(&*to) && self.stack.screen_as::<LoadingScreen>().is_some() =>
            {
                return Err(problems);
            }
            Err(problems) => Err(OpenError(problems.iter().map(Problem::to_string).collect())),
        };
        if let Err(OpenError(causes)) = opened {
            self.turn_back(&causes, engine.user_interfaces.first());
        }
        Ok(())
    }

    fn arrive(
        &mut self,
        to: &dyn Destination,
        LoadedScene { scene, music, late_music }: LoadedScene,
        engine: &mut PluginContext,
    ) -> Result<(), OpenError> {
        // They belong to the screen that is being left.
        self.ctx.player.gains.items = MessageQueue::default();
        // Before the next screen opens, so that a battle's pay goes into the next battle.
        self.stack.screen.panel.leave(&mut self.ctx);
        if is_title(to) {
            self.ctx.set_pack(None);
        } else {
            self.ctx.player.claim_what_is_due();
        }
        let screen = to.open(&scene.graph, &mut self.ctx)?;

        if let Ok(old) = engine.scenes.try_get(self.scene) {
            unload_pictures(engine.graphics_context, old, &scene);
            engine.scenes.remove(self.scene);
        }
        // Frees the pictures of the scene before last; the engine would keep them for a minute.
        engine.resource_manager.state().destroy_unused_resources();
        self.presenter.begin_scene(self.ctx.clock);
        self.ctx.assets.late.iter_mut().for_each(|it| it.sounds.forget_samples());
        (self.scene, self.music) = (engine.scenes.add(off_screen(scene)), music);
        self.late_music = late_music.map(|name| {
            let loader = Loader::of_plugin(engine);
            Task::spawn(engine.task_pool.inner(), async move { Tune::load(&loader, &name).await })
        });
        let ui = engine.user_interfaces.first();
        self.stack.dialogs.retain(|dialog| dialog.options().outlives_screen);
        self.apply(Transition::Swap(screen), ui);
        if to.opens_paused() || !self.stack.dialogs.is_empty() || self.ctx.controls.is_in_background
        {
            self.interrupt(ui);
        }
        Ok(())
    }

    fn turn_back(&mut self, causes: &[String], ui: &UserInterface) {
        causes.iter().for_each(Log::err);
        self.tell(shared_text::CANNOT_OPEN, first_causes(causes, self.ctx.strings()), ui);
        if self.stack.screen_as::<LoadingScreen>().is_some() {
            self.apply(Transition::Abandon, ui);
        }
    }
}
