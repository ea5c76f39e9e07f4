// Puts the site together: node pack.js FOLDER_WITH_THE_WASM DESTINATION

import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";

import { languageFiles, pageWords, typefaceLicences } from "./languages.js";
import { measuresScript } from "./measures.js";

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

/**
 * @param {string} name of a variable in the environment
 * @returns {string | null}
 */
function addressIn(name) {
  const address = process.env[name]?.trim() || null;
  if (address && !(/^https?:\/\/\S+$/i.test(address) && URL.canParse(address))) {
    console.error(`${name} must be a whole address, such as https://example.org`);
    process.exit(1);
  }
  return address;
}

/** @returns {string} the site's folder as it goes into an attribute, or nothing if it is unknown */
function siteFolder() {
  const address = addressIn("ADDRESS");
  if (!address) return "";
  const { origin, pathname } = new URL(address);
  const folder = pathname.replace(/\/(index\.html)?$/, "");
  return `${origin}${folder}/`.replaceAll("&", "&amp;");
}

const learnt = read(["assets/ultimate.network", "assets/puzzles.txt"]);
const languages = await languageFiles();
const sizes = Object.entries({ ...learnt, ...languages }).map(([name, it]) => [name, it.length]);
const program = { ...read([...list(built, /^game/), ...list("web", /\.js$/)]), ...learnt };
program["downloads.js"] = Buffer.from(
  fill(`${program["downloads.js"]}`, "sizes", Object.fromEntries(sizes)),
);
const beside = read([...list("assets", /^icon/), "web/manifest.webmanifest"]);
beside["server.json"] = Buffer.from(JSON.stringify({ server: addressIn("SERVER") }));
const templates = read(["web/index.html", "web/style.css", "web/worker/worker.js"]);

// Each of these uses only those before it.
const earlyParts = ["notes", "address", "look", "failure", "download", "board", "opening"].map(
  (name) => readFileSync(`web/early/${name}.js`, "utf8"),
);
const words = pageWords();
const early = fill([measuresScript(), ...earlyParts].join("\n"), "languages", words);

// The program's folder is named for everything in the release, so no cache can mix two releases.
const hash = createHash("sha256").update(early).update(siteFolder());
for (const part of [program, languages, beside, templates]) {
  for (const content of Object.values(part)) hash.update(content);
}
const release = `release-${hash.digest("hex").slice(0, 12)}`;

/** @type {(files: Record<string, Buffer>) => string[]} */
const pathsOf = (files) => Object.keys(files).map((name) => `${release}/${name}`);

/** @type {Record<string, unknown>} */
const blanks = {
  release,
  address: siteFolder(),
  description: JSON.parse(`${beside["manifest.webmanifest"]}`).description,
  size: program["game_bg.wasm"].length,
  style: templates["style.css"],
  early,
  tooOld: JSON.stringify(words.en.words.old),
  preloads: pathsOf(program)
    .filter((path) => path.endsWith(".js"))
    .map((path) => `<link rel="modulepreload" href="${path}" />`)
    .join("\n    "),
};

rmSync(destination, { recursive: true, force: true });
/** @type {Record<string, string>} */
const hashes = {};
for (const [name, content] of Object.entries({ ...program, ...languages })) {
  write(`${release}/${name}`, content);
  hashes[`${release}/${name}`] = `sha256-${createHash("sha256").update(content).digest("base64")}`;
}
for (const [name, content] of Object.entries(beside)) write(name, content);
write("preview.png", readFileSync("assets/preview.png"));
write("typeface-licences.txt", typefaceLicences());
write(
  "index.html",
  `${templates["index.html"]}`.replace(/{{(\w+)}}/g, (_, name) => `${blanks[name]}`),
);
const contents = {
  release,
  hashes,
  required: pathsOf(program),
  beside: Object.keys(beside),
  optional: pathsOf(languages),
};
write("worker.js", fill(`${templates["worker.js"]}`, "contents", contents));
