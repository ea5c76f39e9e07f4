// A game or a link that the player pastes: by the keys anywhere, or into a sheet's field. A page
// may read the clipboard only with a permission, so it is always the player who pastes.

import { restoreFocus } from "./mirror.js";

const sheet = /** @type {HTMLDialogElement} */ (document.getElementById("paste"));
const field = /** @type {HTMLTextAreaElement} */ (sheet.querySelector("textarea"));
/** Whether the press that is under way began beside the sheet. */
let isPressBeside = false;

/** @param {Send} send */
export function forwardPastes(send) {
  /** @param {string} text */
  const open = (text) => {
    // The game refuses anything over 4 KiB, and need not see the rest to do so. Half of a
    // character would make the message unreadable.
    if (text.trim()) send({ pasted: text.slice(0, 5000).replace(/\p{Surrogate}/gu, "?") });
  };
  addEventListener("paste", (event) => {
    if (!document.querySelector("dialog[open]")) open(event.clipboardData?.getData("text") ?? "");
  });
  sheet.addEventListener("close", () => {
    if (sheet.returnValue === "open") open(field.value);
    restoreFocus();
  });
  // The click of the tap that opened the sheet may land beside it, and so may a selection's end.
  sheet.addEventListener("pointerdown", (event) => (isPressBeside = event.target === sheet));
  sheet.addEventListener("click", () => isPressBeside && sheet.close());
  field.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    event.stopPropagation();
    sheet.close("open");
  });
}

/** The last text is still there, so that one that was refused can be mended. */
export function askForPaste() {
  [sheet.returnValue, isPressBeside] = ["", false];
  if (!sheet.open) sheet.showModal();
  field.select();
}
