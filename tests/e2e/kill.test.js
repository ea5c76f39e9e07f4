// Kills the real program while it saves.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, mkdirSync, readdirSync, watch } from "node:fs";
import { dirname } from "node:path";
import { test } from "node:test";

import { PROGRAM, newHome } from "./support/window.js";

const KILLS = 200;

test(`the save opens after each of ${KILLS} kills`, async (t) => {
  let seed = 1;
  const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  const outcomes = { before: 0, after: 0 };

  async function killRepeatedly(count) {
    const home = newHome(t);
    const folder = dirname(home.file);
    mkdirSync(folder);
    copyFileSync("tests/saves/version-1.json", home.file);
    const { scores } = home.save();
    for (let old = home.save().rounds.classic.moves; count-- > 0;) {
      // Opening a link saves at once. The kill comes up to 3 ms after the writing begins.
      const moves = old === "1 2" ? "3 4 5" : "1 2";
      const watcher = watch(folder);
      const child = spawn(PROGRAM, ["--open", moves], { env: home.env, stdio: "ignore" });
      await once(watcher, "change", { signal: AbortSignal.timeout(60_000) });
      const until = performance.now() + 3 * random() ** 3;
      while (performance.now() < until);
      child.kill("SIGKILL");
      await once(child, "exit");
      watcher.close();

      const save = home.save();
      assert.deepEqual(save.scores, scores);
      assert.ok([old, moves].includes(save.rounds.classic.moves));
      outcomes[save.rounds.classic.moves === old ? "before" : "after"] += 1;
      old = save.rounds.classic.moves;
    }
    assert.ok(
      !readdirSync(folder).some((name) => name.includes("bad")),
      "the game set a save aside",
    );
  }

  await Promise.all([killRepeatedly(KILLS / 2), killRepeatedly(KILLS / 2)]);
  t.diagnostic(
    `${outcomes.before} kills came before the new save was in place, ${outcomes.after} after`,
  );
});
