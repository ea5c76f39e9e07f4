// A week of live play in real browsers: three people, two devices for one of them, tabs that close,
// days that pass and a server that restarts.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { launch, newTab } from "./support/browser.js";
import { startServer, wireTo } from "./support/server.js";
import { eventually, sleep } from "./support/wait.js";

const browser = await launch();
after(() => browser.close());

const DAY = 24 * 3_600_000;
const YOUR_TURN = "Your turn - Tic-tac-toe";

/** Runs in the page, before the game. */
function standInForTheSystem() {
  const realNow = Date.now;
  Date.now = () => realNow() + Number(localStorage.ahead ?? 0);
  window.told = [];
  window.Notification = class {
    static get permission() {
      return localStorage.permission ?? "default";
    }
    static async requestPermission() {
      window.told.push("prompt");
      return (localStorage.permission = "granted");
    }
    constructor(_, { body }) {
      window.told.push(body);
    }
    close() {}
  };
  // A browser under test gives every tab frames, hidden or not.
  const requestFrame = window.requestAnimationFrame.bind(window);
  window.frameCount = 0;
  window.requestAnimationFrame = (draw) =>
    requestFrame((time) => document.hidden || (window.frameCount++, draw(time)));
}

async function newDevice(t, site) {
  const tab = await newTab(t, browser, { site, troubled: true, reducedMotion: "reduce" });
  await tab.context.addInitScript(standInForTheSystem);
  return tab;
}

const hide = (tab) =>
  tab.page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });

const linkOn = async (tab, kind) =>
  new URL(await tab.page.getByText(new RegExp(`#${kind}/[\\w/]+$`)).textContent()).hash;

async function invite(tab) {
  await tab.activate(/^Opponent/, "Invite");
  return linkOn(tab, "join");
}

async function become(tab, creature) {
  await tab.says(/You are O/);
  await tab.activate("Room link", "Your character");
  for (const [group, name] of [
    ["Creature", creature],
    ["Colour", "Green"],
  ]) {
    const choice = tab.page.getByRole("group", { name: group }).getByRole("button", { name });
    await choice.dispatchEvent("click");
    await eventually(() => choice.getAttribute("aria-pressed"), "true");
  }
  await tab.activate("Done", "Close");
}

async function move(tab, square) {
  await tab.says(/^Your turn/);
  await tab.type(`${square}`);
  await tab.says(/^(Your friend's turn|You win)/);
}

async function nextDay(tab, days) {
  await tab.page.evaluate((ahead) => (localStorage.ahead = ahead), days * DAY);
  await tab.page.close();
  const next = await tab.another();
  await next.open();
  return next;
}

test("three people play for a week, one of them on two devices", async (t) => {
  const server = await startServer(t);
  const wire = await wireTo(t, server);
  let [phone, fox, owl] = [
    await newDevice(t, wire),
    await newDevice(t, server),
    await newDevice(t, server),
  ];

  // Monday: two invitations. The second friend comes while the host plays the computer.
  await phone.open();
  const first = await invite(phone);
  await fox.open(first);
  await become(fox, "Fox");
  await move(phone, 5);
  const second = await invite(phone);
  assert.notEqual(second, first);
  assert.deepEqual(await phone.page.evaluate(() => window.told), []);
  await phone.activate("Notify me", "Close", /^Opponent/, "Easy");
  await owl.open(second);
  await phone.says(/ has joined\.$/);
  await become(owl, "Owl");
  await phone.activate("Go there");
  await move(phone, 1);
  await eventually(() => phone.page.title(), "Tic-tac-toe");

  // A hidden tab tells of a move.
  await hide(phone);
  await move(owl, 4);
  await eventually(() => phone.page.title(), YOUR_TURN);
  const told = await phone.page.evaluate(() => window.told);
  assert.deepEqual([told[0], told.at(-1)], ["prompt", "Green Owl is waiting for your move."]);

  // Wednesday: the server has restarted, and the other friend has moved too.
  await owl.page.close();
  await server.kill();
  await server.start();
  await move(fox, 9);
  phone = await nextDay(phone, 2);
  await phone.activate(/^Opponent/);
  await phone.button(/^Green Owl\. Your turn\./).waitFor();
  await phone.activate(/^Green Fox\. Your turn\./);
  await phone.shows(".../.X./..O");

  // The seat goes to a laptop, and the secret leaves its address.
  await phone.activate("Room link");
  assert.equal(await linkOn(phone, "watch"), first.replace("join", "watch"));
  await phone.activate("Continue on another device");
  const seat = await linkOn(phone, "seat");
  await phone.activate("Close");
  const laptop = await newDevice(t, server);
  await laptop.page.goto(server.url + seat, { waitUntil: "domcontentloaded" });
  assert.equal(await laptop.page.evaluate(() => location.href), server.url);
  await laptop.playing();
  await move(laptop, 1);
  await laptop.page.close();
  await move(fox, 2);
  await phone.says(/^Your turn/);

  // Friday: a move is made offline, in a tab that then closes. A hidden tab sends it.
  const other = await phone.another();
  await other.open();
  await other.activate(/^Opponent/, "Easy");
  await hide(other);
  wire.cut();
  await phone.says(/The connection is lost/);
  await move(phone, 3);
  await phone.page.close();
  wire.state = "whole";
  await fox.shows("XOX/.X./..O");

  // Sunday: the round ends, and the friend who was away all week finds their room as it was.
  await move(fox, 4);
  phone = await nextDay(other, 6);
  await phone.activate(/^Opponent/, /^Green Fox\. Your turn\./);
  await move(phone, 7);
  await phone.says("You win! Green Owl is waiting for your move.");
  await phone.activate("Go there");
  await move(phone, 2);
  owl = await owl.another();
  await owl.open();
  await owl.says("Your turn");
  assert.deepEqual(await phone.rounds(), ["1 4 2", "5 9 1 2 3 4 7"]);
});

test("a clock draws once a second, outlasts a reload, and ends the round", async (t) => {
  const server = await startServer(t);
  const [x, o] = [await newDevice(t, server), await newDevice(t, server)];
  await x.open();
  const link = await invite(x);
  await eventually(() => x.button("1+1").isEnabled(), true);
  await x.activate("1+1");
  await o.open(link);
  await o.says(/Clock: 1 min each, plus 1s a move/);
  await move(x, 5);
  await move(o, 1);
  await x.page.evaluate((ahead) => (localStorage.ahead = ahead), DAY);
  await x.reload();
  await x.says("Your turn");

  await sleep(3000);
  const frames = () => x.page.evaluate(() => [window.frameCount, performance.now() / 1000]);
  const [before, from] = await frames();
  await sleep(5000);
  const [later, to] = await frames();
  const drawn = later - before;
  assert.ok(drawn >= 3 && drawn <= Math.ceil(to - from), `${drawn} frames in ${to - from} s`);

  await x.page.getByText("Your last ten seconds!").waitFor({ state: "attached" });
  await x.says("Your friend wins! You ran out of time.");
  await o.activate("Menu", "History");
  await o.button(/^Won on time/).waitFor();
});
