//! Frames of the game as an animated GIF.

use anyhow::{Context, Result};
use castle_game::desktop::WindowSize;
use image::{RgbImage, imageops};
use rayon::prelude::*;

/// Six seconds, at 20 frames a second.
pub const FRAMES: usize = 120;
pub const TICKS_PER_FRAME: u32 = 3;
const HUNDREDTHS_PER_FRAME: u16 = 5;
const WIDEST: u32 = 800;
/// The colour that lets the frame before show through.
const UNCHANGED: u8 = 255;

/// All frames share one palette, and each holds only what has changed, so the scenery is stored once.
pub fn gif(frames: &[(WindowSize, Vec<u8>)]) -> Result<Vec<u8>> {
    let shrink = |(size, rgb): &(WindowSize, Vec<u8>)| {
        let (picture, width) =
            (RgbImage::from_raw(size.width, size.height, rgb.clone())?, size.width.min(WIDEST));
        Some(imageops::resize(
            &picture,
            width,
            size.height * width / size.width,
            imageops::Triangle,
        ))
    };
    let frames: Vec<_> =
        frames.par_iter().map(shrink).collect::<Option<_>>().context("a frame is cut short")?;
    let (width, height) = frames.first().context("there are no frames")?.dimensions();
    let opaque = |pixel: &image::Rgb<u8>| [pixel[0], pixel[1], pixel[2], u8::MAX];
    let samples =
        Vec::from_iter(frames.iter().step_by(20).flat_map(|it| it.pixels()).flat_map(opaque));
    let palette = color_quant::NeuQuant::new(10, UNCHANGED.into(), &samples);
    let index = |frame: &RgbImage| {
        Vec::from_iter(frame.pixels().map(|it| palette.index_of(&opaque(it)) as u8))
    };
    let frames: Vec<_> = frames.par_iter().map(index).collect();

    let (width, height) = (width.try_into()?, height.try_into()?);
    let colours = [palette.color_map_rgb(), vec![0; 3]].concat();
    let mut encoder = gif::Encoder::new(Vec::new(), width, height, &colours)?;
    encoder.set_repeat(gif::Repeat::Infinite)?;
    let mut before = &vec![UNCHANGED; frames[0].len()];
    for now in &frames {
        let changes =
            now.iter().zip(before).map(|(now, then)| if now == then { UNCHANGED } else { *now });
        let frame = gif::Frame::from_indexed_pixels(
            width,
            height,
            Vec::from_iter(changes),
            Some(UNCHANGED),
        );
        encoder.write_frame(&gif::Frame { delay: HUNDREDTHS_PER_FRAME, ..frame })?;
        before = now;
    }
    Ok(encoder.into_inner()?)
}
