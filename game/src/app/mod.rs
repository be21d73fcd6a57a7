//! The running game: which screen is up, and everything that outlives a scene.

mod actions;
mod controls;
mod copies;
mod deeds;
#[cfg(target_arch = "wasm32")]
mod description;
mod fight;
mod files;
mod flow;
mod focus;
mod grove;
mod guides;
mod hub;
mod hunt;
mod notices;
mod offers;
mod ownership;
mod place;
mod pointing;
mod preparing;
mod presenting;
mod progress;
#[cfg(test)]
mod put_back;
mod refusals;
mod reticle;
mod rewards;
mod settings;
mod settling;
mod shelves;
mod steering;
mod strip;
mod thumb;
mod travel;
mod window;

pub(crate) use copies::CopyList;
pub(crate) use deeds::Deed;
pub(crate) use fight::{Aim, Fight};
#[cfg(test)]
pub(crate) use files::Purpose;
pub use flow::Screen;
pub(crate) use focus::Target;
pub(crate) use grove::{Panel, Stay, Wish};
pub(crate) use notices::{Dialog, Notices, Question, Tab};
pub(crate) use offers::Offer;
pub(crate) use place::load_place;
pub(crate) use preparing::MOUNT_REACH;
pub(crate) use settling::Receipt;
pub(crate) use shelves::{Browsing, Counter, Entry, Shelf};
pub(crate) use travel::{Bout, Destination};
#[cfg(target_arch = "wasm32")]
pub(crate) use window::fit_canvas;
pub(crate) use window::pixel_ratio;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use window::{Pace, pace_frame};

use crate::{
    Language, Launch,
    assets::{Assets, Strings},
    audio::{Audio, Sound},
    level::Marker,
    screens::{self, Interface, SheetFiles},
    storage::{self, Saves, Settings},
    view::{Backcloth, Effects, Landscape, Quad, Viewport},
};
use castle_rules::{Difficulty, content::Campaign};
use controls::Controls;
use flow::Trigger;
use fyrox::{
    core::pool::Handle,
    plugin::PluginContext,
    scene::{Scene, sound::SoundBufferResource},
};
use travel::Travel;

pub(crate) struct App {
    pub launch: Launch,
    pub assets: Assets,
    pub interface: Interface,
    pub audio: Audio,
    pub effects: Effects,
    pub notices: Notices,
    pub viewport: Viewport,
    backcloth: Backcloth,
    pub saves: Saves,
    /// Whether the launch has been followed, which waits for the save.
    has_begun: bool,
    language: Language,
    pub difficulty: Difficulty,
    sandbox: Option<preparing::Sandbox>,

    pub screen: Screen,
    /// Seconds since the screen last changed.
    pub screen_age: f32,
    /// Seconds since the start, for idle animation.
    pub clock: f32,
    pub travel: Option<Travel>,
    has_asked_for_late_assets: bool,
    /// From 0, open, to 1, shut, round a change of scene.
    pub curtain: f32,
    pub scene: Handle<Scene>,
    /// `None` is the menus' music.
    music: Option<SoundBufferResource>,
    /// The stage whose map is shown, or was last.
    pub map_stage: u32,
    markers: Vec<Marker>,
    /// Worked out once for each battle.
    pub trails: Vec<Quad>,
    /// Likewise, for each hunt.
    pub landscape: Landscape,
    pub fight: Option<Fight>,
    pub hub: hub::Hub,
    /// While the Grove is shown.
    pub stay: Option<Stay>,
    /// Whether this screen has had its turn for a guide.
    has_guided: bool,

    pub controls: Controls,
    awaited_file: Option<files::Awaited>,
    /// What a script answers to the next dialog for saving a file.
    pub scripted_file: Option<std::path::PathBuf>,
    last_input: f32,
    window: window::Applied,
    pub quitting: bool,
}

