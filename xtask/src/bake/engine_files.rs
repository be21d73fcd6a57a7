//! What the engine needs beside each picture: import options, a material and, for a prop, a prefab.
//! A new rig gets an empty file of motions. The engine warns of a file without options, so sounds and prefabs get their defaults spelt out.
//! A designer may edit these, so one that exists is never written again.

use super::{files, stem, write};
use anyhow::Result;
use castle_game::tooling::{Atlas, ICON_FILE, Project, Sprite, rig_files, scenery_node};
use castle_rules::{FIELD_SIZE, Vec2};
use fyrox::{
    core::{
        futures::executor::block_on,
        visitor::{Visit, Visitor},
    },
    graph::SceneGraph,
    material::{Material, MaterialResource, shader::Shader},
    resource::texture::Texture,
    scene::Scene,
};
use std::path::Path;

/// Without a GPU, anisotropic filtering nearly doubles the cost of a frame.
const ATLAS_OPTIONS: &str = "(
    minification_filter: LinearMipMapLinear,
    magnification_filter: Linear,
    s_wrap_mode: ClampToEdge,
    t_wrap_mode: ClampToEdge,
    anisotropy: 1.0,
    compression: NoCompression,
    lod_bias: -0.5,
)
";

/// A backdrop is mirrored past its edges to fill any window.
const PICTURE_OPTIONS: &str = "(
    minification_filter: Linear,
    magnification_filter: Linear,
    s_wrap_mode: MirroredRepeat,
    t_wrap_mode: MirroredRepeat,
    anisotropy: 1.0,
    compression: NoCompression,
)
";

/// In front of the trails and behind the castle.
const PROP_DEPTH: f32 = 0.5;

struct Missing<'a> {
    data: &'a Path,
    written: Vec<String>,
}

impl Missing<'_> {
    fn add(&mut self, file: String, make: impl FnOnce() -> Result<String>) -> Result<()> {
        if !self.data.join(&file).exists() {
            write(self.data, &file, make()?.as_bytes())?;
            self.written.push(file);
        }
        Ok(())
    }

    /// Files refer to each other by id, so each kind is registered before the next can use it.
    fn register(&mut self) -> Result<Project> {
        let project = Project::open(self.data)?;
        self.written.extend(project.register_files()?);
        Ok(project)
    }
}

/// Returns the files that it wrote.
pub fn add_missing(data: &Path) -> Result<Vec<String>> {
    let mut missing = Missing { data, written: Vec::new() };
    let mut textures = Vec::new();
    for (folder, kind, options) in
        [("atlases", "png", ATLAS_OPTIONS), ("pictures", "jpg", PICTURE_OPTIONS)]
    {
        for name in files(&data.join(folder), kind)?.iter().map(|path| stem(path)) {
            missing.add(format!("{folder}/{name}.{kind}.options"), || Ok(options.into()))?;
            textures.push((format!("{folder}/{name}.{kind}"), name));
        }
    }

    for name in files(&data.join("story"), "jpg")?.iter().map(|path| stem(path)) {
        missing.add(format!("story/{name}.jpg.options"), || Ok(ATLAS_OPTIONS.into()))?;
    }
    for name in files(&data.join("rigs"), "png")?.iter().map(|path| stem(path)) {
        let [.., motion] = rig_files(&name);
        missing.add(motion, || Ok("{\n  \"clips\": {}\n}\n".into()))?;
    }
    missing.add(format!("{ICON_FILE}.options"), || Ok(PICTURE_OPTIONS.into()))?;
    for folder in ["audio/music", "audio/effects"] {
        for name in files(&data.join(folder), "ogg")?.iter().map(|path| stem(path)) {
            missing
                .add(format!("{folder}/{name}.ogg.options"), || Ok("(stream: false)\n".into()))?;
        }
    }

    let project = missing.register()?;
    let loader = project.loader();
    for (file, name) in &textures {
        missing.add(format!("materials/{name}.material"), || {
            let shader = block_on(loader.resource::<Shader>("shaders/scenery.shader"))?;
            let mut material = Material::from_shader(shader);
            material.bind("diffuseTexture", block_on(loader.resource::<Texture>(file))?);
            let mut visitor = Visitor::new();
            material.visit("Material", &mut visitor)?;
            Ok(visitor.save_ascii_to_string())
        })?;
    }

    let project = missing.register()?;
    let loader = project.loader();
    for name in files(&data.join("atlases"), "json")?.iter().map(|path| stem(path)) {
        let atlas = block_on(Atlas::load(loader, &name))?;
        let material = block_on(loader.resource(&format!("materials/{name}.material")))?;
        for (sprite, prop) in atlas.names().filter_map(|s| Some((s, s.strip_prefix("prop-")?))) {
            let prefab = || prop_prefab(prop, &atlas.sprite(sprite)?, &material);
            missing.add(format!("prefabs/{name}/{prop}.rgs"), prefab)?;
            missing.add(format!("prefabs/{name}/{prop}.rgs.options"), || Ok("()\n".into()))?;
        }
    }
    missing.register()?;
    missing.written.sort();
    missing.written.dedup();
    Ok(missing.written)
}

/// The picture stands on the prefab's origin.
fn prop_prefab(name: &str, sprite: &Sprite, material: &MaterialResource) -> Result<String> {
    let mut scene = Scene::new();
    scene.set_skybox(None);
    let root = scene.graph.get_root();
    scene.graph[root].set_name(name);
    let centre = Vec2::new(FIELD_SIZE / 2.0, (FIELD_SIZE - sprite.size.y) / 2.0);
    scene.graph.add_node(scenery_node(name, sprite, material, centre, PROP_DEPTH));
    let mut visitor = Visitor::new();
    scene.save("Scene", &mut visitor)?;
    Ok(visitor.save_ascii_to_string())
}
