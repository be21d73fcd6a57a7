//! Builds a scene from a pack's file of it.

use super::script_fields::set_fields;
use crate::{
    scripts,
    services::assets::{Atlas, Loader, decode_picture, mounted, texture_from},
};
use castle_rules::{
    Id, Problem,
    pack::{OwnFile, Pack, SceneFile, SceneNode, ScenePicture},
};
use fyrox::{
    core::{
        algebra::{Quaternion, UnitQuaternion, Vector2},
        color::Color,
        math::Rect,
        pool::Handle,
    },
    graph::SceneGraph,
    material::{Material, MaterialResource, shader::Shader},
    resource::texture::{TextureResource, TextureWrapMode},
    scene::{
        Scene, base::BaseBuilder, dim2::rectangle::RectangleBuilder, node::Node,
        pivot::PivotBuilder, transform::TransformBuilder,
    },
    script::ScriptTrait,
};
use std::collections::BTreeMap;

/// Of a node that stands for the root of a prefab. One that shows a pack's own picture has that
/// file's path as its tag.
pub const WHOLE_TAG: &str = "whole";
pub const WHOLE_PICTURE: Rect<f32> =
    Rect { position: Vector2::new(0.0, 0.0), size: Vector2::new(1.0, 1.0) };

/// A script that a pack's scene may have.
pub struct PackScript {
    /// As the editor shows it.
    pub name: &'static str,
    /// In one scene.
    most: usize,
    add_to: fn(&mut Node),
}

const fn script<S: ScriptTrait + Default>(name: &'static str, most: usize) -> PackScript {
    PackScript { name, most, add_to: |node| node.add_script(S::default()) }
}

pub const PACK_SCRIPTS: [PackScript; 13] = [
    script::<scripts::BattlefieldScript>("Battlefield", 1),
    script::<scripts::CastleScript>("Castle", 1),
    script::<scripts::CombatScript>("Combat", 1),
    script::<scripts::FeatureScript>("Feature", 32),
    script::<scripts::HudScript>("Hud", 1),
    script::<scripts::MountScript>("Mount", 64),
    script::<scripts::RoundMarkerScript>("Round Marker", 99),
    script::<scripts::RouteScript>("Route", 64),
    script::<scripts::SpawnerScript>("Spawner", 64),
    script::<scripts::VergeScript>("Verge", 4),
    script::<scripts::WardenScript>("Warden", 1),
    script::<scripts::WeatherScript>("Weather", 4),
    script::<scripts::WideFieldScript>("Wide Field", 1),
];

/// With the picture's width as a share of its height.
pub async fn own_material(
    loader: &Loader,
    file: &OwnFile,
    bytes: &[u8],
) -> Result<(MaterialResource, f32), Problem> {
    let picture = decode_picture(file, bytes)?;
    let texture = texture_from(&picture, TextureWrapMode::MirroredRepeat);
    let mut material =
        Material::from_shader(loader.resource::<Shader>("shaders/scenery.shader").await?);
    material.bind("diffuseTexture", texture.map_err(|cause| Problem::new(file, cause))?);
    Ok((MaterialResource::new_embedded(material), picture.width() as f32 / picture.height() as f32))
}

struct Pictures<'a> {
    loader: &'a Loader,
    pack: &'a Pack,
    own: BTreeMap<&'a OwnFile, MaterialResource>,
    atlases: BTreeMap<&'a Id, Atlas>,
}

impl<'a> Pictures<'a> {
    async fn find(
        &mut self,
        picture: &'a ScenePicture,
    ) -> Result<(MaterialResource, Rect<f32>), String> {
        let unknown = || format!("the game has no picture `{}`", String::from(picture.clone()));
        match picture {
            ScenePicture::Own(file) => {
                if !self.own.contains_key(file) {
                    let made = own_material(self.loader, file, self.pack.bytes(file)).await;
                    self.own.insert(file, made.map_err(|it| it.to_string())?.0);
                }
                Ok((self.own[file].clone(), WHOLE_PICTURE))
            }
            ScenePicture::Whole(name) => {
                Ok((self.material(name).await.ok_or_else(unknown)?, WHOLE_PICTURE))
            }
            ScenePicture::Sprite(atlas, sprite) => {
                let material = self.material(atlas).await.ok_or_else(unknown)?;
                if !self.atlases.contains_key(atlas) {
                    let index = Atlas::without_picture(self.loader, atlas.as_str()).await;
                    self.atlases.insert(atlas, index.map_err(|_| unknown())?);
                }
                Ok((
                    material,
                    self.atlases[atlas].sprite(sprite.as_str()).map_err(|_| unknown())?.uv,
                ))
            }
        }
    }

