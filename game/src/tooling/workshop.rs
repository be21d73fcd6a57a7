//! A pack's folder, as the editor and the tools make, check and export it.

use crate::{
    level::check_pack,
    services::{
        assets::{Loader, Locale, OpenPack},
        saves::write_atomically,
    },
};
use castle_rules::{
    Content, Problem, RoundId,
    pack::{PACK_FILE, Pack, PackFile, Text},
};
use fyrox::core::Uuid;
use std::{fs, path::Path};

pub struct NewPack<'a> {
    pub folder: &'a Path,
    /// `None` is the folder's.
    pub name: Option<&'a str>,
    pub author: &'a str,
    /// The number of the game's stage that it starts as a copy of.
    pub from: u32,
    /// `None` takes them all.
    pub rounds: Option<u32>,
}

/// "Bamboo Forest" gives `bamboo-forest`. `None` for a name that starts with no Latin letter.
pub fn id_from(name: &str) -> Option<String> {
    let lower = name.to_lowercase().replace('\'', "");
    let words: Vec<_> =
        lower.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).collect();
    words.first()?.starts_with(char::is_alphabetic).then(|| words.join("-"))
}

/// Of the game's stage of this number, in each of its languages.
fn stage_name(loader: &Loader, game: &Content, stage: u32) -> Result<Text, Problem> {
    let count = game.campaign().stages.len();
    let none = |_| {
        Problem::new(
            "the new stage",
            format!("there is no stage {stage} to copy, only 1 to {count}"),
        )
    };
    let id = &game.campaign().require(RoundId::new(stage, 1)).map_err(none)?.stage.id;
    Ok(super::stage_names(loader, game.campaign())?[id].clone())
}

impl NewPack<'_> {
    /// Writes nothing unless the whole request is sound, and never over a pack.
    pub fn create(&self, loader: &Loader, game: &Content) -> Result<PackFile, Vec<Problem>> {
        let path = self.folder.join(PACK_FILE);
        if path.exists() {
            return Err(Problem::new(
                self.folder.display(),
                "it holds a pack already; choose another folder",
            )
            .into());
        }
        let whole = std::path::absolute(self.folder).unwrap_or_default();
        let folder_name = whole.file_name().unwrap_or_default().to_string_lossy();
        let name = self.name.map_or_else(|| format!("{folder_name:.30}"), Into::into);
        // Two strangers who both make a "Snow" must not replace each other's.
        let id = format!(
            "{:.30}-{:.6}",
            id_from(&name).unwrap_or("pack".into()),
            Uuid::new_v4().simple().to_string()
        );
        let refuse = |cause| Problem::new("the new pack", cause);
        let label = (id.parse().map_err(refuse)?, name.as_str().into(), self.author.trim().into());
        let stage = (self.from, stage_name(loader, game, self.from)?);
        let file = PackFile::from_stage(game, label, stage, self.rounds.unwrap_or(u32::MAX))
            .map_err(refuse)?;
        game.with_pack(&file)?;
        write_into(self.folder, PACK_FILE, file.to_json().as_bytes())?;
        Ok(file)
    }
}

/// With any folders that it needs.
pub fn write_into(folder: &Path, file: impl AsRef<Path>, bytes: &[u8]) -> Result<(), Problem> {
    let path = folder.join(file);
    let written = fs::create_dir_all(path.parent().unwrap_or(folder))
        .and_then(|()| write_atomically(&path, bytes));
    written.map_err(|error| Problem::new(path.display(), format!("it cannot be written: {error}")))
}

/// The game's own check, and that the fonts have its letters. A player would only see those as `?`.
pub async fn check_for_author(
    loader: &Loader,
    pack: Pack,
    game: &Content,
) -> Result<OpenPack, Vec<Problem>> {
    let mut problems = Vec::new();
    for language in loader.languages()? {
        let (tag, locale) = (language.to_string(), Locale::load(loader, language).await?);
        for (at, text, _) in pack.file.texts() {
            let cause = locale.lacks(&text.get(&tag).replace(char::is_control, ""));
            let problem = cause.map(|cause| Problem::new(PACK_FILE, cause).at_node(at));
            problems.extend(problem.filter(|it| !problems.contains(it)));
        }
    }
    match check_pack(loader, pack, game).await {
        Ok(open) if problems.is_empty() => Ok(open),
        checked => Err(checked.err().into_iter().flatten().chain(problems).collect()),
    }
}

/// Whether a pack may be written there: a slip of the hand must not cost a source file.
pub fn may_hold_pack(path: &Path) -> bool {
    let is_pack = |bytes: Vec<u8>| bytes.is_empty() || Pack::from_file("", &bytes).is_ok();
    !path.exists()
        || path.extension() == Some("pack".as_ref())
        || crate::services::assets::read_file(path).is_ok_and(is_pack)
}
