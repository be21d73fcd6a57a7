use crate::{
    sessions::{Ability, Control},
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
        level_row: AnyWidget,
        level_name: Label,
        xp_gauge: Bar,
        purse: Icon,
        gold: Label,
        clock_plate: AnyWidget,
        round_name: Label,
        clock: Label,
        speed: Button,
        speed_name: Label,
        pause: Button,
        /// Holds the number of monsters that are left, or in a hunt of kills.
        tally: AnyWidget,
        monsters_left: Label,
        minimap: AnyWidget,
        build: AnyWidget,
        boss_plate: AnyWidget,
        boss_portrait: Icon,
        boss_name: Label,
        boss_gauge: Bar,
        banner: AnyWidget,
        banner_picture: Icon,
        banner_text: Label,
        hint: AnyWidget,
        hint_picture: Icon,
        hint_text: Label,
        /// What an upright window keeps free for the hint.
        hint_room: AnyWidget,
        lesson_hand: AnyWidget,
        wave_bar: AnyWidget,
        warden_row: AnyWidget,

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

    pub fn widget_of(&self, control: Control) -> Button {
        match control {
            Control::Ability(ability) => *self.button_of(ability),
            Control::Capture => *self.capture,
            Control::Bag => self.bag,
        }
    }

    pub fn ability_of(&self, button: Button) -> Option<Ability> {
        Ability::ALL
            .into_iter()
            .map(|(ability, _)| ability)
            .find(|&it| *self.button_of(it) == button)
    }

    /// What the field must not lie under. None of these comes or goes during a battle.
    pub fn plates(&self) -> [AnyWidget; 7] {
        [
            self.castle_column,
            self.clock_plate,
            self.speed.to_base(),
            self.pause.to_base(),
            self.hint_room,
            self.hand,
            self.skills,
        ]
    }

    /// Of the widgets that only some modes have, shows these.
    pub fn show_only(&self, shown: &[AnyWidget], ui: &mut Ui) {
        for widget in
            [self.castle_row, self.level_row, self.tally, *self.boss_row, self.minimap, self.build]
        {
            ui.show(widget, shown.contains(&widget));
        }
    }
}
