use super::*;
use strum::IntoEnumIterator;

/// The stock is sorted after every fight.
fn after_a_fight(villagers: Value, stock: Value) -> (Lab, Vec<GroveEvent>) {
    let raiders = [raider("goblin", 1.0, 1, 0.0)];
    let mut lab = Lab::of(
        json!({"villagers": villagers, "stock": stock, "raiders": raiders, "parties": at_the_barrier()}),
    );
    let events = lab.steps(1);
    (lab, events)
}

fn spares(lab: &Lab, slot: Slot) -> Vec<(String, u32, u32)> {
    lab.grove.spares(slot).map(|it| (it.set.to_string(), it.level.get(), it.fights.get())).collect()
}

#[test]
fn there_are_eleven_slots_and_five_sets() {
    let slots = "hat undershirt underpants shirt armour coat trousers greaves socks shoes weapon";
    assert_eq!(Slot::iter().map(|it| it.to_string()).collect::<Vec<_>>().join(" "), slots);
    let sets: Vec<_> = content().grove().gear.sets.iter().map(|it| it.id.to_string()).collect();
    assert_eq!(sets, ["goblin", "wolf", "orc", "troll", "manastone"]);
}

#[test]
fn the_workshop_makes_everyones_weapon_then_their_armour_then_the_rest() {
    let mut lab = Lab::of(
        json!({"sites": {"workshop": 170}, "materials": {"goblin": 22}, "villagers": [{"id": 1}, {"id": 2}]}),
    );
    let made = |event| if let GroveEvent::Crafted(piece) = event { Some(piece.slot) } else { None };
    let made: Vec<_> = lab.wait(30).into_iter().filter_map(made).collect();
    assert_eq!(made[..4], [Slot::Weapon, Slot::Weapon, Slot::Armour, Slot::Armour]);
    assert_eq!((made.len(), lab.grove.materials(&id("goblin"))), (22, 0));
    assert!(lab.grove.villagers().iter().all(|it| it.gear.len() == 11));
    assert_eq!(
        [Virtue::Hp, Virtue::Attack, Virtue::Defence].map(|it| lab.stat(1, it)),
        [17.0, 2.0, 0.5]
    );
}

#[test]
fn better_replaces_worse_but_only_up_to_the_villagers_level() {
    let villager = json!([{"level": 4, "gear": [piece("goblin", "weapon", 1, 5)]}]);
    let (lab, _) = after_a_fight(
        villager,
        json!([piece("orc", "weapon", 4, 5), piece("orc", "weapon", 5, 5)]),
    );
    assert_eq!(lab.grove.villagers()[0].worn(Slot::Weapon).unwrap().level.get(), 4);
    assert_eq!(spares(&lab, Slot::Weapon), [("orc".into(), 5, 5), ("goblin".into(), 1, 4)]);
}

#[test]
fn a_piece_breaks_after_five_fights_and_is_replaced_from_stock() {
    let (worn, spare) = (piece("wolf", "hat", 2, 5), piece("goblin", "hat", 1, 5));
    let mut lab =
        Lab::with_waves(json!({"villagers": [{"level": 40, "gear": [worn]}], "stock": [spare]}));
    let events = lab.wait(120);
    let broke = events.iter().position(|it| matches!(it, GroveEvent::Broke(..))).unwrap();
    assert_eq!(
        events[..broke].iter().filter(|it| matches!(it, GroveEvent::Fought { .. })).count(),
        5
    );
    assert!(
        matches!(&events[broke + 1], GroveEvent::Handed(_, piece) if piece.set.as_str() == "goblin")
    );
}

#[test]
fn two_of_one_slot_and_level_merge_into_the_next_level_with_one_more_of_the_stat() {
    let villager = json!([{"level": 9, "gear": [piece("troll", "weapon", 9, 5), piece("troll", "hat", 9, 5)]}]);
    let stock = json!([
        piece("goblin", "weapon", 2, 3),
        piece("wolf", "weapon", 2, 1),
        piece("wolf", "hat", 2, 5)
    ]);
    let (lab, _) = after_a_fight(villager, stock);
    assert_eq!(
        (spares(&lab, Slot::Weapon), spares(&lab, Slot::Hat).len()),
        (vec![("wolf".into(), 3, 5)], 1)
    );
    for slot in Slot::iter() {
        let bonus = |level| {
            let piece: Piece =
                serde_json::from_value(piece("wolf", &slot.to_string(), level, 5)).unwrap();
            piece.bonus(lab.content.grove()).unwrap().1
        };
        assert_eq!(bonus(3) - bonus(2), Fixed::ONE);
    }
}

#[test]
fn a_piece_of_another_level_is_absorbed_for_half_its_durability() {
    let villager = json!([{"level": 9, "gear": [piece("troll", "coat", 9, 5)]}]);
    let (lab, events) =
        after_a_fight(villager, json!([1, 2, 3, 4].map(|level| piece("wolf", "coat", level, 4))));
    assert!(matches!(events.last(), Some(GroveEvent::Absorbed(gone)) if gone.level.get() == 1));
    assert_eq!(
        spares(&lab, Slot::Coat),
        [(4, 6), (3, 4), (2, 4)].map(|(level, fights)| ("wolf".into(), level, fights))
    );
}

#[test]
fn manastone_gear_is_cut_to_each_wearer_up_to_a_level_that_rises_with_the_tier() {
    let weapons = |tier| {
        let mut lab = Lab::of(json!({"tier": tier, "sites": {"workshop": 170},
            "materials": {"manastone": 3}, "villagers": [{"level": 2}, {"level": 11}, {"level": 99}]}));
        lab.wait(3);
        let level = |it: &Villager| it.worn(Slot::Weapon).unwrap().level.get();
        Vec::from_iter(lab.grove.villagers().iter().map(level))
    };
    assert_eq!([weapons(6), weapons(10)], [[2, 9, 9], [2, 11, 13]]);
}
