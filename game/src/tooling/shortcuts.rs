//! What a script can do that a player cannot: jump to a place, skip time, and look into a battle.

use super::{Remote, remote::click_mouse};
use crate::{
    app::{Bout, Destination, Screen},
    screens::Part,
};
use castle_rules::{
    Battle, Bot, BotKind, Command, Content, Replay, RoundId, Run, Vec2, grove::STEPS_PER_SECOND,
};
use fyrox::core::algebra::Vector2;

pub(super) fn play_on(run: &mut Run, bot: &mut Bot, is_done: impl Fn(&Battle) -> bool) {
    let mut commands = Vec::new();
    while !is_done(run.battle()) && run.battle().outcome().is_none() {
        bot.act(run.battle(), &mut commands);
        commands.drain(..).for_each(|command| run.command(command));
        run.step();
    }
}

impl Remote {
    /// Taps each monster as it lands, until the battle ends.
    pub fn tap_to_the_end(&self) {
        self.until_app(|app, ui| {
            let Some(fight) = app.running_fight() else { return Some(()) };
            let landed = fight.run.battle().monsters().iter().find(|m| m.height == 0.0)?.centre();
            click_mouse(app, app.viewport.to_window(landed), ui);
            None
        });
    }

    /// Goes to a map, as the arrows or the Map button would.
    pub fn open_map(&self, stage: u32) {
        self.with_app(move |app, _| app.go(Destination::Map(stage)));
        self.wait_for(Screen::RoundSelect);
    }

    /// From a map, the pause menu or a result, as the Fight and Start buttons would.
    pub fn open_round(&self, id: RoundId) {
        self.approach(id);
        self.begin_round();
    }

    /// As the Fight button would, and until its stage is in sight.
    pub fn approach(&self, id: RoundId) {
        self.with_app(move |app, _| app.go(Destination::Battle(Bout::Round(id))));
        self.reaches(Screen::Preparing);
    }

    pub fn begin_round(&self) {
        if self.reaches(Screen::Preparing) {
            self.click_part(Part::Begin);
        }
        self.wait_for(Screen::Playing);
    }

    /// From the hub, a result or another battle, as the hub's button would.
    pub fn open_hunt(&self, ground: u32) {
        self.with_app(move |app, _| app.go(Destination::Battle(Bout::Hunt(ground))));
        self.wait_for(Screen::Playing);
    }

    /// From a map, a pause or a result.
    pub fn open_hub(&self) {
        self.with_app(|app, _| app.go(Destination::Hub));
        self.wait_for(Screen::Hub);
    }

    /// Skips ahead in the Grove, with its bot stepping in twice a minute.
    pub fn keep_grove(&self, minutes: u32) {
        self.with_app(move |app, _| {
            app.change_grove(|grove, on| {
                for _ in 0..2 * minutes {
                    grove.keep(on);
                    (0..30 * STEPS_PER_SECOND).for_each(|_| _ = grove.step(on));
                }
            });
        });
    }

    /// As opening its file would.
    pub fn watch(&self, replay: Replay) {
        self.with_app(move |app, _| {
            app.go(Destination::Battle(Bout::Replay(Box::new(replay.clone()))))
        });
        self.wait_for(Screen::Playing);
    }

    /// For the battle's next tick.
    pub fn command(&self, command: Command) {
        self.with_app(move |app, _| app.fight.iter_mut().for_each(|it| it.run.command(command)));
    }

    /// How many of the battle's monsters, and of the player's shots, are in the window.
    pub fn count_in_sight(&self) -> (usize, usize) {
        self.until_app(|app, _| {
            let is_seen = |at: Vec2| app.viewport.visible().contains(Vector2::new(at.x, at.y));
            let monsters = app.fight.as_ref()?.run.battle().monsters().iter();
            let shots = app.combat()?.missiles.iter().filter(|it| it.age > 0 && is_seen(it.at));
            Some((monsters.filter(|it| is_seen(it.centre())).count(), shots.count()))
        })
    }

    /// Skips ahead in the battle with a bot at the controls, until `is_done` or the verdict.
    pub fn let_bot_play(&self, kind: BotKind, is_done: impl Fn(&Battle) -> bool + Send + 'static) {
        self.with_app(move |app, _| {
            let mut bot = Bot::new(app.assets.content.bot_skill(kind), 1);
            app.fight.iter_mut().for_each(|fight| play_on(&mut fight.run, &mut bot, &is_done));
        });
    }

    /// From now on, as if the game had been started with `--sandbox`.
    pub fn enter_sandbox(&self) {
        self.with_app(|app, _| app.launch.sandbox = true);
    }

    /// From a result, as the Ending button would.
    pub fn open_ending(&self) {
        self.with_app(|app, _| app.go(Destination::Ending));
        self.wait_for(Screen::Ending);
    }

    /// Skips ahead in the battle, tapping whichever monster nears the gate at the given pace.
    pub fn skip_to(&self, tick: u32, ticks_per_tap: Option<u32>) {
        self.with_app(move |app, _| {
            let Some(run) = app.fight.as_mut().map(|fight| &mut fight.run) else { return };
            while run.battle().tick() < tick && run.battle().outcome().is_none() {
                let is_due = ticks_per_tap.is_some_and(|gap| run.battle().tick() % gap == 0);
                let monsters = run.battle().monsters().iter();
                let nearest = monsters.max_by(|a, b| a.ground.y.total_cmp(&b.ground.y));
                if let Some(at) =
                    nearest.filter(|m| is_due && m.ground.y > 640.0).map(|m| m.centre())
                {
                    run.command(Command::Tap(run.battle().point(at)));
                }
                run.step();
            }
        });
    }

    pub fn battle(&self) -> Battle {
        self.until_app(|app, _| Some(app.fight.as_ref()?.run.battle().clone()))
    }

    pub fn content(&self) -> Content {
        self.with_app(|app, _| app.assets.content.clone())
    }

    /// Its sprites, and the draw calls that they take.
    pub fn count_canvas(&self) -> (usize, usize) {
        self.with_app(|app, ui| {
            let quads = &app.interface.canvas(ui).quads;
            (quads.len(), quads.chunk_by(|a, b| a.texture == b.texture).count())
        })
    }
}
