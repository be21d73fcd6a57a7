//! The folder that macOS shows as one application.

use super::{Files, read, read_folder, write};
use anyhow::{Context, Result, ensure};
use std::{
    path::{Path, PathBuf},
    process::Command,
};

const FOLDER: &str = "Castle Defense.app";

pub fn program_path(program: &str) -> String {
    format!("{FOLDER}/Contents/MacOS/{program}")
}

/// `builds` are the program for each kind of processor. It needs Apple's tools, and so a Mac.
pub fn bundle(program: &str, builds: &[PathBuf], icon: &Path) -> Result<Files> {
    let folder = tempfile::tempdir()?;
    for (path, bytes) in description(program, &read(icon)?) {
        write(&folder.path().join(path), &bytes)?;
    }
    let joined = folder.path().join(program_path(program));
    write(&joined, &[])?;
    run(Command::new("lipo").arg("-create").args(builds).arg("-output").arg(joined))?;
    // Signed by nobody. Without even that, macOS calls a downloaded application damaged.
    run(Command::new("codesign").args(["--force", "--sign", "-"]).arg(folder.path().join(FOLDER)))?;
    read_folder(folder.path())
}

fn run(command: &mut Command) -> Result<()> {
    let tool = command.get_program().display().to_string();
    let status = command.status().with_context(|| format!("{tool} cannot be started"))?;
    ensure!(status.success(), "{tool} failed; its reason is above");
    Ok(())
}

/// `png` is 256 pixels square.
fn description(program: &str, png: &[u8]) -> Files {
    let keys = [
        ("CFBundleName", "Castle Defense"),
        ("CFBundleIdentifier", "castle-defense"),
        ("CFBundlePackageType", "APPL"),
        ("CFBundleExecutable", program),
        ("CFBundleIconFile", "icon.icns"),
        ("CFBundleShortVersionString", env!("CARGO_PKG_VERSION")),
    ];
    let keys =
        keys.map(|(key, value)| format!("<key>{key}</key><string>{value}</string>\n")).concat();
    let list = format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<plist version=\"1.0\"><dict>\n{keys}\
         <key>NSHighResolutionCapable</key><true/>\n</dict></plist>\n"
    );
    let chunk =
        |name: &[u8; 4], body: &[u8]| [name, &(body.len() as u32 + 8).to_be_bytes(), body].concat();
    Files::from([
        (format!("{FOLDER}/Contents/Info.plist"), list.into_bytes()),
        (format!("{FOLDER}/Contents/Resources/icon.icns"), chunk(b"icns", &chunk(b"ic08", png))),
    ])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_list_names_the_program_and_the_icon_wraps_the_picture() {
        let files = description("game", b"PNG");
        let list = String::from_utf8_lossy(&files["Castle Defense.app/Contents/Info.plist"]);
        assert!(list.contains("<key>CFBundleExecutable</key><string>game</string>"), "{list}");
        let icon = &files["Castle Defense.app/Contents/Resources/icon.icns"];
        assert_eq!(icon, b"icns\0\0\0\x13ic08\0\0\0\x0bPNG");
    }
}
