//! What can be tapped on the field besides monsters: the storm's clouds and the stage's features.

use castle_rules::{
    Battle, FIELD_SIZE, FeatureSite, FeatureState, SpeciesId, Vec2, content::ZoneNumber,
};

/// Over one zone.
pub struct Cloud<'a> {
    pub zone: ZoneNumber,
    pub at: Vec2,
    /// Those that have appeared so far, each with how many.
    pub riders: Vec<(&'a SpeciesId, u32)>,
}

impl<'a> Cloud<'a> {
    /// How near to its middle a finger must come.
    pub const REACH: f32 = 85.0;
    const HEIGHT: f32 = 124.0;
    /// A tap that is no higher than this reaches none.
    pub const LOWEST: f32 = Self::HEIGHT + Self::REACH + 1.0;

    /// From left to right.
    pub fn all(battle: &'a Battle) -> Vec<Self> {
        let mut clouds = Vec::<Self>::new();
        for spawn in battle.on_the_cloud() {
            let index = clouds.iter().position(|it| it.zone == spawn.zone).unwrap_or_else(|| {
                let below = battle.layout().zones[spawn.zone.get() as usize - 1].centre;
                let at = Vec2::new(below.0.into(), Self::HEIGHT);
                clouds.push(Self { zone: spawn.zone, at, riders: Vec::new() });
                clouds.len() - 1
            });
            let riders = &mut clouds[index].riders;
            match riders.iter_mut().find(|(species, _)| **species == spawn.species) {
                _ if spawn.tick > battle.tick() => {}
                Some((_, count)) => *count += 1,
                None => riders.push((&spawn.species, 1)),
            }
        }
        clouds.sort_by(|a, b| a.at.x.total_cmp(&b.at.x));
        clouds
    }
}

pub struct FeatureSpot<'a> {
    /// Among the layout's features.
    pub index: u8,
    pub site: &'a FeatureSite,
    pub state: &'a FeatureState,
    /// Where its button or its timer is drawn.
    pub mark: Vec2,
}

impl<'a> FeatureSpot<'a> {
    pub const MARK_RADIUS: f32 = 34.0;

    pub fn all(battle: &'a Battle) -> impl Iterator<Item = Self> {
        battle.combat().into_iter().flat_map(|combat| {
            let sites = (0..).zip(battle.layout().features.iter().zip(&combat.features));
            sites.map(|(index, (site, state))| {
                let (at, radius) = (Vec2::from(site.at), f32::from(site.radius));
                // Monsters walk over one with ground, so its mark stands beside the road.
                let offset = match combat.kit.rules.features[state.rules].ground {
                    Some(_) if at.x > FIELD_SIZE / 2.0 => {
                        Vec2::new(radius + Self::MARK_RADIUS, 0.0)
                    }
                    Some(_) => Vec2::new(-radius - Self::MARK_RADIUS, 0.0),
                    None => Vec2::new(0.0, -radius - Self::MARK_RADIUS),
                };
                Self { index, site, state, mark: (at + offset).inside_field(Self::MARK_RADIUS) }
            })
        })
    }

    pub fn ready(battle: &'a Battle) -> impl Iterator<Item = Self> {
        Self::all(battle).filter(|it| it.state.is_ready())
    }
}
