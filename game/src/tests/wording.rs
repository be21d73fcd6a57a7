//! What a screen says is so.

use super::{hunt::hunter, *};

fn piece(id: u32, wearer: &str, slot: &str, level: u32, affixes: &[&str]) -> Value {
    json!({"id": id, "gear": {"wearer": wearer, "slot": slot, "level": level, "affixes": affixes}})
}

#[test]
fn soul_gear_in_a_locked_slot_is_not_shown_as_working() {
    let bag = json!({"worn": [piece(1, "soul", "feet", 1, &["soul-cooldown"])], "numbered": 1});
    play(saving_in(&save_at("4-1", &[], json!({"bag": bag}))), |game| {
        game.enter_hub();
        game.click_all(&["hub-bag", "worn-tab", "cell10"]);
        game.expect_text(
            "It gives nothing: this soul cannot use the slot yet.\nOpens at soul level",
        );
        game.expect_text("Remove");
    });
}

#[test]
fn a_rank_names_only_what_it_gives_that_card() {
    let cards = ["brandish", "gale-fan", "meditation"];
    let saves = save_at("4-1", &[], json!({"armoury": {"cards": cards, "offers": [cards]}}));
    play(saving_in(&saves), |game| {
        game.wait_for(Showing::Title);
        game.click("start");
        game.wait_for(Showing::RoundSelect);
        for line in [
            "6% stronger, next card 15% sooner",
            "4% wider, next card 15% sooner",
            "\nNext card 15% sooner",
        ] {
            game.expect_text(line);
        }
        assert_eq!(game.visible_text().matches("stronger,").count(), 1);
    });
}

#[test]
fn the_smith_promises_no_refund_for_gear() {
    play(saving_in(&save_at("4-1", &[], json!({}))), |game| {
        game.enter_hub();
        game.click_all(&["blacksmith-plate", "forge-tab"]);
        game.expect_text("Gold spent on a weapon, I give back");
        game.expect_text("Neither is refunded.");
    });
}

#[test]
fn each_screen_before_a_battle_shows_the_curses_and_what_they_can_still_earn() {
    let saves = save_at("4-2", &[], json!({"house": {"curses": ["iron-hide"]}}));
    let mut file: Value = serde_json::from_str(&stored_profile(&saves).to_json()).unwrap();
    file["cleared"]["sea"]["1"]["normal"]["honbaek"] = json!(37);
    fs::write(saves.path().join("profile.json"), file.to_string()).unwrap();
    play(saving_in(&saves), |game| {
        game.enter_hub();
        game.click("hub-hunt");
        game.expect_text("Curses: 1");
        game.open_map(4);
        game.click_marker(1);
        game.expect_text("Curses: 1. No more honbaek here.");
        game.click("card-close");
        game.click_marker(2);
        game.expect_text("Curses: 1. Three stars pay 37 honbaek.");
        game.click("fight");
        game.wait_for(Showing::Preparing);
        game.expect_text("Curses: 1. Three stars pay 37 honbaek.");
    });
}

#[test]
fn only_the_ground_where_a_hunt_waits_offers_to_resume_it() {
    let saves = hunter();
    fs::copy(fixture("hunt-v1.json"), saves.path().join("hunt.json")).unwrap();
    let mut file: Value = serde_json::from_str(&stored_profile(&saves).to_json()).unwrap();
    file["hunts"]["grounds"]["hanyang"]["is_won"] = json!(true);
    fs::write(saves.path().join("profile.json"), file.to_string()).unwrap();
    play(saving_in(&saves), |game| {
        game.enter_hub();
        game.click("hub-hunt");
        game.expect_text("Resume");
        game.click_all(&["cell2", "third-offer"]);
        game.expect_text("Your hunt in Hanyang Streets waits.");
        assert!(!game.visible_text().contains("Resume"));
    });
}

#[test]
fn what_costs_a_loadout_or_a_weapon_asks_first() {
    let bag = json!({"worn": [piece(1, "warden", "special", 1, &["weapon-slot"])], "numbered": 1});
    let level = json!({"level": 1, "evolved": false, "paid": 0});
    let armoury = json!({"weapons": {"sling": level, "club": level}, "mounted": [["bell", 0], ["club", 1], ["sling", 2]]});
    play(saving_in(&save_at("3-1", &[], json!({"bag": bag, "armoury": armoury}))), |game| {
        game.enter_hub();
        game.click_all(&[
            "grandmother-plate",
            "presets-tab",
            "cell2",
            "first-offer",
            "first-offer",
        ]);
        game.expect_text("Replace Loadout 2 with what you have now?");
        game.click_all(&[
            "prompt-no",
            "loadout-close",
            "hub-bag",
            "worn-tab",
            "cell6",
            "second-offer",
        ]);
        game.expect_text("This gives up a weapon slot, so Sling stays behind.");
        game.click_all(&[
            "prompt-yes",
            "loadout-close",
            "blacksmith-plate",
            "forge-tab",
            "cell1",
            "first-offer",
        ]);
        game.expect_text("Saved loadout 2 wears it.");
    });
}
