//! Writes a scene as a pack has it.

use crate::{
    level::{PACK_SCRIPTS, SceneFault, WHOLE_PICTURE, WHOLE_TAG, check_scenery, fields_of},
    services::assets::{Atlas, Loader, texture_of},
};
use castle_rules::{
    Id,
    pack::{SceneFile, SceneNode, ScenePicture},
};
use fyrox::{
    core::{color::Color, futures::executor::block_on, math::Rect, pool::Handle},
    scene::{dim2::rectangle::Rectangle, graph::Graph, node::Node, transform::TransformBuilder},
};
use std::collections::BTreeMap;

/// All that is under `root`. Fails at the first node that a pack cannot hold.
pub fn export_scene(
    loader: &Loader,
    graph: &Graph,
    root: Handle<Node>,
) -> Result<SceneFile, SceneFault> {
    if let Some(fault) = check_scenery(graph, root).into_iter().next() {
        return Err(fault);
    }
    let (mut handles, mut stack) =
        (Vec::new(), Vec::from_iter(graph[root].children().iter().rev()));
    while let Some(&handle) = stack.pop() {
        handles.push(handle);
        stack.extend(graph[handle].children().iter().rev());
    }
    let mut exporter = Exporter { loader, handles: &handles, atlases: BTreeMap::new() };
    let export =
        |&handle| exporter.node(&graph[handle]).map_err(|cause| SceneFault::new(handle, cause));
    Ok(SceneFile { nodes: handles.iter().map(export).collect::<Result<_, _>>()? })
}

struct Exporter<'a> {
    loader: &'a Loader,
    handles: &'a [Handle<Node>],
    atlases: BTreeMap<Id, Atlas>,
}

impl Exporter<'_> {
    fn node(&mut self, node: &Node) -> Result<SceneNode, String> {
        let (transform, rectangle) = (node.local_transform(), node.cast::<Rectangle>());
        let plain = TransformBuilder::new()
            .with_local_position(**transform.position())
            .with_local_rotation(**transform.rotation())
            .with_local_scale(**transform.scale());
        if (plain.build().matrix() - transform.matrix()).norm() > 1e-3 {
            return Err("a pack keeps only a node's position, rotation and scale; clear its pivots and offsets".into());
        }
        let mut scripts = BTreeMap::new();
        for script in node.scripts() {
            let name = self.loader.scripts().map().get(&script.id()).map(|it| it.name.clone());
            let name = name.filter(|name| PACK_SCRIPTS.iter().any(|it| it.name == name));
            let name = name.ok_or("it has a script that a stage or a map has no use for")?;
            if scripts.insert(name, fields_of(&**script, self.handles)).is_some() {
                return Err("it has the same script twice".into());
            }
        }
        // Far below a pixel, and it keeps a code short.
        let tidy = |number: f32| (number * 1e4).round() / 1e4 + 0.0;
        Ok(SceneNode {
            name: node.name().into(),
            parent: self.handles.iter().position(|&it| it == node.parent()),
            position: transform.position().map(tidy).into(),
            rotation: Some(transform.rotation().coords.map(tidy).into())
                .filter(|it| *it != [0.0, 0.0, 0.0, 1.0]),
            scale: Some(transform.scale().map(tidy).into()).filter(|it| *it != [1.0; 3]),
            hidden: !node.visibility() || !node.is_enabled(),
            whole: node.is_resource_instance_root() || node.tag() == WHOLE_TAG,
            picture: rectangle.map(|it| self.picture(it)).transpose()?,
            color: rectangle
                .map(Rectangle::color)
                .filter(|&it| it != Color::WHITE)
                .map(|it| [it.r, it.g, it.b, it.a]),
            flip: rectangle.map(|it| [it.is_flip_x(), it.is_flip_y()]).unwrap_or_default(),
            scripts,
        })
    }

    fn picture(&mut self, rectangle: &Rectangle) -> Result<ScenePicture, String> {
        const UNKNOWN: &str =
            "its picture is neither one of the game's, whole, nor one that was added to the pack";
        let texture = texture_of(rectangle).ok_or(UNKNOWN)?;
        let shows = |uv: Rect<f32>| {
            let own = rectangle.uv_rect();
            (own.position - uv.position).norm() + (own.size - uv.size).norm() < 1e-3
        };
        if texture.kind().is_embedded() {
            let file = rectangle.tag_owned().try_into().ok().filter(|_| shows(WHOLE_PICTURE));
            return Ok(ScenePicture::Own(file.ok_or(UNKNOWN)?));
        }
        let path = self.loader.resources().resource_path(texture.as_ref()).ok_or(UNKNOWN)?;
        let name =
            Id::try_from(path.file_stem().unwrap_or_default().to_string_lossy().into_owned())?;
        if shows(WHOLE_PICTURE) {
            return Ok(ScenePicture::Whole(name));
        }
        if !self.atlases.contains_key(&name) {
            let atlas = block_on(Atlas::without_picture(self.loader, name.as_str()));
            self.atlases.insert(name.clone(), atlas.map_err(|_| UNKNOWN)?);
        }
        let atlas = &self.atlases[&name];
        let sprite = atlas.names().find(|it| atlas.sprite(it).is_ok_and(|it| shows(it.uv)));
        Ok(ScenePicture::Sprite(name.clone(), sprite.ok_or(UNKNOWN)?.to_owned().try_into()?))
    }
}
