use super::{
    bindings::BindingsDialog,
    copies::CopiesDialog,
    save_files::{PausedBattle, SaveFiles, save_summary},
    text,
};
use crate::{
    context::Context,
    navigation::{ButtonRole, FocusTarget, Panel, Transition, Update},
    services::{
        assets::{Picture, shared_text},
        file_picker::AwaitedFile,
        saves::{Percentage, SaveStatus, Settings},
        window::allows_full_screen,
    },
    ui::{AnyWidget, Button, Icon, Label, Ui, widgets},
};
use castle_rules::text_file::FileKind;

widgets! {
    struct SettingsWidgets in "settings", Fit::Panel {
        general_tab: Button,
        battle_tab: Button,
        save_tab: Button,
        general_page: AnyWidget,
        battle_page: AnyWidget,
        save_page: AnyWidget,
        language: Button,
        language_name: Label,
        music_down: Button,
        music_up: Button,
        music_value: Label,
        effects_down: Button,
        effects_up: Button,
        effects_value: Label,
        scale_down: Button,
        scale_up: Button,
        scale_value: Label,
        full_screen: Button,
        full_screen_name: Label,
        full_screen_icon: Icon,
        shake: Button,
        shake_name: Label,
        shake_icon: Icon,
        flashes: Button,
        flashes_name: Label,
        flashes_icon: Icon,
        numbers: Button,
        numbers_name: Label,
        numbers_icon: Icon,
        hold: Button,
        hold_name: Label,
        hold_icon: Icon,
        save_summary: Label,
        export_save: Button,
        import_save: Button,
        open_replay: Button,
        reset_save: Button,
        open_controls: Button,
        settings_close: Button,
        open_copies: Button,
        show_guides: Button,
    }
}

pub struct SettingsDialog {
    widgets: SettingsWidgets,
    /// The button of the page that is open.
    tab: Button,
    files: SaveFiles,
    awaited: Option<(FileKind, AwaitedFile)>,
    /// Whether the interface's size has just been changed.
    is_rescaled: bool,
}

impl SettingsDialog {
    /// `battle` is the one that is paused under it.
    pub fn open(battle: Option<PausedBattle>, ctx: &Context) -> Transition {
        let widgets: SettingsWidgets = ctx.layouts.widgets();
        Transition::open(Self {
            widgets,
            tab: widgets.general_tab,
            files: SaveFiles { battle },
            awaited: None,
            is_rescaled: false,
        })
    }

    fn pages(&self) -> [(Button, AnyWidget); 3] {
        let w = &self.widgets;
        [(w.general_tab, w.general_page), (w.battle_tab, w.battle_page), (w.save_tab, w.save_page)]
    }

    fn steps(&self) -> [Button; 6] {
        let w = &self.widgets;
        [w.music_down, w.music_up, w.effects_down, w.effects_up, w.scale_down, w.scale_up]
    }

    fn need_a_save(&self) -> [Button; 5] {
        let w = &self.widgets;
        [w.export_save, w.import_save, w.reset_save, w.open_copies, w.show_guides]
    }

    /// What the settings would be after a click on a step or a switch.
    fn changed_by(&self, button: Button, settings: &Settings) -> Settings {
        let (w, mut new) = (&self.widgets, settings.clone());
        let step = |down: Button, up: Button| i32::from(button == up) - i32::from(button == down);
        new.music_volume.step(step(w.music_down, w.music_up));
        new.effects_volume.step(step(w.effects_down, w.effects_up));
        new.interface_scale.step(step(w.scale_down, w.scale_up));
        new.full_screen ^= button == w.full_screen;
        new.screen_shake ^= button == w.shake;
        new.flashes ^= button == w.flashes;
        new.damage_numbers ^= button == w.numbers;
        new.hold_to_tap ^= button == w.hold;
        new
    }
}

impl Panel for SettingsDialog {
    fn root(&self) -> AnyWidget {
        self.widgets.root
    }

    fn update(&mut self, update: &Update, ctx: &mut Context) -> Transition {
        // It is running text itself, and so shows what has changed.
        if ctx.is_text_grown && std::mem::take(&mut self.is_rescaled) {
            ctx.toasts.show_now(ctx.strings().get(text::TOAST_TEXT_GROWS));
        }
        let answer = self.awaited.as_ref().and_then(|(kind, file)| Some((*kind, file.poll()?)));
        let Some((kind, file)) = answer else { return Transition::Stay };
        self.awaited = None;
        match file.filter(|_| update.is_in_front) {
            Some(file) => self.files.open(kind, file, ctx),
            None => {
                ctx.toast(shared_text::NO_FILE_CHOSEN);
                Transition::Stay
            }
        }
    }

