//! Text that is copied and pasted between programs.

use super::task::Task;
use fyrox::gui::copypasta::{ClipboardContext, ClipboardProvider};

#[derive(Default)]
pub struct Clipboard {
    /// A headless run must leave the system's alone, and has `text` instead.
    pub has_window: bool,
    pub text: String,
    /// On X11, what was copied lasts only as long as this does.
    system: Option<ClipboardContext>,
}

impl Clipboard {
    fn system(&mut self) -> Option<&mut ClipboardContext> {
        self.system = self.system.take().or_else(|| ClipboardContext::new().ok());
        self.system.as_mut()
    }

    /// Gives whether it worked.
    pub fn copy(&mut self, text: String) -> Task<bool> {
        if !self.has_window {
            self.text = text;
            return Task::done(true);
        }
        #[cfg(target_arch = "wasm32")]
        return Task::on_page(async move { super::page::copy_text(&text).await.is_truthy() });
        #[cfg(not(target_arch = "wasm32"))]
        Task::done(self.system().is_some_and(|it| it.set_contents(text).is_ok()))
    }

    /// Gives no text if there is none to be had.
    pub fn paste(&mut self) -> Task<String> {
        if !self.has_window {
            return Task::done(self.text.clone());
        }
        #[cfg(target_arch = "wasm32")]
        return Task::on_page(async {
            super::page::paste_text().await.as_string().unwrap_or_default()
        });
        #[cfg(not(target_arch = "wasm32"))]
        Task::done(self.system().and_then(|it| it.get_contents().ok()).unwrap_or_default())
    }
}
