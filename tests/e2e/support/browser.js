// The real dist/ in Chromium, served from a sub-folder.

import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";

import { chromium } from "playwright-core";
import sirv from "sirv";

import { Picture } from "./pixels.js";
import { eventually } from "./wait.js";

const FOLDER = "/games/noughts";

export function launch() {
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? `${execSync("command -v chromium")}`.trim(),
    args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic"],
  });
}

/** Tests change `site.files` to release something else, or to break the host. */
export async function serve(t) {
  const site = { files: sirv("dist", { dev: true }), requests: [] };
  const server = createServer((request, response) => {
    site.requests.push(request.url);
    if (!request.url.startsWith(`${FOLDER}/`)) return response.writeHead(404).end();
    request.url = request.url.slice(FOLDER.length);
    site.files(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  site.url = `http://127.0.0.1:${server.address().port}${FOLDER}/`;
  site.stop = () => server.close().closeAllConnections();
  t.after(site.stop);
  return site;
}

/** A new visitor's tab. Unless `troubled`, any console error fails the test. */
export async function newTab(t, browser, { troubled, ...options } = {}) {
  const site = await serve(t);
  const context = await browser.newContext({ viewport: { width: 375, height: 667 }, ...options });
  context.setDefaultTimeout(60_000);
  const page = await context.newPage();
  const errors = [];
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  page.on("pageerror", (error) => errors.push(error.message));
  context.on(
    "request",
    (request) => request.url().startsWith(site.url) || errors.push(request.url()),
  );
  t.after(async () => {
    await context.close();
    if (!troubled) assert.deepEqual(errors, []);
  });

  const button = (name) => page.getByRole("button", { name, exact: typeof name === "string" });
  const square = (number) =>
    button(new RegExp(`^Row ${Math.ceil(number / 3)}, column ${((number - 1) % 3) + 1}:`));
  const playing = () => page.waitForSelector("[data-state=playing]");
  const look = async () => new Picture(await page.screenshot());
  return {
    site,
    context,
    page,
    button,
    square,
    playing,
    look,
    open: (fragment = "") => page.goto(site.url + fragment).then(playing),
    /** As a screen reader does. Waits for the effect, since two panels can share a name. */
    activate: async (name) => {
      await button(name).waitFor();
      const mirrored = () => page.locator("#mirror").innerHTML();
      const before = await mirrored();
      await button(name).dispatchEvent("click");
      await eventually(async () => (await mirrored()) === before, false);
    },
    reload: () => page.reload().then(playing),
    says: (words) => eventually(() => page.getByRole("status").textContent(), words),
    shows: (marks) => eventually(async () => (await look()).marks(), marks),
    save: () => page.evaluate(() => JSON.parse(localStorage["tic-tac-toe/save.json"])),
    centre: async (locator) => {
      const { x, y, width, height } = await locator.boundingBox();
      return { x: x + width / 2, y: y + height / 2 };
    },
  };
}
