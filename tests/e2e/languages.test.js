// Languages in the real page and the real window.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { launch, newTab } from "./support/browser.js";
import { eventually } from "./support/wait.js";
import { newHome, openWindow, run } from "./support/window.js";

const browser = await launch();
after(() => browser.close());

const languageOf = (page) => page.evaluate(() => document.documentElement.lang);
const refuse = (site, pattern) => {
  const { files } = site;
  site.files = (request, response) =>
    pattern.test(request.url) ? response.writeHead(404).end() : files(request, response);
  return () => (site.files = files);
};

test("the browser's language is spoken, and the menu's choice is kept offline", async (t) => {
  const game = await newTab(t, browser, { locale: "es-MX" });
  await game.open();
  assert.equal(await languageOf(game.page), "es");
  await game.activate("Menú", "Idioma", "日本語");
  await eventually(() => game.page.title(), "三目並べ");
  const fetched = new Set(game.site.requests.flatMap((it) => it.match(/words\/\w+/) ?? []));
  assert.deepEqual([...fetched], ["words/es", "words/names", "words/ja"]);

  const isKept = async () => {
    const cache = await caches.open((await caches.keys())[0]);
    return (await cache.keys()).some(({ url }) => url.endsWith("ja.json"));
  };
  await game.page.waitForFunction(() => navigator.serviceWorker.controller);
  await eventually(() => game.page.evaluate(isKept), true);
  game.site.stop();
  await (await game.context.newCDPSession(game.page)).send("Network.clearBrowserCache");
  await game.reload();
  await game.button("メニュー").waitFor();
});

test("a language that cannot be fetched is explained in English, and can be tried again", async (t) => {
  const game = await newTab(t, browser, { locale: "de", troubled: true });
  const mend = refuse(game.site, /words\//);
  await game.open();
  await game.says(/German could not be fetched/);
  await game.activate("Menu", "Language");
  await game.button("Japanese").waitFor();
  mend();
  await game.activate("Deutsch");
  await game.button("Menü").waitFor();
});

test("the loading page fails in the browser's language", async (t) => {
  const { page, site } = await newTab(t, browser, { locale: "ar-EG", troubled: true });
  refuse(site, /\.wasm$/);
  await page.goto(site.url);
  await page
    .getByRole("alert")
    .getByText(/\p{Script=Arabic}/u)
    .filter({ visible: true })
    .waitFor();
  assert.equal(await page.evaluate(() => document.dir), "rtl");
});

test("the window takes the system's language", async (t) => {
  const home = newHome(t);
  home.env.LANGUAGE = "ja_JP";
  const game = await openWindow(t, home);
  await eventually(() => `${run("xdotool", "getwindowname", game.id)}`.trim(), "三目並べ");
});
