//! The page that says why the game cannot start. It can't rely on the data folder, so it is built
//! in code from a font and strings that are part of the program.

use super::text;
use crate::{
    render::{INK, PAPER, RED},
    services::{
        assets::{Language, Strings},
        window::pixel_ratio,
    },
    ui::fill_window,
};
use castle_rules::Problem;
use fyrox::{
    core::{color::Color, pool::Handle},
    graph::SceneGraph,
    gui::{
        Thickness, UiNode, UserInterface,
        border::BorderBuilder,
        brush::Brush,
        font::{Font, FontResource},
        formatted_text::WrapMode,
        stack_panel::StackPanelBuilder,
        text::TextBuilder,
        widget::WidgetBuilder,
    },
    plugin::PluginContext,
};

const FONT: &[u8] = include_bytes!("../../../data/font/castle-round.ttf");
const STRINGS: [(&str, &[u8]); 2] = [
    ("en", include_bytes!("../../../data/locales/en.ftl")),
    ("ko", include_bytes!("../../../data/locales/ko.ftl")),
];
const MOST_PROBLEMS: usize = 5;

pub struct BrokenPage {
    page: Handle<UiNode>,
}

/// `None` if they were already broken when this was compiled. Causes then stand alone.
fn own_strings(language: Option<&Language>) -> Option<Strings> {
    let all = Vec::from_iter(
        STRINGS.iter().filter_map(|(tag, file)| Strings::parse(tag.parse().ok()?, file).ok()),
    );
    let wanted = Vec::from_iter(language.cloned().into_iter().chain(Language::fallbacks()));
    let spoken = Language::negotiate(&wanted, all.iter().map(|it| &it.language))?;
    all.into_iter().find(|it| it.language == spoken)
}

/// For a game that has no window to say it in: a heading, and the cause with what to do about it.
pub fn failure_words(cause: &str) -> [String; 2] {
    let Some(strings) = own_strings(None) else { return [String::new(), cause.into()] };
    // The engine's own words as it panics.
    let is_of_graphics = cause.contains("initialize graphics context");
    let advice = if is_of_graphics { text::BROKEN_GRAPHICS } else { text::BROKEN_STOPPED };
    [strings.get(text::GAME_NAME), format!("{}\n\n{cause:.400}", strings.get(advice))]
}

/// Each with its size and colour, the heading first.
fn lines(problems: &[Problem], language: Option<&Language>) -> Vec<(String, f32, Color)> {
    let mut lines: Vec<_> = problems
        .iter()
        .take(MOST_PROBLEMS)
        .map(|p| (format!("{:.400}", p.to_string()), 20.0, INK))
        .collect();
    if let Some(strings) = own_strings(language) {
        lines.insert(0, (strings.get(text::BROKEN_TITLE), 32.0, RED));
        if let more @ 1.. = problems.len().saturating_sub(MOST_PROBLEMS) {
            lines.push((
                strings.fill(crate::services::assets::shared_text::MORE_PROBLEMS, [more.into()]),
                20.0,
                INK,
            ));
        }
        lines.push((strings.get(text::BROKEN_ADVICE), 20.0, Color::opaque(0x2E, 0x6A, 0x88)));
    }
    lines
}

impl BrokenPage {
    pub fn new(problems: &[Problem], language: Option<&Language>, ui: &mut UserInterface) -> Self {
        let font = Font::from_memory(FONT, 1024, Default::default(), Vec::new());
        let font = font.ok().map(FontResource::new_embedded);
        for earlier in ui.node(ui.root()).children().to_vec() {
            ui.node_mut(earlier).set_visibility(false);
        }
        let ctx = &mut ui.build_ctx();
        let mut column = WidgetBuilder::new().with_uniform_margin(32.0);
        for (line, size, color) in lines(problems, language) {
            let widget = WidgetBuilder::new()
                .with_margin(Thickness::bottom(22.0))
                .with_clip_to_bounds(false)
                .with_foreground(Brush::Solid(color).into());
            let text = TextBuilder::new(widget)
                .with_text(line)
                .with_opt_font(font.clone())
                .with_font_size(f32::into(size))
                .with_wrap(WrapMode::Word)
                .build(ctx);
            ctx[text].formatted_text.borrow_mut().set_line_space(9.0);
            column = column.with_child(text);
        }
        let page = WidgetBuilder::new()
            .with_background(Brush::Solid(PAPER).into())
            .with_child(StackPanelBuilder::new(column).build(ctx));
        Self { page: BorderBuilder::new(page).build(ctx).to_base() }
    }

    pub fn update(&self, ctx: &mut PluginContext) {
        let ratio = pixel_ratio(ctx.graphics_context);
        fill_window(ctx.user_interfaces.first_mut(), self.page, ratio);
    }
}
