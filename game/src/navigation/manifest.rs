use super::panel::Destination;
use crate::{
    services::assets::MessageKey,
    ui::{LayoutRequest, WidgetSet},
};
use castle_rules::Content;
use std::sync::Arc;

/// All that the screens and dialogs need from the data folder, so that it can be checked before any
/// of them opens. Each adds its part in a function called `declare`.
pub struct Manifest<'a> {
    pub content: &'a Content,
    pub layouts: Vec<LayoutRequest>,
    pub message_keys: Vec<MessageKey>,
    /// One for each scene.
    pub destinations: Vec<Arc<dyn Destination>>,
}

impl<'a> Manifest<'a> {
    pub fn new(content: &'a Content) -> Self {
        Self { content, layouts: Vec::new(), message_keys: Vec::new(), destinations: Vec::new() }
    }

    /// Each `.ui` file has one set. A later one is drawn over an earlier one.
    pub fn widgets<W: WidgetSet>(&mut self) -> &mut Self {
        self.layouts.push(LayoutRequest::of::<W>());
        self
    }

    pub fn messages(&mut self, keys: &[MessageKey]) -> &mut Self {
        self.message_keys.extend(keys);
        self
    }

    pub fn scenes(&mut self, destinations: impl IntoIterator<Item: Destination>) -> &mut Self {
        self.destinations.extend(destinations.into_iter().map(|it| Arc::new(it) as _));
        self
    }
}
