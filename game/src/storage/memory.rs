//! Storage that lasts as long as the game runs.

use super::{Settings, Storage, Store, store::Document};
use fyrox::core::parking_lot::Mutex;
use std::{any::Any, collections::BTreeMap, io, sync::Arc};

#[derive(Default)]
pub(super) struct Memory(Mutex<BTreeMap<String, Vec<u8>>>);

/// For a sandbox: the player's settings, none of their progress, and no way back to either.
pub(crate) fn scratch_with_settings_of(real: &dyn Storage) -> Arc<dyn Storage> {
    let settings = Store::<Settings>::peek(real).to_json().into_bytes();
    Arc::new(Memory(Mutex::new([(Store::<Settings>::file(), settings)].into())))
}

impl Storage for Memory {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(self.0.lock().get(name).cloned())
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.0.lock().insert(name.to_owned(), bytes.to_vec());
        Ok(())
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        let bytes = self.0.lock().remove(from).ok_or(io::ErrorKind::NotFound)?;
        self.write(to, &bytes)
    }

    fn lock(&self) -> io::Result<Box<dyn Any>> {
        Ok(Box::new(()))
    }
}
