//! A figure that is drawn in parts. Each part becomes a small picture, for the game to move.

use super::{
    packing::PADDING,
    raster::{Drawing, Image, parse_xml, read_text},
};
use anyhow::{Context, Result, ensure};
use resvg::usvg::roxmltree::{Document, Node};
use serde::Serialize;
use std::{cmp::Reverse, path::Path};

const PIXELS_PER_UNIT: f64 = 1.5;
const MOST_PARTS: usize = 32;
/// In units. With all its parts, a larger one might not fit the game's texture.
const LONGEST_SIDE: f64 = 400.0;
/// The game has these two in every rig.
const RESERVED: [&str; 2] = ["root", "centre"];
/// What may stand beside the parts, as it draws nothing by itself.
const DRAWN: [&str; 11] = [
    "g", "path", "rect", "circle", "ellipse", "line", "polyline", "polygon", "image", "use", "svg",
];

/// `x, y, width, height` in pixels.
type Cell = [u32; 4];

/// The `.json` file beside a rig's picture.
#[derive(Debug, Serialize)]
pub struct RigIndex {
    pixels_per_unit: f64,
    /// The figure at rest, on its whole page.
    whole: Cell,
    parts: Vec<BakedPart>,
}

#[derive(Debug, Serialize)]
struct BakedPart {
    id: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    parent: Option<String>,
    pivot: [f32; 2],
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    hidden: bool,
    /// Of its top left on the page, in pixels.
    corner: [u32; 2],
    cell: Cell,
}

impl RigIndex {
    /// With a part to a line.
    pub fn to_json(&self) -> Result<String> {
        Ok(serde_json::to_string(self)?.replace(r#"{"id""#, "\n{\"id\"") + "\n")
    }
}

struct Part<'a> {
    node: Node<'a, 'a>,
    id: &'a str,
    pivot: [f32; 2],
}

impl Part<'_> {
    fn parent(&self) -> Option<&str> {
        self.node.attribute("data-parent")
    }

    /// Where the attribute that hides it stands in the file.
    fn hider(&self) -> Option<std::ops::Range<usize>> {
        let hides = |name, value: &str| match name {
            "display" => value == "none",
            "style" => value.replace(' ', "").contains("display:none"),
            _ => false,
        };
        self.node.attributes().find(|it| hides(it.name(), it.value())).map(|it| it.range())
    }
}

/// A PNG of the drawing's parts, and its index. `None` if it has none.
pub fn bake_rig(source: &Path) -> Result<Option<(Vec<u8>, RigIndex)>> {
    let (text, name) = (read_text(source)?, || source.display().to_string());
    let document = parse_xml(&text).with_context(name)?;
    let parts = parts_of(&document).with_context(name)?;
    if parts.is_empty() {
        return Ok(None);
    }
    let whole = Drawing::parse(&text, source)?;
    let size = whole.pixel_size(PIXELS_PER_UNIT.try_into().map_err(anyhow::Error::msg)?);
    ensure!(
        f64::from(size.0.max(size.1)) <= LONGEST_SIDE * PIXELS_PER_UNIT,
        "{}: a rig may be {LONGEST_SIDE} units a side at most",
        name()
    );
    let (mut pictures, mut corners) = (vec![whole.render(size)?], Vec::new());
    for part in &parts {
        let page = Drawing::parse(&alone(part, &parts, &text), source)?.render(size);
        let (picture, corner) = page.with_context(|| format!("the part `{}`", part.id))?.trimmed();
        pictures.push(picture);
        corners.push(corner);
    }
    let (sheet, cells) = pack(pictures);
    let parts = parts.iter().zip(corners).zip(&cells[1..]).map(|((it, corner), &cell)| BakedPart {
        id: it.id.into(),
        parent: it.parent().map(Into::into),
        pivot: it.pivot,
        hidden: it.hider().is_some(),
        corner,
        cell,
    });
    let index =
        RigIndex { pixels_per_unit: PIXELS_PER_UNIT, whole: cells[0], parts: parts.collect() };
    Ok(Some((sheet.png()?, index)))
}

