use super::{language::Language, source::MOUNT};
use castle_rules::{Content, Problem};
use fyrox::{
    asset::{Resource, TypedResourceData, manager::ResourceManager},
    core::{
        SafeLock,
        dyntype::DynTypeConstructorContainer,
        futures::FutureExt,
        pool::Handle,
        reflect::ResolvePath,
        visitor::{Visit, Visitor, error::VisitError},
    },
    engine::{Engine, SerializationContext},
    graph::{SceneGraph, SceneGraphNode},
    gui::{UserInterface, constructor::WidgetConstructorContainer},
    plugin::PluginContext,
    resource::texture::TextureResource,
    scene::{
        Scene, SceneLoader,
        base::{Base, ScriptRecord},
        dim2::rectangle::Rectangle,
        graph::Graph,
    },
};
use std::{
    collections::{BTreeMap, BTreeSet},
    panic::AssertUnwindSafe,
    path::PathBuf,
    sync::Arc,
};

/// Reads from the data folder without ever blocking, and turns each failure into a [`Problem`].
/// File names are relative to that folder.
#[derive(Clone)]
pub struct Loader {
    resources: ResourceManager,
    nodes: Arc<SerializationContext>,
    widgets: Arc<WidgetConstructorContainer>,
    dyn_types: Arc<DynTypeConstructorContainer>,
}

impl Loader {
    pub fn of_engine(engine: &Engine) -> Self {
        Self {
            resources: engine.resource_manager.clone(),
            nodes: engine.serialization_context.clone(),
            widgets: engine.widget_constructors.clone(),
            dyn_types: engine.dyn_type_constructors.clone(),
        }
    }

    pub fn of_plugin(ctx: &PluginContext) -> Self {
        Self {
            resources: ctx.resource_manager.clone(),
            nodes: ctx.serialization_context.clone(),
            widgets: ctx.widget_constructors.clone(),
            dyn_types: ctx.dyn_type_constructors.clone(),
        }
    }

    pub fn resources(&self) -> &ResourceManager {
        &self.resources
    }

    pub fn scripts(&self) -> &fyrox::script::constructor::ScriptConstructorContainer {
        &self.nodes.script_constructors
    }

    pub async fn bytes(&self, file: &str) -> Result<Vec<u8>, Problem> {
        let io = self.resources.resource_io();
        io.load_file(&mounted(file)).await.map_err(|error| Problem::new(file, error))
    }

    /// The files of this folder that the engine's registry lists.
    pub fn files_in(&self, folder: &str) -> Vec<PathBuf> {
        self.ids_in(folder).into_iter().map(|(_, file)| file).collect()
    }

    /// Those files, each with the id by which scenes refer to it.
    pub fn ids_in(&self, folder: &str) -> Vec<(fyrox::core::Uuid, PathBuf)> {
        let registry = self.resources.state().resource_registry.clone();
        let (registry, folder) = (registry.safe_lock(), mounted(folder));
        let files = registry.inner().iter().filter(|(_, file)| file.parent() == Some(&folder));
        files.map(|(&id, file)| (id, file.clone())).collect()
    }

    /// In the order of their tags.
    pub fn languages(&self) -> Result<Vec<Language>, Problem> {
        let files = self.files_in(Language::FOLDER);
        let languages: Result<BTreeSet<_>, _> =
            files.iter().filter_map(|it| Language::of_file(it)).collect();
        let none = || Problem::new(Language::FOLDER, "it holds no language, such as en.ftl");
        Some(Vec::from_iter(languages?)).filter(|it| !it.is_empty()).ok_or_else(none)
    }

    pub async fn content(&self) -> Result<Content, Vec<Problem>> {
        let mut files = BTreeMap::new();
        for &file in Content::FILES {
            files.insert(file, self.bytes(file).await);
        }
        Content::parse(|file| files[file].clone())
    }

    pub async fn resource<T: TypedResourceData>(&self, file: &str) -> Result<Resource<T>, Problem> {
        let request = self.resources.request::<T>(mounted(file));
        request.await.map_err(|error| Problem::new(file, format!("it cannot be loaded: {error}")))
    }

