use super::*;

fn fight(villagers: Value, raiders: Value) -> (Lab, Vec<GroveEvent>) {
    let mut lab = Lab::of(
        json!({"tier": 3, "villagers": villagers, "raiders": raiders, "parties": at_the_barrier()}),
    );
    let events = lab.steps(1);
    (lab, events)
}

#[test]
fn a_fight_is_decided_at_once_and_each_kill_gives_two_mana_and_a_corpse() {
    let goblin = || raider("goblin", 1.0, 1, 0.0);
    let (lab, events) = fight(json!([{"id": 1}, {"id": 2}]), json!([goblin(), goblin(), goblin()]));
    assert!(matches!(events[0], GroveEvent::Fought { kills: 2, mana: 4, .. }), "{events:?}");
    assert_eq!((lab.grove.mana(), lab.grove.corpses().len(), lab.grove.raiders().len()), (4, 2, 1));
}

#[test]
fn blows_follow_the_shared_formula() {
    // Two hits fell it even without a critical one, and one never does: it strikes back once.
    for (attack, taken) in [(4, 3.5), (0, 0.1)] {
        let gear = [piece("goblin", "armour", 1, 5), piece("goblin", "weapon", 1, 5)];
        let (lab, _) =
            fight(json!([{"level": 20, "gear": gear}]), json!([raider("orc", 3.0, attack, 0.5)]));
        let wounds = lab.grove.villagers()[0].hp_lost;
        assert_eq!(wounds, Fixed::new(taken));
        let formula =
            lab.content.combat().damage(Fixed::ONE, attack.into(), Fixed::new(0.5), Fixed::ONE);
        assert_eq!(wounds, formula);
    }
}

#[test]
fn the_survivors_share_ten_xp() {
    let veteran = |id| json!({"id": id, "level": 50});
    let (lab, _) =
        fight(json!([veteran(1), veteran(2), veteran(3)]), json!([raider("goblin", 1.0, 1, 0.0)]));
    assert_eq!(lab.grove.villagers().iter().map(|it| it.xp).collect::<Vec<_>>(), [3, 3, 4]);

    // Its one blow kills the sturdier of the two.
    let (lab, events) =
        fight(json!([veteran(1), {"id": 2, "level": 60}]), json!([raider("troll", 3.0, 100, 0.0)]));
    assert!(matches!(events[1], GroveEvent::Died { villager: VillagerId(2), .. }), "{events:?}");
    assert_eq!(
        lab.grove.villagers().iter().map(|it| (it.id.0, it.xp)).collect::<Vec<_>>(),
        [(1, 10)]
    );
    assert_eq!(lab.grove.tier(), 3);
}

#[test]
fn a_level_gives_one_hp() {
    let (lab, events) = fight(json!([{"id": 1}]), json!([raider("goblin", 1.0, 1, 0.0)]));
    assert_eq!(events[1], GroveEvent::Levelled(VillagerId(1), 2));
    assert_eq!([Virtue::Hp, Virtue::Attack].map(|it| lab.stat(0, it)), [6.0, 1.0]);
}

#[test]
fn losing_everyone_is_final_and_drops_one_tier_whose_monsters_leave() {
    let mut troll = raider("troll", 99.0, 9, 0.0);
    troll["tier"] = json!(3);
    let (mut lab, events) = fight(json!([{"id": 1}]), json!([troll]));
    assert_eq!(events.last(), Some(&GroveEvent::Routed(2)));
    assert_eq!(lab.grove.villagers(), []);
    assert_eq!(lab.command(GroveCommand::CallTier(3)), Err(GroveError::Nobody));
    assert_eq!(lab.wait(20), []);
    assert_eq!((lab.grove.tier(), lab.grove.raiders()), (2, &[][..]));
}

