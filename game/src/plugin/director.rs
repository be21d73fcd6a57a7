//! The running game: it passes time to the panels, and changes the screen when they ask.

use super::{
    focus::Focus,
    introductions::{aim_guide, introduce},
    presenter::{InputMarks, PaintFor, Presenter},
    router::InputRouter,
    scene_change::SceneChanger,
    stack::{BasePanel, PanelStack},
};
use crate::{
    context::Context,
    dialogs::prompt::MessageDialog,
    launch::Launch,
    navigation::{Cover, Music, PanelMotion, Screen, ToTitle, Transition, Update},
    render::Viewport,
    screens::loading::LoadingScreen,
    services::{
        assets::{Art, Assets, LateAssets, LoadedRigs, MessageKey, Tune},
        audio::{Audio, Mix},
        calendar,
        file_picker::FilePicker,
        input::{Controls, KeyLabel},
        player::Player,
        saves::{ChosenFile, Saves, open_storage},
        task::Task,
        toasts::Toasts,
        window::{FramePace, off_screen},
    },
    ui::{Interface, LayoutFiles},
};
use castle_rules::Problem;
use fyrox::{core::pool::Handle, gui::UserInterface, plugin::PluginContext, scene::Scene};
use std::{collections::VecDeque, sync::Arc};

/// After a stall, animations and timed screens carry on instead of being skipped.
const LONGEST_STEP: f32 = 0.1;

/// More of the art, and with the last of it the other late assets.
type LateLoad = (Option<LateAssets>, Art);

pub struct Director {
    pub ctx: Context,
    pub stack: PanelStack,
    pub scenes: SceneChanger,
    pub input: InputRouter,
    pub presenter: Presenter,
    pub scene: Handle<Scene>,
    pub is_quitting: bool,
    /// `None` is the menus' music.
    pub music: Option<Tune>,
    /// Until it has been followed, which waits for the save.
    pub launch: Option<Launch>,
    pub offered: VecDeque<ChosenFile>,
    pub late_assets: Option<Task<Result<LateLoad, Problem>>>,
    pub late_music: Option<Task<Result<Tune, Problem>>>,
    pub next_rigs: Option<Task<LoadedRigs>>,
    /// The system's answer, once it has been asked.
    pub keyboard_layout: Option<Task<Vec<KeyLabel>>>,
}

impl Director {
    pub fn new(
        launch: Launch,
        mut assets: Assets,
        files: &LayoutFiles,
        engine: &mut PluginContext,
    ) -> Result<Self, Problem> {
        let storage = open_storage(launch.save_folder.as_deref());
        let saves =
            if launch.is_sandbox() { Saves::sandbox(&*storage) } else { Saves::new(storage) };
        let player = Player::new(saves, assets.content.clone(), launch.overrides());
        assets.speak(player.language());
        let (interface, layouts) =
            Interface::new(files, &assets, engine.user_interfaces.first_mut())?;
        let ctx = Context {
            assets,
            layouts,
            player,
            audio: Audio::new(off_screen(Scene::new()), engine.scenes),
            toasts: Toasts::default(),
            controls: Controls::default(),
            file_picker: FilePicker::default(),
            clipboard: Default::default(),
            viewport: Viewport::default(),
            is_text_grown: false,
            next_monitor: None,
            clock: 0.0,
            date: 0.0,
            seed: launch.seed,
            bot: launch.bot,
        };
        let mut director = Self {
            stack: PanelStack::new(Box::new(LoadingScreen::new(None, &ctx))),
            scenes: SceneChanger::default(),
            input: InputRouter::default(),
            presenter: Presenter::new(interface, &ctx),
            scene: Handle::NONE,
            is_quitting: false,
            music: None,
            launch: Some(launch),
            offered: VecDeque::new(),
            late_assets: None,
            late_music: None,
            next_rigs: None,
            keyboard_layout: None,
            ctx,
        };
        director.advance_saves(0.0, engine.user_interfaces.first());
        Ok(director)
    }

    /// Fails if the game cannot go on.
    pub fn update(&mut self, engine: &mut PluginContext) -> Result<(), Vec<Problem>> {
        let dt = engine.dt.min(LONGEST_STEP);
        self.ctx.clock += dt;
        let has_window = self.presenter.window.is_set_up;
        self.ctx.date = if has_window { calendar::now() } else { self.ctx.date + f64::from(dt) };
        self.ctx.clipboard.has_window = has_window;
        self.ctx.toasts.advance(dt);
        self.advance_saves(dt, engine.user_interfaces.first());
        self.advance_input(dt, engine.user_interfaces.first());
        self.advance_key_names(engine.task_pool.inner());
        self.advance_late_assets(engine)?;
        self.advance_scene(dt, engine)?;
        self.advance_rigs(engine);
        self.advance_offers(engine.user_interfaces.first());
        self.update_panels(dt, engine.user_interfaces.first());

        self.presenter.apply_to_window(&self.stack, &mut self.ctx, engine.graphics_context);
        let focus = self.input.focus.shown(&self.stack, engine.user_interfaces.first(), &self.ctx);
        let marks = InputMarks {
            focus,
            held: self.input.held_buttons(),
            is_locked: self.input.filter.is_locked(self.ctx.clock),
        };
        self.presenter.present(&mut self.stack, self.scenes.curtain, marks, &mut self.ctx, engine);
        self.play_sound(dt, engine);
        #[cfg(target_arch = "wasm32")]
        self.describe_to_page(engine.user_interfaces.first(), dt);
        if self.is_quitting {
            engine.loop_controller.exit();
        }
        Ok(())
    }

