//! The time of day, which goes on while the game is hidden or closed.

/// Seconds since 1970.
#[cfg(not(target_arch = "wasm32"))]
pub fn now() -> f64 {
    std::time::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs_f64()
}

#[cfg(target_arch = "wasm32")]
pub fn now() -> f64 {
    js_sys::Date::now() / 1000.0
}
