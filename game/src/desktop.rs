//! For programs that open the game in a window: the window itself, the log, and values of flags.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use fyrox::{
    core::log::{Log, MessageKind},
    dpi::PhysicalSize,
    engine::{GraphicsContextParams, executor::Executor},
    event_loop::EventLoop,
    window::WindowAttributes,
};
use std::{ops::RangeInclusive, str::FromStr};
use strum::VariantNames;

/// Lists an enum's names in `--help` and in the refusal of any other.
pub fn one_of<T>() -> impl TypedValueParser<Value = T>
where
    T: VariantNames + FromStr<Err = strum::ParseError> + Clone + Send + Sync + 'static,
{
    PossibleValuesParser::new(T::VARIANTS).try_map(|name| name.parse::<T>())
}

/// In physical pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WindowSize {
    pub width: u32,
    pub height: u32,
}

impl WindowSize {
    const SIDES: RangeInclusive<u32> = 240..=8192;
}

impl FromStr for WindowSize {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let side = |text: &str| text.trim().parse().ok().filter(|side| Self::SIDES.contains(side));
        let (least, most) = Self::SIDES.into_inner();
        text.split_once(['x', 'X', '×'])
            .and_then(|(width, height)| Some(Self { width: side(width)?, height: side(height)? }))
            .ok_or_else(|| format!("write it like 1280x720, each side from {least} to {most}"))
    }
}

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

/// In a message box of the system's, for a player who has no terminal.
pub fn show_failure(cause: &str) {
    let [title, words] = crate::plugin::failure_words(cause);
    let dialog = rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error);
    dialog.set_title(title).set_description(words).show();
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
