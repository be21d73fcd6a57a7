//! `shots`: plays the real game and saves a picture of every screen, stage, ground, rig and page of
//! the story, and a clip of each stage.

use crate::{
    bench::hunt::{self, Throng},
    check, clip,
    output::{Output, progress_bar},
    window,
};
use anyhow::{Context, Result};
use castle_game::{
    Language, Launch,
    desktop::WindowSize,
    tooling::{Remote, Showing},
};
use castle_rules::{
    Battle, BotKind, Command, RoundId, TICKS_PER_SECOND,
    content::{Campaign, HuntRules},
};
use fyrox::keyboard::KeyCode;
use serde_json::json;
use std::{
    fs,
    path::{Path, PathBuf},
};

#[derive(clap::Args)]
#[command(args_override_self = true)]
pub struct ShotsFlags {
    /// The folder for the pictures
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// The window's size in pixels
    #[arg(long, value_name = "WxH", default_value = "1280x720")]
    window: WindowSize,
    /// The language of the screens, such as en or ko
    #[arg(long, value_name = "TAG", default_value = "en")]
    lang: Language,
    /// Only these sets, with commas between them [default: all]
    #[arg(long, value_name = "SETS", value_delimiter = ',')]
    only: Vec<Set>,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Set {
    Screens,
    Story,
    Motion,
    Clips,
    Hunts,
}

struct Camera<'a> {
    game: &'a Remote,
    folder: &'a Path,
    files: Vec<PathBuf>,
}

pub fn run(data: &Path, flags: &ShotsFlags, output: Output) -> Result<()> {
    window::ensure_display("3840x2160")?;
    let project = check::checked_project(data)?;
    let (content, throng) =
        (project.content().map_err(crate::output::refusal)?, hunt::throng(&project)?);
    fs::create_dir_all(&flags.out).with_context(|| flags.out.display().to_string())?;
    let launch = Launch {
        data_folder: Some(data.to_owned()),
        language: Some(flags.lang.clone()),
        seed: Some(1),
        ..Launch::default()
    };
    launch.check_request().map_err(anyhow::Error::msg)?;

    let files = window::play(flags.window, launch, |game| {
        let mut camera = Camera { game, folder: &flags.out, files: Vec::new() };
        let campaign = content.campaign();
        let wants = |set| flags.only.is_empty() || flags.only.contains(&set);
        let stages = 1..=campaign.stages.len() as u32;
        let bar = progress_bar(2 * campaign.stages.len() + 3);
        if wants(Set::Screens) {
            camera.menus()?;
            camera.first_round()?;
            camera.first_rewards(campaign)?;
        }
        game.enter_sandbox();
        bar.inc(1);
        if wants(Set::Screens) {
            camera.loadout(campaign)?;
            camera.hub()?;
            for number in stages.clone() {
                camera.stage(campaign, number)?;
                bar.inc(1);
            }
            camera.ending()?;
        }
        if wants(Set::Story) {
            camera.story()?;
        }
        for name in game.rig_names().iter().filter(|_| wants(Set::Motion)) {
            camera.save(&format!("motion-{name}"), game.film_strip(name))?;
        }
        bar.inc(1);
        for number in stages.filter(|_| wants(Set::Clips)) {
            camera.clip(campaign, number)?;
            bar.inc(1);
        }
        if wants(Set::Hunts) {
            camera.hunts(content.hunt(), &throng)?;
            camera.grove()?;
        }
        Ok(camera.files)
    })?;
    let text = format!("Saved {} pictures in {}.", files.len(), flags.out.display());
    output.print(&json!({"files": files}), &text)
}

