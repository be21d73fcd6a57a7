//! Cargo rebuilds the engine whenever a command changes the features of one of its dependencies.
//! This crate asks for every feature that the tools add, so `cargo run`, `cargo xtask` and
//! `cargo test --workspace` all use one engine build. It has no code.
