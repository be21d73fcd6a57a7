use crate::{
    Battle, Bot, BotSkill, Command, Event, Layout, Outcome, Rank, Replay, Setup, Snapshot,
};
use serde::Serialize;

/// Who taps.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pilot {
    Player,
    Bot(BotSkill),
}

#[derive(Clone, Debug)]
enum Controller {
    Player,
    Bot(Bot),
    Replay(Box<Replay>),
    /// A replay that is handed to the player where it stops.
    Suspended(Box<Replay>),
}

/// A battle that records itself. The game and the tools both play through this type, which is why
/// they reach the same state.
#[derive(Clone, Debug)]
pub struct Run {
    battle: Battle,
    seed: u64,
    controller: Controller,
    queued: Vec<Command>,
    record: Vec<(u32, Command)>,
    /// Whether a resumed run arrived in another state than the one that was stored.
    has_resumed_wrongly: bool,
    /// A hunt has no list of its monsters, so [`Run::finish`] notes those that it sees.
    hunted: Vec<Appearance>,
}

/// How a finished battle went, as `xtask simulate --json` prints it.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Summary {
    pub outcome: Outcome,
    pub ticks: u32,
    pub kills: u32,
    pub castle_hp: u32,
    pub state_hash: String,
    spawns: Vec<Appearance>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
struct Appearance {
    tick: u32,
    rank: Rank,
    hp: u32,
}

impl Run {
    /// Fails as [`Battle::new`] does.
    pub fn new(setup: Setup, layout: Layout, seed: u64, pilot: Pilot) -> Result<Self, String> {
        let controller = match pilot {
            Pilot::Player => Controller::Player,
            Pilot::Bot(skill) => Controller::Bot(Bot::new(skill, seed)),
        };
        Ok(Self::start(Battle::new(setup, layout, seed)?, seed, controller))
    }

    /// Plays a recording again. Fails as [`Battle::new`] does.
    pub fn watch(replay: Replay) -> Result<Self, String> {
        Ok(Self::start(replay.battle()?, replay.seed, Controller::Replay(Box::new(replay))))
    }

    /// Takes up what [`Run::suspend`] gave. Without a snapshot that fits, [`Run::catch_up`] must then
    /// play it to where it stopped. Fails as [`Battle::new`] does.
    pub fn resume(replay: Replay, snapshot: Option<&Snapshot>) -> Result<Self, String> {
        let fits =
            |it: &Battle| it.setup() == replay.setup() && it.state_hash() == replay.state_hash;
        Ok(match snapshot.and_then(Snapshot::restore).filter(fits) {
            Some(battle) => Self {
                record: replay.commands,
                ..Self::start(battle, replay.seed, Controller::Player)
            },
            None => {
                Self::start(replay.battle()?, replay.seed, Controller::Suspended(Box::new(replay)))
            }
        })
    }

    /// [`Run::resume`] and all of [`Run::catch_up`], for a round, which is short.
    pub fn restore(replay: Replay) -> Result<Self, String> {
        let mut run = Self::resume(replay, None)?;
        run.catch_up(u32::MAX);
        Ok(run)
    }

    /// `None` for a round.
    pub fn snapshot(&self) -> Option<Snapshot> {
        Snapshot::of(&self.battle)
    }

    /// Plays up to this many ticks of a resumed run. Returns the share that is done; at 1 the
    /// player has the controls again.
    pub fn catch_up(&mut self, ticks: u32) -> f32 {
        let Controller::Suspended(replay) = &self.controller else { return 1.0 };
        let end = replay.ticks;
        for _ in 0..ticks.min(end - self.battle.tick()) {
            self.step();
        }
        if self.battle.tick() < end && self.battle.outcome().is_none() {
            return self.battle.tick() as f32 / end as f32;
        }
        let stored = std::mem::replace(&mut self.controller, Controller::Player);
        self.has_resumed_wrongly =
            matches!(stored, Controller::Suspended(it) if self.differs_from(&it));
        1.0
    }

    /// The recording so far.
    pub fn suspend(&self) -> Replay {
        Replay::new(&self.battle, self.seed, self.record.clone())
    }

    fn start(battle: Battle, seed: u64, controller: Controller) -> Self {
        Self {
            battle,
            seed,
            controller,
            queued: Vec::new(),
            record: Vec::new(),
            has_resumed_wrongly: false,
            hunted: Vec::new(),
        }
    }

    /// Queues a command for the next tick. A replay takes none.
    pub fn command(&mut self, command: Command) {
        if matches!(self.controller, Controller::Player | Controller::Bot(_)) {
            self.queued.push(command);
        }
    }

    pub fn step(&mut self) -> &[Event] {
        if self.battle.outcome().is_some() {
            self.queued.clear();
            return &[];
        }
        let tick = self.battle.tick() + 1;
        match &mut self.controller {
            Controller::Player => {}
            Controller::Bot(bot) => bot.act(&self.battle, &mut self.queued),
            Controller::Replay(replay) | Controller::Suspended(replay) => {
                let due =
                    replay.commands[self.record.len()..].iter().take_while(|(t, _)| *t <= tick);
                self.queued.extend(due.map(|(_, command)| command));
            }
        }
        self.record.extend(self.queued.iter().map(|&command| (tick, command)));
        let events = self.battle.step(&self.queued);
        self.queued.clear();
        events
    }

    /// Plays on to the verdict, which the time limit guarantees.
    pub fn finish(&mut self) -> Summary {
        let outcome = loop {
            match self.battle.outcome() {
                Some(outcome) => break outcome,
                None => self.step_and_note(),
            }
        };
        let battle = &self.battle;
        let appeared = battle.setup().spawns.iter().filter(|spawn| spawn.tick <= battle.tick());
        Summary {
            outcome,
            ticks: battle.tick(),
            kills: battle.kills(),
            castle_hp: battle.castle_hp(),
            state_hash: battle.state_hash(),
            spawns: appeared
                .map(|spawn| Appearance { tick: spawn.tick, rank: spawn.rank, hp: spawn.hp.get() })
                .chain(self.hunted.iter().cloned())
                .collect(),
        }
    }

    fn step_and_note(&mut self) {
        self.step();
        let Some(hunt) = self.battle.hunt() else { return };
        for event in self.battle.events() {
            if let &Event::Spawned { rank, .. } = event {
                let (tick, hp) = (self.battle.tick(), hunt.hp_of(rank).ceil());
                self.hunted.push(Appearance { tick, rank, hp });
            }
        }
    }

    pub fn battle(&self) -> &Battle {
        &self.battle
    }

    pub fn is_played_by_hand(&self) -> bool {
        matches!(self.controller, Controller::Player)
    }

    pub fn is_replay(&self) -> bool {
        matches!(self.controller, Controller::Replay(_))
    }

    /// Whether a replay has ended, or a resumed run has caught up, in another state than it recorded.
    pub fn has_diverged(&self) -> bool {
        match &self.controller {
            Controller::Replay(replay) => {
                self.battle.outcome().is_some() && self.differs_from(replay)
            }
            _ => self.has_resumed_wrongly,
        }
    }

    fn differs_from(&self, replay: &Replay) -> bool {
        replay.ticks != self.battle.tick() || replay.state_hash != self.battle.state_hash()
    }

    /// The recording: the one being watched, or this battle's own once it has its verdict.
    pub fn replay(&self) -> Option<Replay> {
        if let Controller::Replay(replay) = &self.controller {
            return Some((**replay).clone());
        }
        self.battle.outcome().map(|_| self.suspend())
    }
}
