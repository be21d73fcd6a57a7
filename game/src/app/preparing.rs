//! Before a round: the loadout, and where the weapons stand.

use super::{App, Bout, Screen};
use crate::{assets::Phrase, audio::Sound};
use castle_rules::{Content, Difficulty, Loadout, Order, Profile, RoundId, Turret, Vec2, Whole};
use fyrox::core::algebra::Vector2;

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

impl Sandbox {
    pub fn order(&mut self, content: &Content, order: &Order) {
        self.is_chosen |= self.outfit.order(content, order).is_ok();
    }
}

impl App {
    /// Whose things go into battle.
    pub fn outfit(&self) -> &Profile {
        self.sandbox.as_ref().map_or(self.saves.profile(), |sandbox| &sandbox.outfit)
    }

    /// Without what the running battle has earned.
    pub(super) fn banked_xp(&self) -> u32 {
        self.saves.profile().xp().saturating_add(
            self.sandbox
                .as_ref()
                .filter(|_| self.difficulty != Difficulty::Classic)
                .map_or(0, |it| it.xp),
        )
    }

    pub fn loadout(&self) -> Loadout {
        self.loadout_for(self.fight_round().unwrap_or(RoundId::FIRST))
    }

    pub(super) fn loadout_for(&self, round: RoundId) -> Loadout {
        let mut loadout = self.outfit().loadout(&self.assets.content, round);
        loadout.xp = self.banked_xp();
        // A suspended hunt has its consumables with it, and the bag hears of their use only at its end.
        for taken in self
            .suspended()
            .iter()
            .flat_map(|it| &it.replay.setup().kit)
            .flat_map(|it| &it.supplies)
        {
            let held = loadout.supplies.remove(&taken.id).map_or(0, Whole::get);
            let left = held.saturating_sub(taken.count);
            loadout.supplies.extend((left > 0).then(|| (taken.id.clone(), Whole::clamped(left))));
        }
        loadout
    }

    pub(super) fn stock_sandbox(&mut self, round: RoundId) {
        if self.launch.is_sandbox() {
            let usual =
                Profile::typical(&self.assets.content, round, self.difficulty).into_sandbox();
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
            && self.hunt().is_none()
            && self.unlocks().weapon_slots > 0
    }

    /// The middle of where each mount's weapon stands, while they can be moved.
    pub fn mounts(&self) -> impl Iterator<Item = Vec2> {
        let fight = self.fight.as_ref().filter(|_| self.screen == Screen::Preparing);
        let battle = fight.map(|fight| fight.run.battle());
        let armed = battle.filter(|it| it.combat().is_some_and(|it| !it.turrets.is_empty()));
        let mounts = armed.into_iter().flat_map(|battle| &battle.layout().mounts);
        mounts.map(|&mount| Turret::above(mount))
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

    /// The battle has not begun, so a new one can take its place.
    pub(super) fn set_up_again(&mut self) {
        let layout = self.fight.as_ref().map(|fight| fight.run.battle().layout().clone());
        if let (Some(round), Some(layout)) = (self.fight_round(), layout) {
            match self.new_fight(Bout::Round(round), layout) {
                Ok(fight) => self.fight = Some(fight),
                Err(cause) => self.tell(Phrase::CannotOpen, cause),
            }
        }
    }
}
