use crate::desktop::WindowSize;
use fyrox::{
    asset::manager::ResourceManager,
    core::color::Color,
    engine::GraphicsContext,
    graphics::framebuffer::ReadTarget,
    gui::UserInterface,
    renderer::ui_renderer::UiRenderInfo,
    resource::texture::{TextureResource, TextureResourceExtension},
};

/// The window's own buffer can't be read, so the interface, which is all that the game shows, is
/// drawn once more into a texture.
pub fn render_to_rgb(
    ui: &UserInterface,
    background: Color,
    graphics: &mut GraphicsContext,
    resources: &ResourceManager,
) -> Option<(WindowSize, Vec<u8>)> {
    let GraphicsContext::Initialized(graphics) = graphics else { return None };
    let (width, height) = (ui.screen_size().x as u32, ui.screen_size().y as u32);
    let target = TextureResource::new_render_target(width, height);
    let request = UiRenderInfo {
        ui,
        render_target: Some(target.clone()),
        clear_color: background,
        resource_manager: resources,
    };
    graphics.renderer.render_ui(request).ok()?;
    let buffer = graphics.renderer.ui_frame_buffers.remove(&target.key())?;
    let rgba = buffer.read_pixels(ReadTarget::Color(0))?;
    let pixels = rgba.rchunks_exact(4 * width as usize).flat_map(|row| row.chunks_exact(4));
    Some((WindowSize { width, height }, pixels.flat_map(|pixel| &pixel[..3]).copied().collect()))
}
