//! Turns the sources in `art/` into the pictures and sounds in `data/`. It needs no engine, and
//! the same sources always give the same bytes.

pub mod art;
pub mod sound;
