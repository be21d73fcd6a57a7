use crate::{FIELD_SIZE, FeatureId, Point, Terrain, TerrainFault, Vec2};
use serde::{Deserialize, Serialize};

/// Everything spatial about a stage. The game reads it from the stage's scene.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Layout {
    pub gate: Point,
    pub zones: Vec<Zone>,
    /// Where weapons can stand.
    pub mounts: Vec<Point>,
    /// The middle of the warden, if not just over the gate.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub warden: Option<Point>,
    /// Classic ignores them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub features: Vec<FeatureSite>,
    /// A hunt has this in place of all the rest.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub terrain: Option<Terrain>,
}

/// An oval where monsters land, and the way from there to the gate.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Zone {
    pub centre: Point,
    /// Half the oval's width. Seen from three-quarters above, it is half as deep.
    pub radius: u16,
    /// The corners that the walk bends round; the last is at the gate.
    pub waypoints: Vec<Point>,
}

/// Where one of a stage's features is.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FeatureSite {
    pub id: FeatureId,
    pub at: Point,
    /// Of its ground.
    pub radius: u16,
    /// What its effects are aimed at.
    pub aim: Point,
}

/// What is wrong with a layout. The numbers index its zones, mounts or features.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LayoutFault {
    #[error("a stage needs from 1 to {} drop zones", Layout::MAX_ZONES)]
    ZoneCount,
    #[error("the gate is outside the field")]
    GateOutside,
    #[error("the drop zone reaches outside the field")]
    ZoneOutside(usize),
    #[error("a route needs from 1 to {} waypoints", Layout::MAX_WAYPOINTS)]
    WaypointCount(usize),
    #[error("the route leaves the field")]
    RouteOutside(usize),
    #[error("the route does not end at the gate")]
    RouteMissesGate(usize),
    #[error("the mount is outside the field")]
    MountOutside(usize),
    #[error("a stage has up to {} features", Layout::MAX_FEATURES)]
    FeatureCount,
    #[error("the feature, or its aim, is outside the field")]
    FeatureOutside(usize),
    #[error(transparent)]
    Terrain(TerrainFault),
}

impl Layout {
    pub const MAX_ZONES: usize = 64;
    pub(crate) const MAX_WAYPOINTS: usize = 256;
    pub const MAX_FEATURES: usize = 32;
    /// How near to the gate a route must end.
    pub const GATE_REACH: f32 = 40.0;

    pub fn new(gate: Point, zones: Vec<Zone>, mounts: Vec<Point>) -> Self {
        Self { gate, zones, mounts, warden: None, features: Vec::new(), terrain: None }
    }

    pub fn of_hunt(terrain: Terrain) -> Self {
        let start = Point::default();
        Self { warden: Some(start), terrain: Some(terrain), ..Self::new(start, vec![], vec![]) }
    }

    pub fn faults(&self) -> Vec<LayoutFault> {
        if let Some(terrain) = &self.terrain {
            return terrain.faults().into_iter().map(LayoutFault::Terrain).collect();
        }
        if !(1..=Self::MAX_ZONES).contains(&self.zones.len()) {
            return vec![LayoutFault::ZoneCount];
        }
        if self.features.len() > Self::MAX_FEATURES {
            return vec![LayoutFault::FeatureCount];
        }
        let outside =
            |point: Vec2| [point.x, point.y].iter().any(|axis| !(0.0..=FIELD_SIZE).contains(axis));
        let mut faults = Vec::new();
        if outside(self.gate.into()) {
            faults.push(LayoutFault::GateOutside);
        }
        for (index, zone) in self.zones.iter().enumerate() {
            let centre = Vec2::from(zone.centre);
            if outside(centre - zone.half_size()) || outside(centre + zone.half_size()) {
                faults.push(LayoutFault::ZoneOutside(index));
            }
            let ends_at_gate =
                |&end: &Point| Vec2::from(end).distance(self.gate.into()) <= Self::GATE_REACH;
            if !(1..=Self::MAX_WAYPOINTS).contains(&zone.waypoints.len()) {
                faults.push(LayoutFault::WaypointCount(index));
            } else if zone.waypoints.iter().any(|&point| outside(point.into())) {
                faults.push(LayoutFault::RouteOutside(index));
            } else if !zone.waypoints.last().is_some_and(ends_at_gate) {
                faults.push(LayoutFault::RouteMissesGate(index));
            }
        }
        let stray_mounts = (0..self.mounts.len()).filter(|&i| outside(self.mounts[i].into()));
        faults.extend(stray_mounts.map(LayoutFault::MountOutside));
        let is_astray = |site: &FeatureSite| outside(site.at.into()) || outside(site.aim.into());
        let stray_features = (0..self.features.len()).filter(|&i| is_astray(&self.features[i]));
        faults.extend(stray_features.map(LayoutFault::FeatureOutside));
        faults
    }
}

