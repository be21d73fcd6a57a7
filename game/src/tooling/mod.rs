//! What this workspace's `xtask`, editor and tests need from inside the game. It is not an API for
//! other programs, and changes with them.

mod driver;
mod flags;
mod monkey;
mod monster_sheet;
mod new_stage;
mod nodes;
mod project;
mod remote;
mod screenshot;
mod shortcuts;

pub use crate::{
    app::Screen,
    assets::{
        Art, Atlas, FONT_FILE, ICON_FILE, Loader, Picture, Sprite, mounted, read_file, stage_key,
    },
    level::{
        ChunkSquare, DropZone, Fault, Marker, SCENE_UNIT, TRAIL_DEPTH, chunks, drop_zones,
        ground_file, map_file, markers, read_ground, read_map, read_stage, scripted, stage_file,
        to_field, to_scene,
    },
    screens::{Frame, FrameButton},
    storage::write_atomically,
    view::{Quad, Standing, paint_marker_faces, paint_marker_trail, paint_trails, quad_of},
};
pub(crate) use driver::Driver;
pub use driver::drive;
pub use flags::{WindowSize, one_of};
pub use new_stage::{AddedStage, NewStage};
pub use nodes::{marker_node, scenery_node};
pub use project::{Project, REGISTRY_FILE, check, copy_folder, copy_test_data};
pub use remote::Remote;

use fyrox::{
    asset::manager::ResourceManager,
    core::{
        SafeLock,
        log::{Log, MessageKind},
    },
    dpi::PhysicalSize,
    engine::{GraphicsContextParams, executor::Executor},
    event_loop::EventLoop,
    window::WindowAttributes,
};

/// Sends the engine's errors to standard error, so that standard output holds only
/// what a command prints.
pub fn log_to_stderr() {
    Log::enable_writing_to_stdout(false);
    Log::set_log_info(false);
    let (sender, receiver) = std::sync::mpsc::channel();
    Log::add_listener(sender);
    std::thread::spawn(move || {
        for message in receiver.iter().filter(|message| message.kind == MessageKind::Error) {
            eprintln!("error: {}", message.content.trim_end());
        }
    });
}

/// The engine's loaders hold their own manager, so without this all that an engine has loaded
/// outlives it.
fn release(resources: &ResourceManager) {
    let loaders = resources.state().loaders.clone();
    *loaders.safe_lock() = Default::default();
}

/// An executor with a window. Without a size it opens at 1280 × 720, scaled for the monitor.
pub fn windowed_executor(size: Option<WindowSize>, vsync: bool) -> Result<Executor, String> {
    // Once it has freed one picture, glibc would put the next in its heaps, which never shrink.
    // SAFETY: this only sets a tunable of the allocator, under the allocator's own lock.
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, 2 << 20)
    };
    let event_loop =
        EventLoop::new().map_err(|error| format!("no window can be opened: {error}"))?;
    let window = WindowAttributes::default()
        .with_title("Castle Defense")
        .with_min_inner_size(PhysicalSize::<u32>::from([*WindowSize::SIDES.start(); 2]));
    let params = GraphicsContextParams {
        window_attributes: match size {
            Some(size) => window.with_inner_size(PhysicalSize::new(size.width, size.height)),
            None => window.with_inner_size(fyrox::dpi::LogicalSize::new(1280, 720)),
        },
        vsync,
        ..Default::default()
    };
    let mut executor = Executor::from_params(Some(event_loop), params);
    // The watcher would follow every file under the working directory, and nothing reads it.
    executor.set_resource_hot_reloading_enabled(false);
    // A slow frame is then always followed by one long update, never by a burst of short ones.
    executor.set_throttle_frame_interval(0);
    Ok(executor)
}
