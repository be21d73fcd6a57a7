//! The Grove, from the hub and back.

use super::*;
use crate::{screens::grove::GroveScreen, services::input::PadButton, sessions::GroveSession};
use castle_rules::grove::{Building, Crop, Grove, Patrol, Side};
use fyrox::{core::algebra::Vector2, event::TouchPhase, keyboard::KeyCode};

/// Someone whose Grove has these fields of a save.
pub fn keeper(grove: Value) -> TempDir {
    save_at("4-1", &[], json!({"grove": grove}))
}

fn in_grove<T: Send>(saves: &TempDir, script: impl FnOnce(&Remote) -> T + Send) -> T {
    play(Launch { grove: true, ..saving_in(saves) }, |game| {
        game.wait_for(Showing::Grove);
        script(game)
    })
}

impl Remote {
    fn of_grove<T: Send + 'static>(&self, ask: impl Fn(&GroveSession) -> T + Send + 'static) -> T {
        self.until_director(move |director, _| director.stack.session().map(|it| ask(it)))
    }

    fn ghost(&self) -> i16 {
        self.until_director(|director, _| {
            Some(director.stack.screen_as::<GroveScreen>()?.state.ghost)
        })
    }

    fn crop(&self, plot: u8) -> Crop {
        self.until_director(move |director, _| {
            let session: &GroveSession = director.stack.session()?;
            Some(session.grove.crop(session.setting(&director.ctx), plot))
        })
    }

    fn grove(&self) -> Grove {
        self.of_grove(|session| session.grove.clone())
    }

    fn click_site(&self, x: i16) {
        self.click_field(self.of_grove(move |session| session.site_at(x)));
    }
}

#[test]
fn a_first_visit_has_a_goal_and_all_is_there_after_a_restart() {
    let saves = save_at("4-1", &[], json!({}));
    let left = play(saving_in(&saves), |game| {
        game.enter_hub();
        game.click("hub-grove");
        game.wait_for(Showing::Grove);
        game.expect_text("Recruit a villager");
        assert!(!game.shows("grove-panel"));
        game.click_all(&["grove-recruit", "grove-widen", "grove-build", "grove-choice1"]);
        game.click_site(200);
        game.click("grove-leave");
        game.wait_for(Showing::Hub);
        stored_profile(&saves).grove().unwrap().clone()
    });
    assert_eq!((left.villagers().len(), left.site(Building::Dismantler).is_some()), (2, true));
    in_grove(&saves, |game| {
        assert!(!game.shows("grove-panel"));
        assert_eq!(game.grove().site(Building::Dismantler), left.site(Building::Dismantler));
        game.click("grove-log");
        game.expect_text("Kkotbun was born.");
        game.expect_text("Built: Dismantler");
    });
}

#[test]
fn it_shows_nothing_until_it_opens() {
    let saves = save_at("3-3", &[], json!({}));
    play(saving_in(&saves), |game| {
        game.enter_hub();
        assert!(!game.shows("hub-grove"));
    });
    let launch = Launch { strip: true, ..saving_in(&saves) };
    assert!(launch.check_request().unwrap_err().contains("the Grove is locked"));
    assert_eq!(Launch { sandbox: true, ..launch }.check_request(), Ok(()));
}

#[test]
fn a_bad_place_says_why_and_escape_refunds_the_building() {
    in_grove(&keeper(json!({"mana": 3})), |game| {
        game.click_all(&["grove-build", "grove-cell3", "grove-choice1"]);
        assert_eq!((game.grove().mana(), game.grove().placing()), (1, Some(Building::Cage)));
        game.click_site(0);
        game.expect_text("too near the tree");
        game.click_site(-420);
        game.expect_text("not inside the barrier");
        game.press(KeyCode::Escape);
        assert_eq!((game.grove().mana(), game.grove().placing()), (3, None));
        assert_eq!(game.screen(), Showing::Grove);
    });
}

#[test]
fn number_keys_choose_the_party_that_a_recruit_joins_and_panels_move_it() {
    in_grove(&keeper(json!({"mana": 3})), |game| {
        let party = || game.grove().villagers()[0].party;
        game.press(KeyCode::Digit9);
        game.click("grove-recruit");
        assert_eq!(party().get(), 9);
        game.click_field(
            game.of_grove(|it| it.feet_of(&it.grove.villagers()[0]) - Vec2::new(0.0, 50.0)),
        );
        game.expect_text("Dolsoe  Lv. 1");
        game.click_all(&["grove-choice2", "grove-cell4"]);
        assert_eq!(party().get(), 4);
        game.click_all(&["grove-choice1", "grove-cell2"]);
        assert_eq!(game.grove().party(party()).patrol, Patrol::West);
    });
}

