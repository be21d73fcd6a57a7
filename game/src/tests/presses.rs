//! Input that was meant for one thing never acts on the next.

use super::{grove::keeper, *};
use fyrox::{core::algebra::Vector2, keyboard::KeyCode};

impl Remote {
    fn double_click_at(&self, at: Vector2<f32>) {
        self.pause_hand();
        self.click_at_once(at);
        self.wait_seconds(0.1);
        self.click_at_once(at);
    }

    fn double_click(&self, widget: &str) {
        self.double_click_at(self.pixel_of(widget));
    }

    fn hammer_tab_and_space(&self, seconds: u32) {
        for key in [KeyCode::Tab, KeyCode::Space].repeat(2 * seconds as usize) {
            self.press_at_once(InputButton::Key(key));
            self.wait_seconds(0.2);
        }
    }
}

#[test]
fn hammering_neither_closes_a_guide_nor_switches_guides_off_and_settings_bring_them_back() {
    let saves = save_at("2-6", &[], json!({"seen": []}));
    play(saving_in(&saves), |game| {
        game.wait_for(Showing::Title);
        game.click("start");
        game.until_director(|director, _| {
            (director.name_of(director.stack.front()) == "guide").then_some(())
        });
        game.hammer_tab_and_space(3);
        game.expect_text("The House is open");
        game.click("guide-skip");
        game.open_map(2);
        game.wait_seconds(0.5);
        assert_eq!(game.front(), "round-select");
        game.click_all(&["map-settings", "show-guides", "settings-close"]);
        game.open_map(2);
        game.wait_seconds(0.5);
        game.expect_text("The House is open");
    });
}

#[test]
fn hammering_chooses_nothing_on_the_result_or_in_a_pause() {
    play_first_round(launch(), |game| {
        game.hammer_tab_and_space(1);
        game.press_at_once(InputButton::ESCAPE);
        game.hammer_tab_and_space(2);
        assert_eq!(game.front(), "pause");
        game.click("resume");
        game.tap_to_the_end();
        game.hammer_tab_and_space(5);
        assert_eq!(game.screen(), Showing::Result);
    });
}

#[test]
fn a_double_click_answers_no_question_and_changes_no_card_wherever_it_lands() {
    play(Launch { sandbox: true, ..launch() }, |game| {
        game.wait_for(Showing::Title);
        game.click("start");
        game.wait_for(Showing::RoundSelect);
        for (width, height) in [(360.0, 640.0), (1280.0, 720.0)] {
            game.resize(width, height);
            for (_, bounds) in game.targets().into_iter().filter(|it| it.0.starts_with("round-")) {
                game.double_click_at(bounds.center());
                game.expect_text("Stage 1 - Normal");
                assert_eq!(game.front(), "round-card");
                game.click("card-close");
            }
        }
        game.open_round(RoundId::FIRST);
        game.click("pause");
        let restart =
            game.with_director(|director, ui| crate::ui::bounds_of(ui, director.widget("restart")));
        for across in [0.1, 0.3, 0.5, 0.7, 0.9] {
            game.double_click_at(
                restart.position + restart.size.component_mul(&Vector2::new(across, 0.5)),
            );
            game.wait_seconds(0.5);
            game.expect_text("Start this round again?");
            game.click("prompt-no");
        }
    });
}

#[test]
fn a_double_click_buys_forges_and_refines_once() {
    let hat = json!({"id": 1, "gear": {"wearer": "warden", "slot": "head", "affixes": ["xp"]}});
    let stacks = ["iron", "silk", "jade"].map(|it| json!({"stack": [it, 99]}));
    let saves = save_at(
        "4-1",
        &[],
        json!({"gold": 9000, "bag": {"worn": [hat], "contents": stacks, "numbered": 1}}),
    );
    play(saving_in(&saves), |game| {
        game.enter_hub();
        game.click_all(&["gumiho-plate", "cards-tab", "cell9"]);
        game.double_click("second-offer");
        game.expect_text("Deck 5/8");

        game.click_all(&["consumables-tab", "cell1"]);
        game.double_click("second-offer");
        game.expect_text("In the bag: 2");

        game.click_all(&["loadout-close", "blacksmith-plate", "weapons-tab", "cell12"]);
        game.double_click("second-offer");
        game.expect_text("Sling  Lv. 1\n");

        game.click_all(&["forge-tab", "cell1"]);
        game.double_click("second-offer");
        game.double_click("third-offer");
        game.expect_text("Magic headgear, Lv. 2");
    });
}

#[test]
fn a_double_click_calls_one_tier() {
    play(Launch { grove: true, ..saving_in(&keeper(json!({"mana": 9}))) }, |game| {
        game.wait_for(Showing::Grove);
        game.click_all(&["grove-recruit", "grove-waves", "grove-choice1"]);
        game.double_click("grove-choice1");
        assert_eq!(
            game.until_director(|director, _| Some(
                director.stack.session::<crate::sessions::GroveSession>()?.grove.tier()
            )),
            3
        );
    });
}
