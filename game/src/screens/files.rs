use super::parts::{Part, Sheet};
use crate::assets::Loader;
use castle_rules::Problem;
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    gui::{UiNode, UserInterface, text::Text},
};
use std::collections::BTreeSet;
use strum::IntoEnumIterator;

/// The `.ui` files as loaded, each with the widget that holds its content.
pub(crate) struct SheetFiles(pub(super) Vec<(UserInterface, Handle<UiNode>)>);

impl SheetFiles {
    pub async fn load(loader: &Loader) -> Result<Self, Problem> {
        let mut files = Vec::new();
        for sheet in Sheet::iter() {
            let ui = loader.ui(&sheet.file()).await?;
            let root = check(sheet, &ui).map_err(|cause| Problem::new(sheet.file(), cause))?;
            files.push((ui, root));
        }
        Ok(Self(files))
    }

    pub fn label_keys(&self) -> BTreeSet<String> {
        self.0.iter().flat_map(|(ui, _)| ui.linear_iter()).filter_map(label_key).collect()
    }
}

/// A `Text` widget that reads `@key` shows that Fluent message.
pub(super) fn label_key(widget: &UiNode) -> Option<String> {
    widget.cast::<Text>()?.text().strip_prefix('@').map(|key| key.trim().to_owned())
}

fn check(sheet: Sheet, ui: &UserInterface) -> Result<Handle<UiNode>, String> {
    let &[root] = ui.node(ui.root()).children() else {
        return Err("all its widgets must be inside one top widget".into());
    };
    if ui.collect_used_resources().iter().any(|resource| resource.is_failed_to_load()) {
        return Err("it uses a texture, font or material that is missing or damaged".into());
    }
    for part in Part::iter().filter(|part| part.sheet() == sheet) {
        let holder = the_only(ui, root, part.as_ref()).map_err(|cause| format!("it {cause}"))?;
        if ui.node(holder).cast::<super::FrameButton>().is_some()
            && let Some((_, deaf)) = ui.find_up(holder, &mut |widget| !widget.is_hit_test_visible())
        {
            let (button, deaf) = (part.as_ref(), deaf.name());
            return Err(format!(
                "the button \"{button}\" cannot be pressed: turn on Hit Test Visibility for it and each widget round it (\"{deaf}\" has it off)"
            ));
        }
        for inner in part.inners() {
            the_only(ui, holder, inner.as_ref())
                .map_err(|cause| format!("\"{}\" {cause}", part.as_ref()))?;
        }
    }
    Ok(root)
}

fn the_only(ui: &UserInterface, top: Handle<UiNode>, name: &str) -> Result<Handle<UiNode>, String> {
    let found: Vec<_> = ui.traverse_iter(top).filter(|(_, widget)| widget.name() == name).collect();
    match found[..] {
        [(only, _)] => Ok(only),
        _ => Err(format!("needs one widget named \"{name}\", and has {}", found.len())),
    }
}
