//! The Grove while nobody watches, and the goal that it shows to one who does.

use super::*;

#[test]
fn time_away_is_made_up_exactly_as_if_it_had_been_watched() {
    for seed in 1..=3 {
        let (mut watched, mut left) = (Lab::fresh(seed), Lab::fresh(seed));
        watched.keep();
        left.keep();
        let events = watched.wait(600);
        let (on, mut absence) =
            (Setting::new(&left.content, &left.glade, &left.profile), Absence::default());
        absence.extend(on, 600);
        while !absence.is_over() {
            left.grove.make_up(on, &mut absence, 77);
        }
        assert_eq!(json!(left.grove), json!(watched.grove));
        let kills = events.iter().map(|event| match event {
            GroveEvent::Fought { kills, .. } => *kills,
            _ => 0,
        });
        assert_eq!((absence.seconds(), absence.kills), (600, kills.sum()));
        assert!(absence.kills > 0);
    }
}

#[test]
fn no_more_than_the_rules_hours_are_owed() {
    let (lab, mut absence) = (Lab::fresh(1), Absence::default());
    absence.extend(lab.on(), 60);
    absence.extend(lab.on(), u64::MAX);
    assert_eq!(absence.seconds_owed(), 4 * 3600);
}

#[test]
fn a_player_who_only_follows_the_goal_is_never_refused_and_builds_a_village() {
    let mut lab = Lab::fresh(1);
    assert_eq!(lab.grove.goal(lab.on(), [None; 2]), Goal::Do(GroveCommand::Recruit));
    for _ in 0..600 {
        match lab.grove.goal(lab.on(), [None; 2]) {
            Goal::Do(command) => _ = lab.command(command).unwrap(),
            Goal::Place => {
                let site = lab.grove.site_near(lab.on(), 0).unwrap();
                lab.command(GroveCommand::Place(site)).unwrap();
            }
            Goal::Save(_) | Goal::Train(_) => _ = lab.wait(5),
        }
    }
    assert!(lab.grove.villagers().len() >= 4);
    assert!(
        [Building::Dismantler, Building::Workshop].iter().all(|&it| lab.grove.site(it).is_some())
    );
}
