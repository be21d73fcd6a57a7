//! What Normal adds to the HUD: the warden, the gauge, the hand and the skills. A readout shows only
//! while it has something to say.

use super::widgets::{AbilityButton, HudWidgets};
use crate::{
    context::Context,
    services::{
        assets::{Art, ContentKey, Picture, ShopTab, Sprite},
        input::{Device, InputAction},
    },
    sessions::{Ability, BattleSession, Control},
    ui::{ButtonStyle, Ui, balance_icon},
};
use castle_rules::{Combat, Fixed, TICKS_PER_SECOND};
use fyrox::core::{
    algebra::{Matrix3, Vector2},
    color::Color,
};

/// How long the curses show as a battle begins.
const CURSE_TICKS: u32 = 5 * TICKS_PER_SECOND;
const SHAKE_SECONDS: f32 = 0.35;

const YANG: Color = Color::opaque(0xE0, 0x6A, 0x1E);
const YIN: Color = Color::opaque(0x4A, 0x5C, 0xD0);
const SILENCED: Color = Color::opaque(110, 120, 150);

/// A card or a skill, as its button shows it.
struct AbilityFace<'a> {
    picture: Option<&'a Sprite>,
    cost: Option<u32>,
    /// The share of its cooldown that is left.
    wait: f32,
    style: ButtonStyle,
}

pub fn has_bag(session: &BattleSession, ctx: &Context) -> bool {
    session.run.is_played_by_hand()
        && session.combat().is_some()
        && ctx.player.has_tab(ShopTab::Bag)
}

/// Whether it is at one of its ends, or about to be.
pub fn is_gauge_pressing(Combat { gauge, kit, .. }: &Combat) -> bool {
    kit.gauge && (gauge.extreme > 0 || !(15..85).contains(&gauge.yang.floor()))
}

impl HudWidgets {
    /// `is_gauge_taught` is for the lesson that points at it.
    pub fn present_abilities(
        &self,
        session: &BattleSession,
        is_gauge_taught: bool,
        ui: &mut Ui,
        ctx: &Context,
    ) {
        let kit = session.combat().map(|combat| &combat.kit);
        let has_cards = kit.is_some_and(|kit| !kit.deck.is_empty());
        let has_soul = kit.is_some_and(|kit| kit.soul.is_some());
        let has_capture = kit.is_some_and(|kit| kit.capture);
        let has_summon = kit.is_some_and(|kit| kit.summon.is_some());
        let curses = kit.map_or(0, |kit| kit.curses.len());
        let is_hurt = |it: &Combat| it.warden.hp < it.warden.max_hp;
        // A hunt draws its own bar under the warden.
        ui.show(
            self.warden_row,
            session.battle().hunt().is_none() && session.combat().is_some_and(is_hurt),
        );
        ui.show(self.mana_row, has_cards || has_capture);
        ui.show(
            self.yang_plate,
            is_gauge_taught || session.combat().is_some_and(is_gauge_pressing),
        );
        ui.show(
            self.curse_rows,
            curses > 0 && (session.battle().tick() < CURSE_TICKS || !session.is_running),
        );
        ui.show(self.more_curses, curses > self.curse.len() / 2);
        ui.show(self.bag, has_bag(session, ctx));
        ui.show(self.hand, has_cards);
        ui.show(self.skills, has_soul || has_capture || has_summon);
        ui.show(*self.soul, has_soul);
        ui.show(*self.capture, has_capture);
        ui.show(*self.summon, has_summon);

        let (art, Some(combat)) = (&ctx.assets.art, session.combat()) else {
            return ui.show(*self.flick_row, false);
        };
        self.present_warden(combat, ui);
        self.present_flicks(combat, ui, art);
        self.present_gauge(combat, ui, ctx);
        for (ability, action) in Ability::ALL {
            AbilityFace::of(ability, combat, art).show(self.button_of(ability), action, ui, ctx);
        }
        AbilityFace::of_capture(combat, art).show(self.capture, InputAction::Capture, ui, ctx);
        ui.fill(self.resonance, combat.soul.resonance.as_f32() / 100.0);
        for (index, icon) in self.curse.into_iter().enumerate() {
            ui.picture(icon, combat.kit.curses.get(index).map(|id| art.of(ContentKey::Curse(id))));
        }
        self.shake_refused(session, ui, ctx);
    }

    fn shake_refused(&self, session: &BattleSession, ui: &mut Ui, ctx: &Context) {
        let abilities = Ability::ALL.map(|(ability, _)| Control::Ability(ability));
        for control in abilities.into_iter().chain([Control::Capture, Control::Bag]) {
            let age = session.refusal.filter(|it| it.0 == control).map(|it| ctx.clock - it.2);
            let left = age.map_or(0.0, |age| (1.0 - age / SHAKE_SECONDS).max(0.0));
            let sway = Vector2::new((9.0 * left * (19.0 * left).sin()).round(), 0.0);
            ui.transform(self.widget_of(control), Matrix3::new_translation(&sway));
        }
    }

