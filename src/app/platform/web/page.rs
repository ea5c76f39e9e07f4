//! What the game asks of the page. `web/host.js` is the other side.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./host.js")]
extern "C" {
    pub fn connect(send: JsValue, import: JsValue, import_limit: usize);
    pub fn seed() -> u64;
    /// In milliseconds since 1970.
    pub fn now() -> f64;
    /// In seconds east of UTC.
    #[wasm_bindgen(js_name = utcOffset)]
    pub fn utc_offset(time: f64) -> i32;
    pub fn show(json: &str);
    pub fn play(samples: &[f32], rate: u32);
    pub fn download(name: &str, bytes: &[u8]);
    pub fn crash(cause: &str);
    /// The page's own.
    pub fn address() -> String;
    /// Empty if the page knows of none yet.
    pub fn server() -> String;
    #[wasm_bindgen(js_name = openSocket)]
    pub fn open_socket(
        id: u32,
        url: &str,
        timeout: u32,
        opened: JsValue,
        received: JsValue,
        lost: JsValue,
    );
    #[wasm_bindgen(js_name = sendOnSocket)]
    pub fn send_on_socket(id: u32, text: &str);
    #[wasm_bindgen(js_name = closeSocket)]
    pub fn close_socket(id: u32);
    /// One of the loading page's messages.
    #[wasm_bindgen(js_name = showTitle)]
    pub fn show_title(message: &str);
    pub fn notify(code: &str, title: &str, body: &str);
    #[wasm_bindgen(js_name = watchPresence)]
    pub fn watch_presence(note_away: JsValue);
    /// In milliseconds.
    #[wasm_bindgen(js_name = wakeAfter)]
    pub fn wake_after(wait: u32);
    /// Gives a hidden tab one frame, which the browser would not.
    #[wasm_bindgen(js_name = workWhileHidden)]
    pub fn work_while_hidden();
    /// Unless the page has already done so, within the click.
    pub fn share(link: &str);
    /// Likewise.
    #[wasm_bindgen(js_name = pickFile)]
    pub fn pick_file();
    /// Likewise.
    #[wasm_bindgen(js_name = askToNotify)]
    pub fn ask_to_notify();
    #[wasm_bindgen(js_name = askForPaste)]
    pub fn ask_for_paste();
    #[wasm_bindgen(js_name = askForPartyCode)]
    pub fn ask_for_party_code();
    #[wasm_bindgen(js_name = fetchAsset)]
    pub fn fetch_asset(name: &str, arrived: JsValue, report: JsValue);
    #[wasm_bindgen(js_name = retryAsset)]
    pub fn retry_asset(name: &str);
    #[wasm_bindgen(js_name = fetchLanguage)]
    pub fn fetch_language(code: &str, arrived: JsValue, report: JsValue);
    #[wasm_bindgen(js_name = retryLanguage)]
    pub fn retry_language();
    #[wasm_bindgen(js_name = fetchNames)]
    pub fn fetch_names(add: JsValue);
    #[wasm_bindgen(js_name = readBookmarks)]
    pub fn read_bookmarks() -> String;
    /// One a line.
    #[wasm_bindgen(catch, js_name = listItems)]
    pub fn list_items() -> Result<String, JsValue>;
    #[wasm_bindgen(catch, js_name = readItem)]
    pub fn read_item(key: &str) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(catch, js_name = writeItem)]
    pub fn write_item(key: &str, value: Option<&str>) -> Result<(), JsValue>;
}
