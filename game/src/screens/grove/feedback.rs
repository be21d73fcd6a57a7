//! What each of the Grove's events looks and sounds like.

use super::{
    flying::{Anchor, FlyingSprite},
    state::GroveState,
    wording::event_line,
};
use crate::{
    context::Context,
    render::{GOLD, Particle, RED},
    services::assets::{Art, ContentKey, Picture, Sound},
    sessions::GroveSession,
};
use castle_rules::{
    Vec2,
    grove::{Building, GroveEvent, Setting, VillagerId},
};

/// What follows a fight waits for its dust to settle.
const DUST_SECONDS: f32 = 1.4;
/// What happens every few seconds stays in the background.
const ROUTINE_GAIN: f32 = 0.45;

impl GroveState {
    pub fn show_event(&mut self, event: &GroveEvent, ctx: &mut Context) {
        let is_loss =
            matches!(event, GroveEvent::Died { .. } | GroveEvent::Shrank | GroveEvent::Routed(_));
        if let Some((sound, gain)) = sound_of(event).filter(|_| is_loss || !self.is_unattended(ctx))
        {
            ctx.audio.play_softly(sound, gain);
        }
        if matches!(event, GroveEvent::Shrank | GroveEvent::Routed(_) | GroveEvent::Captured { .. })
        {
            ctx.toasts.show_now(event_line(ctx.strings(), event));
        }
        if let Some(particle) = particle_of(event, &self.session, self.session.setting(ctx)) {
            self.effects.add(particle);
        }
        for flight in flights_of(event, &self.session, &ctx.assets.art) {
            self.flying.launch(flight);
        }
        if let GroveEvent::Blow(side, _) = *event {
            self.glow[side as usize] = 1.0;
        }
    }
}

fn sound_of(event: &GroveEvent) -> Option<(Sound, f32)> {
    Some(match event {
        GroveEvent::Fought { .. } | GroveEvent::Sparred { .. } => (Sound::GroveBrawl, ROUTINE_GAIN),
        GroveEvent::Merged(_) => (Sound::GroveCraft, ROUTINE_GAIN),
        GroveEvent::Blow(..) => (Sound::GroveBarrier, ROUTINE_GAIN),
        GroveEvent::Carted(..) => (Sound::Loot, ROUTINE_GAIN),
        GroveEvent::Born(_) => (Sound::GroveBorn, 1.0),
        GroveEvent::Died { .. } => (Sound::GroveMourn, 1.0),
        GroveEvent::Widened => (Sound::GroveWiden, 1.0),
        GroveEvent::Shrank => (Sound::GroveShrink, 1.0),
        GroveEvent::Sown(_) => (Sound::GroveSow, 1.0),
        GroveEvent::Harvested(..) => (Sound::GroveHarvest, 1.0),
        GroveEvent::TierCalled(_) => (Sound::GroveHorn, 1.0),
        GroveEvent::Built(_) => (Sound::GroveBuild, 1.0),
        GroveEvent::Captured { .. } => (Sound::GroveCage, 1.0),
        _ => return None,
    })
}

fn chest_of(session: &GroveSession, id: VillagerId) -> Option<Vec2> {
    Some(session.feet_of(session.grove.villager(id)?) - Vec2::new(0.0, 36.0))
}

fn particle_of(event: &GroveEvent, session: &GroveSession, on: Setting) -> Option<Particle> {
    let rays = |at| Particle::new(Picture::FxRays, at, 0.8).scale(0.3, 0.9).spin(1.5);
    let puff = |at| Particle::new(Picture::FxPuff, at, 0.6).scale(1.0, 2.4);
    Some(match *event {
        GroveEvent::Born(id) => rays(chest_of(session, id)?),
        GroveEvent::Merged(_) => {
            rays(session.door_of(Building::Workshop) - Vec2::new(0.0, 110.0)).scale(0.1, 0.45)
        }
        GroveEvent::Built(building) => puff(session.door_of(building)),
        GroveEvent::Sparred { .. } => puff(session.door_of(Building::Arena)),
        GroveEvent::Harvested(plot, mana) => {
            Particle::number(mana.into(), *session.level.plots.get(usize::from(plot))?).color(GOLD)
        }
        GroveEvent::Blow(side, mana) if mana > 0 => {
            let (west, east) = session.grove.edges(on);
            Particle::number(mana.into(), session.on_lane([west, east][side as usize], -70.0))
                .color(RED)
        }
        _ => return None,
    })
}

