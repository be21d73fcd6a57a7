//! What each piece of the Grove's news looks and sounds like.

use super::Stay;
use crate::{
    app::App,
    assets::{Art, Picture, Topic},
    audio::Sound,
    screens,
    view::{Anchor, Flight, GOLD, Particle, RED},
};
use castle_rules::{
    Vec2,
    grove::{Building, News, Setting, VillagerId},
};

/// What follows a fight waits for its dust to settle.
const DUST_SECONDS: f32 = 1.4;
/// What happens every few seconds stays in the background.
const ROUTINE_GAIN: f32 = 0.45;

impl App {
    pub(super) fn show_news(&mut self, news: &News) {
        let is_loss = matches!(news, News::Died { .. } | News::Shrank | News::Routed(_));
        if let Some((sound, gain)) =
            sound_of(news).filter(|_| is_loss || !self.is_strip_unattended())
        {
            self.audio.play_softly(sound, gain);
        }
        if matches!(news, News::Shrank | News::Routed(_) | News::Captured { .. }) {
            self.notices.toasts = Default::default();
            self.notices.toast(screens::news_line(self.strings(), news));
        }
        let Some((stay, on)) = self.in_grove() else { return };
        let (flights, particle) =
            (flights_of(news, stay, &self.assets.art), particle_of(news, stay, on));
        particle.into_iter().for_each(|particle| self.effects.add(particle));
        let Some(stay) = &mut self.stay else { return };
        flights.into_iter().for_each(|flight| stay.flights.launch(flight));
        if let News::Blow(side, _) = *news {
            stay.glow[side as usize] = 1.0;
        }
    }
}

fn sound_of(news: &News) -> Option<(Sound, f32)> {
    Some(match news {
        News::Fought { .. } | News::Sparred { .. } => (Sound::GroveBrawl, ROUTINE_GAIN),
        News::Merged(_) => (Sound::GroveCraft, ROUTINE_GAIN),
        News::Blow(..) => (Sound::GroveBarrier, ROUTINE_GAIN),
        News::Carted(..) => (Sound::Loot, ROUTINE_GAIN),
        News::Born(_) => (Sound::GroveBorn, 1.0),
        News::Died { .. } => (Sound::GroveMourn, 1.0),
        News::Widened => (Sound::GroveWiden, 1.0),
        News::Shrank => (Sound::GroveShrink, 1.0),
        News::Sown(_) => (Sound::GroveSow, 1.0),
        News::Harvested(..) => (Sound::GroveHarvest, 1.0),
        News::TierCalled(_) => (Sound::GroveHorn, 1.0),
        News::Built(_) => (Sound::GroveBuild, 1.0),
        News::Captured { .. } => (Sound::GroveCage, 1.0),
        _ => return None,
    })
}

fn chest_of(stay: &Stay, id: VillagerId) -> Option<Vec2> {
    Some(stay.feet_of(stay.grove.villager(id)?) - Vec2::new(0.0, 36.0))
}

fn particle_of(news: &News, stay: &Stay, on: Setting) -> Option<Particle> {
    let rays = |at| Particle::new(Picture::FxRays, at, 0.8).scale(0.3, 0.9).spin(1.5);
    let puff = |at| Particle::new(Picture::FxPuff, at, 0.6).scale(1.0, 2.4);
    Some(match *news {
        News::Born(id) => rays(chest_of(stay, id)?),
        News::Merged(_) => {
            rays(stay.door_of(Building::Workshop) - Vec2::new(0.0, 110.0)).scale(0.1, 0.45)
        }
        News::Built(building) => puff(stay.door_of(building)),
        News::Sparred { .. } => puff(stay.door_of(Building::Arena)),
        News::Harvested(plot, mana) => {
            Particle::number(mana.into(), *stay.clearing.plots.get(usize::from(plot))?).color(GOLD)
        }
        News::Blow(side, mana) if mana > 0 => {
            let (west, east) = stay.grove.edges(on);
            Particle::number(mana.into(), stay.on_lane([west, east][side as usize], -70.0))
                .color(RED)
        }
        _ => return None,
    })
}

