//! What only OpenGL itself can do for Mesa's software renderer, which draws on Linux without a GPU.

use fyrox::{
    graphics::{
        gpu_texture::{GpuTexture, GpuTextureKind},
        server::GraphicsServer,
    },
    graphics_gl::{server::GlGraphicsServer, texture::GlTexture},
};
use glow::{
    BGRA, HasContext, PixelUnpackData, RGBA, TEXTURE_2D, TEXTURE_BINDING_2D, UNSIGNED_BYTE,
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
    let (Some(gl), Some(own), GpuTextureKind::Rectangle { width, height }) =
        (gl_of(server), (**texture).as_any().downcast_ref::<GlTexture>(), texture.kind())
    else {
        return;
    };
    let (width, height, empty) = (width as i32, height as i32, PixelUnpackData::Slice(None));
    // SAFETY: no memory is passed, and the binding that the engine remembers is put back.
    unsafe {
        let bound = gl.get_parameter_texture(TEXTURE_BINDING_2D);
        gl.bind_texture(TEXTURE_2D, Some(own.id()));
        gl.tex_image_2d(TEXTURE_2D, 0, RGBA as i32, width, height, 0, BGRA, UNSIGNED_BYTE, empty);
        gl.bind_texture(TEXTURE_2D, bound);
    }
}
