//! The licences that travel with a build.

use super::{Files, read};
use anyhow::{Context, Result};
use cargo_metadata::{DependencyKind, MetadataCommand, Package};
use std::{
    collections::{BTreeMap, BTreeSet},
    fmt::Write,
    fs,
    path::Path,
};

/// The game's, the fonts', and those of the crates that `package` is built from for `target`.
pub fn licences(data: &Path, package: &str, target: &str) -> Result<Files> {
    Ok(Files::from([
        ("LICENSE.txt".into(), read(&crate::checkout().join("LICENSE"))?),
        ("LICENSE-font.txt".into(), of_fonts(&data.join("font"))?),
        ("LICENSE-libraries.txt".into(), of_libraries(package, target)?.into()),
    ]))
}

/// Every text file there, as a language may bring a font of its own.
fn of_fonts(folder: &Path) -> Result<Vec<u8>> {
    let listing = fs::read_dir(folder).with_context(|| folder.display().to_string())?;
    let files = BTreeSet::from_iter(listing.flatten().map(|entry| entry.path()));
    let texts = files.iter().filter(|file| file.extension() == Some("txt".as_ref()));
    Ok(texts.map(|file| read(file)).collect::<Result<Vec<_>>>()?.join(&b'\n'))
}

fn of_libraries(package: &str, target: &str) -> Result<String> {
    let flags = ["--locked", "--filter-platform", target].map(String::from);
    let workspace =
        MetadataCommand::new().current_dir(crate::checkout()).other_options(flags).exec()?;
    let graph = workspace.resolve.as_ref().context("cargo resolved no dependencies")?;
    let mut stack: Vec<_> =
        workspace.workspace_members.iter().filter(|id| *workspace[*id].name == package).collect();
    let mut used = BTreeSet::new();
    while let Some(id) = stack.pop() {
        if used.insert(id) {
            let needed = graph[id].deps.iter().filter(|dependency| {
                dependency.dep_kinds.iter().any(|usage| usage.kind == DependencyKind::Normal)
            });
            stack.extend(needed.map(|dependency| &dependency.pkg));
        }
    }

    let mut notice =
        "Castle Defense is built with these libraries. Their source is on crates.io.\n\n"
            .to_owned();
    let mut users_of_text = BTreeMap::<String, Vec<&str>>::new();
    for library in used.into_iter().map(|id| &workspace[id]).filter(|p| p.source.is_some()) {
        let licence = library.license.as_deref().unwrap_or("see below");
        writeln!(
            notice,
            "{} {} ({licence}) {}",
            library.name,
            library.version,
            library.authors.join(", ")
        )?;
        for text in licence_texts(library)? {
            users_of_text.entry(text).or_default().push(&library.name);
        }
    }
    for (text, users) in users_of_text {
        write!(notice, "\n==== {} ====\n\n{text}\n", users.join(", "))?;
    }
    Ok(notice)
}

fn licence_texts(library: &Package) -> Result<Vec<String>> {
    let mut texts = Vec::new();
    for entry in fs::read_dir(library.manifest_path.with_file_name(""))? {
        let (path, name) =
            entry.map(|e| (e.path(), e.file_name().to_string_lossy().to_uppercase()))?;
        if path.is_file()
            && ["LICEN", "COPYING", "NOTICE"].iter().any(|word| name.starts_with(word))
        {
            texts.push(String::from_utf8_lossy(&read(&path)?).trim().to_owned());
        }
    }
    Ok(texts)
}

#[cfg(test)]
mod tests {
    use super::{fs, of_fonts};

    #[test]
    fn the_licence_of_a_languages_own_font_travels_too() {
        let folder = tempfile::tempdir().unwrap();
        for (name, text) in [("OFL.txt", "one"), ("fr.ttf", "a font"), ("fr.txt", "two")] {
            fs::write(folder.path().join(name), text).unwrap();
        }
        assert_eq!(of_fonts(folder.path()).unwrap(), b"one\ntwo");
    }
}
