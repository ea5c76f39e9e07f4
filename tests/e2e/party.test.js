// A short party through the real server: a host and a guest in browsers, and bots to fill it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";

import { launch, newTab } from "./support/browser.js";
import { sendBots } from "./support/party.js";
import { startServer } from "./support/server.js";
import { eventually, sleep } from "./support/wait.js";

const browser = await launch();
after(() => browser.close());

/** Takes the first free square at each turn, until the guest has points. */
async function playForPoints(guest) {
  const deadline = Date.now() + 120_000;
  while (!(await guest.page.getByText(/Place \d+, [1-9]\d* points?$/).count())) {
    assert.ok(Date.now() < deadline, "the guest never scored");
    const status = await guest.page.getByRole("status").textContent();
    const name = status.startsWith("Paused") ? "I'm back" : /^Row \d, column \d: empty/;
    if (/^(Your turn|Paused)/.test(status)) {
      // The round may move on between the look and the press.
      const press = guest.button(name).first().dispatchEvent("click", {}, { timeout: 2000 });
      await press.catch(() => undefined);
    }
    await sleep(300);
  }
}

test("a guest joins by the short code, plays bots, and is in the saved standings", async (t) => {
  const options = { site: await startServer(t), troubled: true, reducedMotion: "reduce" };
  const host = await newTab(t, browser, { ...options, viewport: { width: 800, height: 450 } });
  await host.open();
  await host.activate(/^Opponent/, "Party");
  const link = await host.page.getByText(/#party\/\w+$/).textContent();
  const code = await host.page.getByText(/^\w{3}-\w{3}$/).textContent();

  const guest = await newTab(t, browser, options);
  await guest.open();
  await guest.activate("Menu", "Party code");
  await guest.page.getByLabel("Type the party's code:").last().fill(` ${code.toLowerCase()}`);
  await guest.type("Enter");
  await guest.says("The host will start soon.");
  const name = await guest.page.getByText(/^(?!Party)[A-Z][a-z]+ [A-Z][a-z]+$/).textContent();
  await host.button(name).waitFor();

  sendBots(t, link, 3);
  await host.says("Guests: 4");
  await Promise.all([host.reload(), guest.reload()]);
  await guest.page.getByText(name).waitFor();
  await host.says("Guests: 4");
  await host.activate("Start");
  await host.page
    .getByRole("img", { name: / against / })
    .first()
    .waitFor();
  await playForPoints(guest);

  await host.activate("End now");
  await host.page
    .getByRole("dialog")
    .getByRole("button", { name: "End now" })
    .dispatchEvent("click");
  const end = /^The party is over\. (\w+ \w+ wins|First place is shared)!$/;
  await Promise.all([host.says(end), guest.says(end)]);
  const download = host.page.waitForEvent("download");
  await host.activate("Save as CSV");
  assert.equal((await download).suggestedFilename(), "tic-tac-toe-party.csv");
  const rows = readFileSync(await (await download).path(), "utf8")
    .trim()
    .split("\r\n");
  assert.equal(rows.length, 5);
  const [place, , points] = rows.find((row) => row.includes(name)).split(",");
  await guest.page
    .getByText(new RegExp(`^Place ${place}, ${points} points?$`))
    .first()
    .waitFor();
  await eventually(async () => (await guest.rounds()).length > 0, true);
});
