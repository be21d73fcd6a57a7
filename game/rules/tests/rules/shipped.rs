//! The game's own rules files. Stages that a designer adds are not held to the table.

use castle_rules::{
    Content, Difficulty, Profile, Rank, RoundId,
    content::{Gift, MonsterKind, Species, TraitKind, Upgrade},
};
use std::collections::BTreeSet;
use strum::IntoEnumIterator;

fn shipped(file: &str) -> Vec<u8> {
    std::fs::read(format!("{}/../../data/{file}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

#[test]
fn the_eight_stages_keep_to_the_fixed_table() {
    // The first round's monsters, how many more each round has, and the ticks between two.
    const STAGES: [(u32, u32, u32); 8] = [
        (6, 4, 60),
        (22, 6, 48),
        (40, 8, 42),
        (60, 10, 36),
        (85, 12, 30),
        (100, 15, 30),
        (100, 15, 30),
        (100, 15, 30),
    ];
    const LIMITS: [u32; 10] = [120, 120, 120, 180, 180, 180, 180, 300, 300, 300];

    let content = Content::parse(|file| Ok(shipped(file))).unwrap();
    for ((first, step, gap), stage) in STAGES.into_iter().zip(1..) {
        for (limit, round) in LIMITS.into_iter().zip(1..) {
            let count = first + step * (round - 1);
            let mut expected =
                Vec::from_iter((1..=count).map(|k| (k * gap, Rank::Normal, 1 + stage)));
            match round {
                5 => expected.push(((count + 1) * gap, Rank::MiniBoss, 10 + 5 * stage)),
                10 => expected.push(((count + 1) * gap, Rank::Boss, 20 + 10 * stage)),
                _ => {}
            }
            for difficulty in [Difficulty::Classic, Difficulty::Easy, Difficulty::Normal] {
                let setup = content
                    .setup(RoundId::new(stage, round), difficulty, &Default::default())
                    .unwrap();
                let spawns =
                    Vec::from_iter(setup.spawns.iter().map(|it| (it.tick, it.rank, it.hp.get())));
                assert_eq!(spawns, expected, "{stage}-{round} on {difficulty}");
                assert_eq!((setup.time_limit.get(), setup.tuning.castle_hp()), (limit, 10));
            }
        }
    }
}

#[test]
fn each_rules_file_links_to_an_up_to_date_schema() {
    let mut schemas = Content::schemas();
    let (_, of_packs) = schemas.pop().unwrap();
    assert!(
        String::from_utf8(shipped("../schemas/pack.json")).unwrap().replace("\r\n", "\n")
            == of_packs
    );
    assert_eq!(Vec::from_iter(schemas.iter().map(|(file, _)| *file)), Content::FILES);
    for (file, schema) in schemas {
        let rules: serde_json::Value = serde_json::from_slice(&shipped(file)).unwrap();
        let stored = shipped(&format!("rules/{}", rules["$schema"].as_str().unwrap()));
        let stored = String::from_utf8(stored).unwrap().replace("\r\n", "\n");
        assert!(stored == schema, "the schema of {file} is stale; run `cargo xtask schemas`");
    }
}

fn shipped_content() -> Content {
    Content::parse(|file| Ok(shipped(file))).unwrap()
}

#[test]
fn each_stage_brings_three_new_species_and_no_round_more_than_one() {
    let (content, mut met) = (shipped_content(), Vec::<&Species>::new());
    for stage in 1..=8 {
        let before = met.len();
        for plan in content.campaign().stage_plans(stage) {
            let roster = content.roster(plan.id, Difficulty::Normal);
            assert!(roster.len() <= 7, "{} has more species than its card shows", plan.id);
            let ordinary =
                roster.into_iter().map(|(it, _)| it).filter(|it| it.rank == Rank::Normal);
            let new = Vec::from_iter(ordinary.filter(|it| !met.contains(it)));
            assert!(new.len() <= 1, "{}", plan.id);
            met.extend(new);
        }
        assert!(met.len() - before >= 3, "stage {stage}");
    }
    assert!(met.len() >= 32 && met.iter().all(|it| it.kind.is_some()));
    assert!(met.iter().filter(|it| it.traits.kinds().next().is_some()).count() >= 24);
    assert!(
        TraitKind::iter().all(|kind| met.iter().any(|it| it.traits.kinds().any(|own| own == kind)))
    );
}

#[test]
fn every_round_has_waves_of_its_own_and_ends_on_a_big_one() {
    let content = shipped_content();
    let plans = Vec::from_iter(content.campaign().plans().take(80));
    for (index, plan) in plans.iter().enumerate() {
        let waves = &plan.round.waves;
        assert!(waves.len() >= 3 && waves.last().unwrap().big, "{}", plan.id);
        assert!(plans[..index].iter().all(|other| other.round.waves != *waves), "{}", plan.id);
    }
}

#[test]
fn each_champion_has_a_trick_of_its_own_that_costs_the_castle() {
    let (content, mut tricks) = (shipped_content(), Vec::new());
    for (species, ..) in content.campaign().plans().take(80).filter_map(|plan| plan.champion) {
        let trick = content.find_species(species).unwrap().trick.unwrap();
        assert!(trick.breach.get() > 0 && !tricks.contains(&trick.kind), "{species}");
        tricks.push(trick.kind);
    }
    assert_eq!(tricks.len(), 16);
}

#[test]
fn defence_takes_a_third_of_the_usual_attack_at_most_but_for_armoured_species() {
    let content = shipped_content();
    for stage in 1..=8 {
        // Attack only grows, so the stage's first round has the least.
        let first = RoundId::new(stage, 1);
        let attack = Profile::typical(&content, first, Difficulty::Normal)
            .loadout(&content, first)
            .attack(&content);
        for plan in content.campaign().stage_plans(stage) {
            for (species, _) in content.roster(plan.id, Difficulty::Normal) {
                let is_armoured = species.kind == Some(MonsterKind::Armoured);
                let defence = plan.defence.get() + species.defence.get();
                assert!(
                    is_armoured || 3.0 * defence <= f64::from(attack),
                    "{} in {}, against {attack:?}",
                    species.id,
                    plan.id
                );
            }
        }
    }
}

#[test]
fn nothing_that_the_hand_must_leave_alone_comes_before_the_first_weapon() {
    let content = shipped_content();
    for round in (1..=10).map(|round| RoundId::new(1, round)) {
        let slots =
            Profile::typical(&content, round, Difficulty::Normal).unlocks(&content).weapon_slots;
        for (species, _) in content.roster(round, Difficulty::Normal) {
            assert!(slots > 0 || species.traits.thorns.is_none(), "{} in {round}", species.id);
        }
    }
}

#[test]
fn every_weapon_forks_and_no_level_is_too_small_to_notice() {
    for weapon in shipped_content().arsenal().weapons() {
        for role in weapon.roles.as_ref().unwrap() {
            for upgrade in weapon.path(Some(&role.id)) {
                use Upgrade::*;
                if let Stronger(times) | Faster(times) | Wider(times) | Farther(times)
                | Longer(times) = upgrade
                {
                    assert!(times.get() >= 1.2, "{}", role.id);
                }
            }
        }
    }
}

#[test]
fn weapons_and_cards_come_one_at_a_time_and_just_before_what_they_answer() {
    let content = shipped_content();
    let rounds = Vec::from_iter(content.campaign().plans().map(|plan| plan.id));
    for (index, &round) in rounds.iter().enumerate() {
        let arsenal = content.arsenal();
        let toys = Vec::from_iter(content.gifts_of(round).filter_map(|gift| match gift {
            Gift::Weapon(id) => Some((arsenal.weapon(&id)?.against, true)),
            Gift::Card(id) => Some((arsenal.card(&id)?.against, false)),
            _ => None,
        }));
        assert!(toys.len() <= 1, "{round}");
        for (against, is_weapon) in toys.into_iter().filter(|it| it.0 != Default::default()) {
            let next = rounds[index + 1..].iter().take(2);
            let mut species = next.flat_map(|&it| content.roster(it, Difficulty::Normal));
            let is_answered = |(it, _)| content.suits(against, is_weapon, &[(it, 1)]) == Some(true);
            assert!(species.any(is_answered), "{round}");
        }
    }
}

#[test]
fn the_castle_grows_in_every_stage_and_every_ground_has_places_and_an_event_of_its_own() {
    let content = shipped_content();
    for stage in 1..=8 {
        assert!(content.rewards().castle.iter().any(|it| it.after.stage == stage), "{stage}");
    }
    let grounds = &content.hunt().grounds;
    let events = BTreeSet::from_iter(grounds.iter().map(|it| &it.event.as_ref().unwrap().id));
    let places = BTreeSet::from_iter(grounds.iter().flat_map(|it| &it.landmarks).map(|it| &it.id));
    assert_eq!((events.len(), places.len()), (6, 12));
}
