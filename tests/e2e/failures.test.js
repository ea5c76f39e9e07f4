// Whatever goes wrong in the browser, the page says so in plain words.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";

import { launch, newTab } from "./support/browser.js";
import { eventually } from "./support/wait.js";

const browser = await launch();
after(() => browser.close());

test("no JavaScript", async (t) => {
  const { page, site } = await newTab(t, browser, { javaScriptEnabled: false });
  await page.goto(site.url);
  assert.match(await page.locator("#cover").innerText(), /needs JavaScript/);
});

for (const [cause, message, sabotage] of [
  ["no WebAssembly", "needs WebAssembly", () => delete window.WebAssembly],
  ["no WebGL2", "needs WebGL2", () => (HTMLCanvasElement.prototype.getContext = () => null)],
  [
    "a panic",
    "the game has stopped",
    () =>
      addEventListener("DOMContentLoaded", () =>
        document.querySelector("canvas").removeAttribute("id"),
      ),
  ],
]) {
  test(cause, async (t) => {
    const { page, site } = await newTab(t, browser, { troubled: true });
    await page.addInitScript(sabotage);
    await page.goto(site.url);
    await page.getByText(message).waitFor();
  });
}

test("a missing script, a missing program and a broken-off download can each be retried", async (t) => {
  const game = await newTab(t, browser, { troubled: true });
  const { files } = game.site;
  const breakFile = (ending, answer) => {
    game.site.files = (request, response) =>
      (request.url.endsWith(ending) ? answer : files)(request, response);
  };
  const failsAndRetries = async (next) => {
    await game.page.getByText("could not be downloaded").waitFor();
    next();
    await Promise.all([game.page.waitForEvent("framenavigated"), game.button("Try again").click()]);
  };
  let breakOff;
  const sendHalf = (request, response) => {
    const wasm = readFileSync(`dist${request.url}`);
    response.writeHead(200, { "Content-Type": "application/wasm", "Content-Length": wasm.length });
    response.write(wasm.subarray(0, wasm.length / 2));
    breakOff = () => response.destroy();
  };

  breakFile("mirror.js", (_, response) => response.writeHead(404).end());
  await game.page.goto(`${game.site.url}#classic/5`);
  await failsAndRetries(() => breakFile(".wasm", (_, response) => response.writeHead(500).end()));
  await failsAndRetries(() => breakFile(".wasm", sendHalf));
  await eventually(
    () => game.page.getByRole("progressbar").evaluate((bar) => bar.position.toFixed(1)),
    "0.5",
  );
  breakOff();
  await failsAndRetries(() => (game.site.files = files));
  await game.shows(".../.X./...");
});

test("a download that goes silent half way can be retried", async (t) => {
  const game = await newTab(t, browser, { troubled: true });
  const { files } = game.site;
  game.site.files = (request, response) => {
    if (!request.url.endsWith(".wasm")) return files(request, response);
    response.writeHead(200, { "Content-Type": "application/wasm" });
    response.write(readFileSync(`dist${request.url}`).subarray(0, 1e6));
    game.site.files = files;
  };
  await game.page.goto(game.site.url, { waitUntil: "commit" });
  await game.button("Try again").click();
  await game.playing();
});

test("a browser that cannot parse the scripts is told that it is too old", async (t) => {
  const { page, site } = await newTab(t, browser, { troubled: true });
  await page.route("**/mirror.js", (route) =>
    route.fulfill({ contentType: "text/javascript", body: "syntax of the future" }),
  );
  await page.goto(site.url);
  await page.getByText("too old").waitFor();
});

test("a lost graphics context offers a reload, which resumes the round", async (t) => {
  const game = await newTab(t, browser, { troubled: true });
  await game.open();
  await game.square(5).click();
  await game.says("O's turn");
  await game.page.evaluate(() =>
    document
      .querySelector("canvas")
      .getContext("webgl2")
      .getExtension("WEBGL_lose_context")
      .loseContext(),
  );
  await game.page.getByText("took the game's graphics away").waitFor();
  await game.button("Reload").click();
  await game.shows(".../.X./...");
});
