//! Cards, the soul, capture and summon: from a button, a drag or a key to a command.

use super::{Aim, App};
use crate::{input::Action, screens::Part};
use castle_rules::{Command, Monster, Vec2, content::Effect};
use fyrox::{core::algebra::Vector2, graph::SceneGraph, gui::UserInterface};

/// What can be aimed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Deed {
    /// By its slot.
    Card(u8),
    Soul,
    Summon,
}

impl Deed {
    pub const ALL: [(Self, Part, Action); 5] = [
        (Self::Card(0), Part::FirstCard, Action::FirstCard),
        (Self::Card(1), Part::SecondCard, Action::SecondCard),
        (Self::Card(2), Part::ThirdCard, Action::ThirdCard),
        (Self::Soul, Part::Soul, Action::Soul),
        (Self::Summon, Part::Summon, Action::Summon),
    ];

    pub fn of_button(button: Part) -> Option<Self> {
        Self::ALL.into_iter().find(|(_, part, _)| *part == button).map(|(deed, ..)| deed)
    }

    pub(super) fn of_action(wanted: Action) -> Option<Self> {
        Self::ALL.into_iter().find(|(.., action)| *action == wanted).map(|(deed, ..)| deed)
    }
}

impl App {
    fn command(&mut self, at: Vec2, command: impl FnOnce(castle_rules::Point) -> Command) {
        if let Some(fight) = self.running_fight().filter(|fight| fight.run.is_played_by_hand()) {
            let battle = fight.run.battle();
            let aim = fight.crowd.aim(battle.targets(), at, battle.setup().tuning.tap_slack());
            if battle.combat().is_some() {
                fight.run.command(command(battle.point(aim)));
            }
        }
    }

    /// Whether it leaves a patch or a fighter, which would hang in the sky.
    fn stays_on_the_ground(&self, deed: Deed) -> bool {
        let Deed::Card(slot) = deed else { return deed == Deed::Summon };
        let card =
            self.combat().and_then(|it| Some(&it.kit.deck[it.hand.cards[usize::from(slot)]?]));
        let stays = |effect: &&Effect| matches!(effect, Effect::Patch(_) | Effect::Ally(_));
        card.is_some_and(|card| Effect::flatten(&card.effects).iter().any(stays))
    }

    /// Where the falling monster that is drawn here will stand.
    fn landing_under(&self, at: Vec2) -> Option<Vec2> {
        let fight = self.fight.as_ref()?;
        let is_there =
            |it: &&Monster| it.height > 0.0 && fight.crowd.centre(it).distance(at) <= it.radius;
        let falling = fight.run.battle().monsters().iter().find(is_there)?;
        Some(falling.ground - Vec2::new(0.0, falling.radius))
    }

    fn do_deed(&mut self, deed: Deed, at: Vec2) {
        let at = self.landing_under(at).filter(|_| self.stays_on_the_ground(deed)).unwrap_or(at);
        self.command(at, |at| match deed {
            Deed::Card(slot) => Command::Card(slot, at),
            Deed::Soul => Command::Soul(at),
            Deed::Summon => Command::Summon(at),
        });
    }

    /// For a key: at the mouse for those who use it, and otherwise at the reticle.
    pub(super) fn do_deed_at_pointer(&mut self, deed: Deed) {
        let aim = if self.controls.device.is_some() { Aim::Reticle } else { Aim::Mouse };
        if let Some(at) = self.place_of(aim) {
            self.do_deed(deed, at);
        }
    }

    /// Ends a drag. Let go on its own button, it goes for the worst threat; on another, for nothing.
    pub(super) fn drop_deed(&mut self, aim: Aim, pixel: Vector2<f32>, ui: &UserInterface) {
        let Some(fight) = &mut self.fight else { return };
        let Some((_, deed)) = fight.drags.extract_if(.., |(by, _)| *by == aim).last() else {
            return;
        };
        let battle = fight.run.battle();
        let at = match self.interface.button_at(ui, pixel) {
            None => self.viewport.to_field(pixel),
            Some(button) if Deed::of_button(button) == Some(deed) => {
                let threat = battle.most_urgent(Monster::is_foe).map(|it| fight.crowd.centre(it));
                threat.unwrap_or(battle.ahead())
            }
            Some(_) => return,
        };
        self.do_deed(deed, at);
    }

    pub(super) fn toggle_capture(&mut self) {
        let is_armed = self.combat().is_some_and(|combat| combat.capture_armed);
        self.command(Vec2::default(), |_| Command::ArmCapture(!is_armed));
    }

    pub(super) fn right_click(&mut self, ui: &UserInterface) {
        if self.combat().is_some_and(|it| it.kit.capture)
            && ui.hit_test(self.controls.mouse).is_none()
        {
            self.command(self.viewport.to_field(self.controls.mouse), Command::Capture);
        }
    }

    /// What is being dragged, and where on the field it is now.
    pub fn dragged(&self) -> impl Iterator<Item = (Deed, Vec2)> {
        let drags = self.fight.iter().flat_map(|fight| &fight.drags);
        drags.filter_map(|&(aim, deed)| Some((deed, self.place_of(aim)?)))
    }

    /// The deed that is held, or else under the mouse.
    pub fn deed_in_view(&self, ui: &UserInterface) -> Option<Deed> {
        let is_hovered = |part| {
            let button = ui.node(self.interface.part(part));
            button.is_globally_visible() && button.screen_bounds().contains(self.controls.mouse)
        };
        let hovered =
            || Deed::ALL.into_iter().find(|&(_, part, _)| is_hovered(part)).map(|it| it.0);
        let uses_mouse = self.controls.device.is_none() && !self.controls.is_touching;
        self.dragged().next().map(|(deed, _)| deed).or_else(|| hovered().filter(|_| uses_mouse))
    }
}
