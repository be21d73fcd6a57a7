//! What the game's own eight stages and six grounds must keep. Those that a designer adds are free.

use super::*;
use crate::{level, tooling::Project};
use castle_rules::{BotKind, BotSkill, Content, Outcome, Pilot, Rank, Run, Vec2};
use fyrox::core::futures::executor::block_on;

const STAGES: u32 = 8;

pub fn shipped_data() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../data")
}

fn wins(difficulty: Difficulty, skill: impl Fn(&Content) -> BotSkill) -> usize {
    let project = Project::open(&shipped_data()).unwrap();
    let content = project.content().unwrap();
    let layouts: Vec<_> =
        (1..=STAGES).map(|stage| project.layout(&content, stage).unwrap()).collect();
    assert!((1..layouts.len()).all(|stage| !layouts[..stage].contains(&layouts[stage])));
    let cleared =
        content.campaign().plans().take_while(|plan| plan.id.stage <= STAGES).filter(|plan| {
            let setup = content.usual_setup(plan.id, difficulty).unwrap();
            let layout = layouts[plan.id.stage as usize - 1].clone();
            Run::new(setup, layout, 1, Pilot::Bot(skill(&content))).unwrap().finish().outcome
                == Outcome::Cleared
        });
    cleared.count()
}

#[test]
fn a_fast_enough_bot_clears_every_round_on_classic() {
    let fast = |content: &Content| {
        let mut skill = content.bot_skill(BotKind::Expert);
        skill.taps_per_second = 25.0.try_into().unwrap();
        skill
    };
    assert_eq!(wins(Difficulty::Classic, fast), 80);
}

#[test]
fn on_normal_the_expert_clears_every_round_and_an_idle_player_few() {
    assert_eq!(wins(Difficulty::Normal, |it| it.bot_skill(BotKind::Expert)), 80);
    assert!(wins(Difficulty::Normal, |it| it.bot_skill(BotKind::Idle)) <= 16);
}

#[test]
fn every_ground_has_its_own_chunks_and_a_clear_start() {
    let project = Project::open(&shipped_data()).unwrap();
    let content = project.content().unwrap();
    let terrains: Vec<_> =
        (1..=6).map(|it| project.hunt_layout(&content, it).unwrap().terrain.unwrap()).collect();
    for (index, terrain) in terrains.iter().enumerate() {
        assert!(terrain.chunks.len() >= 6 && !terrains[..index].contains(terrain));
        assert!(terrain.chunks.iter().all(|chunk| !chunk.obstacles.is_empty()));
        assert!(
            terrain.chunks[0].obstacles.iter().all(|it| Vec2::from(it.centre).length() > 200.0)
        );
    }
}

#[test]
fn every_map_is_a_grid_of_nine_over_a_larger_tenth_each_in_its_own_order() {
    let project = Project::open(&shipped_data()).unwrap();
    let mut orders: Vec<Vec<Vec2>> = Vec::new();
    for stage in &project.content().unwrap().campaign().stages[..STAGES as usize] {
        let scene = block_on(project.loader().scene(&level::map_file(&stage.id))).unwrap();
        let markers = level::read_map(&scene.graph, scene.graph.get_root(), 10).unwrap();
        let mut cells: Vec<_> = markers.iter().map(|marker| marker.centre.rounded()).collect();
        assert_eq!(cells.pop(), Some(castle_rules::Point(500, 830)));
        cells.sort_by_key(|cell| (cell.1, cell.0));
        let grid = [140, 360, 580].map(|y| [230, 500, 770].map(|x| castle_rules::Point(x, y)));
        assert_eq!(cells, grid.as_flattened());
        assert!(markers[9].radius > 1.3 * markers[0].radius);

        let order = markers.iter().map(|marker| marker.centre).collect();
        assert!(!orders.contains(&order), "{}", stage.id);
        orders.push(order);
    }
}

#[test]
fn the_walk_to_the_gate_takes_about_fourteen_seconds_on_every_stage() {
    let project = Project::open(&shipped_data()).unwrap();
    let content = project.content().unwrap();
    for stage in 1..=STAGES {
        let zones = project.layout(&content, stage).unwrap().zones;
        let length = zones.iter().map(|zone| zone.route_length()).sum::<f32>() / zones.len() as f32;
        let seconds = length / content.tuning().walk_speed(Rank::Normal);
        assert!((12.0..=16.5).contains(&seconds), "stage {stage}: {seconds} s");
    }
}

#[test]
fn every_file_has_its_id_committed() {
    let data = copy_of_data();
    assert_eq!(Project::open(data.path()).unwrap().register_files(), Ok(Vec::new()));
}
