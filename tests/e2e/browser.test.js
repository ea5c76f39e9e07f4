// Playing in the browser: mouse, fingers, keys and screen readers.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import axe from "axe-core";

import { launch, newTab } from "./support/browser.js";
import { COLORS } from "./support/pixels.js";
import { eventually, sleep } from "./support/wait.js";

const browser = await launch();
after(() => browser.close());
const PHONE = { hasTouch: true, isMobile: true };

test("a round by mouse, with sound, and then no frames at rest", async (t) => {
  const game = await newTab(t, browser);
  await game.page.addInitScript(() => {
    window.calls = { drawArrays: 0, start: 0 };
    for (const [{ prototype }, name] of [
      [WebGL2RenderingContext, "drawArrays"],
      [AudioBufferSourceNode, "start"],
    ]) {
      prototype[name] = new Proxy(prototype[name], {
        apply: (...call) => (window.calls[name]++, Reflect.apply(...call)),
      });
    }
  });
  await game.open();
  await game.square(9).click({ button: "right" });
  await game.shows(".../.../..~");
  for (const number of [1, 4, 2, 5, 3, 6]) await game.square(number).click();
  await game.says("X wins!");
  await game.shows("XXX/~~./...");
  await game.button("Play again").click();
  await game.shows(".../.../...");

  await sleep(1500);
  const calls = await game.page.evaluate(() => window.calls);
  assert.ok(calls.drawArrays > 0 && calls.start === 6, JSON.stringify(calls));
  await sleep(2000);
  assert.deepEqual(await game.page.evaluate(() => window.calls), calls);
});

test("every quick tap counts once and leaves no ghost", async (t) => {
  const game = await newTab(t, browser, PHONE);
  await game.open();
  const targets = [...[5, 1, 9, 3].map(game.square), game.button("Undo")];
  for (const { x, y } of await Promise.all(targets.map(game.centre)))
    await game.page.touchscreen.tap(x, y);
  await game.shows("O../.X./..X");
  await sleep(600);
  assert.deepEqual(await game.rounds(), ["5 1 9"]);
});

for (const deviceScaleFactor of [1, 2, 3]) {
  test(`it is sharp and in place through a rotation at pixel ratio ${deviceScaleFactor}`, async (t) => {
    const game = await newTab(t, browser, { ...PHONE, deviceScaleFactor });
    await game.open();
    for (const [width, height, number, marks] of [
      [375, 667, 1, "X../.../..."],
      [667, 375, 9, "X../.../..O"],
    ]) {
      await game.page.setViewportSize({ width, height });
      const sizes = () =>
        game.page.evaluate(() => {
          const [canvas, page] = [document.querySelector("canvas"), document.documentElement];
          return [canvas.width, canvas.height]
            .map((size) => size / devicePixelRatio)
            .concat(page.scrollWidth, page.scrollHeight);
        });
      await eventually(sizes, [width, height, width, height]);
      await game.square(number).tap();
      await game.shows(marks);
      const [drawn, mirrored] = [
        (await game.look()).square(number),
        await game.centre(game.square(number)),
      ];
      assert.ok(
        Math.hypot(
          drawn.x / deviceScaleFactor - mirrored.x,
          drawn.y / deviceScaleFactor - mirrored.y,
        ) < 4,
      );
    }
  });
}

test("it keeps clear of a notch, and taps still land", async (t) => {
  const game = await newTab(t, browser, { ...PHONE, viewport: { width: 667, height: 375 } });
  const devTools = await game.context.newCDPSession(game.page);
  await devTools.send("Emulation.setSafeAreaInsetsOverride", { insets: { left: 90, bottom: 20 } });
  await game.open();
  const box = await game.page.locator("canvas").boundingBox();
  assert.deepEqual(box, { x: 90, y: 0, width: 577, height: 355 });
  await game.square(1).tap();
  await game.shows("X../.../...");
});

