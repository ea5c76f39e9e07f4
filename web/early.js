// Inlined in the page, since it must work before anything else has loaded, or if nothing does.
// It keeps to the syntax of 2015, so that a browser too old for the game can still say so.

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

/** @returns {string | undefined} */
function savedTheme() {
  try {
    return localStorage["tic-tac-toe/theme"];
  } catch (error) {
    console.warn(error);
    return undefined;
  }
}

/** @returns {string} */
function systemTheme() {
  if (matchMedia("(prefers-contrast: more)").matches) return "high-contrast";
  return matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
}

const theme = savedTheme() || "system";
document.documentElement.dataset.theme = theme === "system" ? systemTheme() : theme;
const background = getComputedStyle(document.documentElement).getPropertyValue("--background");
for (const meta of document.querySelectorAll("meta[name=theme-color]")) {
  meta.setAttribute("content", background);
}

// A script that cannot be parsed stops the whole start, and reports it nowhere else.
addEventListener("error", (event) => {
  if (document.documentElement.dataset.state !== "loading") return;
  showFailure(event.error instanceof SyntaxError ? "old" : "crash");
});
