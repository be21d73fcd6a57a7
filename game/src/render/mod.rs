//! Drawing: quads on one batched canvas, and where the field stands in the window. It knows no screen.

mod background_cache;
mod canvas;
mod colors;
mod effects;
mod frame_budget;
mod lean_renderer;
mod mesa;
mod missile;
mod pose;
mod quad;
mod scene_space;
mod shapes;
mod spread;
mod sprite_cache;
mod sprite_sheet;
mod target;
mod texture_pager;
mod viewport;
mod weapon;

pub use background_cache::BackgroundCache;
pub use canvas::Canvas;
pub use colors::{GOLD, INK, PAPER, RED, rarity_color};
pub use effects::{Effects, Particle};
pub use frame_budget::FrameBudget;
pub use lean_renderer::{draws_in_software, follow_window, make_lean, make_stock, show_frames};
pub use missile::missile_quad;
pub use pose::{Cue, Pose, Stand};
pub use quad::{Quad, QuadEffect, decimal, numerals, tenths};
pub use scene_space::{SCENE_UNIT, circle_of, quad_of, to_field, to_field_direction, to_scene};
pub use shapes::{PICTURE_TO_BODY, evenly_along, is_within, noise, paint_bar, paint_gauge};
pub use spread::Spread;
pub use sprite_cache::SpriteCache;
pub use texture_pager::{Need, Paging, TexturePager};
pub use viewport::Viewport;
pub use weapon::WeaponFigure;
