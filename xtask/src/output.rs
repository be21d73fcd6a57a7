//! Results go to standard output; progress and failures go to standard error.

use anyhow::{Error, Result, anyhow};
use castle_rules::Problem;
use indicatif::{ProgressBar, ProgressFinish};
use serde::Serialize;
use std::{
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
    castle_game::tooling::write_into(Path::new(""), path, bytes).map_err(|it| anyhow!("{it}"))
}
