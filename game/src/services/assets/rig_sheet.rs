//! Loads rigs. Those that are seen together go on one texture, so that a crowd takes one draw call.

use super::{
    atlas::Sprite,
    loader::{Loader, mounted},
    motion::MotionFile,
    rig::{Part, Rig},
    texture::texture_from,
};
use castle_rules::{Problem, Real, Vec2, text_file::parse_json};
use fyrox::{
    core::{futures::future::join_all, math::Rect},
    resource::texture::{TextureResource, TextureWrapMode},
};
use image::{RgbaImage, imageops};
use serde::Deserialize;
use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
};

const FOLDER: &str = "rigs";
const DEFAULTS_FILE: &str = "motions/default.json";
const WIDTH: u32 = 2048;
/// Larger textures fail on many phones.
const MOST_HEIGHT: u32 = 4096;

/// The figures that are seen together, by the names of their drawings.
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

struct Files {
    name: String,
    picture: RgbaImage,
    index: Index,
    motion: MotionFile,
}

pub struct RigSheet {
    /// All that were asked for, those without a rig too.
    troupe: Troupe,
    rigs: BTreeMap<String, Rig>,
    pub textures: Vec<TextureResource>,
}

impl RigSheet {
    /// As if none of them had a rig.
    pub fn lacking(troupe: Troupe) -> Self {
        Self { troupe, rigs: BTreeMap::new(), textures: Vec::new() }
    }

    pub async fn load(loader: &Loader, troupe: Troupe) -> Result<Self, Problem> {
        let (there, defaults) = (loader.files_in(FOLDER), read_defaults(loader).await?);
        let rigged = troupe.iter().filter(|it| there.contains(&mounted(&rig_files(it)[0])));
        let files = join_all(rigged.map(|name| read(loader, name))).await;
        let mut files = files.into_iter().collect::<Result<Vec<_>, _>>()?;
        files.sort_by_key(|it| Reverse(it.picture.height()));

        let mut sheet = Self::lacking(troupe);
        while !files.is_empty() {
            let (corners, height) = arrange(&files);
            let mut image = RgbaImage::new(WIDTH, height);
            for (it, &(x, y)) in files.iter().zip(&corners) {
                imageops::replace(&mut image, &it.picture, x.into(), y.into());
            }
            let texture = texture_from(&image, TextureWrapMode::ClampToEdge)
                .map_err(|cause| Problem::new(FOLDER, cause))?;
            for (it, &(x, y)) in files.drain(..corners.len()).zip(&corners) {
                let sprite = |cell: [u16; 4]| {
                    let [left, top, w, h] = cell.map(f32::from);
                    let (across, down) = (WIDTH as f32, height as f32);
                    let (u, v) = ((x as f32 + left) / across, (y as f32 + top) / down);
                    let size = Vec2::new(w, h) * (1.0 / it.index.pixels_per_unit.get() as f32);
                    let uv = Rect::new(u, v, w / across, h / down);
                    Sprite { texture: texture.clone(), uv, size }
                };
                sheet.rigs.insert(it.name.clone(), assemble(&it, sprite, &defaults)?);
            }
            sheet.textures.push(texture);
        }
        Ok(sheet)
    }

    pub fn get(&self, name: &str) -> Option<&Rig> {
        self.rigs.get(name)
    }
}

/// The rigs that the open panels need.
pub struct Rigs {
    sheets: Vec<RigSheet>,
    plain: Rig,
    /// A pack's species, each with the figure whose rig it borrows, if it has no picture of its own.
    pub(super) guests: BTreeMap<String, Option<String>>,
}

impl Rigs {
    pub async fn load(loader: &Loader) -> Result<Self, Problem> {
        Ok(Self {
            sheets: Vec::new(),
            guests: BTreeMap::new(),
            plain: Rig::plain(&read_defaults(loader).await?),
        })
    }

    /// A figure that has none, or whose own is still on its way, gets one without parts.
    pub fn get(&self, name: &str) -> &Rig {
        let find = |name| self.sheets.iter().find_map(|it| it.get(name));
        self.figure_of(name).and_then(find).unwrap_or(&self.plain)
    }

