//! Files that come unasked: dropped on the window or the page, or named by a link.

use super::{director::Director, text};
use crate::{
    dialogs::packs::{self, PackListDialog},
    screens::title::TitleScreen,
    services::saves::{ChosenFile, SaveStatus},
};
use fyrox::gui::UserInterface;

impl Director {
    /// It waits for the title, so that it never cuts into a battle.
    pub fn offer(&mut self, file: ChosenFile) {
        /// Dropping a whole folder's files must not fill the memory.
        const MOST_WAITING: usize = 16;
        if self.offered.len() < MOST_WAITING {
            self.offered.push_back(file);
        }
        if self.scene.is_some() && self.stack.screen_as::<TitleScreen>().is_none() {
            self.ctx.toasts.show_now(self.ctx.strings().get(text::PACK_WAITS));
        }
    }

    pub fn advance_offers(&mut self, ui: &UserInterface) {
        #[cfg(target_arch = "wasm32")]
        if let Some(file) = crate::services::saves::take_offered_file() {
            self.offer(file);
        }
        let is_free = self.stack.front_as::<TitleScreen>().is_some()
            || self.stack.front_as::<PackListDialog>().is_some();
        let has_save =
            !matches!(self.ctx.player.saves.status(), SaveStatus::Waiting | SaveStatus::HandedOver);
        if is_free
            && has_save
            && !self.scenes.is_leaving()
            && let Some(file) = self.offered.pop_front()
        {
            let opening = packs::open_file(file, &mut self.ctx);
            self.apply(opening, ui);
        }
    }
}