#[test]
fn a_tapped_plot_is_sown_and_later_harvested() {
    in_grove(&keeper(json!({"mana": 1, "plants": {"3": 400}})), |game| {
        let plot = game.of_grove(|session| session.level.plots[3] - Vec2::new(0.0, 10.0));
        let crop = || game.crop(3);
        game.click_field(plot);
        assert_eq!((game.grove().mana(), crop()), (4, Crop::Bare));
        game.click_field(plot);
        assert!(matches!(crop(), Crop::Growing(_)));
    });
}

#[test]
fn a_tapped_monster_goes_into_the_shared_codex() {
    let saves = keeper(json!({"mana": 20, "sites": {"cage": -170}}));
    in_grove(&saves, |game| {
        game.click_field(game.until_director(|director, _| {
            let session = director.stack.session::<GroveSession>()?;
            let raider = session.grove.raiders().iter().find(|it| it.is_attacking())?;
            Some(session.feet_of_raider(raider) - Vec2::new(0.0, 36.0))
        }));
        game.expect_text("Into the codex: Goblin");
        game.wait_seconds(1.5);
        assert_eq!(stored_profile(&saves).armoury().captures(&"goblin".parse().unwrap()), 1);
    });
}

#[test]
fn it_runs_and_saves_without_focus_and_closing_keeps_the_last_cart() {
    let saves = keeper(json!({"mana": 20, "materials": {"manastone": 100}}));
    in_grove(&saves, |game| {
        game.input(Input::FocusLost);
        game.wait_seconds(31.0);
        assert!(stored_profile(&saves).grove().unwrap().age() >= 299);
        game.click_all(&["grove-store", "grove-cell5", "grove-choice1"]);
        game.input(Input::Close);
    });
    let profile = stored_profile(&saves);
    assert_eq!(profile.count_of(&"jade".parse().unwrap()), 1);
    assert_eq!(profile.grove().unwrap().materials(&"manastone".parse().unwrap()), 0);
}

#[test]
fn place_here_builds_where_the_building_is_shown_and_not_under_the_mouse() {
    in_grove(&keeper(json!({"mana": 9, "territory": 3})), |game| {
        game.click_all(&["grove-build", "grove-choice1"]);
        let spot = game.until_director(|director, _| {
            Some(
                director
                    .ctx
                    .viewport
                    .to_window(director.stack.session::<GroveSession>()?.site_at(-200)),
            )
        });
        game.input(Input::MouseMoved(spot));
        let shown = game.ghost();
        game.input(Input::MouseMoved(game.pixel_of("grove-choice1")));
        game.click("grove-choice1");
        assert!((-210..-190).contains(&shown));
        assert_eq!(game.grove().site(Building::Dismantler), Some(shown));
    });
}

#[test]
fn pressing_wherever_the_hand_points_fills_a_party_and_builds() {
    in_grove(&keeper(json!({"mana": 20, "territory": 3, "plants": {"3": 0}})), |game| {
        for _ in 0..20 {
            game.wait_updates(3);
            let hand = game.pixel_of("grove-hand");
            let targets = game.targets().into_iter().filter(|(name, _)| name != "grove-goal");
            let targets = targets.map(|(_, bounds)| bounds.center());
            let distance =
                |at: &Vector2<f32>| (at - hand).component_mul(&Vector2::new(3.0, 1.0)).norm();
            let nearest = targets.min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap();
            if game.shows("grove-hand") {
                game.click_pixel(nearest);
            }
        }
        let grove = game.grove();
        assert!(grove.villagers().len() >= 3);
        assert!(
            [Building::Dismantler, Building::Workshop].iter().all(|&it| grove.site(it).is_some())
        );
    });
}

#[test]
fn time_spent_elsewhere_or_hidden_is_made_up_and_told_of() {
    let saves = keeper(json!({"mana": 9}));
    in_grove(&saves, |game| {
        let pass = |minutes: u32| {
            game.with_director(move |director, _| director.ctx.date += 60.0 * f64::from(minutes));
        };
        let expect_report = |minutes: u32, before: u32| {
            game.until_director(|director, _| {
                director.stack.screen_as::<GroveScreen>()?.state.page.as_ref().map(|_| ())
            });
            game.expect_text(&format!("In your {minutes} min away"));
            game.expect_text("Monsters beaten");
            let seconds = (stored_profile(&saves).grove().unwrap().age() - before) / 10;
            assert!((0..10).contains(&(seconds - 60 * minutes)), "{seconds}");
            game.click("grove-choice1");
        };
        game.click_all(&["grove-recruit", "grove-recruit", "grove-recruit", "grove-leave"]);
        game.wait_for(Showing::Hub);
        let left = stored_profile(&saves).grove().unwrap().age();
        pass(10);
        game.click("hub-grove");
        game.wait_for(Showing::Grove);
        expect_report(10, left);

        let hidden = game.grove().age();
        pass(3);
        expect_report(3, hidden);
    });
}

