use crate::output::{Output, progress_bar, refusal};
use anyhow::Result;
use castle_game::tooling::Project;
use serde_json::json;
use std::path::Path;

pub fn run(data: &Path, pack: Option<&Path>, output: Output) -> Result<()> {
    let bar = progress_bar(1);
    let show = |done: usize, total: usize| {
        bar.set_length(total as u64);
        bar.set_position(done as u64);
    };
    let project = match pack {
        Some(pack) => Project::open(data).map_err(Vec::from).and_then(|it| it.with_pack(pack)),
        None => Project::open_checked(data, show),
    };
    let problems = project.err().unwrap_or_default();
    drop(bar);

    let verdict = match problems.len() {
        0 => "No problems.".to_owned(),
        1 => "1 problem.".to_owned(),
        count => format!("{count} problems."),
    };
    output.print(&json!({"ok": problems.is_empty(), "problems": problems}), &verdict)?;
    if problems.is_empty() { Ok(()) } else { Err(refusal(problems)) }
}

/// A script can't tell broken data from a slow game, so the data is checked first.
pub fn checked_project(data: &Path) -> Result<Project> {
    Project::open_checked(data, |_, _| {}).map_err(refusal)
}