fn flights_of(event: &GroveEvent, session: &GroveSession, art: &Art) -> Vec<FlyingSprite> {
    let (heart, workshop) = (session.heart(), session.door_of(Building::Workshop));
    let above = |at: Vec2, across: f32, up: f32| at + Vec2::new(across, -up);
    let several = |flight: FlyingSprite, count: u32| {
        (0..count).map(|n| flight.clone().after(0.18 * n as f32)).collect()
    };
    let mana = |from, to: Vec2| FlyingSprite::hop(&art[Picture::GroveMana], from, to).side(30.0);
    match *event {
        GroveEvent::Fought { x, kills, .. } => {
            several(mana(session.on_lane(x, -30.0), heart).after(DUST_SECONDS), kills)
        }
        GroveEvent::Harvested(plot, gained) => {
            let plot = session.level.plots.get(usize::from(plot));
            plot.map(|&plot| several(mana(plot, heart), gained.min(5))).unwrap_or_default()
        }
        GroveEvent::Summoned(_) => vec![mana(heart, session.door_of(Building::Arena))],
        GroveEvent::Levelled(id, _) => {
            let rise = |at| {
                FlyingSprite::drift(
                    &art[Picture::IconXp],
                    above(at, 0.0, 50.0),
                    above(at, 0.0, 110.0),
                    1.4,
                )
            };
            Vec::from_iter(chest_of(session, id).map(|at| rise(at).side(30.0).after(DUST_SECONDS)))
        }
        GroveEvent::Died { villager, x } => {
            let at = session.on_lane(f32::from(x) + (villager.0 % 4) as f32 * 26.0 - 39.0, -24.0);
            let soul = FlyingSprite::drift(&art[Picture::FxSoul], at, above(at, 0.0, 220.0), 2.5);
            [FlyingSprite::drift(&art[Picture::Grave], at, at, 15.0), soul]
                .map(|it| it.after(DUST_SECONDS))
                .into()
        }
        GroveEvent::Dismantled(ref set, count) => {
            let from = session.door_of(Building::Dismantler);
            several(
                FlyingSprite::hop(art.of(ContentKey::Stuff(set)), from, workshop).side(34.0),
                count.min(5),
            )
        }
        GroveEvent::Crafted(ref piece) => {
            vec![
                FlyingSprite::drift(
                    art.kit(&piece.set, piece.slot),
                    workshop,
                    above(workshop, 0.0, 60.0),
                    0.7,
                )
                .side(38.0),
            ]
        }
        GroveEvent::Merged(ref piece) => {
            let (sprite, meeting) = (art.kit(&piece.set, piece.slot), above(workshop, 0.0, 110.0));
            [-45.0, 45.0]
                .map(|x| {
                    FlyingSprite::drift(sprite, above(meeting, x, 0.0), meeting, 0.6).side(34.0)
                })
                .into()
        }
        GroveEvent::Handed(id, ref piece) => {
            let flight =
                FlyingSprite::hop(art.kit(&piece.set, piece.slot), workshop, Anchor::Villager(id));
            vec![flight.side(38.0).after(0.12 * piece.slot as u8 as f32)]
        }
        GroveEvent::Broke(id, ref piece) => {
            let across = 9.0 * (piece.slot as u8 as f32 - 5.0);
            let fall = |at| {
                FlyingSprite::drift(
                    art.kit(&piece.set, piece.slot),
                    at,
                    above(at, across, -40.0),
                    0.9,
                )
            };
            Vec::from_iter(
                chest_of(session, id).map(|at| fall(at).side(26.0).dulled().after(DUST_SECONDS)),
            )
        }
        GroveEvent::Captured { ref species, x } => {
            vec![
                FlyingSprite::hop(
                    art.species(species),
                    session.on_lane(x, -36.0),
                    session.door_of(Building::Cage),
                )
                .side(60.0),
            ]
        }
        GroveEvent::Carted(ref set, _) => {
            let from = Vec2::new(workshop.x, session.on_lane(0.0, -38.0).y);
            let to = session.on_lane(session.edges[0] - 400.0, -38.0);
            let roll = |sprite, up| {
                FlyingSprite::drift(
                    sprite,
                    above(from, 0.0, up),
                    above(to, 0.0, up),
                    from.distance(to) / 110.0,
                )
            };
            vec![
                roll(art.of(ContentKey::Stuff(set)), 26.0),
                roll(&art[Picture::Cart], 0.0).mirrored(),
            ]
        }
        _ => Vec::new(),
    }
}
