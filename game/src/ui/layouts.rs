//! The `.ui` files: loading and checking them, and their copies in the running interface.

use super::{
    binding::{AnyWidget, Binder, Button, Fit, WidgetSet},
    button::FrameButton,
};
use crate::services::assets::Loader;
use castle_rules::Problem;
use fyrox::{
    core::{algebra::Vector2, math::Rect, pool::Handle},
    graph::SceneGraph,
    gui::{UiNode, UserInterface, text::Text},
};
use std::{any::Any, collections::BTreeSet};

type BoundSet = Box<dyn Any + Send>;

/// A [`WidgetSet`] that the game needs.
#[derive(Clone, Copy)]
pub struct LayoutRequest {
    file: &'static str,
    fit: Fit,
    bind: fn(&mut Binder) -> Result<BoundSet, String>,
}

impl LayoutRequest {
    pub fn of<W: WidgetSet>() -> Self {
        Self { file: W::FILE, fit: W::FIT, bind: |binder| Ok(Box::new(W::bind(binder)?)) }
    }

    fn path(self) -> String {
        format!("ui/{}.ui", self.file)
    }
}

/// The files as loaded, each with the widget that holds its content.
pub struct LayoutFiles(Vec<(LayoutRequest, UserInterface, AnyWidget)>);

impl LayoutFiles {
    pub async fn load(loader: &Loader, requests: &[LayoutRequest]) -> Result<Self, Problem> {
        let mut files = Vec::new();
        for &request in requests {
            let ui = loader.ui(&request.path()).await?;
            let root = check(request, &ui).map_err(|cause| Problem::new(request.path(), cause))?;
            files.push((request, ui, root));
        }
        Ok(Self(files))
    }

    pub fn label_keys(&self) -> BTreeSet<String> {
        self.0.iter().flat_map(|(_, ui, _)| ui.linear_iter()).filter_map(label_key).collect()
    }

    /// Copies each into `ui`, inside the widget that `layer` gives it. Later ones are drawn on top.
    pub fn instantiate(
        &self,
        ui: &mut UserInterface,
        layer: impl Fn(Fit) -> AnyWidget,
    ) -> Result<UiLayouts, Problem> {
        let mut layouts = Vec::new();
        for &(request, ref file, root) in &self.0 {
            let (root, _) = file.copy_node_to(root, ui, &mut |_, _, _| {});
            // The file's own size is only for the editor; here it fills the window.
            ui.node_mut(root).set_width(f32::NAN).set_height(f32::NAN);
            ui.link_nodes(root, layer(request.fit), false);
            let mut binder = Binder { ui, root, named: Vec::new() };
            let set =
                (request.bind)(&mut binder).map_err(|cause| Problem::new(request.path(), cause))?;
            let named = binder.named;
            let buttons =
                named.iter().filter(|(_, it)| ui.node(*it).cast::<FrameButton>().is_some());
            let buttons = buttons.map(|(_, it)| it.transmute()).collect();
            layouts.push(UiLayout {
                name: request.file,
                fit: request.fit,
                root,
                named,
                buttons,
                set,
            });
        }
        Ok(UiLayouts(layouts))
    }
}

/// A `Text` widget that reads `@key` shows that Fluent message.
pub fn label_key(widget: &UiNode) -> Option<String> {
    widget.cast::<Text>()?.text().strip_prefix('@').map(|key| key.trim().to_owned())
}

fn check(request: LayoutRequest, ui: &UserInterface) -> Result<AnyWidget, String> {
    let &[root] = ui.node(ui.root()).children() else {
        return Err("all its widgets must be inside one top widget".into());
    };
    if ui.collect_used_resources().iter().any(|resource| resource.is_failed_to_load()) {
        return Err("it uses a texture, font or material that is missing or damaged".into());
    }
    (request.bind)(&mut Binder { ui, root, named: Vec::new() }).map(|_| root)
}

/// One file's widgets in the running interface.
pub struct UiLayout {
    /// Of the file, without `.ui`.
    pub name: &'static str,
    pub fit: Fit,
    pub root: AnyWidget,
    /// The widgets that code knows.
    pub named: Vec<(String, AnyWidget)>,
    pub buttons: Vec<Button>,
    set: BoundSet,
}

pub struct UiLayouts(pub Vec<UiLayout>);

impl UiLayouts {
    pub fn widgets<W: WidgetSet>(&self) -> W {
        let found = self.0.iter().find_map(|it| it.set.downcast_ref());
        *found
            .unwrap_or_else(|| panic!("no `declare` function lists the widgets of {}.ui", W::FILE))
    }

    pub fn of_root(&self, root: AnyWidget) -> Option<&UiLayout> {
        self.0.iter().find(|it| it.root == root)
    }

    /// The buttons under this root that can be pressed now, with their bounds in physical pixels.
    pub fn buttons_in_sight(
        &self,
        ui: &UserInterface,
        root: AnyWidget,
    ) -> Vec<(Button, Rect<f32>)> {
        let buttons = self.of_root(root).into_iter().flat_map(|it| &it.buttons);
        let in_sight =
            buttons.filter(|&&it| ui[it].is_globally_visible() && ui[it].takes_presses());
        in_sight.map(|&it| (it, ui[it].screen_bounds())).collect()
    }
}

/// The button that a press at this physical pixel would be on.
pub fn button_at(ui: &UserInterface, pixel: Vector2<f32>) -> Option<Button> {
    let takes_presses =
        |node: &UiNode| node.cast::<FrameButton>().is_some_and(FrameButton::takes_presses);
    let (button, _) = ui.find_up(ui.hit_test(pixel), &mut |node| takes_presses(node))?;
    Some(button.transmute())
}

/// The window in interface pixels, for the file of this root.
pub fn window_of(ui: &UserInterface, root: AnyWidget) -> Vector2<f32> {
    let layer = ui.node(ui.node(root).parent());
    Vector2::new(layer.width(), layer.height())
}

/// In physical pixels.
pub fn bounds_of<T>(ui: &UserInterface, widget: Handle<T>) -> Rect<f32> {
    ui.node(widget.transmute()).screen_bounds()
}

/// `None` while it is not in sight.
pub fn bounds_in_sight<T>(ui: &UserInterface, widget: Handle<T>) -> Option<Rect<f32>> {
    let node = ui.node(widget.transmute());
    node.is_globally_visible().then(|| node.screen_bounds())
}
