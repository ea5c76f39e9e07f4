// Inlined in the page, since it must work before anything else has loaded, or if nothing does.

/**
 * Shows one of the page's messages in place of the game. The first failure is the true cause.
 * @param {"wasm" | "webgl" | "download" | "context" | "crash"} cause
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
    return JSON.parse(localStorage["tic-tac-toe/save.json"]).settings.theme;
  } catch {
    return undefined;
  }
}

/** @returns {string} */
function systemTheme() {
  if (matchMedia("(prefers-contrast: more)").matches) return "high-contrast";
  return matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
}

const theme = savedTheme() ?? "system";
document.documentElement.dataset.theme = theme === "system" ? systemTheme() : theme;
const background = getComputedStyle(document.documentElement).getPropertyValue("--background");
document.querySelector("meta[name=theme-color]")?.setAttribute("content", background);
