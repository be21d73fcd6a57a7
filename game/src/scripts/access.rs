//! How a script reaches the running game.

use crate::context::Context;
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    scene::{graph::Graph, node::Node},
    script::ScriptTrait,
};
use std::any::Any;

/// The plugin implements this for `ctx.plugins`, so that scripts need not import the plugin, which
/// imports them.
pub trait GameAccess {
    /// `None` until the game has loaded.
    fn services(&mut self) -> Option<&mut Context>;

    /// Also `None` unless the screen that is up plays a session of this type.
    fn session<S: Any>(&mut self) -> Option<(&mut S, &mut Context)>;
}

/// The enabled nodes that carry a script of this type.
pub fn scripted<S: ScriptTrait>(graph: &Graph) -> impl Iterator<Item = (Handle<Node>, &Node, &S)> {
    let enabled = graph.pair_iter().filter(|(_, node)| node.is_globally_enabled());
    enabled.filter_map(|(handle, node)| Some((handle, node, node.try_get_script::<S>()?)))
}
