//! Keeps a backdrop, or another picture that is drawn whole, in memory once and only while it is shown.
//!
//! The engine holds the pixels of every picture that it has loaded, and the renderer holds them again.
//! This takes the engine's away once the renderer has them, and lets the renderer's go when a scene has
//! no use for them. A picture that is wanted again is read from its file, and is clear until then.

use crate::services::{assets::PackedPicture, task::Task};
use fyrox::{
    asset::manager::ResourceManager,
    core::{Uuid, task::TaskPool},
    graphics::gpu_texture::{GpuTexture, GpuTextureDescriptor, GpuTextureKind, PixelKind},
    renderer::Renderer,
    resource::texture::{
        CompressionOptions, Texture, TextureImportOptions, TextureResource,
        TextureResourceExtension,
    },
};
use std::{collections::HashMap, path::PathBuf};

/// By then a scene has drawn most of what it ever will.
const GRACE_SECONDS: f32 = 3.0;
const SECONDS_BETWEEN_TRIMS: f32 = 10.0;
/// A smaller picture, in bytes, is not worth a read.
const LEAST_SIZE: usize = 1 << 20;

/// How long a picture that is drawn now stays in memory.
#[derive(Clone, Copy)]
pub enum Need {
    /// For what goes into a picture of the scenery, which is then drawn in its place.
    Once,
    AllScene,
}

enum Pixels {
    Absent,
    Coming(Task<Option<Texture>>),
    Here(GpuTexture),
}

struct Page {
    texture: TextureResource,
    /// `None` for a picture that was made in memory, which therefore stays.
    file: Option<PathBuf>,
    pixels: Pixels,
    kept_until: f32,
}

#[derive(Default)]
pub struct TexturePager {
    pages: HashMap<Uuid, Page>,
    /// Stands in for what is absent.
    clear: Option<GpuTexture>,
    /// In this frame, which is then long enough without drawing the scenery.
    has_uploaded: bool,
    /// When freed memory is next given back to the system.
    next_trim: f32,
}

/// What the pager works with.
pub struct Paging<'a> {
    pub renderer: &'a mut Renderer,
    pub resources: &'a ResourceManager,
    pub tasks: &'a TaskPool,
    pub clock: f32,
}

impl TexturePager {
    pub fn begin_scene(&mut self, clock: f32) {
        self.pages.values_mut().for_each(|page| page.kept_until = clock + GRACE_SECONDS);
        self.next_trim = clock + GRACE_SECONDS;
    }

    /// Whether a picture that has been wanted is still on its way.
    pub fn is_waiting(&self) -> bool {
        self.has_uploaded
            || self.pages.values().any(|page| matches!(page.pixels, Pixels::Coming(_)))
    }

    /// Once a frame, before anything is drawn.
    pub fn update(&mut self, on: &mut Paging) {
        self.has_uploaded = false;
        let mut has_freed = false;
        self.pages.retain(|_, page| {
            // The resource manager has a reference of its own to each file.
            let is_unused = page.texture.use_count() <= 1 + usize::from(page.file.is_some());
            let is_due = on.clock > page.kept_until && page.file.is_some();
            if is_unused || is_due && !matches!(page.pixels, Pixels::Absent) {
                (page.pixels, has_freed) = (Pixels::Absent, true);
                on.renderer.texture_cache.unload(&page.texture);
            }
            page.receive(on);
            !is_unused
        });
        if has_freed || on.clock > self.next_trim {
            self.next_trim = on.clock + SECONDS_BETWEEN_TRIMS;
            give_back_freed_memory();
        }
    }

    fn adopt(&mut self, texture: &TextureResource, on: &mut Paging) {
        let pixels = match has_pixels(texture) {
            true => upload(texture, on).map(Pixels::Here),
            false if PackedPicture::of(texture).is_some() => None,
            // Its page went while nothing held it, and the resource manager has handed it out again.
            false => texture.data_ref().is_render_target().then_some(Pixels::Absent),
        };
        let (file, kept_until) = (on.resources.resource_path(texture), on.clock + GRACE_SECONDS);
        if let Some(pixels) = pixels.filter(|it| file.is_some() || matches!(it, Pixels::Here(_))) {
            self.has_uploaded |= matches!(pixels, Pixels::Here(_));
            let page = Page { texture: texture.clone(), file, pixels, kept_until };
            self.pages.insert(texture.resource_uuid(), page);
        }
    }

