// Checks what the game needs, downloads it with a progress bar, and starts it.

import init from "./game.js";
import { findServer } from "./socket.js";

const bar = /** @type {HTMLProgressElement} */ (document.querySelector("progress"));
const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));

/** A download that sends nothing for this many milliseconds has stopped. */
const PATIENCE = 15_000;
/** @type {number | undefined} */
let silence;

function expectMore() {
  clearTimeout(silence);
  silence = setTimeout(() => showFailure("download"), PATIENCE);
}

/**
 * Counts the bytes after decompression, so the bar is right however the host compresses them.
 * @param {Response} response
 * @returns {Promise<boolean>} whether all of it arrived
 */
async function showProgress(response) {
  const reader = response.ok ? response.body?.getReader() : undefined;
  let received = 0;
  for (let part; (part = await reader?.read())?.value;) {
    bar.value = received += part.value.length;
    expectMore();
  }
  clearTimeout(silence);
  return received === bar.max;
}

/**
 * Makes the very context that the game will ask for, so that it is ready when the download is.
 * @returns {boolean}
 */
function hasWebGl2() {
  return Boolean(canvas.getContext("webgl2", { antialias: false }));
}

/**
 * Chrome's device emulation misreports the canvas's device pixels, which would blur the game.
 * Without that report the game multiplies by the pixel ratio, as it does in Safari.
 * @returns {Promise<void>}
 */
function dropFalsePixelCounts() {
  return new Promise((resolve) => {
    new ResizeObserver(([{ contentRect, devicePixelContentBoxSize }], observer) => {
      const reported = devicePixelContentBoxSize?.[0].inlineSize;
      if (Math.abs(reported - contentRect.width * devicePixelRatio) > 2) {
        Reflect.deleteProperty(ResizeObserverEntry.prototype, "devicePixelContentBoxSize");
      }
      resolve(observer.disconnect());
    }).observe(canvas);
  });
}

/** @returns {Promise<void>} */
async function start() {
  if (typeof WebAssembly !== "object") return showFailure("wasm");
  expectMore();
  const download = fetch(new URL("game_bg.wasm", import.meta.url));
  const arrived = download.then((response) => showProgress(response.clone())).catch(() => false);
  if (!hasWebGl2()) return showFailure("webgl");
  canvas.addEventListener("webglcontextlost", () => showFailure("context"));
  try {
    await Promise.all([dropFalsePixelCounts(), findServer()]);
    await init({ module_or_path: download });
  } catch (error) {
    if (!(await arrived)) return showFailure("download");
    showFailure(error instanceof WebAssembly.CompileError ? "wasm" : "crash");
  }
}

await start();
