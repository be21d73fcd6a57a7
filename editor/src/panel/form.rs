//! A form that is described anew on each update, and touches only the widgets that differ.

use super::widgets::*;
use castle_game::tooling::Sprite;
use fyrox::{
    core::color::Color,
    graph::SceneGraph,
    gui::{
        BuildContext, Orientation, Thickness, UserInterface,
        border::BorderBuilder,
        brush::Brush,
        button::ButtonBuilder,
        dropdown_list::{DropdownListBuilder, DropdownListMessage},
        font::FontResource,
        image::ImageBuilder,
        message::{KeyCode, UiMessage},
        scroll_bar::{ScrollBarBuilder, ScrollBarMessage},
        text::TextMessage,
        text_box::TextCommitMode,
        utils::{make_dropdown_list_option, make_simple_tooltip},
        widget::{WidgetBuilder, WidgetMessage},
        wrap_panel::WrapPanelBuilder,
    },
};

const CHOSEN: Color = Color::opaque(0xB8, 0x86, 0x0B);

/// Widths are in pixels.
#[derive(Clone, Debug, PartialEq)]
pub enum Control {
    Label(String),
    /// It wraps at that width.
    Note(String, f32),
    Gap(f32),
    Text(String, f32),
    /// With whether it shows as chosen.
    Button(String, f32, bool),
    /// With its tooltip, and whether it shows as chosen.
    Picture(Sprite, String, bool),
    Choice(Vec<String>, Option<usize>, f32),
    /// Its value, and the greatest.
    Slider(f32, f32),
}

impl Control {
    /// Whether a widget of the one can be made to show the other.
    fn fits(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Label(_), Self::Label(_)) => true,
            (Self::Text(_, a), Self::Text(_, b))
            | (Self::Note(_, a), Self::Note(_, b))
            | (Self::Slider(_, a), Self::Slider(_, b)) => a == b,
            _ => self == other,
        }
    }
}

/// `A` is what its use leads to.
pub struct Field<A> {
    /// Of its widget, by which tests find it.
    pub name: String,
    pub control: Control,
    pub action: Option<A>,
}

pub type Row<A> = Vec<Field<A>>;

impl<A> Field<A> {
    pub fn new(name: impl ToString, control: Control, action: A) -> Self {
        Self { name: name.to_string(), control, action: Some(action) }
    }

    pub fn plain(control: Control) -> Self {
        Self { name: String::new(), control, action: None }
    }

    pub fn label(text: impl ToString) -> Self {
        Self::plain(Control::Label(text.to_string()))
    }

    pub fn text(name: impl ToString, value: impl ToString, width: f32, action: A) -> Self {
        Self::new(name, Control::Text(value.to_string(), width), action)
    }

    pub fn button(text: &str, action: A) -> Self {
        Self::switch(text, false, action)
    }

    pub fn switch(text: &str, is_on: bool, action: A) -> Self {
        let width = 22.0 + 7.0 * text.chars().count() as f32;
        Self::new(text, Control::Button(text.into(), width, is_on), action)
    }

    /// The action is given the text of the option that is picked.
    pub fn choice(name: &str, options: Vec<String>, chosen: &str, width: f32, action: A) -> Self {
        let chosen = options.iter().position(|it| it == chosen);
        Self::new(name, Control::Choice(options, chosen, width), action)
    }

    pub fn named(self, name: impl ToString) -> Self {
        Self { name: name.to_string(), ..self }
    }
}

type Built<A> = (Widget, Field<A>);

pub struct Form<A> {
    pub root: Widget,
    commit: TextCommitMode,
    /// The editor's own has no Hangul.
    pub font: Option<FontResource>,
    /// Each row's holder, and its fields with their widgets.
    rows: Vec<(Widget, Vec<Built<A>>)>,
}

impl<A> Form<A> {
    pub fn new(ctx: &mut BuildContext, commit: TextCommitMode) -> Self {
        Self { root: column(ctx, []), commit, font: None, rows: Vec::new() }
    }

    pub fn present(&mut self, ui: &mut UserInterface, rows: Vec<Row<A>>) {
        for (holder, _) in self.rows.drain(rows.len().min(self.rows.len())..) {
            ui.send(holder, WidgetMessage::Remove);
        }
        for (index, row) in rows.into_iter().enumerate() {
            if index == self.rows.len() {
                let holder =
                    WrapPanelBuilder::new(WidgetBuilder::new().with_margin(Thickness::bottom(2.0)));
                let holder =
                    holder.with_orientation(Orientation::Horizontal).build(&mut ui.build_ctx());
                ui.send(holder, WidgetMessage::LinkWith(self.root));
                self.rows.push((holder.to_base(), Vec::new()));
            }
            let (holder, old) = (self.rows[index].0, std::mem::take(&mut self.rows[index].1));
            let is_alike = |((_, old), new): (&Built<A>, &Field<A>)| {
                old.name == new.name && old.control.fits(&new.control)
            };
            self.rows[index].1 = if old.len() == row.len() && old.iter().zip(&row).all(is_alike) {
                let update = |((widget, old), new): (Built<A>, Field<A>)| {
                    if let Control::Label(text) | Control::Note(text, _) | Control::Text(text, _) =
                        &new.control
                        && old.control != new.control
                    {
                        ui.send_sync(widget, TextMessage::Text(text.clone()));
                    }
                    if let Control::Slider(value, _) = new.control
                        && old.control != new.control
                    {
                        ui.send_sync(widget, ScrollBarMessage::Value(value));
                    }
                    (widget, new)
                };
                old.into_iter().zip(row).map(update).collect()
            } else {
                old.into_iter().for_each(|(widget, _)| ui.send(widget, WidgetMessage::Remove));
                row.into_iter().map(|field| (self.build(ui, &field, holder), field)).collect()
            };
        }
    }