/// The SVG with this part shown, and the others only there to be referred to.
fn alone(shown: &Part, parts: &[Part], text: &str) -> String {
    let mut text = text.to_owned();
    // From the end, so that the ranges of the earlier ones hold.
    for part in parts.iter().rev() {
        if part.id != shown.id {
            text.insert_str(part.node.range().end, "</defs>");
            text.insert_str(part.node.range().start, "<defs>");
        } else if let Some(hider) = part.hider() {
            text.replace_range(hider, "");
        }
    }
    text
}

/// On shelves, in a sheet that is about square.
fn pack(mut pictures: Vec<Image>) -> (Image, Vec<Cell>) {
    let padded = |it: &Image| (it.width + 2 * PADDING, it.height + 2 * PADDING);
    let area: u32 = pictures.iter().map(padded).map(|(width, height)| width * height).sum();
    let widest = pictures.iter().map(|it| padded(it).0).max().unwrap_or(0);
    let width = (area * 6 / 5).isqrt().max(widest).next_multiple_of(4);
    let mut order = Vec::from_iter(0..pictures.len());
    order.sort_by_key(|&index| Reverse(pictures[index].height));
    let (mut cells, mut x, mut top, mut bottom) = (vec![[0; 4]; pictures.len()], 0, 0, 0);
    for index in order {
        let (picture, (across, down)) = (&pictures[index], padded(&pictures[index]));
        if x + across > width {
            (x, top) = (0, bottom);
        }
        cells[index] = [x + PADDING, top + PADDING, picture.width, picture.height];
        (x, bottom) = (x + across, bottom.max(top + down));
    }
    let mut sheet = Image::blank(width, bottom.next_multiple_of(4));
    for (picture, cell) in pictures.iter_mut().zip(&cells) {
        picture.round_edge_colours();
        picture.bleed_colour();
        sheet.paste_extruded(picture, (cell[0], cell[1]), PADDING);
    }
    (sheet, cells)
}

/// The groups at the top level that have a `data-pivot`.
fn parts_of<'a>(document: &'a Document) -> Result<Vec<Part<'a>>> {
    let (mut parts, mut stray) = (Vec::<Part>::new(), None);
    for node in document.root_element().children() {
        let Some(pivot) = node.attribute("data-pivot") else {
            stray = stray.or(DRAWN.contains(&node.tag_name().name()).then_some(node));
            continue;
        };
        let id = node.attribute("id").context("a part with a data-pivot needs an id")?;
        ensure!(!RESERVED.contains(&id), "every rig has a `{id}` already; rename that part");
        ensure!(parts.iter().all(|it| it.id != id), "two parts are named `{id}`");
        let numbers = pivot.split([' ', ',']).filter(|it| !it.is_empty()).map(str::parse);
        let pivot = (numbers.collect::<Result<Vec<f32>, _>>().ok())
            .filter(|numbers| numbers.iter().all(|it| it.is_finite()))
            .and_then(|it| it.try_into().ok())
            .with_context(|| format!("the data-pivot of `{id}` is not two numbers"))?;
        parts.push(Part { node, id, pivot });
    }
    ensure!(parts.len() <= MOST_PARTS, "a rig may have {MOST_PARTS} parts at most");
    if let Some(node) = stray.filter(|_| !parts.is_empty()) {
        let line = document.text_pos_at(node.range().start).row;
        anyhow::bail!("line {line}: this is in no part, so it could not move; put it in one");
    }
    for part in &parts {
        let (mut carried, mut steps) = (part, 0);
        while let Some(parent) = carried.parent() {
            let found = parts.iter().find(|it| it.id == parent);
            let no_part = || format!("the data-parent of `{}` is no part: `{parent}`", carried.id);
            (carried, steps) = (found.with_context(no_part)?, steps + 1);
            ensure!(steps < parts.len(), "the part `{}` is carried in a circle", part.id);
        }
    }
    Ok(parts)
}
