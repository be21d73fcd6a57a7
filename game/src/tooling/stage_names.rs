//! The campaign's stages' names, which are lines of the strings files.

use crate::services::assets::{Loader, Locale, Strings, stage_key};
use castle_rules::{Problem, StageId, content::Campaign, pack::Text, text_file};
use fyrox::core::futures::executor::block_on;
use std::collections::{BTreeMap, BTreeSet};

const LONGEST_NAME: usize = 30;

pub type StageNames = BTreeMap<StageId, Text>;

fn locales(loader: &Loader) -> Result<Vec<Locale>, Problem> {
    loader.languages()?.into_iter().map(|it| block_on(Locale::load(loader, it))).collect()
}

/// In each of the game's languages.
pub fn stage_names(loader: &Loader, campaign: &Campaign) -> Result<StageNames, Problem> {
    let locales = locales(loader)?;
    let name = |id: &StageId| {
        let of = |it: &Locale| (it.strings.language.to_string(), it.strings.stage(id));
        (id.clone(), Text::ByLanguage(locales.iter().map(of).collect()))
    };
    Ok(campaign.stages.iter().map(|stage| name(&stage.id)).collect())
}

/// Each strings file that must change for the names `old` to become `new`, as it then is.
pub fn renamed_strings(
    loader: &Loader,
    old: &StageNames,
    new: &StageNames,
) -> Result<Vec<(String, Vec<u8>)>, Problem> {
    let mut files = Vec::new();
    for locale in locales(loader)? {
        let language = locale.strings.language.clone();
        let (file, tag) = (language.file(), language.to_string());
        let before = text_file::decode(&file, &block_on(loader.bytes(&file))?)?.to_string();
        let mut text = before.clone();
        for id in BTreeSet::from_iter(old.keys().chain(new.keys())) {
            let [old, new] = [old, new].map(|all| all.get(id).map(|it| it.get(&tag)));
            if old != new {
                let value = new.map(|name| fluent_value(name, &locale)).transpose()?;
                text = with_message(&text, &stage_key(id), value.as_deref());
            }
        }
        if text != before {
            Strings::parse(language, text.as_bytes())?;
            files.push((file, text.into_bytes()));
        }
    }
    Ok(files)
}

fn fluent_value(name: &str, locale: &Locale) -> Result<String, Problem> {
    let refuse = |cause: String| Problem::new("the stage's name", cause);
    if !(1..=LONGEST_NAME).contains(&name.chars().count()) {
        return Err(refuse(format!("a name has from 1 to {LONGEST_NAME} characters")));
    }
    if let Some(cause) = locale.lacks(name) {
        return Err(refuse(cause));
    }
    let literal = |c| if matches!(c, '{' | '}') { format!("{{\"{c}\"}}") } else { c.into() };
    Ok(name.chars().map(literal).collect())
}

/// The message stays where it is, a new one goes last, and `None` takes it out.
fn with_message(text: &str, key: &str, value: Option<&str>) -> String {
    let mut lines = Vec::from_iter(text.trim_end().lines());
    let is_start = |line: &&str| line.split_once('=').is_some_and(|it| it.0.trim_end() == key);
    let start = lines.iter().position(is_start).unwrap_or(lines.len());
    let inner = lines.iter().skip(start + 1).take_while(|it| it.starts_with(' ')).count();
    let message = value.map(|value| format!("{key} = {value}"));
    lines.splice(start..(start + 1 + inner).min(lines.len()), message.as_deref());
    lines.join("\n") + "\n"
}

#[cfg(test)]
mod tests {
    use super::with_message;

    #[test]
    fn a_message_is_replaced_in_its_place_added_last_or_taken_out() {
        let text = "a = 1\r\nsea =\n    The\n    Sea\nsea-2 = 2\n\n";
        assert_eq!(with_message(text, "sea", Some("Bay")), "a = 1\nsea = Bay\nsea-2 = 2\n");
        assert_eq!(with_message(text, "sea", None), "a = 1\nsea-2 = 2\n");
        assert_eq!(with_message("a = 1", "b", Some("2")), "a = 1\nb = 2\n");
        assert_eq!(with_message("a = 1\n", "b", None), "a = 1\n");
    }
}
