//! The usual way to draw a 2D game in Fyrox: `Rectangle` nodes, a camera and default settings.

use anyhow::{Error, Result};
use castle_game::tooling::{Remote, make_stock, mounted};
use fyrox::{
    asset::options::try_get_import_settings,
    core::{algebra::Vector3, futures::executor::block_on},
    engine::GraphicsContext,
    material::{Material, MaterialResource},
    renderer::QualitySettings,
    resource::texture::{Texture, TextureResource},
    scene::{
        Scene,
        base::BaseBuilder,
        camera::{CameraBuilder, OrthographicProjection, Projection},
        dim2::rectangle::RectangleBuilder,
        transform::TransformBuilder,
    },
};

pub const SPRITES: u32 = 300;

/// 32-pixel sprites on a full background. A scene unit is 100 pixels.
pub fn start(game: &Remote) -> Result<()> {
    game.until(|_, ctx| {
        let GraphicsContext::Initialized(graphics) = ctx.graphics_context else { return None };
        make_stock(&mut graphics.renderer, ctx.resource_manager)?;
        let mut scene = Scene::new();
        let placed = |x, y, z, width, height| {
            let transform = TransformBuilder::new()
                .with_local_position(Vector3::new(x, y, z))
                .with_local_scale(Vector3::new(width, height, 1.0));
            BaseBuilder::new().with_local_transform(transform.build())
        };
        let view = OrthographicProjection { vertical_size: 3.6, ..Default::default() };
        CameraBuilder::new(placed(0.0, 0.0, -5.0, 1.0, 1.0))
            .with_projection(Projection::Orthographic(view))
            .build(&mut scene.graph);

        // The game has taken the pixels out of those that it loaded.
        let material = |file| {
            let (io, file) = (ctx.resource_manager.resource_io(), mounted(file));
            let options = block_on(try_get_import_settings(&file, &*io))?;
            let picture =
                Texture::load_from_memory(&block_on(io.load_file(&file)).ok()?, options).ok()?;
            let mut material = Material::standard_2d();
            material.bind("diffuseTexture", TextureResource::new_embedded(picture));
            Some(MaterialResource::new_embedded(material))
        };
        let backdrop = RectangleBuilder::new(placed(0.0, 0.0, 1.0, 12.8, 7.2));
        backdrop.with_material(material("pictures/title.jpg")?).build(&mut scene.graph);
        let shared = material("atlases/battle.png")?;
        for index in 0..SPRITES {
            let (x, y) = ((index % 20) as f32 * 0.6 - 5.7, (index / 20) as f32 * 0.45 - 3.15);
            let sprite = RectangleBuilder::new(placed(x, y, 0.0, 0.32, 0.32));
            sprite.with_material(shared.clone()).build(&mut scene.graph);
        }
        ctx.scenes.add(scene);
        let applied = graphics.renderer.set_quality_settings(&QualitySettings::default());
        Some(applied.map_err(|error| error.to_string()))
    })
    .map_err(Error::msg)
}
