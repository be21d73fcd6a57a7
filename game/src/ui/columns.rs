use fyrox::{
    core::{
        algebra::Vector2, math::Rect, pool::Handle, reflect::prelude::*, type_traits::prelude::*,
        visitor::prelude::*,
    },
    graph::{
        SceneGraph,
        constructor::{ConstructorProvider, GraphNodeConstructor},
    },
    gui::{
        Control, UiNode, UserInterface, VerticalAlignment, define_widget_deref,
        message::UiMessage,
        widget::{Widget, WidgetBuilder},
    },
};

const GAP: f32 = 10.0;

/// Stacks its children from the top. In a low window they go into two columns of about one height.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "5c1f7e0a-63d8-4b92-a7c4-0e9b2d48f613")]
#[reflect(derived_type = "UiNode")]
pub struct Columns {
    pub widget: Widget,
    #[visit(skip)]
    #[reflect(hidden)]
    pub is_split: bool,
}

define_widget_deref!(Columns);

impl Columns {
    fn shown(&self, ui: &UserInterface) -> Vec<Handle<UiNode>> {
        self.children().iter().copied().filter(|&it| ui.node(it).visibility()).collect()
    }

    /// A child that is alone has the whole width.
    fn column_width(&self, ui: &UserInterface, whole: f32) -> f32 {
        if self.is_split && self.shown(ui).len() > 1 {
            ((whole - GAP) / 2.0).floor()
        } else {
            whole
        }
    }

    /// The children of each column, once they are measured.
    fn columns(&self, ui: &UserInterface) -> [Vec<Handle<UiNode>>; 2] {
        let mut left = self.shown(ui);
        let taller =
            |&at: &usize| height_of(&left[..at], ui).max(height_of(&left[at..], ui)) as u32;
        let even = (1..left.len()).rev().min_by_key(taller).filter(|_| self.is_split);
        let right = left.split_off(even.unwrap_or(left.len()));
        [left, right]
    }
}

fn height_of(column: &[Handle<UiNode>], ui: &UserInterface) -> f32 {
    column.iter().map(|&it| ui.node(it).desired_size().y).sum()
}

impl Control for Columns {
    fn measure_override(&self, ui: &UserInterface, available: Vector2<f32>) -> Vector2<f32> {
        let room = Vector2::new(self.column_width(ui, available.x), f32::INFINITY);
        let mut widest = 0.0f32;
        for &child in self.children() {
            ui.measure_node(child, room);
            widest = widest.max(ui.node(child).desired_size().x);
        }
        let [left, right] = self.columns(ui);
        let width = if right.is_empty() { widest } else { 2.0 * widest + GAP };
        Vector2::new(width, height_of(&left, ui).max(height_of(&right, ui)))
    }

    fn arrange_override(&self, ui: &UserInterface, size: Vector2<f32>) -> Vector2<f32> {
        let (width, columns) = (self.column_width(ui, size.x), self.columns(ui));
        for (column, left) in columns.iter().zip([0.0, size.x - width]) {
            let mut top = 0.0;
            for &child in column {
                // One that has a column to itself is aligned within it.
                let is_aligned = ui.node(child).vertical_alignment() != VerticalAlignment::Stretch;
                let least = if column.len() == 1 && is_aligned { size.y } else { 0.0 };
                let height = ui.node(child).desired_size().y.max(least);
                ui.arrange_node(child, &Rect::new(left, top, width, height));
                top += height;
            }
        }
        size
    }

    fn handle_routed_message(&mut self, ui: &mut UserInterface, message: &mut UiMessage) {
        self.widget.handle_routed_message(ui, message);
    }
}

impl ConstructorProvider<UiNode, UserInterface> for Columns {
    fn constructor() -> GraphNodeConstructor<UiNode, UserInterface> {
        GraphNodeConstructor::new::<Self>()
            .with_variant("Columns", |ui| {
                let widget = WidgetBuilder::new().build(&ui.build_ctx());
                UiNode::new(Self { widget, is_split: false }).into()
            })
            .with_group("Castle Defense")
    }
}
