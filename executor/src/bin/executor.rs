//! The game again, under the only name that the editor's Export Project copies.

pub use executor::main;
