use super::*;

#[test]
fn a_villager_and_a_step_of_territory_each_cost_one_mana() {
    let mut lab = Lab::of(json!({"mana": 2}));
    assert_eq!(lab.command(GroveCommand::Recruit), Ok(vec![GroveEvent::Born(VillagerId(1))]));
    assert_eq!(lab.tree(), (1, 0));
    lab.command(GroveCommand::Widen).unwrap();
    assert_eq!((lab.tree(), lab.grove.edges(lab.on())), ((0, 1), (-340, 340)));
    for command in [GroveCommand::Recruit, GroveCommand::Widen] {
        assert_eq!(lab.command(command), Err(GroveError::NeedsMana(1)));
    }
    assert_eq!(
        Lab::of(json!({"mana": 9, "territory": 7})).command(GroveCommand::Widen),
        Err(GroveError::Widest)
    );
}

#[test]
fn a_plant_is_sown_for_nothing_and_gives_three_mana_after_forty_seconds() {
    let mut lab = Lab::of(json!({}));
    assert_eq!(lab.command(GroveCommand::Tend(2)), Err(GroveError::Outside));
    lab.command(GroveCommand::Tend(0)).unwrap();
    lab.steps(399);
    assert_eq!(lab.command(GroveCommand::Tend(0)), Err(GroveError::Unripe));
    lab.steps(1);
    assert_eq!(lab.command(GroveCommand::Tend(0)), Ok(vec![GroveEvent::Harvested(0, 3)]));
    assert_eq!((lab.grove.mana(), lab.grove.crop(lab.on(), 0)), (3, Crop::Bare));
}

#[test]
fn a_full_tree_leaves_a_ripe_plant_standing() {
    let mut lab = Lab::of(json!({"mana": 20, "plants": {"0": 400}}));
    assert_eq!(lab.command(GroveCommand::Tend(0)), Err(GroveError::TreeFull));
}

#[test]
fn a_blow_drains_the_monsters_attack() {
    let mut lab = Lab::of(json!({"mana": 10, "raiders": [raider("wolf", 5.0, 3, 0.0)]}));
    assert_eq!(lab.steps(49), []);
    assert_eq!(lab.steps(1), [GroveEvent::Blow(Side::East, 3)]);
    assert_eq!(lab.tree(), (7, 0));
}

#[test]
fn at_no_mana_the_territory_shrinks_a_step_and_one_comes_back_but_not_at_the_smallest() {
    let mut lab =
        Lab::of(json!({"mana": 2, "territory": 1, "raiders": [raider("troll", 9.0, 9, 0.0)]}));
    assert_eq!(lab.wait(6), [GroveEvent::Blow(Side::East, 2), GroveEvent::Shrank]);
    assert_eq!(lab.tree(), (1, 0));
    assert_eq!(lab.wait(7), [GroveEvent::Blow(Side::East, 1)]);
    assert_eq!(lab.tree(), (0, 0));
}

#[test]
fn spending_the_last_mana_shrinks_nothing() {
    let mut lab = Lab::of(json!({"mana": 1, "territory": 3}));
    lab.command(GroveCommand::Recruit).unwrap();
    lab.wait(60);
    assert_eq!(lab.tree(), (0, 3));
}

#[test]
fn only_an_empty_smallest_territory_gets_a_villager_after_thirty_seconds() {
    let mut lab = Lab::of(json!({}));
    assert_eq!(lab.steps(299), []);
    assert_eq!(lab.steps(1), [GroveEvent::Born(VillagerId(1))]);
    assert_eq!(lab.wait(90), []);
    assert_eq!(Lab::of(json!({"territory": 1})).wait(90), []);
}

#[test]
fn the_tiers_are_goblins_wolves_orcs_trolls_mixed_and_then_ever_stronger_manastone() {
    let content = content();
    let wave = |tier| content.grove().wave(tier);
    let kinds = |tier| {
        let mut kinds: Vec<_> =
            wave(tier).iter().map(|it| (it.species.to_string(), it.set.to_string())).collect();
        kinds.sort();
        kinds.dedup();
        kinds
    };
    let own = |name: &str| (name.to_owned(), name.to_owned());
    for (name, tier) in ["goblin", "wolf", "orc", "troll"].into_iter().zip(1..) {
        assert_eq!(kinds(tier), [own(name)]);
    }
    assert_eq!(kinds(5), ["goblin", "orc", "troll", "wolf"].map(own));
    for tier in 6..=Grove::TOP_TIER {
        for (before, now) in wave(tier - 1).iter().zip(wave(tier)) {
            assert!(now.hp > before.hp && now.attack > before.attack, "{tier}");
            assert_eq!(now.set.as_str(), "manastone");
        }
    }
}

#[test]
fn the_player_calls_one_tier_up_and_its_waves_come_from_each_side_in_turn() {
    let mut lab = Lab::with_waves(
        json!({"villagers": [{}], "parties": [{"patrol": "home"}, {}, {}, {}, {}, {}, {}, {}, {}]}),
    );
    assert_eq!(lab.command(GroveCommand::CallTier(3)), Err(GroveError::Unavailable));
    lab.command(GroveCommand::CallTier(2)).unwrap();
    lab.wait(24);
    let seen: Vec<_> =
        lab.grove.raiders().iter().map(|it| (it.species.as_str(), it.walker.x > 0)).collect();
    assert_eq!(seen, [[("wolf", true); 3], [("wolf", false); 3]].concat());
}

#[test]
fn a_glade_names_what_is_wrong_with_it() {
    let fault = |stones: &[i16], plots: &[i16]| Glade::new(stones, plots).unwrap_err();
    assert_eq!(fault(&[-300, 300, 400], &[0]), GladeFault::StoneCount { west: 1, east: 2 });
    assert_eq!(fault(&[-300, i16::MIN], &[0]), GladeFault::StoneDistance(1));
    assert_eq!(fault(&[-300, 300], &[]), GladeFault::PlotCount);
    assert_eq!(fault(&[-300, 300], &[0, 301]), GladeFault::PlotOutside(1));
}

#[test]
fn a_rules_file_that_contradicts_itself_is_refused_with_the_cause() {
    for (at, value, cause) in [
        ("/waves/foes/0/species", json!("gremlin"), "`gremlin`"),
        ("/waves/tiers", json!([]), "from 1 to 50"),
        ("/waves/beyond/set", json!("gold"), "`gold` is not in `gear.sets`"),
        ("/gear/sets/0/item", json!("mud"), "`mud`"),
        ("/gear/slots/0/slot", json!("hat"), "`hat` must be listed once"),
        ("/gear/most_materials", json!(50), "exceed `most_materials`"),
        ("/tree/plant_seconds", json!(0), "from 0.1 to 3600"),
    ] {
        let problems = rules_with(&[(at, value)]).unwrap_err();
        assert!(problems.iter().any(|it| it.to_string().contains(cause)), "{problems:?}");
    }
}
