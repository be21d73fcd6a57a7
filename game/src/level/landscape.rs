//! A ground's chunks as quads, laid round the warden as the rules have laid their obstacles.

use super::scenery::{TRAIL_DEPTH, scene_pictures};
use crate::{
    render::Quad,
    scripts::{ChunkScript, ObstacleScript},
};
use castle_rules::{Hunt, Plot, Vec2};
use fyrox::{core::math::Rect, graph::SceneGraph, scene::graph::Graph};

/// A picture that monsters pass before and behind, with the y of the ground that it stands on.
pub type Prop = (f32, Quad);

/// Measured from the chunk's middle.
#[derive(Clone, Default)]
struct ChunkLook {
    /// Each with its z, the largest first.
    floor: Vec<(f32, Quad)>,
    props: Vec<Prop>,
}

pub struct Landscape(Vec<ChunkLook>);

impl Landscape {
    pub fn of(graph: &Graph) -> Self {
        let chunks = ChunkScript::squares(graph);
        let mut looks = vec![ChunkLook::default(); chunks.len()];
        for (node, quad) in scene_pictures(graph, graph.root()) {
            let depth = node.global_position().z;
            let bottom = quad.corners().iter().fold(f32::MIN, |low, it| low.max(it.y));
            let foot = match ObstacleScript::foot_of(graph, node) {
                Some(foot) => foot,
                None if depth > TRAIL_DEPTH => quad.centre,
                None => Vec2::new(quad.centre.x, bottom),
            };
            let mut squares = chunks.iter().zip(&mut looks);
            let Some((chunk, look)) = squares.find(|(it, _)| it.contains(foot)) else { continue };
            let quad = Quad { centre: quad.centre - chunk.middle, ..quad };
            if depth > TRAIL_DEPTH {
                look.floor.push((depth, quad));
            } else {
                look.props.push((foot.y - chunk.middle.y, quad));
            }
        }
        Self(looks)
    }

    /// Paints the floor, and returns what stands on it, back to front.
    pub fn paint(&self, hunt: &Hunt, visible: Rect<f32>, quads: &mut Vec<Quad>) -> Vec<Prop> {
        let (mut floor, mut props) = (Vec::new(), Vec::new());
        let centre = Vec2::new(visible.center().x, visible.center().y);
        for plot in hunt.plots_round(centre) {
            // A recording may have more chunks than today's scene.
            let Some(look) = self.0.iter().cycle().nth(plot.chunk) else { continue };
            let seen = |(_, quad): &(f32, Quad)| quad.touches(visible);
            floor.extend(look.floor.iter().map(|(z, quad)| (*z, laid(quad, plot))).filter(seen));
            let standing = look.props.iter().map(|(y, quad)| (plot.middle.y + y, laid(quad, plot)));
            props.extend(standing.filter(seen));
        }
        floor.sort_by(|a, b| b.0.total_cmp(&a.0));
        quads.extend(floor.into_iter().map(|(_, quad)| quad));
        props.sort_by(|a, b| a.0.total_cmp(&b.0));
        props
    }
}

fn laid(quad: &Quad, plot: Plot) -> Quad {
    let turn = |it: Vec2| if plot.is_mirrored { Vec2::new(-it.x, it.y) } else { it };
    let (across, down) = (turn(quad.across), turn(quad.down));
    Quad { centre: plot.place(quad.centre), across, down, ..quad.clone() }
}
