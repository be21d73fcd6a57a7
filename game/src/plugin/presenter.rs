//! Brings the window, the widgets and the canvas up to date with the panels.

use super::{introductions::shows_gains, notices::NoticeWidgets, stack::PanelStack, text};
use crate::{
    context::Context,
    navigation::{Painting, Screen},
    render::{
        BackgroundCache, FrameBudget, Need, Paging, Quad, SoftwareCanvas, SpriteCache, TexturePager,
    },
    services::{
        assets::Assets,
        heap::HeapTrimmer,
        window::{WindowRequest, WindowState, next_monitor, pixel_ratio},
    },
    ui::{AnyWidget, Button, Fit, Interface, PressState, Scaling, Ui},
};
use castle_rules::Vec2;
use fyrox::{
    core::{log::Log, math::Rect, pool::Handle},
    engine::GraphicsContext,
    gui::draw::CommandTexture,
    plugin::PluginContext,
    resource::texture::TextureResource,
    scene::Scene,
};

/// What the player's input leaves on the widgets.
pub struct InputMarks {
    /// In physical pixels.
    pub focus: Option<Rect<f32>>,
    pub held: Vec<Button>,
    /// Whether the panel in front waits for the hand to pause.
    pub is_locked: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PaintFor {
    Window,
    /// The canvas must then hold the scenery too, which the window gets by another way.
    Picture,
}

pub struct Presenter {
    pub interface: Interface,
    notices: NoticeWidgets,
    background: BackgroundCache,
    pager: TexturePager,
    pub sprites: SpriteCache,
    software: SoftwareCanvas,
    heap: HeapTrimmer,
    /// Of the frame that is being painted.
    budget: FrameBudget,
    /// Whether the window has yet to have a frame of the latest scene.
    is_scene_unseen: bool,
    last_screen: AnyWidget,
    pub window: WindowState,
}

impl Presenter {
    pub fn new(interface: Interface, ctx: &Context) -> Self {
        let background = BackgroundCache::new(&ctx.assets.canvas_material);
        Self {
            interface,
            notices: ctx.layouts.widgets(),
            background,
            pager: TexturePager::default(),
            sprites: SpriteCache::default(),
            software: SoftwareCanvas::default(),
            heap: HeapTrimmer::default(),
            budget: FrameBudget::begin(),
            is_scene_unseen: false,
            last_screen: Handle::NONE,
            window: WindowState::default(),
        }
    }

    pub fn begin_scene(&mut self, clock: f32) {
        self.pager.begin_scene(clock);
        self.heap.begin_scene(clock);
        self.sprites.clear();
        self.software = SoftwareCanvas::default();
        self.is_scene_unseen = self.window.is_set_up;
    }

    /// Whether a part of the picture is still on its way.
    pub fn is_waiting(&self) -> bool {
        self.is_scene_unseen || self.pager.is_waiting() || self.background.is_half_drawn()
    }

    /// The window and all that was on the GPU are new, as after a browser lost its graphics.
    pub fn forget_window(&mut self, assets: &Assets) {
        (self.window, self.sprites) = Default::default();
        self.background = BackgroundCache::new(&assets.canvas_material);
    }

    pub fn apply_to_window(
        &mut self,
        stack: &PanelStack,
        ctx: &mut Context,
        graphics: &mut GraphicsContext,
    ) {
        ctx.file_picker.follow_window(graphics);
        let wanted = WindowRequest {
            title: &ctx.strings().get(text::GAME_NAME),
            icon: &ctx.assets.icon,
            is_full_screen: ctx.settings().full_screen,
            strip: stack.screen.panel.wants_strip().then_some(ctx.settings().strip),
        };
        let next_monitor = wanted.strip.and_then(|_| next_monitor(graphics));
        self.window.apply(graphics, wanted, ctx.clock);
        ctx.next_monitor = next_monitor;
        #[cfg(target_arch = "wasm32")]
        if self.window.has_left_full_screen() {
            ctx.player.saves.change_settings(|settings| settings.full_screen = false);
        }
    }

    pub fn present(
        &mut self,
        stack: &mut PanelStack,
        curtain: f32,
        marks: InputMarks,
        ctx: &mut Context,
        engine: &mut PluginContext,
    ) {
        let (pixel_ratio, shows_gains) = (pixel_ratio(engine.graphics_context), shows_gains(stack));
        let (ui, screen) = (engine.user_interfaces.first_mut(), &stack.screen.panel);
        let is_strip = screen.is_strip_shaped(ui.screen_size());
        let percent = ctx.settings().interface_scale.get();
        let scaling = Scaling { window: ui.screen_size(), pixel_ratio, percent, is_strip };
        ctx.is_text_grown = scaling.text_growth(Fit::Panel) > 1.0;
        self.interface.resize(ui, scaling);
        self.interface.translate(ui, ctx.assets.locale());
        self.interface.draw_curtain(ui, curtain);
        self.interface.mark_focus(ui, marks.focus);

        let (ui, in_sight) = (&mut Ui(ui), stack.in_sight());
        let locked = (marks.is_locked && !stack.is_real_time()).then(|| stack.front().root());
        for layout in &ctx.layouts.0 {
            let is_shown = layout.root == self.notices.root
                || in_sight.iter().any(|it| it.root() == layout.root);
            ui.show(layout.root, is_shown);
            for &button in layout.buttons.iter().filter(|_| is_shown) {
                let state = match marks.held.contains(&button) {
                    _ if locked == Some(layout.root) => PressState::Locked,
                    true => PressState::Held,
                    false => PressState::Free,
                };
                ui.press_state(button, state);
            }
        }
        let present = |ui: &mut Ui| {
            in_sight.iter().for_each(|panel| panel.present(ui, ctx));
            self.notices.present(stack, shows_gains, ui, ctx);
        };
        present(ui);
        self.interface.fit_text(ui.0, scaling, present);
        // The field keeps clear of the screen's widgets, which must have their places for that.
        if std::mem::replace(&mut self.last_screen, screen.root()) != screen.root() {
            self.interface.finish(ui.0, &ctx.assets);
        }
        ctx.viewport = screen.viewport(ui.0, pixel_ratio, ctx);
    }

