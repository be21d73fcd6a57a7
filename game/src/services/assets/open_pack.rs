//! A level pack, ready to be played.

use super::{
    atlas::Sprite,
    pack_media::{check_picture_sizes, decode_picture},
    texture::texture_from,
};
use castle_rules::{
    Content, Problem, SpeciesId, Vec2,
    pack::{OwnFile, Pack},
};
use fyrox::{core::math::Rect, resource::texture::TextureWrapMode};
use image::{RgbaImage, imageops};
use std::{collections::BTreeMap, sync::Arc};

#[derive(Clone)]
pub struct OpenPack {
    pub pack: Arc<Pack>,
    /// The game's, with the pack's stages and species.
    pub content: Arc<Content>,
    /// Of the species that have a picture of their own.
    pub portraits: BTreeMap<SpeciesId, Sprite>,
}

impl OpenPack {
    /// Checks its rules. Its scenes and its music are checked as they are loaded.
    pub fn new(pack: Pack, game: &Content) -> Result<Self, Vec<Problem>> {
        let content = Arc::new(game.with_pack(&pack.file)?);
        check_picture_sizes(&pack)?;
        let mut portraits = BTreeMap::new();
        for file in pack.pictures() {
            let wearers = pack.file.monsters.iter().filter(|it| it.look.own() == Some(file));
            let sprite =
                wearers.clone().next().map(|_| portrait(file, pack.bytes(file))).transpose()?;
            portraits
                .extend(wearers.filter_map(|it| Some((it.species.id.clone(), sprite.clone()?))));
        }
        Ok(Self { pack: Arc::new(pack), content, portraits })
    }
}

/// A square like the game's own, on whose foot a picture of any shape stands.
pub fn portrait(file: &OwnFile, bytes: &[u8]) -> Result<Sprite, Problem> {
    const SIDE: u32 = 256;
    const MARGIN: u32 = 16;
    let picture = decode_picture(file, bytes)?;
    let longest = picture.width().max(picture.height());
    let fit = |side: u32| (side * (SIDE - 2 * MARGIN) / longest).max(1);
    let (width, height) = (fit(picture.width()), fit(picture.height()));
    let small = imageops::resize(&picture, width, height, imageops::FilterType::Triangle);
    let mut square = RgbaImage::new(SIDE, SIDE);
    imageops::replace(
        &mut square,
        &small,
        ((SIDE - width) / 2).into(),
        (SIDE - MARGIN - height).into(),
    );
    let texture = texture_from(&square, TextureWrapMode::ClampToEdge);
    Ok(Sprite {
        texture: texture.map_err(|cause| Problem::new(file, cause))?,
        uv: Rect::new(0.0, 0.0, 1.0, 1.0),
        size: Vec2::new(96.0, 96.0),
    })
}