impl Camera<'_> {
    fn shoot(&mut self, name: &str) -> Result<()> {
        self.save(name, self.game.screenshot())
    }

    fn save(&mut self, name: &str, picture: Option<(WindowSize, Vec<u8>)>) -> Result<()> {
        let (size, rgb) = picture.context("the window cannot be read")?;
        let file = self.folder.join(format!("{name}.png"));
        let png = bakery::art::rgb_png(size.width, size.height, &rgb)?;
        fs::write(&file, png).with_context(|| file.display().to_string())?;
        self.files.push(file);
        Ok(())
    }

    fn click_and_shoot(&mut self, widget: &str, name: &str) -> Result<()> {
        self.game.click(widget);
        self.shoot(name)
    }

    fn menus(&mut self) -> Result<()> {
        let game = self.game;
        game.wait_for(Showing::Title);
        self.shoot("title")?;
        self.click_and_shoot("title-settings", "settings-general")?;
        self.click_and_shoot("battle-tab", "settings-battle")?;
        self.click_and_shoot("open-controls", "controls")?;
        self.click_and_shoot("other-controls", "controls-skills")?;
        game.click("controls-close");
        self.click_and_shoot("save-tab", "settings-save")?;
        self.click_and_shoot("reset-save", "question")?;
        game.click("prompt-no");
        game.click("settings-close");
        self.click_and_shoot("custom-levels", "custom-levels")?;
        game.click("packs-close");
        self.click_and_shoot("start", "loading")?;
        game.wait_for(Showing::RoundSelect);
        game.skip_story();
        game.press(KeyCode::ArrowRight);
        self.shoot("focus")?;
        game.click_marker(1);
        self.shoot("round-card")
    }

    fn first_round(&mut self) -> Result<()> {
        let game = self.game;
        game.click("fight");
        game.wait_for(Showing::Playing);
        game.wait_seconds(3.2);
        self.shoot("first-round")?;
        game.press(KeyCode::Tab);
        game.wait_seconds(0.3);
        self.shoot("reticle")?;
        self.click_and_shoot("pause", "pause")?;
        game.click("resume");
        game.tap_to_the_end();
        game.wait_seconds(0.8);
        self.shoot("round-clear")?;
        self.result("victory")?;

        game.open_round(RoundId::FIRST);
        game.skip_to(u32::MAX, None);
        self.result("defeat")
    }

    fn result(&mut self, name: &str) -> Result<()> {
        self.game.wait_for(Showing::Result);
        self.game.wait_seconds(1.3);
        self.shoot(name)
    }

    /// Everything that comes before a late round.
    fn loadout(&mut self, campaign: &Campaign) -> Result<()> {
        let game = self.game;
        game.open_map(campaign.stages.len() as u32);
        game.click_marker(campaign.rounds_in(campaign.stages.len() as u32));
        self.shoot("round-card-boss")?;
        game.click("fight");
        game.wait_for(Showing::Preparing);
        self.shoot("preparing")?;
        game.click("open-loadout");
        self.shelves(&["weapons", "cards", "wardens", "passives", "souls", "codex"])
    }

    /// Each with its second entry chosen.
    fn shelves(&mut self, shelves: &[&str]) -> Result<()> {
        for shelf in shelves {
            self.click_on_shelf(&format!("{shelf}-tab"));
            self.game.click("cell2");
            // For the preview to be under way.
            self.game.wait_seconds(1.0);
            self.shoot(&format!("shelf-{shelf}"))?;
        }
        self.click_on_shelf("loadout-close");
        Ok(())
    }

    fn click_on_shelf(&self, widget: &str) {
        self.game.reach_shelf(widget, Remote::click);
        self.game.click(widget);
    }

    /// From before a round.
    fn hub(&mut self) -> Result<()> {
        let game = self.game;
        game.click("prepare-hub");
        game.wait_for(Showing::Hub);
        self.shoot("hub")?;
        let counters: [(&str, &[&str]); 6] = [
            ("grandmother-plate", &["presets", "relics", "achievements", "story"]),
            ("gumiho-plate", &["consumables"]),
            ("blacksmith-plate", &["forge"]),
            ("reaper-plate", &["curses"]),
            ("shrine-plate", &["blessings"]),
            ("hub-bag", &["bag", "worn"]),
        ];
        for (button, shelves) in counters {
            self.click_and_shoot(button, button.trim_end_matches("-plate"))?;
            self.shelves(shelves)?;
        }
        Ok(())
    }

    /// A new player's next rounds, which bring the first rewards and guides.
    fn first_rewards(&mut self, campaign: &Campaign) -> Result<()> {
        let game = self.game;
        for plan in campaign.stage_plans(1).skip(1).take(5) {
            game.open_map(1);
            self.dialogs(&format!("{}-map", plan.id))?;
            game.click_marker(plan.id.round);
            game.click("fight");
            if game.reaches(Showing::Preparing) {
                self.dialogs(&format!("{}-preparing", plan.id))?;
                game.click("begin");
            }
            game.let_bot_play(BotKind::Expert, |_| false);
            game.wait_for(Showing::Result);
            self.dialogs(&format!("{}-result", plan.id))?;
        }
        Ok(())
    }

    /// A gift, a choice of cards and a guide, if they come up.
    fn dialogs(&mut self, place: &str) -> Result<()> {
        for (button, name) in
            [("loadout-close", "gift"), ("choice1", "reward"), ("guide-ok", "guide")]
        {
            self.game.wait_seconds(1.2);
            if self.game.shows(button) {
                self.shoot(&format!("{name}-{place}"))?;
                self.game.click(button);
            }
        }
        Ok(())
    }

    /// Its map, the thick of its last round, and the trick of that round's boss.
    fn stage(&mut self, campaign: &Campaign, number: u32) -> Result<()> {
        let game = self.game;
        let plan = campaign.stage_plans(number).last().context("the stage has no rounds")?;
        game.open_map(number);
        self.shoot(&format!("map-{number}-{}", plan.stage.id))?;
        game.open_round(plan.id);
        game.wait_seconds(2.3);
        let last_spawn = game.battle().setup().spawns.last().map_or(0, |spawn| spawn.tick);
        game.let_bot_play(BotKind::Casual, move |battle| battle.tick() >= last_spawn / 3);
        game.wait_seconds(3.0);
        self.shoot(&format!("stage-{number}-{}", plan.stage.id))?;
        game.let_bot_play(BotKind::Expert, |battle| {
            battle
                .monsters()
                .iter()
                .any(|it| it.condition.trick.is_some() && it.condition.phase > 0)
        });
        game.wait_seconds(0.6);
        self.shoot(&format!("boss-{number}-{}", plan.stage.id))?;
        game.let_bot_play(BotKind::Expert, |_| false);
        game.wait_for(Showing::Result);
        Ok(())
    }

    /// Each page as it ends, with all its leaves open that the window has room for.
    fn story(&mut self) -> Result<()> {
        let game = self.game;
        game.open_map(1);
        for (place, panels) in game.story_pages().into_iter().enumerate() {
            game.open_page(place);
            (1..panels).for_each(|_| game.click("story-next"));
            game.wait_seconds(0.5);
            self.shoot(&format!("story-{place}"))?;
            game.click("story-skip");
        }
        Ok(())
    }

    /// A few seconds from the thick of a late round, with the casual bot playing.
    fn clip(&mut self, campaign: &Campaign, number: u32) -> Result<()> {
        let (game, plans) = (self.game, Vec::from_iter(campaign.stage_plans(number)));
        let plan = plans.get(plans.len() * 2 / 3).context("the stage has no rounds")?;
        game.watch_bot(BotKind::Casual, plan.id);
        let spawns = game.battle().setup().spawns.len();
        game.skip_until(move |it| it.dropped().count() >= spawns / 2);
        game.wait_for_rigs();
        game.wait_seconds(1.5);
        let frames =
            game.film(clip::FRAMES, clip::TICKS_PER_FRAME).context("the window cannot be read")?;
        let file = self.folder.join(format!("clip-{number}-{}.gif", plan.stage.id));
        fs::write(&file, clip::gif(&frames)?).with_context(|| file.display().to_string())?;
        self.files.push(file);
        game.dismiss_bot();
        Ok(())
    }

    fn ending(&mut self) -> Result<()> {
        self.result("last-victory")?;
        self.game.open_ending();
        self.shoot("ending")
    }

    /// The first hunt's screens, the thick of each ground, and the largest crowd.
    fn hunts(&mut self, rules: &HuntRules, throng: &Throng) -> Result<()> {
        let game = self.game;
        let is_choosing = |it: &Battle| it.hunt().is_some_and(|it| !it.build.offer.is_empty());
        game.open_hub();
        self.click_and_shoot("hub-hunt", "hunt-set-up")?;
        for (ground, number) in rules.grounds.iter().zip(1..) {
            game.open_hunt(number);
            game.command(Command::GodMode(true));
            let late = ground.bosses[0].seconds.get().saturating_sub(20) * TICKS_PER_SECOND;
            if let Some(event) = &ground.event {
                game.let_bot_play(BotKind::Casual, move |it| {
                    let age = it.hunt().and_then(|hunt| hunt.event(it.tick())).map(|(_, age)| age);
                    age >= Some(3 * TICKS_PER_SECOND) && !is_choosing(it)
                });
                game.wait_seconds(0.5);
                self.shoot(&format!("event-{number}-{}", event.id))?;
                while game.shows("choice1") {
                    game.click("choice1");
                }
            }
            game.let_bot_play(BotKind::Casual, move |it| it.tick() >= late && is_choosing(it));
            game.wait_seconds(0.8);
            if number == 1 {
                self.shoot("hunt-level")?;
            }
            game.click("choice1");
            game.wait_seconds(0.6);
            self.shoot(&format!("hunt-{number}-{}", ground.id))?;
            while game.shows("choice1") {
                game.click("choice1");
            }
            self.end_hunt(number == 1)?;
        }
        hunt::show_throng(game, throng);
        game.wait_seconds(3.0);
        self.shoot("hunt-throng")
    }

    /// From a hunt: a new Grove, and each page of one that has been kept for an hour.
    fn grove(&mut self) -> Result<()> {
        let game = self.game;
        game.press(KeyCode::Escape);
        game.open_hub();
        game.click("hub-grove");
        game.wait_for(Showing::Grove);
        self.shoot("grove-new")?;
        game.keep_grove(60);
        game.wait_seconds(7.0);
        self.shoot("grove")?;
        for (button, name) in [
            ("grove-parties", "grove-parties"),
            ("grove-cell1", "grove-party"),
            ("grove-cell7", "grove-villager"),
            ("grove-build", "grove-build"),
            ("grove-waves", "grove-waves"),
            ("grove-store", "grove-store"),
            ("grove-log", "grove-log"),
        ] {
            self.click_and_shoot(button, name)?;
        }
        Ok(())
    }

    fn end_hunt(&mut self, is_shot: bool) -> Result<()> {
        let game = self.game;
        game.press(KeyCode::Escape);
        if is_shot {
            self.shoot("hunt-pause")?;
        }
        game.click("give-up");
        game.click("prompt-yes");
        game.wait_for(Showing::RoundClear);
        if is_shot {
            game.wait_seconds(1.0);
            self.shoot("hunt-outcome")?;
            self.result("hunt-result")?;
        }
        game.wait_for(Showing::Result);
        Ok(())
    }
}
