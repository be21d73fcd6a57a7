//! One texture that holds the sprites being drawn, each at about the size that it is drawn.
//!
//! A battle shows a few sprites of each of twelve atlases. This keeps those alone on the GPU, needs no
//! mip-maps, lets a whole crowd be one draw call, and crops each quad to what shows of its sprite.
//! It rewrites the interface's finished drawing, so the canvas and the widgets know nothing of it.

use super::{
    sprite_mesh::{Cell, Mesh, PictureIndex, SpriteKey, take_mesh},
    sprite_sheet::SpriteSheet,
};
use fyrox::{
    core::{algebra::Vector2, log::Log},
    fxhash::FxHashMap,
    graphics::error::FrameworkError,
    gui::{
        UserInterface,
        brush::Brush,
        draw::{Command, CommandTexture, RenderData},
    },
    renderer::Renderer,
};
use std::collections::hash_map::Entry;

/// A sheet that one frame fills more of than this would soon be full again.
const MOST_FOR_A_FRAME: f32 = 0.6;

#[derive(Default)]
pub struct SpriteCache {
    sheet: Option<SpriteSheet>,
    cells: FxHashMap<SpriteKey, Cell>,
    pictures: PictureIndex,
}

impl SpriteCache {
    /// After each update of the interface, and before it is rendered.
    pub fn apply(&mut self, ui: &mut UserInterface, window: Vector2<f32>, renderer: &mut Renderer) {
        let drawing = &mut ui.drawing_context.render_data;
        let (meshes, commands) = self.meshes_in(drawing);

        Log::verify(self.load(&meshes, window, renderer));
        let Some(sheet) = &self.sheet else { return };
        for mesh in &meshes {
            let cell = self.cells.get(&mesh.sprite).copied().unwrap_or_default();
            mesh.point_at(cell, sheet.size(), &mut drawing.vertex_buffer[mesh.vertices.clone()]);
        }
        for index in commands {
            drawing.command_buffer[index].texture = CommandTexture::Texture(sheet.texture.clone());
        }
        drawing.command_buffer.dedup_by(|next, last| {
            can_join(last, next).then(|| last.triangles.end = next.triangles.end).is_some()
        });
    }

    /// For when few of its sprites will be drawn again.
    pub fn clear(&mut self) {
        self.cells.clear();
        self.pictures.clear();
        self.sheet.iter_mut().for_each(SpriteSheet::clear);
    }

    /// With the commands that draw them.
    fn meshes_in(&mut self, drawing: &RenderData) -> (Vec<Mesh>, Vec<usize>) {
        let (mut meshes, mut commands) = (Vec::new(), Vec::new());
        for (index, command) in drawing.command_buffer.iter().enumerate() {
            let CommandTexture::Texture(texture) = &command.texture else { continue };
            let Some(picture) = self.pictures.add(texture) else { continue };
            commands.push(index);
            let (key, size) = (texture.key(), picture.size());
            let scale = command.transform.column(0).xy().norm();
            let mut rest = &drawing.triangle_buffer[command.triangles.clone()];
            while let Some((vertices, own)) = take_mesh(&mut rest) {
                meshes.push(Mesh::new(key, size, scale, vertices, own, &drawing.vertex_buffer));
            }
        }
        (meshes, commands)
    }

    /// A full sheet begins again with this frame's sprites alone, and grows until those leave room.
    fn load(
        &mut self,
        meshes: &[Mesh],
        window: Vector2<f32>,
        renderer: &mut Renderer,
    ) -> Result<(), FrameworkError> {
        let sheet = match &mut self.sheet {
            Some(sheet) => sheet,
            none => none.insert(SpriteSheet::with_room(2.0 * window.product(), renderer)?),
        };
        // Returns whether they all had room.
        let add_lacking = |sheet: &mut SpriteSheet, cells: &mut FxHashMap<_, _>| {
            for Mesh { sprite, .. } in meshes {
                if let Entry::Vacant(entry) = cells.entry(*sprite) {
                    let cell = match sprite.texels(self.pictures.of(*sprite)) {
                        Some((texels, kept)) => sheet.add(&texels, kept)?,
                        None => Some(Cell::default()),
                    };
                    let Some(cell) = cell else { return Ok(false) };
                    entry.insert(cell);
                }
            }
            Ok::<_, FrameworkError>(true)
        };
        let mut is_done = add_lacking(sheet, &mut self.cells)?;
        while !is_done {
            sheet.clear();
            self.cells.clear();
            is_done = add_lacking(sheet, &mut self.cells)? && sheet.filled() <= MOST_FOR_A_FRAME
                || !sheet.grow(renderer)?;
        }
        sheet.show_to(renderer)
    }
}

fn can_join(first: &Command, next: &Command) -> bool {
    use CommandTexture::Texture;
    matches!((&first.texture, &next.texture), (Texture(a), Texture(b)) if a.key() == b.key())
        && first.triangles.end == next.triangles.start
        && first.material.key() == next.material.key()
        && matches!(first.brush, Brush::Solid(_))
        && (&first.brush, first.opacity) == (&next.brush, next.opacity)
        && (first.clip_bounds, first.transform) == (next.clip_bounds, next.transform)
        && first.clipping_geometry.is_none()
        && next.clipping_geometry.is_none()
}