fn flights_of(news: &News, stay: &Stay, art: &Art) -> Vec<Flight> {
    let (heart, workshop) = (stay.heart(), stay.door_of(Building::Workshop));
    let above = |at: Vec2, across: f32, up: f32| at + Vec2::new(across, -up);
    let several = |flight: Flight, count: u32| {
        (0..count).map(|n| flight.clone().after(0.18 * n as f32)).collect()
    };
    let mana = |from, to: Vec2| Flight::hop(&art[Picture::GroveMana], from, to).side(30.0);
    match *news {
        News::Fought { x, kills, .. } => {
            several(mana(stay.on_lane(x, -30.0), heart).after(DUST_SECONDS), kills)
        }
        News::Harvested(plot, gained) => {
            let plot = stay.clearing.plots.get(usize::from(plot));
            plot.map(|&plot| several(mana(plot, heart), gained.min(5))).unwrap_or_default()
        }
        News::Summoned(_) => vec![mana(heart, stay.door_of(Building::Arena))],
        News::Levelled(id, _) => {
            let rise = |at| {
                Flight::drift(
                    &art[Picture::IconXp],
                    above(at, 0.0, 50.0),
                    above(at, 0.0, 110.0),
                    1.4,
                )
            };
            Vec::from_iter(chest_of(stay, id).map(|at| rise(at).side(30.0).after(DUST_SECONDS)))
        }
        News::Died { villager, x } => {
            let at = stay.on_lane(f32::from(x) + (villager.0 % 4) as f32 * 26.0 - 39.0, -24.0);
            let soul = Flight::drift(&art[Picture::FxSoul], at, above(at, 0.0, 220.0), 2.5);
            [Flight::drift(&art[Picture::Grave], at, at, 15.0), soul]
                .map(|it| it.after(DUST_SECONDS))
                .into()
        }
        News::Dismantled(ref set, count) => {
            let from = stay.door_of(Building::Dismantler);
            several(Flight::hop(art.of(Topic::Stuff(set)), from, workshop).side(34.0), count.min(5))
        }
        News::Crafted(ref piece) => {
            vec![
                Flight::drift(
                    art.kit(&piece.set, piece.slot),
                    workshop,
                    above(workshop, 0.0, 60.0),
                    0.7,
                )
                .side(38.0),
            ]
        }
        News::Merged(ref piece) => {
            let (sprite, meeting) = (art.kit(&piece.set, piece.slot), above(workshop, 0.0, 110.0));
            [-45.0, 45.0]
                .map(|x| Flight::drift(sprite, above(meeting, x, 0.0), meeting, 0.6).side(34.0))
                .into()
        }
        News::Handed(id, ref piece) => {
            let flight =
                Flight::hop(art.kit(&piece.set, piece.slot), workshop, Anchor::Villager(id));
            vec![flight.side(38.0).after(0.12 * piece.slot as u8 as f32)]
        }
        News::Broke(id, ref piece) => {
            let across = 9.0 * (piece.slot as u8 as f32 - 5.0);
            let fall = |at| {
                Flight::drift(art.kit(&piece.set, piece.slot), at, above(at, across, -40.0), 0.9)
            };
            Vec::from_iter(
                chest_of(stay, id).map(|at| fall(at).side(26.0).dulled().after(DUST_SECONDS)),
            )
        }
        News::Captured { ref species, x } => {
            vec![
                Flight::hop(
                    art.species(species),
                    stay.on_lane(x, -36.0),
                    stay.door_of(Building::Cage),
                )
                .side(60.0),
            ]
        }
        News::Carted(ref set, _) => {
            let from = Vec2::new(workshop.x, stay.on_lane(0.0, -38.0).y);
            let to = stay.on_lane(stay.edges[0] - 400.0, -38.0);
            let roll = |sprite, up| {
                Flight::drift(
                    sprite,
                    above(from, 0.0, up),
                    above(to, 0.0, up),
                    from.distance(to) / 110.0,
                )
            };
            vec![roll(art.of(Topic::Stuff(set)), 26.0), roll(&art[Picture::Cart], 0.0).mirrored()]
        }
        _ => Vec::new(),
    }
}
