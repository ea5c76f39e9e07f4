// Puts the loading page's board where the game's will be. The sums are those of
// src/app/screens/layout.rs, and an end-to-end test holds the two together.

/**
 * In the UI's pixels, each `scale` of the page's. `x` and `y` are from the middle of the window.
 * @typedef {{ scale: number, board: number, x: number, y: number }} BoardPlace
 */

/** @type {(value: number, least: number, most: number) => number} */
const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

/** @type {(size: number[], least: number[], roomy: number[]) => number} */
const scaleFor = (size, least, roomy) => {
  const grown = Math.pow(Math.min(size[0] / roomy[0], size[1] / roomy[1]), 0.7);
  const scale = grown > 1 ? grown : Math.min(size[0] / least[0], size[1] / least[1], 1);
  return Math.max(Math.floor(scale * 16), 1) / 16;
};

/** @type {(size: number[]) => BoardPlace} */
const tall = (size) => {
  const scale = scaleFor(size, [320, 480], [440, 720]);
  const [width, height] = size.map((side) => side / scale);
  const margin = clamp(Math.min(width / 16 - 12, height / 20 - 18), 6, 20);
  const board = Math.floor(Math.min(height - 216 - 4 * margin, width - 2 * Math.max(margin, 8)));
  return { scale, board, x: 0, y: -16 };
};

/** @type {(size: number[]) => BoardPlace} */
const wide = (size) => {
  const scale = scaleFor(size, [568, 320], [1000, 620]);
  const [width, height] = size.map((side) => side / scale);
  const margin = clamp(Math.min(width / 12 - 44, height / 12 - 18), 8, 36);
  const controls = clamp(width - height - 2 * margin, 300, 340);
  const board = Math.floor(Math.min(height - 2 * margin, width - controls - 3 * margin));
  return { scale, board, x: ((controls + margin) / 2) * (document.dir === "rtl" ? 1 : -1), y: 0 };
};

function placeBoard() {
  const stage = /** @type {HTMLElement} */ (document.getElementById("stage"));
  const size = [stage.clientWidth, stage.clientHeight];
  const [a, b] = [tall(size), wide(size)];
  const gain = Math.min(b.scale, 1) - Math.min(a.scale, 1) || b.board * b.scale - a.board * a.scale;
  const { scale, board, x, y } = gain > 0 ? b : a;
  const lengths = { side: board, x, y, line: 4 };
  for (const name of /** @type {const} */ (["side", "x", "y", "line"])) {
    stage.style.setProperty(`--board-${name}`, `${lengths[name] * scale}px`);
  }
}
addEventListener("resize", placeBoard);
placeBoard();
