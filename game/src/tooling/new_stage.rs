//! Adds a stage to the campaign as a copy of another, for the editor and for `xtask new-stage`.

use super::{
    project::{Project, meta_text},
    workshop::id_from,
};
use crate::{
    level::{map_file, stage_file},
    services::assets::{Language, Locale, Strings, stage_key},
};
use castle_rules::{Content, Problem, RoundId, StageId, text_file};
use fyrox::core::{Uuid, futures::executor::block_on};

const LONGEST_NAME: usize = 30;

pub struct NewStage<'a> {
    pub name: &'a str,
    /// `None` uses `name`, as every other language does.
    pub korean: Option<&'a str>,
    /// The number of the stage to copy. `None` takes the last.
    pub from: Option<u32>,
}

pub struct AddedStage {
    pub number: u32,
    pub id: StageId,
    /// What was written, relative to the data folder.
    pub files: Vec<String>,
}

fn refuse(cause: impl std::fmt::Display) -> Problem {
    Problem::new("the new stage", cause)
}

impl NewStage<'_> {
    /// Writes nothing unless the whole request is sound.
    pub fn add_to(&self, project: &Project) -> Result<AddedStage, Vec<Problem>> {
        let content = project.content()?;
        let mut campaign = content.campaign().clone();
        let number = campaign.stages.len() as u32 + 1;
        let from = self.from.unwrap_or(number - 1);
        let no_source =
            |_| refuse(format!("there is no stage {from} to copy, only 1 to {}", number - 1));
        let mut stage = campaign.require(RoundId::new(from, 1)).map_err(no_source)?.stage.clone();
        let id = id_for(self.name, number).map_err(refuse)?;
        if let Some(taken) = campaign.stage_number(id.as_str()) {
            return Err(refuse(format!("stage {taken} is already called `{id}`")).into());
        }

        let mut files = Vec::new();
        for file_of in [stage_file, map_file] {
            let file = file_of(&id);
            if project.folder.join(&file).exists() {
                return Err(Problem::new(file, "it exists already; choose another name").into());
            }
            // The id goes first, or a running editor would give the scene another.
            files.push((format!("{file}.meta"), meta_text(Uuid::new_v4()).into_bytes()));
            files.push((file, block_on(project.loader().bytes(&file_of(&stage.id)))?));
        }
        for language in project.loader().languages()? {
            let name = self.korean.filter(|_| language.to_string() == "ko").unwrap_or(self.name);
            files.push((language.file(), strings_with(project, language, &id, name.trim())?));
        }
        stage.id = id.clone();
        campaign.stages.push(stage);
        // Last, so that the campaign never names a stage whose files are missing.
        let json = content.with_campaign(campaign)?.campaign().to_json();
        files.push((Content::CAMPAIGN_FILE.into(), json.into_bytes()));

        files.iter().try_for_each(|(file, bytes)| project.write(file, bytes))?;
        project.loader().resources().update_or_load_registry();
        let mut files: Vec<_> = files.into_iter().map(|(file, _)| file).collect();
        files.extend(project.register_files()?);
        Ok(AddedStage { number, id, files })
    }
}

fn id_for(name: &str, number: u32) -> Result<StageId, String> {
    id_from(name).unwrap_or_else(|| format!("stage-{number}")).parse()
}

/// The language's Fluent file with the stage's name added.
fn strings_with(
    project: &Project,
    language: Language,
    id: &StageId,
    name: &str,
) -> Result<Vec<u8>, Problem> {
    if !(1..=LONGEST_NAME).contains(&name.chars().count()) {
        return Err(refuse(format!("a name has from 1 to {LONGEST_NAME} characters")));
    }
    let locale = block_on(Locale::load(project.loader(), language.clone()))?;
    if let Some(c) = name.chars().find(|&c| c.is_control() || !locale.can_show(c)) {
        return Err(refuse(format!("the game's font cannot show {c:?} (U+{:04X})", c as u32)));
    }

    let file = language.file();
    let bytes = block_on(project.loader().bytes(&file))?;
    let literal = |c| if matches!(c, '{' | '}') { format!("{{\"{c}\"}}") } else { c.into() };
    let value: String = name.chars().map(literal).collect();
    let old = text_file::decode(&file, &bytes)?;
    let text = format!("{}\n{} = {value}\n", old.trim_end(), stage_key(id));
    Strings::parse(language, text.as_bytes())?;
    Ok(text.into_bytes())
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_name_becomes_an_id_that_is_safe_as_a_file_name() {
        let id = |name| super::id_for(name, 9).unwrap().to_string();
        assert_eq!(id("  Bamboo  Forest "), "bamboo-forest");
        assert_eq!(id("King's_Road 2"), "kings-road-2");
        assert_eq!(id("../../etc/passwd"), "etc-passwd");
        assert_eq!(id("대나무 숲"), "stage-9");
        assert_eq!(id("9 Dragons"), "stage-9");
    }
}
