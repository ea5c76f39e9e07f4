// Draws the scenes onto one contact sheet for each look and size: main.js FOLDER [SIZE | LOOK]...

import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, rmSync } from "node:fs";

import { FluentBundle, FluentResource } from "@fluent/bundle";

import { launch, newTab } from "../e2e/support/browser.js";
import { sendBots } from "../e2e/support/party.js";
import { startServer } from "../e2e/support/server.js";
import { eventually, sleep } from "../e2e/support/wait.js";
import { longHistory, tour } from "./scenes.js";

/** Each with the number of pictures in a row of its sheet. */
const SIZES = { "320x480": 6, "375x667": 6, "667x375": 3, "1920x1080": 3 };
const LOOKS = {
  light: {},
  dark: { colorScheme: "dark" },
  "high-contrast": { contrast: "more" },
  german: { locale: "de" },
  arabic: { locale: "ar" },
};

const [folder, ...wanted] = process.argv.slice(2);
const unknown = wanted.filter((word) => !(word in SIZES || word in LOOKS));
if (unknown.length > 0) {
  console.error(`Choose among: ${Object.keys({ ...SIZES, ...LOOKS }).join(", ")}`);
  process.exit(2);
}
const chosen = (all) => {
  const named = Object.keys(all).filter((name) => wanted.includes(name));
  return named.length > 0 ? named : Object.keys(all);
};

/** Gives a message's words, by its id. Any other text is taken to be the words themselves. */
function translator(language) {
  const bundle = new FluentBundle(language, { useIsolating: false });
  bundle.addResource(new FluentResource(readFileSync(`assets/words/${language}.ftl`, "utf8")));
  return (id, values) =>
    bundle.hasMessage(id) ? bundle.formatPattern(bundle.getMessage(id).value, values) : id;
}

/** The first picture that equals the one before it, so that the screen has come to rest. */
async function screenshotAtRest(page, path) {
  let last = Buffer.alloc(0);
  await eventually(async () => {
    const before = last;
    last = await page.screenshot({ path });
    return last.equals(before);
  }, true);
}

async function drawLook(t, browser, look) {
  const site = await startServer(t);
  const options = { site, troubled: true, reducedMotion: "reduce" };
  const game = await newTab(t, browser, { ...options, ...LOOKS[look] });
  const store = (page) => (localStorage["tic-tac-toe/journal/gallery"] ??= page);
  await game.page.addInitScript(store, longHistory());
  await game.open();

  const say = translator(LOOKS[look].locale ?? "en");
  await game.button(say("menu")).waitFor();
  const scenes = [];
  const picture = (size, scene) => `${folder}/scenes/${look} ${size} ${scene}.png`;
  await tour({
    game,
    say,
    press: (...ids) => game.activate(...ids.map((id) => say(id))),
    draw: async (scene, { isMoving } = {}) => {
      scenes.push(scene);
      for (const size of chosen(SIZES)) {
        const [width, height] = size.split("x").map(Number);
        await game.page.setViewportSize({ width, height });
        const path = picture(size, scene);
        if (isMoving) await sleep(1500).then(() => game.page.screenshot({ path }));
        else await screenshotAtRest(game.page, path);
      }
      await game.page.setViewportSize({ width: 375, height: 667 });
    },
    bots: (link, count) => sendBots(t, link, count),
    friend: async (fragment) => {
      const tab = await newTab(t, browser, options);
      await tab.open(fragment);
      return tab;
    },
  });

  for (const size of chosen(SIZES)) {
    const sheet = `${folder}/${look}-${size}.png`;
    const pictures = scenes.flatMap((scene) => ["-label", scene, picture(size, scene)]);
    const cell = size === "1920x1080" ? "800x450" : size;
    const layout = ["-tile", `${SIZES[size]}x`, "-geometry", `${cell}>+6+6`, "-background", "#888"];
    execFileSync("montage", [...pictures, ...layout, sheet]);
    console.log(sheet);
  }
}

rmSync(`${folder}/scenes`, { recursive: true, force: true });
mkdirSync(`${folder}/scenes`, { recursive: true });
const browser = await launch();
for (const look of chosen(LOOKS)) {
  // The end-to-end tests' helpers clean up through a test's `after`.
  const cleanUps = [];
  try {
    await drawLook({ after: (cleanUp) => cleanUps.push(cleanUp) }, browser, look);
  } finally {
    for (const cleanUp of cleanUps) await cleanUp();
  }
}
await browser.close();
