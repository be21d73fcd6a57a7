use fyrox::core::instant::Instant;

/// The time that one frame may give to work that can wait for the next.
#[derive(Clone, Copy)]
pub struct FrameBudget(Instant);

impl FrameBudget {
    pub fn begin() -> Self {
        Self(Instant::now())
    }

    pub fn is_spent(self) -> bool {
        const SECONDS: f32 = 0.010;
        self.0.elapsed().as_secs_f32() > SECONDS
    }
}
