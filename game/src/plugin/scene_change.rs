//! Changing scene: the next one loads behind a closing curtain, and is checked before it shows.

use crate::{
    context::Context,
    level::{SceneFault, checked_pack_scene, game_file, pack_tune},
    navigation::{Destination, ToTitle},
    services::{
        assets::{ArtSet, Loader, OpenPack, Tune},
        task::Task,
    },
};
use castle_rules::{Content, Problem, pack::SceneKind};
use fyrox::{
    core::futures::{future::OptionFuture, join},
    plugin::PluginContext,
    scene::Scene,
};
use std::{any::Any, sync::Arc};

const CURTAIN_SECONDS: f32 = 0.16;
const GAUGE_SECONDS: f32 = 0.5;

/// A scene, read and found sound.
pub struct LoadedScene {
    pub scene: Scene,
    /// `None` is the menus' music.
    pub music: Option<Tune>,
    /// The name of its music, if it did not wait for that.
    pub late_music: Option<String>,
}

type Loaded = Result<LoadedScene, Vec<Problem>>;

pub async fn load_scene(loader: &Loader, content: &Content, to: &dyn Destination) -> Loaded {
    load_files(loader, content, to, false).await
}

async fn load_files(
    loader: &Loader,
    content: &Content,
    to: &dyn Destination,
    is_hurried: bool,
) -> Loaded {
    let mut files = to.scene(content);
    let late_music = files.music.take_if(|_| is_hurried);
    let music = OptionFuture::from(files.music.as_ref().map(|name| Tune::load(loader, name)));
    let (scene, music) = join!(loader.scene(&files.scene), music);
    let (scene, music) = (scene?, music.transpose()?);
    match &to.check(&scene.graph, content)[..] {
        [] => Ok(LoadedScene { scene, music, late_music }),
        faults => Err(SceneFault::problems(faults, &files.scene, &scene.graph)),
    }
}

/// `None` for a scene that is none of the pack's, such as the title.
async fn load_pack_scene(loader: &Loader, open: &OpenPack, to: &dyn Destination) -> Option<Loaded> {
    let (wanted, stages) = (to.scene(&open.content), &open.pack.file.stages);
    let mut scenes = (0..stages.len()).flat_map(|place| SceneKind::ALL.map(|kind| (place, kind)));
    let (place, kind) =
        scenes.find(|&(place, kind)| game_file(kind, &stages[place].id) == wanted.scene)?;
    let music = OptionFuture::from(wanted.music.map(|_| pack_tune(loader, open, place)));
    let (scene, music) = join!(checked_pack_scene(loader, open, place, kind), music);
    Some(
        scene.and_then(|scene| {
            Ok(LoadedScene { scene, music: music.transpose()?, late_music: None })
        }),
    )
}

pub fn is_title(to: &dyn Destination) -> bool {
    (to as &dyn Any).is::<ToTitle>()
}

struct PendingChange {
    to: Arc<dyn Destination>,
    task: Option<Task<Loaded>>,
    loaded: Option<Loaded>,
    /// Seconds that the loading screen has been up, if it is.
    gauge_age: Option<f32>,
}

pub struct SceneChanger {
    request: Option<PendingChange>,
    /// Whether the first scene has come.
    has_begun: bool,
    /// From 0, open, to 1, shut.
    pub curtain: f32,
}

impl Default for SceneChanger {
    fn default() -> Self {
        Self { request: None, has_begun: false, curtain: 1.0 }
    }
}

impl SceneChanger {
    /// In place of any earlier request.
    pub fn request(&mut self, to: Arc<dyn Destination>, has_gauge: bool) {
        self.request = Some(PendingChange {
            to,
            task: None,
            loaded: None,
            gauge_age: has_gauge.then_some(0.0),
        });
    }

    pub fn destination(&self) -> Option<&dyn Destination> {
        self.request.as_ref().map(|it| &*it.to)
    }

    pub fn is_leaving(&self) -> bool {
        self.request.is_some()
    }

    /// Whether the screen that is up is staying, and in full view.
    pub fn is_settled(&self) -> bool {
        self.request.is_none() && self.curtain == 0.0
    }

    /// On a slow connection a newcomer goes on from the title at once. Sounds and later pictures follow.
    fn is_hurried(&self, ctx: &Context) -> bool {
        let is_newcomer = !ctx.player.is_sandbox && ctx.player.profile().is_newcomer();
        self.has_begun && is_newcomer && ctx.assets.late.is_none()
    }

    fn has_assets_for_play(&self, ctx: &Context) -> bool {
        ctx.assets.art.set >= if self.is_hurried(ctx) { ArtSet::FirstRound } else { ArtSet::Whole }
    }

    /// From 0 to 1. It fills in half a second, but waits short of the end for a slow load.
    pub fn gauge(&self, ctx: &Context) -> Option<f32> {
        let request = self.request.as_ref()?;
        let is_loaded = request.loaded.is_some() && self.has_assets_for_play(ctx);
        Some((request.gauge_age? / GAUGE_SECONDS).min(if is_loaded { 1.0 } else { 0.9 }))
    }

    /// Returns the scene once it is loaded and the curtain is shut.
    pub fn advance(
        &mut self,
        dt: f32,
        ctx: &Context,
        engine: &PluginContext,
    ) -> Option<(Arc<dyn Destination>, Loaded)> {
        let is_closing = self.is_leaving() && self.gauge(ctx).is_none_or(|share| share == 1.0);
        self.curtain =
            (self.curtain + if is_closing { dt } else { -dt } / CURTAIN_SECONDS).clamp(0.0, 1.0);
        let (is_hurried, has_assets) = (self.is_hurried(ctx), self.has_assets_for_play(ctx));
        let request = self.request.as_mut()?;
        request.gauge_age = request.gauge_age.map(|age| age + dt);
        let task = request.task.get_or_insert_with(|| {
            let (loader, content, to) =
                (Loader::of_plugin(engine), ctx.assets.content.clone(), request.to.clone());
            let pack = ctx.assets.pack.clone();
            let damaged =
                Err(Problem::new(to.scene(&content).scene, "it or its music is damaged").into());
            let work = async move {
                let of_pack =
                    OptionFuture::from(pack.as_ref().map(|it| load_pack_scene(&loader, it, &*to)));
                match of_pack.await.flatten() {
                    Some(loaded) => loaded,
                    None => load_files(&loader, &content, &*to, is_hurried).await,
                }
            };
            Task::spawn_or(engine.task_pool.inner(), work, damaged)
        });
        request.loaded = request.loaded.take().or_else(|| task.poll());
        let has_assets = has_assets || is_title(&*request.to);
        let done =
            self.request.take_if(|it| self.curtain == 1.0 && has_assets && it.loaded.is_some())?;
        self.has_begun = true;
        Some((done.to, done.loaded?))
    }
}
