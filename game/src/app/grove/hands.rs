//! Taps, drags and keys on the Grove's lane.

use super::{Panel, Stay, Wish};
use crate::{
    app::{Aim, App},
    audio::Sound,
    input::Switch,
    screens::Part,
};
use castle_rules::{
    Vec2,
    grove::{Building, Decree, PartyNumber},
};
use fyrox::{core::algebra::Vector2, gui::UserInterface, keyboard::KeyCode};
use strum::IntoEnumIterator;

/// A press that moves this many pixels is a drag, and no tap.
const DRAG_PIXELS: f32 = 12.0;
/// In field units: how far a key moves a building, and how far a place is sought for a careless tap.
const NUDGE: i16 = 20;
const SNAP: u16 = 60;
/// How far above or below a building's middle the mouse still carries it.
const CARRY_REACH: f32 = 90.0;

pub(in crate::app) struct Grip {
    pub aim: Aim,
    from: Vector2<f32>,
    /// Where it was at the last update, once it is a drag.
    dragged_to: Option<f32>,
}

impl Stay {
    pub(in crate::app) fn take_hold(&mut self, aim: Aim, pixel: Vector2<f32>) {
        self.grip.get_or_insert(Grip { aim, from: pixel, dragged_to: None });
    }

    /// Each thing with its middle and its reach. The nearest wins, as they overlap.
    fn wish_at(&self, at: Vec2) -> Option<Wish> {
        let (grove, up) = (&self.grove, |height| Vec2::new(0.0, height));
        let raiders = grove.raiders().iter().filter(|it| it.is_attacking()).map(|it| {
            (self.feet_of_raider(it) - up(36.0), 56.0, Wish::Decree(Decree::Capture(it.id)))
        });
        let plots = self.clearing.plots.iter().zip(0..);
        let plots =
            plots.map(|(&plot, it)| (plot - up(20.0), 50.0, Wish::Decree(Decree::Tend(it))));
        let villagers = grove.villagers().iter().map(|it| {
            (self.feet_of(it) - up(40.0), 44.0, Wish::Show(Some(Panel::Villager(it.id, None))))
        });
        let buildings = Building::iter().filter_map(|it| {
            Some((self.site_at(grove.site(it)?), 75.0, Wish::Show(Some(Panel::Build(Some(it))))))
        });
        let things = raiders.chain(plots).chain(villagers).chain(buildings);
        let touched = things.filter(|(middle, reach, _)| middle.distance(at) <= *reach);
        touched.min_by(|a, b| a.0.distance(at).total_cmp(&b.0.distance(at))).map(|(.., wish)| wish)
    }
}

impl App {
    pub(super) fn drag_lane(&mut self, ui: &UserInterface) {
        let held = self.stay.as_ref().and_then(|stay| self.pixel_of(stay.grip.as_ref()?.aim));
        let (mouse, viewport) = (self.controls.mouse, self.viewport);
        let site = self.site_for(mouse);
        let Some(stay) = &mut self.stay else { return };
        // A mouse that is on its way to a button leaves the building where it is shown.
        let is_on_lane = ui.hit_test(mouse).is_none()
            && (viewport.to_field(mouse).y - stay.site_at(0).y).abs() <= CARRY_REACH;
        if std::mem::replace(&mut stay.mouse, mouse) != mouse && is_on_lane {
            stay.ghost = site.unwrap_or(stay.ghost);
        }
        let (Some(grip), Some(pixel)) = (&mut stay.grip, held) else { return };
        if grip.dragged_to.is_some() || (pixel - grip.from).norm() > DRAG_PIXELS {
            let moved = pixel.x - grip.dragged_to.replace(pixel.x).unwrap_or(grip.from.x);
            stay.pan = viewport.visible().center().x - stay.clearing.tree.x - viewport.units(moved);
        }
    }

    /// Where a building would go for a pointer at this pixel, while one is being placed.
    fn site_for(&self, pixel: Vector2<f32>) -> Option<i16> {
        let (stay, on) = self.in_grove().filter(|(stay, _)| stay.grove.placing().is_some())?;
        let x = (self.viewport.to_field(pixel).x - stay.clearing.tree.x) as i16;
        Some(stay.grove.site_near(on, x).filter(|site| site.abs_diff(x) <= SNAP).unwrap_or(x))
    }

    pub(in crate::app) fn let_go_of_lane(&mut self, aim: Aim, pixel: Vector2<f32>) {
        let site = self.site_for(pixel);
        let Some(stay) = self.stay.as_mut().filter(|_| self.travel.is_none()) else { return };
        if stay.grip.take_if(|grip| grip.aim == aim).is_none_or(|it| it.dragged_to.is_some()) {
            return;
        }
        let (at, visible) = (self.viewport.to_field(pixel), self.viewport.visible());
        let signpost = stay.signposts(visible).find(|(_, post)| post.distance(at) < 60.0);
        if let Some((side, _)) = signpost {
            stay.pan = visible.center().x - stay.clearing.tree.x
                + 0.6 * visible.w() * f32::from(side.sign());
            return self.audio.play(Sound::Step);
        }
        stay.ghost = site.unwrap_or(stay.ghost);
        let placement = site.map(|x| Wish::Decree(Decree::Place(x)));
        if let Some(wish) = placement.or_else(|| stay.wish_at(at)) {
            if matches!(wish, Wish::Show(_)) {
                self.audio.play(Sound::Click);
            }
            self.grant(wish);
        }
    }

    /// Moves it to the next free place that way. Returns whether one is being placed.
    pub(in crate::app) fn nudge_building(&mut self, direction: Vec2) -> bool {
        let placing = self.in_grove().filter(|(stay, _)| stay.grove.placing().is_some());
        let Some((stay, on)) = placing.filter(|_| self.notices.dialogs.is_empty()) else {
            return false;
        };
        let (stride, (west, east)) = (NUDGE * direction.x.round() as i16, stay.grove.edges(on));
        let ahead = (1..(east - west) / NUDGE).map(|n| stay.ghost.clamp(west, east) + n * stride);
        let site = ahead.into_iter().find(|&x| stay.grove.check_site(on, x).is_ok());
        if let (Some(stay), Some(site)) = (&mut self.stay, site) {
            (stay.ghost, stay.pan) = (site, site.into());
        }
        true
    }

    /// Returns whether it is one of the keys 1 to 9, and this the Grove.
    pub(in crate::app) fn select_party_by(&mut self, switch: Switch) -> bool {
        use KeyCode::*;
        let keys = [Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9];
        let party = PartyNumber::all().zip(keys).find(|&(_, key)| switch == Switch::Key(key));
        let is_here = self.stay.is_some() && self.notices.dialogs.is_empty();
        let Some((party, _)) = party.filter(|_| is_here) else { return false };
        self.audio.play(Sound::Step);
        self.decree(&Decree::Select(party));
        true
    }

    /// A strip is left only by its buttons, as a stray Esc may be meant for another window.
    pub(in crate::app) fn back_in_grove(&mut self) {
        match &self.stay {
            Some(stay) if stay.panel.is_some() || stay.grove.placing().is_some() => {
                self.click(Part::GroveClose)
            }
            _ if self.is_strip() => {}
            _ => self.click(Part::GroveLeave),
        }
    }
}
