// What a first visit shows and fetches before the first move.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { launch, newTab } from "./support/browser.js";
import { COLORS } from "./support/pixels.js";
import { eventually } from "./support/wait.js";

const browser = await launch();
after(() => browser.close());

const SIZES = ["320x480", "375x667", "667x375", "600x470", "820x1180", "1400x900"];

for (const locale of ["en", "ar"]) {
  test(`the loading page has the board where the game then has it, in ${locale}`, async (t) => {
    const game = await newTab(t, browser, { locale });
    const boardAt = async (size) => {
      const [width, height] = size.split("x").map(Number);
      await game.page.setViewportSize({ width, height });
      await game.page.evaluate(() => new Promise(requestAnimationFrame));
      return Object.values((await game.look()).boxOf(COLORS.grid) ?? { none: NaN });
    };
    await game.page.route("**/start.js", (route) =>
      route.fulfill({ contentType: "text/javascript" }),
    );
    await game.page.goto(game.site.url);
    const loading = {};
    for (const size of SIZES) loading[size] = await boardAt(size);

    await game.page.unrouteAll();
    await game.reload();
    for (const size of SIZES) {
      const isNear = (edge, index) => Math.abs(edge - loading[size][index]) <= 3;
      await eventually(async () => {
        const edges = await boardAt(size);
        return edges.every(isNear) ? loading[size] : edges;
      }, loading[size]);
    }
  });
}

test("the network and the puzzles come after the first frame, and no language does", async (t) => {
  const game = await newTab(t, browser);
  await game.page.addInitScript(() => {
    const usual = fetch;
    window.states = {};
    window.fetch = (url) => {
      window.states[`${url}`.split("/").pop()] = document.documentElement.dataset.state;
      return usual(url);
    };
  });
  await game.open();
  assert.deepEqual(await game.page.evaluate(() => window.states), {
    "game_bg.wasm": "loading",
    "server.json": "loading",
    "ultimate.network": "playing",
    "puzzles.txt": "playing",
  });
  assert.equal(game.site.requests.filter((url) => url.includes("words/")).length, 0);
});

test("a round that needs the network before it has come waits for it", async (t) => {
  const hints = [];
  for (const isLate of [false, true]) {
    const game = await newTab(t, browser);
    await game.page.addInitScript((isLate) => {
      const usual = fetch;
      window.fetch = (url) => (isLate && /network$/.test(url) ? new Promise(String) : usual(url));
    }, isLate);
    await game.open("#ultimate/55-51-15-59");
    await game.activate("Got it", "Hint");
    await game.says(/Play the/);
    hints.push(await game.page.getByRole("status").textContent());
  }
  assert.equal(hints[0], hints[1]);
});
