//! Trails, numbers and faces are not nodes: the game draws them. The editor has the same code draw
//! them, and shows the result with nodes that are never saved or picked.

use crate::document::OpenScene;
use castle_game::scripts::RoundStatus;
use castle_game::tooling::{
    Art, FONT_FILE, Loader, Quad, SCENE_UNIT, Spread, TRAIL_DEPTH, drop_zones, map_markers,
    paint_clearings, paint_marker_faces, paint_marker_trail, paint_trails, to_scene,
};
use castle_rules::{Problem, RoundId, content::Campaign};
use fyrox::{
    core::{
        algebra::{UnitQuaternion, Vector3},
        futures::executor::block_on,
        pool::Handle,
    },
    graph::SceneGraph,
    gui::font::FontResource,
    material::MaterialResource,
    resource::texture::TextureResource,
    scene::{
        base::BaseBuilder, dim2::rectangle::RectangleBuilder, graph::Graph, node::Node,
        pivot::PivotBuilder, transform::TransformBuilder,
    },
};
use fyroxed_base::Editor;
use std::collections::BTreeSet;

const HOLDER: &str = "Castle Defense preview";
/// In front of the markers.
const FACE_DEPTH: f32 = 0.1;

/// The game's drawings, as the editor needs them.
pub struct EditorArt {
    pub art: Art,
    pub marker_material: MaterialResource,
    /// The editor's own has no Hangul.
    pub font: FontResource,
    /// The names of the game's tunes.
    pub tunes: BTreeSet<String>,
}

impl EditorArt {
    pub fn load(editor: &Editor, species: &[&castle_rules::SpeciesId]) -> Result<Self, Problem> {
        let loader = Loader::of_engine(&editor.engine);
        Ok(Self {
            // A species without a picture is the check's to report, and must not cost the tools.
            art: block_on(Art::load(&loader, species))
                .or_else(|_| block_on(Art::load(&loader, &[])))?,
            marker_material: block_on(loader.resource("materials/map.material"))?,
            font: block_on(loader.resource(FONT_FILE))?,
            tunes: (loader.files_in("audio/music").iter())
                .filter_map(|file| Some(file.file_stem()?.to_str()?.to_owned()))
                .filter(|tune| !tune.ends_with("-surge"))
                .collect(),
        })
    }
}

#[derive(Default)]
pub struct Preview {
    shown: Option<(fyrox::core::Uuid, [Vec<Quad>; 2])>,
    /// The renderer keeps a buffer for every material that it has seen, so they are made once.
    materials: Vec<(TextureResource, MaterialResource)>,
}

impl Preview {
    pub fn update(
        &mut self,
        graph: &mut Graph,
        document: &OpenScene,
        kit: &EditorArt,
        campaign: Option<&Campaign>,
    ) {
        let (mut trails, mut faces) = (Vec::new(), Vec::new());
        let zones: Vec<_> = drop_zones(graph)
            .into_iter()
            .filter(|drop| drop.route.is_some())
            .map(|drop| drop.zone)
            .collect();
        paint_trails(graph, &zones, Spread::NONE, &kit.art, &mut trails);
        let markers = map_markers(graph);
        let has_champion = |round| {
            let plan = campaign
                .and_then(|all| all.plan(RoundId::new(document.number.unwrap_or(1), round)));
            plan.is_some_and(|plan| plan.champion.is_some())
        };
        paint_clearings(graph, document.root, &markers, &kit.art, &mut trails);
        paint_marker_trail(
            &markers,
            &kit.art,
            |_| RoundStatus::Cleared { stars: 0 },
            0.0,
            &mut trails,
        );
        paint_marker_faces(&markers, &kit.art, |_| RoundStatus::Open, has_champion, &mut faces);

        let wanted = (document.tab, [trails, faces]);
        if self.shown.as_ref() == Some(&wanted) {
            return;
        }
        let is_holder =
            |&node: &Handle<Node>| node != document.root && graph[node].name() == HOLDER;
        if let Some(old) = graph[graph.get_root()].children().iter().copied().find(is_holder) {
            graph.remove_node(old);
        }
        let holder = PivotBuilder::new(BaseBuilder::new().with_name(HOLDER)).build(graph);
        for (quads, depth) in wanted.1.iter().zip([TRAIL_DEPTH, FACE_DEPTH]) {
            // At one depth, only quads of one material keep their order.
            for (run, index) in quads.chunk_by(|a, b| a.texture == b.texture).zip(0u16..) {
                let material = self.material_for(&run[0].texture, kit);
                for quad in run {
                    let node = graph.add_node(rectangle(
                        quad,
                        depth - 0.002 * f32::from(index),
                        &material,
                    ));
                    graph.link_nodes(node, holder);
                }
            }
        }
        graph.update_hierarchical_data();
        self.shown = Some(wanted);
    }

    fn material_for(&mut self, texture: &TextureResource, kit: &EditorArt) -> MaterialResource {
        if let Some((_, material)) = self.materials.iter().find(|(known, _)| known == texture) {
            return material.clone();
        }
        let mut material = kit.marker_material.data_ref().clone();
        material.bind("diffuseTexture", texture.clone());
        let material = MaterialResource::new_embedded(material);
        self.materials.push((texture.clone(), material.clone()));
        material
    }
}

fn rectangle(quad: &Quad, depth: f32, material: &MaterialResource) -> Node {
    let angle = quad.across.y.atan2(quad.across.x);
    let is_mirrored = quad.across.x * quad.down.y < quad.across.y * quad.down.x;
    let size = Vector3::new(quad.across.length(), quad.down.length(), SCENE_UNIT) / SCENE_UNIT;
    let transform = TransformBuilder::new()
        .with_local_position(to_scene(quad.centre, depth))
        .with_local_rotation(UnitQuaternion::from_axis_angle(&Vector3::z_axis(), angle))
        .with_local_scale(size);
    RectangleBuilder::new(BaseBuilder::new().with_local_transform(transform.build()))
        .with_material(material.clone())
        .with_uv_rect(quad.uv)
        .with_color(quad.color)
        .with_flip_y(is_mirrored)
        .build_node()
}
