//! Asks the system what each key types. The engine only says so once a key is pressed.

use super::key_names::KeyLabel;
use crate::services::task::Task;
use fyrox::core::task::TaskPool;

/// Of browsers, only those made from Chromium answer.
#[cfg(target_arch = "wasm32")]
pub fn ask_for_layout(_: &TaskPool) -> Task<Vec<KeyLabel>> {
    Task::on_page(async {
        let mut labels = Vec::new();
        for (key, _) in super::key_names::AMERICAN {
            let sign = crate::services::page::key_label(&format!("{key:?}")).await.as_string();
            labels.extend(sign.and_then(|it| it.parse().ok()).map(|it| KeyLabel(key, it)));
        }
        labels
    })
}

#[cfg(any(target_os = "linux", windows))]
pub fn ask_for_layout(tasks: &TaskPool) -> Task<Vec<KeyLabel>> {
    use fyrox::platform::scancode::PhysicalKeyExtScancode;
    Task::spawn(tasks, async {
        let Some(sign_at) = system_layout() else { return Vec::new() };
        let label = |(key, _): (fyrox::keyboard::KeyCode, _)| {
            Some(KeyLabel(key, char::from_u32(sign_at(key.to_scancode()?))?))
        };
        super::key_names::AMERICAN.into_iter().filter_map(label).collect()
    })
}

/// What a scan code types. Under Wayland, XWayland has the same layout.
#[cfg(target_os = "linux")]
fn system_layout() -> Option<impl Fn(u32) -> u32> {
    use x11rb::protocol::xproto::ConnectionExt;
    /// X numbers its keys from here.
    const FIRST: u8 = 8;
    let (server, _) = x11rb::connect(None).ok()?;
    let map = server.get_keyboard_mapping(FIRST, 64).ok()?.reply().ok()?;
    let each = usize::from(map.keysyms_per_keycode);
    Some(move |code: u32| map.keysyms.get(code as usize * each).copied().unwrap_or(0))
}

#[cfg(windows)]
fn system_layout() -> Option<impl Fn(u32) -> u32> {
    const TO_VIRTUAL_KEY: u32 = 1;
    const TO_CHARACTER: u32 = 2;
    #[link(name = "user32")]
    unsafe extern "system" {
        safe fn MapVirtualKeyW(code: u32, kind: u32) -> u32;
    }
    // The top bit marks an accent that waits for its letter.
    Some(|code| MapVirtualKeyW(MapVirtualKeyW(code, TO_VIRTUAL_KEY), TO_CHARACTER) & 0xFFFF)
}

#[cfg(not(any(target_os = "linux", windows, target_arch = "wasm32")))]
pub fn ask_for_layout(_: &TaskPool) -> Task<Vec<KeyLabel>> {
    Task::done(Vec::new())
}
