//! `schemas`: the JSON Schemas that text editors check the rules files by.

use crate::output::Output;
use anyhow::{Context, Result};
use castle_game::tooling::write_atomically;
use castle_rules::Content;
use serde_json::json;
use std::{fs, path::Path};

/// They go beside the data folder, where the `$schema` keys point.
pub fn run(data: &Path, output: Output) -> Result<()> {
    let folder = data.join("..").join("schemas");
    fs::create_dir_all(&folder).with_context(|| folder.display().to_string())?;
    let mut files = Vec::new();
    for (rules_file, schema) in Content::schemas() {
        let file = folder.join(Path::new(rules_file).file_name().unwrap_or_default());
        write_atomically(&file, schema.as_bytes()).with_context(|| file.display().to_string())?;
        files.push(file);
    }
    output.print(
        &json!({"files": files}),
        &format!("Wrote {} schemas in {}.", files.len(), folder.display()),
    )
}
