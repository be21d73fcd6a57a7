//! What a script can do that a player cannot: jump to a place, skip time, and look into a battle.

use super::remote::{Remote, Showing, click_mouse};
use crate::{
    navigation::{Destination, ToEnding, ToHub, ToHunt, ToMap, ToRound, Transition, to_replay},
    plugin::PaintFor,
    render::is_within,
    services::{
        input::Input,
        saves::{Saves, open_storage},
    },
    sessions::GroveSession,
};
use castle_rules::{
    Battle, Bot, BotKind, Command, Content, HuntFile, Replay, RoundId, Run, SuspendedHunt,
    grove::STEPS_PER_SECOND,
};
use std::{path::Path, sync::Arc, time::Instant};

pub fn play_on(run: &mut Run, bot: &mut Bot, is_done: impl Fn(&Battle) -> bool) {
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
        self.until_director(|director, ui| {
            let Some(session) = director.battle().filter(|it| it.is_running) else {
                return Some(());
            };
            let landed = session.battle().monsters().iter().find(|m| m.height == 0.0)?.centre();
            click_mouse(director, director.ctx.viewport.to_window(landed), ui);
            None
        });
    }

    /// From anywhere, as a button that leads there would.
    pub(crate) fn go(&self, to: Arc<dyn Destination>) {
        self.with_director(move |director, ui| director.apply(Transition::Go(to.clone()), ui));
    }

    pub fn open_map(&self, stage: u32) {
        self.go(Arc::new(ToMap(stage)));
        self.wait_for(Showing::RoundSelect);
    }

    /// Works out a sandbox's outfit ahead of that round. A real save has no such work to do.
    pub fn dress_for(&self, id: RoundId) {
        self.with_director(move |director, _| director.ctx.player.dress_for(id));
    }

    /// As the Fight and Start buttons would.
    pub fn open_round(&self, id: RoundId) {
        self.approach(id);
        self.begin_round();
    }

    /// As the Fight button would, and until its stage is in sight.
    pub fn approach(&self, id: RoundId) {
        self.go(Arc::new(ToRound::Prepare(id)));
        self.reaches(Showing::Preparing);
    }

    pub fn begin_round(&self) {
        if self.reaches(Showing::Preparing) {
            self.click("begin");
            // Or it would rest on an ability, whose hint hides the others.
            self.with_director(|director, ui| {
                director.take_input(Input::MouseMoved(Default::default()), ui)
            });
        }
        self.wait_for(Showing::Playing);
    }

    pub fn open_hunt(&self, ground: u32) {
        self.go(Arc::new(ToHunt::Begin(ground)));
        self.wait_for(Showing::Playing);
    }

    pub fn open_hub(&self) {
        self.go(Arc::new(ToHub::default()));
        self.wait_for(Showing::Hub);
    }

    /// Skips ahead in the Grove, with its bot stepping in twice a minute.
    pub fn keep_grove(&self, minutes: u32) {
        self.until_director(move |director, _| {
            director.stack.session::<GroveSession>()?.change(&director.ctx, |grove, on| {
                for _ in 0..2 * minutes {
                    grove.keep(on);
                    (0..30 * STEPS_PER_SECOND).for_each(|_| _ = grove.step(on));
                }
            });
            Some(())
        });
    }

    /// As opening its file would.
    pub fn watch(&self, replay: Replay) {
        self.go(to_replay(replay));
        self.wait_for(Showing::Playing);
    }

    /// For the battle's next tick.
    pub fn command(&self, command: Command) {
        self.until_director(move |director, _| director.battle().map(|it| it.run.command(command)));
    }

    /// How many of the battle's monsters, and of the player's shots, are in the window.
    pub fn count_in_sight(&self) -> (usize, usize) {
        self.until_director(|director, _| {
            let (visible, battle) = (director.ctx.viewport.visible(), director.battle()?.battle());
            let is_seen = |at| is_within(at, visible, 0.0);
            let monsters = battle.monsters().iter();
            let shots = battle.combat()?.missiles.iter().filter(|it| it.age > 0 && is_seen(it.at));
            Some((monsters.filter(|it| is_seen(it.centre())).count(), shots.count()))
        })
    }

    /// Skips ahead in the battle with a bot at the controls, until `is_done` or the verdict.
    pub fn let_bot_play(&self, kind: BotKind, is_done: impl Fn(&Battle) -> bool + Send + 'static) {
        self.with_director(move |director, _| {
            let mut bot = Bot::new(director.ctx.assets.content.bot_skill(kind), 1);
            if let Some(session) = director.battle() {
                play_on(&mut session.run, &mut bot, &is_done);
            }
        });
    }

    /// From now on, as if the game had been started with `--sandbox`.
    pub fn enter_sandbox(&self) {
        self.with_director(|director, _| director.ctx.player.is_sandbox = true);
    }

    /// How many panels each has.
    pub fn story_pages(&self) -> Vec<u32> {
        self.with_director(|it, _| {
            it.ctx.assets.story.pages.iter().map(|it| it.panels.get()).collect()
        })
    }

    /// As `--bot` would, until it is dismissed.
    pub fn watch_bot(&self, kind: BotKind, round: RoundId) {
        self.with_director(move |director, _| director.ctx.bot = Some(kind));
        self.open_round(round);
    }

    /// Without the copy of the battle that [`Self::battle`] makes.
    pub fn has_verdict(&self) -> bool {
        self.with_director(|it, _| it.battle().is_none_or(|it| it.battle().outcome().is_some()))
    }

    pub fn dismiss_bot(&self) {
        self.with_director(|director, _| director.ctx.bot = None);
    }

    /// Skips ahead in a battle that plays by itself.
    pub fn skip_until(&self, is_done: impl Fn(&Battle) -> bool + Send + 'static) {
        self.until_director(move |director, _| {
            let run = &mut director.battle()?.run;
            while !is_done(run.battle()) && run.battle().outcome().is_none() {
                run.step();
            }
            Some(())
        });
    }

    /// As at Grandmother's, by its place in the story.
    pub fn open_page(&self, place: usize) {
        self.with_director(move |director, ui| {
            let page = director.ctx.assets.story.pages[place].clone();
            let opening = crate::dialogs::story::StoryDialog::open(page, false, &mut director.ctx);
            director.apply(opening, ui);
        });
        self.wait_updates(3);
    }

    /// If a page of the story has come up.
    pub fn skip_story(&self) {
        self.wait_updates(3);
        if self.shows("story-skip") {
            self.click("story-skip");
        }
    }

    pub fn open_ending(&self) {
        self.go(Arc::new(ToEnding));
        self.wait_for(Showing::Ending);
    }

    /// Skips ahead in the battle, tapping whichever monster nears the gate at the given pace.
    pub fn skip_to(&self, tick: u32, ticks_per_tap: Option<u32>) {
        self.with_director(move |director, _| {
            let Some(run) = director.battle().map(|it| &mut it.run) else { return };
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
        self.until_director(|director, _| Some(director.battle()?.battle().clone()))
    }

    /// The seconds that it takes to write the outfit's profile into this folder, and then the hunt.
    pub fn time_saving(&self, folder: &Path) -> [f64; 2] {
        let mut saves = Saves::new(open_storage(Some(folder)));
        saves.poll(0.0);
        let (profile, run) = self.until_director(|it, _| {
            Some((it.ctx.player.outfit().clone(), it.battle()?.run.clone()))
        });
        let start = Instant::now();
        saves.change_profile(|it| *it = profile);
        let between = Instant::now();
        saves.set_hunt(Some(SuspendedHunt::of(&run, 1)));
        [between - start, between.elapsed()].map(|it| it.as_secs_f64())
    }

    /// What `hunt.json` would hold if the hunt were left now.
    pub fn hunt_file(&self) -> String {
        self.until_director(|director, _| {
            let hunt = SuspendedHunt::of(&director.battle()?.run, 1);
            Some(HuntFile::new(Some(hunt)).to_json())
        })
    }

    pub fn content(&self) -> Content {
        self.with_director(|director, _| (*director.ctx.assets.content).clone())
    }

    /// Its sprites, and the draw calls that they take.
    pub fn count_canvas(&self) -> (usize, usize) {
        self.until(|game, ctx| {
            let director = game.running()?;
            director.paint(PaintFor::Window, ctx);
            let ui = ctx.user_interfaces.first_mut();
            let sprites = director.presenter.interface.canvas(ui).quads.len();
            // The canvas is drawn first, with two triangles for each.
            let calls = ui.drawing_context.get_commands().iter();
            Some((sprites, calls.take_while(|it| it.triangles.start < 2 * sprites).count()))
        })
    }
}