#[test]
fn the_strips_options_are_kept() {
    let saves = keeper(json!({}));
    play(Launch { strip: true, ..saving_in(&saves) }, |game| {
        game.wait_for(Showing::Grove);
        game.resize(1280.0, 300.0);
        game.click_all(&["grove-options", "grove-cell1", "grove-cell2", "grove-cell3"]);
    });
    let strip = in_grove(&saves, |game| game.with_director(|it, _| it.ctx.settings().strip));
    assert!(strip.is_at_top && strip.is_low && strip.can_be_covered);
}

#[test]
fn a_party_whose_arena_is_gone_is_not_said_to_train() {
    in_grove(&keeper(json!({"mana": 9, "sites": {"arena": -170}})), |game| {
        game.click_all(&[
            "grove-recruit",
            "grove-build",
            "grove-cell4",
            "grove-choice1",
            "grove-choice2",
        ]);
        game.click_all(&["grove-parties", "grove-cell1"]);
        game.expect_text("With no arena awake, it guards both sides, and can die.");
    });
}

#[test]
fn a_gamepad_alone_recruits_builds_and_leaves() {
    in_grove(&keeper(json!({"mana": 9, "territory": 2})), |game| {
        let press =
            |buttons: &[_]| buttons.iter().for_each(|&it| game.press_button(InputButton::Pad(it)));
        use PadButton::*;
        press(&[Left, A]);
        assert_eq!(game.grove().villagers().len(), 1);
        press(&[Right, Right, Right, A]);
        game.expect_text("Its porters fetch corpses");
        press(&[Down, A]);
        let first = game.ghost();
        press(&[Left, A]);
        assert_eq!(game.grove().site(Building::Dismantler), Some(first - 20));
        press(&[B]);
        game.wait_for(Showing::Hub);
    });
}

#[test]
fn a_drag_or_an_arrow_moves_a_wide_grove_along_a_phone() {
    in_grove(&keeper(json!({"mana": 20, "territory": 7})), |game| {
        game.with_director(|_, ui| ui.set_screen_size(Vector2::new(360.0, 640.0)));
        game.wait_updates(4);
        let plot = || {
            game.until_director(|director, _| {
                Some(
                    director
                        .ctx
                        .viewport
                        .to_window(director.stack.session::<GroveSession>()?.level.plots[3]),
                )
            })
        };
        let (from, by) = (plot() - Vector2::new(0.0, 8.0), Vector2::new(-150.0, 0.0));
        for (phase, at) in [
            (TouchPhase::Started, from),
            (TouchPhase::Moved, from + by),
            (TouchPhase::Ended, from + by),
        ] {
            game.input(Input::Finger { id: 1, phase, at });
        }
        assert_eq!((plot().x - from.x).round(), by.x);
        assert_eq!(game.crop(3), Crop::Bare);
        let signposts = || {
            game.until_director(|director, _| {
                Some(Vec::from_iter(
                    director
                        .stack
                        .session::<GroveSession>()?
                        .signposts(director.ctx.viewport.visible()),
                ))
            })
        };
        game.click_field(signposts()[1].1);
        assert!(matches!(signposts()[..], [(Side::West, _)]));
    });
}

#[test]
fn a_scene_that_lacks_a_boundary_stone_is_refused_with_the_cause() {
    let data = copy_of_data();
    let script = |id| format!("TypeUuid<uuid:{id}>");
    edit(
        data.path().join("scenes/grove.rgs"),
        &script("3f8a61c2-9d45-4b07-a6e3-52c7d0b8e926"),
        &script("e60b4d97-28af-4c51-9b3d-7a14f5c6d827"),
    );
    let problems = Project::open_checked(data.path(), |_, _| {}).err().unwrap();
    let problem = problems[0].to_string();
    assert!(
        problem.contains("scenes/grove.rgs") && problem.contains("7 to the west and 8"),
        "{problem}"
    );
}