    async fn material(&self, name: &Id) -> Option<MaterialResource> {
        let file = format!("materials/{name}.material");
        self.loader.files_in("materials").contains(&mounted(&file)).then_some(())?;
        let material = self.loader.resource::<Material>(&file).await.ok()?;
        let texture: Option<TextureResource> = material.data_ref().texture("diffuseTexture");
        texture?.await.ok().map(|_| material)
    }
}

/// `name` is the file's, for messages.
pub async fn build_scene(
    loader: &Loader,
    pack: &Pack,
    name: &str,
    file: &SceneFile,
) -> Result<Scene, Problem> {
    let refuse = |node: &SceneNode, cause| {
        Problem::new(name, cause).at_node(format!("node {:?}", node.name))
    };
    let mut pictures = Pictures { loader, pack, own: BTreeMap::new(), atlases: BTreeMap::new() };
    let (mut scene, mut handles) = (Scene::new(), Vec::<Handle<Node>>::new());
    for node in &file.nodes {
        let built = match &node.picture {
            None => PivotBuilder::new(base_of(node)).build_node(),
            Some(picture) => {
                let (material, uv) = pictures.find(picture).await.map_err(|it| refuse(node, it))?;
                let [r, g, b, a] = node.color.unwrap_or([u8::MAX; 4]);
                RectangleBuilder::new(base_of(node))
                    .with_material(material)
                    .with_uv_rect(uv)
                    .with_color(Color::from_rgba(r, g, b, a))
                    .with_flip_x(node.flip[0])
                    .with_flip_y(node.flip[1])
                    .build_node()
            }
        };
        let handle = scene.graph.add_node(built);
        if let Some(&parent) = node.parent.and_then(|it| handles.get(it)) {
            scene.graph.link_nodes(handle, parent);
        }
        handles.push(handle);
    }

    let mut counts = BTreeMap::<&str, usize>::new();
    for (node, &handle) in file.nodes.iter().zip(&handles) {
        for (kind, fields) in &node.scripts {
            let count = counts.entry(kind).and_modify(|it| *it += 1).or_insert(1);
            let built = &mut scene.graph[handle];
            let added = add_script(built, kind, *count).and_then(|()| {
                built
                    .scripts_mut()
                    .last()
                    .map_or(Ok(()), |it| set_fields(&mut **it, fields, &handles))
            });
            added.map_err(|cause| refuse(node, format!("its script {kind:.40?}: {cause}")))?;
        }
    }
    scene.set_skybox(None);
    scene.graph.update_hierarchical_data();
    Ok(scene)
}

fn base_of(node: &SceneNode) -> BaseBuilder {
    let rotation = node
        .rotation
        .and_then(|[i, j, k, w]| UnitQuaternion::try_new(Quaternion::new(w, i, j, k), 1e-6));
    let transform = TransformBuilder::new()
        .with_local_position(node.position.into())
        .with_local_rotation(rotation.unwrap_or_default())
        .with_local_scale(node.scale.unwrap_or([1.0; 3]).into());
    let own = node.picture.as_ref().and_then(ScenePicture::own).map(OwnFile::as_str);
    BaseBuilder::new()
        .with_name(&node.name)
        .with_visibility(!node.hidden)
        .with_tag(own.or(node.whole.then_some(WHOLE_TAG)).unwrap_or_default().into())
        .with_local_transform(transform.build())
}

/// The scene's `count`th of its kind.
fn add_script(node: &mut Node, kind: &str, count: usize) -> Result<(), String> {
    let script = PACK_SCRIPTS
        .iter()
        .find(|it| it.name == kind)
        .ok_or("a stage or a map has no use for it")?;
    if count > script.most {
        return Err(format!("a pack's scene may have {} at most", script.most));
    }
    (script.add_to)(node);
    Ok(())
}