    /// Finishes the interface's drawing. This runs once a frame, after the scripts, however many updates
    /// there were.
    pub fn paint(
        &mut self,
        screen: &dyn Screen,
        scene: Handle<Scene>,
        purpose: PaintFor,
        ctx: &mut Context,
        engine: &mut PluginContext,
    ) {
        (self.budget, self.is_scene_unseen) = (FrameBudget::begin(), false);
        if let Some(mut on) = paging(self.budget, ctx, engine) {
            self.heap.update(ctx.clock, self.pager.update(&mut on));
        }
        self.fill_canvas(screen, scene, purpose, ctx, engine);
        let ui = engine.user_interfaces.first_mut();
        self.interface.finish(ui, &ctx.assets);
        if let GraphicsContext::Initialized(graphics) = engine.graphics_context {
            self.sprites.apply(ui, ui.screen_size(), &mut graphics.renderer);
        }
        let drawn = ui.drawing_context.get_commands().iter().filter_map(|it| match &it.texture {
            CommandTexture::Texture(texture) => Some(texture.clone()),
            _ => None,
        });
        let drawn = Vec::from_iter(drawn);
        self.want(drawn.iter(), Need::AllScene, ctx, engine);
        self.interface.skip_what_is_hidden(engine.user_interfaces.first_mut());
    }

    fn fill_canvas(
        &mut self,
        screen: &dyn Screen,
        scene: Handle<Scene>,
        purpose: PaintFor,
        ctx: &mut Context,
        engine: &mut PluginContext,
    ) {
        let (lag, Ok(scene)) = (*engine.lag, engine.scenes.try_get(scene)) else { return };
        ctx.viewport = screen.follow(lag, ctx);
        let ui = engine.user_interfaces.first_mut();
        let mut quads = std::mem::take(&mut self.interface.canvas(ui).quads);
        quads.clear();
        let (graph, viewport) = (&scene.graph, ctx.viewport);
        let mut painting =
            Painting { graph, ui, lag, viewport, shake: Vec2::default(), quads, still: 0 };
        screen.paint(&mut painting, ctx);
        let Painting { shake, mut quads, still, .. } = painting;
        if let Some(stand_in) = self.scenery(&quads[..still], shake, purpose, ctx, engine) {
            quads.splice(..still, stand_in);
        }
        if let GraphicsContext::Initialized(graphics) = engine.graphics_context
            && (purpose, still) == (PaintFor::Window, 0)
            && !quads.is_empty()
            && self.software.draw(&quads, viewport.shifted(shake), &graphics.renderer).is_some()
        {
            quads.clear();
        }
        let canvas = self.interface.canvas(engine.user_interfaces.first_mut());
        (canvas.quads, canvas.viewport) = (quads, viewport.shifted(shake));
        canvas.invalidate_visual();
    }

    /// What the canvas draws in place of the still quads, or `None` if it must draw them itself.
    fn scenery(
        &mut self,
        still: &[Quad],
        shake: Vec2,
        purpose: PaintFor,
        ctx: &Context,
        engine: &mut PluginContext,
    ) -> Option<Vec<Quad>> {
        let viewport = ctx.viewport;
        let is_stale = self.background.is_stale(still, viewport, engine);
        let textures = still.first().and(Some(still.iter().map(|it| &it.texture)))?;
        let is_coming = is_stale && !self.want(textures, Need::Once, ctx, engine);
        if is_stale && !is_coming {
            Log::verify(self.background.draw(still, self.budget, &mut self.sprites, engine));
        }
        let Some(flat) = self.background.as_quad(engine) else {
            return is_coming.then(Vec::new);
        };
        let shift = viewport.shifted(shake).pixel_of(shake) - viewport.pixel_of(shake);
        let is_copied =
            purpose == PaintFor::Window && self.background.copy_to_window(shift, engine);
        Some(if is_copied { Vec::new() } else { vec![flat] })
    }

    /// Returns whether all of them can be shown now.
    fn want<'a>(
        &mut self,
        textures: impl Iterator<Item = &'a TextureResource>,
        need: Need,
        ctx: &Context,
        engine: &mut PluginContext,
    ) -> bool {
        let (mut seen, mut are_here) = (Vec::new(), true);
        for texture in textures {
            if !seen.contains(&texture) && texture.is_ok() {
                seen.push(texture);

                let on = paging(self.budget, ctx, engine);
                are_here &= on.is_none_or(|mut on| self.pager.want(texture, need, &mut on));
            }
        }
        are_here
    }
}

/// `None` on the web too, where reading a picture again would stop the page, and memory never shrinks.
fn paging<'a>(
    budget: FrameBudget,
    ctx: &Context,
    engine: &'a mut PluginContext,
) -> Option<Paging<'a>> {
    let GraphicsContext::Initialized(graphics) = engine.graphics_context else { return None };
    let (resources, tasks) = (engine.resource_manager, engine.task_pool.inner());
    let paging =
        Paging { renderer: &mut graphics.renderer, resources, tasks, clock: ctx.clock, budget };
    cfg!(not(target_arch = "wasm32")).then_some(paging)
}
