// Writes each of the site's files compressed beside it, for `tic-tac-toe serve` to send. Prints what
// an English visitor fetches before the first move, each way, and fails if that is over budget.

import { readFileSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, constants, gzipSync } from "node:zlib";

const folder = process.argv[2];
const all = readdirSync(folder, { recursive: true }).map((name) => join(folder, `${name}`));
const paths = all.filter((path) => statSync(path).isFile());

const FETCHED_LATER = /words\/|\.network$|\.txt$|\.png$|worker\.js$/;

const params = { [constants.BROTLI_PARAM_QUALITY]: 11, [constants.BROTLI_PARAM_LGWIN]: 24 };
/** @type {[name: string, ending: string, budget: number, compress: (file: Buffer) => Buffer][]} */
const ways = [
  ["raw", "", Infinity, (file) => file],
  ["gzip", ".gz", 5.2, (file) => gzipSync(file, { level: 9 })],
  ["Brotli", ".br", 3.6, (file) => brotliCompressSync(file, { params })],
];
for (const [name, ending, budget, compress] of ways) {
  let megabytes = 0;
  for (const path of paths) {
    const file = readFileSync(path);
    const compressed = compress(file);
    if (compressed.length < file.length) writeFileSync(path + ending, compressed);
    if (!FETCHED_LATER.test(path)) megabytes += Math.min(compressed.length, file.length) / 1e6;
  }
  const verdict =
    budget === Infinity ? "" : ` (${megabytes > budget ? "OVER" : "within"} ${budget})`;
  console.log(`${folder}/ ${name}: ${megabytes.toFixed(2)} MB${verdict}`);
  if (megabytes > budget) process.exitCode = 1;
}
