//! What changes in every panel when the window is too low for it, as on a phone that lies on its side.

use super::{binding::AnyWidget, columns::Columns, frame::Frame};
use fyrox::{
    core::{algebra::Vector2, pool::Handle},
    graph::SceneGraph,
    gui::{Thickness, UserInterface},
};

const WIDEST_PADDING: Vector2<f32> = Vector2::new(18.0, 14.0);

/// Each widget is listed with what its file gives it.
pub struct LowLayout {
    /// Those that have a greatest width, with that and their padding.
    frames: Vec<(Handle<Frame>, Vector2<f32>, Thickness)>,
    /// With their least size.
    columns: Vec<(Handle<Columns>, Vector2<f32>)>,
    is_on: bool,
}

impl LowLayout {
    pub fn of(layer: AnyWidget, ui: &UserInterface) -> Self {
        let frames = ui.traverse_iter(layer).filter_map(|(it, node)| {
            let frame = node.cast::<Frame>().filter(|it| it.max_size().x.is_finite())?;
            Some((it.transmute(), frame.max_size(), frame.padding))
        });
        let columns = ui
            .traverse_iter(layer)
            .filter_map(|(it, node)| Some((it.transmute(), node.cast::<Columns>()?.min_size())));
        Self { frames: frames.collect(), columns: columns.collect(), is_on: false }
    }

    /// Frames may be twice as wide, and columns are split.
    pub fn set(&mut self, is_on: bool, ui: &mut UserInterface) {
        if std::mem::replace(&mut self.is_on, is_on) == is_on {
            return;
        }
        let (count, widest) =
            if is_on { (2.0, WIDEST_PADDING) } else { (1.0, Vector2::repeat(f32::MAX)) };
        for &(frame, most, Thickness { left, top, right, bottom }) in &self.frames {
            let [left, right] = [left, right].map(|it| it.min(widest.x));
            let [top, bottom] = [top, bottom].map(|it| it.min(widest.y));
            ui[frame].padding = Thickness { left, top, right, bottom };
            ui[frame].set_max_size(Vector2::new(count * most.x, most.y)).invalidate_layout();
        }
        for &(columns, least) in &self.columns {
            ui[columns].is_split = is_on;
            ui[columns].set_min_size(Vector2::new(least.x, least.y / count)).invalidate_layout();
        }
    }
}
