//! The drawings that animate monsters. Only those of the monsters at hand are loaded, and into one
//! texture, so that a crowd takes one draw call.

use super::{atlas::Sprite, loader::Loader};
use castle_rules::{Problem, SpeciesId, Vec2, text_file::parse_json};
use fyrox::{
    asset::untyped::ResourceKind,
    core::{Uuid, futures::future::join_all, math::Rect},
    resource::texture::{
        CompressionOptions, TextureImportOptions, TextureResource, TextureResourceExtension,
        TextureWrapMode,
    },
};
use image::{GenericImage, ImageEncoder, RgbaImage, codecs::tga::TgaEncoder, imageops::crop_imm};
use serde::{Deserialize, Serialize};
use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
};
use strum_macros::{AsRefStr, EnumIter};

const FOLDER: &str = "monsters";
/// Pixels round each pose in its cell, as in an atlas.
const PADDING: u32 = 4;
const WIDTH: u32 = 2048;
/// Larger textures fail on many phones.
const MOST_HEIGHT: u32 = 4096;

/// The end of a drawing's name, as in `imp-fall`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, AsRefStr, EnumIter, Serialize, Deserialize)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub enum Pose {
    Left,
    Right,
    Fall,
    Hurt,
    /// Using its trait, or about to.
    Act,
    /// In its shell, or underground.
    Hiding,
    /// Without its shield.
    BareLeft,
    BareRight,
    BareHurt,
}

impl Pose {
    pub fn without_shield(self) -> Self {
        match self {
            Self::Left | Self::Fall | Self::Act => Self::BareLeft,
            Self::Right => Self::BareRight,
            Self::Hurt => Self::BareHurt,
            _ => self,
        }
    }

    /// For a species that lacks it. After the last comes the portrait.
    pub(super) fn stand_in(self) -> Option<Self> {
        match self {
            Self::Fall | Self::Act | Self::BareLeft => Some(Self::Left),
            Self::BareRight => Some(Self::Right),
            Self::Hiding | Self::BareHurt => Some(Self::Hurt),
            Self::Left | Self::Right | Self::Hurt => None,
        }
    }
}

/// A species' row of poses, and the list that names them.
pub fn poses_files(species: &str) -> [String; 2] {
    ["png", "json"].map(|extension| format!("{FOLDER}/{species}.{extension}"))
}

/// A species needs only its portrait. Each pose that it has makes it livelier.
#[derive(Default)]
pub struct Poses {
    sprites: BTreeMap<SpeciesId, Vec<(Pose, Sprite)>>,
    pub texture: Option<TextureResource>,
}

impl Poses {
    /// As if none of them had any.
    pub fn lacking(species: &BTreeSet<SpeciesId>) -> Self {
        Self { sprites: species.iter().map(|id| (id.clone(), Vec::new())).collect(), texture: None }
    }

    pub async fn load(loader: &Loader, species: &BTreeSet<SpeciesId>) -> Result<Self, Problem> {
        let files = loader.files_in(FOLDER);
        let drawn = species
            .iter()
            .filter(|id| files.iter().any(|it| it.ends_with(&poses_files(id.as_str())[0])));
        let mut cells = Vec::new();
        for row in join_all(drawn.map(|id| load_cells(loader, id))).await {
            cells.extend(row?);
        }
        let (mut poses, corners) = (Self::lacking(species), arrange(&mut cells));
        let bottoms = cells.iter().zip(&corners).map(|((.., cell), (_, y))| y + cell.height());
        let Some(height) = bottoms.max() else { return Ok(poses) };

        let mut sheet = RgbaImage::new(WIDTH, height);
        let refuse = |error| Problem::new(FOLDER, error);
        for ((.., cell), &(x, y)) in cells.iter().zip(&corners) {
            sheet.copy_from(cell, x, y).map_err(refuse)?;
        }
        let texture = poses.texture.insert(to_texture(&sheet)?);
        for ((id, pose, cell), (x, y)) in cells.into_iter().zip(corners) {
            let [x, y] = [x, y].map(|it| (it + PADDING) as f32);
            let [w, h] =
                [cell.width(), cell.height()].map(|it| it.saturating_sub(2 * PADDING) as f32);
            let (across, down) = (WIDTH as f32, height as f32);
            let uv = Rect::new(x / across, y / down, w / across, h / down);
            let sprite = Sprite { texture: texture.clone(), uv, size: Vec2::new(w, h) };
            poses.sprites.entry(id.clone()).or_default().push((pose, sprite));
        }
        Ok(poses)
    }

    pub fn covers(&self, species: &BTreeSet<SpeciesId>) -> bool {
        species.iter().all(|id| self.sprites.contains_key(id))
    }

    pub fn get(&self, species: &SpeciesId, pose: Pose) -> Option<&Sprite> {
        self.sprites.get(species)?.iter().find(|(own, _)| *own == pose).map(|(_, sprite)| sprite)
    }
}

type Cell<'a> = (&'a SpeciesId, Pose, RgbaImage);

async fn load_cells<'a>(loader: &Loader, species: &'a SpeciesId) -> Result<Vec<Cell<'a>>, Problem> {
    let [picture, list] = poses_files(species.as_str());
    let poses: Vec<Pose> = parse_json(&list, &loader.bytes(&list).await?)?;
    let row = image::load_from_memory(&loader.bytes(&picture).await?);
    let row = row.map_err(|error| Problem::new(&picture, error))?.into_rgba8();
    let width = row.width() / poses.len().max(1) as u32;
    let cell = |place| crop_imm(&row, place * width, 0, width, row.height()).to_image();
    Ok(poses.into_iter().zip(0..).map(|(pose, place)| (species, pose, cell(place))).collect())
}

/// Sorts them into shelves, and returns their corners. Those for which there is no room get none.
fn arrange(cells: &mut Vec<Cell>) -> Vec<(u32, u32)> {
    cells.retain(|(.., cell)| cell.width() <= WIDTH);
    cells.sort_by_key(|(.., cell)| Reverse(cell.height()));
    let (mut x, mut top, mut bottom) = (0, 0, 0);
    let corners = cells.iter().map_while(|(.., cell)| {
        if x + cell.width() > WIDTH {
            (x, top) = (0, bottom);
        }
        let corner = (x, top);
        (x, bottom) = (x + cell.width(), bottom.max(top + cell.height()));
        (bottom <= MOST_HEIGHT).then_some(corner)
    });
    corners.collect()
}

/// The engine makes mip-maps only for a picture that it reads as a file.
fn to_texture(sheet: &RgbaImage) -> Result<TextureResource, Problem> {
    let mut file = Vec::new();
    let encoder = TgaEncoder::new(&mut file).disable_rle();
    let written =
        encoder.write_image(sheet, sheet.width(), sheet.height(), image::ColorType::Rgba8.into());
    written.map_err(|error| Problem::new(FOLDER, error))?;
    let options = TextureImportOptions::default()
        .with_s_wrap_mode(TextureWrapMode::ClampToEdge)
        .with_t_wrap_mode(TextureWrapMode::ClampToEdge)
        .with_anisotropy(1.0)
        .with_compression(CompressionOptions::NoCompression)
        .with_lod_bias(-0.5);
    TextureResource::load_from_memory(Uuid::new_v4(), ResourceKind::Embedded, &file, options)
        .map_err(|error| Problem::new(FOLDER, error))
}
