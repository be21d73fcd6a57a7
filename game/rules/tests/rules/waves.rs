//! The cloud: who waits on it, when they drop, and what calling them early pays.

use crate::{lab::Lab, support::*};
use castle_rules::{Battle, Command, Content, Difficulty, Event, Problem, Rank, RoundId};
use serde_json::{Value, json};

/// With these waves in a round of stage 1. Its monsters appear a second apart.
fn with_waves(round: u32, waves: Value) -> Result<Content, Vec<Problem>> {
    let own = json!({"species": ["imp"], "zones": [1], "waves": waves});
    wave_content_with("campaign", &format!("/stages/0/rounds/{}", round - 1), own)
}

fn start(round: u32, waves: Value, on: Difficulty) -> Lab {
    let setup =
        with_waves(round, waves).unwrap().setup(RoundId::new(1, round), on, &Default::default());
    let mut lab =
        Lab { battle: Battle::new(setup.unwrap(), fan(), 1).unwrap(), events: Vec::new() };
    lab.send(&[Command::GodMode(true)]);
    lab
}

/// Of round 1-1's six: two together, and after ten seconds a wolf and then three in a row.
fn two_waves() -> Value {
    json!([
        {"groups": [{"count": 2, "zones": [1, 5]}]},
        {"wait": 10, "big": true, "groups": [{"after": 1, "gap": 0.5}, {"count": 1, "species": ["wolf"], "zones": [3]}]},
    ])
}

fn drops(lab: &Lab) -> Vec<(u32, usize)> {
    let drop = |&(tick, event): &(u32, Event)| match event {
        Event::Spawned { zone, .. } => Some((tick, zone + 1)),
        _ => None,
    };
    lab.events.iter().filter_map(drop).collect()
}

#[test]
fn monsters_appear_on_the_beat_wait_on_the_cloud_and_drop_in_formation() {
    let mut lab = start(1, two_waves(), Difficulty::Normal);
    let ticks = Vec::from_iter(lab.battle.setup().spawns.iter().map(|it| it.tick));
    assert_eq!(ticks, [60, 120, 180, 240, 300, 360]);
    assert_eq!((lab.wait(170).battle.on_the_cloud().count(), lab.battle.monsters().len()), (2, 0));
    assert_eq!(drops(lab.wait(800)), [(180, 1), (180, 5), (780, 3), (840, 1), (870, 1), (900, 1)]);
    assert_eq!(lab.when(|it| *it == Event::WaveBroke { is_big: true }), [780]);
}

#[test]
fn classic_ignores_waves() {
    let mut lab = start(1, two_waves(), Difficulty::Classic);
    assert_eq!(drops(lab.wait(400)), [60, 120, 180, 240, 300, 360].map(|tick| (tick, 1)));
}

#[test]
fn a_wave_can_be_called_once_all_of_it_has_appeared_and_pays_for_the_time_saved() {
    let mut lab = start(1, two_waves(), Difficulty::Normal);
    assert_eq!(lab.wait(358).battle.call_reward(), None);
    assert_eq!(drops(lab.send(&[Command::CallWave])).len(), 2 + 1);
    // Seven seconds early, at 0.6 a second, rounded up.
    assert_eq!((lab.battle.tick(), lab.combat().spoils.coins), (360, 5));
    assert_eq!(lab.send(&[Command::CallWave]).combat().spoils.coins, 5);
}

#[test]
fn an_empty_field_cuts_a_lull_short() {
    let mut lab = start(1, two_waves(), Difficulty::Normal);
    lab.wait(400);
    while !lab.battle.monsters().is_empty() {
        lab.tap(0).wait(20);
    }
    let emptied = lab.when(|it| matches!(it, Event::Killed { .. }))[1];
    assert_eq!(drops(lab.wait(200))[2].0, emptied + 120);
}

#[test]
fn a_champion_may_drop_ahead_of_its_escort() {
    let waves = json!([{"groups": [{"after": 2}], "champion": {"zone": 4}}]);
    let mut lab = start(5, waves, Difficulty::Normal);
    lab.wait_for(|lab| lab.battle.monsters().len() == 2);
    assert_eq!(Vec::from_iter(drops(&lab).into_iter().map(|(_, zone)| zone)), [4, 1]);
    assert_eq!(lab.battle.champion().map(|it| it.rank), Some(Rank::MiniBoss));
}

#[test]
fn waves_that_do_not_fit_their_round_are_refused_with_the_cause() {
    for (waves, cause) in [
        (json!([{"groups": [{"count": 7}]}]), "count 7 monsters, but the round has only 6"),
        (json!([{"groups": [{"count": 4}]}]), "add a group without `count`"),
        (json!([{"groups": [{"count": 6, "share": 2}]}]), "not both"),
        (
            json!([{"groups": [{}, {"species": ["dragon"]}]}]),
            "waves[0].groups[1] (round 1-1): `dragon`",
        ),
        (json!([{"groups": []}, {"groups": [{}]}]), "a wave needs a group"),
        (json!([{"groups": [{}], "champion": true}]), r#"expected a place, such as {"zone": 3}"#),
        (json!([{"groups": [{}], "champion": {"zone": 1}}]), "the round has none"),
        (
            json!([{"groups": [{}]}, {"wait": 200, "groups": [{}]}]),
            "its waves outlast its time limit",
        ),
        (json!(vec![json!({"groups": [{}]}); 41]), "the limit is 40 waves"),
    ] {
        let problem = with_waves(1, waves).unwrap_err()[0].to_string();
        assert!(problem.contains("stages[0].rounds[0]") && problem.contains(cause), "{problem}");
    }
}
