//! `bake`: sources in `art/` become files in `data/`.

mod engine_files;
mod record;

use crate::output::{Output, progress_bar};
use anyhow::{Context, Result, ensure};
use bakery::{
    art::{Recipe, bake_atlas, bake_icon, bake_picture, bake_rig},
    sound::{bake_effect, bake_music},
};
use castle_game::tooling::{ICON_FILE, read_file, rig_files};
use castle_rules::text_file::parse_json;
use rayon::prelude::*;
use record::{Entry, Record, fingerprint};
use serde::de::DeserializeOwned;
use serde_json::json;
use std::{
    fs,
    path::{Path, PathBuf},
};

#[derive(clap::Args)]
pub struct BakeFlags {
    /// The folder of drawings and scores [default: this checkout's art/]
    #[arg(long, value_name = "DIR")]
    art: Option<PathBuf>,
    /// Bake every source, not only those that have changed
    #[arg(long)]
    all: bool,
}

/// Each file with its bytes, relative to the data folder.
type Baked = Vec<(String, Vec<u8>)>;

enum Job {
    Atlas(PathBuf),
    /// A drawing in parts.
    Rig(PathBuf),
    Picture(PathBuf),
    StoryPanel(PathBuf),
    Icon(PathBuf),
    Music(PathBuf),
    Effect(PathBuf),
}

pub fn run(data: &Path, flags: &BakeFlags, output: Output) -> Result<()> {
    let art = flags.art.clone().unwrap_or_else(|| crate::checkout().join("art"));
    castle_game::tooling::Project::open(data)?;
    let recipe: Recipe = read_json(&art.join("bake.json"))?;
    let mut jobs = Vec::new();
    let atlases = list(&art.join("sprites"), Path::is_dir)?;
    for folder in atlases.iter().chain([&art.join("rigs")]).filter(|it| it.is_dir()) {
        for file in files(folder, "svg")? {
            if folder.ends_with("rigs") || has_parts(&file)? {
                jobs.push(Job::Rig(file));
            }
        }
    }
    jobs.extend(atlases.into_iter().map(Job::Atlas));
    if art.join("story").is_dir() {
        jobs.extend(files(&art.join("story"), "svg")?.into_iter().map(Job::StoryPanel));
    }
    jobs.extend(files(&art.join("pictures"), "svg")?.into_iter().map(Job::Picture));
    jobs.extend(Some(art.join("icon.svg")).filter(|file| file.exists()).map(Job::Icon));
    jobs.extend(files(&art.join("music"), "json")?.into_iter().map(Job::Music));
    jobs.extend(files(&art.join("effects"), "json")?.into_iter().map(Job::Effect));

    refuse_strays(&art, &jobs)?;
    // Everything is baked before anything is written, so one bad drawing leaves data/ as it was.
    let (old, mut record, mut stale) = (Record::read(&art), Record::default(), Vec::new());
    for job in &jobs {
        let name = job.source().strip_prefix(&art)?.to_string_lossy().replace('\\', "/");
        let source = job.fingerprint(&recipe)?;
        match old.0.get(&name).filter(|it| !flags.all && it.holds(&source, data)) {
            Some(entry) => _ = record.0.insert(name, entry.clone()),
            None => stale.push((job, name, source)),
        }
    }
    let bar = progress_bar(stale.len());
    let baked = stale.par_iter().map(|(job, ..)| job.bake(&recipe, data));
    let baked: Vec<Baked> = baked.inspect(|_| bar.inc(1)).collect::<Result<_>>()?;
    drop(bar);
    for ((_, name, source), files) in stale.into_iter().zip(&baked) {
        let made = files.iter().map(|(file, bytes)| (file.clone(), fingerprint([bytes]))).collect();
        record.0.insert(name, Entry { source, made });
    }

    let mut made = Vec::from_iter(record.0.values().flat_map(|it| it.made.keys()));
    made.sort();
    if let Some(twins) = made.windows(2).find(|it| it[0] == it[1]) {
        anyhow::bail!("two drawings of one name would both be baked to {}", twins[0]);
    }
    let mut written = Vec::new();
    for (file, bytes) in baked.into_iter().flatten() {
        if !fs::read(data.join(&file)).is_ok_and(|old| old == bytes) {
            write(data, &file, &bytes)?;
            written.push(file);
        }
    }
    if record != old {
        record.write(&art)?;
    }
    written.extend(engine_files::add_missing(data)?);
    let text = match written.as_slice() {
        [] => "Everything is up to date.".to_owned(),
        files => format!("Wrote:\n  {}", files.join("\n  ")),
    };
    output.print(&json!({"written": written}), &text)
}

