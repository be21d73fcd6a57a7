//! Every button of every screen is pressed where it is drawn, and must be seen to act.

use super::*;
use crate::{
    navigation::{
        Destination, ToEnding, ToGrove, ToHub, ToHunt, ToMap, ToRound, ToTitle, Transition,
    },
    plugin::Director,
    screens::grove::GroveScreen,
    services::input::InputAction,
    ui::ButtonStyle,
};
use fyrox::{gui::UserInterface, keyboard::KeyCode};
use std::{collections::BTreeSet, sync::Arc};

/// A place, and then the buttons that lead from there to what is tried.
const ROUTES: &[&str] = &[
    "title",
    "interrupted",
    "title custom-levels",
    "title custom-levels pack2",
    "title title-settings",
    "title title-settings battle-tab",
    "title title-settings battle-tab open-controls",
    "title title-settings battle-tab open-controls other-controls",
    "title title-settings save-tab",
    "title title-settings save-tab reset-save",
    "title title-settings save-tab open-copies",
    "title title-settings save-tab open-copies copy2",
    "map",
    "card",
    "card classic-tab",
    "card foe2",
    "reward",
    "guide",
    "hub",
    "hub gumiho-plate cards-tab",
    "hub gumiho-plate cards-tab cell1",
    "hub gumiho-plate passives-tab",
    "hub blacksmith-plate weapons-tab",
    "hub blacksmith-plate weapons-tab cell1",
    "hub blacksmith-plate weapons-tab slot1",
    "hub blacksmith-plate weapons-tab cell1 role2",
    "hub blacksmith-plate forge-tab",
    "hub grandmother-plate codex-tab",
    "hub grandmother-plate story-tab",
    "hub grandmother-plate story-tab cell1 second-offer",
    "hub hub-bag bag-tab",
    "hub hub-bag worn-tab",
    "hub hub-hunt",
    "hub hub-hunt grounds-tab",
    "hub hub-hunt curses-tab",
    "hub shrine-plate",
    "prepare",
    "round",
    "round pause",
    "round pause open-help codex-tab",
    "hunt pause",
    "level",
    "result",
    "ending",
    "grove",
    "strip",
    "strip grove-options",
    "grove grove-parties",
    "grove grove-parties grove-cell1",
    "grove grove-parties grove-cell1 grove-cell7",
    "grove grove-parties grove-cell1 grove-cell7 grove-choice2",
    "grove grove-build",
    "grove grove-build grove-cell4",
    "grove grove-waves",
    "grove grove-store",
    "grove grove-store grove-choice1",
    "grove grove-log",
];

/// Undoes what the last button did.
fn put_back(
    director: &mut Director,
    ui: &UserInterface,
    profile: &Profile,
    place: &str,
    is_there: bool,
) {
    director.apply(Transition::CloseAll, ui);
    if !is_there {
        // So that leaving changes no save.
        director.apply(Transition::Abandon, ui);
    }
    let player = &mut director.ctx.player;
    (director.ctx.toasts, player.gains) = Default::default();
    player.saves.change_settings(|settings| {
        *settings = Default::default();
        settings.bindings.bind(InputAction::Speed, InputButton::Key(KeyCode::KeyZ));
    });
    player.saves.change_profile(|own| *own = profile.clone());
    player.saves.set_hunt(None);
    player.saves.end_round();
    if place == "interrupted" {
        let save = castle_rules::Save::parse("it", &fs::read(fixture("profile-v8.json")).unwrap());
        player.saves.keep_round(save.unwrap().round.unwrap());
    }
    player.difficulty = Difficulty::Normal;
    director.ctx.assets.speak("en".parse().ok().as_ref());
    if let Some(GroveScreen { state, .. }) = director.stack.screen_as() {
        (state.session.grove, state.page) = (profile.grove().unwrap().clone(), None);
    }
    let to: Arc<dyn Destination> = match place {
        _ if is_there => return,
        "title" | "interrupted" => Arc::new(ToTitle),
        "hub" => Arc::new(ToHub::default()),
        "grove" | "strip" => Arc::new(ToGrove { as_strip: place == "strip" }),
        "ending" => Arc::new(ToEnding),
        "hunt" | "level" => Arc::new(ToHunt::Begin(1)),
        "prepare" | "round" | "result" => Arc::new(ToRound::Prepare(round("6-1"))),
        _ => Arc::new(ToMap(2)),
    };
    director.scenes.request(to, false);
}

