//! A pack's stages and maps: its own, or the game's that it names.

use super::{
    checks::SceneFault,
    files::{map_file, stage_file},
    map::{map_markers, read_map},
    scene_builder::{WHOLE_PICTURE, build_scene, own_material},
    scenery::scene_pictures,
    stage::{read_stage, unknown_features},
};
use crate::{
    render::{SCENE_UNIT, to_scene},
    scripts::RoundMarkerScript,
    services::assets::{Loader, OpenPack, Tune, decode_tune, mounted},
};
use castle_rules::{
    Content, FIELD_SIZE, Layout, Problem, StageId, Vec2, Zone,
    pack::{Media, PACK_FILE, Pack, PackStage, SceneKind},
};
use fyrox::{
    core::{algebra::Vector3, pool::Handle},
    graph::SceneGraph,
    scene::{Scene, dim2::rectangle::Rectangle, graph::Graph, node::Node},
};

/// In field units, of all routes together. Their trails are drawn disc by disc.
const LONGEST_ROUTES: f32 = 40_000.0;

/// Where the game would have it.
pub fn game_file(kind: SceneKind, stage: &StageId) -> String {
    match kind {
        SceneKind::Stage => stage_file(stage),
        SceneKind::Map => map_file(stage),
    }
}

/// As it stands, sound or not.
pub async fn pack_scene(
    loader: &Loader,
    pack: &Pack,
    stage: &PackStage,
    kind: SceneKind,
) -> Result<Scene, Problem> {
    let own = pack.scene(kind, &stage.id);
    let mut scene = match own {
        Some(file) => build_scene(loader, pack, &kind.file(&stage.id), file).await?,
        None => loader.scene(&game_file(kind, &stage.scenery)).await?,
    };
    let root = scene.graph.get_root();
    match (kind, &stage.backdrop) {
        (SceneKind::Map, _) if own.is_none() => fit_markers(&mut scene.graph, stage.rounds.len()),
        (SceneKind::Stage, Some(file)) => {
            let (material, shape) = own_material(loader, file, pack.bytes(file)).await?;
            if let Ok(node) =
                scene.graph.try_get_mut_of_type::<Rectangle>(backdrop_of(&scene.graph, root))
            {
                *node.material_mut() = material.into();
                node.set_uv_rect(WHOLE_PICTURE);
                node.set_tag(file.to_string());
                node.local_transform_mut().set_scale(backdrop_scale(shape));
            }
        }
        _ => {}
    }
    scene.graph.update_hierarchical_data();
    Ok(scene)
}

/// The rearmost picture.
pub fn backdrop_of(graph: &Graph, root: Handle<Node>) -> Handle<Node> {
    scene_pictures(graph, root).first().map_or(Handle::NONE, |(node, _)| node.handle())
}

/// For a picture that is `shape` times as wide as it is high to fill a wide window, unstretched.
pub fn backdrop_scale(shape: f32) -> Vector3<f32> {
    const SEEN: Vec2 = Vec2::new(2000.0, 1200.0);
    let height = SEEN.y.max(SEEN.x / shape) / SCENE_UNIT;
    Vector3::new(height * shape, height, 1.0)
}

/// Fewer rounds take the first of the map's own places, along its road. More stand in rows.
fn fit_markers(graph: &mut Graph, rounds: usize) {
    let markers = map_markers(graph);
    let Some(first) = markers.first().filter(|_| markers.len() != rounds) else { return };
    let kept = Vec::from_iter((0..rounds).map(|index| match rounds < markers.len() {
        true => markers[index].node,
        false => {
            let columns = (rounds as f32).sqrt().ceil() as usize;
            let (row, along, gap) =
                (index / columns, index % columns, 0.92 * FIELD_SIZE / columns as f32);
            let column = if row % 2 == 0 { along } else { columns - 1 - along };
            let at = Vec2::new(column as f32 + 0.5, row as f32 + 0.5) * gap + Vec2::new(40.0, 40.0);
            let (mut node, width) =
                (graph.copy_single_node(first.node), (0.7 * gap).min(130.0) / SCENE_UNIT);
            let depth = graph[first.node].global_position().z;
            node.local_transform_mut()
                .set_position(to_scene(at, depth))
                .set_scale(Vector3::new(width, width, 1.0));
            graph.add_node(node)
        }
    }));
    for marker in markers.iter().filter(|it| !kept.contains(&it.node)) {
        graph.remove_node(marker.node);
    }
    for (node, round) in kept.into_iter().zip(1..) {
        graph[node].set_name(format!("Round {round}"));
        if let Some(script) = graph[node].try_get_script_mut::<RoundMarkerScript>() {
            *script.round = round;
        }
    }
}

