//! The list of saves that were replaced, and of files that were found damaged.

use super::{
    save_files::{SaveFiles, save_summary},
    text,
};
use crate::{
    context::Context,
    dialogs::prompt::{ConfirmDialog, MessageDialog, Stakes},
    navigation::{FocusTarget, Panel, Transition},
    services::{assets::shared_text, saves::KeptCopy},
    ui::{AnyWidget, Button, ButtonStyle, Label, LabelButton, Ui, widgets},
};
use castle_rules::Problem;

const ROWS: usize = 4;

widgets! {
    struct CopiesWidgets in "copies", Fit::Panel {
        copies_help: Label,
        copy: [LabelButton; ROWS],
        copies_page: LabelButton,
        copy_actions: AnyWidget,
        restore_copy: Button,
        export_copy: Button,
        delete_copy: Button,
        copies_close: Button,
    }
}

pub struct CopiesDialog {
    widgets: CopiesWidgets,
    files: SaveFiles,
    copies: Vec<KeptCopy>,
    /// Its page is the one that shows.
    chosen: usize,
}

impl CopiesDialog {
    pub fn open(files: SaveFiles, ctx: &Context) -> Transition {
        let copies = ctx.player.saves.copies();
        Transition::open(Self { widgets: ctx.layouts.widgets(), files, copies, chosen: 0 })
    }

    fn first_in_sight(&self) -> usize {
        self.chosen - self.chosen % ROWS
    }
}

impl Panel for CopiesDialog {
    fn root(&self) -> AnyWidget {
        self.widgets.root
    }

    fn present(&self, ui: &mut Ui, ctx: &Context) {
        let w = &self.widgets;
        let help = if self.copies.is_empty() { text::COPIES_EMPTY } else { text::COPIES_HELP };
        ui.text(w.copies_help, ctx.strings().get(help));
        for (row, index) in w.copy.into_iter().zip(self.first_in_sight()..) {
            ui.optional_text(*row, row.label, self.copies.get(index).map(|it| copy_name(it, ctx)));
            ui.choose(*row, index == self.chosen);
        }
        let (page, pages) = (self.chosen / ROWS + 1, self.copies.len().div_ceil(ROWS));
        ui.optional_text(
            *w.copies_page,
            w.copies_page.label,
            (pages > 1).then(|| format!("{page}/{pages}")),
        );
        ui.show(w.copy_actions, !self.copies.is_empty());
        ui.enable(w.restore_copy, self.refusal(w.restore_copy, ctx).is_none());
        ui.style(w.export_copy, ButtonStyle::Plain);
        ui.style(w.delete_copy, ButtonStyle::Plain);
    }

    fn click(&mut self, button: Button, ctx: &mut Context) -> Transition {
        let (w, first) = (&self.widgets, self.first_in_sight());
        let Some(copy) = self.copies.get(self.chosen).filter(|_| button != w.copies_close) else {
            return Transition::Close;
        };
        match (w.copy.iter().position(|row| **row == button), &copy.save) {
            (Some(row), _) => self.chosen = (first + row).min(self.copies.len() - 1),
            (_, Some(save)) if button == w.restore_copy => {
                return self.files.ask_to_restore((**save).clone(), ctx);
            }
            _ if button == w.delete_copy => return ask_to_delete(copy.clone(), ctx),
            _ if button == w.export_copy => match ctx.player.saves.read_copy(copy) {
                Ok(bytes) => ctx.export(&copy.file, &bytes),
                Err(error) => {
                    return MessageDialog::open(
                        shared_text::CANNOT_OPEN,
                        Problem::new(&copy.file, error),
                        ctx,
                    );
                }
            },
            _ => self.chosen = Some(first + ROWS).filter(|&it| it < self.copies.len()).unwrap_or(0),
        }
        Transition::Stay
    }

    fn refusal(&self, button: Button, ctx: &Context) -> Option<String> {
        let is_refused =
            button == self.widgets.restore_copy && self.copies.get(self.chosen)?.save.is_none();
        is_refused.then(|| ctx.strings().get(text::WHY_NOT_A_SAVE))
    }

    fn first_focus(&self, _: &Context) -> Option<FocusTarget> {
        Some(self.widgets.copies_close.into())
    }

    fn uncover(&mut self, ctx: &mut Context) {
        let copies = ctx.player.saves.copies();
        if copies != self.copies {
            (self.copies, self.chosen) = (copies, 0);
        }
    }
}

fn ask_to_delete(copy: KeptCopy, ctx: &Context) -> Transition {
    let question = ctx.strings().fill(text::ASK_DELETE_COPY, [copy_name(&copy, ctx).into()]);
    ConfirmDialog::open(question, Stakes::Erasure, ctx, move |ctx| {
        match ctx.player.saves.delete_copy(&copy) {
            Ok(()) => Transition::Stay,
            Err(error) => {
                MessageDialog::open(text::NOT_CHANGED, Problem::new(&copy.file, error), ctx)
            }
        }
    })
}

fn copy_name(copy: &KeptCopy, ctx: &Context) -> String {
    match &copy.save {
        Some(save) => {
            let words = [copy.number.into(), save_summary(&save.profile, save.hunt(), ctx).into()];
            ctx.strings().fill(text::COPY_OF_SAVE, words)
        }
        None => ctx.strings().fill(text::COPY_OF_FILE, [format!("{:.40}", copy.file).into()]),
    }
}
