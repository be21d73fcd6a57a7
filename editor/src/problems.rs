//! The problems list: the checks of `xtask check`, on the open scene as it stands and on every
//! other file as it is saved.

use crate::{
    document::{Kind, OpenScene},
    rules::Rules,
};
use castle_game::tooling::{Project, mounted, read_ground, read_map, read_stage, unknown_features};
use castle_rules::{Content, Problem, RoundId};
use fyrox::{
    core::pool::Handle,
    scene::{graph::Graph, node::Node},
};
use std::{
    path::{Path, PathBuf},
    thread::{self, JoinHandle},
};

/// What a click on a problem leads to.
#[derive(Clone, Debug, PartialEq)]
pub enum Culprit {
    Node(Handle<Node>),
    /// A row of a stage's table.
    Round(RoundId),
    /// Relative to the data folder.
    File(String),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub text: String,
    pub culprit: Culprit,
}

#[derive(Default)]
pub struct Problems {
    /// The folder of the pack that it checks in place of the game's files.
    pack: Option<PathBuf>,
    saved: Vec<Problem>,
    check: Option<JoinHandle<Vec<Problem>>>,
    is_stale: bool,
}

impl Problems {
    pub fn of_pack(folder: &Path) -> Self {
        Self { pack: Some(folder.to_owned()), is_stale: true, ..Self::default() }
    }

    pub fn check_again(&mut self) {
        self.is_stale = true;
    }

    pub fn is_checking(&self) -> bool {
        self.is_stale || self.check.is_some()
    }

    pub fn update(&mut self) {
        // A check that a save overtook may have read half a file, and another follows it anyway.
        let done = self.check.take_if(|check| check.is_finished()).filter(|_| !self.is_stale);
        if let Some(done) = done {
            let failed = |_| vec![Problem::new("data", "the check itself failed; see the log")];
            self.saved = done.join().unwrap_or_else(failed);
        }
        if self.check.is_none() && std::mem::take(&mut self.is_stale) {
            // With an engine of its own, so that it reads the files and not the editor's cache.
            let (data, pack) = (Path::new("data"), self.pack.clone());
            self.check = Some(thread::spawn(move || {
                let project = match pack {
                    Some(pack) => {
                        Project::open(data).map_err(Vec::from).and_then(|it| it.with_pack(&pack))
                    }
                    None => Project::open_checked(data, |_, _| {}),
                };
                project.err().unwrap_or_default()
            }));
        }
    }

    /// The engine's words for a file that is gone name none of the likely causes.
    fn sentence(&self, problem: &Problem) -> String {
        let path = mounted(&problem.file);
        match self.pack.is_none() && path.extension().is_some() && !path.exists() {
            true => format!(
                "{} is gone. The game asks for it by that name, so rename it back or restore it.",
                path.display()
            ),
            false => problem.to_string(),
        }
    }

    pub fn list(&self, rules: &Rules, open: Option<(&OpenScene, &Graph)>) -> Vec<Entry> {
        let mut entries = Vec::new();
        let open_file = open.map(|(document, _)| document.file());
        if let Some((document, graph)) = open {
            let (campaign, file) = (rules.campaign.as_ref(), document.file());
            let faults = match (document.kind, campaign) {
                (Kind::Stage, _) => {
                    read_stage(graph, document.root, campaign.zip(document.number)).err()
                }
                (Kind::Map, Some(campaign)) => {
                    read_map(graph, document.root, campaign.rounds_in(document.number.unwrap_or(1)))
                        .err()
                }
                (Kind::Map, None) => None,
                (Kind::Ground, _) => read_ground(graph, document.root).err(),
            };
            let features = rules.content.as_ref().map(|it| unknown_features(graph, it.combat()));
            entries.extend(faults.iter().chain(&features).flatten().map(|fault| Entry {
                text: fault.problem(&file, graph).to_string(),
                culprit: fault.round.map_or(Culprit::Node(fault.node), Culprit::Round),
            }));
        }

        let is_live = |file: &str| {
            Content::FILES.contains(&file)
                || file == castle_rules::pack::PACK_FILE && rules.content.is_err()
                || Some(file) == open_file.as_deref()
        };
        let in_rules = rules.content.as_ref().err().into_iter().flatten();
        for problem in in_rules.chain(self.saved.iter().filter(|problem| !is_live(&problem.file))) {
            let culprit = match problem.round {
                Some(id) => Culprit::Round(id),
                None => Culprit::File(problem.file.clone()),
            };
            entries.push(Entry { text: self.sentence(problem), culprit });
        }
        entries
    }
}
