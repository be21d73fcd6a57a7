use fyrox::{
    asset::untyped::ResourceKind,
    core::Uuid,
    resource::texture::{
        CompressionOptions, TextureImportOptions, TextureMinificationFilter, TextureResource,
        TextureResourceExtension, TextureWrapMode,
    },
};
use image::{ImageEncoder, RgbaImage, codecs::tga::TgaEncoder};

/// The engine makes mip-maps only for a picture that it reads as a file.
pub fn texture_from(picture: &RgbaImage, wrap: TextureWrapMode) -> Result<TextureResource, String> {
    let mut file = Vec::new();
    let encoder = TgaEncoder::new(&mut file).disable_rle();
    let written = encoder.write_image(
        picture,
        picture.width(),
        picture.height(),
        image::ColorType::Rgba8.into(),
    );
    written.map_err(|error| error.to_string())?;
    let options = TextureImportOptions::default()
        .with_minification_filter(TextureMinificationFilter::LinearMipMapNearest)
        .with_s_wrap_mode(wrap)
        .with_t_wrap_mode(wrap)
        .with_anisotropy(1.0)
        .with_compression(CompressionOptions::NoCompression)
        .with_lod_bias(-0.5);
    TextureResource::load_from_memory(Uuid::new_v4(), ResourceKind::Embedded, &file, options)
        .map_err(|error| error.to_string())
}
