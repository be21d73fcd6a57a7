//! A player who does anything at all, and then looks for the way back to the title.

use super::{
    remote::{Remote, Showing, click_mouse},
    shortcuts::play_on,
};
use crate::{
    context::Context,
    navigation::{Destination, ToGrove, ToHub, ToHunt, ToMap, ToRound},
    plugin::{Director, focus_targets, target_name},
    services::input::{Input, InputButton, PadButton},
    sessions::GroveSession,
};
use castle_rules::{Bot, BotKind, Vec2};
use fyrox::{
    core::algebra::Vector2,
    event::TouchPhase,
    gui::UserInterface,
    keyboard::KeyCode,
    rand::{Rng, SeedableRng, rngs::StdRng, seq::SliceRandom},
};
use std::{collections::BTreeMap, sync::Arc};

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
const EXITS: &[&str] = &[
    "prompt-no",
    "prompt-yes",
    "controls-close",
    "copies-close",
    "settings-close",
    "packs-close",
    "loadout-close",
    "card-close",
    "guide-ok",
    "choice1",
    "pause",
    "pause-home",
    "suspend",
    "pause-map",
    "result-map",
    "result-hub",
    "next",
    "prepare-map",
    "hub-map",
    "grove-leave",
    "ending-home",
    "map-home",
];
/// A way home that takes more clicks goes in circles.
const MOST_CLICKS: u32 = 150;

/// How many inputs each screen got, by the name of its `.ui` file.
type Visits = BTreeMap<String, u32>;

impl Remote {
    /// From the title and back to it. Fails with the first thing that went wrong.
    pub fn run_monkey(&self, seed: u64, inputs: u32) -> Result<Visits, String> {
        let (mut random, mut visits, mut sent) = (StdRng::seed_from_u64(seed), Visits::new(), 0);
        self.wait_for(Showing::Title);
        if let Some(to) = self.with_director(move |director, _| first_stop(seed, &director.ctx)) {
            self.go(to);
        }
        let visits = self.until_director(move |director, ui| {
            if let Err(fault) = check(director) {
                return Some(Err(fault));
            }
            let is_waiting = director.scenes.is_leaving()
                || director.is_showing(Showing::Loading)
                || director.is_showing(Showing::RoundClear);
            // A hand that never paused would never get past a panel that opens under it.
            let is_waiting = is_waiting || !director.input.filter.is_ready(director.ctx.clock);
            // Some inputs come in the same update as the last, and most give the game time to act.
            while sent < inputs && random.gen_bool(if is_waiting { 0.03 } else { 0.3 }) {
                *visits.entry(director.name_of(director.stack.front()).into()).or_default() += 1;
                act(director, ui, &mut random);
                sent += 1;
            }
            director.is_quitting = false;
            (sent == inputs).then(|| Ok(std::mem::take(&mut visits)))
        })?;
        self.go_home().map(|()| visits)
    }

    /// With the mouse alone, in whatever window the monkey has left.
    fn go_home(&self) -> Result<(), String> {
        let (mut clicks, mut next_click) = (Vec::new(), 0.0);
        self.until_director(move |director, ui| {
            director.is_quitting = false;
            if !director.scenes.is_settled()
                || director.ctx.clock < next_click
                || !director.input.filter.is_ready(director.ctx.clock)
            {
                return None;
            }
            if let Err(fault) = check(director) {
                return Some(Err(fault));
            }
            let is_home = director.is_showing(Showing::Title) && director.stack.dialogs.is_empty();
            if is_home && next_click > 0.0 {
                return Some(Ok(()));
            }
            if clicks.len() as u32 > MOST_CLICKS {
                return Some(Err(format!(
                    "there is no way out of {}: {clicks:?}",
                    director.name_of(director.stack.base())
                )));
            }
            // The one question to say yes to is the one that its own last click has raised.
            let is_leaving = matches!(clicks.last(), Some(Some("pause-home" | "pause-map")));
            let front = director.stack.front();
            let mut buttons = director.ctx.layouts.buttons_in_sight(ui, front.root());
            buttons.retain(|&(it, _)| front.refusal(it, &director.ctx).is_none());
            let place = |&name: &&'static str| {
                Some((name, buttons.iter().find(|(it, _)| ui[*it].name() == name)?.1))
            };
            let exit =
                EXITS.iter().skip(is_leaving.into()).find_map(place).filter(|_| next_click > 0.0);
            if let Some((_, bounds)) = exit {
                click_mouse(director, bounds.center(), ui);
            }
            clicks.extend((!director.is_showing(Showing::Loading)).then_some(exit.map(|it| it.0)));
            next_click = director.ctx.clock + 0.2;
            None
        })
    }
}

