// The time to the first playable frame, beside release b2b6f2d's. The argument is that one's dist/.

import sirv from "sirv";

import { launch, newTab } from "../tests/e2e/support/browser.js";
import { sleep } from "../tests/e2e/support/wait.js";
import { median, noteTimes, withCleanUp } from "./measure.js";

async function timeVisits(t, folder) {
  const browser = await launch();
  t.after(() => browser.close());
  const game = await newTab(t, browser);
  game.site.files = sirv(folder, { brotli: true, etag: true });
  await game.page.addInitScript(noteTimes);
  const devTools = await game.context.newCDPSession(game.page);
  await devTools.send("Network.enable");
  await devTools.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: 40,
    downloadThroughput: 1.25e6,
    uploadThroughput: 1.25e6,
  });
  // A player's browser has finished starting.
  await sleep(1000);
  const visit = () => game.open().then(() => game.page.evaluate(() => window.times["X's turn"]));
  const cold = await visit();
  const downloaded = await game.page.evaluate(
    () => performance.getEntriesByType("resource").find((it) => /wasm$/.test(it.name)).responseEnd,
  );
  await game.page.waitForFunction(() => navigator.serviceWorker.controller);
  await game.page.goto("about:blank");
  return { "The wasm has come": downloaded, Cold: cold, "Second visit": await visit() };
}

const [ours, old] = [[], []];
while (ours.length < 5) {
  ours.push(await withCleanUp((t) => timeVisits(t, "dist")));
  old.push(await withCleanUp((t) => timeVisits(t, process.argv[2])));
}
for (const what of Object.keys(ours[0])) {
  const [now, then] = [ours, old].map((visits) => median(visits.map((visit) => visit[what])));
  console.log(`${what}: ${now.toFixed(0)} ms to ${then.toFixed(0)}: ${(now / then).toFixed(2)}`);
}