impl Remote {
    /// Puts the save back, and walks the route. The scene is kept if nothing has happened to it.
    fn walk(&self, route: &str, profile: &Profile, is_there: bool) {
        // A test that fails shows how far it got.
        println!("{route}");
        let (place, buttons) = route.split_once(' ').unwrap_or((route, ""));
        let mut file: Value = serde_json::from_str(&profile.to_json()).unwrap();
        // Or the Grove would open on its report of the time since.
        file["grove"]["left_at"].take();
        match place {
            "reward" => {
                file["armoury"]["card_ranks"] = json!({});
                file["armoury"]["offers"] = json!([["brandish", "rally", "gale-fan", "meditation"]])
            }
            "guide" => file["seen"] = json!([]),
            _ => {}
        }
        let profile = Profile::parse("profile", file.to_string().as_bytes()).unwrap();
        let is_there = is_there
            && !["guide", "prepare", "round", "hunt", "level", "result", "strip"].contains(&place);
        let place_name = place.to_owned();
        self.with_director(move |director, ui| {
            put_back(director, ui, &profile, &place_name, is_there)
        });
        self.until_director(|director, _| director.scenes.is_settled().then_some(()));
        self.wait_updates(3);
        match place {
            "card" => self.click_marker(1),
            "guide" => self.wait_seconds(0.5),
            "round" | "result" => self.begin_round(),
            "level" => {
                self.let_bot_play(castle_rules::BotKind::Casual, super::hunt::is_choosing);
                self.wait_seconds(0.7);
            }
            _ => {}
        }
        if place == "result" {
            self.skip_to(u32::MAX, None);
            self.wait_for_result();
        }
        for button in buttons.split_whitespace() {
            self.reach_shelf(button, Self::click);
            self.click(button);
        }
        self.pause_hand();
    }

    fn all_that_shows(&self) -> String {
        let state = self.with_director(|director, ui| {
            let grove = director
                .stack
                .screen_as::<GroveScreen>()
                .map(|it| (it.state.page.clone(), it.state.is_strip, it.state.pointed_at));
            let buttons = director.ctx.layouts.buttons_in_sight(ui, director.stack.front().root());
            let styles = Vec::from_iter(buttons.into_iter().map(|(it, _)| ui[it].style));
            format!(
                "{grove:?} {styles:?} {} {}",
                director.name_of(director.stack.front()),
                director.scenes.is_leaving()
            )
        });
        state + &self.visible_text()
    }
}

