//! A player who does anything at all, and then looks for the way back to the title.

use super::{Remote, remote::click_mouse};
use crate::{
    app::{App, Bout, Destination, Dialog, Question, Screen, Target},
    input::{Input, PadButton, Switch},
    screens::{Part, front_sheet},
};
use castle_rules::{Bot, BotKind, Vec2};
use fyrox::{
    core::algebra::Vector2,
    event::TouchPhase,
    gui::UserInterface,
    keyboard::KeyCode,
    rand::{Rng, SeedableRng, rngs::StdRng, seq::SliceRandom},
};
use std::collections::BTreeMap;

const KEYS: &[KeyCode] = {
    use KeyCode::*;
    &[
        Space, Enter, Escape, Tab, ArrowUp, ArrowDown, ArrowLeft, ArrowRight, KeyW, KeyA, KeyS,
        KeyD, KeyE, KeyQ, KeyC, KeyF, KeyP, KeyZ, Digit1, Digit2, Digit3, Digit9, F1,
    ]
};
const BUTTONS: &[PadButton] = {
    use PadButton::*;
    &[A, B, X, Y, Lb, Rb, Lt, Rt, L3, Select, Start, Up, Down, Left, Right]
};
/// Each leads towards the title. The first that is in sight and enabled is taken.
const EXITS: &[Part] = {
    use Part::*;
    &[
        PromptNo,
        PromptYes,
        ControlsClose,
        CopiesClose,
        SettingsClose,
        LoadoutClose,
        CardClose,
        GuideOk,
        Choice1,
        Pause,
        PauseHome,
        Suspend,
        PauseMap,
        ResultMap,
        ResultHub,
        Next,
        PrepareMap,
        HubMap,
        GroveLeave,
        EndingHome,
        MapHome,
    ]
};
/// A way home that takes more clicks goes in circles.
const MOST_CLICKS: u32 = 150;

/// How many inputs each screen got, by the name of its `.ui` file.
type Visits = BTreeMap<String, u32>;

impl Remote {
    /// From the title and back to it. Fails with the first thing that went wrong.
    pub fn run_monkey(&self, seed: u64, inputs: u32) -> Result<Visits, String> {
        let (mut random, mut visits, mut sent) = (StdRng::seed_from_u64(seed), Visits::new(), 0);
        self.wait_for(Screen::Title);
        self.with_app(move |app, _| set_out(app, seed));
        let visits = self.until_app(move |app, ui| {
            if let Err(fault) = check(app) {
                return Some(Err(fault));
            }
            let is_waiting =
                app.travel.is_some() || matches!(app.screen, Screen::Loading | Screen::RoundClear);
            // A hand that never paused would never get past a panel that opens under it.
            let is_waiting = is_waiting || !app.controls.filter.is_ready(app.clock);
            // Some inputs come in the same update as the last, and most give the game time to act.
            while sent < inputs && random.gen_bool(if is_waiting { 0.03 } else { 0.3 }) {
                *visits.entry(front_sheet(app).as_ref().into()).or_default() += 1;
                act(app, ui, &mut random);
                sent += 1;
            }
            app.quitting = false;
            (sent == inputs).then(|| Ok(std::mem::take(&mut visits)))
        })?;
        self.go_home().map(|()| visits)
    }

    /// With the mouse alone, in whatever window the monkey has left.
    fn go_home(&self) -> Result<(), String> {
        let (mut clicks, mut next_click) = (Vec::new(), 0.0);
        self.until_app(move |app, ui| {
            app.quitting = false;
            if app.travel.is_some()
                || app.curtain > 0.0
                || app.clock < next_click
                || !app.controls.filter.is_ready(app.clock)
            {
                return None;
            }
            if let Err(fault) = check(app) {
                return Some(Err(fault));
            }
            let is_home = app.screen == Screen::Title && app.notices.dialogs.is_empty();
            if is_home && next_click > 0.0 {
                return Some(Ok(()));
            }
            if clicks.len() as u32 > MOST_CLICKS {
                return Some(Err(format!("there is no way out of {:?}: {clicks:?}", app.screen)));
            }
            let is_leaving = matches!(
                app.notices.dialogs.last(),
                Some(Dialog::Ask(Question::LeaveForMap | Question::LeaveForTitle))
            );
            let buttons = Vec::from_iter(app.interface.buttons(ui, front_sheet(app)));
            let exits =
                EXITS.iter().skip(is_leaving.into()).filter(|&&it| app.why_not(it).is_none());
            let exit = exits.into_iter().find_map(|&exit| buttons.iter().find(|it| it.0 == exit));
            if let Some((_, bounds)) = exit.filter(|_| next_click > 0.0) {
                click_mouse(app, bounds.center(), ui);
            }
            clicks.extend((app.screen != Screen::Loading).then_some(exit.map(|it| it.0)));
            next_click = app.clock + 0.2;
            None
        })
    }
}