    fn figure_of<'a>(&'a self, name: &'a str) -> Option<&'a str> {
        self.guests.get(name).map_or(Some(name), Option::as_deref)
    }

    /// Those whose rigs this troupe needs.
    pub fn figures_of(&self, troupe: &Troupe) -> Troupe {
        troupe.iter().filter_map(|it| self.figure_of(it)).map(Into::into).collect()
    }

    pub fn covers(&self, troupe: &Troupe) -> bool {
        troupe.is_empty() || self.sheets.iter().any(|it| troupe.is_subset(&it.troupe))
    }

    pub fn add(&mut self, sheet: RigSheet) {
        self.sheets.push(sheet);
    }

    /// Takes out those that none of these troupes is on.
    pub fn shed(&mut self, wanted: &[Troupe]) -> impl Iterator<Item = RigSheet> {
        self.sheets.extract_if(.., move |sheet| {
            wanted.iter().all(|it| it.is_empty() || !it.is_subset(&sheet.troupe))
        })
    }
}

/// Reads all that a rig needs, and says what is wrong with it.
pub async fn check_rig(loader: &Loader, name: &str) -> Result<(), Problem> {
    let files = read(loader, name).await?;
    let texture = fyrox::resource::texture::PLACEHOLDER.resource();
    let blank = Sprite { texture, uv: Rect::default(), size: Vec2::default() };
    assemble(&files, |_| blank.clone(), &MotionFile::default()).map(drop)
}

async fn read_defaults(loader: &Loader) -> Result<MotionFile, Problem> {
    parse_json(DEFAULTS_FILE, &loader.bytes(DEFAULTS_FILE).await?)
}

async fn read(loader: &Loader, name: &str) -> Result<Files, Problem> {
    let files = rig_files(name);
    let bytes = join_all(files.iter().map(|it| loader.bytes(it))).await;
    let bytes = bytes.into_iter().collect::<Result<Vec<_>, _>>()?;
    let picture = image::load_from_memory(&bytes[0]).map_err(|it| Problem::new(&files[0], it))?;
    if picture.width() > WIDTH || picture.height() > MOST_HEIGHT {
        let cause = format!("it is over {WIDTH} by {MOST_HEIGHT} pixels; draw smaller parts");
        return Err(Problem::new(&files[0], cause));
    }
    Ok(Files {
        name: name.into(),
        picture: picture.into_rgba8(),
        index: parse_json(&files[1], &bytes[1])?,
        motion: parse_json(&files[2], &bytes[2])?,
    })
}

fn assemble(
    Files { name, index, motion, .. }: &Files,
    sprite: impl Fn([u16; 4]) -> Sprite,
    defaults: &MotionFile,
) -> Result<Rig, Problem> {
    let part = |it: &PartEntry| {
        let (sprite, unit) = (sprite(it.cell), 1.0 / index.pixels_per_unit.get() as f32);
        Part {
            name: it.id.clone(),
            parent: it.parent.clone(),
            pivot: Vec2::new(it.pivot[0], it.pivot[1]),
            is_hidden: it.hidden,
            centre: Vec2::new(it.corner[0], it.corner[1]) * unit + sprite.size * 0.5,
            sprite,
        }
    };
    let [_, list, motion_file] = rig_files(name);
    Rig::new(sprite(index.whole), index.parts.iter().map(part).collect(), defaults)
        .ok_or_else(|| {
            Problem::new(list, "its parts do not hang together; run `cargo xtask bake`")
        })?
        .with_motion(motion, &motion_file)
}

/// The corners of as many as fit on shelves, and the height that those take.
fn arrange(files: &[Files]) -> (Vec<(u32, u32)>, u32) {
    let (mut corners, mut x, mut top, mut bottom) = (Vec::new(), 0, 0, 0);
    for (width, height) in files.iter().map(|it| it.picture.dimensions()) {
        if x + width > WIDTH {
            (x, top) = (0, bottom);
        }
        if top + height > MOST_HEIGHT {
            break;
        }
        corners.push((x, top));
        (x, bottom) = (x + width, bottom.max(top + height));
    }
    (corners, bottom)
}
