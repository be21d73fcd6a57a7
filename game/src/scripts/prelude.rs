//! What every script file needs.

pub use super::access::{GameAccess, scripted};
pub use fyrox::{
    core::{
        pool::Handle, reflect::prelude::*, some_or_return, type_traits::prelude::*,
        variable::InheritableVariable, visitor::prelude::*,
    },
    graph::SceneGraph,
    plugin::error::GameResult,
    scene::{graph::Graph, node::Node},
    script::{ScriptContext, ScriptMessageContext, ScriptMessagePayload, ScriptTrait},
};
