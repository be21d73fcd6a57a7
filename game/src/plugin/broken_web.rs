//! On the web the page says why the game cannot start, which keeps a font and strings out of the program.

use crate::services::{assets::Language, page};
use castle_rules::Problem;
use fyrox::{gui::UserInterface, plugin::PluginContext};

pub struct BrokenPage;

impl BrokenPage {
    pub fn new(problems: &[Problem], _: Option<&Language>, _: &mut UserInterface) -> Self {
        page::fail(&Vec::from_iter(problems.iter().map(Problem::to_string)).join("\n\n"));
        Self
    }

    pub fn update(&self, _: &mut PluginContext) {}
}
