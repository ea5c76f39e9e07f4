// Makes the web build's languages from assets/words/, with typefaces cut down to their text.

import { readFileSync } from "node:fs";

import { FluentBundle, FluentResource } from "@fluent/bundle";
import { create } from "fontkit";
import subsetFont from "subset-font";

const ASCII = String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index));

const languages = readFileSync("assets/words/languages.txt", "utf8")
  .split("\n")
  .filter((line) => line.trim() && !line.startsWith("#"))
  .map((line) => {
    const [code, name, , direction, typefaces] = line.split("|").map((field) => field.trim());
    const messages = readFileSync(`assets/words/${code}.ftl`, "utf8");
    return { code, name, direction, typeface: typefaces.split(",")[0], messages };
  });

/** @type {(typeface: string) => string} */
const packageOf = (typeface) =>
  `node_modules/@expo-google-fonts/${typeface.toLowerCase().replaceAll(" ", "-")}`;

/**
 * Fails if a character would have no glyph. The game has ASCII's built in.
 * @param {string} typeface
 * @param {"400Regular" | "700Bold"} weight
 * @param {string} text
 * @returns {Promise<string>} in Base64
 */
async function cut(typeface, weight, text) {
  const file = `${packageOf(typeface)}/${weight}/${typeface.replaceAll(" ", "")}_${weight}.ttf`;
  const bytes = await subsetFont(readFileSync(file), text, { targetFormat: "sfnt" });
  const font = /** @type {import("fontkit").Font} */ (create(bytes));
  const drawn = new Set(text.match(/[^\p{ASCII}\p{Cf}]/gu));
  const missing = [...drawn].filter((it) => !font.hasGlyphForCodePoint(it.codePointAt(0) ?? 0));
  if (missing.length) throw new Error(`${typeface} has no glyph for ${JSON.stringify(missing)}`);
  return bytes.toString("base64");
}

/** @returns {Promise<Record<string, Buffer>>} the files that a page fetches when it needs them */
export async function languageFiles() {
  /** @type {Record<string, Record<string, string>>} */
  const files = { names: {} };
  for (const { code, name, typeface, messages } of languages.filter((it) => it.code !== "en")) {
    const regular = await cut(typeface, "400Regular", ASCII + messages);
    files[code] = { messages, regular, bold: await cut(typeface, "700Bold", ASCII + messages) };
    files.names[`name of ${code}`] = await cut(typeface, "700Bold", name);
  }
  return Object.fromEntries(
    Object.entries(files).map(([name, it]) => [
      `words/${name}.json`,
      Buffer.from(JSON.stringify(it)),
    ]),
  );
}

/** @returns {Buffer} */
export function typefaceLicences() {
  const typefaces = [...new Set(languages.map((it) => it.typeface))];
  const texts = typefaces.map((it) => `${it}\n\n${readFileSync(`${packageOf(it)}/LICENSE_FONT`)}`);
  return Buffer.from(texts.join("\n\n"));
}

/**
 * These go in the page itself, since they must be there when nothing can be fetched.
 * @returns {Record<string, { direction: string, words: Record<string, string> }>}
 */
export function pageWords() {
  const entries = languages.map(({ code, direction, messages }) => {
    const bundle = new FluentBundle(code, { useIsolating: false });
    for (const text of [languages[0].messages, messages]) {
      bundle.addResource(new FluentResource(text), { allowOverrides: true });
    }
    const words = [...languages[0].messages.matchAll(/^page-([\w-]+)/gm)].map(([id, name]) => [
      name,
      bundle.formatPattern(bundle.getMessage(id)?.value ?? ""),
    ]);
    return [code, { direction, words: Object.fromEntries(words) }];
  });
  return Object.fromEntries(entries);
}
