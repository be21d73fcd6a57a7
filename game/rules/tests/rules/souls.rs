use crate::{lab::*, support::content};
use castle_rules::{Command, Event, Fixed, Refusal, Settlement, Source};
use serde_json::json;

/// With an imp of 1 HP, whose death brings resonance, and sturdy ones at these places.
fn beside(soul: &str, level: u32, set_pieces: u32, imps: &[(i16, i16)]) -> Lab {
    let plan = lab(json!({"soul": {"id": soul, "level": level, "set_pieces": set_pieces}}));
    let plan = plan.edit("combat", "/resonance/per_kill", json!(100)).still();
    let plan = imps.iter().fold(plan, |plan, &(x, y)| plan.foe_at("imp", STURDY, x, y));
    plan.foe_at("imp", 1, 60, 120).start()
}

fn skill(lab: &mut Lab) -> &mut Lab {
    lab.send(&[Command::Soul(lab.at(0))])
}

fn resonate(lab: &mut Lab) -> &mut Lab {
    lab.tap(lab.battle.monsters().len() - 1)
}

const ONE: [(i16, i16); 1] = [(500, 330)];

#[test]
fn the_growth_table() {
    let content = content();
    let row = |level| {
        let row = content.arsenal().soul_growth(level);
        (row.gear_slots.get(), row.cooldown.get(), row.power.get() > 1.0)
    };
    assert_eq!(
        [1, 2, 3, 4].map(row),
        [(1, 30.0, false), (1, 30.0, false), (2, 30.0, false), (2, 30.0, false)]
    );
    assert_eq!(
        [5, 7, 9, 10].map(row),
        [(2, 20.0, true), (3, 20.0, true), (3, 20.0, true), (3, 15.0, true)]
    );
    assert_eq!([13, 16, 17].map(row), [(4, 15.0, true), (4, 15.0, true), (5, 15.0, true)]);
}

#[test]
fn a_skill_is_ready_again_after_its_cooldown() {
    for (level, seconds) in [(1, 30), (5, 20), (10, 15)] {
        let mut lab = beside("hwang-jin-i", level, 0, &ONE);
        skill(skill(&mut lab).wait(60 * seconds - 2));
        assert!(lab.saw(Event::Refused(Refusal::NotReady)));
        assert_eq!(skill(&mut lab).when(|event| *event == Event::SoulUsed).len(), 2, "{level}");
    }
}

#[test]
fn kills_fill_resonance_which_strengthens_the_soul_for_a_while_and_they_pay_it_xp() {
    let mut lab = lab(json!({"soul": {"id": "hwang-jin-i"}})).foe("imp", 1).start();
    assert_eq!(lab.tap(0).combat().soul.resonance, Fixed::new(2.0));
    assert_eq!(
        Settlement::of(&lab.battle, &content()).soul_xp,
        Some(("hwang-jin-i".parse().unwrap(), 1))
    );

    let mut lab = beside("hwang-jin-i", 1, 0, &ONE);
    assert_eq!(skill(resonate(&mut lab)).lost(), [1.3]);
    assert_eq!(lab.wait(720).combat().soul.resonance, Fixed::ZERO);
    assert_eq!(skill(lab.wait(1800)).lost(), [2.3]);
}

#[test]
fn yi_sun_sin_fires_a_v_whose_shots_pierce_with_three_pieces_from_level_15() {
    let mut lab = beside("yi-sun-sin", 1, 0, &[(500, 330), (290, 380), (710, 380), (100, 700)]);
    assert_eq!(skill(&mut lab).wait(90).wounded()[..4], [true, true, true, false]);
    let pierces = |(level, pieces)| {
        skill(&mut beside("yi-sun-sin", level, pieces, &[(500, 330), (500, 110)]))
            .wait(90)
            .wounded()[1]
    };
    assert_eq!([(14, 3), (15, 2), (15, 3)].map(pierces), [false, false, true]);
}

#[test]
fn a_skill_gains_an_effect_at_10_its_set_in_resonance_with_five_pieces_and_an_ultimate_at_20() {
    let sights = |level, pieces, is_resonant| {
        let mut lab = beside("yi-sun-sin", level, pieces, &ONE);
        if is_resonant {
            resonate(&mut lab);
        }
        let combat = skill(&mut lab).combat();
        (combat.patches.len(), combat.missiles.len())
    };
    assert_eq!([sights(9, 0, true), sights(10, 0, true)], [(0, 7), (1, 7)]);
    assert_eq!(
        [sights(17, 5, false), sights(17, 4, true), sights(17, 5, true)],
        [(1, 7), (1, 7), (2, 7)]
    );
    assert_eq!(
        [sights(19, 0, true), sights(20, 0, false), sights(20, 0, true)],
        [(1, 7), (1, 7), (1, 8)]
    );
}

#[test]
fn jeon_woo_chis_clones_fight_and_his_set_adds_two_and_then_myriad_changes() {
    let mut lab = beside("jeon-woo-chi", 1, 0, &ONE);
    assert_eq!(skill(&mut lab).combat().allies.len(), 2);
    assert!(lab.wait(420).hits_by(Source::Soul) >= 14 && lab.combat().allies.is_empty());
    let mut lab = beside("jeon-woo-chi", 17, 5, &ONE);
    let combat = skill(resonate(&mut lab)).combat();
    assert_eq!((combat.allies.len(), combat.missiles.len()), (4, 8));
}

#[test]
fn hwang_jin_is_charm_turns_monsters_round_and_wears_off() {
    let mut lab = lab(json!({"soul": {"id": "hwang-jin-i"}})).foe("imp", STURDY).start();
    let before = lab.wait(300).first().ground.y;
    let charmed = skill(&mut lab).wait(239).first().ground.y;
    assert!(charmed < before - 100.0 && lab.wait(1).first().ground.y > charmed);
}

#[test]
fn her_set_doubles_the_charms_range_and_then_makes_monsters_change_sides_as_kills() {
    let reaches = |pieces| {
        skill(&mut beside("hwang-jin-i", 15, pieces, &[(500, 330), (780, 330)])).wounded()[1]
    };
    assert_eq!([0, 3].map(reaches), [false, true]);
    let mut lab = beside("hwang-jin-i", 17, 5, &ONE);
    skill(resonate(&mut lab));
    assert_eq!((lab.battle.kills(), lab.combat().allies.len()), (2, 1));
}

#[test]
fn im_kkeok_jeongs_axe_comes_back_and_its_kills_drop_coins_doubled_by_his_set() {
    assert_eq!(skill(&mut beside("im-kkeok-jeong", 1, 0, &[(500, 450)])).wait(150).lost()[0], 4.4);
    let gold = |pieces| {
        let mut lab =
            lab(json!({"soul": {"id": "im-kkeok-jeong", "level": 15, "set_pieces": pieces}}))
                .foe("imp", 1)
                .start();
        Settlement::of(&skill(&mut lab).wait(150).battle, &content()).gold
    };
    assert_eq!([0, 3].map(gold), [1 + 5, 1 + 10]);
    let mut lab = beside("im-kkeok-jeong", 17, 5, &ONE);
    assert_eq!(skill(resonate(&mut lab)).wait(150).combat().spoils.coins, 16 * 2, "a coin storm");
}
