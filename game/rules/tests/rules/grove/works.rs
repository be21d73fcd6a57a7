use super::*;
use strum::IntoEnumIterator;

fn corpse(set: &str) -> Value {
    json!({"species": "goblin", "set": set, "walker": {"x": 250}})
}

#[test]
fn the_buildings_cost_one_one_two_and_three_and_cancelling_refunds_them() {
    let mut lab = Lab::of(json!({"mana": 10}));
    for (building, price) in Building::iter().zip([1, 1, 2, 3]) {
        lab.command(GroveCommand::Build(building)).unwrap();
        assert_eq!((lab.grove.mana(), lab.grove.placing()), (10 - price, Some(building)));
        lab.command(GroveCommand::Cancel).unwrap();
        assert_eq!(
            (lab.grove.mana(), lab.command(GroveCommand::Cancel)),
            (10, Err(GroveError::Unavailable))
        );
    }
}

#[test]
fn a_building_stands_inside_the_barrier_and_clear_of_the_others_by_the_margin() {
    let mut lab = Lab::of(json!({"mana": 1, "territory": 3, "sites": {"cage": 200}}));
    lab.command(GroveCommand::Build(Building::Workshop)).unwrap();
    let check = |x| lab.grove.check_site(lab.on(), x);
    assert_eq!([420, 350, -160, -420].map(check), [Ok(()); 4]);
    assert_eq!([421, -421, i16::MIN].map(check), [Err(GroveError::Outside); 3]);
    assert_eq!([349, 200, -159, 0].map(check), [Err(GroveError::Overlaps); 4]);
    assert_eq!(lab.command(GroveCommand::Place(349)), Err(GroveError::Overlaps));
    assert_eq!(
        lab.command(GroveCommand::Place(350)),
        Ok(vec![GroveEvent::Built(Building::Workshop)])
    );
    lab.command(GroveCommand::TakeDown(Building::Workshop)).unwrap();
    assert_eq!(lab.grove.mana(), 1);
}

#[test]
fn a_building_outside_the_barrier_sleeps_until_it_is_inside_again() {
    let mut lab = Lab::of(
        json!({"mana": 1, "villagers": [{}], "sites": {"dismantler": 250}, "corpses": [corpse("wolf")]}),
    );
    assert_eq!((lab.wait(10), lab.grove.awake(lab.on(), Building::Dismantler)), (vec![], None));
    lab.command(GroveCommand::Widen).unwrap();
    assert!(matches!(lab.wait(3)[..], [GroveEvent::Dismantled(..)]));
}

#[test]
fn a_corpse_gives_its_own_material_by_chance_or_rots_without_a_dismantler() {
    let mut counts = Vec::new();
    let mut lab = Lab::of(json!({}));
    for seed in 0..30 {
        let fields = json!({"seed": seed, "sites": {"dismantler": 170}, "corpses": vec![corpse("wolf"); 10]});
        lab.grove = serde_json::from_value(fields).unwrap();
        let found =
            |event| if let GroveEvent::Dismantled(_, count) = event { Some(count) } else { None };
        let found: Vec<_> = lab.wait(25).into_iter().filter_map(found).collect();
        assert_eq!(
            [id("wolf"), id("goblin")].map(|it| lab.grove.materials(&it)),
            [found.iter().sum(), 0]
        );
        counts.extend(found);
    }
    assert_eq!((counts.len(), counts.iter().max()), (300, Some(&5)));
    assert!(
        (1000..1100).contains(&counts.iter().sum::<u32>()) && counts.contains(&1),
        "{counts:?}"
    );

    let mut lab = Lab::of(json!({"corpses": [corpse("wolf")]}));
    lab.wait(30);
    assert_eq!((lab.grove.corpses(), lab.grove.materials(&id("wolf"))), (&[][..], 0));
}

#[test]
fn a_capture_takes_a_living_monster_for_no_mana_into_the_shared_codex() {
    let wolves = [raider("wolf", 5.0, 3, 0.0), raider("wolf", 5.0, 3, 0.0)];
    let capture = GroveCommand::Capture(RaiderId(1));
    let refusal = Lab::of(json!({"raiders": wolves})).command(capture.clone());
    assert_eq!(refusal, Err(GroveError::Needs(Building::Cage)));

    let mut lab = Lab::of(json!({"raiders": wolves, "sites": {"cage": 170}}));
    lab.command(capture.clone()).unwrap();
    assert_eq!(lab.command(capture.clone()), Err(GroveError::CageShut));
    assert_eq!((lab.grove.raiders().len(), lab.grove.corpses().len(), lab.grove.mana()), (1, 0, 0));
    lab.save();
    lab.save();
    assert_eq!(lab.profile.armoury().captures(&id("wolf")), 1);
    lab.wait(20);
    lab.command(capture).unwrap();
    assert_eq!(lab.grove.captures(lab.on(), &id("wolf")), 2);
}

fn arena_with(species: &str) -> Lab {
    let mut lab =
        Lab::of(json!({"mana": 15, "sites": {"arena": 170}, "villagers": [{"level": 9}]}));
    assert_eq!(lab.command(GroveCommand::Spar(Some(id(species)))), Err(GroveError::NotCaptured));
    lab.profile = crate::support::reached("4-1", json!({"armoury": {"codex": {species: 1}}}));
    lab.command(GroveCommand::Spar(Some(id(species)))).unwrap();
    assert_eq!(lab.wait(10), []);
    lab.command(GroveCommand::Assign(party(1), Patrol::Arena)).unwrap();
    lab
}

#[test]
fn the_arena_summons_for_mana_and_gives_xp_and_corpses_but_no_mana() {
    let mut lab = arena_with("goblin");
    let bout =
        [GroveEvent::Summoned(id("goblin")), GroveEvent::Sparred { party: party(1), is_won: true }];
    assert_eq!(lab.wait(30), [bout.clone(), bout].concat());
    assert_eq!(
        (lab.grove.mana(), lab.grove.villagers()[0].xp, lab.grove.corpses().len()),
        (11, 20, 2)
    );
}

#[test]
fn nobody_dies_in_the_arena() {
    let mut lab = arena_with("troll");
    let before = lab.grove.villagers().to_vec();
    assert!(lab.wait(30).contains(&GroveEvent::Sparred { party: party(1), is_won: false }));
    assert_eq!((lab.grove.villagers(), lab.grove.corpses()), (&before[..], &[][..]));
}

#[test]
fn spare_materials_reach_the_bag_once_and_only_until_the_blacksmith_has_enough() {
    let mut lab = Lab::of(json!({"materials": {"orc": 70, "wolf": 89, "manastone": 99}}));
    assert_eq!(lab.steps(5), [GroveEvent::Carted(id("orc"), id("iron"))]);
    lab.command(GroveCommand::Cart(id("wolf"))).unwrap();
    assert_eq!(lab.command(GroveCommand::Cart(id("manastone"))), Err(GroveError::NeedsLoad(100)));
    lab.save();
    lab.save();
    assert_eq!(["iron", "silk"].map(|it| lab.profile.count_of(&id(it))), [1, 1]);
    assert_eq!(["orc", "wolf"].map(|it| lab.grove.materials(&id(it))), [30, 29]);

    let mut lab = Lab::of(json!({"materials": {"orc": 300}}));
    lab.profile = crate::support::reached(
        "4-1",
        json!({"bag": crate::support::bag_of(&[("iron", 97)], &[])}),
    );
    assert_eq!(lab.steps(9).len(), 2);
    assert_eq!(lab.command(GroveCommand::Cart(id("orc"))), Err(GroveError::BlacksmithHasEnough));
}
