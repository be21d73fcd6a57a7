//! A rules file as it stands between two saves.

use fyrox::core::log::Log;
use fyroxed_base::command::{CommandContext, CommandTrait};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Value, json};
use std::{
    cell::{Ref, RefCell},
    collections::BTreeSet,
    fmt::Debug,
    rc::Rc,
};

pub trait Draftable: Clone + Debug + PartialEq + Serialize + DeserializeOwned + 'static {}
impl<T: Clone + Debug + PartialEq + Serialize + DeserializeOwned + 'static> Draftable for T {}

pub struct Draft<T> {
    /// Shared with the steps of undo of every tab.
    edited: Rc<RefCell<T>>,
    /// As it was last read or written.
    pub stored: T,
}

impl<T: Draftable> Draft<T> {
    pub fn new(stored: T) -> Self {
        Self { edited: Rc::new(RefCell::new(stored.clone())), stored }
    }

    pub fn edited(&self) -> Ref<'_, T> {
        self.edited.borrow()
    }

    pub fn has_edits(&self) -> bool {
        *self.edited() != self.stored
    }

    /// Without a step of undo.
    pub fn set(&self, edited: T) {
        *self.edited.borrow_mut() = edited;
    }

    pub fn drop_edits(&self) {
        if self.has_edits() {
            self.set(self.stored.clone());
        }
    }

    /// Carries the edits over to a file that has changed under them. Returns `false` if both changed
    /// the same part: the edits then stand, and a save would lose that file.
    #[must_use]
    pub fn follow(&mut self, stored: T) -> bool {
        let both = merged(&self.stored, &*self.edited(), &stored);
        self.stored = stored;
        both.map(|it| self.set(it)).is_some()
    }

    pub fn edit(&self, name: &str, new: T) -> EditDraft<T> {
        let change = [self.edited().clone(), new];
        EditDraft { name: name.into(), edited: self.edited.clone(), change, is_news: true }
    }

    /// A step of undo for a change from `old` that is stored already.
    pub fn record(&self, name: &str, old: T) -> EditDraft<T> {
        let change = [old, self.stored.clone()];
        EditDraft { name: name.into(), edited: self.edited.clone(), change, is_news: false }
    }
}

/// `base` with what each of the others changed in it. `None` if they changed the same part.
fn merged<T: Draftable>(base: &T, ours: &T, theirs: &T) -> Option<T> {
    serde_json::from_value(merge([&json!(base), &json!(ours), &json!(theirs)])?).ok()
}

fn merge(all @ [base, ours, theirs]: [&Value; 3]) -> Option<Value> {
    match all {
        _ if ours == base || ours == theirs => Some(theirs.clone()),
        _ if theirs == base => Some(ours.clone()),
        // With another id it is another thing, which has only been moved into this place.
        [Value::Object(a), Value::Object(b), Value::Object(c)]
            if all.iter().all(|it| it["id"] == base["id"]) =>
        {
            let keys = BTreeSet::from_iter(a.keys().chain(b.keys()).chain(c.keys()));
            let field = |key: &String| Some((key.clone(), merge(all.map(|it| &it[key]))?));
            let fields: Vec<_> = keys.into_iter().map(field).collect::<Option<_>>()?;
            Some(fields.into_iter().filter(|(_, it)| !it.is_null()).collect())
        }
        [Value::Array(a), Value::Array(b), Value::Array(c)]
            if a.len() == b.len() && a.len() == c.len() =>
        {
            (0..a.len()).map(|index| merge(all.map(|it| &it[index]))).collect()
        }
        _ => None,
    }
}

/// Changes only what its edit changed, as each tab undoes its own edits of the one draft.
#[derive(Debug)]
pub struct EditDraft<T> {
    name: String,
    edited: Rc<RefCell<T>>,
    /// From what, and to what.
    change: [T; 2],
    /// Whether its next run leaves something to save.
    is_news: bool,
}

impl<T: Draftable> EditDraft<T> {
    fn apply(&self, from: &T, to: &T) {
        let new = merged(from, to, &*self.edited.borrow());
        match new {
            Some(new) => *self.edited.borrow_mut() = new,
            None => Log::warn(format!(
                "\"{}\" was passed over: the same part has been changed elsewhere since.",
                self.name
            )),
        }
    }
}

impl<T: Draftable> CommandTrait for EditDraft<T> {
    fn is_significant(&self) -> bool {
        self.is_news
    }

    fn name(&mut self, _: &dyn CommandContext) -> String {
        self.name.clone()
    }

    fn execute(&mut self, _: &mut dyn CommandContext) {
        self.apply(&self.change[0], &self.change[1]);
        self.is_news = true;
    }

    fn revert(&mut self, _: &mut dyn CommandContext) {
        self.apply(&self.change[1], &self.change[0]);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn changes_of_different_parts_are_joined_and_those_of_one_part_are_not() {
        let base = json!([{"id": "a", "hp": 1, "gap": 2}, {"id": "b", "hp": 1}]);
        let ours = json!([{"id": "a", "hp": 5}, {"id": "b", "hp": 1}]);
        let with = |theirs: Value| merged(&base, &ours, &theirs);
        assert_eq!(
            with(json!([{"id": "a", "hp": 1, "gap": 2, "big": true}, {"id": "b", "hp": 7}])),
            Some(json!([{"id": "a", "hp": 5, "big": true}, {"id": "b", "hp": 7}]))
        );
        assert_eq!(with(json!([{"id": "a", "hp": 6, "gap": 2}, {"id": "b", "hp": 1}])), None);
        assert_eq!(with(json!([{"id": "b", "hp": 1}, {"id": "a", "hp": 1, "gap": 2}])), None);
        assert_eq!(with(json!([{"id": "a", "hp": 1, "gap": 2}])), None);
    }
}
