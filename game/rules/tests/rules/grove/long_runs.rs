//! Hours untouched, a bot that steps in, and players who do anything at all.

use super::*;
use proptest::prelude::*;
use strum::IntoEnumIterator;

const MINUTE: u32 = 60;
const HOUR: u32 = 3600;

impl Lab {
    /// The bot steps in twice a minute.
    fn keep_for(&mut self, seconds: u32) {
        for _ in 0..seconds / 30 {
            self.keep();
            self.wait(30);
        }
    }

    fn all_materials(&self) -> u32 {
        self.content.grove().gear.sets.iter().map(|set| self.grove.materials(&set.id)).sum()
    }

    fn all_pieces(&self) -> usize {
        let worn = self.grove.villagers().iter().map(|it| it.gear.len());
        worn.chain(Slot::iter().map(|slot| self.grove.spares(slot).count())).sum()
    }

    /// With what is tied up in buildings.
    fn wealth(&self) -> u32 {
        let is_paid =
            |&it: &Building| self.grove.site(it).is_some() || self.grove.placing() == Some(it);
        self.grove.mana()
            + Building::iter()
                .filter(is_paid)
                .map(|it| self.content.grove().price_of(it))
                .sum::<u32>()
    }
}

#[test]
fn eight_hours_untouched_hold_their_own_in_a_bounded_save() {
    for (seed, tended_minutes) in [(1, 0), (2, 10), (3, 60)] {
        let mut lab = Lab::fresh(seed);
        lab.keep_for(tended_minutes * MINUTE);
        let standing = |lab: &Lab| (lab.grove.tier(), lab.tree().1, lab.grove.villagers().len());
        let before = standing(&lab);
        for _ in 0..8 {
            lab.wait(HOUR);
            lab.save();
            assert_eq!(standing(&lab), before, "seed {seed}");
            // All of its memory is in its save.
            assert_eq!(lab.profile.grove(), Some(&lab.grove));
            assert!(lab.profile.to_json().len() < 50_000 && lab.grove.log().count() <= 30);
        }
    }
}

#[test]
fn a_bot_that_steps_in_reaches_the_manastone_tiers_within_ninety_minutes() {
    for seed in 0..8 {
        let mut lab = Lab::fresh(seed);
        lab.keep_for(90 * MINUTE);
        lab.save();
        assert!(lab.grove.tier() > lab.content.grove().last_listed_tier(), "seed {seed}");
        assert!(lab.profile.count_of(&id("jade")) > 0);
    }
}

#[test]
fn a_saved_grove_goes_on_exactly_as_one_that_was_never_closed() {
    let mut lab = Lab::fresh(5);
    lab.keep_for(20 * MINUTE);
    lab.steps(77);
    lab.save();
    let profile = Profile::parse("profile.json", lab.profile.to_json().as_bytes()).unwrap();
    let mut reopened = Lab { grove: profile.grove().unwrap().clone(), profile, ..Lab::fresh(0) };
    assert_eq!(reopened.wait(10 * MINUTE), lab.wait(10 * MINUTE));
    assert_eq!(reopened.grove, lab.grove);
}

#[test]
fn a_version_5_save_loads_whole() {
    let file = include_str!("../../fixtures/profile-v5.json");
    let profile = Profile::parse("profile.json", file.as_bytes()).unwrap();
    let json = |text: &str| serde_json::from_str::<Value>(text).unwrap();
    assert_eq!(json(&profile.to_json())["grove"], json(file)["grove"]);
    assert_eq!(profile.grove().unwrap().villagers().len(), 16);
}

fn any_decree() -> impl Strategy<Value = GroveCommand> {
    let pick = |names: &'static [&str]| prop::sample::select(names);
    let party = || (1..=9usize).prop_map(party);
    let building = || prop::sample::select(Vec::from_iter(Building::iter()));
    prop_oneof![
        3 => Just(GroveCommand::Recruit),
        2 => Just(GroveCommand::Widen),
        2 => (0..4u8).prop_map(GroveCommand::Tend),
        2 => (0..5u32).prop_map(GroveCommand::CallTier),
        1 => party().prop_map(GroveCommand::Select),
        1 => (party(), prop::sample::select(Vec::from_iter(Patrol::iter()))).prop_map(|(a, b)| GroveCommand::Assign(a, b)),
        1 => (0..9u32, party()).prop_map(|(id, to)| GroveCommand::Transfer(VillagerId(id), to)),
        3 => building().prop_map(GroveCommand::Build),
        5 => (-500..500i16).prop_map(GroveCommand::Place),
        1 => Just(GroveCommand::Cancel),
        1 => building().prop_map(GroveCommand::TakeDown),
        2 => (0..60u32).prop_map(|id| GroveCommand::Capture(RaiderId(id))),
        1 => pick(&["goblin", "wolf", "imp"]).prop_map(|it| GroveCommand::Spar(Some(id(it)))),
        1 => pick(&["goblin", "wolf"]).prop_map(|it| GroveCommand::Cart(id(it))),
    ]
}

