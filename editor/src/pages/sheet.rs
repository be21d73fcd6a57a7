//! What the pages are made from.

use crate::{
    panel::form::{Control, Field, Row},
    preview::EditorArt,
    request::{Cursor, Request},
};
use castle_game::tooling::Sprite;
use castle_rules::{
    Content, RoundId, SpeciesId,
    content::{Round, Species},
    pack::{Media, OwnFile, PackFile, PackStage, Text},
};
use std::{collections::BTreeMap, fmt::Display, str::FromStr};

/// A copy of the pack that an action changes, and the place in it that the pages are at.
pub struct Edit {
    pub file: PackFile,
    pub stage: usize,
    pub cursor: Cursor,
}

impl Edit {
    pub fn stage(&mut self) -> &mut PackStage {
        &mut self.file.stages[self.stage]
    }

    pub fn round(&mut self) -> &mut Round {
        &mut self.file.stages[self.stage].rounds[self.cursor.round]
    }
}

type Change = Box<dyn Fn(&mut Edit, &str) -> Result<(), String>>;

pub enum Action {
    Ask(Box<Request>),
    /// It is given what was typed or picked. The pack must be as it was when the page was described.
    Change(String, Change),
}

impl Action {
    pub fn ask(request: Request) -> Self {
        Self::Ask(Box::new(request))
    }

    pub fn turn(cursor: Cursor) -> Self {
        Self::ask(Request::Turn(cursor))
    }

    /// `name` is that of its step of undo.
    pub fn try_change(
        name: &str,
        change: impl Fn(&mut Edit, &str) -> Result<(), String> + 'static,
    ) -> Self {
        Self::Change(name.into(), Box::new(change))
    }

    pub fn change(name: &str, change: impl Fn(&mut Edit) + 'static) -> Self {
        Self::try_change(name, move |edit, _| {
            change(edit);
            Ok(())
        })
    }

    /// `shown` is what the page was described from.
    pub fn request(
        &self,
        value: &str,
        shown: &(PackFile, usize, Cursor),
    ) -> Result<Request, String> {
        match self {
            Self::Ask(request) => Ok((**request).clone()),
            Self::Change(name, change) => {
                let mut edit = Edit { file: shown.0.clone(), stage: shown.1, cursor: shown.2 };
                change(&mut edit, value)
                    .map_err(|cause| format!("{name} did nothing: {cause}."))?;
                Ok(Request::EditPack(name.clone(), Box::new(edit.file), edit.cursor))
            }
        }
    }
}

pub struct Sheet<'a> {
    pub file: &'a PackFile,
    /// The open one's place, from 0.
    pub stage: usize,
    /// Its round is one that the stage has.
    pub cursor: Cursor,
    pub game: &'a Content,
    /// With the pack, whether that is sound or not.
    pub content: &'a Content,
    pub kit: &'a EditorArt,
    pub own_files: &'a BTreeMap<OwnFile, Option<Sprite>>,
    /// The numbers of the open scene's drop zones, from left to right.
    pub zones: Vec<u32>,
}

impl Sheet<'_> {
    pub fn stage(&self) -> &PackStage {
        &self.file.stages[self.stage]
    }

    pub fn round(&self) -> &Round {
        &self.stage().rounds[self.cursor.round]
    }

    pub fn round_id(&self) -> RoundId {
        RoundId::new(self.stage as u32 + 1, self.cursor.round as u32 + 1)
    }

    /// A button for each of the stage's rounds.
    pub fn round_picker(&self) -> Row<Action> {
        let button = |round: usize| {
            let turn = Action::turn(Cursor { round, wave: 0, group: 0, ..self.cursor });
            Field::switch(&(round + 1).to_string(), round == self.cursor.round, turn)
                .named(format!("Round {}", round + 1))
        };
        [Field::label("Round")]
            .into_iter()
            .chain((0..self.stage().rounds.len()).map(button))
            .collect()
    }

    pub fn portrait(&self, id: &SpeciesId) -> Sprite {
        portrait(id, self.file, self.own_files, self.kit)
    }

    /// `purpose` begins its widget's name.
    pub fn species(
        &self,
        purpose: &str,
        species: &Species,
        is_on: bool,
        action: Action,
    ) -> Field<Action> {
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
    file: &PackFile,
    own_files: &BTreeMap<OwnFile, Option<Sprite>>,
    kit: &EditorArt,
) -> Sprite {
    let look = file.monsters.iter().find(|it| it.species.id == *id).map(|it| &it.look);
    let borrowed = look.and_then(|it| String::from(it.clone()).parse().ok());
    let own = look.and_then(Media::own).and_then(|it| own_files.get(it)?.clone());
    own.unwrap_or_else(|| kit.art.species(borrowed.as_ref().unwrap_or(id)).clone())
}

pub fn note(text: impl ToString) -> Row<Action> {
    vec![Field::plain(Control::Note(text.to_string(), 700.0))]
}

/// A label, and a box whose text must parse. `place` finds what it sets.
pub fn number<T: FromStr<Err = String> + Display + 'static>(
    name: &str,
    value: T,
    place: impl Fn(&mut Edit) -> &mut T + 'static,
) -> [Field<Action>; 2] {
    let set = move |edit: &mut Edit, text: &str| text.trim().parse().map(|new| *place(edit) = new);
    [
        Field::label(name),
        Field::text(name, value, 52.0, Action::try_change(&format!("Set {name}"), set)),
    ]
}

/// Likewise, where an empty box leaves the number to the game.
pub fn optional<T: FromStr<Err = String> + Display + 'static>(
    name: &str,
    value: Option<T>,
    place: impl Fn(&mut Edit) -> &mut Option<T> + 'static,
) -> [Field<Action>; 2] {
    let set = move |edit: &mut Edit, text: &str| {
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
pub fn words(
    name: &str,
    text: Option<&Text>,
    width: f32,
    set: fn(&mut Edit, &str, &str),
) -> Row<Action> {
    let field = |title: String, tag: &'static str| {
        let shown = match text {
            Some(Text::ForAll(words)) if tag == "en" => Some(words),
            Some(Text::ByLanguage(all)) => all.get(tag),
            _ => None,
        };
        let change = move |edit: &mut Edit, words: &str| {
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
