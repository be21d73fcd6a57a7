use super::checks::{SceneFault, check_scenery, the_only};
use crate::{
    render::to_field,
    scripts::{BoundaryScript, GreatTreeScript, PlotScript, scripted},
    sessions::GroveLevel,
};
use castle_rules::{
    Vec2,
    grove::{Glade, GladeFault},
};
use fyrox::{
    core::pool::Handle,
    scene::{graph::Graph, node::Node},
    script::ScriptTrait,
};

/// Each with its place, from west to east.
fn placed<S: ScriptTrait>(graph: &Graph) -> Vec<(Handle<Node>, Vec2)> {
    let found = scripted::<S>(graph).map(|(it, node, _)| (it, to_field(node.global_position())));
    let mut found: Vec<_> = found.collect();
    found.sort_by(|a, b| a.1.x.total_cmp(&b.1.x));
    found
}

pub fn read_grove(graph: &Graph, root: Handle<Node>) -> Result<GroveLevel, Vec<SceneFault>> {
    let mut faults = check_scenery(graph, root);
    let Some((_, tree, _)) = the_only::<GreatTreeScript>(graph, "Great Tree", &mut faults) else {
        return Err(faults);
    };
    let tree = to_field(tree.global_position());
    let (stones, plots) = (placed::<BoundaryScript>(graph), placed::<PlotScript>(graph));
    let along = |nodes: &[(_, Vec2)]| {
        nodes.iter().map(|(_, at)| (at.x - tree.x).round() as i16).collect::<Vec<_>>()
    };
    match Glade::new(&along(&stones), &along(&plots)) {
        Ok(glade) if faults.is_empty() => {
            return Ok(GroveLevel {
                glade,
                tree,
                plots: plots.into_iter().map(|it| it.1).collect(),
            });
        }
        Ok(_) => {}
        Err(fault) => {
            let node = match fault {
                GladeFault::StoneDistance(stone) => stones[stone].0,
                GladeFault::PlotOutside(plot) => plots[plot].0,
                _ => Handle::NONE,
            };
            faults.push(SceneFault::new(node, fault));
        }
    }
    Err(faults)
}
