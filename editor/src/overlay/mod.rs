//! What the viewport shows over a level: the edge of the field or of each chunk, grips and labels.

mod widget;

pub use widget::{Overlay, Shape};

use crate::{
    drag::{Drag, GRID},
    grips::{Grip, position},
};
use castle_game::{
    scripts::ChunkScript,
    scripts::{CastleScript, MountScript},
    tooling::{drop_zones, map_markers, scripted},
};
use castle_rules::{FIELD_SIZE, Layout, Turret, Vec2};
use fyrox::{
    core::{color::Color, pool::Handle},
    scene::{graph::Graph, node::Node},
};
use std::f32::consts::TAU;

const EDGE: Color = Color::WHITE;
const GRID_LINE: Color = Color::from_rgba(0, 0, 0, 45);
const ZONE: Color = Color::opaque(0xFF, 0x9C, 0x94);
const ROUTE: Color = Color::opaque(0x5E, 0xC8, 0xF5);
const MOUNT: Color = Color::opaque(0x7C, 0xE0, 0x7C);
const GATE: Color = Color::opaque(0xF2, 0xB7, 0x05);
const SELECTED: Color = Color::opaque(0xFF, 0xF0, 0x50);

pub struct Sketch<'a> {
    pub graph: &'a Graph,
    pub is_ground: bool,
    pub selected: Option<Handle<Node>>,
    pub drag: Option<&'a Drag>,
    pub shows_grid: bool,
    /// Of an ordinary monster, in field units a second. `None` while the rules are broken.
    pub walk_speed: Option<f32>,
    /// Of the weapon with the least, shown round the selected mount.
    pub shortest_range: Option<f32>,
}

impl Sketch<'_> {
    pub fn shapes(&self) -> Vec<Shape> {
        let mut shapes = Vec::new();
        if self.is_ground {
            self.ground(&mut shapes);
        } else {
            self.field(&mut shapes);
        }
        self.stage(&mut shapes);
        for marker in
            map_markers(self.graph).iter().filter(|marker| Some(marker.node) == self.selected)
        {
            shapes.push(oval(marker.centre, Vec2::new(marker.radius, marker.radius), SELECTED));
        }
        match self.drag.map(|drag| (&drag.grip, drag.target())) {
            Some((Grip::Route { .. }, at)) => shapes.push(Shape::Dot(at, SELECTED)),
            Some((Grip::FieldEdge, corner)) => shapes.push(square(corner, SELECTED)),
            _ => {}
        }
        shapes.sort_by_key(|shape| {
            (matches!(shape, Shape::Label(..)), matches!(shape, Shape::Dot(..)))
        });
        shapes
    }

    fn color(&self, node: Handle<Node>, usual: Color) -> Color {
        if self.selected == Some(node) { SELECTED } else { usual }
    }

    fn field(&self, shapes: &mut Vec<Shape>) {
        let lines = if self.shows_grid { (FIELD_SIZE / GRID) as u32 } else { 0 };
        for at in (1..lines).map(|line| line as f32 * GRID) {
            shapes.push(Shape::Hair(Vec2::new(at, 0.0), Vec2::new(at, FIELD_SIZE), GRID_LINE));
            shapes.push(Shape::Hair(Vec2::new(0.0, at), Vec2::new(FIELD_SIZE, at), GRID_LINE));
        }
        shapes.push(square(Vec2::default(), EDGE));
        let caption = "Every screen shows this square".into();
        shapes.push(Shape::Label(Vec2::new(FIELD_SIZE / 2.0, 0.0), caption, EDGE));
    }

    fn ground(&self, shapes: &mut Vec<Shape>) {
        let half = Vec2::new(FIELD_SIZE, FIELD_SIZE) * 0.5;
        for (chunk, number) in ChunkScript::squares(self.graph).into_iter().zip(1..) {
            let (color, start) =
                (self.color(chunk.node, EDGE), if number == 1 { ", start" } else { "" });
            let label = format!("Chunk {number}: weight {}{start}", chunk.weight);
            shapes.push(square(chunk.middle - half, color));
            shapes.push(Shape::Label(chunk.middle - Vec2::new(0.0, half.y), label, color));
        }
    }

    fn stage(&self, shapes: &mut Vec<Shape>) {
        for drop in drop_zones(self.graph) {
            let (centre, half) = (Vec2::from(drop.zone.centre), drop.zone.half_size());
            let color = self.color(drop.node, ZONE);
            let walk = self.walk_speed.filter(|_| drop.route.is_some());
            let seconds = walk.map(|speed| format!(": {:.1} s", drop.zone.route_length() / speed));
            let label = format!("Zone {}{}", drop.number, seconds.unwrap_or_default());
            shapes.push(oval(centre, half, color));
            shapes.push(Shape::Label(centre - Vec2::new(0.0, half.y), label, color));

            let Some(route) = drop.route else { continue };
            let color = self.color(drop.node, self.color(route, ROUTE));
            shapes.push(Shape::Line(drop.zone.curve(), color));
            let mut last = centre;
            for &waypoint in self.graph[route].children() {
                let at = position(self.graph, waypoint);
                shapes.push(Shape::Hair(std::mem::replace(&mut last, at), at, color));
                shapes.push(Shape::Dot(at, self.color(waypoint, ROUTE)));
            }
        }
        for (node, _, mount) in scripted::<MountScript>(self.graph) {
            let (at, color) = (position(self.graph, node), self.color(node, MOUNT));
            shapes.push(Shape::Dot(at, color));
            shapes.push(Shape::Label(at, format!("Mount {}", *mount.number), color));
            if let Some(range) = self.shortest_range.filter(|_| self.selected == Some(node)) {
                shapes.push(oval(
                    at - Vec2::new(0.0, Turret::HEIGHT),
                    Vec2::new(range, range),
                    color,
                ));
            }
        }
        for (node, ..) in scripted::<CastleScript>(self.graph) {
            let (at, color) = (position(self.graph, node), self.color(node, GATE));
            shapes.push(oval(at, Vec2::new(1.0, 1.0) * Layout::GATE_REACH, color));
            shapes.push(Shape::Label(
                at + Vec2::new(0.0, 2.5 * Layout::GATE_REACH),
                "Gate".into(),
                color,
            ));
        }
    }
}

fn square(corner: Vec2, color: Color) -> Shape {
    let corners = [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0), (0.0, 0.0)];
    Shape::Line(corners.map(|(x, y)| corner + Vec2::new(x, y) * FIELD_SIZE).into(), color)
}

fn oval(centre: Vec2, half: Vec2, color: Color) -> Shape {
    const SIDES: u16 = 40;
    let point = |side| {
        let (sin, cos) = (TAU * f32::from(side) / f32::from(SIDES)).sin_cos();
        centre + Vec2::new(cos * half.x, sin * half.y)
    };
    Shape::Line((0..=SIDES).map(point).collect(), color)
}