    fn update_panels(&mut self, dt: f32, ui: &UserInterface) {
        let (mut panels, is_leaving) = (self.stack.panels_mut(), self.scenes.is_leaving());
        let (front, mut transitions) = (panels.len() - 1, Vec::new());
        for (depth, panel) in panels.iter_mut().enumerate() {
            transitions.push(panel.update(
                &Update { dt, is_in_front: depth == front, is_leaving, ui },
                &mut self.ctx,
            ));
        }
        // From the top, so that a dialog that closes itself is still the top one.
        for transition in transitions.into_iter().rev() {
            self.apply(transition, ui);
        }
        let introduction = introduce(&mut self.stack, dt, is_leaving, ui, &mut self.ctx);
        self.apply(introduction, ui);
        aim_guide(&mut self.stack, ui, &self.ctx);
    }

    pub fn apply(&mut self, transition: Transition, ui: &UserInterface) {
        match transition {
            Transition::Stay => return,
            Transition::Click(button) => return self.click(button, ui),
            Transition::Tap(pixel) => return self.choose_at(pixel, ui),
            Transition::Both(first, second) => {
                self.apply(*first, ui);
                return self.apply(*second, ui);
            }
            Transition::Open(dialog) => self.stack.dialogs.push(dialog),
            Transition::Overlay(panel) => {
                self.stack.screen.has_guided = true;
                self.stack.overlay = Some(BasePanel::new(panel));
            }
            Transition::Close => {
                if self.stack.dialogs.pop().is_none() {
                    self.stack.overlay = None;
                }
                self.stack.front_mut().uncover(&mut self.ctx);
            }
            Transition::CloseAll => (self.stack.overlay, self.stack.dialogs) = (None, Vec::new()),
            Transition::Swap(screen) => self.swap(screen),
            Transition::Go(to) => self.go(to),
            Transition::EnterPack(pack, to) => {
                self.stack.screen.panel.leave(&mut self.ctx);
                self.swap(Box::new(LoadingScreen::new(None, &self.ctx)));
                self.stack.dialogs.retain(|dialog| dialog.options().outlives_screen);
                self.ctx.set_pack(Some(pack));
                self.go(to);
            }
            Transition::Abandon => {
                self.swap(Box::new(LoadingScreen::new(None, &self.ctx)));
                self.go(Arc::new(ToTitle));
            }
            Transition::Command(command) => self.stack.screen.panel.command(command),
            Transition::ResetFocus => self.input.focus = Focus::default(),
            Transition::Quit => self.is_quitting = true,
        }
        let cover = self.stack.cover();
        self.stack.screen.panel.set_cover(cover);
        self.ctx.controls.is_scene_covered = cover != Cover::Nothing;
        self.input.follow_stack(&self.stack, self.ctx.clock);
    }

    pub fn swap(&mut self, screen: Box<dyn Screen>) {
        self.stack.screen.panel.let_go(None, &mut self.ctx);
        (self.stack.screen, self.stack.overlay) = (BasePanel::new(screen), None);
    }

    pub fn tell(&mut self, key: MessageKey, cause: String, ui: &UserInterface) {
        let message = MessageDialog::open(key, cause, &mut self.ctx);
        self.apply(message, ui);
    }

    /// For when the player is not looking, and releases may never be reported.
    pub fn interrupt(&mut self, ui: &UserInterface) {
        self.input.let_go(&mut self.ctx.controls);
        self.stack.screen.panel.let_go(None, &mut self.ctx);
        if self.stack.overlay.is_none() {
            let pause = self.stack.screen.panel.interrupt(&mut self.ctx);
            self.apply(pause, ui);
        }
    }

    fn play_sound(&mut self, dt: f32, engine: &mut PluginContext) {
        let wanted = self.stack.screen.panel.music(&self.ctx);
        let wanted =
            self.stack.overlay.as_ref().and_then(|it| it.panel.music(&self.ctx)).or(wanted);
        let Context { assets, audio, player, .. } = &mut self.ctx;
        let Some(LateAssets { sounds, .. }) = &assets.late else { return audio.drop_queued() };
        let music = match wanted.unwrap_or(Music::OfScene) {
            Music::OfScene => Some(self.music.as_ref().unwrap_or(&sounds.menu_music)),
            Music::Boss => Some(&sounds.boss_music),
            Music::Silence => None,
        };
        let (music_gain, effects_gain) =
            (player.settings().music_gain(), player.settings().effects_gain());
        let intensity = self.stack.screen.panel.intensity();
        audio.update(engine.scenes, Mix { sounds, music, intensity, music_gain, effects_gain }, dt);
    }

    pub fn paint(&mut self, purpose: PaintFor, engine: &mut PluginContext) {
        self.presenter.paint(&*self.stack.screen.panel, self.scene, purpose, &mut self.ctx, engine);
    }

    /// The frame rate that what is on the screen needs.
    pub fn pace(&self, is_drawn_in_software: bool) -> FramePace {
        const SETTLE_SECONDS: f32 = 3.0;
        const DOZE_SECONDS: f32 = 30.0;
        let left_alone = self.stack.base_age().min(self.ctx.clock - self.input.last_input);
        match self.stack.base().options().motion {
            PanelMotion::Fast => FramePace::Lively,
            _ if self.stack.front().options().motion == PanelMotion::Fast => FramePace::Lively,
            _ if left_alone < SETTLE_SECONDS => FramePace::Lively,
            _ if self.stack.screen.panel.wants_strip() => FramePace::Strip,
            PanelMotion::Idle if left_alone >= DOZE_SECONDS => FramePace::Dozing,
            PanelMotion::Idle if is_drawn_in_software => FramePace::Sparing,
            _ => FramePace::Calm,
        }
    }
}
