//! The web page round the game. `executor-wasm/main.js` provides these functions.

use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = castlePage)]
extern "C" {
    /// Resolves to nothing if the site has no such file. After any other failure the page offers a
    /// retry, and goes on waiting.
    pub async fn download(path: &str) -> JsValue;

    /// Resolves to nothing if the player chooses no file. It is not `async`, which would put it off
    /// until after the click, when Safari no longer opens a picker.
    #[wasm_bindgen(js_name = chooseFile)]
    pub fn choose_file(endings: &str, most_bytes: f64) -> js_sys::Promise;

    /// A file that was dropped on the page or that its address names, once; or nothing.
    #[wasm_bindgen(js_name = takeOfferedFile)]
    pub fn take_offered_file() -> JsValue;

    #[wasm_bindgen(js_name = readLarge, catch)]
    pub async fn read_large(key: &str) -> Result<JsValue, JsValue>;

    /// No bytes remove it.
    #[wasm_bindgen(js_name = writeLarge, catch)]
    pub async fn write_large(key: &str, bytes: Option<Uint8Array>) -> Result<JsValue, JsValue>;

    /// Resolves to whether it worked.
    #[wasm_bindgen(js_name = copyText)]
    pub async fn copy_text(text: &str) -> JsValue;

    #[wasm_bindgen(js_name = pasteText)]
    pub async fn paste_text() -> JsValue;

    #[wasm_bindgen(js_name = saveFile)]
    pub fn save_file(name: &str, bytes: &[u8]);

    /// Asks the tab that has the save to hand it over. Returns whether this one has it now.
    #[wasm_bindgen(js_name = claimSave)]
    pub fn claim_save() -> bool;

    #[wasm_bindgen(js_name = isSaveWanted)]
    pub fn is_save_wanted() -> bool;

    #[wasm_bindgen(js_name = isSaveLost)]
    pub fn is_save_lost() -> bool;

    #[wasm_bindgen(js_name = releaseSave)]
    pub fn release_save();

    /// Resolves to what the key of this code types, or to nothing if the browser does not tell.
    #[wasm_bindgen(js_name = keyLabel)]
    pub async fn key_label(code: &str) -> JsValue;

    /// Whether the canvas has gone for the time being, while the page stays.
    #[wasm_bindgen(js_name = areGraphicsLost)]
    pub fn are_graphics_lost() -> bool;

    /// What is on the screen, as JSON. The first call takes the page's progress bar away.
    pub fn describe(json: &str);

    /// Covers the game with the reason why it cannot go on.
    pub fn fail(cause: &str);

    #[wasm_bindgen(js_name = setCanvasSize)]
    pub fn set_canvas_size(width: u32, height: u32);

    #[wasm_bindgen(js_name = allowsFullScreen)]
    pub fn allows_full_screen() -> bool;

    #[wasm_bindgen(js_name = setFullScreen)]
    pub fn set_full_screen(on: bool);

    /// False again once the player has left full screen in the browser's own way.
    #[wasm_bindgen(js_name = wantsFullScreen)]
    pub fn wants_full_screen() -> bool;
}

#[wasm_bindgen]
extern "C" {
    pub type BrowserFile;

    #[wasm_bindgen(method, getter)]
    pub fn name(this: &BrowserFile) -> String;

    #[wasm_bindgen(method, getter)]
    pub fn bytes(this: &BrowserFile) -> Uint8Array;

    /// Why it has no bytes.
    #[wasm_bindgen(method, getter)]
    pub fn refusal(this: &BrowserFile) -> Option<String>;
}