/// Random clicks alone would seldom get far from the title.
fn first_stop(seed: u64, ctx: &Context) -> Option<Arc<dyn Destination>> {
    let (unlocks, last) = (ctx.player.unlocks(), ctx.player.profile().frontier(ctx.campaign()));
    Some(match seed % 6 {
        0 => Arc::new(ToRound::Play(last)),
        1 if unlocks.hub => Arc::new(ToHub::default()),
        2 if ctx.player.is_ground_open(1) => Arc::new(ToHunt::on(1, ctx)),
        3 if unlocks.grove => Arc::new(ToGrove::default()),
        4 => return None,
        _ => Arc::new(ToMap(last.stage)),
    })
}

/// What is played must be what the screen shows, and its time must stand still under any panel.
fn check(director: &mut Director) -> Result<(), String> {
    use Showing::*;
    let needs_battle =
        [Preparing, Playing, Paused, RoundClear, Result].iter().any(|it| director.is_showing(it));
    let expected =
        (needs_battle.then_some(director.stack.is_real_time()), director.is_showing(Grove));
    let found = (
        director.battle().map(|it| it.is_running),
        director.stack.session::<GroveSession>().is_some(),
    );
    if found == expected {
        Ok(())
    } else {
        Err(format!("{} plays something else", director.name_of(director.stack.base())))
    }
}

fn act(director: &mut Director, ui: &mut UserInterface, random: &mut StdRng) {
    let anywhere = ui.screen_size().map(|side| random.gen_range(-0.02..1.02) * side);
    // A reset, and the ways out, would end most sprees too soon.
    let mut targets = focus_targets(director.stack.front(), ui, &director.ctx);
    targets.retain(|&(it, _)| match target_name(it, ui).as_str() {
        "reset-save" => random.gen_bool(0.1),
        name if EXITS.contains(&name) => random.gen_bool(0.5),
        _ => true,
    });
    let aimed = targets.choose(random).map_or(anywhere, |(_, bounds)| bounds.center());
    let at = if random.gen_bool(0.75) { aimed } else { anywhere };
    let button = match random.gen_bool(0.6) {
        true => InputButton::Key(KEYS[random.gen_range(0..KEYS.len())]),
        false => InputButton::Pad(BUTTONS[random.gen_range(0..BUTTONS.len())]),
    };
    let id = random.gen_range(0..3);
    let finger = |phase| Input::Finger { id, phase, at };
    let inputs = match random.gen_range(0..100) {
        0..35 => return click_mouse(director, at, ui),
        35..47 => vec![finger(TouchPhase::Started), finger(TouchPhase::Ended)],
        47..67 => vec![Input::Down(button), Input::Up(button)],
        67..69 => vec![Input::Down(button)],
        69..71 => vec![Input::Up(button)],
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
            let mut bot = Bot::new(director.ctx.assets.content.bot_skill(BotKind::Expert), 1);
            if let Some(session) = director.battle().filter(|it| it.is_running) {
                let until = session.run.battle().tick() + random.gen_range(0..9000);
                play_on(&mut session.run, &mut bot, |it| it.tick() >= until);
            }
            vec![Input::MouseMoved(at)]
        }
    };
    for input in inputs {
        director.take_input(input, ui);
    }
}