/// Each command with the steps that follow it.
fn any_play() -> impl Strategy<Value = Vec<(GroveCommand, u32)>> {
    prop::collection::vec((any_decree(), 0..80u32), 0..120)
}

/// Anything that a save may hold, sensible or not.
fn any_ruin() -> impl Strategy<Value = Value> {
    let raiders = prop::collection::vec((any::<i16>(), 1..99u32), 0..30);
    (0..3u32, any::<u8>(), 1..=99u32, raiders, any::<i16>(), 0..3usize).prop_map(
        |(mana, territory, tier, raiders, x, villagers)| {
            let troll = |(x, attack)| {
                let mut troll = raider("troll", 500.0, attack, 20.0);
                (troll["walker"], troll["tier"]) = (json!({"x": x}), json!(tier));
                troll
            };
            let party = json!({"patrol": "home", "walker": {"x": x}});
            json!({"mana": mana, "territory": territory, "tier": tier, "sites": {"workshop": x},
            "raiders": Vec::from_iter(raiders.into_iter().map(troll)), "parties": vec![party; 9],
            "villagers": vec![json!({"wounds": 9000}); villagers]})
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, failure_persistence: None,
        rng_seed: prop::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn mana_materials_and_gear_never_come_from_nowhere(seed: u32, head_start in 0..8u32, play in any_play()) {
        let mut lab = Lab::fresh(seed);
        lab.keep_for(head_start * MINUTE);
        let turns = play.into_iter().flat_map(|(command, steps)| [Some(command)].into_iter().chain(vec![None; steps as usize]));
        for command in turns {
            let (before, wealth, materials, pieces) = (lab.grove.clone(), lab.wealth(), lab.all_materials(), lab.all_pieces());
            let is_harvest = matches!(command, Some(GroveCommand::Tend(plot)) if before.crop(lab.on(), plot) == Crop::Ripe);
            let events = match command.map(|it| lab.command(it)) {
                None => lab.steps(1),
                Some(Ok(events)) => events,
                Some(Err(_)) => {
                    prop_assert_eq!(&lab.grove, &before);
                    continue;
                }
            };
            let count = |is_it: fn(&GroveEvent) -> bool| events.iter().filter(|it| is_it(it)).count() as u32;
            let is_gone = |old: &&Raider| lab.grove.raiders().iter().all(|it| it.id != old.id);
            let slain = before.raiders().iter().filter(|it| !it.is_leaving).filter(is_gone).count() as u32
                - count(|it| matches!(it, GroveEvent::Captured { .. }));
            let shrinks = u32::from(before.territory(lab.on()).saturating_sub(lab.tree().1));
            prop_assert!(lab.wealth() <= wealth + 2 * slain + shrinks + 3 * u32::from(is_harvest));

            let (cut, made) = (count(|it| matches!(it, GroveEvent::Dismantled(..))), count(|it| matches!(it, GroveEvent::Crafted(_))));
            let bodies = before.corpses().len() as u32 + slain + count(|it| matches!(it, GroveEvent::Sparred { is_won: true, .. }));
            prop_assert!(lab.grove.corpses().len() as u32 + cut <= bodies);
            prop_assert!(lab.all_materials() + made + 40 * count(|it| matches!(it, GroveEvent::Carted(..))) <= materials + 5 * cut);
            let used = count(|it| matches!(it, GroveEvent::Merged(_) | GroveEvent::Absorbed(_) | GroveEvent::Broke(..)));
            let (held, owed) = (lab.all_pieces() + used as usize, pieces + made as usize);
            let has_funeral = count(|it| matches!(it, GroveEvent::Died { .. })) > 0;
            prop_assert!(held == owed || held < owed && has_funeral);
        }
    }

    #[test]
    fn from_any_state_the_player_can_recover(ruin in any_ruin(), play in any_play()) {
        let mut lab = Lab::with_waves(ruin);
        for (command, steps) in play {
            let _ = lab.command(command);
            lab.steps(steps);
        }
        let _ = (lab.command(GroveCommand::Cancel), lab.command(GroveCommand::CallTier(1)));
        lab.keep_for(20 * MINUTE);
        prop_assert!(lab.grove.villagers().len() >= 8 && lab.tree().1 >= 2 && lab.grove.mana() > 0, "{:?}", lab.grove);
    }
}
