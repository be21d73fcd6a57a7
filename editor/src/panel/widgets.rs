//! The panel's few kinds of widget. Each control has a name, by which tests find it.

use fyrox::{
    core::{color::Color, pool::Handle},
    graph::SceneGraph,
    gui::{
        BuildContext, HorizontalAlignment, Orientation, Thickness, UiNode, UserInterface,
        VerticalAlignment,
        brush::Brush,
        button::{ButtonBuilder, ButtonMessage},
        formatted_text::WrapMode,
        message::UiMessage,
        stack_panel::StackPanelBuilder,
        text::{Text, TextBuilder, TextMessage},
        text_box::{TextBoxBuilder, TextCommitMode},
        utils::make_simple_tooltip,
        widget::{WidgetBuilder, WidgetMessage},
    },
};

pub type Widget = Handle<UiNode>;

pub const ROW_HEIGHT: f32 = 24.0;
pub const ACCENT: Color = Color::opaque(0xF2, 0xB7, 0x05);
pub const ALARM: Color = Color::opaque(0xFF, 0x7A, 0x6E);

pub fn named(name: &str) -> WidgetBuilder {
    WidgetBuilder::new().with_name(name).with_margin(Thickness::uniform(1.0))
}

pub fn was_clicked(message: &UiMessage, button: Widget) -> bool {
    matches!(message.data_from(button), Some(ButtonMessage::Click))
}

pub fn label(ctx: &mut BuildContext, widget: WidgetBuilder, text: &str) -> Widget {
    let label = TextBuilder::new(widget.with_margin(Thickness::left_right(4.0))).with_text(text);
    label.with_vertical_text_alignment(VerticalAlignment::Center).build(ctx).to_base()
}

pub fn centred(ctx: &mut BuildContext, widget: WidgetBuilder, text: &str) -> Widget {
    let label = TextBuilder::new(widget)
        .with_text(text)
        .with_horizontal_text_alignment(HorizontalAlignment::Center);
    label.with_vertical_text_alignment(VerticalAlignment::Center).build(ctx).to_base()
}

pub fn paragraph(ctx: &mut BuildContext, widget: WidgetBuilder, text: &str) -> Widget {
    let widget = widget.with_margin(Thickness::uniform(4.0));
    TextBuilder::new(widget).with_text(text).with_wrap(WrapMode::Word).build(ctx).to_base()
}

/// Named after its label.
pub fn button(ctx: &mut BuildContext, text: &str, help: &str) -> Widget {
    let width = 24.0 + 7.0 * text.len() as f32;
    let widget = named(text).with_width(width).with_tooltip(make_simple_tooltip(ctx, help));
    ButtonBuilder::new(widget).with_text(text).build(ctx).to_base()
}

pub fn text_box(ctx: &mut BuildContext, widget: WidgetBuilder, commit: TextCommitMode) -> Widget {
    let field = TextBoxBuilder::new(widget).with_text_commit_mode(commit);
    field.with_vertical_text_alignment(VerticalAlignment::Center).build(ctx).to_base()
}

pub fn row(ctx: &mut BuildContext, children: impl IntoIterator<Item = Widget>) -> Widget {
    let widget = WidgetBuilder::new().with_height(ROW_HEIGHT + 4.0).with_children(children);
    StackPanelBuilder::new(widget).with_orientation(Orientation::Horizontal).build(ctx).to_base()
}

pub fn column(ctx: &mut BuildContext, children: impl IntoIterator<Item = Widget>) -> Widget {
    StackPanelBuilder::new(WidgetBuilder::new().with_children(children)).build(ctx).to_base()
}

// A message wakes the editor, so these send one only for a change.

pub fn show(ui: &UserInterface, widget: Widget, visible: bool) {
    if ui.node(widget).visibility() != visible {
        ui.send(widget, WidgetMessage::Visibility(visible));
    }
}

pub fn set_text(ui: &UserInterface, widget: Widget, text: &str) {
    if ui.node(widget).cast::<Text>().is_some_and(|label| label.text() != text) {
        ui.send(widget, TextMessage::Text(text.into()));
    }
}

/// `None` is the editor's usual colour for text.
pub fn set_color(ui: &UserInterface, widget: Widget, color: Option<Color>) {
    use fyrox::gui::style::{Style, resource::StyleResourceExt};
    let brush =
        color.map_or(ui.style().property(Style::BRUSH_TEXT), |color| Brush::Solid(color).into());
    if ui.node(widget).foreground() != *brush {
        ui.send(widget, WidgetMessage::Foreground(brush));
    }
}
