//! Text that wraps takes the size that there is room for: larger where the player has asked for more
//! than the window allows, and smaller where a low window would cut it off.

use super::{
    binding::{AnyWidget, Label},
    columns::Columns,
    layouts::window_of,
    setters::Ui,
};
use fyrox::{
    core::algebra::Vector2,
    graph::SceneGraph,
    gui::{UiNode, UserInterface, formatted_text::WrapMode, stack_panel::StackPanel, text::Text},
};

/// Smaller ones are names under pictures, which their screens size.
const SMALLEST_RUNNING: f32 = 14.0;
const SMALLEST_SIZE: f32 = 12.0;
const SHRINKAGE: f32 = 0.9;
const LEAST_SHARE: f32 = 0.7;

/// Of one `.ui` file. All of it grows or shrinks alike.
pub struct RunningText {
    root: AnyWidget,
    /// Each with the size that its file gives it.
    labels: Vec<(Label, f32)>,
    share: f32,
    /// What it was last fitted to: the growth, the window, and the texts in sight.
    fitted: Option<(f32, Vector2<f32>, Vec<String>)>,
}

impl RunningText {
    pub fn of(root: AnyWidget, ui: &UserInterface) -> Self {
        let labels = ui.traverse_iter(root).filter_map(|(it, node)| {
            let text = node.cast::<Text>()?.formatted_text.borrow();
            let size = **text.font_size();
            (text.wrap_mode() != WrapMode::NoWrap && size >= SMALLEST_RUNNING)
                .then_some((it.transmute(), size))
        });
        Self { root, labels: labels.collect(), share: 1.0, fitted: None }
    }

    /// Returns whether it must be laid out, and then [shrunk](Self::shrink) until it fits.
    pub fn begin_fitting(&mut self, growth: f32, is_low: bool, ui: &mut UserInterface) -> bool {
        let wanted = (ui.node(self.root).visibility() && (is_low || growth > 1.0)).then(|| {
            (growth, window_of(ui, self.root), self.in_sight(ui).map(|it| ui[it].text()).collect())
        });
        if self.fitted == wanted {
            return false;
        }
        self.resize(if wanted.is_some() { growth } else { 1.0 }, ui);
        self.fitted = wanted;
        self.fitted.is_some()
    }

    /// By one step, if it does not fit. Returns whether it has.
    pub fn shrink(&mut self, ui: &mut UserInterface) -> bool {
        let shrinks = self.fitted.is_some()
            && self.share > LEAST_SHARE
            && self.in_sight(ui).any(|it| {
                overflows(it, self.root, ui) || self.share > 1.0 && loses_its_tails(&ui[it])
            });
        if shrinks {
            // The file's own size is always tried.
            let least = if self.share > 1.0 { 1.0 } else { 0.0 };
            self.resize((SHRINKAGE * self.share).max(least), ui);
        }
        shrinks
    }

    fn in_sight(&self, ui: &UserInterface) -> impl Iterator<Item = Label> {
        let is_shown = |it: &Label| ui.find_up(*it, &mut |node| !node.visibility()).is_none();
        self.labels.iter().map(|&(label, _)| label).filter(is_shown)
    }

    fn resize(&mut self, share: f32, ui: &mut UserInterface) {
        self.share = share;
        for &(label, size) in &self.labels {
            Ui(ui).text_size(label, (share * size).round().max(SMALLEST_SIZE));
        }
    }
}

fn height_of_lines(label: &Text) -> f32 {
    label.formatted_text.borrow().get_lines().iter().map(|it| it.height).sum()
}

/// Those of letters such as g, in its last line.
fn loses_its_tails(label: &Text) -> bool {
    let size = **label.formatted_text.borrow().font_size();
    let descender = label.font().state().data().map_or(0.0, |it| it.descender(size));
    height_of_lines(label) - descender > label.actual_local_size().y + 1.0
}

/// Whether its lines, or anything that they push down, end below a widget round them.
pub fn overflows(label: Label, root: AnyWidget, ui: &UserInterface) -> bool {
    /// Layout is rounded to whole pixels.
    const SLACK: f32 = 0.5;
    let sticks_out = |child: &UiNode, holder: &UiNode| {
        let bottom = child.actual_local_position().y + child.actual_local_size().y;
        child.visibility() && bottom > holder.actual_local_size().y + SLACK
    };
    let path = std::iter::successors(Some(label.transmute()), |&it: &AnyWidget| {
        Some(ui.node(it).parent()).filter(|&parent| parent != root)
    });
    let pushes_out = |widget: AnyWidget| {
        let holder = ui.node(ui.node(widget).parent());
        match holder.cast::<StackPanel>().is_some() || holder.cast::<Columns>().is_some() {
            true => holder.children().iter().any(|&it| sticks_out(ui.node(it), holder)),
            false => sticks_out(ui.node(widget), holder),
        }
    };
    height_of_lines(&ui[label]) > ui[label].actual_local_size().y + SLACK
        || path.into_iter().any(pushes_out)
}
