//! A battle from the game's side: starting and pausing it.

use super::{App, Bout, Deed, Receipt, Screen, flow::Trigger, reticle::Reticle};
use crate::{assets::Stance, view::Crowd};
use castle_rules::{Combat, Command, Event, Layout, Outcome, Pilot, Replay, RoundId, Run, Vec2};

/// What a tap comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Aim {
    Mouse,
    Finger(u64),
    Reticle,
}

pub(crate) struct Fight {
    pub run: Run,
    /// The part of a tick that has passed since the last one.
    pub ticks_owed: f32,
    /// Taps that the `Combat` script has yet to take. `None` lands wherever the reticle is by then.
    pub taps: Vec<Option<Vec2>>,
    /// What is still down after a tap, the latest last.
    pub held: Vec<Aim>,
    /// What has been picked up from its button, and by what.
    pub drags: Vec<(Aim, Deed)>,
    /// While preparing, the mount whose weapon is being moved.
    pub lifted: Option<usize>,
    pub reticle: Reticle,
    pub crowd: Crowd,
    pub god_mode: bool,
    /// When the clock was last tapped while paused.
    clock_taps: Vec<f32>,
    pub receipt: Option<Receipt>,
    /// Names a hunt, so that it is paid for once however often it is resumed.
    pub(super) ticket: u32,
    /// The share of a resumed hunt that has been played again.
    pub(super) caught_up: f32,
    /// Whether the next tick has its answer to a level's choices.
    has_answered: bool,
    /// What a hunt's warden is doing besides walking, and until when.
    pub gesture: Option<(Stance, f32)>,
}

impl Fight {
    pub fn pays_gold(&self) -> bool {
        self.run.is_played_by_hand() && !self.run.battle().god_mode_used()
    }

    pub fn is_won(&self) -> bool {
        self.run.battle().outcome() == Some(Outcome::Cleared)
    }

    /// Whether the result's obvious button leads onward, and not to another try.
    pub fn goes_on(&self) -> bool {
        self.is_won() || self.run.battle().hunt().is_some()
    }

    /// Whether a hunt stands still for the player to choose.
    pub fn awaits_choice(&self) -> bool {
        let has_offer = self.run.battle().hunt().is_some_and(|hunt| !hunt.build.offer.is_empty());
        has_offer && self.run.is_played_by_hand() && !self.has_answered
    }

    pub(super) fn answer(&mut self, command: Command) {
        self.run.command(command);
        self.has_answered = true;
    }

    pub fn step(&mut self) -> &[Event] {
        self.has_answered = false;
        self.run.step()
    }

    pub(super) fn press(&mut self, aim: Aim, at: Option<Vec2>) {
        if self.run.is_played_by_hand() {
            self.taps.push(at);
            self.held.push(aim);
        }
    }

    /// Five taps within two seconds toggle god mode.
    pub(super) fn tap_clock(&mut self, now: f32) {
        const TAPS: usize = 5;
        const WITHIN_SECONDS: f32 = 2.0;
        self.clock_taps.retain(|&then| now - then <= WITHIN_SECONDS);
        self.clock_taps.push(now);
        if self.clock_taps.len() == TAPS && !self.run.is_replay() {
            self.clock_taps.clear();
            self.god_mode = !self.god_mode;
            self.run.command(Command::GodMode(self.god_mode));
        }
    }
}

impl App {
    pub(super) fn new_fight(&self, bout: Bout, layout: Layout) -> Result<Fight, String> {
        let content = &self.assets.content;
        let seed = self.launch.seed.unwrap_or_else(fyrox::rand::random);
        let bot = self.launch.bot.map(|kind| Pilot::Bot(content.bot_skill(kind)));
        let mut ticket = fyrox::rand::random();
        let run = match bout {
            Bout::Resumed(hunt) => {
                ticket = hunt.ticket;
                Run::resume(hunt.replay)?
            }
            Bout::Hunt(ground) => {
                let loadout = self.outfit().hunt_loadout(content, ground);
                let setup = match bot {
                    None => content.hunt_setup(ground, &loadout)?,
                    Some(_) => content.usual_hunt_setup(ground)?,
                };
                Run::new(setup, layout, seed, bot.unwrap_or(Pilot::Player))?
            }
            Bout::Replay(replay) => Run::watch(*replay)?,
            Bout::Round(id) => {
                // A bot brings the usual things, so that the tools can repeat its battle.
                let setup = match self.launch.bot {
                    None => Some(content.setup(id, self.difficulty, &self.loadout_for(id))?),
                    Some(_) => content.usual_setup(id, self.difficulty),
                };
                let setup = setup.ok_or_else(|| format!("there is no round {id}"))?;
                Run::new(setup, layout, seed, bot.unwrap_or(Pilot::Player))?
            }
        };
        Ok(Fight {
            run,
            ticks_owed: 0.0,
            taps: Vec::new(),
            held: Vec::new(),
            drags: Vec::new(),
            lifted: None,
            reticle: Reticle::default(),
            crowd: Crowd::default(),
            god_mode: false,
            clock_taps: Vec::new(),
            receipt: None,
            ticket,
            caught_up: 0.0,
            has_answered: false,
            gesture: None,
        })
    }

    /// The battle, while its time is passing.
    pub fn running_fight(&mut self) -> Option<&mut Fight> {
        let is_running = self.is_in_battle();
        self.fight.as_mut().filter(|_| is_running)
    }

    /// The battle's round in today's campaign, which an old replay may no longer have.
    pub fn fight_round(&self) -> Option<RoundId> {
        let setup =
            Some(self.fight.as_ref()?.run.battle().setup()).filter(|it| it.hunt.is_none())?;
        let id =
            RoundId::new(self.campaign().stage_number(setup.stage.as_str())?, setup.round.round);
        self.campaign().plan(id).map(|_| id)
    }

    /// `None` outside a battle, and on Classic.
    pub fn combat(&self) -> Option<&Combat> {
        self.fight.as_ref()?.run.battle().combat()
    }

    pub(super) fn fight_replay(&self) -> Option<Replay> {
        self.fight.as_ref()?.run.replay()
    }

    /// Until the very first monster of a new player's first round has been killed.
    pub fn shows_first_hint(&self) -> bool {
        let first_best =
            self.saves.profile().best(self.campaign(), RoundId::FIRST, self.difficulty);
        self.fight
            .as_ref()
            .is_some_and(|f| f.run.is_played_by_hand() && f.run.battle().kills() == 0)
            && self.screen == Screen::Playing
            && self.fight_round() == Some(RoundId::FIRST)
            && first_best.is_none()
    }

    /// Whether the battle just won was the campaign's last. A replay of it counts only for someone
    /// who has won it too.
    pub fn has_finished_campaign(&self) -> bool {
        let last = self.fight_round().filter(|&id| self.campaign().next(id).is_none());
        self.fight.as_ref().zip(last).is_some_and(|(fight, id)| {
            fight.is_won()
                && (!fight.run.is_replay() || self.saves.profile().has_cleared(self.campaign(), id))
        })
    }

    pub(super) fn pause(&mut self) {
        if self.screen == Screen::Playing {
            self.drop_fingers();
            self.fire(Trigger::Pause);
            self.suspend();
        }
    }

    /// Whatever is down on the field stops counting.
    pub(super) fn drop_fingers(&mut self) {
        self.controls.thumb = None;
        if let Some(fight) = &mut self.fight {
            fight.held.clear();
            fight.drags.clear();
        }
    }
}