/// A picture or a sound that no job takes would otherwise be passed over in silence.
fn refuse_strays(art: &Path, jobs: &[Job]) -> Result<()> {
    let entries = walkdir::WalkDir::new(art).min_depth(1).sort_by_file_name().into_iter();
    for entry in entries.filter_entry(|it| !stem(it.path()).starts_with('.')) {
        let path = entry?.into_path();
        let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let is_taken = jobs.iter().any(|job| match job {
            Job::Atlas(folder) => path.parent() == Some(folder) && extension == "svg",
            _ => job.source() == path,
        });
        let advice = match extension.as_str() {
            _ if is_taken
                || ["style.svg", "bake.json", record::FILE]
                    .iter()
                    .any(|it| art.join(it) == path) =>
            {
                continue;
            }
            "png" | "jpg" | "jpeg" | "webp" | "gif" | "bmp" | "svgz" => {
                "only SVG is baked; embed this picture in an SVG of the size that you want"
            }
            "svg" => {
                "a drawing belongs in pictures/, rigs/, story/ or a folder directly under sprites/"
            }
            "ogg" | "wav" | "mp3" | "flac" => {
                "only scores are baked; put an Ogg Vorbis recording in data/audio/"
            }
            "json" => "a score belongs in music/ or effects/",
            _ => continue,
        };
        anyhow::bail!("{}: {advice}", path.display());
    }
    Ok(())
}

impl Job {
    fn source(&self) -> &Path {
        let (Self::Atlas(source)
        | Self::Rig(source)
        | Self::Picture(source)
        | Self::StoryPanel(source)
        | Self::Icon(source)
        | Self::Music(source)
        | Self::Effect(source)) = self;
        source
    }

    /// Of all that it reads in the art folder.
    fn fingerprint(&self, recipe: &Recipe) -> Result<String> {
        let (settings, sources) = match self {
            Self::Atlas(folder) => {
                (format!("{:?}", recipe.atlases.get(&stem(folder))), files(folder, "svg")?)
            }
            Self::Picture(file) => (
                format!(
                    "{} {}",
                    recipe.picture_pixels_per_unit,
                    recipe.atlases.contains_key(&stem(file))
                ),
                vec![file.clone()],
            ),
            _ => (String::new(), vec![self.source().to_owned()]),
        };
        let mut pieces = vec![settings.into_bytes()];
        for file in sources {
            pieces.extend([stem(&file).into_bytes(), read_file(&file)?]);
        }
        Ok(fingerprint(pieces))
    }

    fn bake(&self, recipe: &Recipe, data: &Path) -> Result<Baked> {
        let source = self.source();
        let name = stem(source);
        Ok(match self {
            Self::Atlas(_) => {
                let unlisted = || format!("sprites/{name} needs an entry in bake.json");
                let shape = *recipe.atlases.get(&name).with_context(unlisted)?;
                let index_file = format!("atlases/{name}.json");
                let stored = data.join(&index_file);
                let previous = stored.exists().then(|| read_json(&stored)).transpose()?;
                let (png, index) = bake_atlas(&files(source, "svg")?, shape, previous)
                    .with_context(|| format!("sprites/{name}"))?;
                vec![(format!("atlases/{name}.png"), png), (index_file, index.to_json()?.into())]
            }
            Self::Picture(_) => {
                ensure!(
                    !recipe.atlases.contains_key(&name),
                    "pictures/{name}.svg has the name of an atlas, and each needs a material of its own; rename it"
                );
                let jpeg = bake_picture(source, recipe.picture_pixels_per_unit)?;
                vec![(format!("pictures/{name}.jpg"), jpeg)]
            }
            Self::StoryPanel(_) => {
                /// Sharp on a phone, where one panel fills the window.
                const PIXELS_PER_UNIT: f64 = 1.4;
                let scale = PIXELS_PER_UNIT.try_into().map_err(anyhow::Error::msg)?;
                vec![(format!("story/{name}.jpg"), bake_picture(source, scale)?)]
            }
            Self::Rig(_) => {
                let no_parts = || {
                    format!(
                        "{}: it has no parts; give groups at its top level a data-pivot",
                        source.display()
                    )
                };
                let ((png, index), [picture, list, _]) =
                    (bake_rig(source)?.with_context(no_parts)?, rig_files(&name));
                vec![(picture, png), (list, index.to_json()?.into())]
            }
            Self::Icon(_) => vec![(ICON_FILE.into(), bake_icon(source)?)],
            Self::Music(_) => vec![(format!("audio/music/{name}.ogg"), bake_music(source)?)],
            Self::Effect(_) => vec![(format!("audio/effects/{name}.ogg"), bake_effect(source)?)],
        })
    }
}

fn has_parts(drawing: &Path) -> Result<bool> {
    let bytes = read_file(drawing)?;
    Ok(castle_rules::text_file::decode(&drawing.display().to_string(), &bytes)?
        .contains("data-pivot"))
}

fn read_json<T: DeserializeOwned>(path: &Path) -> Result<T> {
    Ok(parse_json(&path.display().to_string(), &read_file(path)?)?)
}

fn write(data: &Path, file: &str, bytes: &[u8]) -> Result<()> {
    crate::output::write(&data.join(file), bytes)
}

fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

fn files(folder: &Path, extension: &str) -> Result<Vec<PathBuf>> {
    list(folder, |path| path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension)))
}

/// In the order of their names, without the hidden files that editors and systems leave behind.
fn list(folder: &Path, wanted: impl Fn(&Path) -> bool) -> Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder).with_context(|| folder.display().to_string())?;
    let mut paths = entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    paths.retain(|path| wanted(path) && !stem(path).starts_with('.'));
    paths.sort();
    Ok(paths)
}