impl App {
    pub fn new(
        launch: Launch,
        assets: Assets,
        sheets: &SheetFiles,
        ctx: &mut PluginContext,
    ) -> Self {
        let storage = storage::open(launch.save_folder.as_deref());
        let saves =
            if launch.is_sandbox() { Saves::sandbox(&*storage) } else { Saves::new(storage) };
        let language = launch.language.or(saves.settings().language);
        let ui = ctx.user_interfaces.first_mut();
        let mut app = Self {
            interface: Interface::new(sheets, &assets, ui),
            audio: Audio::new(window::off_screen(Scene::new()), ctx.scenes),
            effects: Effects::default(),
            backcloth: Backcloth::new(&assets.canvas_material),
            notices: Notices::default(),
            viewport: Viewport::default(),
            language: language.unwrap_or_else(Language::of_system),
            difficulty: Difficulty::default(),
            sandbox: None,
            screen: Screen::Title,
            screen_age: 0.0,
            clock: 0.0,
            travel: None,
            has_asked_for_late_assets: false,
            curtain: 1.0,
            scene: Handle::NONE,
            music: None,
            map_stage: 1,
            markers: Vec::new(),
            trails: Vec::new(),
            landscape: Landscape::default(),
            fight: None,
            hub: hub::Hub::default(),
            stay: None,
            has_guided: false,
            controls: Controls::default(),
            awaited_file: None,
            scripted_file: None,
            last_input: 0.0,
            window: window::Applied::default(),
            quitting: false,
            launch,
            assets,
            saves,
            has_begun: false,
        };
        app.advance_saves(0.0);
        app
    }

    pub fn update(&mut self, ctx: &mut PluginContext) {
        /// After a stall, animations and timed screens carry on instead of being skipped.
        const LONGEST_STEP: f32 = 0.1;
        const ROUND_CLEAR_SECONDS: f32 = 2.0;
        const HUNT_OUTCOME_SECONDS: f32 = 4.0;
        let dt = ctx.dt.min(LONGEST_STEP);
        let stars_before = screens::stars_stamped(self);
        self.clock += dt;
        // The result begins once the card has been chosen.
        self.screen_age += if self.is_choosing_card() { 0.0 } else { dt };
        if screens::stars_stamped(self) > stars_before {
            self.audio.play(Sound::Star);
        }
        let wait = if self.hunt().is_some() { HUNT_OUTCOME_SECONDS } else { ROUND_CLEAR_SECONDS };
        if self.screen == Screen::RoundClear && self.screen_age >= wait {
            self.fire(Trigger::Celebrated);
        }
        self.advance_saves(dt);
        self.advance_controls(ctx, dt);
        self.receive_file();
        self.advance_travel(ctx, dt);
        self.advance_hunt();
        self.advance_grove(dt, ctx.user_interfaces.first());
        self.advance_rewards(dt);
        self.advance_guides(ctx.user_interfaces.first());
        self.guard_new_panel();
        let is_held =
            matches!(self.screen, Screen::Playing | Screen::Paused) && !self.is_in_battle();
        let battle_dt = if is_held { 0.0 } else { dt };
        self.notices.advance(dt, battle_dt);
        if self.effects.advance(battle_dt) {
            self.audio.play(Sound::Coin);
        }

        self.apply_to_window(ctx.graphics_context);
        self.lay_out(ctx);
        self.play_sound(ctx, dt);
        #[cfg(target_arch = "wasm32")]
        self.describe_to_page(ctx.user_interfaces.first(), dt);
        if self.quitting {
            ctx.loop_controller.exit();
        }
    }

    fn fire(&mut self, trigger: Trigger) {
        if let Some(next) = self.screen.after(trigger) {
            (self.screen, self.screen_age) = (next, 0.0);
            self.has_guided = matches!(trigger, Trigger::Pause | Trigger::Resume);
        }
    }

    pub fn settings(&self) -> &Settings {
        self.saves.settings()
    }

    pub fn language(&self) -> Language {
        self.language
    }

    pub fn strings(&self) -> &Strings {
        self.assets.strings(self.language)
    }

    pub fn campaign(&self) -> &Campaign {
        self.assets.content.campaign()
    }
}