/// The layout of the pack's stage of this number, with all that a pack's stage is checked for.
pub fn read_pack_stage(
    graph: &Graph,
    root: Handle<Node>,
    content: &Content,
    stage: u32,
) -> Result<Layout, Vec<SceneFault>> {
    let layout = read_stage(graph, root, Some((content.campaign(), stage)))?;
    let mut faults = unknown_features(graph, content.combat());
    faults.extend(
        map_markers(graph)
            .iter()
            .map(|it| SceneFault::new(it.node, "only a map has round markers")),
    );
    if layout.zones.iter().map(Zone::route_length).sum::<f32>() > LONGEST_ROUTES {
        faults.push(SceneFault::new(
            Handle::NONE,
            format!("its routes may be {LONGEST_ROUTES} long in all"),
        ));
    }
    if faults.is_empty() { Ok(layout) } else { Err(faults) }
}

/// Of the stage at this place in the pack, found sound.
pub async fn checked_pack_scene(
    loader: &Loader,
    open: &OpenPack,
    place: usize,
    kind: SceneKind,
) -> Result<Scene, Vec<Problem>> {
    let stage = &open.pack.file.stages[place];
    let scene = pack_scene(loader, &open.pack, stage, kind).await?;
    let (graph, root) = (&scene.graph, scene.graph.get_root());
    let faults = match kind {
        SceneKind::Stage => read_pack_stage(graph, root, &open.content, place as u32 + 1).err(),
        SceneKind::Map => read_map(graph, root, stage.rounds.len() as u32).err(),
    };
    match faults {
        Some(faults) => Err(SceneFault::problems(&faults, &kind.file(&stage.id), graph)),
        None => Ok(scene),
    }
}

/// Of the stage at this place in the pack.
pub async fn pack_tune(loader: &Loader, open: &OpenPack, place: usize) -> Result<Tune, Problem> {
    let name = &open.content.campaign().stages[place].music;
    match &open.pack.file.stages[place].music {
        Some(Media::Own(file)) => Ok(Tune {
            name: file.to_string(),
            body: decode_tune(file, open.pack.bytes(file))?,
            surge: None,
        }),
        _ if loader
            .files_in("audio/music")
            .contains(&mounted(&format!("audio/music/{name}.ogg"))) =>
        {
            Tune::load(loader, name.as_str()).await
        }
        _ => {
            let problem = Problem::new(PACK_FILE, format!("the game has no tune `{name}`"));
            Err(problem.at_node(format!("stages[{place}].music")))
        }
    }
}

/// Loads all of it, just as playing it would.
pub async fn check_pack(
    loader: &Loader,
    pack: Pack,
    game: &Content,
) -> Result<OpenPack, Vec<Problem>> {
    let (open, mut problems) = (OpenPack::new(pack, game)?, Vec::new());
    for place in 0..open.pack.file.stages.len() {
        for kind in SceneKind::ALL {
            problems.extend(
                checked_pack_scene(loader, &open, place, kind).await.err().unwrap_or_default(),
            );
        }
        let stages = &open.pack.file.stages;
        if stages[..place].iter().all(|it| it.music.is_none() || it.music != stages[place].music) {
            problems.extend(pack_tune(loader, &open, place).await.err());
        }
    }
    if problems.is_empty() { Ok(open) } else { Err(problems) }
}
