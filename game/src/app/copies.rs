//! The list of kept copies, and its buttons.

use super::{App, Dialog, Question};
use crate::{
    assets::Phrase,
    screens::{COPY_ROWS, Part},
    storage::KeptCopy,
};
use castle_rules::Problem;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct CopyList {
    pub copies: Vec<KeptCopy>,
    /// Its page is the one that shows.
    pub chosen: usize,
}

impl App {
    pub(super) fn open_copies(&mut self) {
        self.notices
            .dialogs
            .push(Dialog::Copies(CopyList { copies: self.saves.copies(), chosen: 0 }));
    }

    pub(super) fn chosen_copy(&self) -> Option<&KeptCopy> {
        let Dialog::Copies(list) = self.notices.dialogs.last()? else { return None };
        list.copies.get(list.chosen)
    }

    pub(super) fn work_copies(&mut self, button: Part) {
        let Some(copy) = self.chosen_copy().cloned() else { return };
        let Some(Dialog::Copies(list)) = self.notices.dialogs.last_mut() else { return };
        let first = list.chosen - list.chosen % COPY_ROWS.len();
        match (button, COPY_ROWS.iter().position(|&row| row == button)) {
            (_, Some(row)) => list.chosen = (first + row).min(list.copies.len() - 1),
            (Part::CopiesPage, _) => {
                list.chosen =
                    Some(first + COPY_ROWS.len()).filter(|&it| it < list.copies.len()).unwrap_or(0)
            }
            (Part::RestoreCopy, _) => {
                self.notices.dialogs.extend(copy.save.map(Question::Restore).map(Dialog::Ask))
            }
            (Part::DeleteCopy, _) => {
                self.notices.dialogs.push(Dialog::Ask(Question::DeleteCopy(copy)))
            }
            _ => match self.saves.read_copy(&copy) {
                Ok(bytes) => self.choose_export(&copy.file, &bytes),
                Err(error) => self.tell(Phrase::CannotOpen, Problem::new(&copy.file, error)),
            },
        }
    }

    pub(super) fn delete_copy(&mut self, copy: &KeptCopy) {
        let deleted = self.saves.delete_copy(copy);
        self.notices.dialogs.pop();
        self.open_copies();
        if let Err(error) = deleted {
            self.tell(Phrase::NotChanged, Problem::new(&copy.file, error));
        }
    }
}