    /// For each loaded picture that the frame draws. Returns whether it can be shown now.
    pub fn want(&mut self, texture: &TextureResource, need: Need, on: &mut Paging) -> bool {
        if has_pixels(texture) || !self.pages.contains_key(&texture.resource_uuid()) {
            self.adopt(texture, on);
        }
        let Some(page) = self.pages.get_mut(&texture.resource_uuid()) else { return true };
        page.kept_until = match need {
            Need::Once => page.kept_until.max(on.clock + GRACE_SECONDS),
            Need::AllScene => f32::MAX,
        };
        if let (Pixels::Absent, Some(file)) = (&page.pixels, page.file.clone()) {
            let (io, options) = (on.resources.resource_io(), options_of(texture));
            let read = async move {
                Texture::load_from_memory(&io.load_file(&file).await.ok()?, options).ok()
            };
            page.pixels = Pixels::Coming(Task::spawn_or(on.tasks, read, None));
        }
        self.clear = self.clear.take().or_else(|| clear_texture(on.renderer));
        let shown =
            if let Pixels::Here(it) = &page.pixels { Some(it) } else { self.clear.as_ref() };
        // Again on each frame, as the renderer forgets what it has not drawn for a while.
        let (server, cache) = (&*on.renderer.server, &mut on.renderer.texture_cache);
        shown.inspect(|&it| _ = cache.try_register(server, texture, it.clone()));
        !self.has_uploaded && !matches!(page.pixels, Pixels::Coming(_))
    }
}

impl Page {
    fn receive(&mut self, on: &mut Paging) {
        let Pixels::Coming(task) = &self.pixels else { return };
        let Some(read) = task.poll() else { return };
        let size = self.texture.data_ref().kind().rectangle_size();
        let uploaded = read.filter(|it| it.kind().rectangle_size() == size).and_then(|read| {
            on.renderer.texture_cache.unload(&self.texture);
            *self.texture.data_ref() = read;
            upload(&self.texture, on)
        });
        // A file that has gone or changed stays clear, and is not asked for again.
        self.file.take_if(|_| uploaded.is_none());
        self.pixels = uploaded.map_or(Pixels::Absent, Pixels::Here);
    }
}

/// glibc would keep all that loading a scene has used. That takes some milliseconds, so not in a frame.
fn give_back_freed_memory() {
    // SAFETY: this only asks the allocator, under its own locks, to return pages that are free.
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    std::thread::spawn(|| unsafe { libc::malloc_trim(0) });
}

fn has_pixels(texture: &TextureResource) -> bool {
    texture.state().data_ref().is_some_and(|it| it.data().len() >= LEAST_SIZE)
}

/// Those that would load it again as it was.
fn options_of(texture: &TextureResource) -> TextureImportOptions {
    let texture = texture.data_ref();
    TextureImportOptions::default()
        .with_minification_filter(texture.minification_filter())
        .with_magnification_filter(texture.magnification_filter())
        .with_s_wrap_mode(texture.s_wrap_mode())
        .with_t_wrap_mode(texture.t_wrap_mode())
        .with_anisotropy(texture.anisotropy_level())
        .with_lod_bias(texture.lod_bias())
        .with_compression(CompressionOptions::NoCompression)
}

/// Leaves the engine's texture with its size and its filters, and no pixels.
fn upload(texture: &TextureResource, on: &mut Paging) -> Option<GpuTexture> {
    let (server, cache) = (&*on.renderer.server, &mut on.renderer.texture_cache);
    let uploaded = cache.get(server, on.resources, texture)?.gpu_texture.clone();
    cache.unload(texture);
    let mut whole = texture.data_ref();
    let size = whole.kind().rectangle_size()?;
    let mut hollow = TextureResource::new_render_target(size.x, size.y).data_ref().clone();
    hollow.set_minification_filter(whole.minification_filter());
    hollow.set_magnification_filter(whole.magnification_filter());
    hollow.set_s_wrap_mode(whole.s_wrap_mode());
    hollow.set_t_wrap_mode(whole.t_wrap_mode());
    hollow.set_anisotropy_level(whole.anisotropy_level());
    hollow.set_lod_bias(whole.lod_bias());
    *whole = hollow;
    drop(whole);
    cache.try_register(server, texture, uploaded.clone()).ok()?;
    Some(uploaded)
}

fn clear_texture(renderer: &Renderer) -> Option<GpuTexture> {
    let clear = GpuTextureDescriptor {
        kind: GpuTextureKind::Rectangle { width: 1, height: 1 },
        pixel_kind: PixelKind::RGBA8,
        data: Some(&[0; 4]),
        max_level: 0,
        ..Default::default()
    };
    renderer.server.create_texture(clear).ok()
}
