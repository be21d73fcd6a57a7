//! A text with up to two buttons: a message, a question, a wait, and the note that another window has the save.

use crate::{
    context::Context,
    navigation::{FocusTarget, Manifest, Panel, PanelOptions, Transition, Update},
    services::{
        assets::{MessageKey, Sound, shared_text},
        saves::SaveStatus,
        task::Task,
    },
    ui::{AnyWidget, Button, ButtonStyle, Label, Ui, widgets},
};

widgets! {
    struct PromptWidgets in "prompt", Fit::Panel {
        prompt_text: Label,
        prompt_yes: Button,
        prompt_yes_name: Label,
        prompt_no: Button,
    }
}

mod text {
    crate::services::assets::messages! {
        YES,
        ERASE,
        ELSEWHERE_STOPPED,
        ELSEWHERE_WAITING,
        PLAY_HERE,
        ONE_MOMENT,
    }
}

pub fn declare(manifest: &mut Manifest) {
    manifest.widgets::<PromptWidgets>().messages(text::ALL);
}

impl PromptWidgets {
    /// With one button at most.
    fn present(&self, text: &str, button: Option<String>, ui: &mut Ui) {
        ui.text(self.prompt_text, text);
        ui.optional_text(self.prompt_yes, self.prompt_yes_name, button);
        ui.style(self.prompt_yes, ButtonStyle::Own);
        ui.show(self.prompt_no, false);
    }
}

/// Waits to be read.
pub struct MessageDialog {
    widgets: PromptWidgets,
    text: String,
}

impl MessageDialog {
    /// `key` has one variable, for the cause.
    pub fn open(key: MessageKey, cause: impl ToString, ctx: &mut Context) -> Transition {
        /// A cause can quote a file at any length, and the button must stay on the screen.
        const LONGEST: usize = 520;
        ctx.audio.play(Sound::Notice);
        let text = ctx.strings().fill(key, [cause.to_string().into()]);
        Transition::open(Self { widgets: ctx.layouts.widgets(), text: format!("{text:.LONGEST$}") })
    }
}

impl Panel for MessageDialog {
    fn root(&self) -> AnyWidget {
        self.widgets.root
    }

    fn options(&self) -> PanelOptions {
        PanelOptions { is_unasked: true, outlives_screen: true, ..Default::default() }
    }

    fn present(&self, ui: &mut Ui, ctx: &Context) {
        self.widgets.present(&self.text, Some(ctx.strings().get(shared_text::OK)), ui);
    }

    fn click(&mut self, _: Button, _: &mut Context) -> Transition {
        Transition::Close
    }

    fn first_focus(&self, _: &Context) -> Option<FocusTarget> {
        Some(self.widgets.prompt_yes.into())
    }
}

/// How much a yes can cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stakes {
    Low,
    /// It cannot be taken back, or only with many clicks.
    High,
    /// Likewise, and the button says that it erases.
    Erasure,
}

type OnYes = Box<dyn FnOnce(&mut Context) -> Transition>;

pub struct ConfirmDialog {
    widgets: PromptWidgets,
    question: String,
    stakes: Stakes,
    on_yes: Option<OnYes>,
}

impl ConfirmDialog {
    /// The transition that `on_yes` returns follows the closing of this dialog.
    pub fn open(
        question: String,
        stakes: Stakes,
        ctx: &Context,
        on_yes: impl FnOnce(&mut Context) -> Transition + 'static,
    ) -> Transition {
        let on_yes: Option<OnYes> = Some(Box::new(on_yes));
        Transition::open(Self { widgets: ctx.layouts.widgets(), question, stakes, on_yes })
    }
}

impl Panel for ConfirmDialog {
    fn root(&self) -> AnyWidget {
        self.widgets.root
    }

