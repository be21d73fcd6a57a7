//! The engine's renderer, without the work that a game of sprites never needs.
//!
//! The renderer has no setting for any of this. But it takes its graphics server as a trait, so it is
//! made anew over one that leaves the 3D shaders out, and whose back buffer begins each frame with a copy
//! of the scenery in place of a clear.

use super::mesa;
use fyrox::{
    asset::manager::ResourceManager,
    core::{algebra::Vector2, color::Color, log::Log, math::Rect},
    engine::{GraphicsContext, InitializedGraphicsContext},
    graphics::{
        DrawParameters, ElementRange, PolygonFace, PolygonFillMode,
        buffer::{GpuBuffer, GpuBufferDescriptor},
        error::FrameworkError,
        framebuffer::{
            Attachment, DrawCallStatistics, GpuFrameBuffer, GpuFrameBufferTrait, ReadTarget,
            ResourceBindGroup,
        },
        geometry_buffer::{GpuGeometryBuffer, GpuGeometryBufferDescriptor},
        gpu_program::{GpuProgram, GpuShader, ShaderKind, ShaderResourceDefinition},
        gpu_texture::{CubeMapFace, GpuTexture, GpuTextureDescriptor},
        query::GpuQuery,
        read_buffer::GpuAsyncReadBuffer,
        sampler::{GpuSampler, GpuSamplerDescriptor},
        server::{GraphicsServer, ServerCapabilities, ServerMemoryUsage, SharedGraphicsServer},
        stats::PipelineStatistics,
    },
    renderer::{QualitySettings, Renderer},
};
use std::{
    cell::Cell,
    rc::{Rc, Weak},
};

type Made<T> = Result<T, FrameworkError>;

/// What the engine calls a texture that an interface is drawn into.
pub const TARGET_NAME: &str = "UiFbTexture";

/// A picture of the window's size, stored upside down, and how far it is shaken, in pixels.
pub struct Scenery(pub GpuFrameBuffer, pub Vector2<i32>);

struct LeanServer {
    real: SharedGraphicsServer,
    is_software: bool,
    back_buffer: Rc<LeanBackBuffer>,
    /// While the renderer is being made: what it is given for each of its shaders.
    stand_in: Cell<Option<GpuProgram>>,
}

struct LeanBackBuffer {
    real: GpuFrameBuffer,
    scenery: Cell<Option<Scenery>>,
    is_seen: Cell<bool>,
}

/// If that fails, the game is drawn all the same, only more slowly.
pub fn make_lean(renderer: &mut Renderer, size: (u32, u32), resources: &ResourceManager) {
    // No scene is ever seen, so none needs shadow maps.
    Log::verify(renderer.set_quality_settings(&QualitySettings::low()));
    let lean = || {
        let real = server_of(renderer).map_or(&renderer.server, |it| &it.real).clone();
        real.set_frame_size(size);
        let empty = || "void main() {}".to_owned();
        let vertex = "void main() { gl_Position = vec4(0.0); }".into();
        let server = Rc::new(LeanServer {
            stand_in: Some(real.create_program("Unused", vertex, 0, empty(), 0, &[])?).into(),
            back_buffer: Rc::new(LeanBackBuffer {
                real: real.back_buffer(),
                scenery: None.into(),
                is_seen: true.into(),
            }),
            is_software: mesa::is_software(&*real),
            real,
        });
        // It would upload each picture that its manager loads, whole and at once. This one loads none.
        let idle = ResourceManager::new(resources.resource_io(), resources.task_pool());
        let mut lean = Renderer::new(server.clone(), size, &idle)?;
        server.stand_in.take();
        lean.set_quality_settings(&QualitySettings::low())?;
        Ok::<_, fyrox::engine::error::EngineError>(lean)
    };
    Log::verify(lean().map(|lean| *renderer = lean));
}

/// On Wayland a window that sets its own size gets no event, and only an event resizes the renderer.
pub fn follow_window(graphics: &mut GraphicsContext, resources: &ResourceManager) {
    let GraphicsContext::Initialized(InitializedGraphicsContext { window, renderer, .. }) =
        graphics
    else {
        return;
    };
    let size = window.inner_size().into();
    // Only Wayland keeps its place from a window.
    if renderer.get_frame_size() != size && window.outer_position().is_err() {
        make_lean(renderer, size, resources);
    }
}

/// For the benchmark's baseline.
pub fn make_stock(renderer: &mut Renderer, resources: &ResourceManager) -> Option<()> {
    let real = renderer.server.weak().upgrade()?;
    Renderer::new(real, renderer.get_frame_size(), resources).map(|stock| *renderer = stock).ok()
}

/// For the next frame. Returns whether this renderer can do that.
pub fn begin_frame_with(renderer: &Renderer, scenery: Scenery) -> bool {
    server_of(renderer).map(|it| it.back_buffer.scenery.set(Some(scenery))).is_some()
}

/// The engine renders for a minimised window too. While this is off, nothing of that is carried out.
pub fn show_frames(graphics: &GraphicsContext, is_seen: bool) {
    if let GraphicsContext::Initialized(graphics) = graphics {
        server_of(&graphics.renderer).inspect(|it| it.back_buffer.is_seen.set(is_seen));
    }
}

/// Whether the processor is known to do the drawing.
pub fn draws_in_software(graphics: &GraphicsContext) -> bool {
    let GraphicsContext::Initialized(graphics) = graphics else { return false };
    software_server(&graphics.renderer).is_some()
}

/// Mesa's own, if that is what draws. It never is on the web, whose download so leaves that code out.
pub fn software_server(renderer: &Renderer) -> Option<&dyn GraphicsServer> {
    let is_desktop = cfg!(not(target_arch = "wasm32"));
    server_of(renderer).filter(|it| is_desktop && it.is_software).map(|it| &*it.real)
}