    /// A scene with its pictures loaded and its global transforms worked out.
    pub async fn scene(&self, file: &str) -> Result<Scene, Problem> {
        let mut scene = survive(file, async {
            let bytes = self.resources.resource_io().load_file(&mounted(file)).await?;
            let loader = self.parse_scene(file, &bytes)?;
            let mut scene = loader.finish().await;
            scene.graph.update_hierarchical_data();
            Ok(scene)
        })
        .await?;
        // The engine waits for a scene's materials, but not for their textures.
        for texture in textures_of(&scene.graph) {
            // A failure stays in the texture's state, where the level's checks find it.
            let _ = texture.await;
        }
        scene.set_skybox(None);
        Ok(scene)
    }

    fn parse_scene(&self, file: &str, bytes: &[u8]) -> Result<SceneLoader, VisitError> {
        let Self { resources, nodes, dyn_types, .. } = self.clone();
        let (mut visitor, path) = (Visitor::load_from_memory(bytes)?, Some(mounted(file)));
        let loader = SceneLoader::load("Scene", nodes, dyn_types, resources, &mut visitor, path)?;
        // The loader hides its scene until it has walked it, so the links are checked in a copy.
        let mut copy = Graph::default();
        copy.visit("Graph", &mut *visitor.enter_region("Scene")?)?;
        // Dropped with their scripts, the copy's nodes would each log a warning.
        for node in copy.linear_iter_mut() {
            let base: &mut Base = node;
            base.get_resolve_path_mut::<Vec<ScriptRecord>>("scripts", &mut |scripts| {
                if let Ok(scripts) = scripts {
                    scripts.clear();
                }
            });
        }
        require_tree(&copy).map(|()| loader)
    }

    pub async fn ui(&self, file: &str) -> Result<UserInterface, Problem> {
        let Self { resources, widgets, dyn_types, .. } = self.clone();
        survive(file, async {
            let (path, io) = (mounted(file), resources.resource_io());
            let (ui, _) =
                UserInterface::load_from_file_ex(path, widgets, dyn_types, resources, &*io).await?;
            require_tree(&ui).map(|()| ui)
        })
        .await
    }
}

pub fn mounted(file: &str) -> PathBuf {
    PathBuf::from(format!("{MOUNT}/{file}"))
}

pub fn texture_of(rectangle: &Rectangle) -> Option<TextureResource> {
    rectangle.material().state().data_ref()?.texture("diffuseTexture")
}

pub fn textures_of(graph: &Graph) -> Vec<TextureResource> {
    graph.linear_iter().filter_map(|node| texture_of(node.cast()?)).collect()
}

/// A bad merge can leave links that the engine would follow to nowhere, or in circles.
fn require_tree<G: SceneGraph>(graph: &G) -> Result<(), VisitError> {
    let mut unvisited = graph.pair_iter().count();
    let mut stack = vec![(graph.root(), Handle::NONE)];
    while let Some((handle, parent)) = stack.pop() {
        match graph.try_get_node(handle) {
            Ok(node) if node.parent() == parent && unvisited > 0 => {
                unvisited -= 1;
                stack.extend(node.children().iter().map(|&child| (child, handle)));
            }
            _ => return Err(VisitError::User(format!("the link to node {handle} is broken"))),
        }
    }
    if unvisited == 0 {
        Ok(())
    } else {
        Err(VisitError::User("some of its nodes have no parent".into()))
    }
}

/// The engine panics on some damaged files, which would leave its task unfinished for ever.
async fn survive<T>(
    file: &str,
    load: impl Future<Output = Result<T, VisitError>>,
) -> Result<T, Problem> {
    match AssertUnwindSafe(load).catch_unwind().await {
        Ok(Ok(loaded)) => Ok(loaded),
        Ok(Err(error)) => {
            let cause = error.to_string();
            Err(Problem::new(file, format!("it cannot be read: {cause:.300}")))
        }
        Err(_) => Err(Problem::new(file, "it is damaged, or refers to a file that is")),
    }
}
