// The page's theme and language: as the last visit left them, or else the browser's.

/** @type {Record<string, { direction: string, words: Record<string, string> }>} */
const LANGUAGES = JSON.parse("{{languages}}");

/**
 * @param {string} name
 * @returns {string | undefined}
 */
function noted(name) {
  try {
    return localStorage[`tic-tac-toe/${name}`];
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

/**
 * @param {string} name a message whose id starts with "page-", without that
 * @returns {string}
 */
function pageWord(name) {
  return LANGUAGES[document.documentElement.lang].words[name];
}

/** @param {string} code */
function showLanguage(code) {
  document.documentElement.lang = code;
  document.documentElement.dir = LANGUAGES[code].direction;
  for (const part of document.querySelectorAll("[data-word]")) {
    part.textContent = pageWord(`${part.getAttribute("data-word")}`);
  }
  const bar = document.querySelector("progress");
  if (bar) bar.setAttribute("aria-label", pageWord("loading"));
}

const theme = noted("theme") || "system";
document.documentElement.dataset.theme = theme === "system" ? systemTheme() : theme;
const background = getComputedStyle(document.documentElement).getPropertyValue("--background");
for (const meta of document.querySelectorAll("meta[name=theme-color]")) {
  meta.setAttribute("content", background);
}

const tags = [noted("language") || ""].concat(navigator.languages || []);
const codes = tags.map((tag) => tag.split("-")[0].toLowerCase());
showLanguage(codes.find((code) => code in LANGUAGES) || "en");
