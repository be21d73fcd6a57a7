//! Results go to standard output; progress and failures go to standard error.

use anyhow::{Context, Error, Result, anyhow};
use castle_rules::Problem;
use indicatif::{ProgressBar, ProgressFinish};
use serde::Serialize;
use std::{
    fs,
    io::{ErrorKind, Write},
    path::Path,
};

#[derive(Clone, Copy)]
pub struct Output {
    pub json: bool,
}

impl Output {
    pub fn print(self, value: &impl Serialize, for_people: &str) -> Result<()> {
        let text = if self.json { &serde_json::to_string(value)? } else { for_people };
        match writeln!(std::io::stdout(), "{}", text.trim_end()) {
            // The reader, such as `head`, has all that it wanted.
            Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
            written => Ok(written?),
        }
    }
}

/// Shown only on a terminal.
pub fn progress_bar(steps: usize) -> ProgressBar {
    ProgressBar::new(steps as u64).with_finish(ProgressFinish::AndClear)
}

/// One problem to a line.
pub fn refusal(problems: Vec<Problem>) -> Error {
    let lines: Vec<_> = problems.iter().map(Problem::to_string).collect();
    anyhow!(lines.join("\nerror: "))
}

/// With any folders that it needs.
pub fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    fs::create_dir_all(path.parent().unwrap_or(path))
        .and_then(|()| castle_game::tooling::write_atomically(path, bytes))
        .with_context(|| format!("{} cannot be written", path.display()))
}
