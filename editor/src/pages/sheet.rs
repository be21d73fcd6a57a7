//! What the pages are made from.

use super::book::Book;
use crate::{
    panel::form::{Control, Field, Row},
    preview::EditorArt,
    request::{Cursor, Request},
};
use castle_game::tooling::Sprite;
use castle_rules::{
    Content, RoundId, SpeciesId,
    content::{Round, Species},
    pack::{Media, OwnFile, PackFile, PackMonster, Text},
};
use std::{collections::BTreeMap, fmt::Display, rc::Rc, str::FromStr};

/// A copy of the book that an action changes, and the place in it that the pages are at.
#[derive(Clone)]
pub struct Edit<B = PackFile> {
    pub file: B,
    pub stage: usize,
    pub cursor: Cursor,
}

impl<B: Book> Edit<B> {
    pub fn round(&mut self) -> &mut Round {
        &mut self.file.rounds_mut(self.stage)[self.cursor.round]
    }
}

type Change<B> = Box<dyn Fn(&mut Edit<B>, &str) -> Result<(), String>>;

pub enum Action<B> {
    Ask(Box<Request>),
    /// It is given what was typed or picked. The book must be as it was when the page was described.
    Change(String, Change<B>),
}

/// For the pages that only a pack has.
pub type PackAction = Action<PackFile>;

impl<B: Book> Action<B> {
    pub fn ask(request: Request) -> Self {
        Self::Ask(Box::new(request))
    }

    pub fn turn(cursor: Cursor) -> Self {
        Self::ask(Request::Turn(cursor))
    }

    /// `name` is that of its step of undo.
    pub fn try_change(
        name: &str,
        change: impl Fn(&mut Edit<B>, &str) -> Result<(), String> + 'static,
    ) -> Self {
        Self::Change(name.into(), Box::new(change))
    }

    pub fn change(name: &str, change: impl Fn(&mut Edit<B>) + 'static) -> Self {
        Self::try_change(name, move |edit, _| {
            change(edit);
            Ok(())
        })
    }

    /// The round then has as many monsters as its groups ask for.
    pub fn recounted(self) -> Self {
        let Self::Change(name, change) = self else { return self };
        Self::try_change(&name, move |edit, text| {
            let before = edit.file.clone();
            change(edit, text)?;
            edit.file.recount(round_id(edit.stage, edit.cursor), &before);
            Ok(())
        })
    }

    /// `shown` is what the page was described from.
    pub fn request(&self, value: &str, shown: &Edit<B>) -> Result<Request, String> {
        match self {
            Self::Ask(request) => Ok((**request).clone()),
            Self::Change(name, change) => {
                let mut edit = shown.clone();
                change(&mut edit, value)
                    .map_err(|cause| format!("{name} did nothing: {cause}."))?;
                Ok(edit.file.into_request(name.clone(), edit.cursor))
            }
        }
    }
}

fn round_id(stage: usize, cursor: Cursor) -> RoundId {
    RoundId::new(stage as u32 + 1, cursor.round as u32 + 1)
}

pub struct Sheet<'a, B = PackFile> {
    pub file: &'a B,
    /// The open one's place, from 0.
    pub stage: usize,
    /// Its round is one that the stage has.
    pub cursor: Cursor,
    pub game: &'a Rc<Content>,
    /// With the book, whether that is sound or not.
    pub content: &'a Content,
    pub kit: &'a EditorArt,
    pub own_files: &'a BTreeMap<OwnFile, Option<Sprite>>,
    /// The numbers of the open scene's drop zones, from left to right.
    pub zones: Vec<u32>,
}

impl<B: Book> Sheet<'_, B> {
    pub fn round(&self) -> &Round {
        &self.file.rounds(self.stage)[self.cursor.round]
    }

    pub fn round_id(&self) -> RoundId {
        round_id(self.stage, self.cursor)
    }

    /// A button for each of the stage's rounds.
    pub fn round_picker(&self) -> Row<Action<B>> {
        let button = |round: usize| {
            let turn = Action::turn(Cursor { round, wave: 0, group: 0, ..self.cursor });
            Field::switch(&(round + 1).to_string(), round == self.cursor.round, turn)
                .named(format!("Round {}", round + 1))
        };
        [Field::label("Round")]
            .into_iter()
            .chain((0..self.file.rounds(self.stage).len()).map(button))
            .collect()
    }

    pub fn portrait(&self, id: &SpeciesId) -> Sprite {
        portrait(id, self.file.monsters(), self.own_files, self.kit)
    }

    /// `purpose` begins its widget's name.
    pub fn species(
        &self,
        purpose: &str,
        species: &Species,
        is_on: bool,
        action: Action<B>,
    ) -> Field<Action<B>> {
        let traits = species.traits.kinds().map(<&str>::from).chain([species.behaviour.into()]);
        let tip = format!("{}\n{}", species.id, Vec::from_iter(traits).join(", "));
        Field::new(
            format!("{purpose} {}", species.id),
            Control::Picture(self.portrait(&species.id), tip, is_on),
            action,
        )
    }
}

