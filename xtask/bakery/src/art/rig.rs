//! A monster that is drawn in parts, which are turned to make its poses.

use anyhow::{Context, Result, ensure};
use resvg::usvg::roxmltree::{Document, Node};
use serde::Deserialize;
use std::collections::BTreeMap;

/// An entry of `rig_poses` in `art/bake.json`. It names parts by their ids.
#[derive(Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct RigPose {
    /// Degrees, clockwise about each part's pivot.
    turn: BTreeMap<String, f32>,
    show: Vec<String>,
    hide: Vec<String>,
    /// A part that is shown in place of all the others.
    only: Option<String>,
}

struct Part<'a> {
    node: Node<'a, 'a>,
    id: &'a str,
    pivot: [f32; 2],
}

impl RigPose {
    /// The SVG in this pose. `None` if it has no parts, or lacks one that the pose shows or hides.
    pub(super) fn apply(&self, document: &Document) -> Result<Option<String>> {
        let parts = parts_of(document)?;
        let mut needed = self.show.iter().chain(&self.hide).chain(&self.only);
        if parts.is_empty() || !needed.all(|id| parts.iter().any(|part| part.id == id)) {
            return Ok(None);
        }
        let mut text = document.input_text().to_owned();
        // From the end, so that the ranges of the earlier ones hold.
        for part in parts.iter().rev() {
            let names = |ids: &[String]| ids.iter().any(|id| id == part.id);
            let is_forced = names(&self.show) || names(self.only.as_slice());
            let range = part.node.range();
            if names(&self.hide) || self.only.is_some() && !is_forced {
                text.replace_range(range, "");
                continue;
            }
            text.insert_str(range.end, "</g>");
            for hider in part.node.attributes().filter(|_| is_forced).rev() {
                if ["display", "style"].contains(&hider.name()) && hider.value().contains("none") {
                    text.replace_range(hider.range(), "");
                }
            }
            text.insert_str(
                range.start,
                &format!("<g transform=\"{}\">", self.turns(part, &parts)?),
            );
        }
        Ok(Some(text))
    }

    /// Those of the parts that carry it, and then its own.
    fn turns(&self, part: &Part, parts: &[Part]) -> Result<String> {
        let (mut turns, mut next) = (Vec::new(), Some(part));
        while let Some(&Part { node, id, pivot: [x, y] }) = next {
            ensure!(turns.len() < parts.len(), "the part `{}` is carried in a circle", part.id);
            turns.insert(0, format!("rotate({} {x} {y})", self.turn.get(id).unwrap_or(&0.0)));
            let find = |parent| {
                let found = parts.iter().find(|it| it.id == parent);
                found.with_context(|| format!("the data-parent of `{id}` is no part: `{parent}`"))
            };
            next = node.attribute("data-parent").map(find).transpose()?;
        }
        Ok(turns.join(" "))
    }
}

/// The groups at the top level that have a `data-pivot`.
fn parts_of<'a>(document: &'a Document) -> Result<Vec<Part<'a>>> {
    let groups = document.root_element().children();
    let pivoted = groups.filter_map(|node| Some((node, node.attribute("data-pivot")?)));
    pivoted
        .map(|(node, pivot)| {
            let id = node.attribute("id").context("a part with a data-pivot needs an id")?;
            let numbers = pivot.split([' ', ',']).filter(|it| !it.is_empty()).map(str::parse);
            let pivot =
                numbers.collect::<Result<Vec<_>, _>>().ok().and_then(|it| it.try_into().ok());
            let pivot =
                pivot.with_context(|| format!("the data-pivot of `{id}` is not two numbers"))?;
            Ok(Part { node, id, pivot })
        })
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    const RIG: &str = r#"<svg><g id="body" data-pivot="1 2"/><g id="face" data-pivot="3,4" data-parent="body" display="none"/></svg>"#;

    fn posed(svg: &str, pose: &str) -> Result<Option<String>> {
        serde_json::from_str::<RigPose>(pose)?.apply(&Document::parse(svg)?)
    }

    #[test]
    fn a_part_turns_with_the_one_that_carries_it_and_can_be_shown() {
        let text =
            posed(RIG, r#"{"turn": {"body": 9, "face": -5}, "show": ["face"]}"#).unwrap().unwrap();
        assert!(
            text.contains(r#"<g transform="rotate(9 1 2) rotate(-5 3 4)"><g id="face""#),
            "{text}"
        );
        assert!(!text.contains("none"));
        let alone = posed(RIG, r#"{"only": "face"}"#).unwrap().unwrap();
        assert!(!alone.contains(r#"id="body""#) && !alone.contains("none"));
    }

    #[test]
    fn a_pose_is_left_out_for_a_drawing_without_its_parts() {
        assert_eq!(posed(RIG, r#"{"hide": ["gear"]}"#).unwrap(), None);
        assert_eq!(posed("<svg><g/></svg>", "{}").unwrap(), None);
    }

    #[test]
    fn a_faulty_rig_is_refused_with_the_name_of_the_part() {
        for (old, new, cause) in [
            ("3,4", "3", "the data-pivot of `face` is not two numbers"),
            (r#"parent="body""#, r#"parent="arm""#, "the data-parent of `face` is no part: `arm`"),
            (r#"parent="body""#, r#"parent="face""#, "the part `face` is carried in a circle"),
        ] {
            assert_eq!(posed(&RIG.replace(old, new), "{}").unwrap_err().to_string(), cause);
        }
    }
}
