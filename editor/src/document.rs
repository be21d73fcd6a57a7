//! The map, stage or hunting ground in the editor's current tab.

use castle_game::tooling::{ground_file, map_file, stage_file};
use castle_rules::{StageId, content::Campaign, pack::SceneKind};
use fyrox::{
    core::{Uuid, pool::Handle},
    graph::SceneGraph,
    scene::{Scene, graph::Graph, node::Node},
};
use fyroxed_base::{Editor, scene::GameScene};

/// FyroxEd opens and saves scenes only inside the project, so a pack's tabs have their paths here.
/// What counts is what a save writes into the pack's own folder.
pub const TABS_FOLDER: &str = "open-pack";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Map,
    Stage,
    Ground,
}

impl Kind {
    pub fn in_pack(self) -> Option<SceneKind> {
        match self {
            Self::Map => Some(SceneKind::Map),
            Self::Stage => Some(SceneKind::Stage),
            Self::Ground => None,
        }
    }

    /// Relative to the data folder.
    pub fn file(self, id: &StageId) -> String {
        match self {
            Self::Map => map_file(id),
            Self::Stage => stage_file(id),
            Self::Ground => ground_file(id),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct OpenScene {
    pub tab: Uuid,
    pub kind: Kind,
    pub id: StageId,
    pub is_of_pack: bool,
    /// `None` while the campaign doesn't list it, and for a ground.
    pub number: Option<u32>,
    pub scene: Handle<Scene>,
    /// The editor's camera and gizmos are in the same graph, outside this node.
    pub root: Handle<Node>,
    /// `None` also when several nodes are selected.
    pub selected: Option<Handle<Node>>,
}

impl OpenScene {
    pub fn current(editor: &Editor, campaign: Option<&Campaign>) -> Option<Self> {
        let entry = editor.scenes.current_scene_entry_ref();
        let (path, game_scene) =
            (entry.path.as_ref()?, entry.controller.downcast_ref::<GameScene>()?);
        let id: StageId = path.file_stem()?.to_str()?.parse().ok()?;
        let kind = [Kind::Map, Kind::Stage, Kind::Ground]
            .into_iter()
            .find(|kind| path.ends_with(kind.file(&id)))?;
        let graph = &editor.engine.scenes[game_scene.scene].graph;
        let selected = entry
            .selection
            .as_graph()
            .filter(|all| all.nodes().len() == 1)
            .map(|one| one.nodes()[0]);
        Some(Self {
            tab: entry.id,
            is_of_pack: path.starts_with(TABS_FOLDER),
            kind,
            number: campaign
                .filter(|_| kind != Kind::Ground)
                .and_then(|campaign| campaign.stage_number(id.as_str())),
            id,
            scene: game_scene.scene,
            root: game_scene.scene_content_root,
            selected: selected.filter(|&node| graph.is_valid_handle(node)),
        })
    }

    pub fn file(&self) -> String {
        match self.kind.in_pack().filter(|_| self.is_of_pack) {
            Some(kind) => kind.file(&self.id),
            None => self.kind.file(&self.id),
        }
    }

    pub fn graph<'a>(&self, editor: &'a Editor) -> &'a Graph {
        &editor.engine.scenes[self.scene].graph
    }

    pub fn graph_mut<'a>(&self, editor: &'a mut Editor) -> &'a mut Graph {
        &mut editor.engine.scenes[self.scene].graph
    }
}
