//! The workload of the frame, the canvas and the rules: a round that is as crowded as one likes.

use anyhow::{Context, Error, Result};
use castle_rules::{
    Command, Content, Difficulty, Layout, Pilot, Replay, RoundId, Run, Setup, Vec2, Whole,
};
use serde_json::json;

/// By this tick, every monster has appeared.
pub const GATHERED: u32 = 1000;

/// The first stage's last round, with this many ordinary monsters and five minutes on the clock.
/// With shots it is on Normal: the monsters cannot die, and one weapon keeps that many in the air.
pub fn setup(content: &Content, monsters: u32, shots: Option<u32>) -> Result<Setup> {
    let last = RoundId::new(1, content.campaign().rounds_in(1));
    let difficulty = if shots.is_some() { Difficulty::Normal } else { Difficulty::Classic };
    let mut setup = content.usual_setup(last, difficulty).context("there is no first stage")?;
    // Classic's even drip, so that how the round's waves are composed changes no figure.
    let drip = content.usual_setup(last, Difficulty::Classic).context("there is no first stage")?;
    let pattern = &drip.spawns[..drip.spawns.len() - usize::from(drip.champion().is_some())];
    setup.spawns = pattern.iter().cycle().take(monsters as usize).cloned().collect();
    (setup.waves, setup.barred) = Default::default();
    for (spawn, index) in setup.spawns.iter_mut().zip(0..) {
        spawn.tick = 1 + index * GATHERED / monsters;
    }
    setup.time_limit = Whole::clamped(300);
    let Some(shots) = shots else { return Ok(setup) };

    for spawn in &mut setup.spawns {
        spawn.hp = Whole::clamped(1_000_000);
    }
    let mut setup = serde_json::to_value(setup)?;
    let kit = &mut setup["kit"];
    let mut weapon = kit["weapons"][0].clone();
    let volley = json!({"shoot": {"look": "shot-talisman", "count": 32, "spread": 11, "speed": 120,
        "distance": 300, "effects": [{"damage": 1}]}});
    let form = &mut weapon["form"];
    (form["range"], form["cooldown"]) = (json!(1000), json!(0.1));
    form["effects"] = json!(vec![volley; shots.div_ceil(200) as usize]);
    (kit["weapons"], kit["rules"]["hits"]["most_shots"]) = (json!([weapon]), json!(shots));
    Ok(serde_json::from_value(setup)?)
}

/// Beside the road, since a shot that starts inside the crowd never flies.
pub fn with_mount_aside(layout: &Layout) -> Layout {
    let mut layout = layout.clone();
    layout.mounts = vec![(Vec2::from(layout.gate) - Vec2::new(240.0, 0.0)).rounded()];
    layout
}

/// Nobody taps and the castle can't fall, so the whole crowd stays on the field.
pub fn siege(setup: Setup, layout: &Layout) -> Result<Replay> {
    let mut run =
        Run::new(setup, with_mount_aside(layout), 1, Pilot::Player).map_err(Error::msg)?;
    run.command(Command::GodMode(true));
    run.step();
    Ok(run.suspend())
}

#[cfg(test)]
mod tests {
    use super::*;
    use castle_game::tooling::Project;

    #[test]
    fn the_shipped_rules_give_the_whole_crowd_and_its_shots() {
        let project =
            Project::open(concat!(env!("CARGO_MANIFEST_DIR"), "/../data").as_ref()).unwrap();
        let content = project.content().unwrap();
        let layout = with_mount_aside(&project.layout(&content, 1).unwrap());
        let mut battle =
            castle_rules::Battle::new(setup(&content, 200, Some(100)).unwrap(), layout, 1).unwrap();
        (0..=GATHERED).for_each(|_| _ = battle.step(&[Command::GodMode(true)]));
        assert_eq!(battle.monsters().len(), 200);
        assert!((80..=100).contains(&battle.combat().unwrap().missiles.len()));
    }
}
