use super::PixelsPerUnit;
use anyhow::{Context, Result, bail, ensure};
use libdeflater::{CompressionLvl, Compressor};
use mozjpeg_rs::{Encoder, Subsampling};
use resvg::{
    tiny_skia::{Pixmap, Transform},
    usvg::{Options, Tree, roxmltree},
};
use std::{collections::HashMap, path::Path};

/// Larger textures fail on many phones.
const MAX_SIDE: u32 = 4096;

pub(super) struct Drawing(Tree, String);

pub(super) fn read_text(path: &Path) -> Result<String> {
    let name = path.display().to_string();
    let bytes = std::fs::read(path).with_context(|| name.clone())?;
    Ok(castle_rules::text_file::decode(&name, &bytes)?.to_string())
}

/// The renderer leaves out what it cannot draw, without a word.
fn refuse_what_would_be_left_out(document: &roxmltree::Document, options: &Options) -> Result<()> {
    for element in document.descendants() {
        let line = document.text_pos_at(element.range().start).row;
        match element.tag_name().name() {
            "text" | "flowRoot" | "foreignObject" => {
                bail!("line {line}: text cannot be baked; turn it into paths")
            }
            "image" => {
                let link =
                    element.attributes().find(|it| it.name() == "href").map_or("", |it| it.value());
                ensure!(
                    link.starts_with("data:"),
                    "line {line}: it links to a picture; embed the picture instead"
                );
                let alone = format!(
                    r#"<svg xmlns="http://www.w3.org/2000/svg" width="32" height="32"><image width="32" height="32" href="{}"/></svg>"#,
                    link.replace(['"', '&', '<'], "")
                );
                let alone = Drawing(Tree::from_str(&alone, options)?, String::new());
                ensure!(
                    alone.render((32, 32)).is_ok(),
                    "line {line}: its embedded picture is damaged, or not a PNG, JPEG, GIF or WebP"
                );
            }
            _ => {}
        }
    }
    Ok(())
}

pub(super) fn parse_xml(text: &str) -> Result<roxmltree::Document<'_>> {
    let options = roxmltree::ParsingOptions { allow_dtd: true, ..Default::default() };
    Ok(roxmltree::Document::parse_with_options(text, options)?)
}

impl Drawing {
    pub fn read(path: &Path) -> Result<Self> {
        Self::parse(&read_text(path)?, path)
    }

    pub fn parse(text: &str, path: &Path) -> Result<Self> {
        let (name, options) = (path.display().to_string(), Options::default());
        let document = parse_xml(text).with_context(|| name.clone())?;
        refuse_what_would_be_left_out(&document, &options).with_context(|| name.clone())?;
        Ok(Self(Tree::from_xmltree(&document, &options).with_context(|| name.clone())?, name))
    }

    pub fn pixel_size(&self, scale: PixelsPerUnit) -> (u32, u32) {
        let pixels = |units: f32| (f64::from(units) * scale.get()).round().min(1e6) as u32;
        (pixels(self.0.size().width()), pixels(self.0.size().height()))
    }

    pub fn fitted_size(&self, longer_side: u32) -> (u32, u32) {
        let size = self.0.size();
        let pixels = |units: f32| {
            (units * longer_side as f32 / size.width().max(size.height())).round() as u32
        };
        (pixels(size.width()), pixels(size.height()))
    }

    pub fn render(&self, (width, height): (u32, u32)) -> Result<Image> {
        let name = &self.1;
        ensure!(
            width.max(height) <= MAX_SIDE,
            "{name}: the picture is over {MAX_SIDE} pixels a side"
        );
        let mut pixmap =
            Pixmap::new(width, height).with_context(|| format!("{name}: it has no size"))?;
        let size = self.0.size();
        let scale =
            Transform::from_scale(width as f32 / size.width(), height as f32 / size.height());
        resvg::render(&self.0, scale, &mut pixmap.as_mut());
        ensure!(
            pixmap.pixels().iter().any(|it| it.alpha() > 0),
            "{name}: nothing is drawn on its page"
        );
        let straight = pixmap.pixels().iter().map(|pixel| pixel.demultiply());
        let pixels = straight.map(|c| [c.red(), c.green(), c.blue(), c.alpha()]).collect();
        Ok(Image { width, height, pixels })
    }
}

/// RGBA, not premultiplied.
pub(super) struct Image {
    pub width: u32,
    pub height: u32,
    pixels: Vec<[u8; 4]>,
}

impl Image {
    pub fn blank(width: u32, height: u32) -> Self {
        Self { width, height, pixels: vec![[0; 4]; (width * height) as usize] }
    }

    /// Cut down to what is drawn and a clear pixel round that, with where its top left was.
    pub fn trimmed(&self) -> (Self, [u32; 2]) {
        let drawn = (0..).zip(&self.pixels).filter(|(_, pixel)| pixel[3] > 0);
        let (mut from, mut to) = ([self.width, self.height], [0, 0]);
        for (x, y) in drawn.map(|(index, _): (u32, _)| (index % self.width, index / self.width)) {
            from = [from[0].min(x.saturating_sub(1)), from[1].min(y.saturating_sub(1))];
            to = [to[0].max(x + 2).min(self.width), to[1].max(y + 2).min(self.height)];
        }
        let row = |y| (from[0]..to[0]).map(move |x| self.pixels[(y * self.width + x) as usize]);
        let (width, height) = (to[0].saturating_sub(from[0]), to[1].saturating_sub(from[1]));
        (Self { width, height, pixels: (from[1]..to[1]).flat_map(row).collect() }, from)
    }

