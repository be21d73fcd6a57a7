//! The panels that are open.

use crate::navigation::{Cover, InputMode, Panel, Screen};
use std::any::Any;

/// The screen or its overlay, with how long it has been the one that the player is on.
pub struct BasePanel<P: ?Sized> {
    pub panel: Box<P>,
    pub age: f32,
    /// Whether it has had its one turn for a guide.
    pub has_guided: bool,
}

impl<P: ?Sized> BasePanel<P> {
    pub fn new(panel: Box<P>) -> Self {
        Self { panel, age: 0.0, has_guided: false }
    }
}

/// From the bottom up.
pub struct PanelStack {
    pub screen: BasePanel<dyn Screen>,
    pub overlay: Option<BasePanel<dyn Panel>>,
    pub dialogs: Vec<Box<dyn Panel>>,
}

impl PanelStack {
    pub fn new(screen: Box<dyn Screen>) -> Self {
        Self { screen: BasePanel::new(screen), overlay: None, dialogs: Vec::new() }
    }

    /// What the player is on, whatever dialogs are open: the overlay, or else the screen.
    pub fn base(&self) -> &dyn Panel {
        self.overlay.as_ref().map_or(&*self.screen.panel, |it| &*it.panel)
    }

    pub fn base_age(&self) -> f32 {
        self.overlay.as_ref().map_or(self.screen.age, |it| it.age)
    }

    /// The age of the base, and whether it has had its turn for a guide.
    pub fn base_timing(&mut self) -> (&mut f32, &mut bool) {
        match &mut self.overlay {
            Some(overlay) => (&mut overlay.age, &mut overlay.has_guided),
            None => (&mut self.screen.age, &mut self.screen.has_guided),
        }
    }

    /// The only one that gets input.
    pub fn front(&self) -> &dyn Panel {
        self.dialogs.last().map_or(self.base(), |it| &**it)
    }

    pub fn front_mut(&mut self) -> &mut dyn Panel {
        match (self.dialogs.last_mut(), &mut self.overlay) {
            (Some(dialog), _) => &mut **dialog,
            (_, Some(overlay)) => &mut *overlay.panel,
            _ => &mut *self.screen.panel,
        }
    }

    pub fn front_as<P: Panel>(&mut self) -> Option<&mut P> {
        (self.front_mut() as &mut dyn Any).downcast_mut()
    }

    pub fn screen_as<S: Screen>(&mut self) -> Option<&mut S> {
        (&mut *self.screen.panel as &mut dyn Any).downcast_mut()
    }

    /// The screen's, if it is of this type.
    pub fn session<S: Any>(&mut self) -> Option<&mut S> {
        self.screen.panel.session()?.downcast_mut()
    }

    pub fn panels_mut(&mut self) -> Vec<&mut dyn Panel> {
        let screen: &mut dyn Panel = &mut *self.screen.panel;
        let overlay = self.overlay.iter_mut().map(|it| &mut *it.panel as _);
        [screen]
            .into_iter()
            .chain(overlay)
            .chain(self.dialogs.iter_mut().map(|it| &mut **it as _))
            .collect()
    }

    pub fn cover(&self) -> Cover {
        match (&self.overlay, self.dialogs.is_empty()) {
            (Some(_), _) => Cover::Overlay,
            (None, false) => Cover::Dialog,
            (None, true) => Cover::Nothing,
        }
    }

    /// The top of what hides the screen, if anything does; the base under a see-through dialog.
    pub fn solid_front(&self) -> &dyn Panel {
        if self.front().options().is_see_through { self.base() } else { self.front() }
    }

    /// From the bottom up.
    pub fn in_sight(&self) -> Vec<&dyn Panel> {
        let (screen, solid): (&dyn Panel, _) = (&*self.screen.panel, self.solid_front());
        let mut panels = vec![
            if screen.options().hides_under_dialogs { solid } else { screen },
            solid,
            self.front(),
        ];
        panels.dedup_by_key(|it| it.root());
        panels
    }

    /// Whether every press counts, and keys and buttons work the battle and not a menu.
    pub fn is_real_time(&self) -> bool {
        self.front().options().input != InputMode::Menu
    }
}
