//! The dialog that asks for a new stage's name.

use super::widgets::*;
use crate::request::Request;
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    gui::{
        BuildContext, UserInterface,
        font::FontResource,
        message::UiMessage,
        text::TextMessage,
        text_box::{TextBox, TextCommitMode},
        widget::WidgetBuilder,
        window::{Window, WindowAlignment, WindowBuilder, WindowMessage, WindowTitle},
    },
};

pub struct NewStageDialog {
    window: Handle<Window>,
    about: Widget,
    names: [Widget; 2],
    refusal: Widget,
    create: Widget,
    cancel: Widget,
}

impl NewStageDialog {
    pub fn new(ctx: &mut BuildContext) -> Self {
        let titles = ["English name", "Korean name"];
        let names = titles
            .map(|title| text_box(ctx, named(title).with_width(280.0), TextCommitMode::Immediate));
        let about = paragraph(ctx, WidgetBuilder::new(), "");
        let refusal = paragraph(ctx, named("New stage refusal").with_height(38.0), "");
        let create = button(ctx, "Create stage", "Writes the new stage's files and opens it");
        let cancel = button(ctx, "Cancel", "Closes this without a change");
        let mut lines = vec![about];
        for (title, field) in titles.into_iter().zip(names) {
            let title = label(ctx, WidgetBuilder::new().with_width(100.0), title);
            lines.push(row(ctx, [title, field]));
        }
        lines.extend([refusal, row(ctx, [create, cancel])]);
        let window = WindowBuilder::new(WidgetBuilder::new().with_width(410.0).with_height(222.0))
            .with_title(WindowTitle::text("New Stage"))
            .with_content(column(ctx, lines))
            .can_minimize(false)
            .can_maximize(false)
            .open(false)
            .build(ctx);
        Self { window, about, names, refusal, create, cancel }
    }

    pub fn use_font(&self, ui: &UserInterface, font: &FontResource) {
        for &name in &self.names {
            ui.send(name, TextMessage::Font(font.clone()));
        }
    }

    pub fn open(&self, ui: &UserInterface, source: &str) {
        let about = format!(
            "Copies the scene, map and rounds of \"{source}\", as last saved, to the end of the \
             campaign. Without a Korean name, the English one is used."
        );
        set_text(ui, self.about, &about);
        set_text(ui, self.refusal, "");
        for &name in &self.names {
            ui.send(name, TextMessage::Text(String::new()));
        }
        ui.send(
            self.window,
            WindowMessage::Open {
                alignment: WindowAlignment::Center,
                modal: true,
                focus_content: false,
            },
        );
    }

    pub fn refuse(&self, ui: &UserInterface, cause: &str) {
        set_text(ui, self.refusal, cause);
        set_color(ui, self.refusal, Some(ALARM));
    }

    pub fn close(&self, ui: &UserInterface) {
        ui.send(self.window, WindowMessage::Close);
    }

    pub fn request(&self, message: &UiMessage, ui: &UserInterface) -> Option<Request> {
        if was_clicked(message, self.cancel) {
            self.close(ui);
        }
        was_clicked(message, self.create).then(|| {
            let [name, korean] =
                self.names.map(|name| ui.node(name).cast().map(TextBox::text).unwrap_or_default());
            Request::NewStage { name, korean }
        })
    }
}
