//! A pack's stage or map. The engine's own scene files refer to resources by ids that a release may
//! change, and its reader trusts them, so a pack has these instead.

use super::OwnFile;
use crate::{Id, Problem, content::is_default, text_file::compact_json};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use std::collections::BTreeMap;

const MAX_NODES: usize = 2_000;
const MAX_DEPTH: usize = 16;
/// In scene units, of which the field has 10 a side.
const FARTHEST: f32 = 1_000.0;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SceneFile {
    /// A node's number is its place in this list, from 0.
    pub nodes: Vec<SceneNode>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct SceneNode {
    pub name: String,
    /// An earlier node.
    #[serde(skip_serializing_if = "is_default")]
    pub parent: Option<usize>,
    #[serde(skip_serializing_if = "is_default")]
    pub position: [f32; 3],
    /// A quaternion.
    #[serde(skip_serializing_if = "is_default")]
    pub rotation: Option<[f32; 4]>,
    #[serde(skip_serializing_if = "is_default")]
    pub scale: Option<[f32; 3]>,
    #[serde(skip_serializing_if = "is_default")]
    pub hidden: bool,
    /// Its pictures keep together when the field is widened, as a prefab's do.
    #[serde(skip_serializing_if = "is_default")]
    pub whole: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub picture: Option<ScenePicture>,
    #[serde(skip_serializing_if = "is_default")]
    pub color: Option<[u8; 4]>,
    /// Left to right, and top to bottom.
    #[serde(skip_serializing_if = "is_default")]
    pub flip: [bool; 2],
    /// By their names in the editor, each with its fields.
    #[serde(skip_serializing_if = "is_default")]
    pub scripts: BTreeMap<String, Map<String, Value>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum ScenePicture {
    /// One of the game's whole pictures, such as `ice-stage`.
    Whole(Id),
    /// An atlas of the game and a drawing in it, such as `ice/prop-pine`.
    Sprite(Id, Id),
    Own(OwnFile),
}

impl ScenePicture {
    pub fn own(&self) -> Option<&OwnFile> {
        match self {
            Self::Own(file) => Some(file),
            _ => None,
        }
    }
}

impl TryFrom<String> for ScenePicture {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let id = |text: &str| Id::try_from(text.to_owned());
        match text.split_once('/') {
            _ if text.contains('.') => text.try_into().map(Self::Own),
            Some((atlas, sprite)) => Ok(Self::Sprite(id(atlas)?, id(sprite)?)),
            None => id(&text).map(Self::Whole),
        }
    }
}

impl From<ScenePicture> for String {
    fn from(picture: ScenePicture) -> Self {
        match picture {
            ScenePicture::Whole(name) => name.to_string(),
            ScenePicture::Sprite(atlas, sprite) => format!("{atlas}/{sprite}"),
            ScenePicture::Own(file) => file.to_string(),
        }
    }
}

impl SceneFile {
    pub fn to_json(&self) -> String {
        compact_json(self)
    }

    /// That it is a tree of a modest size. The game checks what it shows.
    pub fn check(&self, file: &str) -> Result<(), Problem> {
        if self.nodes.len() > MAX_NODES {
            return Err(Problem::new(
                file,
                format!("a pack's scene may have {MAX_NODES} nodes at most"),
            ));
        }
        let mut depths = Vec::<usize>::new();
        for (index, node) in self.nodes.iter().enumerate() {
            let depth = node.parent.map_or(Some(0), |it| Some(depths.get(it)? + 1));
            let mut numbers = (node.position.iter())
                .chain(node.scale.iter().flatten())
                .chain(node.rotation.iter().flatten());
            let cause = match depth {
                None => "its `parent` must be an earlier node".into(),
                Some(MAX_DEPTH..) => format!("nodes may lie {MAX_DEPTH} deep at most"),
                _ if node.name.len() > 200 => "its name is too long".into(),
                _ if numbers.any(|it| !(-FARTHEST..=FARTHEST).contains(it)) => {
                    format!("its position, rotation and scale must be within {FARTHEST} of 0")
                }
                _ if node
                    .picture
                    .as_ref()
                    .and_then(ScenePicture::own)
                    .is_some_and(|it| !it.is_picture()) =>
                {
                    "its `picture` is a tune".into()
                }
                Some(depth) => {
                    depths.push(depth);
                    continue;
                }
            };
            return Err(Problem::new(file, cause).at_node(format!("nodes[{index}]")));
        }
        Ok(())
    }
}
