// The real dist/ in Chromium, served from a sub-folder.

import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";

import { chromium } from "playwright-core";
import sirv from "sirv";

import { afterwards } from "./chores.js";
import { Picture } from "./pixels.js";
import { eventually } from "./wait.js";
import { newHome } from "./window.js";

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
  afterwards(t, site.stop);
  return site;
}

/** A new visitor's tab. Unless `troubled`, any console error fails the test. */
export async function newTab(t, browser, { troubled, site: given, ...options } = {}) {
  const site = given ?? (await serve(t));
  const context = await browser.newContext({ viewport: { width: 375, height: 667 }, ...options });
  context.setDefaultTimeout(60_000);
  const errors = [];
  context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  context.on("weberror", (error) => errors.push(error.error().message));
  context.on(
    "request",
    (request) =>
      request
        .url()
        .replace(/^blob:.*/, site.url)
        .startsWith(site.url) || errors.push(request.url()),
  );
  afterwards(t, async () => {
    await context.close();
    if (!troubled) assert.deepEqual(errors, []);
  });
  return tabIn(t, context, site);
}

async function tabIn(t, context, site) {
  const page = await context.newPage();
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
    another: () => tabIn(t, context, site),
    /** As a screen reader does. Waits for each effect, since two sheets can share a name. */
    activate: async (...names) => {
      for (const name of names) {
        await button(name).first().waitFor();
        const mirrored = () => page.locator("#mirror").innerHTML();
        const before = await mirrored();
        await button(name).first().dispatchEvent("click");
        await eventually(async () => (await mirrored()) === before, false);
      }
    },
    type: async (keys) => {
      for (const key of keys.split(" ")) await page.keyboard.press(key);
    },
    reload: () => page.reload().then(playing),
    says: (words) =>
      eventually(async () => {
        const status = await page.getByRole("status").textContent();
        return words.test?.(status) ? words : status;
      }, words),
    shows: (marks) => eventually(async () => (await look()).marks(), marks),
    /** The stored rounds' moves, newest first, as the native program reads the same pages. */
    rounds: async () => {
      const [home, items] = [newHome(t), await page.evaluate(() => ({ ...localStorage }))];
      for (const [key, text] of Object.entries(items)) {
        if (key.includes("/journal/")) home.write(`journal/${key.split("/").pop()}.jsonl`, text);
      }
      return home.rounds();
    },
    /** X's wins, the ties and O's wins. */
    scores: (expected) =>
      eventually(async () => {
        const texts = await page.getByRole("paragraph").allTextContents();
        return ["X", "Ties", "O"].map((name) => +texts.join(" ").match(`${name}: (\\d+)`)[1]);
      }, expected),
    centre: async (locator) => {
      const { x, y, width, height } = await locator.boundingBox();
      return { x: x + width / 2, y: y + height / 2 };
    },
  };
}
