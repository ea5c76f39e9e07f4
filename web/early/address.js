// The link in the page's address. One that brings a seat holds its secret, so it leaves the address
// before the game has come, and waits in this tab's own storage, where it outlasts a reload.

/* global readNote, writeNote */
/* exported linkToOpen, forgetLink */

let seatLink = readNote("sessionStorage", "seat-link") || "";

/** @returns {string} the fragment, with its `#`, or nothing */
function linkToOpen() {
  return location.hash || seatLink;
}

function forgetLink() {
  seatLink = "";
  writeNote("sessionStorage", "seat-link", null);
  history.replaceState(null, "", location.pathname + location.search);
}

if (/^#(\/|%20)*seat/i.test(location.hash)) {
  const link = location.hash;
  forgetLink();
  writeNote("sessionStorage", "seat-link", (seatLink = link));
}
