// Puts the site together: node pack.js FOLDER_WITH_THE_WASM DESTINATION

import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";

import { languageFiles, pageWords, typefaceLicences } from "./languages.js";

const [built, destination] = process.argv.slice(2);

/** @type {(paths: string[]) => Record<string, Buffer>} */
const read = (paths) =>
  Object.fromEntries(paths.map((path) => [basename(path), readFileSync(path)]));

/** @type {(folder: string, pattern: RegExp) => string[]} */
const list = (folder, pattern) =>
  readdirSync(folder)
    .filter((name) => pattern.test(name))
    .map((name) => join(folder, name));

/** @type {(path: string, content: string | Buffer) => void} */
const write = (path, content) => {
  mkdirSync(dirname(join(destination, path)), { recursive: true });
  writeFileSync(join(destination, path), content);
};

/**
 * Puts a value, as JSON in a string, in place of a script's blank.
 * @type {(script: string, blank: string, value: unknown) => string}
 */
const fill = (script, blank, value) =>
  script.replace(`"{{${blank}}}"`, () =>
    JSON.stringify(JSON.stringify(value)).replaceAll("<", "\\x3c"),
  );

const learnt = ["assets/ultimate.network", "assets/puzzles.txt"];
const program = read([...list(built, /^game/), ...list("web", /\.js$/), ...learnt]);
const languages = await languageFiles();
const beside = read([...list("assets", /^icon/), "web/manifest.webmanifest"]);
const server = process.env.SERVER?.trim() || null;
if (server && !/^https?:\/\/\S+$/i.test(server)) {
  console.error("SERVER must be a whole address, such as https://example.org");
  process.exit(1);
}
beside["server.json"] = Buffer.from(JSON.stringify({ server }));
const templates = read(["web/index.html", "web/style.css", "web/worker/worker.js"]);
const early = read(list("web/early", /\.js$/));

// The program's folder is named for everything in the release, so no cache can mix two releases.
const hash = createHash("sha256");
for (const part of [program, languages, beside, templates, early]) {
  for (const content of Object.values(part)) hash.update(content);
}
const release = `release-${hash.digest("hex").slice(0, 12)}`;

const wasm = program["game_bg.wasm"];
const files = { ...beside };
for (const [name, content] of Object.entries(program)) files[`${release}/${name}`] = content;
const modules = Object.keys(files).filter((name) => name.endsWith(".js"));

/** @type {Record<string, unknown>} */
const blanks = {
  release,
  size: wasm.length,
  style: templates["style.css"],
  early: fill(
    ["failure.js", "look.js", "board.js"].map((name) => early[name]).join("\n"),
    "languages",
    pageWords(),
  ),
  preloads: modules.map((name) => `<link rel="modulepreload" href="${name}" />`).join("\n    "),
};
const wasmHash = `sha256-${createHash("sha256").update(wasm).digest("base64")}`;
const optional = Object.keys(languages).map((name) => `${release}/${name}`);
const contents = { release, files: Object.keys(files), optional, wasmHash };

rmSync(destination, { recursive: true, force: true });
for (const [name, content] of Object.entries(files)) write(name, content);
for (const [name, content] of Object.entries(languages)) write(`${release}/${name}`, content);
write("typeface-licences.txt", typefaceLicences());
write(
  "index.html",
  `${templates["index.html"]}`.replace(/{{(\w+)}}/g, (_, name) => `${blanks[name]}`),
);
write("worker.js", fill(`${templates["worker.js"]}`, "contents", contents));