test("a round by keyboard, with the browser's keys left alone", async (t) => {
  const game = await newTab(t, browser);
  await game.open();
  const { type } = game;
  const focused = (name) =>
    eventually(
      () =>
        game.page.evaluate(
          () => document.activeElement.matches("button") && document.activeElement.textContent,
        ),
      name,
    );
  await type("Enter ArrowUp Space Numpad7 3 9");
  await game.says("X wins!");
  await focused("Row 3, column 3: X");
  await type("Tab Tab Tab Enter");
  await game.says("O's turn");
  await focused("Row 3, column 3: empty");

  await type("Shift+Tab Enter");
  await focused("Two players here");
  await type("Tab Shift+Tab Shift+Tab");
  await focused("Expert");
  await type("Escape ArrowDown");
  await focused("Row 3, column 3: empty");

  await game.page.evaluate(() =>
    addEventListener("keydown", (event) => (window.blocked ||= event.defaultPrevented)),
  );
  await type("F5 Control+l Control+Equal Control+1 Tab Tab Tab Tab");
  assert.equal(await game.page.evaluate(() => window.blocked), false);
  await sleep(500);
  await focused(false);
});

test("a screen reader's click plays, and axe finds nothing on any screen", async (t) => {
  const game = await newTab(t, browser);
  await game.open();
  await game.page.evaluate(axe.source);
  await game.square(2).dispatchEvent("click");
  await game.button("Row 1, column 2: X").waitFor();
  for (const name of [
    ...["Menu", "Settings", "Reset scores", "Cancel", "Close", "Menu", "History", "Close"],
    ...[/^Opponent/, "Medium", /^Game/, "Ultimate", "Got it", "Hint"],
  ]) {
    await game.activate(name);
    const { violations } = await game.page.evaluate(() => window.axe.run());
    assert.deepEqual(
      violations.map(({ id, nodes }) => [id, nodes[0].html]),
      [],
    );
  }
});

test("the computer replies in every variant", async (t) => {
  const game = await newTab(t, browser);
  await game.open();
  await game.activate(/^Opponent/, "Expert");
  for (const [variant, keys] of [
    ["Classic", "1"],
    ["Vanishing", "Escape 1"],
    ["Ultimate", "Escape 5 5"],
  ]) {
    await game.activate(/^Game/, variant);
    await game.type(keys);
    await eventually(async () => {
      const link = await game.page.locator("#mirror").getAttribute("data-link");
      return new RegExp(`^#${variant}/\\d+-\\d+$`, "i").test(link);
    }, true);
  }
});

test("regular text is solid in every theme, judged by its pixels", async (t) => {
  const game = await newTab(t, browser);
  await game.open("#classic/1-5-2");
  await game.type("h");
  for (const media of [{ colorScheme: "light" }, { colorScheme: "dark" }, { contrast: "more" }]) {
    await game.page.emulateMedia(media);
    await game.says("O's turn. Play the top right: it blocks a line.");
    await sleep(1500);
    const status = await game.page.getByRole("status").boundingBox();
    const { best, solid } = (await game.look()).contrastIn({
      ...status,
      y: status.y + 27,
      height: 20,
    });
    t.diagnostic(`${JSON.stringify(media)}: ${best.toFixed(1)} at best, ${solid.toFixed(2)} solid`);
    assert.ok(best >= 12 && solid >= 0.3);
  }
});

test("the theme follows the system, and the loading page follows the theme", async (t) => {
  const game = await newTab(t, browser, {
    colorScheme: "dark",
    troubled: true,
    serviceWorkers: "block",
  });
  const backgroundIs = (color) => eventually(async () => (await game.look()).is(2, 2, color), true);
  await game.open();
  await backgroundIs(COLORS.dark);
  await game.page.emulateMedia({ colorScheme: "light" });
  await backgroundIs(COLORS.background);
  await game.activate("Menu", "Settings", "Dark", "Close");
  await backgroundIs(COLORS.dark);
  await game.page.route("**/*.wasm", () => {});
  await game.page.reload({ waitUntil: "commit" });
  await game.page.getByRole("progressbar").waitFor();
  await backgroundIs(COLORS.dark);
});
