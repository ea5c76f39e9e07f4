// Text that the player types or pastes: a game, a link, or a party's code. The fields are the
// page's own, since only those bring up a phone's keyboard. A page may read the clipboard only with
// a permission, so it is always the player who pastes.

import { restoreFocus } from "./mirror.js";

/** The game refuses anything over 4 KiB, and need not see the rest to do so. */
const LONGEST = 5000;

/** A dialog with one field. */
class FieldSheet {
  /** Whether the press that is under way began beside the sheet. */
  #isPressBeside = false;
  #dialog;
  #field;

  /** @param {string} id */
  constructor(id) {
    this.#dialog = /** @type {HTMLDialogElement} */ (document.getElementById(id));
    this.#field = /** @type {HTMLTextAreaElement} */ (
      this.#dialog.querySelector("input, textarea")
    );
  }

  /** @param {(text: string) => void} submit */
  listen(submit) {
    const dialog = this.#dialog;
    dialog.addEventListener("close", () => {
      if (dialog.returnValue === "submit") submit(this.#field.value);
      restoreFocus();
    });
    // The click of the tap that opened the sheet may land beside it, and so may a selection's end.
    dialog.addEventListener(
      "pointerdown",
      ({ target }) => (this.#isPressBeside = target === dialog),
    );
    dialog.addEventListener("click", () => this.#isPressBeside && dialog.close());
    this.#field.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
      event.preventDefault();
      event.stopPropagation();
      dialog.close("submit");
    });
  }

  /** The last text is still there, so that one that was refused can be mended. */
  open() {
    this.#dialog.returnValue = "";
    this.#isPressBeside = false;
    if (!this.#dialog.open) this.#dialog.showModal();
    this.#field.select();
  }
}

const pasteSheet = new FieldSheet("paste");
const partySheet = new FieldSheet("party");

export function askForPaste() {
  pasteSheet.open();
}

export function askForPartyCode() {
  partySheet.open();
}

/** @param {Send} send */
export function forwardTexts(send) {
  /** @param {string} text */
  const paste = (text) => {
    if (text.trim()) send({ pasted: sendable(text) });
  };
  addEventListener("paste", (event) => {
    if (!document.querySelector("dialog[open]")) paste(event.clipboardData?.getData("text") ?? "");
  });
  pasteSheet.listen(paste);
  partySheet.listen((text) => {
    const typed = sendable(text.trim());
    // A whole link does as well.
    if (typed) send({ link: typed.includes("#") ? typed : `#party/${typed}` });
  });
}

/**
 * Half of a character would make the message unreadable.
 * @param {string} text
 */
function sendable(text) {
  return text.slice(0, LONGEST).replace(/\p{Surrogate}/gu, "?");
}
