use super::WindowSize;
use fyrox::{
    core::color::Color,
    engine::GraphicsContext,
    graphics::framebuffer::ReadTarget,
    plugin::PluginContext,
    renderer::ui_renderer::UiRenderInfo,
    resource::texture::{TextureResource, TextureResourceExtension},
};

/// The window's own buffer can't be read, so the interface, which is all that the game shows, is
/// drawn once more into a texture.
pub(super) fn take(ctx: &mut PluginContext) -> Option<(WindowSize, Vec<u8>)> {
    let GraphicsContext::Initialized(graphics) = ctx.graphics_context else { return None };
    let (width, height) = graphics.renderer.get_frame_size();
    let target = TextureResource::new_render_target(width, height);
    let request = UiRenderInfo {
        ui: ctx.user_interfaces.first(),
        render_target: Some(target.clone()),
        clear_color: Color::BLACK,
        resource_manager: ctx.resource_manager,
    };
    graphics.renderer.render_ui(request).ok()?;
    let buffer = graphics.renderer.ui_frame_buffers.remove(&target.key())?;
    let rgba = buffer.read_pixels(ReadTarget::Color(0))?;
    let pixels = rgba.rchunks_exact(4 * width as usize).flat_map(|row| row.chunks_exact(4));
    Some((WindowSize { width, height }, pixels.flat_map(|pixel| &pixel[..3]).copied().collect()))
}
