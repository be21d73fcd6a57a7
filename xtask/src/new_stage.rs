use crate::output::{Output, refusal};
use anyhow::Result;
use castle_game::tooling::{NewStage, Project};
use serde_json::json;
use std::path::Path;

#[derive(clap::Args)]
#[command(args_override_self = true)]
pub struct NewStageFlags {
    /// Its English name, such as "Bamboo Forest". Its files are named after it: bamboo-forest.rgs
    name: String,
    /// The number of the stage to copy [default: the last]
    #[arg(long, value_name = "STAGE")]
    from: Option<u32>,
    /// Its Korean name [default: the English one]
    #[arg(long, value_name = "NAME")]
    korean: Option<String>,
}

pub fn run(data: &Path, flags: &NewStageFlags, output: Output) -> Result<()> {
    let request = NewStage { name: &flags.name, korean: flags.korean.as_deref(), from: flags.from };
    let added = request.add_to(&Project::open(data)?).map_err(refusal)?;
    let (number, id, files) = (added.number, added.id, added.files);
    let text = format!("Added stage {number}, `{id}`. It wrote:\n  {}", files.join("\n  "));
    output.print(&json!({"stage": number, "id": id, "files": files}), &text)
}