    /// The share of it that can be seen through.
    pub fn clear_share(&self) -> f32 {
        self.pixels.iter().filter(|pixel| pixel[3] < 128).count() as f32 / self.pixels.len() as f32
    }

    /// The thousands of blends along outlines are most of a PNG's bytes. Rounding them is not
    /// seen. Between them, solid colours and even opacities stay exact.
    pub fn round_edge_colours(&mut self) {
        const FLAT_FROM: u32 = 24;
        const STEP: u16 = 17;
        let round = |channel: u8| ((u16::from(channel) + STEP / 2) / STEP * STEP) as u8;
        let mut counts = HashMap::<_, u32>::new();
        for &pixel in &self.pixels {
            *counts.entry(pixel).or_default() += 1;
        }
        for pixel in &mut self.pixels {
            let [red, green, blue, alpha] = *pixel;
            if counts[pixel] < FLAT_FROM {
                *pixel = pixel.map(round);
            } else if alpha < u8::MAX {
                *pixel = [round(red), round(green), round(blue), alpha];
            }
        }
    }

    /// Gives clear pixels their neighbour's colour, so that filtering adds no dark fringe.
    pub fn bleed_colour(&mut self) {
        const REACH: usize = 4;
        let width = self.width as usize;
        let mut coloured: Vec<bool> = self.pixels.iter().map(|pixel| pixel[3] > 0).collect();
        for _ in 0..REACH {
            let before = coloured.clone();
            for index in (0..before.len()).filter(|&index| !before[index]) {
                let left = (index % width > 0).then(|| index - 1);
                let right = (index % width + 1 < width).then_some(index + 1);
                let neighbours = [left, right, index.checked_sub(width), Some(index + width)];
                let source =
                    neighbours.into_iter().flatten().find(|&i| before.get(i) == Some(&true));
                if let Some(source) = source {
                    let [red, green, blue, _] = self.pixels[source];
                    self.pixels[index] = [red, green, blue, 0];
                    coloured[index] = true;
                }
            }
        }
    }

    /// Repeats the sprite's edge into its padding, so that tiles meet without a seam.
    pub fn paste_extruded(&mut self, sprite: &Self, (left, top): (u32, u32), padding: u32) {
        for y in top.saturating_sub(padding)..self.height.min(top + sprite.height + padding) {
            for x in left.saturating_sub(padding)..self.width.min(left + sprite.width + padding) {
                let from_x = x.saturating_sub(left).min(sprite.width - 1);
                let from_y = y.saturating_sub(top).min(sprite.height - 1);
                self.pixels[(y * self.width + x) as usize] =
                    sprite.pixels[(from_y * sprite.width + from_x) as usize];
            }
        }
    }

    /// libdeflate's slowest level packs an atlas 8% tighter than the `png` crate's.
    pub fn png(&self) -> Result<Vec<u8>> {
        // Flat colour repeats exactly, so it packs best as it is.
        const NO_FILTER: &[u8] = &[0];
        let rows = self.pixels.chunks(self.width as usize);
        let rows =
            rows.flat_map(|row| [NO_FILTER, row.as_flattened()]).collect::<Vec<_>>().concat();
        let mut compressor = Compressor::new(CompressionLvl::best());
        let mut packed = vec![0; compressor.zlib_compress_bound(rows.len())];
        let length = compressor.zlib_compress(&rows, &mut packed)?;
        write_png(self.width, self.height, png::ColorType::Rgba, |writer| {
            writer.write_chunk(png::chunk::IDAT, &packed[..length])
        })
    }

    /// A third of a PNG's size. A 256-colour PNG is smaller still, but bands the skies.
    pub fn jpeg(&self) -> Result<Vec<u8>> {
        const QUALITY: u8 = 68;
        let rgb: Vec<u8> = self.pixels.iter().flat_map(|&[r, g, b, _]| [r, g, b]).collect();
        let encoder = Encoder::max_compression().quality(QUALITY).subsampling(Subsampling::S420);
        Ok(encoder.encode_rgb(&rgb, self.width, self.height)?)
    }
}

pub fn write_png(
    width: u32,
    height: u32,
    color: png::ColorType,
    write_pixels: impl FnOnce(&mut png::Writer<&mut Vec<u8>>) -> Result<(), png::EncodingError>,
) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width, height);
    encoder.set_color(color);
    let mut writer = encoder.write_header()?;
    write_pixels(&mut writer)?;
    writer.finish()?;
    Ok(bytes)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rounding_spares_solid_colours_and_even_opacities() {
        let (solid, veil, blend) = ([200, 31, 7, 255], [200, 31, 7, 40], [100, 31, 7, 90]);
        let pixels = [vec![solid; 24], vec![veil; 24], vec![blend]].concat();
        let mut image = Image { width: 49, height: 1, pixels };
        image.round_edge_colours();
        image.pixels.dedup();
        assert_eq!(image.pixels, [solid, [204, 34, 0, 40], [102, 34, 0, 85]]);
    }
}
