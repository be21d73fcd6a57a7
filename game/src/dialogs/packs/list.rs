use super::{actions, text};
use crate::{
    context::Context,
    navigation::{FocusTarget, Panel, Transition, Update},
    services::{assets::shared_text, file_picker::AwaitedFile, saves::PackLabel},
    ui::{AnyWidget, Button, Label, LabelButton, Ui, ems, shortened, widgets},
};

const ROWS: usize = 4;

widgets! {
    struct PackListWidgets in "packs", Fit::Panel {
        pack: [PackRow; ROWS],
        packs_help: Label,
        packs_page: LabelButton,
        pack_actions: AnyWidget,
        play_pack: Button,
        save_pack: Button,
        copy_code: Button,
        remove_pack: Button,
        add_pack: Button,
        paste_code: Button,
        packs_close: Button,
    }
}

widgets! {
    struct PackRow(Button) {
        name: Label,
        facts: Label,
        stars: Label,
    }
}

pub struct PackListDialog {
    widgets: PackListWidgets,
    labels: Vec<PackLabel>,
    /// Its page is the one that shows.
    chosen: usize,
    awaited: Option<AwaitedFile>,
}

impl PackListDialog {
    pub fn open(ctx: &mut Context) -> Transition {
        let mut dialog =
            Self { widgets: ctx.layouts.widgets(), labels: Vec::new(), chosen: 0, awaited: None };
        dialog.refresh(ctx);
        Transition::open(dialog)
    }

    fn refresh(&mut self, ctx: &mut Context) {
        let old = self.labels.get(self.chosen).map(|it| it.id.clone());
        let wanted = ctx.player.recent.pack.take().or(old);
        self.labels = actions::labels(ctx);
        self.chosen =
            self.labels.iter().position(|it| Some(&it.id) == wanted.as_ref()).unwrap_or(0);
    }

    fn first_in_sight(&self) -> usize {
        self.chosen - self.chosen % ROWS
    }
}

impl Panel for PackListDialog {
    fn root(&self) -> AnyWidget {
        self.widgets.root
    }

    fn update(&mut self, update: &Update, ctx: &mut Context) -> Transition {
        if !update.is_in_front {
            return Transition::Stay;
        }
        self.refresh(ctx);
        let Some(answer) = self.awaited.as_ref().and_then(AwaitedFile::poll) else {
            return Transition::Stay;
        };
        self.awaited = None;
        answer.map(|file| actions::open_file(file, ctx)).unwrap_or_else(|| {
            ctx.toast(shared_text::NO_FILE_CHOSEN);
            Transition::Stay
        })
    }

    fn present(&self, ui: &mut Ui, ctx: &Context) {
        let w = &self.widgets;
        for (row, index) in w.pack.into_iter().zip(self.first_in_sight()..) {
            ui.show(*row, index < self.labels.len());
            let Some(label) = self.labels.get(index) else { continue };
            ui.choose(*row, index == self.chosen);
            let name = ctx.assets.locale().words(&label.name);
            ui.text_size(row.name, if ems(&name) > 11.5 { 15.0 } else { 18.0 });
            ui.text(row.name, shortened(name, 14.0));
            ui.text(row.facts, actions::facts(label, ctx));
            let stars = ctx.player.saves.shelf().stars(label);
            ui.text(row.stars, format!("{stars}/{}", 3 * label.rounds().count()));
        }
        let help = (self.labels.len() < ROWS - 1).then(|| ctx.strings().get(text::PACKS_HELP));
        ui.optional_text(w.packs_help, w.packs_help, help);
        let (page, pages) = (self.chosen / ROWS + 1, self.labels.len().div_ceil(ROWS));
        ui.optional_text(
            *w.packs_page,
            w.packs_page.label,
            (pages > 1).then(|| format!("{page}/{pages}")),
        );
        ui.show(w.pack_actions, !self.labels.is_empty());
        ui.enable(w.remove_pack, self.refusal(w.remove_pack, ctx).is_none());
    }

    fn click(&mut self, button: Button, ctx: &mut Context) -> Transition {
        let (w, first) = (&self.widgets, self.first_in_sight());
        match (w.pack.iter().position(|row| **row == button), self.labels.get(self.chosen)) {
            (Some(row), _) => self.chosen = first + row,
            (_, Some(label)) if button == w.play_pack => return actions::play(label, ctx),
            (_, Some(label)) if button == w.save_pack => return actions::save_file(label, ctx),
            (_, Some(label)) if button == w.copy_code => return actions::copy_code(label, ctx),
            (_, Some(label)) if button == w.remove_pack => {
                return actions::ask_to_remove(label, ctx);
            }
            _ if button == w.paste_code => return actions::paste_code(ctx),
            _ if button == w.add_pack => {
                self.awaited = Some(ctx.file_picker.ask_to_open(&["pack", "zip", "txt", "json"]))
            }
            _ if button == *w.packs_page => {
                self.chosen = Some(first + ROWS).filter(|&it| it < self.labels.len()).unwrap_or(0)
            }
            _ if button == w.packs_close => return Transition::Close,
            _ => {}
        }
        Transition::Stay
    }

    fn refusal(&self, button: Button, ctx: &Context) -> Option<String> {
        let is_shipped = ctx.player.saves.shelf().find(&self.labels.get(self.chosen)?.id).is_none();
        (button == self.widgets.remove_pack && is_shipped)
            .then(|| ctx.strings().get(text::WHY_SHIPPED_PACK))
    }

    fn first_focus(&self, _: &Context) -> Option<FocusTarget> {
        Some(
            if self.labels.is_empty() { self.widgets.add_pack } else { self.widgets.play_pack }
                .into(),
        )
    }
}
