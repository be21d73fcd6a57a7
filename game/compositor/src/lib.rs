//! Draws a crowd of sprites on the processor, and only where they show.
//!
//! A software OpenGL fills every pixel of every sprite, back to front. This goes front to back, and
//! skips each pixel that nothing more can show through. It is a crate of its own so that it is optimised
//! in every profile.

mod image;
mod lanes;
mod layer;
#[cfg(test)]
mod tests;

pub use image::Image;
pub use layer::Layer;

use layer::PlacedLayer;
use rayon::prelude::*;

/// A thread takes this many rows at a time, which stay in its cache.
const BAND_HEIGHT: usize = 16;

/// Fills `pixels`, rows of blue, green, red and alpha from the top, with `layers` over black.
/// The first layer is at the back.
pub fn composite(layers: &[Layer], width: usize, pixels: &mut [[u8; 4]]) {
    let layers = Vec::from_iter(layers.iter().rev().filter_map(PlacedLayer::new));
    let bands = pixels.par_chunks_mut(BAND_HEIGHT * width.max(1)).enumerate();
    bands.for_each_init(Vec::new, |sums, (index, band)| {
        sums.clear();
        sums.resize(band.len(), lanes::Sum::default());
        for layer in &layers {
            layer.add_behind(index * BAND_HEIGHT, width, sums);
        }
        band.iter_mut().zip(sums).for_each(|(pixel, sum)| *pixel = sum.over_black());
    });
}
