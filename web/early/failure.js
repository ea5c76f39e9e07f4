// This folder is inlined in the page, since it must work before anything else has loaded, or if
// nothing does. It keeps to the syntax of 2015, so that a browser too old for the game can say so.

/**
 * Shows one of the page's messages in place of the game. The first failure is the true cause.
 * @param {"old" | "wasm" | "webgl" | "download" | "context" | "crash"} cause
 */
function showFailure(cause) {
  if (document.readyState === "loading") {
    return addEventListener("DOMContentLoaded", () => showFailure(cause));
  }
  if (document.documentElement.dataset.state === "failed") return;
  document.documentElement.dataset.state = "failed";
  for (const part of document.querySelectorAll(`[data-for~="${cause}"]`)) {
    part.removeAttribute("hidden");
  }
}
window.showFailure = showFailure;

// A script that cannot be parsed stops the whole start, and reports it nowhere else.
addEventListener("error", (event) => {
  if (document.documentElement.dataset.state !== "loading") return;
  showFailure(event.error instanceof SyntaxError ? "old" : "crash");
});
