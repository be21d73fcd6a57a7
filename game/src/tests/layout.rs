//! Every screen fits every window, in both languages.

use super::*;
use crate::{
    plugin::Director,
    ui::{Frame, FrameButton, overflows},
};
use castle_rules::{BotKind, Whole};
use fyrox::{
    core::{algebra::Vector2, math::Rect},
    graph::SceneGraph,
    gui::{UiNode, UserInterface, text::Text},
};
use std::collections::BTreeMap;

const WINDOWS: [(f32, f32); 5] =
    [(360.0, 640.0), (1280.0, 720.0), (640.0, 340.0), (740.0, 340.0), (3440.0, 1440.0)];

const STRIPS: [(f32, f32); 3] = [(1024.0, 300.0), (1280.0, 300.0), (2560.0, 300.0)];

pub fn check_fit(game: &Remote) {
    set_interface_size(game, 150);
    check_fit_in(game, &WINDOWS[..3]);
    set_interface_size(game, 100);
    check_fit_in(game, &WINDOWS);
}

fn set_interface_size(game: &Remote, percent: u32) {
    game.with_director(move |director, _| {
        director.ctx.player.saves.change_settings(|it| it.interface_scale = Whole::clamped(percent))
    });
}

/// Each wrapped text in sight that is cut off, or pushes something out of its panel.
fn cut_off(director: &Director, ui: &UserInterface) -> Vec<String> {
    let roots = director.ctx.layouts.0.iter().map(|it| it.root);
    let widgets = roots.flat_map(|root| ui.traverse_iter(root).map(move |it| (root, it)));
    let cut = widgets.filter_map(|(root, (label, node))| {
        let text = node.cast::<Text>().filter(|_| node.is_globally_visible())?;
        let is_running = text.formatted_text.borrow().get_lines().len() > 1;
        (is_running && overflows(label.transmute(), root, ui))
            .then(|| format!("{:?} is cut off", text.text()))
    });
    cut.collect()
}

fn check_fit_in(game: &Remote, windows: &[(f32, f32)]) {
    for &(width, height) in windows {
        game.with_director(move |_, ui| ui.set_screen_size(Vector2::new(width, height)));
        game.wait_updates(4);
        let faults = game.with_director(move |director, ui| {
            let mut faults = cut_off(director, ui);
            for widget in ui.linear_iter().filter(|widget| widget.is_globally_visible()) {
                let bounds = widget.screen_bounds();
                let in_window = Rect::new(-1.0, -1.0, width + 2.0, height + 2.0);
                let is_inside = in_window.contains(bounds.left_top_corner())
                    && in_window.contains(bounds.right_bottom_corner());
                if widget.cast::<FrameButton>().is_some()
                    && (!is_inside || bounds.size.min() < 44.0)
                {
                    faults.push(format!("button {} is at {bounds:?}", widget.name()));
                }
                let Some(label) = widget.cast::<Text>() else { continue };
                let lines = label.formatted_text.borrow();
                let widest = lines.get_lines().iter().map(|line| line.width).fold(0.0, f32::max);
                let holder = ui.find_component_up::<Frame>(widget.handle());
                let room = holder.map_or(width, |(_, frame)| frame.actual_local_size().x);
                // A wrapped line is measured with the space that ends it.
                let is_wrapped = lines.get_lines().len() > 1;
                if !is_inside
                    || (!is_wrapped && widest > room.min(widget.actual_local_size().x) + 1.0)
                {
                    faults.push(format!("{:?} is {widest} wide in {bounds:?}", label.text()));
                }
            }
            faults
        });
        let percent = game.with_director(|it, _| it.ctx.settings().interface_scale);
        assert_eq!(faults, [""; 0], "at {width} × {height} and {percent}%");
    }
}

