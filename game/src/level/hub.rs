use super::checks::{SceneFault, check_scenery};
use crate::{
    render::quad_of,
    scripts::{ResidentScript, scripted},
    services::assets::{Sprite, Trade},
};
use castle_rules::{FIELD_SIZE, Vec2};
use fyrox::{
    core::{math::Rect, pool::Handle},
    graph::SceneGraph,
    scene::{graph::Graph, node::Node},
};
use strum::IntoEnumIterator;

/// Where a `Resident` stands in the scene, in field units.
#[derive(Clone, Debug, PartialEq)]
pub struct ResidentSpot {
    pub trade: Trade,
    pub area: Rect<f32>,
    pub portrait: Sprite,
}

pub fn read_hub(graph: &Graph, root: Handle<Node>) -> Result<Vec<ResidentSpot>, Vec<SceneFault>> {
    let (mut faults, mut spots) = (check_scenery(graph, root), Vec::<ResidentSpot>::new());
    for (node, _, resident) in scripted::<ResidentScript>(graph) {
        let mut refuse = |cause: String| faults.push(SceneFault::new(node, cause));
        let (trade, name) = (*resident.trade, resident.trade.as_ref());
        let Some(picture) = graph.try_get_node(*resident.resting).ok().and_then(quad_of) else {
            refuse("its Resting must be a Rectangle".into());
            continue;
        };
        let (centre, width, height) =
            (picture.centre, picture.across.length(), picture.down.length());
        let area = Rect::new(centre.x - width / 2.0, centre.y - height / 2.0, width, height);
        if spots.iter().any(|other| other.trade == trade) {
            refuse(format!("there is more than one {name}"));
        } else if let Some(other) = spots.iter().find(|other| other.area.contains(area.center())) {
            refuse(format!("{name} stands on top of {}", other.trade.as_ref()));
        }
        if ![centre.x, centre.y].iter().all(|it| (0.0..=FIELD_SIZE).contains(it)) {
            refuse(format!("{name} is out of view on some screens"));
        }
        let portrait =
            Sprite { texture: picture.texture, uv: picture.uv, size: Vec2::new(width, height) };
        spots.push(ResidentSpot { trade, area, portrait });
    }
    let is_placed = |trade| scripted::<ResidentScript>(graph).any(|(.., it)| *it.trade == trade);
    for trade in Trade::iter().filter(|&trade| !is_placed(trade)) {
        faults
            .push(SceneFault::new(Handle::NONE, format!("no Resident is the {}", trade.as_ref())));
    }
    if faults.is_empty() { Ok(spots) } else { Err(faults) }
}