fn server_of(renderer: &Renderer) -> Option<&LeanServer> {
    (*renderer.server).as_any().downcast_ref()
}

/// Passes these methods on to the field `real`.
macro_rules! pass_on {
    ($(fn $name:ident($($value:ident: $kind:ty),*) $(-> $result:ty)?;)*) => {
        $(fn $name(&self, $($value: $kind),*) $(-> $result)? {
            self.real.$name($($value),*)
        })*
    };
}

impl GraphicsServer for LeanServer {
    fn back_buffer(&self) -> GpuFrameBuffer {
        GpuFrameBuffer(self.back_buffer.clone())
    }

    fn create_texture(&self, wanted: GpuTextureDescriptor) -> Made<GpuTexture> {
        let is_for_scenery = wanted.name == TARGET_NAME && self.is_software;
        let texture = self.real.create_texture(wanted)?;
        if is_for_scenery {
            mesa::store_blue_first(&*self.real, &texture);
        }
        Ok(texture)
    }

    fn swap_buffers(&self) -> Made<()> {
        if self.back_buffer.is_seen.get() { self.real.swap_buffers() } else { Ok(()) }
    }

    fn create_program(
        &self,
        name: &str,
        vertex: String,
        vertex_line: isize,
        fragment: String,
        fragment_line: isize,
        resources: &[ShaderResourceDefinition],
    ) -> Made<GpuProgram> {
        let stand_in = self.stand_in.take();
        self.stand_in.set(stand_in.clone());
        match stand_in.filter(|_| !name.starts_with("Widget")) {
            Some(stand_in) => Ok(stand_in),
            None => self.real.create_program(
                name,
                vertex,
                vertex_line,
                fragment,
                fragment_line,
                resources,
            ),
        }
    }

    pass_on! {
        fn create_buffer(wanted: GpuBufferDescriptor) -> Made<GpuBuffer>;

        fn create_sampler(wanted: GpuSamplerDescriptor) -> Made<GpuSampler>;
        fn create_frame_buffer(depth: Option<Attachment>, colors: Vec<Attachment>) -> Made<GpuFrameBuffer>;
        fn create_query() -> Made<GpuQuery>;
        fn create_shader(name: String, kind: ShaderKind, source: String, resources: &[ShaderResourceDefinition], line: isize) -> Made<GpuShader>;
        fn create_program_from_shaders(name: &str, vertex: &GpuShader, fragment: &GpuShader, resources: &[ShaderResourceDefinition]) -> Made<GpuProgram>;
        fn create_async_read_buffer(name: &str, size: usize, count: usize) -> Made<GpuAsyncReadBuffer>;
        fn create_geometry_buffer(wanted: GpuGeometryBufferDescriptor) -> Made<GpuGeometryBuffer>;
        fn weak() -> Weak<dyn GraphicsServer>;
        fn flush();
        fn finish();
        fn invalidate_resource_bindings_cache();
        fn pipeline_statistics() -> PipelineStatistics;

        fn set_frame_size(size: (u32, u32));
        fn capabilities() -> ServerCapabilities;
        fn set_polygon_fill_mode(face: PolygonFace, mode: PolygonFillMode);
        fn generate_mipmap(texture: &GpuTexture);
        fn memory_usage() -> ServerMemoryUsage;
        fn push_debug_group(name: &str);
        fn pop_debug_group();
    }
}

impl GpuFrameBufferTrait for LeanBackBuffer {
    /// Only a frame's first clear has a colour. Nothing reads the depth, and a widget that uses the
    /// stencil clears that itself.
    fn clear(&self, area: Rect<i32>, color: Option<Color>, _: Option<f32>, stencil: Option<i32>) {
        if !self.is_seen.get() {
            return;
        }
        let Some(Scenery(picture, shake)) = color.and_then(|_| self.scenery.take()) else {
            return self.real.clear(area, color, None, stencil.filter(|_| color.is_none()));
        };
        // A copy is cut by the scissors of the last draw, which a clear of nothing takes away.
        self.real.clear(area, None, None, None);
        let (w, h) = (area.w(), area.h());
        // A shaken copy leaves an edge bare, so a still one goes under it.
        for at in [Vector2::zeros()].into_iter().chain((shake != Vector2::zeros()).then_some(shake))
        {
            picture.blit_to(
                &self.real,
                0,
                h,
                w,
                0,
                at.x,
                -at.y,
                at.x + w,
                h - at.y,
                true,
                false,
                false,
            );
        }
    }

    fn draw(
        &self,
        geometry: &GpuGeometryBuffer,
        area: Rect<i32>,
        program: &GpuProgram,
        how: &DrawParameters,
        resources: &[ResourceBindGroup],
        range: ElementRange,
    ) -> Made<DrawCallStatistics> {
        match self.is_seen.get() {
            true => self.real.draw(geometry, area, program, how, resources, range),
            false => Ok(DrawCallStatistics { triangles: 0 }),
        }
    }

    pass_on! {
        fn color_attachments() -> &[Attachment];
        fn depth_attachment() -> Option<&Attachment>;
        fn set_cubemap_face(attachment: usize, face: CubeMapFace, level: usize);
        fn blit_to(to: &GpuFrameBuffer, x0: i32, y0: i32, x1: i32, y1: i32, to_x0: i32, to_y0: i32, to_x1: i32, to_y1: i32, color: bool, depth: bool, stencil: bool);
        fn read_pixels(target: ReadTarget) -> Option<Vec<u8>>;

        fn draw_instances(count: usize, geometry: &GpuGeometryBuffer, area: Rect<i32>, program: &GpuProgram, how: &DrawParameters, resources: &[ResourceBindGroup], range: ElementRange) -> Made<DrawCallStatistics>;
    }
}
