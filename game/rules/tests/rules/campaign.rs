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

#[test]
fn a_stage_off_the_schedule_keeps_its_rounds_as_they_were_in_any_order_and_number() {
    let (content, mut campaign) = (wave_content(), wave_content().campaign().clone());
    campaign.stages[0].rounds.pop();
    let refused = content.with_campaign(campaign).unwrap_err();
    assert!(refused[0].cause.starts_with("9 rounds, but the schedule has 10"));

    let mut campaign = content.campaign().clone();
    campaign.take_off_schedule(1);
    campaign.stages[0].rounds.reverse();
    let reversed = content.with_campaign(campaign).unwrap();
    let numbers = |content: &Content| {
        let plans = content.campaign().stage_plans(1);
        Vec::from_iter(plans.map(|it| format!("{:?}", (it.monsters, it.time_limit, it.champion))))
    };
    assert!(numbers(&reversed).iter().rev().eq(&numbers(&content)));
}

#[test]
fn a_stage_that_is_cut_short_gives_all_its_gifts_by_its_last_round() {
    let (content, mut campaign) = (wave_content(), wave_content().campaign().clone());
    campaign.take_off_schedule(1);
    campaign.stages[0].rounds.truncate(3);
    let short = content.with_campaign(campaign).unwrap();
    let later = content.gifts().filter(|(after, _)| after.stage == 1 && after.round >= 3);
    let later = Vec::from_iter(later.map(|(_, gift)| gift));
    assert!(later.len() > content.gifts_of(id("1-3")).count());
    assert_eq!(Vec::from_iter(short.gifts_of(id("1-3"))), later);
    let unlocks = |round, content| reached(round, serde_json::json!({})).unlocks(content);
    assert_eq!(unlocks("1-4", &short), unlocks("2-1", &content));
}

#[test]
fn a_champion_is_changed_on_the_schedule_and_taken_away_off_it() {
    let mut campaign = content().campaign().clone();
    let dragon = castle_rules::content::RoundChampion::Boss("dragon".parse().unwrap());
    campaign.set_champion(id("1-10"), Some(dragon.clone()));
    campaign.set_champion(id("1-2"), Some(dragon));
    assert!(!campaign.stages[0].off_schedule);
    campaign.set_champion(id("1-5"), None);
    let with_one =
        campaign.stage_plans(1).filter_map(|it| Some((it.id.round, it.champion?.0.as_str())));
    assert_eq!(Vec::from_iter(with_one), [(2, "dragon"), (10, "dragon")]);
}
