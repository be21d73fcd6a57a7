//! Export Project. It runs the tools' own commands, so that both give the same files.

use std::{
    env,
    io::{BufRead, BufReader},
    path::Path,
    process::{Child, Command, Stdio},
    sync::mpsc::{Receiver, TryRecvError, channel},
    time::Instant,
};

pub struct Export {
    child: Child,
    /// What it prints, a line at a time.
    lines: Receiver<String>,
    last_lines: Vec<String>,
    start: Instant,
}

impl Export {
    pub fn start(is_web: bool, folder: &Path) -> std::io::Result<Self> {
        let (reader, writer) = std::io::pipe()?;
        let child = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()))
            .current_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(".."))
            .args(["xtask", if is_web { "web" } else { "dist" }, "--data"])
            .arg(std::path::absolute("data")?)
            .arg("--out")
            .arg(std::path::absolute(folder)?)
            .stdin(Stdio::null())
            .stdout(writer.try_clone()?)
            .stderr(writer)
            .spawn()?;
        let (sender, lines) = channel();
        std::thread::spawn(move || {
            BufReader::new(reader).lines().map_while(Result::ok).try_for_each(|it| sender.send(it))
        });
        Ok(Self { child, lines, last_lines: Vec::new(), start: Instant::now() })
    }

    /// How it is getting on, and whether it has ended.
    pub fn poll(&mut self) -> (String, bool) {
        const SHOWN: usize = 2;
        let is_silent = loop {
            match self.lines.try_recv() {
                Ok(line) => self.last_lines.push(line.trim().into()),
                Err(reason) => break reason == TryRecvError::Disconnected,
            }
        };
        self.last_lines.drain(..self.last_lines.len().saturating_sub(SHOWN));
        let status = self.child.try_wait().ok().flatten().filter(|_| is_silent);
        let heading = match status {
            None => format!("Exporting, for {} s so far...", self.start.elapsed().as_secs()),
            Some(status) if status.success() => "Done.".into(),
            Some(_) => "The export failed.".into(),
        };
        (format!("{heading}\n{}", self.last_lines.join("\n")), status.is_some())
    }
}
