//! Which button or map marker the keys and the gamepad are on.

use super::{App, Counter, Dialog, MOUNT_REACH, Screen};
use crate::{
    audio::Sound,
    screens::{self, Part, Sheet},
    view::Standing,
};
use castle_rules::Vec2;
use fyrox::{
    core::{algebra::Vector2, math::Rect},
    gui::UserInterface,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Target {
    Button(Part),
    /// By its round.
    Marker(u32),
    /// By its place in the layout.
    Mount(usize),
}

/// Where it was moved to on each sheet that is still open, so that closing a panel returns to it.
#[derive(Default)]
pub(super) struct Focus(Vec<(Sheet, Target)>);

impl App {
    /// All that can be chosen now, with its bounds in physical pixels.
    pub fn targets(&self, ui: &UserInterface) -> Vec<(Target, Rect<f32>)> {
        let sheet = screens::front_sheet(self);
        let buttons = self.interface.buttons(ui, sheet);
        let mut targets: Vec<_> = buttons.map(|(part, at)| (Target::Button(part), at)).collect();
        let square = |centre: Vec2, radius: f32| {
            let corner =
                |side: f32| self.viewport.to_window(centre + Vec2::new(side, side) * radius);
            Rect::from_points(corner(-1.0), corner(1.0))
        };
        for marker in self.markers.iter().filter(|_| sheet == Sheet::RoundSelect) {
            targets.push((Target::Marker(marker.round), square(marker.centre, marker.radius)));
        }
        for (index, mount) in self.mounts().enumerate().filter(|_| sheet == Sheet::Prepare) {
            targets.push((Target::Mount(index), square(mount, MOUNT_REACH)));
        }
        targets
    }

    pub fn focused(&self, ui: &UserInterface) -> Option<(Target, Rect<f32>)> {
        let (sheet, targets) = (screens::front_sheet(self), self.targets(ui));
        let moved_to = self.controls.focus.0.iter().find(|(on, _)| *on == sheet);
        let find = |wanted| targets.iter().copied().find(|(target, _)| *target == wanted);
        moved_to.and_then(|&(_, target)| find(target)).or_else(|| find(self.first_target(sheet)?))
    }

    /// The obvious choice, and never one that loses something.
    fn first_target(&self, sheet: Sheet) -> Option<Target> {
        Some(Target::Button(match sheet {
            Sheet::Title => Part::Start,
            Sheet::RoundSelect => {
                let mut rounds = self.markers.iter().map(|marker| marker.round);
                let open = rounds.find(|&round| self.standing(round) == Standing::Open);
                return Some(Target::Marker(open.unwrap_or(1)));
            }
            Sheet::RoundCard => Part::Fight,
            Sheet::Prepare => Part::Begin,
            Sheet::Hub => Part::HubFight,
            Sheet::Grove => screens::first_in_grove(self),
            Sheet::Reward => screens::CHOICES[0],
            Sheet::Guide => Part::GuideOk,
            Sheet::Loadout if self.browsing()?.counter == Counter::Hunt => Part::ThirdOffer,
            Sheet::Loadout if self.entries(self.browsing()?.shelf).is_empty() => Part::LoadoutClose,
            Sheet::Loadout => screens::CELLS[0],
            Sheet::Pause => Part::Resume,
            Sheet::Result if self.fight.as_ref()?.goes_on() => Part::Next,
            Sheet::Result => Part::Retry,
            Sheet::Ending => Part::EndingMap,
            Sheet::Settings => Part::GeneralTab,
            Sheet::Controls if self.notices.dialogs.last()? == &Dialog::Controls(true) => {
                Part::FirstCardKey
            }
            Sheet::Controls => Part::TapKey,
            Sheet::Copies => Part::CopiesClose,
            Sheet::Prompt if matches!(self.notices.dialogs.last()?, Dialog::Ask(_)) => {
                Part::PromptNo
            }
            Sheet::Prompt => Part::PromptYes,
            Sheet::Loading | Sheet::Hud | Sheet::RoundClear | Sheet::Notices => return None,
        }))
    }

    pub(super) fn move_focus(&mut self, direction: Vec2, ui: &UserInterface) {
        let Some((_, from)) = self.focused(ui) else { return };
        let costs = self.targets(ui).into_iter().filter_map(|(target, to)| {
            Some((target, cost_of_move(from, to, Vector2::new(direction.x, direction.y))?))
        });
        if let Some((target, _)) = costs.min_by(|a, b| a.1.total_cmp(&b.1)) {
            self.focus_on(target);
        }
    }

    pub(super) fn focus_next(&mut self, ui: &UserInterface) {
        let (Some((now, _)), targets) = (self.focused(ui), self.targets(ui)) else { return };
        if let Some(&(next, _)) = targets.iter().cycle().skip_while(|(t, _)| *t != now).nth(1) {
            self.focus_on(next);
        }
    }

    pub(super) fn choose_focused(&mut self, ui: &UserInterface) {
        match self.focused(ui) {
            Some((Target::Button(part), _)) => self.click(part),
            Some((Target::Marker(round), _)) if self.travel.is_none() => self.choose_round(round),
            Some((Target::Mount(mount), _)) if self.travel.is_none() => self.choose_mount(mount),
            _ => {}
        }
    }

    fn focus_on(&mut self, target: Target) {
        let sheet = screens::front_sheet(self);
        self.audio.play(Sound::Step);
        self.controls.focus.0.retain(|(on, _)| *on != sheet);
        self.controls.focus.0.push((sheet, target));
    }

    pub(super) fn forget_closed_sheets(&mut self) {
        let (screen, dialogs): (Screen, &[Dialog]) = (self.screen, &self.notices.dialogs);
        self.controls.focus.0.retain(|&(sheet, _)| {
            sheet == screens::sheet_of_screen(screen)
                || dialogs.iter().any(|dialog| screens::sheet_of_dialog(dialog) == sheet)
        });
    }
}

/// `None` unless `to` lies that way. Whatever is in line wins over something nearer but aside.
fn cost_of_move(from: Rect<f32>, to: Rect<f32>, direction: Vector2<f32>) -> Option<f32> {
    let along = direction.iamax();
    let offset = to.center() - from.center();
    let gap = (offset.abs() - (from.size + to.size) / 2.0).sup(&Vector2::zeros());
    let ahead = offset[along] * direction[along].signum();
    (ahead > from.size[along] / 2.0)
        .then(|| gap[along] + 3.0 * gap[1 - along] + 0.1 * offset[1 - along].abs())
}
