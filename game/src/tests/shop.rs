//! Gifts, forks, good buys and the numbers before and after, through the real screens.

use super::{layout::check_fit, *};
use castle_rules::BotKind;
use fyrox::graph::SceneGraph;

fn with_bell(level: u32, gold: u32) -> TempDir {
    let bell = json!({"bell": {"level": level, "evolved": false, "paid": 0}});
    let house = json!({"has_shopped": true});
    save_at("1-6", &[], json!({"gold": gold, "armoury": {"weapons": bell}, "house": house}))
}

impl Remote {
    fn marked_residents(&self) -> Vec<&'static str> {
        let plates = ["gumiho-plate", "grandmother-plate", "blacksmith-plate"];
        self.wait_updates(3);
        self.with_director(move |director, ui| {
            let mark = |plate| ui.find_by_name(director.widget(plate), "offer").unwrap().1;
            Vec::from_iter(plates.into_iter().filter(|it| mark(it).visibility()))
        })
    }
}

#[test]
fn a_round_says_what_it_gives_and_the_new_weapon_is_shown_once_and_kept() {
    let (data, saves) = (growth_data(), with_bell(3, 0));
    play(with_data(&data, &saves), |game| {
        game.wait_for(Showing::Title);
        game.click("start");
        game.wait_for(Showing::RoundSelect);
        game.click_marker(6);
        game.expect_text("Win: Talisman");
        game.click("fight");
        game.wait_for(Showing::Preparing);
        game.click("begin");
        game.let_bot_play(BotKind::Expert, |_| false);
        game.wait_for_result();
        game.expect_text("New weapon!");
        game.expect_text("Talisman");
        assert!(game.shows("preview"));
        check_fit(game);
        game.click("loadout-close");
        game.wait_seconds(1.0);
        assert_eq!(game.front(), "result");
    });
    play(with_data(&data, &saves), |game| {
        game.enter_hub();
        assert_eq!(game.front(), "hub");
        assert!(game.profile().weapon(&game.content(), &"talisman".parse().unwrap()).is_some());
    });
}

#[test]
fn a_mark_means_one_buy_and_leads_to_it_with_its_before_and_after() {
    let data = growth_data();
    play(with_data(&data, &with_bell(1, 99)), |game| {
        game.enter_hub();
        assert_eq!(game.marked_residents(), [""; 0]);
    });
    play(with_data(&data, &with_bell(1, 100)), |game| {
        game.enter_hub();
        assert_eq!(game.marked_residents(), ["blacksmith-plate"]);
        game.click("blacksmith-plate");
        game.expect_text("Lv. 2: fires 25% more often.");
        game.expect_text("Fires every\n3 s\n2.4 s");
        game.expect_text("Kills ");
        game.click_all(&["second-offer", "loadout-close"]);
        assert_eq!((game.profile().gold(), game.marked_residents()), (0, Vec::new()));
    });
}

#[test]
fn the_role_that_is_shown_is_the_one_that_is_forged_and_fights() {
    let (data, saves) = (growth_data(), with_bell(3, 500));
    play(with_data(&data, &saves), |game| {
        game.enter_hub();
        game.click_all(&["blacksmith-plate", "role2"]);
        check_fit(game);
        game.click("second-offer");
        game.expect_text("Role: Wind Bells");
        assert!(!game.shows("role1"));
    });
    play(with_data(&data, &saves), |game| {
        game.prepare(6);
        let battle = game.battle();
        let cooldown = battle.combat().unwrap().kit.weapons[0].form.cooldown.get();
        assert_eq!(cooldown, 1.778, "3 s, a quarter faster, and then 35% faster");
    });
}

#[test]
fn sorting_puts_the_strongest_first_and_a_phone_goes_back_from_details_to_the_shelf() {
    let weapons = json!({"club": {"level": 3, "evolved": false, "paid": 0}});
    let (data, saves) =
        (growth_data(), save_at("4-1", &[], json!({"armoury": {"weapons": weapons}})));
    play(with_data(&data, &saves), |game| {
        game.enter_hub();
        game.resize(360.0, 640.0);
        game.click_all(&["blacksmith-plate", "sort", "cell1"]);
        game.expect_text("Club  Lv. 3");
        assert!(!game.shows("cell1"));
        game.click("loadout-close");
        assert!(game.shows("cell1"));
        game.click("loadout-close");
        assert_eq!(game.front(), "hub");
    });
}
