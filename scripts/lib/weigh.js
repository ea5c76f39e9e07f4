// Prints the site's size as a host would send it, and fails if it is over budget.

import { readFileSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, constants, gzipSync } from "node:zlib";

const folder = process.argv[2];
const paths = readdirSync(folder, { recursive: true }).map((name) => join(folder, `${name}`));
const files = paths.filter((path) => statSync(path).isFile()).map((path) => readFileSync(path));

const params = { [constants.BROTLI_PARAM_QUALITY]: 11, [constants.BROTLI_PARAM_LGWIN]: 22 };
/** @type {[name: string, budget: number, compress: (file: Buffer) => Buffer][]} */
const ways = [
  ["raw", Infinity, (file) => file],
  ["gzip", 5.2, (file) => gzipSync(file, { level: 9 })],
  ["Brotli", 3.6, (file) => brotliCompressSync(file, { params })],
];
for (const [name, budget, compress] of ways) {
  const megabytes = files.reduce((sum, file) => sum + compress(file).length, 0) / 1e6;
  const verdict =
    budget === Infinity ? "" : ` (${megabytes > budget ? "OVER" : "within"} ${budget})`;
  console.log(`${folder}/ ${name}: ${megabytes.toFixed(2)} MB${verdict}`);
  if (megabytes > budget) process.exitCode = 1;
}
