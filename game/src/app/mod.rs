//! The running game: which screen is up, and everything that outlives a scene.

mod actions;
mod controls;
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
mod pointing;
mod preparing;
mod reticle;
mod rewards;
mod shelves;
mod steering;
mod strip;
mod thumb;
mod travel;
mod window;

pub(crate) use deeds::Deed;
pub(crate) use fight::{Aim, Fight, Receipt};
pub use flow::Screen;
pub(crate) use grove::{Panel, Stay, Wish};
pub(crate) use notices::{Dialog, Notices, Question, Tab};
pub(crate) use offers::Offer;
pub(crate) use preparing::MOUNT_REACH;
pub(crate) use shelves::{Browsing, Counter, Entry, Shelf};
pub(crate) use travel::{Bout, Destination, load_place};
#[cfg(target_arch = "wasm32")]
pub(crate) use window::fit_canvas;
pub(crate) use window::pixel_ratio;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use window::{Pace, pace_frame};
pub(crate) use focus::Target;
#[cfg(test)]
pub(crate) use files::Purpose;

use crate::{
    Language, Launch,
    assets::{Assets, LateAssets, Phrase, Strings},
    audio::{Audio, Mix, Sound},
    level::Marker,
    screens::{self, Interface, Part, SheetFiles},
    storage::{self, Settings, Store, Suspended},
    view::{self, Backcloth, Effects, Landscape, Quad, Standing, Viewport},
};
use castle_rules::{
    Difficulty, Level, Profile, RoundId, TICKS_PER_SECOND, Vec2, content::Campaign,
};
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
    pub profile: Store<Profile>,
    settings: Store<Settings>,
    suspended: Store<Suspended>,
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
        let mut storage = storage::open(launch.save_folder.as_deref());
        if launch.is_sandbox() {
            storage = storage::scratch_with_settings_of(&*storage);
        }
        let (profile, profile_trouble) = Store::<Profile>::open(storage.clone());
        let (suspended, hunt_trouble) = Store::<Suspended>::open(storage.clone());
        let (settings, settings_trouble) = Store::<Settings>::open(storage);
        let language = launch.language.or(settings.get().language);
        let ui = ctx.user_interfaces.first_mut();
        let mut app = Self {
            interface: Interface::new(sheets, &assets, ui),
            audio: Audio::new(window::off_screen(Scene::new()), ctx.scenes),
            effects: Effects::default(),
            backcloth: Backcloth::new(&assets.canvas_material),
            notices: Notices::default(),
            viewport: Viewport::default(),
            language: language.unwrap_or_else(Language::of_system),
            difficulty: launch.difficulty_or(settings.get().difficulty),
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
            last_input: 0.0,
            window: window::Applied::default(),
            quitting: false,
            launch,
            assets,
            profile,
            settings,
            suspended,
        };
        app.drop_locked_difficulty();
        app.tell_of_troubles([settings_trouble, profile_trouble, hunt_trouble]);
        match app.launch.destination(&app.assets.content) {
            Ok(Some(Destination::Battle(Bout::Hunt(ground)))) => app.start(app.hunt_on(ground)),
            Ok(Some(destination)) => app.start(destination),
            Ok(None) => app.go(Destination::Title),
            Err(cause) => {
                app.tell(Phrase::CannotOpen, cause);
                app.go(Destination::Title);
            }
        }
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
        self.advance_controls(ctx, dt);
        self.receive_file();
        self.advance_travel(ctx, dt);
        self.advance_hunt();
        self.advance_grove(dt);
        self.advance_rewards(dt);
        self.advance_guides(ctx.user_interfaces.first());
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

    fn lay_out(&mut self, ctx: &mut PluginContext) {
        let pixel_ratio = window::pixel_ratio(ctx.graphics_context);
        let ui = ctx.user_interfaces.first_mut();
        self.interface.resize(
            ui,
            pixel_ratio,
            self.settings().interface_scale.get(),
            self.is_strip_shaped(ui),
        );
        self.interface.translate(ui, self.language, self.assets.strings(self.language));
        screens::present(self, ui);
        self.viewport = match (view::hunter(self, 0.0), &self.stay) {
            (Some(warden), _) => Viewport::follow(ui.screen_size(), pixel_ratio, warden),
            (_, Some(stay)) => {
                stay.viewport(ui.screen_size(), pixel_ratio, screens::grove_floor(self, ui))
            }
            _ => Viewport::fit(ui.screen_size(), &screens::keep_clear(self, ui)),
        };
        self.effects.purse =
            self.viewport.to_field(self.interface.bounds(ui, Part::Purse).center());
        self.effects.bag = self.viewport.to_field(self.interface.bounds(ui, Part::Bag).center());
    }

    fn play_sound(&mut self, ctx: &mut PluginContext, dt: f32) {
        const JINGLE_SECONDS: f32 = 3.0;
        let Some(LateAssets { sounds, .. }) = &self.assets.late else {
            return self.audio.drop_queued();
        };
        let own = self.music.as_ref().unwrap_or(&sounds.menu_music);
        let champion = self.fight.as_ref().and_then(|fight| fight.run.battle().champion());
        let music = match self.screen {
            // Silence lets the fanfare or the lament be heard.
            Screen::RoundClear => None,
            _ if self.is_strip_unattended() => None,
            Screen::Result => (self.screen_age > JINGLE_SECONDS).then_some(own),
            _ if champion.is_some() && self.screen != Screen::Loading => Some(&sounds.boss_music),
            _ => Some(own),
        };
        let settings = self.settings.get();
        let (music_gain, effects_gain) = (settings.music_gain(), settings.effects_gain());
        self.audio.update(ctx.scenes, Mix { sounds, music, music_gain, effects_gain }, dt);
    }

    /// Fills the canvas. This runs once a frame, after the scripts, however many updates there were.
    pub fn paint(&mut self, ctx: &mut PluginContext) {
        let Ok(scene) = ctx.scenes.try_get(self.scene) else { return };
        let speed = if self.is_in_battle() { self.settings().speed.factor() } else { 0.0 };
        let ticks_ahead = (*ctx.lag * TICKS_PER_SECOND as f32).min(1.0) * speed;
        let shake = if self.settings().screen_shake {
            self.effects.shake_offset()
        } else {
            Vec2::default()
        };

        if let Some(warden) = view::hunter(self, ticks_ahead) {
            self.viewport = self.viewport.centred_on(warden);
        }
        let viewport = self.viewport.shifted(shake);

        let mut quads =
            std::mem::take(&mut self.interface.canvas(ctx.user_interfaces.first_mut()).quads);
        quads.clear();
        if self.hunt().is_some() {
            let panels = screens::hunt_panels(self, ctx.user_interfaces.first());
            view::paint_hunt(self, &scene.graph, ticks_ahead, &mut quads);
            view::paint_hunt_panels(self, viewport, panels, &mut quads);
        } else {
            let still = view::paint(self, &scene.graph, ticks_ahead, &mut quads);
            if let Some(flat) = self.backcloth.flatten(&quads[..still], self.viewport, ctx) {
                quads.splice(..still, [flat]);
            }
        }

        let ui = ctx.user_interfaces.first_mut();
        let canvas = self.interface.canvas(ui);
        (canvas.quads, canvas.viewport) = (quads, viewport);
        canvas.invalidate_visual();
        ui.update(ui.screen_size(), 0.0, &Default::default());
    }

    fn fire(&mut self, trigger: Trigger) {
        if let Some(next) = self.screen.after(trigger) {
            (self.screen, self.screen_age) = (next, 0.0);
            self.has_guided = matches!(trigger, Trigger::Pause | Trigger::Resume);
        }
    }

    /// The frame rate that what is on the screen needs.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn pace(&self) -> Pace {
        const SETTLE_SECONDS: f32 = 3.0;
        if matches!(self.screen, Screen::Playing | Screen::Loading | Screen::RoundClear)
            || self.screen_age.min(self.clock - self.last_input) < SETTLE_SECONDS
        {
            Pace::Lively
        } else if self.is_strip() {
            Pace::Strip
        } else {
            Pace::Calm
        }
    }

    pub fn settings(&self) -> &Settings {
        self.settings.get()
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

    /// With what the running battle has earned so far.
    pub fn gold(&self) -> u32 {
        self.profile.get().gold().saturating_add(self.unbanked().map_or(0, |earned| earned.gold))
    }

    /// With what the running battle has earned so far.
    pub fn level(&self) -> Level {
        let xp = self.banked_xp().saturating_add(self.unbanked().map_or(0, |e| e.xp));
        Level::of(xp, &self.assets.content)
    }

    pub fn is_unlocked(&self, id: RoundId) -> bool {
        self.launch.is_sandbox() || self.profile.get().is_unlocked(self.campaign(), id)
    }

    /// On the chosen difficulty.
    pub fn is_open(&self, id: RoundId) -> bool {
        self.launch.is_sandbox()
            || self.profile.get().is_open(&self.assets.content, id, self.difficulty)
    }

    /// The settings outlive a reset or an import of the profile.
    fn drop_locked_difficulty(&mut self) {
        let asked = self.launch.round.filter(|&id| self.is_unlocked(id) && !self.is_open(id));
        if self.difficulty.follows().is_some() && (asked.is_some() || !self.unlocks().harder) {
            self.difficulty = Difficulty::Normal;
        }
    }

    /// Of a round on the open map.
    pub fn standing(&self, round: u32) -> Standing {
        let id = RoundId::new(self.map_stage, round);
        match self.profile.get().best(self.campaign(), id, self.difficulty) {
            Some(best) => Standing::Cleared { stars: best.stars.get() },
            None if self.is_open(id) => Standing::Open,
            None => Standing::Locked,
        }
    }
}