    fn present(&self, ui: &mut Ui, ctx: &Context) {
        let (w, strings, settings) = (&self.widgets, ctx.strings(), ctx.settings());
        for (tab, page) in self.pages() {
            ui.choose(tab, tab == self.tab);
            ui.show(page, tab == self.tab);
        }
        ui.text(w.language_name, strings.get(text::LANGUAGE_NAME));
        ui.text(w.music_value, format!("{}%", settings.music_volume));
        ui.text(w.effects_value, format!("{}%", settings.effects_volume));
        ui.text(w.scale_value, format!("{}%", settings.interface_scale));
        for button in
            self.steps().into_iter().chain(self.need_a_save()).chain([w.full_screen, w.open_replay])
        {
            ui.enable(button, self.refusal(button, ctx).is_none());
        }
        for (is_on, name, icon) in [
            (settings.full_screen, w.full_screen_name, w.full_screen_icon),
            (settings.screen_shake, w.shake_name, w.shake_icon),
            (settings.flashes, w.flashes_name, w.flashes_icon),
            (settings.damage_numbers, w.numbers_name, w.numbers_icon),
            (settings.hold_to_tap, w.hold_name, w.hold_icon),
        ] {
            let (word, mark) = if is_on {
                (text::ON, Picture::IconCheck)
            } else {
                (text::OFF, Picture::IconClose)
            };
            ui.text(name, strings.get(word));
            ui.picture(icon, &ctx.assets.art[mark]);
        }
        ui.text(w.save_summary, save_summary(ctx.player.profile(), ctx.player.saves.hunt(), ctx));
    }

    fn click(&mut self, button: Button, ctx: &mut Context) -> Transition {
        let w = &self.widgets;
        match button {
            _ if button == w.settings_close => return Transition::Close,
            _ if button == w.open_controls => return BindingsDialog::open(ctx),
            _ if button == w.open_copies => return CopiesDialog::open(self.files.clone(), ctx),
            _ if button == w.reset_save => return self.files.ask_to_reset(ctx),
            _ if button == w.export_save => self.files.export(ctx),
            _ if button == w.import_save => {
                self.awaited = Some((FileKind::Save, ctx.file_picker.ask_to_open(&["json"])))
            }
            _ if button == w.open_replay => {
                self.awaited = Some((FileKind::Replay, ctx.file_picker.ask_to_open(&["json"])))
            }
            _ if button == w.language => {
                ctx.player.choose_language(ctx.assets.next_language().clone());
                ctx.assets.speak(ctx.player.language());
            }
            _ if button == w.show_guides => {
                ctx.player.forget_guides();
                ctx.toast(text::TOAST_GUIDES_ON);
            }
            _ if self.pages().iter().any(|&(tab, _)| tab == button) => self.tab = button,
            _ => {
                let changed = self.changed_by(button, ctx.settings());
                self.is_rescaled = button == w.scale_up;
                ctx.player.saves.change_settings(|settings| *settings = changed);
            }
        }
        Transition::Stay
    }

    fn refusal(&self, button: Button, ctx: &Context) -> Option<String> {
        let (w, settings) = (&self.widgets, ctx.settings());
        let is_sandbox = ctx.player.saves.status() == SaveStatus::Sandbox;
        Some(ctx.strings().get(match button {
            _ if is_sandbox && self.need_a_save().contains(&button) => text::WHY_SANDBOX,
            _ if button == w.open_replay && self.files.battle.is_some() => {
                shared_text::WHY_IN_BATTLE
            }
            _ if ctx.player.is_in_pack()
                && (button == w.open_replay || self.need_a_save().contains(&button)) =>
            {
                text::WHY_IN_PACK
            }
            _ if button == w.full_screen && !allows_full_screen() => text::WHY_NO_FULL_SCREEN,
            _ if self.steps().contains(&button)
                && self.changed_by(button, settings) == *settings =>
            {
                text::WHY_AT_LIMIT
            }
            _ => return None,
        }))
    }

    fn role_of(&self, button: Button, _: &Context) -> ButtonRole {
        if self.steps().contains(&button) { ButtonRole::Repeating } else { ButtonRole::Single }
    }

    fn first_focus(&self, _: &Context) -> Option<FocusTarget> {
        Some(self.widgets.general_tab.into())
    }
}
