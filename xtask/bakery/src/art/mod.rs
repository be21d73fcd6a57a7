//! SVG drawings into atlases, rigs and full-screen pictures.

mod packing;
mod raster;
mod rig;

pub use packing::AtlasIndex;
pub use rig::{RigIndex, bake_rig};

use anyhow::{Result, ensure};
use castle_rules::{Real, Whole};
use raster::{Drawing, Image};
use serde::Deserialize;
use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};

pub type PixelsPerUnit = Real<10, 8>;

/// `art/bake.json`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Recipe {
    pub picture_pixels_per_unit: PixelsPerUnit,
    /// By the name of the folder under `art/sprites/`.
    pub atlases: BTreeMap<String, AtlasRecipe>,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AtlasRecipe {
    width: Whole<16, 4096>,
    height: Whole<16, 4096>,
    pixels_per_unit: PixelsPerUnit,
}

/// A JPEG of one drawing.
pub fn bake_picture(source: &Path, pixels_per_unit: PixelsPerUnit) -> Result<Vec<u8>> {
    let drawing = Drawing::read(source)?;
    let image = drawing.render(drawing.pixel_size(pixels_per_unit))?;
    ensure!(
        image.clear_share() < 0.005,
        "{}: a backdrop must fill its page, as what it leaves clear would be black",
        source.display()
    );
    image.jpeg()
}

/// A PNG of one drawing, at the size that systems want of an icon.
pub fn bake_icon(source: &Path) -> Result<Vec<u8>> {
    Drawing::read(source)?.render((256, 256))?.png()
}

/// A PNG of all `sources` and its index. Sprites that `previous` lists stay exactly where they are.
pub fn bake_atlas(
    sources: &[PathBuf],
    recipe: AtlasRecipe,
    previous: Option<AtlasIndex>,
) -> Result<(Vec<u8>, AtlasIndex)> {
    let mut drawings = BTreeMap::new();
    for source in sources {
        let name = source.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        drawings.insert(name, Drawing::read(source)?);
    }
    let sizes = drawings
        .iter()
        .map(|(name, drawing)| (name.clone(), drawing.pixel_size(recipe.pixels_per_unit)))
        .collect();
    let index = AtlasIndex::arrange(recipe, previous, &sizes)?;

    let mut atlas = Image::blank(index.width, index.height);
    for (name, drawing) in &drawings {
        let [x, y, width, height] = index.sprites[name];
        paste(drawing, &mut atlas, (x, y), (width, height))?;
    }
    Ok((atlas.png()?, index))
}

fn paste(drawing: &Drawing, onto: &mut Image, at: (u32, u32), size: (u32, u32)) -> Result<()> {
    let mut sprite = drawing.render(size)?;
    sprite.round_edge_colours();
    sprite.bleed_colour();
    onto.paste_extruded(&sprite, at, packing::PADDING);
    Ok(())
}

/// A PNG of RGB rows, top first.
pub fn rgb_png(width: u32, height: u32, rgb: &[u8]) -> Result<Vec<u8>> {
    raster::write_png(width, height, png::ColorType::Rgb, |writer| writer.write_image_data(rgb))
}

/// A PNG of one drawing, with its longer side so many pixels.
pub fn bake_drawing(source: &Path, longer_side: u32) -> Result<Vec<u8>> {
    let drawing = Drawing::read(source)?;
    drawing.render(drawing.fitted_size(longer_side))?.png()
}