impl Zone {
    const SMOOTHING_PASSES: usize = 3;

    pub fn new(centre: Point, radius: u16, waypoints: Vec<Point>) -> Self {
        Self { centre, radius, waypoints }
    }

    pub fn half_size(&self) -> Vec2 {
        Vec2::new(self.radius.into(), f32::from(self.radius) / 2.0)
    }

    /// The line that monsters walk: centre to gate, with the corners cut into curves.
    pub fn curve(&self) -> Vec<Vec2> {
        let corners = std::iter::once(&self.centre).chain(&self.waypoints);
        let mut points: Vec<Vec2> = corners.map(|&point| point.into()).collect();
        for _ in 0..Self::SMOOTHING_PASSES {
            let cuts = points
                .windows(2)
                .flat_map(|ends| [0.25, 0.75].map(|share| ends[0].lerp(ends[1], share)));
            let (first, last) = (points[0], points[points.len() - 1]);
            points = [first].into_iter().chain(cuts).chain([last]).collect();
        }
        points.dedup();
        points
    }

    pub fn route_length(&self) -> f32 {
        Path::new(self).length()
    }
}

/// A zone's curve, measured so that a distance walked gives a position.
#[derive(Clone, Debug)]
pub(crate) struct Path {
    points: Vec<Vec2>,
    distances: Vec<f32>,
    /// How many points lie behind each `MILESTONE`. A search for each monster would take a third of a tick.
    passed: Vec<usize>,
}

impl Path {
    const MILESTONE: f32 = 8.0;

    pub fn new(zone: &Zone) -> Self {
        let points = zone.curve();
        let mut distances = vec![0.0];
        for (index, ends) in points.windows(2).enumerate() {
            distances.push(distances[index] + ends[0].distance(ends[1]));
        }
        let milestones = (0..).map(|number| number as f32 * Self::MILESTONE);
        let passed = (milestones.take_while(|&at| at <= distances[distances.len() - 1]))
            .map(|at| distances.partition_point(|&reached| reached <= at))
            .collect();
        Self { points, distances, passed }
    }

    pub fn length(&self) -> f32 {
        self.distances[self.distances.len() - 1]
    }

    /// How far along it the point that is nearest to `spot` lies.
    pub fn distance_of_nearest(&self, spot: Vec2) -> f32 {
        let legs = self.points.windows(2).zip(self.distances.windows(2));
        let nearest_of_each = legs.map(|(ends, distances)| {
            let way = ends[1] - ends[0];
            let share = ((spot - ends[0]).dot(way) / way.dot(way)).clamp(0.0, 1.0);
            let along = distances[0] + (distances[1] - distances[0]) * share;
            (ends[0].lerp(ends[1], share).distance(spot), along)
        });
        nearest_of_each.min_by(|a, b| a.0.total_cmp(&b.0)).map_or(0.0, |(_, along)| along)
    }

    pub fn position(&self, distance: f32) -> Vec2 {
        let milestone = self.passed.get((distance / Self::MILESTONE) as usize);
        let mut next = milestone.map_or(self.points.len(), |&passed| passed);
        while self.distances.get(next).is_some_and(|&reached| reached <= distance) {
            next += 1;
        }
        if next == self.points.len() {
            return self.points[next - 1];
        }
        let (from, to) = (self.distances[next - 1], self.distances[next]);
        self.points[next - 1].lerp(self.points[next], (distance - from) / (to - from))
    }
}
