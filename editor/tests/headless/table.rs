use crate::{designer::edit, stages::STAGE};
use fyrox::gui::message::KeyCode;
use serde_json::{Value, json};
use std::fs;

const CAMPAIGN: &str = "data/rules/campaign.json";

fn stored_round(index: usize) -> Value {
    serde_json::from_slice::<Value>(&fs::read(CAMPAIGN).unwrap()).unwrap()["stages"][0]["rounds"]
        [index]
        .take()
}

#[test]
fn each_cell_is_saved_to_the_rules_file() {
    edit(STAGE, |designer| {
        for (cell, text) in [
            ("Count 2", "12"),
            ("HP 2", " 3.0 "),
            ("Interval 2", "0.75"),
            ("Limit 2", "90"),
            ("Species 2", "Wolf, imp  wisp,"),
            ("Zones 2", "3 1"),
        ] {
            designer.one_step(|| designer.type_into(cell, text));
        }
        designer.one_step(|| designer.pick("Twist 2", 2));
        let expected = json!({"species": ["wolf", "imp", "wisp"], "zones": [3, 1], "twist": "fog", "monsters": 12, "monster_hp": 3, "spawn_interval": 0.75, "time_limit": 90});
        designer.save();
        assert_eq!(stored_round(1), expected);
        assert_eq!(
            (designer.text("HP 2"), designer.text("Species 2")),
            ("3".into(), "wolf, imp, wisp".into())
        );

        designer.one_step(|| designer.type_into("Count 2", " "));
        designer.save();
        assert_eq!(
            (stored_round(1).get("monsters"), designer.text("Count 2")),
            (None, "10".into())
        );
    });
}

#[test]
fn the_undo_shortcut_works_straight_after_typing_into_a_cell() {
    edit(STAGE, |designer| {
        designer.no_change(|| {
            designer.type_into("HP 1", "7");
            assert!(designer.is_unsaved());
            designer.press_with_control(KeyCode::KeyZ);
        });
        assert_eq!(designer.text("HP 1"), "2");
    });
}

#[test]
fn a_bad_cell_is_refused_with_its_cause_and_shows_its_old_value() {
    edit(STAGE, |designer| {
        for (cell, text, cause) in [
            ("Count 1", "1000000000", "1000000000 is not a whole number from 1 to 20000"),
            ("HP 1", "-3", "-3 is not a whole number"),
            ("Interval 1", "0,5", "`0,5` is not a number"),
            ("Species 1", "dragon", "choose from imp, slime-moss,"),
            ("Zones 1", ",", "it needs at least one entry"),
        ] {
            let old = designer.text(cell);
            designer.no_change(|| designer.type_into(cell, text));
            assert!(designer.text("Hint").contains(cause), "{}", designer.text("Help"));
            assert_eq!(designer.text(cell), old);
        }
    });
}

#[test]
fn an_edit_in_a_text_editor_shows_in_the_table_and_survives_the_tables_own() {
    edit(STAGE, |designer| {
        designer.type_into("HP 2", "6");
        let text = fs::read_to_string(CAMPAIGN).unwrap().replace("\"first\": 6,", "\"first\": 7,");
        fs::write(CAMPAIGN, format!("\u{FEFF}{}", text.replace('\n', "\r\n"))).unwrap();
        designer.wait_until(|| designer.text("Count 1") == "7");
        designer.type_into("HP 1", "4");
        designer.save();
        assert!(fs::read_to_string(CAMPAIGN).unwrap().contains("\"first\": 7,"));
        assert_eq!([0, 1].map(|it| stored_round(it)["monster_hp"].take()), [4, 6]);
        assert!(!fs::exists("set-aside").unwrap());
    });
}

#[test]
fn simulate_plays_the_stage_as_it_stands_and_forgets_when_it_changes() {
    edit(STAGE, |designer| {
        designer.type_into("HP 3", "500");
        designer.click("Simulate");
        designer.wait_until(|| designer.text("expert 10").ends_with('%'));
        let rates =
            ["casual 1", "expert 1", "casual 3", "expert 3"].map(|cell| designer.text(cell));
        assert_eq!(rates, ["100%", "100%", "0%", "0%"]);
        designer.drag((490, 320), (520, 330));
        assert_eq!(designer.text("casual 1"), "");
    });
}
