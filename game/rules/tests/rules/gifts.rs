//! Weapons, cards and works that the campaign hands over, and the ranks of cards.

use crate::{lab::lab, support::*};
use castle_rules::{Content, Denial, Difficulty::Normal, Gain, Order, Profile, content::Gift};
use serde_json::json;

/// Round 2-6 gives the talisman, the fire pot and a tower.
fn giving() -> Content {
    lab(json!({}))
        .edit("weapons", "/weapons/0/after", json!("2-6"))
        .edit("cards", "/cards/4/after", json!("2-6"))
        .edit("rewards", "/castle", json!([{"id": "tower", "after": "2-6", "at": [0, 0]}]))
        .edit("rewards", "/card_choice_rounds", json!([5]))
        .edit("rewards", "/card_rank_prices", json!([10, 20, 30, 40]))
        .content()
}

fn clear(profile: &mut Profile, content: &Content, round: &str) -> Vec<Gift> {
    let gains = profile.claim(content, &victory(content, profile, round, Normal));
    gains
        .into_iter()
        .filter_map(|it| if let Gain::Gift(it) = it { Some(it) } else { None })
        .collect()
}

#[test]
fn a_gift_cannot_be_bought_comes_once_and_is_taken_along_if_there_is_room() {
    let (content, mut profile) = (giving(), reached("2-6", json!({"gold": 10_000})));
    for order in [Order::Forge(id("talisman")), Order::BuyCard(id("fire-pot"))] {
        assert_eq!(profile.denial(&content, &order), Some(Denial::Unavailable));
    }
    assert_eq!(profile.castle(&content).count(), 0);
    assert_eq!(
        clear(&mut profile, &content, "2-6"),
        [Gift::Weapon(id("talisman")), Gift::Card(id("fire-pot")), Gift::Work(id("tower"))]
    );
    assert_eq!(clear(&mut profile, &content, "2-6"), []);
    let loadout = profile.loadout(&content, id("2-7"));
    assert!(loadout.weapons.iter().any(|it| it.id == id("talisman")));
    assert!(loadout.deck.contains(&id("fire-pot")));
    assert_eq!(profile.castle(&content).count(), 1);
}

#[test]
fn a_save_keeps_what_it_bought_before_its_round_gives_it() {
    let armoury = json!({"weapons": {"talisman": {"level": 3, "evolved": false, "paid": 0}}, "cards": ["fire-pot"]});
    let (content, mut profile) = (giving(), reached("2-6", json!({"armoury": armoury})));
    assert!(profile.has_card(&content, content.arsenal().card(&id("fire-pot")).unwrap()));
    assert_eq!(clear(&mut profile, &content, "2-6"), [Gift::Work(id("tower"))]);
    assert_eq!(profile.weapon(&content, &id("talisman")).unwrap().level.get(), 3);
}

#[test]
fn a_cards_ranks_are_bought_one_by_one_up_to_the_top() {
    let house = json!({"has_shopped": true});
    let (content, mut profile) = (giving(), reached("2-7", json!({"gold": 500, "house": house})));
    let (card, order) = (id("fire-pot"), Order::BuyCard(id("fire-pot")));
    let steps = [(); 4].map(|()| {
        profile.order(&content, &order).unwrap();
        (profile.card_rank(&content, content.arsenal().card(&card).unwrap()), profile.gold())
    });
    assert_eq!(steps, [(2, 490), (3, 470), (4, 440), (5, 400)]);
    assert_eq!(profile.order(&content, &order), Err(Denial::Unavailable));
}

#[test]
fn only_the_listed_rounds_offer_cards_and_never_one_that_is_still_to_come() {
    let content = giving();
    for (round, choices) in [("2-4", 0), ("2-5", 3)] {
        let mut profile = reached(round, json!({}));
        clear(&mut profile, &content, round);
        let offer = profile.card_offer(&content);
        assert_eq!(offer.len(), choices);
        assert!(offer.iter().all(|it| it.after.is_none()));
    }
}
