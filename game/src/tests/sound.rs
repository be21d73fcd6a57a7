use super::*;
use crate::{services::assets::Tune, tooling::Project};
use fyrox::core::futures::executor::block_on;

/// The bakery's tests measure the seams. They hold only if the engine adds nothing at either end.
#[test]
fn the_engine_loops_exactly_the_samples_that_were_baked() {
    let project = Project::open(&test_data()).unwrap();
    let music = block_on(Tune::load(project.loader(), "menu")).unwrap().body;
    let music = music.data_ref();
    assert!(music.samples()[0].abs() > 0.01, "the loop starts with silence");
    assert_eq!(music.samples().len(), 36 * 44_100);
}