    fn build(&self, ui: &mut UserInterface, field: &Field<A>, holder: Widget) -> Widget {
        let (ctx, base) = (&mut ui.build_ctx(), named(&field.name));
        let face = |ctx: &mut BuildContext, content: Widget, is_on: bool| {
            let color = if is_on { CHOSEN } else { Color::TRANSPARENT };
            let back = WidgetBuilder::new()
                .with_background(Brush::Solid(color).into())
                .with_child(content);
            BorderBuilder::new(back).with_stroke_thickness(Thickness::zero().into()).build(ctx)
        };
        let widget = match &field.control {
            Control::Label(text) => label(ctx, base.with_height(ROW_HEIGHT + 2.0), text),
            Control::Note(text, width) => paragraph(ctx, base.with_width(*width), text),
            Control::Gap(width) => BorderBuilder::new(
                base.with_margin(Thickness::zero()).with_width(*width).with_height(0.0),
            )
            .build(ctx)
            .to_base(),
            Control::Text(_, width) => {
                text_box(ctx, base.with_width(*width).with_height(ROW_HEIGHT), self.commit)
            }
            Control::Button(text, width, is_on) => {
                let text = centred(ctx, WidgetBuilder::new(), text);
                let button = ButtonBuilder::new(base.with_width(*width).with_height(ROW_HEIGHT));
                button.with_content(face(ctx, text, *is_on)).build(ctx).to_base()
            }
            Control::Picture(sprite, tip, is_on) => {
                let image =
                    ImageBuilder::new(WidgetBuilder::new().with_width(30.0).with_height(30.0));
                let image = image
                    .with_texture(sprite.texture.clone())
                    .with_uv_rect(sprite.uv)
                    .build(ctx)
                    .to_base();
                let base = base
                    .with_width(38.0)
                    .with_height(38.0)
                    .with_tooltip(make_simple_tooltip(ctx, tip));
                ButtonBuilder::new(base).with_content(face(ctx, image, *is_on)).build(ctx).to_base()
            }
            Control::Slider(value, most) => {
                let bar = ScrollBarBuilder::new(base.with_width(300.0).with_height(ROW_HEIGHT));
                bar.with_max(*most).with_value(*value).with_step(1.0).build(ctx).to_base()
            }
            Control::Choice(options, chosen, width) => {
                let items = options.iter().map(|it| make_dropdown_list_option(ctx, it)).collect();
                let list =
                    DropdownListBuilder::new(base.with_width(*width).with_height(ROW_HEIGHT));
                list.with_items(items)
                    .with_opt_selected(*chosen)
                    .with_close_on_selection(true)
                    .build(ctx)
                    .to_base()
            }
        };
        if let Control::Text(text, _) = &field.control {
            ui.send_sync(widget, TextMessage::Text(text.clone()));
            if let Some(font) =
                self.font.clone().filter(|_| !text.is_ascii() || field.name.contains("Korean"))
            {
                ui.send(widget, TextMessage::Font(font));
            }
        }
        ui.send(widget, WidgetMessage::LinkWith(holder));
        widget
    }

    pub fn text_boxes(&self) -> impl Iterator<Item = Widget> {
        let fields = self.rows.iter().flat_map(|(_, fields)| fields);
        fields.filter(|(_, it)| matches!(it.control, Control::Text(..))).map(|(widget, _)| *widget)
    }

    /// The action of the field that this message has used, with what was typed or picked.
    pub fn used(&mut self, message: &UiMessage, ui: &UserInterface) -> Option<(&A, String)> {
        // A field that kept the focus would swallow the shortcuts for undo and save.
        if let Some(WidgetMessage::KeyDown(KeyCode::Enter | KeyCode::NumpadEnter)) = message.data()
            && ui.is_valid_handle(message.destination())
            && ui.is_node_child_of(message.destination(), self.root)
        {
            ui.send(self.root, WidgetMessage::Focus);
        }
        let mut fields = self.rows.iter_mut().flat_map(|(_, fields)| fields);
        let (widget, field) = fields.find(|(widget, _)| *widget == message.destination())?;
        // Noting what it shows now brings the stored value back if this one is refused.
        let value =
            match (&mut field.control, message.data_from(*widget), message.data_from(*widget)) {
                (Control::Text(shown, _), Some(TextMessage::Text(text)), _) if shown != text => {
                    shown.clone_from(text);
                    text.clone()
                }
                (
                    Control::Choice(options, chosen, _),
                    _,
                    Some(&DropdownListMessage::Selection(new)),
                ) if *chosen != new => {
                    *chosen = new;
                    options.get(new?)?.clone()
                }
                (Control::Slider(shown, _), ..) => {
                    let Some(&ScrollBarMessage::Value(value)) = message.data_from(*widget) else {
                        return None;
                    };
                    (std::mem::replace(shown, value) != value).then(|| value.to_string())?
                }
                _ => was_clicked(message, *widget).then(String::new)?,
            };
        Some((field.action.as_ref()?, value))
    }
}
