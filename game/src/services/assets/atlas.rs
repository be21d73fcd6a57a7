use super::{loader::Loader, packed_picture::PackedPicture};
use castle_rules::{Problem, Real, Vec2, text_file::parse_json};
use fyrox::{
    core::math::Rect,
    resource::texture::{Texture, TextureResource},
};
use image::RgbaImage;
use serde::Deserialize;
use std::collections::BTreeMap;

/// A drawing in an atlas.
#[derive(Clone, Debug, PartialEq)]
pub struct Sprite {
    pub texture: TextureResource,
    pub uv: Rect<f32>,
    /// As drawn in its SVG: field units, or interface pixels.
    pub size: Vec2,
}

#[derive(Deserialize)]
struct Index {
    width: f32,
    height: f32,
    pixels_per_unit: Real<10, 8>,
    sprites: BTreeMap<String, [f32; 4]>,
}

pub struct Atlas {
    name: String,
    texture: TextureResource,
    index: Index,
}

impl Atlas {
    pub async fn load(loader: &Loader, name: &str) -> Result<Self, Problem> {
        let texture = loader.resource::<Texture>(&format!("atlases/{name}.png")).await?;
        Self::with_texture(loader, name, texture).await
    }

    /// Its index alone. The sprites have their sizes, and are clear.
    pub async fn without_picture(loader: &Loader, name: &str) -> Result<Self, Problem> {
        let clear = PackedPicture::new(&RgbaImage::new(1, 1)).into_texture();
        Self::with_texture(loader, name, TextureResource::new_embedded(clear)).await
    }

    async fn with_texture(
        loader: &Loader,
        name: &str,
        texture: TextureResource,
    ) -> Result<Self, Problem> {
        let file = format!("atlases/{name}.json");
        let index = parse_json(&file, &loader.bytes(&file).await?)?;
        Ok(Self { name: name.to_owned(), texture, index })
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.index.sprites.keys().map(String::as_str)
    }

    pub fn sprite(&self, sprite: &str) -> Result<Sprite, Problem> {
        let Self { name, texture, index } = self;
        let &[x, y, width, height] = index.sprites.get(sprite).ok_or_else(|| {
            let cause = format!(
                "there is no picture `{sprite}`; draw art/sprites/{name}/{sprite}.svg and run \
                 `cargo xtask bake`"
            );
            Problem::new(format!("atlases/{name}.json"), cause)
        })?;
        let (across, down) = (index.width, index.height);
        Ok(Sprite {
            texture: texture.clone(),
            uv: Rect::new(x / across, y / down, width / across, height / down),
            size: Vec2::new(width, height) * (1.0 / index.pixels_per_unit.get() as f32),
        })
    }
}
