//! Before a round on Normal: the loadout, and where the weapons stand.

use super::{App, Bout, Browsing, Dialog, Screen, Shelf};
use crate::{
    assets::{Guide, Phrase},
    audio::Sound,
    screens::{self, Part},
};
use castle_rules::{Difficulty, Loadout, Order, Profile, RoundId, Turret, Unlocks, Vec2};
use fyrox::core::algebra::Vector2;
use strum::IntoEnumIterator;

/// How near a mount's weapon a finger must come, in field units.
pub(crate) const MOUNT_REACH: f32 = 62.0;

/// What a sandbox brings to battles in place of the profile's own things.
pub(super) struct Sandbox {
    outfit: Profile,
    /// The XP that is usual for the round.
    xp: u32,
    /// Once the player has changed something, the outfit no longer follows the round.
    is_chosen: bool,
}

impl App {
    /// Whose things go into battle.
    pub fn outfit(&self) -> &Profile {
        self.sandbox.as_ref().map_or(self.profile.get(), |sandbox| &sandbox.outfit)
    }

    /// Without what the running battle has earned.
    pub(super) fn banked_xp(&self) -> u32 {
        self.profile.get().xp().saturating_add(self.sandbox.as_ref().map_or(0, |it| it.xp))
    }

    pub fn loadout(&self) -> Loadout {
        self.loadout_for(self.fight_round().unwrap_or(RoundId::FIRST))
    }

    pub(super) fn loadout_for(&self, round: RoundId) -> Loadout {
        let mut loadout = self.outfit().loadout(&self.assets.content, round);
        loadout.xp = self.banked_xp();
        loadout
    }

    pub(super) fn stock_sandbox(&mut self, round: RoundId) {
        if self.launch.is_sandbox() && self.difficulty == Difficulty::Normal {
            let usual = Profile::sandbox(&self.assets.content, round);
            let chosen = self.sandbox.take().filter(|sandbox| sandbox.is_chosen);
            let (xp, is_chosen) = (usual.xp(), chosen.is_some());
            self.sandbox =
                Some(Sandbox { outfit: chosen.map_or(usual, |it| it.outfit), xp, is_chosen });
        }
    }

    /// A round that the command line asked for starts at once.
    pub(super) fn needs_preparing(&self) -> bool {
        let run = self.fight.as_ref().map(|fight| &fight.run);
        self.screen != Screen::Loading
            && run.is_some_and(|run| run.is_played_by_hand() && run.battle().combat().is_some())
            && self.outfit().unlocks(&self.assets.content).any()
    }

    pub(super) fn could_bring_more(&self) -> bool {
        if self.sandbox.is_some() {
            return false;
        }
        let mut spendthrift = self.profile.get().clone();
        spendthrift.spend_greedily(&self.assets.content);
        spendthrift != *self.profile.get()
    }

    /// The guide to what the round before has just unlocked.
    pub fn fresh_guide(&self) -> Option<Guide> {
        let (content, round) = (&self.assets.content, self.fight_round()?);
        let before = self.campaign().previous(round)?;
        let new = Unlocks::from_rounds(content, |it| it == before);
        let old = Unlocks::from_rounds(content, |it| it < before);
        let is_first_visit = !self.profile.get().has_cleared(self.campaign(), round);
        let is_new =
            |it: &Guide| it.is_needed(new) == Some(true) && it.is_needed(old) == Some(false);
        Guide::iter().find(is_new).filter(|_| is_first_visit)
    }

    /// The middle of where each mount's weapon stands, while they can be moved.
    pub fn mounts(&self) -> impl Iterator<Item = Vec2> {
        let fight = self.fight.as_ref().filter(|_| self.screen == Screen::Preparing);
        let battle = fight.map(|fight| fight.run.battle());
        let armed = battle.filter(|it| it.combat().is_some_and(|it| !it.turrets.is_empty()));
        let mounts = armed.into_iter().flat_map(|battle| &battle.layout().mounts);
        mounts.map(|&mount| Vec2::from(mount) - Vec2::new(0.0, Turret::HEIGHT))
    }

    pub(super) fn mount_at(&self, at: Vec2) -> Option<usize> {
        let near = self.mounts().enumerate().filter(|(_, it)| it.distance(at) <= MOUNT_REACH);
        near.min_by(|a, b| a.1.distance(at).total_cmp(&b.1.distance(at))).map(|(index, _)| index)
    }

