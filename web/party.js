// A party's short code. It is typed into a field of the page's, which brings up a phone's keyboard.

import { restoreFocus } from "./mirror.js";

const sheet = /** @type {HTMLDialogElement} */ (document.getElementById("party"));
const field = /** @type {HTMLInputElement} */ (sheet.querySelector("input"));

/** @param {Send} send */
export function forwardPartyCodes(send) {
  sheet.addEventListener("close", () => {
    // Half of a character would make the message unreadable.
    const typed = field.value.trim().replace(/\p{Surrogate}/gu, "?");
    // A whole link does as well.
    const link = typed.includes("#") ? typed : `#party/${typed}`;
    if (sheet.returnValue === "join" && typed) send({ link });
    restoreFocus();
  });
}

/** The last code is still there, so that one that was refused can be mended. */
export function askForPartyCode() {
  sheet.returnValue = "";
  if (!sheet.open) sheet.showModal();
  field.select();
}
