//! What the game asks of the page. `web/host.js` is the other side.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./host.js")]
extern "C" {
    pub fn connect(send: JsValue, import: JsValue, import_limit: usize);
    pub fn seed() -> u64;
    pub fn show(json: &str);
    pub fn play(samples: &[f32], rate: u32);
    pub fn download(name: &str, bytes: &[u8]);
    pub fn crash(cause: &str);
    /// The page's own.
    pub fn address() -> String;
    /// Empty if the page was told of none.
    pub fn server() -> String;
    pub fn dial(url: &str, patience: u32, opened: JsValue, heard: JsValue, lost: JsValue);
    pub fn say(text: &str);
    #[wasm_bindgen(js_name = hangUp)]
    pub fn hang_up();
    /// In the tab's title.
    #[wasm_bindgen(js_name = showTurn)]
    pub fn show_turn(is_mine: bool);
    pub fn asset(name: &str) -> Vec<u8>;
    #[wasm_bindgen(js_name = fetchLanguage)]
    pub fn fetch_language(code: &str, answer: JsValue);
    #[wasm_bindgen(js_name = fetchNames)]
    pub fn fetch_names(add: JsValue);
    /// One a line.
    #[wasm_bindgen(catch, js_name = listItems)]
    pub fn list_items() -> Result<String, JsValue>;
    #[wasm_bindgen(catch, js_name = readItem)]
    pub fn read_item(key: &str) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(catch, js_name = writeItem)]
    pub fn write_item(key: &str, value: Option<&str>) -> Result<(), JsValue>;
}
