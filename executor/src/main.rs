// Without this, Windows opens a console beside the game.
#![windows_subsystem = "windows"]

pub use executor::main;
