//! The static site: a page and a service worker, and beside them one folder that holds a release.

use super::{Files, archive, cargo, notices, program, read, read_folder, slashed, write};
use crate::output::refusal;
use anyhow::{Result, ensure};
use castle_game::tooling::{
    FONT_FILE, ICON_FILE, Project, REGISTRY_FILE, WHOLE_FONT_FILE, font_with_only,
};
use rayon::prelude::*;
use serde_json::json;
use std::{
    collections::BTreeMap,
    fs,
    hash::{DefaultHasher, Hash, Hasher},
    path::Path,
};

pub const PAGE: &str = "index.html";
const MOST_FILES: usize = 1000;
const WORKER: &str = "service-worker.js";
/// It and the icon lie beside the page, so that an installed game finds them in every release.
const MANIFEST: &str = "manifest.json";
const RELEASE_PREFIX: &str = "release-";
const RELEASE_TAG: &str = r#"<script type="application/json" id="release">"#;

pub struct Site {
    /// Names the release's folder, and changes with anything in it.
    pub release: String,
    pub files: Files,
    pub gzipped: Files,
    /// What a browser fetches before the title shows.
    first: Vec<String>,
}

impl Site {
    pub fn build(data: &Path, project: &Project) -> Result<Self> {
        let source = crate::checkout().join("executor-wasm");
        let mut release = Files::from([("main.js".into(), read(&source.join("main.js"))?)]);
        release.extend(within("page", read_folder(&source.join("page"))?));

        let for_title = Project::files_before_title(data).map_err(refusal)?;
        let mut first =
            Vec::from_iter(for_title.iter().map(|file| format!("data/{}", slashed(file))));

        let mut assets = read_folder(data)?;
        // The registry holds every id, and is made anew in case a designer has added a file.
        assets.retain(|path, _| !path.ends_with(".meta"));
        assets.insert(REGISTRY_FILE.into(), project.registry()?.into());
        split_font(&mut assets);
        let has_deep_pictures = assets.iter().any(|(path, file)| is_deep_picture(path, file));
        release.extend(program::build(has_deep_pictures)?);
        first.extend(release.keys().cloned());
        release.extend(within("data", assets));

        let template = String::from_utf8(read(&source.join(PAGE))?)?;
        let mut hasher = DefaultHasher::new();
        (&release, &template).hash(&mut hasher);
        let id = format!("{RELEASE_PREFIX}{:016x}", hasher.finish());
        // Hundreds of them say the same few things, and as files they would pass itch.io's limit.
        let options = release.extract_if(.., |path, _| path.ends_with(".options")).collect();
        first.retain(|path| release.contains_key(path));
        let page = fill_page(&template, &id, (&release, &options), &first)?;

        let mut files = notices::licences(data, "executor-wasm", cargo::WEB_TARGET)?;
        files.extend([(PAGE.into(), page.into()), (WORKER.into(), read(&source.join(WORKER))?)]);
        files.insert(MANIFEST.into(), read(&source.join(MANIFEST))?);
        files.insert(ICON_FILE.into(), read(&data.join(ICON_FILE))?);
        files.extend(within(&id, release));
        ensure!(
            files.len() <= MOST_FILES,
            "the site has {} files, and itch.io takes {MOST_FILES}",
            files.len()
        );
        let gzipped =
            files.par_iter().map(|(path, bytes)| Ok((path.clone(), archive::gzip(bytes)?)));
        let first =
            first.iter().map(|path| format!("{id}/{path}")).chain([PAGE, WORKER].map(String::from));
        Ok(Self {
            gzipped: gzipped.collect::<Result<_>>()?,
            first: first.collect(),
            files,
            release: id,
        })
    }

    /// Gzipped, in bytes: before the title shows, and in all.
    pub fn sizes(&self) -> (usize, usize) {
        let first = self.first.iter().map(|path| self.gzipped[path].len());
        (first.sum(), self.gzipped.values().map(Vec::len).sum())
    }

