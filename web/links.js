// Links to a game: opening the one in the address, and sharing one.

import { restoreFocus, root } from "./mirror.js";
import { isServerKnown } from "./server.js";

const sheet = /** @type {HTMLDialogElement} */ (document.getElementById("link"));
const field = /** @type {HTMLInputElement} */ (sheet.querySelector("input"));
sheet.addEventListener("close", restoreFocus);
sheet.addEventListener("click", (event) => event.target === sheet && sheet.close());

/** @returns {boolean} whether the address has a link that needs the server */
export const isInvitation = () => /^#(\/|%20)*(join|watch|seat|party)/i.test(linkToOpen());

/** @param {Send} send */
export function forwardLinks(send) {
  const open = () => {
    if (linkToOpen().length < 2 || document.documentElement.dataset.state === "failed") return;
    // The loading page waits for the server's address, and can say so if it does not come.
    if (isInvitation() && !isServerKnown()) return location.reload();
    // The game refuses anything over 4 KiB, and need not see the rest to do so.
    send({ link: linkToOpen().slice(0, 5000) });
    // Or a reload would apply the link again, over the moves made since.
    forgetLink();
  };
  addEventListener("hashchange", open);
  open();
}

/**
 * Browsers allow this only from within a click.
 * @param {string} link
 * @param {Send} send
 * @returns {Promise<void>}
 */
export async function shareLink(link, send) {
  const url = new URL(link, location.href).href;
  const text = root.dataset.caption || undefined;
  const line = text ? `${text} ${url}` : url;
  try {
    if (!navigator.share) return await copy(line, send);
    await navigator.share({ title: document.title, text, url });
    send("shared");
  } catch (error) {
    // The player has closed the system's sheet, or it is open already.
    if (error instanceof DOMException && /^(Abort|InvalidState)Error$/.test(error.name)) return;
    await copy(line, send);
  }
}

/**
 * @param {string} line
 * @param {Send} send
 * @returns {Promise<void>}
 */
async function copy(line, send) {
  try {
    await navigator.clipboard.writeText(line);
  } catch {
    // A plain http page, or a frame without permission, may only copy what is selected. If it may
    // not do even that, the sheet stays for the player to copy from.
    field.value = line;
    if (!sheet.open) sheet.showModal();
    field.select();
    if (!document.execCommand("copy")) return;
    sheet.close();
  }
  send("copied");
}
