//! Loads and checks the scene of a destination.

use super::{Bout, Destination};
use crate::{
    assets::{Loader, load_music},
    level::{self, Clearing, Marker, Stall},
};
use castle_rules::{Content, Layout, Problem, RoundId};
use fyrox::{
    core::futures::{future::OptionFuture, join},
    scene::{Scene, sound::SoundBufferResource},
};

/// A scene, read and found sound.
pub(crate) struct Place {
    pub(super) scene: Scene,
    pub(super) music: Option<SoundBufferResource>,
    pub(super) stage: Option<u32>,
    pub(super) markers: Vec<Marker>,
    pub(super) stalls: Vec<Stall>,
    pub(super) layout: Option<Layout>,
    pub(super) clearing: Option<Clearing>,
}

/// The number of the ground that a hunt is shown on. A recording brings its own terrain, so any
/// scenery will do if its ground is gone.
fn ground_of(content: &Content, destination: &Destination) -> Option<u32> {
    let setup = match destination {
        &Destination::Battle(Bout::Hunt(number)) => return Some(number),
        Destination::Battle(Bout::Replay(replay)) => replay.setup(),
        Destination::Battle(Bout::Resumed(hunt)) => hunt.replay.setup(),
        _ => return None,
    };
    setup.hunt.as_ref().map(|_| content.hunt().ground_number(&setup.stage).unwrap_or(1))
}

pub(crate) async fn load_place(
    loader: &Loader,
    content: &Content,
    destination: &Destination,
) -> Result<Place, Vec<Problem>> {
    let campaign = content.campaign();
    let ground = ground_of(content, destination).and_then(|number| content.hunt().ground(number));
    let number = match destination {
        Destination::Map(stage) | Destination::Battle(Bout::Round(RoundId { stage, .. })) => {
            Some(*stage)
        }
        // A replay brings its own layout, so any scenery will do if its stage is gone.
        Destination::Battle(Bout::Replay(replay)) if ground.is_none() => {
            campaign.stage_number(replay.setup().stage.as_str()).or(Some(1))
        }
        _ => None,
    };
    let (file, music) = match (destination, number.and_then(|it| campaign.stage(it)), ground) {
        (.., Some(ground)) => (level::ground_file(&ground.id), Some(ground.music.as_str())),
        (Destination::Map(_), Some(stage), _) => (level::map_file(&stage.id), None),
        (Destination::Battle(_), Some(stage), _) => {
            (level::stage_file(&stage.id), Some(stage.music.as_str()))
        }
        (Destination::Hub, ..) => (level::HUB_FILE.into(), Some("hub")),
        (Destination::Grove, ..) => (level::GROVE_FILE.into(), Some("grove")),
        (Destination::Ending, ..) => (level::ENDING_FILE.into(), Some("ending")),
        _ => (level::TITLE_FILE.into(), None),
    };
    let (scene, music) =
        join!(loader.scene(&file), OptionFuture::from(music.map(|name| load_music(loader, name))));
    let mut place = Place {
        scene: scene?,
        music: music.transpose()?,
        stage: number,
        markers: Vec::new(),
        stalls: Vec::new(),
        layout: None,
        clearing: None,
    };

    let (graph, root) = (&place.scene.graph, place.scene.graph.get_root());
    let faults = match destination {
        Destination::Map(_) => level::read_map(graph, root, campaign.rounds_per_stage())
            .map(|markers| place.markers = markers)
            .err(),
        _ if ground.is_some() => {
            level::read_ground(graph, root).map(|layout| place.layout = Some(layout)).err()
        }
        Destination::Battle(_) => {
            level::read_stage(graph, root, number.map(|stage| (campaign, stage)))
                .map(|layout| place.layout = Some(layout))
                .err()
        }
        Destination::Hub => level::read_hub(graph, root).map(|stalls| place.stalls = stalls).err(),
        Destination::Grove => {
            level::read_grove(graph, root).map(|it| place.clearing = Some(it)).err()
        }
        _ => Some(level::check_scenery(graph, root)).filter(|faults| !faults.is_empty()),
    };
    match faults {
        Some(faults) => Err(level::problems(&faults, &file, graph)),
        None => Ok(place),
    }
}
