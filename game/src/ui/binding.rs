//! Finds the widgets that code needs in a `.ui` file, by name and type. Everything else in the file is
//! the designer's to change.

use super::{button::FrameButton, frame::Frame};
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    gui::{Control, UiNode, UserInterface, image::Image, text::Text},
};

/// A widget of any type.
pub type AnyWidget = Handle<UiNode>;
pub type Button = Handle<FrameButton>;
pub type Label = Handle<Text>;
pub type Icon = Handle<Image>;
pub type Bar = Handle<Frame>;

/// The smallest window that a `.ui` file is laid out for, which limits how far it is scaled up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fit {
    /// Things along the window's edges, which need little height.
    Edges,
    /// A panel, which needs a phone's whole height. It is drawn over the others.
    Panel,
}

/// A struct made by [`widgets!`] for a whole file.
pub trait WidgetSet: Copy + Send + 'static {
    /// In `data/ui/`, without `.ui`.
    const FILE: &str;
    const FIT: Fit;

    fn bind(binder: &mut Binder) -> Result<Self, String>;
}

/// A field of such a struct.
pub trait Bind: Sized {
    fn bind(binder: &mut Binder, within: AnyWidget, name: &str) -> Result<Self, String>;
}

pub struct Binder<'a> {
    pub ui: &'a UserInterface,
    pub root: AnyWidget,
    /// What has been found so far, but for the insides of groups.
    pub named: Vec<(String, AnyWidget)>,
}

impl Binder<'_> {
    pub fn field<T: Bind>(&mut self, within: AnyWidget, field: &str) -> Result<T, String> {
        T::bind(self, within, &field.replace('_', "-"))
    }

    fn find(&mut self, within: AnyWidget, name: &str) -> Result<AnyWidget, String> {
        let found =
            Vec::from_iter(self.ui.traverse_iter(within).filter(|(_, it)| it.name() == name));
        let [(only, _)] = found[..] else {
            let owner = if within == self.root {
                "it".into()
            } else {
                format!("\"{}\"", self.ui.node(within).name())
            };
            return Err(format!(
                "{owner} needs one widget named \"{name}\", and has {}",
                found.len()
            ));
        };
        if within == self.root {
            self.named.push((name.into(), only));
        }
        Ok(only)
    }

    fn find_as<T: Control>(
        &mut self,
        within: AnyWidget,
        name: &str,
        kind: &str,
    ) -> Result<Handle<T>, String> {
        let found = self.find(within, name)?;
        match self.ui.node(found).cast::<T>() {
            Some(_) => Ok(found.transmute()),
            None => Err(format!("the widget \"{name}\" must be {kind}")),
        }
    }
}

impl Bind for AnyWidget {
    fn bind(binder: &mut Binder, within: AnyWidget, name: &str) -> Result<Self, String> {
        binder.find(within, name)
    }
}

impl Bind for Label {
    fn bind(binder: &mut Binder, within: AnyWidget, name: &str) -> Result<Self, String> {
        binder.find_as(within, name, "a Text")
    }
}

impl Bind for Icon {
    fn bind(binder: &mut Binder, within: AnyWidget, name: &str) -> Result<Self, String> {
        binder.find_as(within, name, "an Image")
    }
}

impl Bind for Bar {
    fn bind(binder: &mut Binder, within: AnyWidget, name: &str) -> Result<Self, String> {
        binder.find_as(within, name, "a Frame")
    }
}

impl Bind for Button {
    fn bind(binder: &mut Binder, within: AnyWidget, name: &str) -> Result<Self, String> {
        let button: Self = binder.find_as(within, name, "a Frame Button")?;
        match binder.ui.find_up(button, &mut |widget| !widget.is_hit_test_visible()) {
            None => Ok(button),
            Some((_, deaf)) => Err(format!(
                "the button \"{name}\" cannot be pressed: turn on Hit Test Visibility for it and \
                 each widget round it (\"{}\" has it off)",
                deaf.name()
            )),
        }
    }
}

/// `cell: [Button; 3]` stands for `cell1`, `cell2` and `cell3`.
impl<T: Bind + Copy + Default, const N: usize> Bind for [T; N] {
    fn bind(binder: &mut Binder, within: AnyWidget, name: &str) -> Result<Self, String> {
        let mut all = [T::default(); N];
        for (one, number) in all.iter_mut().zip(1..) {
            *one = T::bind(binder, within, &format!("{name}{number}"))?;
        }
        Ok(all)
    }
}

/// Declares a struct of handles. A field is named after its widget, with `_` for `-`.
///
/// `struct Name in "file", Fit::Panel { .. }` is a whole file, and gains a field `root`. The Tab key
/// visits its buttons in the order of the fields.
///
/// `struct Name(Button) { .. }` is a group: a widget, which `*group` gives, with others inside it.
macro_rules! widgets {
    (
        $(#[$doc:meta])*
        struct $name:ident in $file:literal, Fit::$fit:ident {
            $($(#[$field_doc:meta])* $field:ident: $kind:ty,)*
        }
    ) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug)]
        pub struct $name {
            pub root: $crate::ui::AnyWidget,
            $($(#[$field_doc])* pub $field: $kind,)*
        }

        impl $crate::ui::WidgetSet for $name {
            const FILE: &str = $file;
            const FIT: $crate::ui::Fit = $crate::ui::Fit::$fit;

            fn bind(binder: &mut $crate::ui::Binder) -> Result<Self, String> {
                let root = binder.root;
                Ok(Self { root, $($field: binder.field(root, stringify!($field))?,)* })
            }
        }
    };
    (
        $(#[$doc:meta])*
        struct $name:ident($outer:ty) {
            $($(#[$field_doc:meta])* $field:ident: $kind:ty,)*
        }
    ) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default)]
        pub struct $name {
            outer: $outer,
            $($(#[$field_doc])* pub $field: $kind,)*
        }

        impl std::ops::Deref for $name {
            type Target = $outer;

            fn deref(&self) -> &$outer {
                &self.outer
            }
        }

        impl $crate::ui::Bind for $name {
            fn bind(
                binder: &mut $crate::ui::Binder,
                within: $crate::ui::AnyWidget,
                name: &str,
            ) -> Result<Self, String> {
                let outer = <$outer as $crate::ui::Bind>::bind(binder, within, name)?;
                let within = outer.transmute();
                Ok(Self { outer, $($field: binder.field(within, stringify!($field))?,)* })
            }
        }
    };
}
pub(crate) use widgets;
