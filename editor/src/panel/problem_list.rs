use super::widgets::*;
use crate::{problems::Entry, request::Request};
use fyrox::gui::{
    BuildContext, UserInterface,
    border::BorderBuilder,
    decorator::DecoratorBuilder,
    list_view::{ListViewBuilder, ListViewMessage},
    message::UiMessage,
    widget::WidgetBuilder,
};

/// More would only slow the editor down; they appear as these are fixed.
const MOST_SHOWN: usize = 50;

pub struct ProblemList {
    pub heading: Widget,
    pub list: Widget,
    shown: Vec<Entry>,
}

impl ProblemList {
    pub fn new(ctx: &mut BuildContext) -> Self {
        let heading = label(ctx, named("Problem count"), "");
        let list = ListViewBuilder::new(named("Problems").on_row(1)).build(ctx).to_base();
        Self { heading, list, shown: Vec::new() }
    }

    pub fn present(&mut self, ui: &mut UserInterface, entries: Vec<Entry>, is_checking: bool) {
        let count = match entries.len() {
            0 => "No problems.".into(),
            1 => "1 problem. Click it to see where.".into(),
            count => format!("{count} problems. Click one to see where."),
        };
        set_text(
            ui,
            self.heading,
            &(count + if is_checking { " Checking the other files..." } else { "" }),
        );
        set_color(ui, self.heading, (!entries.is_empty()).then_some(ALARM));
        if entries != self.shown {
            let ctx = &mut ui.build_ctx();
            let items = entries.iter().take(MOST_SHOWN).map(|entry| {
                let text = paragraph(ctx, named("Problem"), &entry.text);
                DecoratorBuilder::new(BorderBuilder::new(WidgetBuilder::new().with_child(text)))
                    .build(ctx)
                    .to_base()
            });
            let items = items.collect();
            ui.send(self.list, ListViewMessage::Items(items));
            self.shown = entries;
        }
    }

    pub fn request(&self, message: &UiMessage, ui: &UserInterface) -> Option<Request> {
        let Some(ListViewMessage::Selection(chosen)) = message.data_from(self.list) else {
            return None;
        };
        let entry = self.shown.get(*chosen.first()?)?;
        // Or a second click on the same problem would go unheard.
        ui.send_sync(self.list, ListViewMessage::Selection(Vec::new()));
        Some(Request::Show(entry.culprit.clone()))
    }
}
