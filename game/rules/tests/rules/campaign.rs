use crate::support::*;
use castle_rules::{Content, Rank, RoundId};

fn id(round: &str) -> RoundId {
    round.parse().unwrap()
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
fn monsters_take_the_rounds_species_and_zones_in_turn() {
    let mut campaign: serde_json::Value =
        serde_json::from_slice(&test_file(Content::CAMPAIGN_FILE)).unwrap();
    campaign["stages"][0]["rounds"][0] =
        serde_json::json!({"species": ["wolf", "wolf", "orc"], "zones": [3, 1]});
    let content = content_with(Content::CAMPAIGN_FILE, campaign.to_string().as_bytes()).unwrap();
    let spawns = content.usual_setup(id("1-1"), castle_rules::Difficulty::Classic).unwrap().spawns;
    let drops = Vec::from_iter(spawns.iter().map(|it| format!("{} {}", it.species, it.zone)));
    assert_eq!(drops, ["wolf 3", "wolf 1", "orc 3", "wolf 1", "wolf 3", "orc 1"]);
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
fn writing_the_campaign_gives_back_its_file() {
    let file = String::from_utf8(test_file(Content::CAMPAIGN_FILE)).unwrap();
    assert_eq!(content().campaign().to_json(), file.replace("\r\n", "\n"));
}
