use super::prelude::*;
use crate::{
    render::{Quad, Spread, evenly_along, noise, quad_of},
    services::assets::{Art, Picture, Sprite},
};
use castle_rules::{Vec2, Zone};
use fyrox::core::color::Color;

/// The width of a trail's outline.
pub const TRAIL_EDGE: f32 = 4.0;
/// How much of the far bank shows, as a trail lies a little below the ground.
const BANK: f32 = 5.0;
const DAB_SPACING: f32 = 10.0;
const MARK_SPACING: f32 = 62.0;

/// A way to the gate. Its children, in order, are the waypoints that it bends round; the last one
/// stands at the gate. The game draws the trail along it.
#[derive(Visit, Reflect, Debug, Clone, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "5a2c41e9-b8f7-4039-9e5d-c60b3f7a1806")]
pub struct RouteScript {
    /// The trail's width in field units (100 to a scene unit). At 0 no trail is drawn.
    #[reflect(min_value = 0.0, max_value = 300.0)]
    pub width: InheritableVariable<f32>,
    /// The trail's colour.
    pub color: InheritableVariable<Color>,
    /// The colour of its outline.
    pub edge_color: InheritableVariable<Color>,
    /// A hidden Rectangle whose picture is strewn along the trail. May be left empty.
    pub mark: InheritableVariable<Handle<Node>>,
}

impl Default for RouteScript {
    fn default() -> Self {
        Self {
            width: 60.0.into(),
            color: Color::opaque(0xE3, 0xC9, 0x92).into(),
            edge_color: Color::opaque(0xB8, 0x96, 0x5C).into(),
            mark: Handle::NONE.into(),
        }
    }
}

impl RouteScript {
    /// Along this zone's way to the gate. `None` for a route that draws none.
    pub fn trail(&self, zone: &Zone, spread: Spread) -> Option<Trail<'_>> {
        let curve = Vec::from_iter(zone.curve().into_iter().map(|at| spread.apply(at)));
        let gate = curve.last().copied().unwrap_or_default();
        // By place and not by distance walked, so that trails which share a stretch agree on it.
        let dab = |at: Vec2| {
            let wave = |a: f32, b: f32| (a * at.x + b * at.y).sin();
            let swell = 0.13 * wave(0.023, 0.031) + 0.07 * wave(-0.071, 0.057);
            let forecourt = (1.0 - at.distance(gate) / 90.0).max(0.0).powi(2);
            let stray = Vec2::new(wave(0.011, 0.043), wave(0.047, 0.013)) * 3.0;
            (at + stray, *self.width / 2.0 * (1.0 + swell + 1.6 * forecourt))
        };
        (*self.width > 0.0).then(|| Trail {
            route: self,
            dabs: evenly_along(&curve, DAB_SPACING).map(dab).collect(),
        })
    }
}

/// A trail stands still, so it is drawn once for each battle, and by the editor after each edit.
impl ScriptTrait for RouteScript {}

/// A row of overlapping discs, so that it can swell, narrow and bend without a corner.
pub struct Trail<'a> {
    route: &'a RouteScript,
    /// Centres and radii.
    pub dabs: Vec<(Vec2, f32)>,
}

impl Trail<'_> {
    /// Layer by layer, so that trails join where they meet.
    pub fn paint_all(trails: &[Self], graph: &Graph, art: &Art, quads: &mut Vec<Quad>) {
        let disc = &art[Picture::FxDisc];
        quads.extend(
            trails
                .iter()
                .flat_map(|it| it.layer(TRAIL_EDGE, BANK / 2.0, *it.route.edge_color, disc)),
        );
        for (grow, rise, shade) in [(0.0, BANK / 2.0, 0.4), (-BANK / 2.0, 0.0, 0.0)] {
            let color = |route: &RouteScript| route.color.lerp(*route.edge_color, shade);
            quads.extend(trails.iter().flat_map(|it| it.layer(grow, rise, color(it.route), disc)));
        }
        for (trail, seed) in trails.iter().zip((0..).step_by(1000)) {
            let Some(mark) = graph.try_get_node(*trail.route.mark).ok().and_then(quad_of) else {
                continue;
            };
            for (dabs, seed) in trail.every(MARK_SPACING).zip((seed..).step_by(2)) {
                let stray = Vec2::new(noise(seed) - 0.5, noise(seed + 1) - 0.5)
                    * (*trail.route.width * 0.35);
                quads.push(Quad { centre: dabs[0].0 + stray, ..mark.clone() });
            }
        }
    }

    fn layer(
        &self,
        grow: f32,
        rise: f32,
        color: Color,
        disc: &Sprite,
    ) -> impl Iterator<Item = Quad> {
        self.dabs.iter().map(move |&(at, radius)| {
            let side = 2.0 * (radius + grow);
            Quad::new(disc, at - Vec2::new(0.0, rise)).sized(side, side).color(color)
        })
    }

    /// Pairs of neighbouring dabs, about this far apart.
    pub fn every(&self, spacing: f32) -> impl Iterator<Item = &[(Vec2, f32)]> {
        self.dabs.windows(2).step_by(((spacing / DAB_SPACING) as usize).max(1)).skip(1)
    }
}