    /// The first choice lifts a weapon, and the second sets it down.
    pub(super) fn choose_mount(&mut self, mount: usize) {
        let (count, weapons) = (self.mounts().count(), self.loadout().weapons);
        // A mount from a stage with more of them wraps round on this one.
        let stored = |mount| weapons.iter().map(|it| it.mount).find(|it| it % count == mount);
        let Some(fight) = &mut self.fight else { return };
        match fight.lifted.take() {
            Some(from) if from != mount => {
                self.give_order(Order::SwapMounts(
                    stored(from).unwrap_or(from),
                    stored(mount).unwrap_or(mount),
                ));
            }
            Some(_) => self.audio.play(Sound::Step),
            None if stored(mount).is_some() => {
                fight.lifted = Some(mount);
                self.audio.play(Sound::Click);
            }
            None => self.deny(self.strings().get(Phrase::PrepareHint)),
        }
    }

    /// A weapon that is dragged to another mount is set down there.
    pub(super) fn drop_weapon(&mut self, pixel: Vector2<f32>) {
        let lifted = self.fight.as_ref().and_then(|fight| fight.lifted);
        let mount = self.mount_at(self.viewport.to_field(pixel));
        if let (Some(from), Some(to), []) = (lifted, mount, &self.notices.dialogs[..])
            && from != to
        {
            self.choose_mount(to);
        }
    }

    pub(super) fn open_loadout(&mut self) {
        let fresh = match self.fresh_guide() {
            Some(Guide::Passives) => Shelf::Passives,
            Some(Guide::Souls) => Shelf::Souls,
            _ => Shelf::Weapons,
        };
        let shelf = [fresh, Shelf::Cards].into_iter().find(|&shelf| self.has_shelf(shelf));
        self.notices.dialogs.push(Dialog::Loadout(Browsing::at(shelf.unwrap_or(Shelf::Help))));
    }

    /// The order behind one of the loadout panel's buttons.
    pub fn offer_of(&self, button: Part) -> Option<Order> {
        let &Dialog::Loadout(Browsing { shelf, entry }) = self.notices.dialogs.last()? else {
            return None;
        };
        let place = screens::OFFERS.iter().position(|&offer| offer == button)?;
        self.offers(*self.entries(shelf).get(entry)?).into_iter().nth(place)?
    }

    /// Works the loadout panel's tabs, cells, pages and offers.
    pub(super) fn browse(&mut self, button: Part) {
        if let Some(order) = self.offer_of(button) {
            return self.give_order(order);
        }
        let Some(&Dialog::Loadout(mut browsing)) = self.notices.dialogs.last() else { return };
        let page_size = screens::CELLS.len();
        let page_start = browsing.entry / page_size * page_size;
        if let Some(&(shelf, _)) = screens::SHELVES.iter().find(|(_, tab)| *tab == button) {
            browsing = Browsing::at(shelf);
        } else if let Some(cell) = screens::CELLS.iter().position(|&cell| cell == button) {
            browsing.entry = page_start + cell;
        } else if button == Part::NextPage {
            let next = page_start + page_size;
            browsing.entry = if next < self.entries(browsing.shelf).len() { next } else { 0 };
        }
        self.notices.dialogs.pop();
        self.notices.dialogs.push(Dialog::Loadout(browsing));
    }

    pub(super) fn why_denied(&self, order: &Order) -> Option<String> {
        let denial = self.outfit().clone().order(&self.assets.content, order).err()?;
        Some(self.strings().denial(denial))
    }

    fn give_order(&mut self, order: Order) {
        self.audio.play(match order {
            Order::Evolve(_) => Sound::Evolve,
            Order::Refund(_) | Order::BuyCard(_) | Order::BuyPassive(_) => Sound::Coin,
            _ => Sound::Equip,
        });
        let content = self.assets.content.clone();
        // It was allowed a moment ago. If another window has spent the gold since, nothing changes.
        let carry_out = move |profile: &mut Profile| _ = profile.order(&content, &order);
        match &mut self.sandbox {
            Some(sandbox) => {
                carry_out(&mut sandbox.outfit);
                sandbox.is_chosen = true;
            }
            None => {
                let written = self.profile.change(carry_out);
                self.report_write(written);
            }
        }
        self.set_up_again();
    }

    /// The battle has not begun, so a new one can take its place.
    fn set_up_again(&mut self) {
        let layout = self.fight.as_ref().map(|fight| fight.run.battle().layout().clone());
        if let (Some(round), Some(layout)) = (self.fight_round(), layout) {
            match self.new_fight(Bout::Round(round), layout) {
                Ok(fight) => self.fight = Some(fight),
                Err(cause) => self.tell(Phrase::CannotOpen, cause),
            }
        }
    }
}
