//! Loads rigs, and keeps those that the open panels need.

use super::{
    atlas::Sprite,
    loader::{Loader, mounted},
    motion::MotionFile,
    packed_picture::PackedPicture,
    rig::{Part, Rig},
};
use castle_rules::{Problem, Real, Vec2, text_file::parse_json};
use fyrox::{
    core::{futures::future::join_all, math::Rect},
    resource::texture::TextureResource,
};
use serde::Deserialize;
use std::collections::{BTreeMap, BTreeSet};

const FOLDER: &str = "rigs";
const DEFAULTS_FILE: &str = "motions/default.json";
const MOST_WIDTH: u32 = 2048;
const MOST_HEIGHT: u32 = 4096;

/// Figures, by the names of their drawings.
pub type Troupe = BTreeSet<String>;

/// Its parts' picture, their list, and its motions.
pub fn rig_files(name: &str) -> [String; 3] {
    [
        format!("{FOLDER}/{name}.png"),
        format!("{FOLDER}/{name}.json"),
        format!("motions/{name}.json"),
    ]
}

/// Every figure that has a rig.
pub fn rigged_figures(loader: &Loader) -> Troupe {
    let files = loader.files_in(FOLDER);
    files.iter().filter_map(|it| Some(it.file_stem()?.to_str()?.to_owned())).collect()
}

#[derive(Deserialize)]
struct Index {
    pixels_per_unit: Real<10, 8>,
    whole: [u16; 4],
    parts: Vec<PartEntry>,
}

#[derive(Deserialize)]
struct PartEntry {
    id: String,
    parent: Option<String>,
    pivot: [f32; 2],
    #[serde(default)]
    hidden: bool,
    corner: [f32; 2],
    cell: [u16; 4],
}

/// `None` for a figure that has no rig.
pub type LoadedRigs = Vec<(String, Option<Result<Rig, Problem>>)>;

pub struct Rigs {
    /// `None` for a figure that has no rig, or a damaged one.
    loaded: BTreeMap<String, Option<Rig>>,
    plain: Rig,
    /// A pack's species, each with the figure whose rig it borrows, if it has no picture of its own.
    pub(super) guests: BTreeMap<String, Option<String>>,
}

impl Rigs {
    pub async fn load(loader: &Loader) -> Result<Self, Problem> {
        Ok(Self {
            loaded: BTreeMap::new(),
            guests: BTreeMap::new(),
            plain: Rig::plain(&read_defaults(loader).await?),
        })
    }

    /// A figure that has none, or whose own is still on its way, gets one without parts.
    pub fn get(&self, name: &str) -> &Rig {
        let find = |name| self.loaded.get(name)?.as_ref();
        self.figure_of(name).and_then(find).unwrap_or(&self.plain)
    }

    fn figure_of<'a>(&'a self, name: &'a str) -> Option<&'a str> {
        self.guests.get(name).map_or(Some(name), Option::as_deref)
    }

    /// Drops the rigs that this troupe does not need, and returns the figures whose rigs it lacks.
    pub fn keep(&mut self, troupe: &Troupe) -> Troupe {
        let mut figures: Troupe =
            troupe.iter().filter_map(|it| self.figure_of(it)).map(Into::into).collect();
        self.loaded.retain(|name, _| figures.remove(name));
        figures
    }

    /// Returns what is wrong with the damaged ones.
    pub fn add(&mut self, rigs: LoadedRigs) -> Vec<Problem> {
        let mut problems = Vec::new();
        for (name, rig) in rigs {
            self.loaded.insert(name, rig.and_then(|it| it.map_err(|it| problems.push(it)).ok()));
        }
        problems
    }
}

pub async fn load_rigs(loader: &Loader, figures: Troupe) -> LoadedRigs {
    let there = &loader.files_in(FOLDER);
    let load = |name: String| async move {
        let is_rigged = there.contains(&mounted(&rig_files(&name)[0]));
        let rig = if is_rigged { Some(load_rig(loader, &name).await) } else { None };
        (name, rig)
    };
    join_all(figures.into_iter().map(load)).await
}

async fn read_defaults(loader: &Loader) -> Result<MotionFile, Problem> {
    parse_json(DEFAULTS_FILE, &loader.bytes(DEFAULTS_FILE).await?)
}

pub async fn load_rig(loader: &Loader, name: &str) -> Result<Rig, Problem> {
    let files = rig_files(name);
    let bytes = join_all(files.iter().map(|it| loader.bytes(it))).await;
    let bytes = bytes.into_iter().collect::<Result<Vec<_>, _>>()?;
    let picture = image::load_from_memory(&bytes[0]).map_err(|it| Problem::new(&files[0], it))?;
    if picture.width() > MOST_WIDTH || picture.height() > MOST_HEIGHT {
        let cause = format!("it is over {MOST_WIDTH} by {MOST_HEIGHT} pixels; draw smaller parts");
        return Err(Problem::new(&files[0], cause));
    }
    let index: Index = parse_json(&files[1], &bytes[1])?;
    let motion: MotionFile = parse_json(&files[2], &bytes[2])?;
    let (across, down) = (picture.width() as f32, picture.height() as f32);
    let texture = PackedPicture::new(&picture.into_rgba8()).into_texture();
    let texture = TextureResource::new_embedded(texture);
    let unit = 1.0 / index.pixels_per_unit.get() as f32;
    let sprite = |cell: [u16; 4]| {
        let [left, top, width, height] = cell.map(f32::from);
        let uv = Rect::new(left / across, top / down, width / across, height / down);
        Sprite { texture: texture.clone(), uv, size: Vec2::new(width, height) * unit }
    };
    let part = |it: &PartEntry| {
        let sprite = sprite(it.cell);
        Part {
            name: it.id.clone(),
            parent: it.parent.clone(),
            pivot: Vec2::new(it.pivot[0], it.pivot[1]),
            is_hidden: it.hidden,
            centre: Vec2::new(it.corner[0], it.corner[1]) * unit + sprite.size * 0.5,
            sprite,
        }
    };
    let parts = index.parts.iter().map(part).collect();
    let apart =
        || Problem::new(&files[1], "its parts do not hang together; run `cargo xtask bake`");
    Rig::new(sprite(index.whole), parts, &read_defaults(loader).await?)
        .ok_or_else(apart)?
        .with_motion(&motion, &files[2])
}
