// wasm-bindgen writes game.js.

export default function init(options: { module_or_path: Promise<Response> }): Promise<unknown>;