    fn present(&self, ui: &mut Ui, ctx: &Context) {
        let w = &self.widgets;
        let answer = if self.stakes == Stakes::Erasure { text::ERASE } else { text::YES };
        ui.text(w.prompt_text, &self.question);
        ui.optional_text(w.prompt_yes, w.prompt_yes_name, Some(ctx.strings().get(answer)));
        ui.style(
            w.prompt_yes,
            if self.stakes == Stakes::Low { ButtonStyle::Own } else { ButtonStyle::Danger },
        );
        ui.show(w.prompt_no, true);
    }

    fn click(&mut self, button: Button, ctx: &mut Context) -> Transition {
        match self.on_yes.take_if(|_| button == self.widgets.prompt_yes) {
            Some(on_yes) => Transition::Close.then(on_yes(ctx)),
            None => Transition::Close,
        }
    }

    fn first_focus(&self, _: &Context) -> Option<FocusTarget> {
        Some(self.widgets.prompt_no.into())
    }
}

type Poll = Box<dyn FnMut(&mut Context) -> Option<Transition>>;

/// Up while something is being read or stored.
pub struct WaitDialog {
    widgets: PromptWidgets,
    poll: Poll,
}

impl WaitDialog {
    /// The transition that `then` returns follows the closing of this dialog.
    pub fn open<T: Send + 'static>(
        task: Task<T>,
        ctx: &Context,
        then: impl FnOnce(T, &mut Context) -> Transition + 'static,
    ) -> Transition {
        let mut then = Some(then);
        let poll = move |ctx: &mut Context| {
            // What follows may need any of the game's pictures.
            let result = ctx.assets.late.as_ref().and_then(|_| task.poll())?;
            Some(then.take()?(result, ctx))
        };
        Transition::open(Self { widgets: ctx.layouts.widgets(), poll: Box::new(poll) })
    }
}

impl Panel for WaitDialog {
    fn root(&self) -> AnyWidget {
        self.widgets.root
    }

    fn options(&self) -> PanelOptions {
        PanelOptions { outlives_screen: true, ..Default::default() }
    }

    fn update(&mut self, update: &Update, ctx: &mut Context) -> Transition {
        let next = update.is_in_front.then(|| (self.poll)(ctx)).flatten();
        next.map_or(Transition::Stay, |next| Transition::Close.then(next))
    }

    fn present(&self, ui: &mut Ui, ctx: &Context) {
        self.widgets.present(&ctx.strings().get(text::ONE_MOMENT), None, ui);
    }

    fn first_focus(&self, _: &Context) -> Option<FocusTarget> {
        None
    }

    fn back(&mut self, _: &mut Context) -> Transition {
        Transition::Stay
    }
}

/// Another window has the save. It stays until this one has that again.
pub struct ElsewhereDialog(PromptWidgets);

impl ElsewhereDialog {
    pub fn open(ctx: &Context) -> Transition {
        Transition::open(Self(ctx.layouts.widgets()))
    }
}

impl Panel for ElsewhereDialog {
    fn root(&self) -> AnyWidget {
        self.0.root
    }

    fn options(&self) -> PanelOptions {
        PanelOptions { is_unasked: true, outlives_screen: true, ..Default::default() }
    }

    fn present(&self, ui: &mut Ui, ctx: &Context) {
        let (strings, has_stopped) =
            (ctx.strings(), ctx.player.saves.status() == SaveStatus::HandedOver);
        let text = if has_stopped { text::ELSEWHERE_STOPPED } else { text::ELSEWHERE_WAITING };
        self.0.present(&strings.get(text), has_stopped.then(|| strings.get(text::PLAY_HERE)), ui);
    }

    fn click(&mut self, _: Button, ctx: &mut Context) -> Transition {
        ctx.player.saves.take_back();
        Transition::Stay
    }

    fn first_focus(&self, _: &Context) -> Option<FocusTarget> {
        Some(self.0.prompt_yes.into())
    }

    fn back(&mut self, _: &mut Context) -> Transition {
        Transition::Stay
    }
}
