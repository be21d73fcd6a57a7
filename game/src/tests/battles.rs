//! The plugin and the simulator play the same battle.

use super::*;
use castle_rules::Replay;

#[test]
fn a_replay_of_a_battle_played_by_hand_ends_in_the_same_state_and_pays_nothing() {
    let saves = tempfile::tempdir().unwrap();
    let file = saves.path().join("1-1.replay.json");
    let hash = play_first_round(Launch { seed: None, ..saving_in(&saves) }, |game| {
        game.tap_to_the_end();
        game.wait_for_result();
        let hash = game.battle().state_hash();
        game.will_choose(&file);
        game.click("export-replay");
        game.click("speed");
        game.click("watch");
        game.wait_for(Showing::Playing);
        game.wait_for_result();
        game.expect_text("You only watched");
        assert_eq!(game.battle().state_hash(), hash);
        hash
    });
    assert_eq!(stored_profile(&saves).gold(), 31);

    // It carries its own numbers, so retuning doesn't touch it.
    let data = copy_of_data();
    edit(data.path().join("rules/battle.json"), "\"fall_seconds\": 2", "\"fall_seconds\": 5");
    let mut later = Launch { data_folder: Some(data.path().into()), ..launch() };
    later.open_replay(&file).unwrap();
    play(later, |game| {
        game.wait_for_result();
        assert_eq!(game.battle().state_hash(), hash);
    });

    let forged = fs::read_to_string(&file).unwrap().replace(&hash, "0000000000000000");
    let replay = Some(Replay::parse("forged", forged.as_bytes()).unwrap());
    play(Launch { replay, ..launch() }, |game| {
        game.wait_for_result();
        game.expect_text("This replay diverged");
    });
}

#[test]
fn the_castle_cracks_at_7_4_and_1_hp() {
    play_first_round(launch(), |game| {
        let mut seen: Vec<(u32, String)> = Vec::new();
        while game.battle().outcome().is_none() {
            game.skip_to(game.battle().tick() + 10, None);
            game.wait_updates(2);
            let shown: String = game.until(|game, ctx| {
                let nodes = ctx.scenes[game.running()?.scene].graph.linear_iter();
                Some(
                    nodes
                        .filter(|n| n.visibility())
                        .filter_map(|n| n.name().strip_prefix("Gate, "))
                        .collect(),
                )
            });
            if seen.last().is_none_or(|(_, look)| *look != shown) {
                seen.push((game.battle().castle_hp(), shown));
            }
        }
        seen.truncate(4);
        let expected = [(10, "whole"), (7, "cracked"), (4, "battered"), (1, "crumbling")];
        assert_eq!(seen, expected.map(|(hp, look)| (hp, look.to_owned())));
    });
}
