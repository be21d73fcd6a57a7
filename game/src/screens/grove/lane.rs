//! The camera on the Grove's lane, and taps, drags and keys on it.

use super::state::{GroveAction, GrovePage, GroveState};
use crate::{context::Context, navigation::Transition, render::Viewport, services::assets::Sound};
use castle_rules::{
    Vec2,
    grove::{Building, GroveCommand},
};
use fyrox::{core::algebra::Vector2, gui::UserInterface};
use strum::IntoEnumIterator;

/// In field units: what must be seen above and below the lane, and beyond each barrier.
const SKY: f32 = 385.0;
const VERGE: f32 = 72.0;
const OUTSKIRTS: f32 = 270.0;
/// A window too narrow for the territory at this many scaled pixels a unit is dragged along it.
const READABLE: f32 = 0.52;
/// A press that moves this many pixels is a drag, and no tap.
const DRAG_PIXELS: f32 = 12.0;
/// In field units: how far a key moves a building, and how far a place is sought for a careless tap.
const NUDGE: i16 = 20;
const SNAP: u16 = 60;
/// How far above or below a building's middle the mouse still carries it.
const CARRY_REACH: f32 = 90.0;

impl GroveState {
    /// `floor` is the lowest row of pixels that the toolbar leaves free.
    pub fn viewport(&self, window: Vector2<f32>, pixel_ratio: f32, floor: f32) -> Viewport {
        let (west, east) = (self.session.edges[0] - OUTSKIRTS, self.session.edges[1] + OUTSKIRTS);
        let fitting = (window.x / (east - west)).max(READABLE * pixel_ratio);
        let pixels_per_unit = fitting.min(floor.max(1.0) / (SKY + VERGE));
        let slack = ((east - west - window.x / pixels_per_unit) / 2.0).max(0.0);
        let middle = west.midpoint(east);
        let x = self.pan.clamp(middle - slack, middle + slack);
        let y = VERGE - (floor - window.y / 2.0) / pixels_per_unit;
        Viewport::at_scale(window, pixels_per_unit).centred_on(self.session.on_lane(x, y))
    }

    /// The point of the lane that is in the middle of the window.
    fn middle(&self, ctx: &Context) -> f32 {
        ctx.viewport.visible().center().x - self.session.level.tree.x
    }

    /// Each thing with its middle and its reach. The nearest wins, as they overlap.
    fn action_at(&self, at: Vec2) -> Option<GroveAction> {
        use GroveAction::{Command, Show};
        let (session, grove, up) =
            (&self.session, &self.session.grove, |height| Vec2::new(0.0, height));
        let raiders = grove.raiders().iter().filter(|it| it.is_attacking());
        let raiders = raiders.map(|it| {
            (session.feet_of_raider(it) - up(36.0), 56.0, Command(GroveCommand::Capture(it.id)))
        });
        let plots = session
            .level
            .plots
            .iter()
            .zip(0..)
            .map(|(&plot, it)| (plot - up(20.0), 50.0, Command(GroveCommand::Tend(it))));
        let villagers = grove.villagers().iter().map(|it| {
            (session.feet_of(it) - up(40.0), 44.0, Show(Some(GrovePage::Villager(it.id, None))))
        });
        let buildings = Building::iter().filter_map(|it| {
            Some((session.site_at(grove.site(it)?), 75.0, Show(Some(GrovePage::Build(Some(it))))))
        });
        let things = raiders.chain(plots).chain(villagers).chain(buildings);
        let touched = things.filter(|(middle, reach, _)| middle.distance(at) <= *reach);
        touched
            .min_by(|a, b| a.0.distance(at).total_cmp(&b.0.distance(at)))
            .map(|(.., action)| action)
    }

    /// Where a building would go for a pointer at this pixel, while one is being placed.
    fn site_for(&self, pixel: Vector2<f32>, ctx: &Context) -> Option<i16> {
        let (session, x) =
            (&self.session, self.session.along_lane(ctx.viewport.to_field(pixel)) as i16);
        let near = || {
            session.grove.site_near(session.setting(ctx), x).filter(|site| site.abs_diff(x) <= SNAP)
        };
        session.grove.placing().map(|_| near().unwrap_or(x))
    }

    pub fn follow_pointers(&mut self, ui: &UserInterface, ctx: &Context) {
        let (mouse, middle) = (ctx.controls.mouse, self.middle(ctx));
        // A mouse that is on its way to a button leaves the building where it is shown.
        let height = ctx.viewport.to_field(mouse).y - self.session.site_at(0).y;
        if std::mem::replace(&mut self.mouse, mouse) != mouse
            && height.abs() <= CARRY_REACH
            && ui.hit_test(mouse).is_none()
        {
            self.ghost = self.site_for(mouse, ctx).unwrap_or(self.ghost);
        }
        let Some(grip) = &mut self.grip else { return };
        let Some(pixel) = ctx.controls.pixel_of(grip.pointer) else { return };
        if grip.dragged_to.is_some() || (pixel - grip.from).norm() > DRAG_PIXELS {
            let moved = pixel.x - grip.dragged_to.replace(pixel.x).unwrap_or(grip.from.x);
            self.pan = middle - ctx.viewport.units(moved);
        }
    }

    pub fn tap(&mut self, pixel: Vector2<f32>, ctx: &mut Context) -> Transition {
        let (at, visible) = (ctx.viewport.to_field(pixel), ctx.viewport.visible());
        let signpost = self.session.signposts(visible).find(|(_, post)| post.distance(at) < 60.0);
        if let Some((side, _)) = signpost {
            self.pan = self.middle(ctx) + 0.6 * visible.w() * f32::from(side.sign());
            ctx.audio.play(Sound::Step);
            return Transition::Stay;
        }
        let site = self.site_for(pixel, ctx);
        self.ghost = site.unwrap_or(self.ghost);
        let placement = site.map(|x| GroveAction::Command(GroveCommand::Place(x)));
        let Some(action) = placement.or_else(|| self.action_at(at)) else {
            return Transition::Stay;
        };
        if matches!(action, GroveAction::Show(_)) {
            ctx.audio.play(Sound::Click);
        }
        self.perform(action, ctx)
    }

    /// Moves the building that is being placed to the next free place that way.
    pub fn nudge_ghost(&mut self, direction: Vec2, ctx: &Context) {
        let (grove, on) = (&self.session.grove, self.session.setting(ctx));
        let (stride, (west, east)) = (NUDGE * direction.x.round() as i16, grove.edges(on));
        let mut ahead =
            (1..(east - west) / NUDGE).map(|n| self.ghost.clamp(west, east) + n * stride);
        if let Some(site) = ahead.find(|&x| grove.check_site(on, x).is_ok()) {
            (self.ghost, self.pan) = (site, site.into());
        }
    }
}