    /// Refuses to replace a page that is not this game's.
    pub fn check_folder(folder: &Path) -> Result<()> {
        let page = folder.join(PAGE);
        let is_free =
            !page.exists() || String::from_utf8_lossy(&read(&page)?).contains(RELEASE_TAG);
        ensure!(
            is_free,
            "{} is another site's page; choose another folder with --out",
            page.display()
        );
        Ok(())
    }

    /// Earlier releases go; other files stay. The page comes last, so the folder always works.
    pub fn write_to(&self, folder: &Path) -> Result<()> {
        for (path, bytes) in self.files.iter().filter(|(path, _)| *path != PAGE) {
            write(&folder.join(path), bytes)?;
        }
        write(&folder.join(PAGE), &self.files[PAGE])?;
        for entry in fs::read_dir(folder)? {
            let (path, name) =
                entry.map(|e| (e.path(), e.file_name().to_string_lossy().into_owned()))?;
            if name.starts_with(RELEASE_PREFIX)
                && name != self.release
                && path.join(program::FILE).exists()
            {
                fs::remove_dir_all(path)?;
            }
        }
        Ok(())
    }
}

/// The title waits only for the syllables that the strings have.
fn split_font(data: &mut Files) {
    let strings = data.iter().filter(|(path, _)| path.ends_with(".ftl"));
    let letters =
        strings.flat_map(|(_, file)| file.utf8_chunks()).flat_map(|it| it.valid().chars());
    if let Some(lean) = data.get(FONT_FILE).and_then(|it| font_with_only(&letters.collect(), it)) {
        let whole = data.insert(FONT_FILE.into(), lean);
        data.extend(whole.map(|it| (WHOLE_FONT_FILE.into(), it)));
    }
}

/// Whether it may have 16 bits to a channel, as no baked one has.
fn is_deep_picture(path: &str, file: &[u8]) -> bool {
    const PNG_DEPTH: usize = 24;
    file.starts_with(b"\x89PNG") && file.get(PNG_DEPTH) == Some(&16)
        || path.to_lowercase().contains(".tif")
}

fn within(folder: &str, files: Files) -> impl Iterator<Item = (String, Vec<u8>)> {
    files.into_iter().map(move |(path, bytes)| (format!("{folder}/{path}"), bytes))
}

fn fill_page(
    template: &str,
    id: &str,
    (release, inline): (&Files, &Files),
    first: &[String],
) -> Result<String> {
    let sizes: BTreeMap<_, _> = release.iter().map(|(path, bytes)| (path, bytes.len())).collect();
    // The browser has fetched the scripts by the time that they read this list.
    let first: Vec<_> = first.iter().filter(|path| !path.ends_with(".js")).collect();
    let texts = BTreeMap::from_iter(
        inline.iter().map(|(path, bytes)| (path, String::from_utf8_lossy(bytes))),
    );
    // A file's name must not be able to end the script element.
    let list = json!({"id": id, "sizes": sizes, "first": first, "texts": texts})
        .to_string()
        .replace('<', r"\u003c");
    let mut page = template.to_owned();
    for (blank, filled) in [
        (r#"<base href="./">"#.to_owned(), format!(r#"<base href="{id}/">"#)),
        (format!("{RELEASE_TAG}null"), format!("{RELEASE_TAG}{list}")),
    ] {
        ensure!(page.contains(&blank), "executor-wasm/{PAGE} has lost its line `{blank}`");
        page = page.replacen(&blank, &filled, 1);
    }
    Ok(page)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_name_stays_text_in_the_page() {
        let name = "data/</script><b>.png";
        let files = Files::from([(name.into(), vec![0; 3])]);
        let template = format!(r#"<base href="./">{RELEASE_TAG}null</script>"#);
        let page = fill_page(&template, "release-1", (&files, &files), &[]).unwrap();
        let (list, rest) = page.split_once(RELEASE_TAG).unwrap().1.split_once("</").unwrap();
        assert_eq!(rest, "script>");
        assert_eq!(serde_json::from_str::<serde_json::Value>(list).unwrap()["sizes"][name], 3);
    }
}
