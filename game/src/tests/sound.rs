use super::*;
use crate::{services::assets::Tune, tooling::Project};
use fyrox::{
    core::futures::executor::block_on,
    scene::sound::{SoundEngine, Status},
};
use fyrox_sound::{context::SoundContext, engine::State, source::SoundSourceBuilder};

/// The bakery's tests measure the seams. They hold only if the engine adds nothing at either end.
#[test]
fn the_engine_loops_exactly_the_samples_that_were_baked() {
    let project = Project::open(&test_data()).unwrap();
    let music = block_on(Tune::load(project.loader(), "menu")).unwrap().body;
    const LENGTH: usize = 36 * 44_100;
    assert_eq!(music.data_ref().channel_duration_in_samples(), LENGTH);

    let (mixer, voice) = (SoundContext::new(), SoundSourceBuilder::new().with_buffer(music));
    let voice =
        voice.with_looping(true).with_spatial_blend_factor(0.0).with_status(Status::Playing);
    mixer.state().add_source(voice.build().unwrap());
    let engine = SoundEngine::without_device();
    engine.state().add_context(mixer);
    let (mut heard, mut block) = (Vec::new(), vec![(0.0, 0.0); State::render_buffer_len()]);
    while heard.len() < LENGTH + 100_000 {
        engine.state().render(&mut block);
        heard.extend(block.iter().map(|it| it.0));
    }
    assert!(heard[LENGTH].abs() > 0.005, "the loop starts with silence");
    // The first block fades in.
    let second_time = &heard[LENGTH + block.len()..];
    assert!(second_time.iter().zip(&heard[block.len()..]).all(|(a, b)| (a - b).abs() < 1e-5));
}
