// On a first visit the loading page's board takes the first moves, which the game then takes over.
// Nobody can win in four moves, so it needs no rules.

/* global hasJournal, isLoading, linkToOpen, pageWord, readNote, writeNote */
/* exported opening */

const MOST_MOVES = 4;
/** @type {Record<string, string>} In a square from -1 to 1, as the game draws them. */
const SHAPES = { X: '<path d="M-.45 -.45l.9 .9M.45 -.45l-.9 .9" />', O: '<circle r=".49" />' };
/** @type {Record<string, [rows: number, columns: number] | undefined>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

const opening = {
  /** @type {HTMLButtonElement[]} In reading order. There are none on a later visit. */
  squares: [],
  /** @type {number[]} Each is a square, from 1 to 9. */
  moves: [],
  onMove: () => {},
};

/** @type {(index: number) => string} */
const markOfMove = (index) => (index % 2 === 0 ? "X" : "O");

/** @param {string} text */
function showOpeningStatus(text) {
  /** @type {Element} */ (document.getElementById("turn")).textContent = text;
}

function showOpening() {
  opening.squares.forEach((button, index) => {
    const played = opening.moves.indexOf(index + 1);
    const mark = played < 0 ? "none" : markOfMove(played);
    if (button.dataset.mark === mark) return;
    button.dataset.mark = mark;
    button.innerHTML = played < 0 ? "" : `<svg viewBox="-1 -1 2 2">${SHAPES[mark]}</svg>`;
    const name = pageWord(`square-${mark}`)
      .replace("{row}", `${Math.floor(index / 3) + 1}`)
      .replace("{column}", `${(index % 3) + 1}`);
    button.setAttribute("aria-label", name);
  });
  showOpeningStatus(pageWord(`turn-of-${markOfMove(opening.moves.length)}`));
}

/** @param {number} square */
function playOpening(square) {
  if (opening.moves.includes(square)) return showOpeningStatus(pageWord("taken"));
  if (opening.moves.length === MOST_MOVES) return showOpeningStatus(pageWord("still-loading"));
  opening.moves.push(square);
  // So that Try again loses none.
  writeNote("sessionStorage", "opening", opening.moves.join(""));
  showOpening();
  opening.onMove();
}

/**
 * A press counts on its release, which is watched for on the window, so that it still counts if
 * the game appears while the finger is down.
 * @param {HTMLElement} board
 */
function takeOpeningTaps(board) {
  /** @type {(event: Event) => number} */
  const squareOf = (event) => opening.squares.findIndex((it) => it === event.target) + 1;
  /** @type {{ square: number, pointer: number, box: DOMRect } | undefined} */
  let press;
  let releasedAt = -Infinity;
  board.addEventListener("pointerdown", (event) => {
    const box = /** @type {Element} */ (event.target).getBoundingClientRect();
    const counts = event.isPrimary && event.button === 0 && squareOf(event) > 0;
    press = counts ? { square: squareOf(event), pointer: event.pointerId, box } : undefined;
  });
  addEventListener("pointerup", ({ pointerId, clientX, clientY, timeStamp }) => {
    if (!press || press.pointer !== pointerId) return;
    const { square, box } = press;
    [press, releasedAt] = [undefined, timeStamp];
    const isAcross = clientX >= box.left && clientX <= box.right;
    if (isAcross && clientY >= box.top && clientY <= box.bottom) playOpening(square);
  });
  // Any other click is a screen reader's or a key's.
  board.addEventListener("click", (event) => {
    const isByPointer = event.detail > 0 && event.timeStamp - releasedAt < 500;
    if (!isByPointer && squareOf(event) > 0) playOpening(squareOf(event));
  });
  // As in the game, a mouse does not move the focus.
  board.addEventListener("mousedown", (event) => event.preventDefault());
}

/** @param {KeyboardEvent} event */
function takeOpeningKey(event) {
  if (!isLoading() || event.ctrlKey || event.metaKey || event.altKey) return;
  const focused = opening.squares.findIndex((it) => it === document.activeElement);
  const [digit, arrow] = [/^(Digit|Numpad)([1-9])$/.exec(event.code), ARROWS[event.key]];
  if (digit) {
    // A number pad has 7 at its top left.
    const square = digit[1] === "Numpad" ? "789456123".indexOf(digit[2]) + 1 : Number(digit[2]);
    if (!event.repeat) playOpening(square);
  } else if (arrow) {
    /** @type {(line: number) => number} */
    const onBoard = (line) => Math.min(Math.max(line, 0), 2);
    const row = onBoard(Math.floor(focused / 3) + arrow[0]);
    const column = onBoard((focused % 3) + arrow[1]);
    opening.squares[focused < 0 ? 4 : 3 * row + column].focus();
  } else if ((event.key === "Enter" || event.key === " ") && event.target === document.body) {
    opening.squares[4].focus();
    playOpening(5);
  } else {
    return;
  }
  event.preventDefault();
}

function offerOpening() {
  const board = /** @type {HTMLElement} */ (document.getElementById("board"));
  while (opening.squares.length < 9) {
    opening.squares.push(board.appendChild(document.createElement("button")));
  }
  opening.moves = Array.from(readNote("sessionStorage", "opening") || "", Number);
  showOpening();
  takeOpeningTaps(board);
  addEventListener("keydown", takeOpeningKey);
  board.hidden = false;
}

// With a journal or a link, the game may well open on something else.
if (isLoading() && !hasJournal() && linkToOpen().length < 2) offerOpening();
