// dist/ in Chromium: Expert's replies, and the search beside the native one.
// The arguments are benches/search.rs, built as the page is and as the program is.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";

import { launch, newTab } from "../tests/e2e/support/browser.js";
import { sleep } from "../tests/e2e/support/wait.js";
import { median, noteTimes, withCleanUp } from "./measure.js";

const release = readdirSync("dist").find((name) => name.startsWith("release-"));
const report = (what, numbers, unit) =>
  console.log(`${what}: ${median(numbers).toFixed(0)} ${unit}`);

await withCleanUp(async (t) => {
  const browser = await launch();
  t.after(() => browser.close());
  const game = await newTab(t, browser);
  await game.page.addInitScript(noteTimes);
  await game.open();
  const script = `./${release}/game.js`;
  const megabytes = () =>
    game.page.evaluate(
      async (script) => (await (await import(script)).default()).memory.buffer.byteLength / 1e6,
      script,
    );
  await game.activate("Menu", "Settings", "X", "Close", /^Opponent/, "Expert");
  for (const [variant, keys] of [
    ["Vanishing", "1"],
    ["Ultimate", "55"],
  ]) {
    await game.activate(/^Game/, variant, "Got it");
    const [replies, before] = [[], await megabytes()];
    while (replies.length < 5) {
      await sleep(1000);
      await game.page.keyboard.type(keys);
      await sleep(4000);
      replies.push(
        await game.page.evaluate(
          () => window.times["Your turn"] - window.times["Computer is thinking"],
        ),
      );
      await game.page.keyboard.press("n");
    }
    console.log(`Expert's first reply in ${variant}: ${replies[0].toFixed(0)} ms`);
    report(`Expert's usual reply in ${variant}`, replies, "ms");
    report(`Memory that it added`, [(await megabytes()) - before], "MB");
  }

  await sleep(4000);
  await game.page.evaluate(
    async (bytes) => {
      window.search = (await WebAssembly.instantiate(new Uint8Array(bytes))).instance.exports.main;
    },
    [...readFileSync(process.argv[2])],
  );
  const [web, native] = [[], []];
  while (web.length < 5) {
    const [elapsed, digest] = await game.page.evaluate(() => {
      const [start, digest] = [performance.now(), window.search(0, 0)];
      return [performance.now() - start, digest];
    });
    const start = performance.now();
    assert.equal(digest, spawnSync(process.argv[3]).status, "the moves differ");
    native.push(performance.now() - start);
    web.push(elapsed);
  }
  report("Expert against Master in the browser", web, "ms");
  report("The same moves natively", native, "ms");
  console.log(`  ${(median(native) / median(web)).toFixed(2)} of native speed (target 0.7)`);
});