#[test]
fn buttons_are_large_enough_and_no_text_overflows() {
    for language in shipped_languages() {
        let saves = tempfile::tempdir().unwrap();
        for number in 1..=6 {
            let copy = saves.path().join(format!("profile.replaced-{number}.json"));
            fs::copy(fixture(&format!("profile-v{number}.json")), copy).unwrap();
        }
        play(Launch { language: Some(language.clone()), ..saving_in(&saves) }, |game| {
            let visit = |widgets: &[&str]| {
                for widget in widgets {
                    game.click(widget);
                    check_fit(game);
                }
            };
            game.wait_for(Showing::Title);
            visit(&["title-settings", "battle-tab", "open-controls", "tap-pad", "other-controls"]);
            visit(&["controls-close"]);
            visit(&["save-tab", "reset-save", "prompt-no", "open-copies", "copy2", "delete-copy"]);
            visit(&["prompt-no", "copies-close", "settings-close"]);
            game.enter_sandbox();
            game.click("start");
            game.wait_for(Showing::RoundSelect);
            check_fit(game);
            // The longest name of a boss.
            game.open_map(3);
            game.click_marker(10);
            check_fit(game);
            game.click("fight");
            game.wait_for(Showing::Preparing);
            check_fit(game);
            visit(&[
                "open-loadout",
                "cell2",
                "wardens-tab",
                "cards-tab",
                "passives-tab",
                "souls-tab",
            ]);
            visit(&["codex-tab", "next-page", "bag-tab", "loadout-close", "begin"]);
            visit(&["pause", "restart", "prompt-no", "resume"]);
            game.skip_to(4700, Some(1));
            game.wait_seconds(2.2);
            check_fit(game);
            game.skip_to(u32::MAX, Some(1));
            game.wait_for_result();
            check_fit(game);
            game.open_round(RoundId::FIRST);
            game.skip_to(u32::MAX, None);
            game.wait_for_result();
            check_fit(game);
            game.open_ending();
            check_fit(game);
        });
    }
}

#[test]
fn the_fullest_round_card_and_the_cards_in_battle_fit() {
    for language in shipped_languages() {
        let (data, house) = (wave_data(), json!({"curses": ["iron-hide"]}));
        let saves = save_at("8-10", &["armoury"], json!({"house": house}));
        let data_folder = Some(data.path().to_owned());
        play(Launch { data_folder, language: Some(language), ..saving_in(&saves) }, |game| {
            game.wait_for(Showing::Title);
            game.click("start");
            game.wait_for(Showing::RoundSelect);
            game.click_marker(9);
            for widget in [
                "foe2",
                "foe6",
                "classic-tab",
                "easy-tab",
                "normal-tab",
                "card-loadout",
                "cell2",
                "cell12",
                "cards-tab",
                "cell6",
            ] {
                game.click(widget);
                check_fit(game);
            }
            game.click_all(&["loadout-close", "card-close"]);
            game.open_round(round("1-9"));
            game.input(Input::MouseMoved(Vector2::new(100.0, 200.0)));
            game.let_bot_play(BotKind::Idle, |it| !it.monsters().is_empty());
            check_fit(game);
            assert!(game.shows("hint-picture"));
        });
    }
}

#[test]
fn the_hub_the_rewards_and_the_guides_fit() {
    for language in shipped_languages() {
        let offers =
            json!({"offers": [["meditation", "guardian-post", "venom-needle", "mirror-ward"]]});
        let saves =
            save_at("6-10", &["bag"], json!({"gold": 123_456, "armoury": offers, "seen": []}));
        play(Launch { language: Some(language.clone()), ..saving_in(&saves) }, |game| {
            let visit = |widget| {
                game.wait_seconds(1.2);
                check_fit(game);
                game.click(widget);
            };
            game.wait_for(Showing::Title);
            game.click("start");
            game.wait_for(Showing::RoundSelect);
            ["choice1", "guide-skip", "map-hub"].into_iter().for_each(visit);
            game.wait_for(Showing::Hub);
            [
                "blacksmith-plate",
                "forge-tab",
                "cell1",
                "loadout-close",
                "shrine-plate",
                "cell1",
                "loadout-close",
                "hub-fight",
            ]
            .into_iter()
            .for_each(visit);
            game.wait_for(Showing::Preparing);
            game.click("begin");
            game.skip_to(u32::MAX, Some(1));
            game.wait_for(Showing::Result);
            ["choice1", "result-map"].into_iter().for_each(visit);
            game.wait_for(Showing::RoundSelect);
            game.open_round(round("8-10"));
            game.skip_to(u32::MAX, None);
            game.wait_for_result();
            assert!(game.shows("result-note"));
            check_fit(game);
        });
    }
}

#[test]
fn a_hunts_screens_fit() {
    for language in shipped_languages() {
        let (data, saves) =
            (growth_data(), save_at("8-10", &["armoury", "bag", "house"], json!({})));
        play(Launch { language: Some(language.clone()), ..with_data(&data, &saves) }, |game| {
            game.enter_hub();
            check_fit(game);
            game.click("hub-hunt");
            check_fit(game);
            game.click("third-offer");
            game.wait_for(Showing::Playing);
            check_fit(game);
            for _ in 0..12 {
                game.let_bot_play(BotKind::Expert, super::hunt::is_choosing);
                game.wait_seconds(0.7);
                check_fit(game);
                game.click("choice3");
            }
            game.let_bot_play(BotKind::Expert, |it| {
                it.champion().is_some() && !super::hunt::is_choosing(it)
            });
            game.pause_hunt();
            check_fit(game);
            game.click("resume");
            game.give_up();
            check_fit(game);
            game.wait_for_result();
            check_fit(game);
        });
    }
}

