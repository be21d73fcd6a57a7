//! `pack.json` as it stands between two saves.

use castle_rules::pack::PackFile;
use fyrox::core::log::Log;
use fyroxed_base::command::{CommandContext, CommandTrait};
use serde_json::{Value, json};
use std::{cell::RefCell, rc::Rc};

pub type Draft = Rc<RefCell<PackFile>>;

/// Swaps only the part that an edit changed, and only while that is as the edit left it, as each of a
/// pack's tabs undoes its own edits.
#[derive(Debug)]
pub struct EditPack {
    name: String,
    draft: Draft,
    /// A JSON pointer.
    place: String,
    expected: Value,
    other: Value,
}

impl EditPack {
    pub fn new(name: &str, draft: &Draft, new: &PackFile) -> Self {
        let (old, mut new) = (json!(*draft.borrow()), json!(new));
        let place = difference(&old, &new);
        let other = new.pointer_mut(&place).map(Value::take).unwrap_or_default();
        let expected = old.pointer(&place).cloned().unwrap_or_default();
        Self { name: name.into(), draft: draft.clone(), place, expected, other }
    }

    fn swap(&mut self) -> Option<()> {
        let mut whole = json!(*self.draft.borrow());
        *whole.pointer_mut(&self.place).filter(|it| **it == self.expected)? = self.other.clone();
        *self.draft.borrow_mut() = serde_json::from_value(whole).ok()?;
        std::mem::swap(&mut self.expected, &mut self.other);
        Some(())
    }
}

/// The innermost place that both have, and that holds all that differs.
fn difference(old: &Value, new: &Value) -> String {
    let parts: Vec<(String, &Value, &Value)> = match (old, new) {
        (Value::Array(old), Value::Array(new)) if old.len() == new.len() => old
            .iter()
            .zip(new)
            .enumerate()
            .map(|(index, (a, b))| (index.to_string(), a, b))
            .collect(),
        (Value::Object(old), Value::Object(new)) if old.keys().eq(new.keys()) => {
            old.iter().zip(new.values()).map(|((key, a), b)| (key.clone(), a, b)).collect()
        }
        _ => Vec::new(),
    };
    match &Vec::from_iter(parts.iter().filter(|(_, a, b)| a != b))[..] {
        [(key, old, new)] => format!("/{key}{}", difference(old, new)),
        _ => String::new(),
    }
}

impl CommandTrait for EditPack {
    fn name(&mut self, _: &dyn CommandContext) -> String {
        self.name.clone()
    }

    fn execute(&mut self, _: &mut dyn CommandContext) {
        if self.swap().is_none() {
            Log::warn(format!(
                "\"{}\" was passed over: another tab has changed the same part since.",
                self.name
            ));
        }
    }

    fn revert(&mut self, context: &mut dyn CommandContext) {
        self.execute(context);
    }
}