/// Of one of the pack's species, or of the game's.
pub fn portrait(
    id: &SpeciesId,
    monsters: &[PackMonster],
    own_files: &BTreeMap<OwnFile, Option<Sprite>>,
    kit: &EditorArt,
) -> Sprite {
    let look = monsters.iter().find(|it| it.species.id == *id).map(|it| &it.look);
    let borrowed = look.and_then(|it| String::from(it.clone()).parse().ok());
    let own = look.and_then(Media::own).and_then(|it| own_files.get(it)?.clone());
    own.unwrap_or_else(|| kit.art.species(borrowed.as_ref().unwrap_or(id)).clone())
}

pub fn note<A>(text: impl ToString) -> Row<A> {
    vec![Field::plain(Control::Note(text.to_string(), 700.0))]
}

/// A label, and a box whose text must parse. `place` finds what it sets.
pub fn number<B: Book, T: FromStr<Err = String> + Display + 'static>(
    name: &str,
    value: T,
    place: impl Fn(&mut Edit<B>) -> &mut T + 'static,
) -> [Field<Action<B>>; 2] {
    let set =
        move |edit: &mut Edit<B>, text: &str| text.trim().parse().map(|new| *place(edit) = new);
    [
        Field::label(name),
        Field::text(name, value, 52.0, Action::try_change(&format!("Set {name}"), set)),
    ]
}

/// Likewise, where an empty box leaves the number to the game.
pub fn optional<B: Book, T: FromStr<Err = String> + Display + 'static>(
    name: &str,
    value: Option<T>,
    place: impl Fn(&mut Edit<B>) -> &mut Option<T> + 'static,
) -> [Field<Action<B>>; 2] {
    let set = move |edit: &mut Edit<B>, text: &str| {
        let typed = Some(text.trim()).filter(|it| !it.is_empty());
        typed.map(str::parse).transpose().map(|new| *place(edit) = new)
    };
    let shown = value.map(|it| it.to_string()).unwrap_or_default();
    [
        Field::label(name),
        Field::text(name, shown, 52.0, Action::try_change(&format!("Set {name}"), set)),
    ]
}

/// A box for English, which stands in for any other language, and one for Korean. `set` is given a
/// language's tag and its words.
pub fn words<B: Book>(
    name: &str,
    text: Option<&Text>,
    width: f32,
    set: fn(&mut Edit<B>, &str, &str),
) -> Row<Action<B>> {
    let field = |title: String, tag: &'static str| {
        let shown = match text {
            Some(Text::ForAll(words)) if tag == "en" => Some(words),
            Some(Text::ByLanguage(all)) => all.get(tag),
            _ => None,
        };
        let change = move |edit: &mut Edit<B>, words: &str| {
            set(edit, tag, words);
            Ok(())
        };
        Field::text(
            &title,
            shown.map_or("", String::as_str),
            width,
            Action::try_change(&format!("Set {title}"), change),
        )
    };
    vec![
        Field::label(name),
        field(name.into(), "en"),
        Field::label("Korean"),
        field(format!("{name} in Korean"), "ko"),
    ]
}

/// Swaps the item with the one this many places on. Returns its new place.
pub fn shifted<T>(list: &mut [T], from: usize, step: isize) -> Result<usize, String> {
    let to = from.checked_add_signed(step).filter(|&it| it < list.len());
    to.inspect(|&to| list.swap(from, to)).ok_or("it can go no farther".into())
}

/// Takes it out of the list if it is there, and else adds it.
pub fn toggle<T: PartialEq + Clone>(list: &mut Vec<T>, item: &T) {
    match list.contains(item) {
        true => list.retain(|it| it != item),
        false => list.push(item.clone()),
    }
}

/// `wanted`, or that with the first number that makes it free.
pub fn free_id<T: FromStr<Err = String>>(
    wanted: &str,
    is_taken: impl Fn(&T) -> bool,
) -> Result<T, String> {
    let mut ids = (1..).map(|it| {
        if it == 1 { format!("{wanted:.34}") } else { format!("{wanted:.34}-{it}") }.parse()
    });
    ids.find(|id| !id.as_ref().is_ok_and(&is_taken)).unwrap_or(Err(String::new()))
}