#[test]
fn the_groves_pages_fit_windows_and_strips_and_cover_none_of_its_buttons() {
    let pages = "parties cell1 cell7 cell1 cell9 choice2 waves \
        store cell5 choice2 cell2 log choice1 build cell2 cell5 cell3 choice1 choice1 \
        build cell4 choice1 choice1 build cell4 cell7";
    for language in shipped_languages() {
        let saves = super::grove::keeper(json!({"mana": 9, "territory": 7}));
        play(
            Launch { language: Some(language.clone()), grove: true, ..saving_in(&saves) },
            |game| {
                game.wait_for(Showing::Grove);
                game.keep_grove(70);
                for button in pages.split_whitespace() {
                    game.click(&format!("grove-{button}"));
                    let usual = STRIPS.into_iter().chain(WINDOWS).map(|it| (it, 100));
                    for (window, percent) in
                        [(WINDOWS[0], 150), (WINDOWS[2], 150)].into_iter().chain(usual)
                    {
                        set_interface_size(game, percent);
                        check_fit_in(game, &[window]);
                        let buttons = game.with_director(|director, ui| {
                            let buttons = [
                                "grove-panel",
                                "grove-tools",
                                "grove-tally",
                                "grove-corner",
                                "grove-goal",
                            ];
                            let shown = buttons.into_iter().filter_map(|it| {
                                crate::ui::bounds_in_sight(ui, director.widget(it))
                            });
                            Vec::from_iter(shown)
                        });
                        let overlaps = |(n, a): (usize, &Rect<f32>)| {
                            buttons[..n].iter().any(|b| a.intersects(*b))
                        };
                        assert!(
                            !buttons.iter().enumerate().any(overlaps),
                            "{button} in {window:?}: {buttons:?}"
                        );
                    }
                }
            },
        );
    }
}

#[test]
fn every_entry_of_every_tab_fits_its_box() {
    use crate::{
        dialogs::shop::{ShopDialog, ShopKind},
        navigation::Transition,
        services::assets::{Picture, Trade},
    };
    let content = Project::open(&test_data()).unwrap().content().unwrap();
    let rolled = (0..4000).map(|seed| castle_rules::Gear::roll(content.gear(), 10, true, seed));
    let legendary: BTreeMap<_, _> =
        rolled.filter_map(|it| Some(((it.set.clone()?, it.slot), it))).collect();
    let owned: Vec<_> =
        legendary.values().zip(1..).map(|(gear, id)| json!({"id": id, "gear": gear})).collect();
    let packed: Vec<_> = owned[10..].iter().map(|it| json!({"gear": it})).collect();
    let bag = json!({"worn": owned[..10], "contents": packed});
    let data = growth_data();
    let views =
        shipped_languages().into_iter().flat_map(|it| [0, 1, 2].map(|window| (it.clone(), window)));
    for (language, window) in views {
        let saves = save_at("8-10", &["armoury", "house"], json!({"bag": bag}));
        play(Launch { language: Some(language.clone()), ..with_data(&data, &saves) }, |game| {
            game.enter_hub();
            game.resize(WINDOWS[window].0, WINDOWS[window].1);
            let kinds =
                Trade::iter().map(ShopKind::Resident).chain([ShopKind::Bag, ShopKind::Hunt]);
            let mut too_tall = Vec::new();
            for (kind, &tab) in kinds.flat_map(|it| it.tabs().iter().map(move |tab| (it, tab))) {
                for entry in (0..game.with_director(move |director, _| {
                    ShopDialog::new(kind, &mut director.ctx)
                        .catalog(&director.ctx)
                        .entries(tab)
                        .len()
                }))
                    .map(Some)
                    .chain([None])
                {
                    game.with_director(move |director, ui| {
                        let portrait = director.ctx.assets.art[Picture::Medal].clone();
                        let shop = ShopDialog::new(kind, &mut director.ctx)
                            .at(tab, entry)
                            .with_portrait(portrait);
                        director.apply(Transition::CloseAll.then(Transition::open(shop)), ui);
                    });
                    game.wait_updates(4);
                    let overflow = game.with_director(|director, ui| {
                        let floor = |it: &UiNode| it.screen_bounds().right_bottom_corner().y;
                        let overflow = |stack| {
                            let shown = ui.traverse_iter(stack).map(|(_, it)| it);
                            let texts = shown.filter(|it| {
                                it.is_globally_visible() && it.cast::<Text>().is_some()
                            });
                            texts.map(floor).fold(0.0, f32::max) - floor(ui.node(stack))
                        };
                        let stacks = ["details", "entry-words"].map(|it| director.widget(it));
                        stacks.map(overflow).into_iter().fold(0.0, f32::max)
                    });
                    too_tall.extend((overflow > 0.0).then_some((tab, entry, overflow)));
                }
            }
            assert_eq!(too_tall, [], "{language} in {:?}", WINDOWS[window]);
        });
    }
}

