//! glibc keeps all the memory that loading a scene has used, unless it is asked to give it back.

const SECONDS_BETWEEN_TRIMS: f32 = 10.0;
/// By then a new scene has loaded what it needs.
const SETTLE_SECONDS: f32 = 3.0;

#[derive(Default)]
pub struct HeapTrimmer {
    due: f32,
}

impl HeapTrimmer {
    pub fn begin_scene(&mut self, clock: f32) {
        self.due = clock + SETTLE_SECONDS;
    }

    pub fn update(&mut self, clock: f32, has_freed_much: bool) {
        if has_freed_much || clock > self.due {
            self.due = clock + SECONDS_BETWEEN_TRIMS;
            // It takes some milliseconds, so not in a frame.
            // SAFETY: this only asks the allocator, under its own locks, to return pages that are free.
            #[cfg(all(target_os = "linux", target_env = "gnu"))]
            std::thread::spawn(|| unsafe { libc::malloc_trim(0) });
        }
    }
}
