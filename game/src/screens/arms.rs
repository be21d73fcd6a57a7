//! What Normal adds to the HUD: the warden, the gauge, weapons, the hand and the skills.

use super::{Inner, Part, Widgets, button::Look, controls::switch_name};
use crate::{
    app::{App, Deed},
    assets::{Guide, Phrase, Picture, Sprite, Topic},
    input::{Action, Device},
    view::tenths,
};
use castle_rules::{Battle, Combat, Fixed, content::Balance};
use fyrox::core::color::Color;

const WEAPONS: [Part; 5] = [
    Part::FirstWeapon,
    Part::SecondWeapon,
    Part::ThirdWeapon,
    Part::FourthWeapon,
    Part::FifthWeapon,
];
const CURSES: [Part; 8] = {
    use Part::*;
    [Curse1, Curse2, Curse3, Curse4, Curse5, Curse6, Curse7, Curse8]
};
const YANG: Color = Color::opaque(0xE0, 0x6A, 0x1E);
const YIN: Color = Color::opaque(0x4A, 0x5C, 0xD0);
const SILENCED: Color = Color::opaque(110, 120, 150);

/// A card or a skill, as its button shows it.
struct Slot<'a> {
    picture: Option<&'a Sprite>,
    cost: Option<u32>,
    /// The share of its cooldown that is left.
    wait: f32,
    look: Look,
}

pub(super) fn present(app: &App, combat: Option<&Combat>, widgets: &mut Widgets) {
    let kit = combat.map(|combat| &combat.kit);
    let has_cards = kit.is_some_and(|kit| !kit.deck.is_empty());
    let has_soul = kit.is_some_and(|kit| kit.soul.is_some());
    let has_capture = kit.is_some_and(|kit| kit.capture);
    let has_summon = kit.is_some_and(|kit| kit.summon.is_some());
    for (part, is_shown) in [
        (Part::WardenPlate, kit.is_some()),
        (Part::ManaRow, has_cards || has_capture),
        (Part::YangPlate, kit.is_some_and(|kit| kit.gauge)),
        (Part::WeaponRow, kit.is_some_and(|kit| !kit.weapons.is_empty()) && app.hunt().is_none()),
        (Part::CurseRows, kit.is_some_and(|kit| !kit.curses.is_empty())),
        (Part::MoreCurses, kit.is_some_and(|kit| kit.curses.len() > CURSES.len() / 2)),
        (Part::Bag, app.has_bag_in_battle()),
        (Part::Hand, has_cards),
        (Part::Skills, has_soul || has_capture || has_summon),
        (Part::Soul, has_soul),
        (Part::Capture, has_capture),
        (Part::Summon, has_summon),
    ] {
        widgets.show(part, is_shown);
    }
    let Some(combat) = combat else { return };
    warden(app, combat, widgets);
    for (deed, button, action) in Deed::ALL {
        fill_slot(app, button, action, slot(app, combat, deed), widgets);
    }
    let cost = combat.kit.rules.capture_mana();
    let look = if combat.capture_armed { Look::Danger } else { usable(combat.hand.can_pay(cost)) };
    let gourd = Slot {
        picture: Some(&app.assets.art[Picture::IconCapture]),
        cost: Some(cost),
        wait: 0.0,
        look,
    };
    fill_slot(app, Part::Capture, Action::Capture, gourd, widgets);
    widgets.fill(Part::Resonance, combat.soul.resonance.as_f32() / 100.0);

    for (index, part) in CURSES.into_iter().enumerate() {
        widgets.picture(
            part,
            combat.kit.curses.get(index).map(|id| app.assets.art.of(Topic::Curse(id))),
        );
    }
    for (index, part) in WEAPONS.into_iter().enumerate() {
        let weapon = combat.kit.weapons.get(index);
        widgets.picture(part, weapon.map(|it| app.assets.art.of(Topic::Weapon(&it.form.id))));
        let is_silent =
            combat.warden.down > 0 || combat.turrets.get(index).is_some_and(|it| it.frozen);
        widgets.tint(part, if is_silent { SILENCED } else { Color::WHITE });
    }
}