/// With as many species in 2-1 as its card has buttons for, and a page of the story.
fn data_with_a_full_card() -> TempDir {
    let data = growth_data();
    let file = data.path().join("rules/campaign.json");
    let without_waves = fs::read(test_data().join("rules/campaign.json")).unwrap();
    let mut campaign: Value = serde_json::from_slice(&without_waves).unwrap();
    campaign["stages"][1]["rounds"][0]["species"] =
        json!(["imp", "goblin", "wolf", "wisp", "skeleton", "orc", "troll"]);

    fs::write(file, campaign.to_string()).unwrap();
    let page = r#""pages": [{"id": "opening", "panels": 4, "figure": "imp"}]"#;
    edit(data.path().join("story/story.json"), r#""pages": []"#, page);
    data
}

fn press_every_button(width: f32, height: f32, by_touch: bool) {
    let saves = save_at(
        "7-1",
        &["armoury", "bag", "house"],
        json!({"gold": 99_999, "grove": {"mana": 9, "territory": 7}}),
    );
    for number in 1..=5 {
        fs::copy(
            fixture(&format!("profile-v{number}.json")),
            saves.path().join(format!("profile.replaced-{number}.json")),
        )
        .unwrap();
    }
    let label = |id| json!({"id": id, "name": id, "author": "Me", "stages": [["pass", 1]], "fingerprint": ""});
    let shelf = json!({"version": 1, "packs": (["a", "b", "c", "d", "e"].map(label)), "bests": {}});
    fs::write(saves.path().join("packs.json"), shelf.to_string()).unwrap();
    let data = data_with_a_full_card();
    let data_folder = Some(data.path().to_owned());
    play(Launch { grove: true, data_folder, ..saving_in(&saves) }, |game| {
        game.wait_for(Showing::Grove);
        game.keep_grove(70);
        game.input(Input::Hidden);
        game.resize(width, height);
        let (profile, mut acted, mut dead) = (game.profile(), BTreeSet::new(), Vec::new());
        for route in ROUTES {
            game.walk(route, &profile, false);
            let buttons = game
                .targets()
                .into_iter()
                .filter(|(name, _)| !name.starts_with("round-") && !name.starts_with("mount-"));
            let mut is_there = true;
            for (name, bounds) in buttons {
                let (at, own) = (bounds.center(), name.clone());
                // The Grove's panel gives its buttons another job on each page.
                if acted.contains(&name) && !name.starts_with("grove-c") {
                    continue;
                }
                game.walk(route, &profile, is_there);
                let is_chosen = game.with_director(move |director, ui| {
                    let button: crate::ui::Button = director.widget(&own).transmute();
                    ui[button].style == ButtonStyle::Own
                        && ["tab", "cell", "copy1", "pack1", "foe1", "role1"]
                            .iter()
                            .any(|it| own.contains(it))
                });
                let before = game.all_that_shows();
                game.with_director(move |director, ui| {
                    let finger = |phase| Input::Finger { id: 1, phase, at };
                    let mouse = vec![Input::MouseMoved(at), Input::MouseDown, Input::MouseUp];
                    let touch = vec![
                        finger(fyrox::event::TouchPhase::Started),
                        finger(fyrox::event::TouchPhase::Ended),
                    ];
                    for input in if by_touch { touch } else { mouse } {
                        director.take_input(input, ui);
                    }
                });
                let quits =
                    game.with_director(|director, _| std::mem::take(&mut director.is_quitting));
                game.wait_updates(3);
                if quits || game.all_that_shows() != before {
                    acted.insert(name);
                } else if !is_chosen {
                    dead.push(format!("{name} after {route}"));
                }
                is_there = game.with_director(|director, _| director.scenes.is_settled());
            }
        }
        assert_eq!(dead, [""; 0]);
        let untried = game.with_director(move |director, ui| {
            let buttons = director
                .ctx
                .layouts
                .0
                .iter()
                .flat_map(|it| &it.buttons)
                .map(|&it| ui[it].name().to_owned());
            Vec::from_iter(buttons.filter(|it| !acted.contains(it)))
        });
        // How many cells a page has depends on the window.
        let untried = Vec::from_iter(untried.into_iter().filter(|it| {
            it.strip_prefix("cell").is_none_or(|number| number.parse::<u32>().unwrap() <= 12)
        }));
        // The first needs a sixth species in the arena, and the second is the only tab of its panel.
        assert_eq!(untried, ["grove-cell12", "blessings-tab"]);
    });
}

#[test]
fn every_button_acts_under_a_finger_on_a_phone() {
    press_every_button(360.0, 640.0, true);
}

#[test]
fn every_button_acts_under_a_finger_on_a_phone_on_its_side() {
    press_every_button(740.0, 340.0, true);
}

#[test]
fn every_button_acts_under_the_mouse_in_a_window() {
    press_every_button(1280.0, 720.0, false);
}

#[test]
fn every_button_acts_under_the_mouse_on_a_wide_monitor() {
    press_every_button(3440.0, 1440.0, false);
}
