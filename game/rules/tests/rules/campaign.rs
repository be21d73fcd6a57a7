use crate::support::*;
use castle_rules::{Content, Rank, RoundId};
use std::collections::BTreeSet;

fn id(round: &str) -> RoundId {
    round.parse().unwrap()
}

#[test]
fn monster_counts() {
    let content = content();
    let expected = [
        [6, 10, 14, 18, 22, 26, 30, 34, 38, 42],
        [22, 28, 34, 40, 46, 52, 58, 64, 70, 76],
        [40, 48, 56, 64, 72, 80, 88, 96, 104, 112],
        [60, 70, 80, 90, 100, 110, 120, 130, 140, 150],
        [85, 97, 109, 121, 133, 145, 157, 169, 181, 193],
        [100, 115, 130, 145, 160, 175, 190, 205, 220, 235],
        [100, 115, 130, 145, 160, 175, 190, 205, 220, 235],
        [100, 115, 130, 145, 160, 175, 190, 205, 220, 235],
    ];
    let counts: Vec<_> = content.campaign().plans().map(|plan| plan.monsters).collect();
    assert_eq!(counts, expected.as_flattened());
}

#[test]
fn hp_of_monsters_mini_bosses_and_bosses() {
    let content = content();
    let expected = [
        (2, 15, 30),
        (3, 20, 40),
        (4, 25, 50),
        (5, 30, 60),
        (6, 35, 70),
        (7, 40, 80),
        (8, 45, 90),
        (9, 50, 100),
    ];
    for plan in content.campaign().plans() {
        let (normal, mini_boss, boss) = expected[plan.id.stage as usize - 1];
        let champion = match plan.id.round {
            5 => Some((Rank::MiniBoss, mini_boss)),
            10 => Some((Rank::Boss, boss)),
            _ => None,
        };
        assert_eq!(plan.monster_hp, normal, "{}", plan.id);
        assert_eq!(plan.champion.map(|(_, rank, hp)| (rank, hp)), champion, "{}", plan.id);
    }
}

#[test]
fn intervals_and_time_limits() {
    let intervals = [1.0, 0.8, 0.7, 0.6, 0.5, 0.5, 0.5, 0.5];
    let limits = [120, 120, 120, 180, 180, 180, 180, 300, 300, 300];
    for plan in content().campaign().plans() {
        assert_eq!(plan.spawn_interval, intervals[plan.id.stage as usize - 1], "{}", plan.id);
        assert_eq!(plan.time_limit, limits[plan.id.round as usize - 1], "{}", plan.id);
    }
}

#[test]
fn the_kth_monster_spawns_at_k_intervals_and_the_champion_one_later() {
    let ticks = |round| setup(round).spawns.iter().map(|spawn| spawn.tick).collect::<Vec<_>>();
    assert_eq!(ticks("1-1"), [60, 120, 180, 240, 300, 360]);
    assert_eq!(ticks("3-1")[..4], [42, 84, 126, 168]);
    for (round, count, last_tick, rank) in [
        ("1-5", 23, 1380, Rank::MiniBoss),
        ("2-10", 77, 3696, Rank::Boss),
        ("3-10", 113, 4746, Rank::Boss),
        ("4-9", 140, 5040, Rank::Normal),
        ("8-10", 236, 7080, Rank::Boss),
    ] {
        let spawns = setup(round).spawns;
        let last = spawns.last().unwrap();
        assert_eq!((spawns.len(), last.tick, last.rank), (count, last_tick, rank), "{round}");
    }
}

#[test]
fn no_two_rounds_feel_alike_and_twists_start_at_stage_two() {
    let content = content();
    let mut seen = BTreeSet::new();
    for plan in content.campaign().plans() {
        assert!(seen.insert((&plan.round.species, &plan.round.zones)), "{}", plan.id);
        assert_eq!(plan.round.twist.is_some(), plan.id.stage > 1, "{}", plan.id);
    }
}

#[test]
fn rounds_follow_each_other_across_stages() {
    let content = content();
    let campaign = content.campaign();
    assert_eq!(campaign.next(id("1-9")), Some(id("1-10")));
    assert_eq!(campaign.next(id("1-10")), Some(id("2-1")));
    assert_eq!(campaign.next(id("8-10")), None);
    assert_eq!(campaign.previous(id("2-1")), Some(id("1-10")));
    assert_eq!(campaign.previous(id("1-1")), None);
    let refusal = campaign.require(id("9-1")).unwrap_err();
    assert_eq!(refusal, "there is no round 9-1: the campaign runs from 1-1 to 8-10");
}

#[test]
fn writing_the_campaign_gives_back_the_shipped_file() {
    let file = String::from_utf8(shipped(Content::CAMPAIGN_FILE)).unwrap();
    assert_eq!(content().campaign().to_json(), file.replace("\r\n", "\n"));
}
