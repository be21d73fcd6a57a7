//! The shipped scenes.

use super::*;
use crate::{level, tooling::Project};
use castle_rules::{Rank, Vec2};
use fyrox::core::futures::executor::block_on;

#[test]
fn every_map_is_a_grid_of_nine_over_a_larger_tenth_each_in_its_own_order() {
    let project = Project::open(&shipped_data()).unwrap();
    let mut orders: Vec<Vec<Vec2>> = Vec::new();
    for stage in &project.content().unwrap().campaign().stages {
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
    for stage in 1..=8 {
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
