use crate::{
    sessions::Ability,
    ui::{AnyWidget, Bar, Button, Icon, Label, Ui, widgets},
};

widgets! {
    struct HudWidgets in "hud", Fit::Edges {
        castle_column: AnyWidget,
        castle_row: AnyWidget,
        castle_hp: Label,
        castle_gauge: Bar,
        /// The time until a hunt's next boss.
        boss_row: GaugeRow,
        level_name: Label,
        xp_gauge: Bar,
        purse: AnyWidget,
        gold: Label,
        clock_plate: AnyWidget,
        round_name: Label,
        clock: Label,
        control_column: AnyWidget,
        speed: Button,
        speed_name: Label,
        pause: Button,
        monsters_left: Label,
        minimap: AnyWidget,
        build: AnyWidget,
        boss_plate: AnyWidget,
        boss_portrait: Icon,
        boss_name: Label,
        boss_gauge: Bar,
        banner: AnyWidget,
        banner_text: Label,
        hint: AnyWidget,
        hint_picture: Icon,
        hint_text: Label,
        wave_bar: AnyWidget,
        warden_plate: AnyWidget,
        warden_icon: Icon,
        warden_hp: Label,
        warden_gauge: Bar,
        mana_row: AnyWidget,
        mana: Label,
        mana_gauge: Bar,
        flick_row: GaugeRow,
        yang_plate: AnyWidget,
        yang_icon: Icon,
        yang: Label,
        yang_gauge: Bar,
        weapon_row: AnyWidget,
        first_weapon: Icon,
        second_weapon: Icon,
        third_weapon: Icon,
        fourth_weapon: Icon,
        fifth_weapon: Icon,
        curse_rows: AnyWidget,
        more_curses: AnyWidget,
        curse: [Icon; 8],
        hand: AnyWidget,
        first_card: AbilityButton,
        second_card: AbilityButton,
        third_card: AbilityButton,
        skills: AnyWidget,
        soul: AbilityButton,
        resonance: Bar,
        capture: AbilityButton,
        summon: AbilityButton,
        bag: Button,
    }
}

widgets! {
    struct AbilityButton(Button) {
        picture: Icon,
        /// Its key.
        label: Label,
        badge: AnyWidget,
        badge_text: Label,
        gauge: Bar,
        /// Holds the gauge.
        wait: AnyWidget,
    }
}

widgets! {
    struct GaugeRow(AnyWidget) {
        picture: Icon,
        label: Label,
        gauge: Bar,
    }
}

impl HudWidgets {
    pub fn button_of(&self, ability: Ability) -> AbilityButton {
        match ability {
            Ability::Card(slot) => {
                [self.first_card, self.second_card, self.third_card][usize::from(slot)]
            }
            Ability::Soul => self.soul,
            Ability::Summon => self.summon,
        }
    }

    pub fn ability_of(&self, button: Button) -> Option<Ability> {
        Ability::ALL
            .into_iter()
            .map(|(ability, _)| ability)
            .find(|&it| *self.button_of(it) == button)
    }

    /// What the field must not lie under.
    pub fn plates(&self) -> [AnyWidget; 6] {
        [
            self.castle_column,
            self.warden_plate,
            self.clock_plate,
            self.control_column,
            self.hand,
            self.skills,
        ]
    }

    /// Of the widgets that only some modes have, shows these.
    pub fn show_only(&self, shown: &[AnyWidget], ui: &mut Ui) {
        for widget in [self.castle_row, self.weapon_row, *self.boss_row, self.minimap, self.build] {
            ui.show(widget, shown.contains(&widget));
        }
    }
}