#[test]
fn upright_the_interface_size_enlarges_running_text_and_says_so() {
    play(launch(), |game| {
        game.wait_for(Showing::Title);
        game.resize(360.0, 640.0);
        let size_of_question = || {
            game.click_all(&["save-tab", "reset-save"]);
            let size = game.with_director(|it, ui| {
                **ui[it.widget("prompt-text").transmute::<Text>()]
                    .formatted_text
                    .borrow()
                    .font_size()
            });
            game.click_all(&["prompt-no", "general-tab"]);
            size
        };
        game.click("title-settings");
        assert_eq!(size_of_question(), 18.0);
        game.click_all(&["scale-up"; 5]);
        game.expect_text("so text like this grows");
        assert_eq!(size_of_question(), 27.0);
    });
}

#[test]
fn a_tap_lands_where_the_finger_is_in_every_window() {
    play_first_round(launch(), |game| {
        for ((width, height), kills) in WINDOWS.into_iter().zip(1..) {
            game.with_director(move |_, ui| ui.set_screen_size(Vector2::new(width, height)));
            game.wait_seconds(1.5);
            (0..2).for_each(|_| game.click_field(game.battle().monsters()[0].centre()));
            assert_eq!(game.battle().kills(), kills, "at {width} × {height}");
        }
    });
}

#[test]
fn a_crowd_makes_room_and_a_tap_hits_the_monster_that_is_drawn_there() {
    let overlaps = |centres: Vec<Vec2>| {
        let pairs = centres
            .iter()
            .enumerate()
            .flat_map(|(i, a)| centres[..i].iter().map(move |b| a.distance(*b)));
        pairs.filter(|&distance| distance < 38.0).count()
    };
    play(Launch { round: Some(round("4-10")), sandbox: true, ..classic() }, |game| {
        game.wait_for(Showing::Playing);
        game.wait_seconds(12.0);
        let in_rules = overlaps(game.battle().monsters().iter().map(|m| m.centre()).collect());
        let drawn = overlaps(game.drawn().into_iter().map(|(_, centre)| centre).collect());
        assert!(in_rules >= 6 && drawn <= in_rules / 3, "{in_rules} and {drawn}");

        let hp = |id| game.battle().monsters().iter().find(|m| m.id == id).unwrap().hp;
        for (id, _) in game.drawn() {
            let before = hp(id);
            game.click_field(game.drawn().into_iter().find(|m| m.0 == id).unwrap().1);
            assert_eq!(hp(id), before - 1, "{id:?}");
        }
    });
}

#[test]
fn in_a_crush_of_thirty_no_monster_covers_the_middle_of_another() {
    let data = copy_of_data();
    edit(data.path().join("rules/campaign.json"), "\"first\": 6,", "\"first\": 30,");
    edit(
        data.path().join("rules/campaign.json"),
        "\"spawn_interval\": 1,",
        "\"spawn_interval\": 0.05,",
    );
    let launch = Launch { data_folder: Some(data.path().into()), ..classic() };
    play(Launch { round: Some(RoundId::FIRST), sandbox: true, ..launch }, |game| {
        game.wait_for(Showing::Playing);
        game.with_director(|_, ui| ui.set_screen_size(Vector2::new(1280.0, 720.0)));
        game.wait_seconds(8.0);
        let bodies = game.of_battle(|it| {
            let body = |m| (it.crowd.spread.apply(it.crowd.centre(m)), it.crowd.radius(m));
            Some(Vec::from_iter(it.battle().monsters().iter().map(body)))
        });
        let gaps = bodies.iter().enumerate().flat_map(|(index, (one, radius))| {
            bodies[..index].iter().map(move |(other, _)| one.distance(*other) / radius)
        });
        let least = gaps.fold(f32::MAX, f32::min);
        assert!(bodies.len() == 30 && least > 1.4, "{} with {least}", bodies.len());
    });
}
