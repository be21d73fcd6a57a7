//! The Grove as part of a profile.

use super::Profile;
use crate::{Content, grove::Grove};

impl Profile {
    /// As it was last kept. `None` before the first visit.
    pub fn grove(&self) -> Option<&Grove> {
        self.grove.as_deref()
    }

    /// Stores what [`Grove::hand_over`] gave, and with it puts its goods in the bag and its
    /// captures in the codex.
    pub fn keep_grove(&mut self, content: &Content, grove: &Grove) {
        let mut grove = grove.clone();
        let outbox = std::mem::take(&mut grove.outbox);
        for (id, count) in outbox.goods {
            if let Some(item) = content.items().item(&id) {
                self.bag.add(item, count);
            }
        }
        for (species, count) in outbox.captures {
            self.armoury.record_captures(&species, count);
        }
        self.grove = Some(Box::new(grove));
    }
}
