//! Textures that are filled a part at a time, by copying.

use fyrox::{
    core::{algebra::Vector2, math::Rect},
    graphics::{
        error::FrameworkError,
        framebuffer::{Attachment, GpuFrameBuffer},
        gpu_texture::{GpuTexture, GpuTextureDescriptor, GpuTextureKind, PixelKind},
    },
    renderer::Renderer,
};

pub fn frame_buffer(
    name: &str,
    width: u32,
    height: u32,
    on: &Renderer,
) -> Result<GpuFrameBuffer, FrameworkError> {
    let texture = on.server.create_texture(GpuTextureDescriptor {
        name,
        kind: GpuTextureKind::Rectangle { width: width as usize, height: height as usize },
        pixel_kind: PixelKind::RGBA8,
        max_level: 0,
        ..Default::default()
    })?;
    on.server.create_frame_buffer(None, vec![Attachment::color(texture)])
}

pub fn texture_of(buffer: &GpuFrameBuffer) -> &GpuTexture {
    &buffer.color_attachments()[0].texture
}

pub fn copy(from: &GpuFrameBuffer, part: Rect<u32>, to: &GpuFrameBuffer, corner: Vector2<u32>) {
    // A copy is cut by the scissors of the last draw, which a clear of nothing takes away.
    to.clear(Rect::new(0, 0, 1, 1), None, None, None);
    let edges =
        |at: Vector2<u32>| [at.x, at.y, at.x + part.w(), at.y + part.h()].map(|it| it as i32);
    let ([a, b, c, d], [e, f, g, h]) = (edges(part.position), edges(corner));
    from.blit_to(to, a, b, c, d, e, f, g, h, true, false, false);
}
