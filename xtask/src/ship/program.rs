//! The web game's WebAssembly, and the script that binds it to the page.

use super::{Files, cargo};
use anyhow::{Context, Result};
use fyrox::{
    gui::font::{BOLD_ITALIC, BUILT_IN_BOLD, BUILT_IN_ITALIC},
    scene::skybox::SkyBoxKind,
};
use wasm_bindgen_cli_support::Bindgen;

pub const FILE: &str = "pkg/executor_wasm_bg.wasm";
const NAME: &str = "executor_wasm";

/// `has_deep_pictures` is whether the data has any with 16 bits to a channel.
pub fn build(has_deep_pictures: bool) -> Result<Files> {
    let flags = ["--package=executor-wasm", "--profile=web", "--target", cargo::WEB_TARGET];
    let built = cargo::build(cargo::web_cargo()?, NAME, &flags)?;
    let mut wasm = super::read(&built)?;
    blank_skybox(&mut wasm)?;
    blank_lighting_table(&mut wasm)?;
    blank_styled_fonts(&mut wasm)?;
    if !has_deep_pictures {
        blank_alpha_table(&mut wasm)?;
    }

    let mut bindgen = Bindgen::new();
    bindgen
        .input_bytes(NAME, wasm)
        .web(true)?
        .remove_name_section(true)
        .remove_producers_section(true);
    let mut bound = bindgen.generate_output()?;
    let script = bound.js().as_bytes().to_vec();
    Ok([(format!("pkg/{NAME}.js"), script), (FILE.into(), bound.wasm_mut().emit_wasm())].into())
}

/// The engine carries six pictures of a sky, an eighth of the download, that this game never
/// shows. Each becomes one pixel followed by zeros, which a PNG reader ignores and gzip removes.
fn blank_skybox(wasm: &mut [u8]) -> Result<()> {
    let pixel = bakery::art::rgb_png(1, 1, &[0; 3])?;
    for face in SkyBoxKind::built_in_skybox_textures() {
        let picture = &face.data_source.as_ref().context("the skybox has no source")?.bytes;
        blank(wasm, picture).context("the skybox is not in the program")?[..pixel.len()]
            .copy_from_slice(&pixel);
    }
    Ok(())
}

/// Likewise a table for lighting 3D surfaces, which the engine keeps to itself.
fn blank_lighting_table(wasm: &mut [u8]) -> Result<()> {
    let flags = ["--locked", "--filter-platform", cargo::WEB_TARGET].map(String::from);
    let all = cargo_metadata::MetadataCommand::new()
        .current_dir(crate::checkout())
        .other_options(flags)
        .exec()?;
    let engine = all
        .packages
        .iter()
        .find(|it| *it.name == "fyrox-impl")
        .context("the engine is not used")?;
    let table = engine.manifest_path.with_file_name("src/renderer/brdf_256x256_256samples.bin");
    blank(wasm, &super::read(table.as_std_path())?)
        .context("the lighting table is not in the program")?;
    Ok(())
}

/// Likewise the letters of its bold and italic fonts. It reads those as it starts, so they stay fonts.
fn blank_styled_fonts(wasm: &mut [u8]) -> Result<()> {
    for font in [&BUILT_IN_BOLD, &BUILT_IN_ITALIC, &BOLD_ITALIC] {
        let file = &font.data_source.as_ref().context("the font has no source")?.bytes;
        // A table's entry in a font's directory is its name, a checksum, its start and its length.
        let entry =
            &file[memchr::memmem::find(file, b"glyf").context("the font has no letters")?..];
        let number =
            |at: usize| entry[at..][..4].iter().fold(0, |sum, &it| sum << 8 | usize::from(it));
        blank(wasm, &file[number(8)..][..number(12)]).context("the font is not in the program")?;
    }
    Ok(())
}

/// Likewise the reciprocal of each 16-bit alpha, with which the engine scales only such pictures.
fn blank_alpha_table(wasm: &mut [u8]) -> Result<()> {
    let reciprocal = |alpha: u64| ((0xffff << 34) / alpha).div_ceil(2).to_le_bytes();
    let table = Vec::from_iter((1..=0xffff).flat_map(reciprocal));
    blank(wasm, &table).map(drop).context("the table of alphas is not in the program")
}

/// Returns the place where these bytes were.
fn blank<'a>(wasm: &'a mut [u8], bytes: &[u8]) -> Option<&'a mut [u8]> {
    let start = memchr::memmem::find(wasm, bytes)?;
    let place = &mut wasm[start..][..bytes.len()];
    place.fill(0);
    Some(place)
}
