//! The site: its weight, and its frame and memory in a browser.

use crate::ship::Site;
use anyhow::{Context, Result, ensure};
use castle_game::tooling::Project;
use serde::{Deserialize, Serialize};
use std::{
    path::Path,
    process::{Command, Stdio},
};

/// What `web-tests/bench.js` prints.
#[derive(Serialize, Deserialize)]
pub struct BrowserFigures {
    pub gzipped_before_battle: usize,
    pub web_frame_ms: f64,
    pub web_bare_frame_ms: f64,
    pub web_memory_mb: Option<f64>,
}

/// Returns the gzipped sizes too: before the title, and in all.
pub fn measure(data: &Path) -> Result<((usize, usize), BrowserFigures)> {
    let (site, folder) = (Site::build(data, &Project::open(data)?)?, tempfile::tempdir()?);
    site.write_to(folder.path())?;
    let run = |program: &str, flags: &[&str]| {
        let mut command = Command::new(program);
        command.args(flags).current_dir(crate::checkout().join("web-tests"));
        let output = command.env("SITE", folder.path()).stderr(Stdio::inherit()).output();
        let output = output.with_context(|| format!("{program} cannot be started"))?;
        ensure!(output.status.success(), "{program} failed; --web needs Node.js and Chromium");
        Ok(output.stdout)
    };
    run("npm", &["ci", "--no-audit", "--no-fund"])?;
    Ok((site.sizes(), serde_json::from_slice(&run("node", &["bench.js"])?)?))
}
