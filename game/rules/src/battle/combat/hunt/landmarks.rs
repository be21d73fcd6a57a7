//! Where a ground's landmarks stand, and what standing by one gives.

use super::{Hunt, Turn};
use crate::{Event, Source, Terrain, Vec2, content::HuntingGround};
use serde::{Deserialize, Serialize};

/// Spots that are tried on a plot before it goes without.
const TRIES: usize = 12;
/// From a plot's middle. It keeps a landmark clear of the next plot's obstacles.
const FARTHEST: f32 = 330.0;
/// The first plot's is in sight of the start, but not on it.
const NEAREST_TO_START: f32 = 240.0;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct LandmarkSite {
    /// An index into the ground's landmarks.
    pub kind: usize,
    /// The middle of its ring.
    pub at: Vec2,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Landmarks {
    sites: Vec<LandmarkSite>,
    cell: Option<(i32, i32)>,
    /// For each kind: the ticks until it is lit again, and where it was last used.
    rests: [(u32, Option<Vec2>); HuntingGround::MAX_LANDMARKS],
    /// Ticks for which the warden has stood by one.
    stood: u32,
}

impl Landmarks {
    pub fn new() -> Self {
        Self { sites: Vec::with_capacity(25), cell: None, rests: Default::default(), stood: 0 }
    }
}

impl Hunt {
    /// Those round the warden.
    pub fn landmarks(&self) -> &[LandmarkSite] {
        &self.landmarks.sites
    }

    /// The one that was used last stays dark until another of its kind is, so that nobody camps.
    pub fn is_lit(&self, site: LandmarkSite) -> bool {
        let (rest, last) = self.landmarks.rests[site.kind];
        rest == 0 && last != Some(site.at)
    }

    /// The lit one whose ring the warden stands in, and from 0 to 1 how near it is to giving.
    pub fn visit(&self, warden: Vec2) -> Option<(LandmarkSite, f32)> {
        let kinds = &self.plan.ground.landmarks;
        let is_near = |it: &LandmarkSite| {
            it.at.distance(warden + Self::FEET) <= kinds[it.kind].radius.as_f32()
        };
        let site = self.landmarks().iter().copied().find(|&it| is_near(&it) && self.is_lit(it))?;
        Some((site, self.landmarks.stood as f32 / kinds[site.kind].seconds.ticks() as f32))
    }

    fn place_landmarks(&mut self, warden: Vec2) {
        let cell = Terrain::cell(warden);
        if self.landmarks.cell.replace(cell) == Some(cell) {
            return;
        }
        let (kinds, land) = (&self.plan.ground.landmarks, &self.land);
        let sites = land.lots().filter_map(|(plot, mut random)| {
            let (shares, is_start) =
                (kinds.iter().map(|it| it.share.as_f32()), plot.middle == Vec2::default());
            let has_one = random.chance(shares.clone().sum()) || is_start;
            let kind = random.weighted(shares).filter(|_| has_one)?;
            let mut spots = (0..TRIES).map(|_| plot.middle + random.in_unit_disc() * FARTHEST);
            let at = spots.find(|&at| {
                at.length() > NEAREST_TO_START
                    && land.is_clear(plot, at, kinds[kind].radius.as_f32())
            })?;
            Some(LandmarkSite { kind, at })
        });
        self.landmarks.sites.clear();
        self.landmarks.sites.extend(sites);
    }
}

impl Turn<'_> {
    pub(super) fn visit_landmarks(&mut self) {
        let (Some(hunt), warden) = (&mut self.combat.hunt, self.combat.warden.at) else { return };
        hunt.place_landmarks(warden);
        for (rest, _) in &mut hunt.landmarks.rests {
            *rest = rest.saturating_sub(1);
        }
        hunt.landmarks.stood += 1;
        let Some((LandmarkSite { kind, at }, progress)) = hunt.visit(warden) else {
            hunt.landmarks.stood = 0;
            return;
        };
        if progress < 1.0 {
            return;
        }
        let plan = hunt.plan.clone();
        let landmark = &plan.ground.landmarks[kind];
        (hunt.landmarks.rests[kind], hunt.landmarks.stood) = ((landmark.rest.ticks(), Some(at)), 0);
        hunt.build.rerolls = hunt.build.rerolls.saturating_add(landmark.rerolls.get());
        if let Some(pickup) = landmark.pickup {
            hunt.drop_pickup(pickup, warden);
        }
        self.emit(Event::LandmarkUsed { kind, at });
        self.run(&landmark.effects, self.cast_from_warden(Source::Field, warden));
    }
}
