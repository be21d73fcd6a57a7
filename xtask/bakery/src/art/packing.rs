//! Scenes and screens store atlas coordinates, so a sprite keeps its cell for good.

use super::AtlasRecipe;
use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};
use std::{cmp::Reverse, collections::BTreeMap};

/// Pixels round each cell, so that filtering and mip-maps never reach a neighbour.
pub(super) const PADDING: u32 = 4;

/// `x, y, width, height` in pixels.
type Cell = [u32; 4];

/// The `.json` file beside an atlas.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AtlasIndex {
    pub(super) width: u32,
    pub(super) height: u32,
    pixels_per_unit: f64,
    pub(super) sprites: BTreeMap<String, Cell>,
    /// Cells of deleted drawings. They stay empty, or an old scene would show a stranger there.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    retired: BTreeMap<String, Cell>,
}

impl AtlasIndex {
    pub(super) fn arrange(
        recipe: AtlasRecipe,
        previous: Option<Self>,
        sizes: &BTreeMap<String, (u32, u32)>,
    ) -> Result<Self> {
        let mut index = Self {
            width: recipe.width.get(),
            height: recipe.height.get(),
            pixels_per_unit: recipe.pixels_per_unit.get(),
            sprites: BTreeMap::new(),
            retired: BTreeMap::new(),
        };
        if let Some(previous) = previous {
            let shape = |index: &Self| (index.width, index.height, index.pixels_per_unit);
            ensure!(
                shape(&previous) == shape(&index),
                "the atlas's size or scale changed, which would move every sprite in it; \
                 put new drawings in another folder instead"
            );
            let cells = previous.sprites.into_iter().chain(previous.retired);
            (index.sprites, index.retired) = cells.partition(|(name, _)| sizes.contains_key(name));
        }

        let mut tallest_first: Vec<_> = sizes.iter().collect();
        tallest_first.sort_by_key(|(_, (_, height))| Reverse(*height));
        for (name, &(width, height)) in tallest_first {
            if let Some(cell) = index.sprites.get(name) {
                ensure!(
                    cell[2..] == [width, height],
                    "{name}.svg changed size and no longer fits its cell; restore the size, or \
                     give the drawing a new name"
                );
                continue;
            }
            let cell = index.free_cell(width, height).with_context(|| {
                format!("no room for {name}.svg; put it in another folder (docs/designer/art.md says which)")
            })?;
            index.sprites.insert(name.clone(), cell);
        }
        Ok(index)
    }

    /// The topmost, then leftmost, place beside or below the cells that are taken.
    fn free_cell(&self, width: u32, height: u32) -> Option<Cell> {
        let taken = || self.sprites.values().chain(self.retired.values());
        let after = |start: u32, length: u32| (start + length + 2 * PADDING).next_multiple_of(4);
        let xs: Vec<_> = taken().map(|c| after(c[0], c[2])).chain([PADDING]).collect();
        let ys = taken().map(|c| after(c[1], c[3])).chain([PADDING]);
        let apart = |a: &Cell, b: &Cell| {
            (0..2).any(|i| after(a[i], a[i + 2]) <= b[i] || after(b[i], b[i + 2]) <= a[i])
        };
        ys.flat_map(|y| xs.iter().map(move |&x| [x, y, width, height]))
            .filter(|c| c[0] + width + PADDING <= self.width)
            .filter(|c| c[1] + height + PADDING <= self.height)
            .filter(|cell| taken().all(|other| apart(cell, other)))
            .min_by_key(|cell| (cell[1], cell[0]))
    }

    /// With a sprite to a line.
    pub fn to_json(&self) -> Result<String> {
        let pretty = serde_json::to_string_pretty(self)?;
        Ok(pretty.replace("\n      ", " ").replace("\n    ]", " ]") + "\n")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn arrange(previous: Option<AtlasIndex>, sizes: &[(&str, u32)]) -> Result<AtlasIndex> {
        let recipe = r#"{"width": 128, "height": 128, "pixels_per_unit": 1}"#;
        let sizes = sizes.iter().map(|&(name, side)| (name.to_owned(), (side, side))).collect();
        AtlasIndex::arrange(serde_json::from_str(recipe)?, previous, &sizes)
    }

    #[test]
    fn new_art_never_moves_or_replaces_old_sprites() {
        let first = arrange(None, &[("gone", 20), ("kept", 16)]).unwrap();
        assert_eq!(first.sprites["gone"], [4, 4, 20, 20]);
        assert_eq!(first.sprites["kept"], [32, 4, 16, 16]);

        let stored = serde_json::from_str(&first.to_json().unwrap()).unwrap();
        let second = arrange(Some(stored), &[("added", 20), ("big", 40), ("kept", 16)]).unwrap();
        assert_eq!(second.sprites["kept"], [32, 4, 16, 16]);
        assert_eq!(second.sprites["big"], [56, 4, 40, 40]);
        assert_eq!(second.sprites["added"], [104, 4, 20, 20]);
        assert_eq!(second.retired["gone"], [4, 4, 20, 20]);
    }

    #[test]
    fn a_resized_drawing_and_a_full_atlas_are_refused_by_name() {
        let first = arrange(None, &[("tree", 16)]).unwrap();
        let resized = arrange(Some(first), &[("tree", 24)]).unwrap_err();
        assert!(resized.to_string().starts_with("tree.svg changed size"));
        let full = arrange(None, &[("a", 100), ("b", 100)]).unwrap_err();
        assert!(full.to_string().starts_with("no room for b.svg"));
    }
}
