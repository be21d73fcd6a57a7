//! What only OpenGL itself can do for Mesa's software renderer, which draws on Linux without a GPU.

use fyrox::{
    graphics::{
        gpu_texture::{GpuTexture, GpuTextureKind},
        server::GraphicsServer,
    },
    graphics_gl::{server::GlGraphicsServer, texture::GlTexture},
};
use glow::{
    BGRA, HasContext, PixelUnpackData, RGB, RGBA, TEXTURE_2D, TEXTURE_BINDING_2D, UNPACK_ALIGNMENT,
    UNSIGNED_BYTE,
};

fn gl_of(server: &dyn GraphicsServer) -> Option<&glow::Context> {
    let gl = &server.as_any().downcast_ref::<GlGraphicsServer>()?.gl;
    (!gl.version().is_embedded).then_some(gl)
}

pub fn is_software(server: &dyn GraphicsServer) -> bool {
    // SAFETY: it only reads the driver's name.
    let name = gl_of(server).map(|gl| unsafe { gl.get_parameter_string(glow::RENDERER) });
    name.is_some_and(|it| it.contains("llvmpipe"))
}

/// As Mesa stores the window. Only between the same formats does it copy whole rows, and the engine
/// cannot ask for that one. What is drawn and read is the same either way. The texture is left empty.
pub fn store_blue_first(server: &dyn GraphicsServer, texture: &GpuTexture) {
    with_bound(server, texture, |gl, width, height| {
        let (format, empty) = (RGBA as i32, PixelUnpackData::Slice(None));
        // SAFETY: no memory is passed.
        unsafe {
            gl.tex_image_2d(TEXTURE_2D, 0, format, width, height, 0, BGRA, UNSIGNED_BYTE, empty)
        }
    });
}

/// Whole rows, with `format` as `RGB` or `BGRA`. The engine can only replace all of a texture.
pub fn upload_rows(
    server: &dyn GraphicsServer,
    texture: &GpuTexture,
    first: usize,
    format: u32,
    bytes: &[u8],
) {
    with_bound(server, texture, |gl, width, _| {
        let rows = bytes.len() as i32 / (width * if format == RGB { 3 } else { 4 });
        let pixels = PixelUnpackData::Slice(Some(bytes));
        // SAFETY: without padding, that many rows lie within the slice.
        unsafe {
            gl.pixel_store_i32(UNPACK_ALIGNMENT, 1);
            gl.tex_sub_image_2d(
                TEXTURE_2D,
                0,
                0,
                first as i32,
                width,
                rows,
                format,
                UNSIGNED_BYTE,
                pixels,
            );
        }
    });
}

/// `work` is given the texture's width and height.
fn with_bound(
    server: &dyn GraphicsServer,
    texture: &GpuTexture,
    work: impl FnOnce(&glow::Context, i32, i32),
) {
    let (Some(gl), Some(own), GpuTextureKind::Rectangle { width, height }) =
        (gl_of(server), (**texture).as_any().downcast_ref::<GlTexture>(), texture.kind())
    else {
        return;
    };
    // SAFETY: the binding that the engine remembers is put back.
    unsafe {
        let bound = gl.get_parameter_texture(TEXTURE_BINDING_2D);
        gl.bind_texture(TEXTURE_2D, Some(own.id()));
        work(gl, width as i32, height as i32);
        gl.bind_texture(TEXTURE_2D, bound);
    }
}