fn warden(app: &App, combat: &Combat, widgets: &mut Widgets) {
    let (art, warden) = (&app.assets.art, &combat.warden);
    let has_block = warden.block > Fixed::ZERO;
    widgets.picture(
        Part::WardenIcon,
        Some(&art[if has_block { Picture::IconShield } else { Picture::IconHeart }]),
    );
    let (hp, max_hp) = (warden.hp.ceil(), warden.max_hp.ceil());
    let text = if has_block && hp >= 100 {
        // A tenth would not fit the gauge.
        format!("{hp} +{}", warden.block.ceil())
    } else if has_block {
        format!("{hp} +{}", tenths(warden.block))
    } else {
        format!("{hp}/{max_hp}")
    };
    widgets.text(Part::WardenHp, text);
    widgets.fill(Part::WardenGauge, warden.hp.as_f32() / warden.max_hp.as_f32());

    let (mana, max_mana) = (combat.hand.mana(), combat.kit.rules.max_mana());
    widgets.text(Part::Mana, format!("{}/{max_mana}", mana.floor()));
    widgets.fill(Part::ManaGauge, mana / max_mana as f32);

    widgets.text(Part::Yang, combat.gauge.yang.floor());
    widgets.fill(Part::YangGauge, combat.gauge.yang.floor() as f32 / 100.0);
    widgets.picture(Part::YangIcon, Some(&art[balance_icon(combat.gauge.balance)]));
    widgets.tint(Part::YangGauge, if combat.gauge.yang < Fixed::from(50) { YIN } else { YANG });
    let is_extreme = combat.gauge.extreme > 0;
    widgets.zoom(
        Part::YangIcon,
        if is_extreme { 1.45 + 0.15 * (10.0 * app.clock).sin() } else { 1.0 },
    );
    let is_neutral = combat.gauge.balance.is_none();
    widgets.tint(Part::YangIcon, if is_neutral { SILENCED } else { Color::WHITE });
}

pub(super) fn balance_icon(balance: Option<Balance>) -> Picture {
    match balance {
        Some(Balance::Yang | Balance::ExtremeYang) => Picture::IconSun,
        Some(Balance::Yin | Balance::ExtremeYin) => Picture::IconMoon,
        _ => Picture::IconTaegeuk,
    }
}

fn usable(is_usable: bool) -> Look {
    if is_usable { Look::Own } else { Look::Disabled }
}

fn slot<'a>(app: &'a App, combat: &Combat, deed: Deed) -> Slot<'a> {
    let (art, kit, hand) = (&app.assets.art, &combat.kit, &combat.hand);
    match deed {
        Deed::Card(slot) => {
            let card = hand.cards[usize::from(slot)].map(|card| &kit.deck[card]);
            let (left, whole) = hand.waits[usize::from(slot)];
            let cost = card.map(|card| card.cost.get());
            Slot {
                picture: card.map(|card| art.of(Topic::Card(&card.id))),
                cost,
                wait: left as f32 / whole.max(1) as f32,
                look: usable(
                    cost.is_some_and(|it| hand.can_pay(it)) && !combat.warden.is_silenced(),
                ),
            }
        }
        Deed::Soul => Slot {
            picture: kit.soul.as_ref().map(|soul| art.of(Topic::Soul(&soul.id))),
            cost: None,
            wait: combat.soul.wait,
            look: usable(combat.soul.is_ready()),
        },
        Deed::Summon => Slot {
            picture: kit.summon.as_ref().map(|species| art.species(species)),
            cost: None,
            wait: 0.0,
            look: usable(combat.can_summon()),
        },
    }
}

fn fill_slot(app: &App, button: Part, action: Action, slot: Slot, widgets: &mut Widgets) {
    /// A longer name would not fit the button.
    const LONGEST_KEY: usize = 3;
    widgets.picture((button, Inner::Picture), slot.picture);
    widgets.say((button, Inner::Badge), (button, Inner::BadgeText), slot.cost);
    widgets.show((button, Inner::Wait), slot.wait > 0.0);
    widgets.fill((button, Inner::Gauge), 1.0 - slot.wait);
    widgets.look(button, slot.look);
    let switch =
        app.settings().bindings.switch(action, app.controls.device.unwrap_or(Device::Keyboard));
    let name = format!("{:.LONGEST_KEY$}", switch_name(switch, app.strings()));
    widgets.say(
        (button, Inner::Label),
        (button, Inner::Label),
        (!app.controls.is_touching && slot.wait == 0.0).then_some(name),
    );
}

/// What the player most needs to know now: about the thing in hand, or else about the boss.
pub(super) fn hint(app: &App, battle: &Battle, deed: Option<Deed>) -> Option<String> {
    let (strings, combat) = (app.strings(), battle.combat()?);
    let (kit, boss) = (&combat.kit, battle.champion().map(|it| &it.condition));
    let held = deed.and_then(|deed| match deed {
        Deed::Card(slot) => Some(Topic::Card(&kit.deck[combat.hand.cards[usize::from(slot)]?].id)),
        Deed::Soul => Some(Topic::Soul(&kit.soul.as_ref()?.id)),
        Deed::Summon => Some(Topic::Guide(Guide::Summon)),
    });
    let extreme = combat.gauge.balance.filter(|balance| balance.is_extreme());
    match (held, boss.and_then(|boss| boss.trick)) {
        (Some(topic), _) => Some(strings.explain(topic)),
        _ if combat.capture_armed => Some(strings.get(Phrase::HintCapture)),
        (_, Some(trick)) => Some(strings.about(Topic::Trick(trick))),
        _ if combat.warden.down > 0 => Some(strings.get(Phrase::HintDown)),
        _ if boss.is_some_and(|boss| boss.guard > 0) => Some(strings.get(Phrase::HintGuard)),
        _ => extreme.map(|balance| strings.explain(Topic::Balance(balance))),
    }
}
