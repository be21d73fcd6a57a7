//! Storage on the web.

use super::storage::{ChosenFile, Storage};
use crate::services::{page, task::Task};
use castle_rules::{Problem, text_file::MAX_BYTES};
use std::{
    io,
    path::{Path, PathBuf},
};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;

pub fn open_storage(_folder: Option<&Path>) -> Box<dyn Storage> {
    Box::new(LocalStorage)
}

/// As a download.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    page::save_file(&path.to_string_lossy(), bytes);
    Ok(())
}

pub struct FileDialogs;

impl FileDialogs {
    pub fn over(_: &fyrox::window::Window) -> Self {
        Self
    }

    /// The browser decides where a download goes.
    pub fn choose_to_write(&self, suggestion: &str) -> Option<PathBuf> {
        Some(suggestion.into())
    }

    pub fn choose_to_read(&self, endings: &[&str]) -> Task<Option<ChosenFile>> {
        let endings = Vec::from_iter(endings.iter().map(|it| format!(".{it}"))).join(",");
        let answer = JsFuture::from(page::choose_file(&endings, PAST_LIMIT));
        Task::on_page(async move { chosen(answer.await.ok()?) })
    }
}

/// One that was dropped on the page, or that its address names.
pub fn take_offered_file() -> Option<ChosenFile> {
    chosen(page::take_offered_file())
}

/// One byte past the limit is enough for a file to be refused.
const PAST_LIMIT: f64 = (MAX_BYTES + 1) as f64;

fn chosen(file: JsValue) -> Option<ChosenFile> {
    let file = file.is_object().then(|| file.unchecked_into::<page::BrowserFile>())?;
    let refusal = file.refusal().map(|cause| Err(Problem::new(file.name(), cause)));
    Some(ChosenFile {
        name: file.name(),
        bytes: refusal.unwrap_or_else(|| Ok(file.bytes().to_vec())),
    })
}

/// Packs go into IndexedDB instead, so that they never take the room that a save needs.
struct LocalStorage;

fn local_storage() -> io::Result<web_sys::Storage> {
    let storage = web_sys::window().map_or(Ok(None), |window| window.local_storage());
    storage.map_err(refusal)?.ok_or_else(|| io::Error::other("this browser offers no storage"))
}

fn refusal(error: JsValue) -> io::Error {
    let name = error.unchecked_into::<js_sys::Error>().name();
    io::Error::other(format!("the browser's storage is blocked or full ({name})"))
}

/// Other games may share the site's storage. The page's path is left out, because hosts such as
/// itch.io give each release a new one.
fn key(name: &str) -> String {
    format!("castle-defense/{name}")
}

impl Storage for LocalStorage {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(local_storage()?.get_item(&key(name)).map_err(refusal)?.map(String::into_bytes))
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        if self.is_lost() {
            return Err(io::Error::other("another tab has the save"));
        }
        local_storage()?.set_item(&key(name), &String::from_utf8_lossy(bytes)).map_err(refusal)
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        local_storage()?.remove_item(&key(name)).map_err(refusal)
    }

    fn names(&self) -> io::Result<Vec<String>> {
        let (storage, prefix) = (local_storage()?, key(""));
        let keys =
            (0..storage.length().map_err(refusal)?).filter_map(|index| storage.key(index).ok()?);
        Ok(keys.filter_map(|key| Some(key.strip_prefix(&prefix)?.to_owned())).collect())
    }

    fn read_large(&self, name: &str) -> Task<io::Result<Option<Vec<u8>>>> {
        let key = key(name);
        Task::on_page(async move {
            let stored = page::read_large(&key).await.map_err(refusal)?;
            Ok(stored.dyn_into::<js_sys::Uint8Array>().ok().map(|it| it.to_vec()))
        })
    }

    fn write_large(&mut self, name: &str, bytes: Option<&[u8]>) -> Task<io::Result<()>> {
        let (key, bytes) = (key(name), bytes.map(js_sys::Uint8Array::from));
        Task::on_page(
            async move { page::write_large(&key, bytes).await.map(drop).map_err(refusal) },
        )
    }

    fn claim(&mut self) -> io::Result<bool> {
        local_storage().map(|_| page::claim_save())
    }

    fn is_wanted(&mut self) -> bool {
        page::is_save_wanted()
    }

    fn is_lost(&self) -> bool {
        page::is_save_lost()
    }

    fn release(&mut self) {
        page::release_save();
    }
}
