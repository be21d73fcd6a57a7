//! Work that goes on beside the game's updates.

use fyrox::core::{
    futures::FutureExt,
    task::{AsyncTask, TaskPool},
};
use std::{
    panic::AssertUnwindSafe,
    sync::mpsc::{Receiver, channel},
};

/// Dropping it drops the result.
pub struct Task<T>(Receiver<T>);

impl<T: Send + 'static> Task<T> {
    pub fn spawn(pool: &TaskPool, work: impl AsyncTask<T>) -> Self {
        let (sender, receiver) = channel();
        pool.spawn_task(async move { _ = sender.send(work.await) });
        Self(receiver)
    }

    /// For work that some platforms do at once.
    pub fn done(result: T) -> Self {
        let (sender, receiver) = channel();
        _ = sender.send(result);
        Self(receiver)
    }

    /// For what the browser answers later.
    #[cfg(target_arch = "wasm32")]
    pub fn on_page(work: impl Future<Output = T> + 'static) -> Self {
        let (sender, receiver) = channel();
        wasm_bindgen_futures::spawn_local(async move { _ = sender.send(work.await) });
        Self(receiver)
    }

    /// For work on a stranger's file: if a decoder panics, this is the result, where otherwise none
    /// would ever come.
    pub fn spawn_or(pool: &TaskPool, work: impl AsyncTask<T>, on_panic: T) -> Self {
        Self::spawn(pool, AssertUnwindSafe(work).catch_unwind().map(|it| it.unwrap_or(on_panic)))
    }

    /// The result, once.
    pub fn poll(&self) -> Option<T> {
        self.0.try_recv().ok()
    }
}
