use super::folder::MOUNT;
use crate::level;
use castle_rules::{Content, Problem};
use fyrox::{
    asset::{Resource, TypedResourceData, manager::ResourceManager},
    core::{dyntype::DynTypeConstructorContainer, futures::FutureExt, visitor::error::VisitError},
    engine::{Engine, SerializationContext},
    gui::{UserInterface, constructor::WidgetConstructorContainer},
    plugin::PluginContext,
    scene::{Scene, SceneLoader},
};
use std::{collections::BTreeMap, panic::AssertUnwindSafe, path::PathBuf, sync::Arc};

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

    pub(crate) fn of_plugin(ctx: &PluginContext) -> Self {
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

    pub async fn bytes(&self, file: &str) -> Result<Vec<u8>, Problem> {
        let io = self.resources.resource_io();
        io.load_file(&mounted(file)).await.map_err(|error| Problem::new(file, error))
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
        let Self { resources, nodes, dyn_types, .. } = self.clone();
        let mut scene = survive(file, async {
            let io = resources.resource_io();
            let (loader, _) =
                SceneLoader::from_file(mounted(file), &*io, nodes, dyn_types, resources).await?;
            let mut scene = loader.finish().await;
            scene.graph.update_hierarchical_data();
            Ok(scene)
        })
        .await?;
        // The engine waits for a scene's materials, but not for their textures.
        for texture in level::textures(&scene.graph) {
            // A failure stays in the texture's state, where the level's checks find it.
            let _ = texture.await;
        }
        scene.set_skybox(None);
        Ok(scene)
    }

    pub async fn ui(&self, file: &str) -> Result<UserInterface, Problem> {
        let Self { resources, widgets, dyn_types, .. } = self.clone();
        survive(file, async {
            let (path, io) = (mounted(file), resources.resource_io());
            Ok(UserInterface::load_from_file_ex(path, widgets, dyn_types, resources, &*io).await?.0)
        })
        .await
    }
}

pub fn mounted(file: &str) -> PathBuf {
    PathBuf::from(format!("{MOUNT}/{file}"))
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