#[test]
fn a_new_villager_joins_the_selected_of_nine_parties_and_can_be_moved() {
    let mut lab = Lab::of(json!({"mana": 9, "territory": 1}));
    assert_eq!(PartyNumber::all().count(), 9);
    lab.command(GroveCommand::Select(party(9))).unwrap();
    (0..4).for_each(|_| drop(lab.command(GroveCommand::Recruit).unwrap()));
    assert_eq!(lab.command(GroveCommand::Recruit), Err(GroveError::PartyFull));
    lab.command(GroveCommand::Transfer(VillagerId(2), party(3))).unwrap();
    let members = |number| lab.grove.members(party(number)).map(|it| it.id.0).collect::<Vec<_>>();
    assert_eq!((members(9), members(3)), (vec![1, 3, 4], vec![2]));
    lab.command(GroveCommand::Select(party(3))).unwrap();
    (0..2).for_each(|_| drop(lab.command(GroveCommand::Recruit).unwrap()));
    assert_eq!(lab.command(GroveCommand::Recruit), Err(GroveError::NoRoom));
}

#[test]
fn each_party_walks_its_own_patrol() {
    let mut lab = Lab::of(
        json!({"territory": 7, "villagers": [{"party": 1}, {"party": 2}, {"party": 3}, {"party": 4}]}),
    );
    for (patrol, number) in [Patrol::West, Patrol::East, Patrol::Home].into_iter().zip(2..) {
        lab.command(GroveCommand::Assign(party(number), patrol)).unwrap();
    }
    lab.wait(30);
    let mut spans = [(i16::MAX, i16::MIN); 4];
    for _ in 0..1000 {
        lab.steps(1);
        for (span, number) in spans.iter_mut().zip(PartyNumber::all()) {
            let x = lab.grove.party(number).walker.x;
            *span = (span.0.min(x), span.1.max(x));
        }
    }
    let [everywhere, west, east, home] = spans;
    assert_eq!((everywhere, home), ((-750, 750), (-25, -25)));
    assert!(west.0 == -750 && west.1 <= -375 && east.0 >= 375 && east.1 == 750, "{spans:?}");
}

#[test]
fn parties_on_one_patrol_take_turns() {
    let villagers: Vec<_> =
        (0..6).map(|it| json!({"id": it, "party": 1 + it / 2, "level": 30})).collect();
    let events = Lab::with_waves(json!({"villagers": villagers})).wait(600);
    for number in 1..=3 {
        let fights = events.iter().filter(
            |it| matches!(it, GroveEvent::Fought { party: of, .. } if *of == party(number)),
        );
        assert!((14..=19).contains(&fights.count()), "party {number}");
    }
}

#[test]
fn a_hurt_party_rests_under_the_tree_before_it_fights_again() {
    let goblin = raider("goblin", 1.0, 1, 0.0);
    let (mut lab, events) = fight(json!([{"wounds": 3}]), json!([goblin]));
    assert_eq!((events, lab.grove.party(party(1)).is_resting), (vec![], true));
    assert!(lab.wait(12).iter().any(|it| matches!(it, GroveEvent::Fought { kills: 1, .. })));
}

#[test]
fn the_forecast_tells_safe_from_deadly() {
    let lab = Lab::of(json!({"villagers": [{}]}));
    let odds = |number, tier| lab.grove.odds(lab.on(), party(number), tier);
    assert_eq!([odds(1, 1), odds(1, 2), odds(2, 1)], [Some(Odds::Safe), Some(Odds::Deadly), None]);
}

#[test]
fn a_party_whose_arena_is_gone_counts_as_on_guard() {
    let mut lab = Lab::of(json!({"mana": 9, "sites": {"arena": -170}}));
    for command in [GroveCommand::Recruit, GroveCommand::Assign(party(1), Patrol::Arena)] {
        lab.command(command).unwrap();
    }
    let duty = |lab: &Lab| {
        (lab.grove.patrol_of(lab.on(), party(1)), lab.grove.worst_odds(lab.on(), 1).is_some())
    };
    assert_eq!(duty(&lab), (Patrol::Arena, false));
    lab.command(GroveCommand::TakeDown(Building::Arena)).unwrap();
    assert_eq!(duty(&lab), (Patrol::Everywhere, true));
}
