//! Adds a stage to the campaign as a copy of another, for the editor and for `xtask new-stage`.

use super::{
    project::{Project, meta_text},
    stage_names::{StageNames, renamed_strings},
    workshop::id_from,
};
use crate::level::{map_file, stage_file};
use castle_rules::{Content, Problem, RoundId, StageId, pack::Text};
use fyrox::core::{Uuid, futures::executor::block_on};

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
        let names = [("en", self.name), ("ko", self.korean.unwrap_or(self.name))];
        let name = Text::ByLanguage(names.map(|(tag, it)| (tag.into(), it.trim().into())).into());
        let names = StageNames::from([(id.clone(), name)]);
        files.extend(renamed_strings(project.loader(), &StageNames::new(), &names)?);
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
