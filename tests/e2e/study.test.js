// The review as a board to study on, and pasting a game, in a real browser.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { launch, newTab } from "./support/browser.js";
import { sleep } from "./support/wait.js";

const browser = await launch();
after(() => browser.close());

test("a review's link opens, and a variation outlasts a reload and is shared", async (t) => {
  const game = await newTab(t, browser, { permissions: ["clipboard-read", "clipboard-write"] });
  await game.open("#review/classic/5-1");
  await game.says(/^X's turn\. X would play/);
  await game.type("9 2");
  await game.says(/^That loses for O\./);
  await game.reload();
  await game.says(/^That loses for O\./);
  await game.button("Share").click();
  await game.says(/Link copied\.$/);
  const copied = await game.page.evaluate(() => navigator.clipboard.readText());
  assert.equal(copied, `${game.site.url}#review/classic/5-1-9-2`);
  await game.activate("Moves", /^Move 2:/);
  await game.says(/^Move 2 of 2\./);
});

test("a game is pasted by the keys, or by touch through a field that keeps a refused one", async (t) => {
  const permissions = ["clipboard-read", "clipboard-write"];
  const game = await newTab(t, browser, { permissions, hasTouch: true });
  await game.open();
  await game.page.evaluate(() => navigator.clipboard.writeText("1. 1 4\r\n2. 2 5\r\n3. 3# 1-0"));
  await game.type("Control+v");
  await game.says(/^X wins!/);
  await game.page.evaluate(() => navigator.clipboard.writeText("55 51 29"));
  await game.type("Control+v");
  await game.says(/move 3: the move must be on board 1/);

  const field = game.page.getByRole("textbox", { name: "Paste a game or a link:" });
  const openField = async () => {
    await game.activate("Menu");
    await sleep(400);
    await game.button("Paste a game or link").tap();
    await field.waitFor();
  };
  await openField();
  await field.fill("<b>XO./.X./..O");
  await game.button("Open").tap();
  await game.says(/"<b>XO." is not classic/);
  await openField();
  assert.equal(await field.inputValue(), "<b>XO./.X./..O");
  await field.fill("５ １ ９");
  await field.press("Enter");
  await game.says(/^O's turn/);
  assert.equal((await game.rounds())[0], "5 1 9");
});

test("Ultimate's numbers come while the page stays alive, and then it rests", async (t) => {
  const game = await newTab(t, browser);
  await game.open("#review/ultimate/55-51");
  await game.activate("Got it", "Numbers");
  await game.button(/^Top left board, row 1, column 2: empty.*, \d+%$/).waitFor();
  await game.activate("Follow the best line");
  await game.says(/^About \d+% for X\. Best line: /);
  await game.page.evaluate(() => {
    const usual = requestAnimationFrame;
    window.lastFrame = performance.now();
    window.requestAnimationFrame = (draw) => {
      window.lastFrame = performance.now();
      return usual(draw);
    };
  });
  await game.page.waitForFunction(() => performance.now() - window.lastFrame > 2000, null, {
    polling: 250,
  });
});