    fn present_warden(&self, combat: &Combat, ui: &mut Ui) {
        let warden = &combat.warden;

        ui.text(self.warden_hp, format!("{}/{}", warden.hp.ceil(), warden.max_hp.ceil()));
        ui.fill(self.warden_gauge, warden.hp.as_f32() / warden.max_hp.as_f32());
        let (mana, max_mana) = (combat.hand.mana(), combat.kit.rules.max_mana());
        ui.text(self.mana, format!("{}/{max_mana}", mana.floor()));
        ui.fill(self.mana_gauge, mana / max_mana as f32);
    }

    fn present_flicks(&self, Combat { finger, kit, .. }: &Combat, ui: &mut Ui, art: &Art) {
        let (row, flicks) = (self.flick_row, finger.flicks().zip(kit.rules.most_flicks()));
        ui.show(*row, flicks.is_some_and(|(flicks, most)| flicks < most as f32 || finger.numb > 0));
        let Some((flicks, most)) = flicks else { return };
        ui.picture(
            row.picture,
            &art[if finger.numb > 0 { Picture::MarkNumb } else { Picture::MarkFlick }],
        );
        ui.text(row.label, format!("{}/{most}", flicks.floor()));
        ui.fill(row.gauge, flicks / most as f32);
    }

    fn present_gauge(&self, Combat { gauge, .. }: &Combat, ui: &mut Ui, ctx: &Context) {
        ui.text(self.yang, gauge.yang.floor());
        ui.fill(self.yang_gauge, gauge.yang.floor() as f32 / 100.0);
        ui.tint(self.yang_gauge, if gauge.yang < Fixed::from(50) { YIN } else { YANG });
        ui.picture(self.yang_icon, &ctx.assets.art[balance_icon(gauge.balance)]);
        ui.zoom(
            self.yang_icon,
            if gauge.extreme > 0 { 1.45 + 0.15 * (10.0 * ctx.clock).sin() } else { 1.0 },
        );
        ui.tint(self.yang_icon, if gauge.balance.is_none() { SILENCED } else { Color::WHITE });
    }
}

fn usable(is_usable: bool) -> ButtonStyle {
    if is_usable { ButtonStyle::Own } else { ButtonStyle::Disabled }
}

impl<'a> AbilityFace<'a> {
    fn of(ability: Ability, combat: &Combat, art: &'a Art) -> Self {
        let (kit, hand) = (&combat.kit, &combat.hand);
        match ability {
            Ability::Card(slot) => {
                let (card, (left, whole)) = (ability.card(combat), hand.waits[usize::from(slot)]);
                let cost = card.map(|card| card.cost.get());
                Self {
                    // Face down, until the next one is drawn.
                    picture: Some(
                        card.map_or(&art[Picture::IconCards], |it| {
                            art.of(ContentKey::Card(&it.id))
                        }),
                    ),
                    cost,
                    wait: left as f32 / whole.max(1) as f32,
                    style: usable(
                        cost.is_some_and(|it| hand.can_pay(it)) && !combat.warden.is_silenced(),
                    ),
                }
            }
            Ability::Soul => Self {
                picture: kit.soul.as_ref().map(|soul| art.of(ContentKey::Soul(&soul.id))),
                cost: None,
                wait: combat.soul.wait,
                style: usable(combat.soul.is_ready()),
            },
            Ability::Summon => Self {
                picture: kit.summon.as_ref().map(|species| art.species(species)),
                cost: None,
                wait: 0.0,
                style: usable(combat.can_summon()),
            },
        }
    }

    fn of_capture(combat: &Combat, art: &'a Art) -> Self {
        let cost = combat.kit.rules.capture_mana();
        let style = if combat.capture_armed {
            ButtonStyle::Danger
        } else {
            usable(combat.hand.can_pay(cost))
        };
        Self { picture: Some(&art[Picture::IconCapture]), cost: Some(cost), wait: 0.0, style }
    }

    fn show(self, button: AbilityButton, action: InputAction, ui: &mut Ui, ctx: &Context) {
        /// A longer name would not fit the button.
        const LONGEST_KEY: usize = 3;
        ui.picture(button.picture, self.picture);
        ui.optional_text(button.badge, button.badge_text, self.cost);
        ui.show(button.wait, self.wait > 0.0);
        ui.fill(button.gauge, 1.0 - self.wait);
        ui.style(*button, self.style);
        let key = ctx.binding_name(action, ctx.controls.device.unwrap_or(Device::Keyboard));
        let key =
            (!ctx.controls.is_touching && self.wait == 0.0).then(|| format!("{key:.LONGEST_KEY$}"));
        ui.optional_text(button.label, button.label, key);
    }
}
