// Clumsy fingers in the browser, its Back button, and its zoom.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { launch, newTab } from "./support/browser.js";
import { eventually, sleep } from "./support/wait.js";

const browser = await launch();
after(() => browser.close());
const PHONE = { hasTouch: true, isMobile: true };

/** `touch(type, points, seconds)` is a real touch event, at a time of the test's choosing. */
async function phone(t, fragment) {
  const game = await newTab(t, browser, PHONE);
  await game.open(fragment);
  const devTools = await game.context.newCDPSession(game.page);
  const touch = (type, touchPoints, timestamp) =>
    devTools.send("Input.dispatchTouchEvent", { type: `touch${type}`, touchPoints, timestamp });
  return { ...game, devTools, touch };
}

const sheets = (game, count) => eventually(() => game.page.getByRole("dialog").count(), count);

const slowDown = (game) =>
  game.page.evaluate(() => {
    window.requestAnimationFrame = (draw) => setTimeout(() => draw(performance.now()), 500);
    window.cancelAnimationFrame = clearTimeout;
  });

test("a swipe and a mouse released elsewhere do nothing, and a shaky tap plays", async (t) => {
  const game = await phone(t, "#classic/1-2");
  for (const [target, up] of [
    [game.square(8), 60],
    [game.button("New round"), 60],
    [game.square(9), 9],
  ]) {
    const { x, y } = await game.centre(target);
    await game.touch("Start", [{ x, y }]);
    await game.touch("Move", [{ x, y: y - up }]);
    await game.touch("End", []);
  }
  await game.square(4).dragTo(game.square(5));
  await game.square(7).click();
  await eventually(game.rounds, ["1 2 9 7"]);
});

test("a double tap is one press, by its own clock, however slow the frames", async (t) => {
  const game = await phone(t, "#classic/1-4-2-5-3");
  await slowDown(game);
  const doubleTap = async (name) => {
    const [{ x, y }, start] = [await game.centre(game.button(name)), Date.now() / 1000];
    for (const [late, aside] of [
      [0, 0],
      [0.15, 10],
    ]) {
      await game.touch("Start", [{ x: x + aside, y }], start + late);
      await game.touch("End", [], start + late + 0.03);
      await sleep(120);
    }
    await sleep(4000);
  };
  await doubleTap("Review");
  assert.match(await game.page.getByRole("status").textContent(), /^Turning point: move 2/);
  await doubleTap("Back");
  await game.says("X wins!");
  await sheets(game, 0);
});

test("a press does not dismiss its own answer, however slow the frames", async (t) => {
  const game = await newTab(t, browser, { permissions: ["clipboard-write"] });
  await game.open("#puzzle/classic/1-2-5-9");
  await game.says("Your turn");
  await slowDown(game);
  await game.button("Share").click();
  await sleep(4000);
  await game.says("Your turn. Link copied.");
});

test("Back closes a question, a sheet or the review, and only then leaves", async (t) => {
  const game = await newTab(t, browser);
  await game.open("#classic/1-4-2-5-3");
  const back = () => game.page.evaluate(() => history.back());
  await game.activate("Menu", "Settings", "Reset scores");
  await back();
  await game.button("Dark").waitFor();
  await back();
  await sheets(game, 0);
  await game.activate("Review");
  await back();
  await game.button("Play again").waitFor();

  // A sheet that is closed by hand, or by a reload, leaves no step behind.
  await game.activate("Rules", "Got it", "Menu");
  await game.reload();
  await eventually(() => game.page.evaluate(() => history.state), null);
  await game.page.goBack();
  assert.equal(game.page.url(), "about:blank");
});

test("zooming to 200% on a phone enlarges the game, and all of it can still be reached", async (t) => {
  const heights = [];
  for (const zoom of [1, 2]) {
    const viewport = { width: Math.round(376 / zoom), height: Math.round(668 / zoom) };
    const game = await newTab(t, browser, { viewport, deviceScaleFactor: zoom });
    await game.open();
    heights.push((await game.button("Hint").boundingBox()).height * zoom);
    await game.page.evaluate(() => scrollTo(1000, 1000));
    await game.square(9).click();
    await game.button("New round").click();
    await eventually(game.rounds, ["9"]);
    await game.button("Row 3, column 3: empty").waitFor();
  }
  assert.ok(heights[1] >= 1.7 * heights[0], `${heights}`);
});

test("a pinch enlarges the game and plays nothing", async (t) => {
  const game = await phone(t);
  const { x, y } = await game.centre(game.square(5));
  const fingers = (apart) => [-1, 1].map((side) => ({ x: x + side * apart, y, id: side + 1 }));
  await game.touch("Start", fingers(20));
  for (let apart = 25; apart < 90; apart += 8) await game.touch("Move", fingers(apart));
  await game.touch("End", []);
  await eventually(() => game.page.evaluate(() => visualViewport.scale > 1.5), true);
  await game.type("1");
  await eventually(game.rounds, ["1"]);
});

test("a press that VoiceOver sends from elsewhere lands on its button", async (t) => {
  const game = await phone(t);
  for (const type of ["pointerdown", "pointerup"])
    await game.square(9).dispatchEvent(type, { pointerType: "touch", clientX: 3, clientY: 3 });
  await eventually(game.rounds, ["9"]);
});
