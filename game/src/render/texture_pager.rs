//! Keeps a backdrop, or another picture that is drawn whole, in memory once and only while it is shown.
//!
//! The engine holds the pixels of every picture that it has loaded, and the renderer holds them again.
//! This takes the engine's away once the renderer has them, and lets the renderer's go when a scene has
//! no use for them. A picture that is wanted again is read from its file, and is clear until then.

use super::{frame_budget::FrameBudget, lean_renderer::software_server, mesa};
use crate::services::{assets::PackedPicture, task::Task};
use fyrox::{
    asset::manager::ResourceManager,
    core::{Uuid, task::TaskPool},
    graphics::gpu_texture::{GpuTexture, GpuTextureDescriptor, GpuTextureKind, PixelKind},
    renderer::Renderer,
    resource::texture::{
        CompressionOptions, Texture, TextureImportOptions, TexturePixelKind, TextureResource,
        TextureResourceExtension,
    },
};
use std::{collections::HashMap, path::PathBuf};

/// By then a scene has drawn most of what it ever will.
const GRACE_SECONDS: f32 = 3.0;
const ROWS_AT_A_TIME: usize = 32;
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
    /// With this many rows so far.
    Uploading(GpuTexture, usize),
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
}

/// What the pager works with.
pub struct Paging<'a> {
    pub renderer: &'a mut Renderer,
    pub resources: &'a ResourceManager,
    pub tasks: &'a TaskPool,
    pub clock: f32,
    pub budget: FrameBudget,
}

impl TexturePager {
    pub fn begin_scene(&mut self, clock: f32) {
        self.pages.values_mut().for_each(|page| page.kept_until = clock + GRACE_SECONDS);
    }

    /// Whether a picture that has been wanted is still on its way.
    pub fn is_waiting(&self) -> bool {
        self.pages.values().any(Page::is_waiting)
    }

    /// Once a frame, before anything is drawn. Returns whether it has freed any memory.
    pub fn update(&mut self, on: &mut Paging) -> bool {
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
            has_freed |= page.upload_rows(on);
            !is_unused
        });
        has_freed
    }

    fn adopt(&mut self, texture: &TextureResource, on: &mut Paging) {
        let pixels = match has_pixels(texture) {
            true => upload(texture, on),
            false if PackedPicture::of(texture).is_some() => None,
            // Its page went while nothing held it, and the resource manager has handed it out again.
            false => texture.data_ref().is_render_target().then_some(Pixels::Absent),
        };
        let (file, kept_until) = (on.resources.resource_path(texture), on.clock + GRACE_SECONDS);
        if let Some(pixels) = pixels.filter(|it| file.is_some() || !matches!(it, Pixels::Absent)) {
            let page = Page { texture: texture.clone(), file, pixels, kept_until };
            self.pages.insert(texture.resource_uuid(), page);
        }
    }

    /// For each loaded picture that the frame draws. Returns whether it can be shown now.
    pub fn want(&mut self, texture: &TextureResource, need: Need, on: &mut Paging) -> bool {
        let known = self.pages.get(&texture.resource_uuid());
        if known.is_none_or(|it| has_pixels(texture) && !it.is_waiting()) {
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
        !page.is_waiting()
    }
}

impl Page {
    fn is_waiting(&self) -> bool {
        matches!(self.pixels, Pixels::Coming(_) | Pixels::Uploading(..))
    }

    /// Returns whether that has finished it.
    fn upload_rows(&mut self, on: &mut Paging) -> bool {
        let (Pixels::Uploading(target, done), Some(server)) =
            (&mut self.pixels, software_server(on.renderer))
        else {
            return false;
        };
        let texture = self.texture.data_ref();
        let row = 3 * texture.kind().rectangle_size().map_or(1, |it| it.x as usize);
        for rows in texture.data().chunks(ROWS_AT_A_TIME * row).skip(*done / ROWS_AT_A_TIME) {
            mesa::upload_rows(server, target, *done, glow::RGB, rows);
            *done += ROWS_AT_A_TIME;
            if on.budget.is_spent() {
                return false;
            }
        }
        drop(texture);
        self.pixels = settle(&self.texture, target.clone(), on).unwrap_or(Pixels::Absent);
        true
    }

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
        self.pixels = uploaded.unwrap_or(Pixels::Absent);
    }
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

/// A GPU takes it at once. In software a backdrop would cost several frames' time, and so goes by rows.
fn upload(texture: &TextureResource, on: &mut Paging) -> Option<Pixels> {
    let whole = texture.data_ref();
    let is_plain = whole.pixel_kind() == TexturePixelKind::RGB8 && whole.mip_count() == 1;
    let size = whole.kind().rectangle_size()?.cast::<usize>();
    drop(whole);
    if let Some(server) = software_server(on.renderer).filter(|_| is_plain) {
        let target = server.create_texture(GpuTextureDescriptor {
            kind: GpuTextureKind::Rectangle { width: size.x, height: size.y },
            pixel_kind: PixelKind::RGB8,
            max_level: 0,
            ..Default::default()
        });
        return Some(Pixels::Uploading(target.ok()?, 0));
    }
    let (server, cache) = (&*on.renderer.server, &mut on.renderer.texture_cache);
    let uploaded = cache.get(server, on.resources, texture)?.gpu_texture.clone();
    settle(texture, uploaded, on)
}

/// Leaves the engine's texture with its size and its filters, and no pixels.
fn settle(texture: &TextureResource, uploaded: GpuTexture, on: &mut Paging) -> Option<Pixels> {
    let (server, cache) = (&*on.renderer.server, &mut on.renderer.texture_cache);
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
    Some(Pixels::Here(uploaded))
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
