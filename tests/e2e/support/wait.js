import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";

export { sleep };

/** Waits until `read` gives `expected`, and fails with the last difference if it never does. */
export async function eventually(read, expected) {
  for (const deadline = Date.now() + 40_000; Date.now() < deadline; await sleep(50)) {
    try {
      if (isDeepStrictEqual(await read(), expected)) return;
    } catch {
      // What it reads may not exist yet.
    }
  }
  assert.deepEqual(await read(), expected);
}
