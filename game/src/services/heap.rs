//! glibc keeps all the memory that loading a scene has used, unless it is asked to give it back.

/// In seconds. The waits double, as a scene frees most while it loads.
const FIRST_WAIT: f32 = 0.7;
const LONGEST_WAIT: f32 = 10.0;

#[derive(Default)]
pub struct HeapTrimmer {
    due: f32,
    wait: f32,
}

impl HeapTrimmer {
    pub fn begin_scene(&mut self, clock: f32) {
        (self.due, self.wait) = (clock + FIRST_WAIT, FIRST_WAIT);
    }

    pub fn update(&mut self, clock: f32, has_freed_much: bool) {
        if has_freed_much || clock > self.due {
            self.wait = (2.0 * self.wait).clamp(FIRST_WAIT, LONGEST_WAIT);
            self.due = clock + self.wait;
            // It takes some milliseconds, so not in a frame.
            // SAFETY: this only asks the allocator, under its own locks, to return pages that are free.
            #[cfg(all(target_os = "linux", target_env = "gnu"))]
            std::thread::spawn(|| unsafe { libc::malloc_trim(0) });
        }
    }
}