/// Random clicks alone would seldom get far from the title.
fn set_out(app: &mut App, seed: u64) {
    let (unlocks, last) = (app.unlocks(), app.saves.profile().frontier(app.campaign()));
    match seed % 6 {
        0 => app.start(Destination::Battle(Bout::Round(last))),
        1 if unlocks.hub => app.start(Destination::Hub),
        2 if app.is_ground_open(1) => app.start(app.hunt_on(1)),
        3 if unlocks.grove => app.start(Destination::Grove),
        4 => {}
        _ => app.start(Destination::Map(last.stage)),
    }
}

/// What is loaded must be what the screen shows.
fn check(app: &App) -> Result<(), String> {
    use Screen::*;
    let needs_fight = matches!(app.screen, Preparing | Playing | Paused | RoundClear | Result);
    let is_sound = app.travel.is_some()
        || app.screen == Loading
        || (needs_fight, app.screen == Grove) == (app.fight.is_some(), app.stay.is_some());
    if is_sound { Ok(()) } else { Err(format!("{:?} shows another place", app.screen)) }
}

fn act(app: &mut App, ui: &mut UserInterface, random: &mut StdRng) {
    let anywhere = ui.screen_size().map(|side| random.gen_range(-0.02..1.02) * side);
    // A reset, and the ways out, would end most sprees too soon.
    let mut targets = app.targets(ui);
    targets.retain(|(it, _)| match it {
        Target::Button(Part::ResetSave) => random.gen_bool(0.1),
        Target::Button(part) if EXITS.contains(part) => random.gen_bool(0.5),
        _ => true,
    });
    let aimed = targets.choose(random).map_or(anywhere, |(_, bounds)| bounds.center());
    let at = if random.gen_bool(0.75) { aimed } else { anywhere };
    let switch = match random.gen_bool(0.6) {
        true => Switch::Key(KEYS[random.gen_range(0..KEYS.len())]),
        false => Switch::Pad(BUTTONS[random.gen_range(0..BUTTONS.len())]),
    };
    let id = random.gen_range(0..3);
    let finger = |phase| Input::Finger { id, phase, at };
    let inputs = match random.gen_range(0..100) {
        0..35 => return click_mouse(app, at, ui),
        35..47 => vec![finger(TouchPhase::Started), finger(TouchPhase::Ended)],
        47..67 => vec![Input::Down(switch), Input::Up(switch)],
        67..69 => vec![Input::Down(switch)],
        69..71 => vec![Input::Up(switch)],
        71..74 => vec![finger(TouchPhase::Started)],
        74..77 => vec![finger(TouchPhase::Moved)],
        77..79 => vec![finger(TouchPhase::Ended)],
        79 => vec![finger(TouchPhase::Cancelled)],
        80..82 => vec![Input::MouseMoved(at), Input::MouseDown],
        82..84 => vec![Input::MouseMoved(at), Input::MouseUp],
        84..86 => vec![Input::MouseMoved(at), Input::RightClick],
        86..88 => {
            vec![Input::Stick(Vec2::new(random.gen_range(-1.0..1.0), random.gen_range(-1.0..1.0)))]
        }
        88 => vec![Input::Stick(Vec2::default()), Input::PadLost],
        89 => vec![Input::FocusLost],
        90..93 => vec![Input::FocusGained],
        93 => vec![Input::Hidden],
        94..97 => {
            let sizes = [
                (240, 240),
                (360, 640),
                (640, 360),
                (1280, 720),
                (1280, 300),
                (240, 2000),
                (3440, 1440),
            ];
            let (width, height) = sizes[random.gen_range(0..sizes.len())];
            return ui.set_screen_size(Vector2::new(width, height).cast());
        }
        _ => {
            // Time passes, so that battles end.
            let mut bot = Bot::new(app.assets.content.bot_skill(BotKind::Expert), 1);
            if let Some(fight) = app.running_fight() {
                let until = fight.run.battle().tick() + random.gen_range(0..9000);
                super::shortcuts::play_on(&mut fight.run, &mut bot, |it| it.tick() >= until);
            }
            vec![Input::MouseMoved(at)]
        }
    };
    inputs.into_iter().for_each(|input| app.take_input(input, ui));
}
