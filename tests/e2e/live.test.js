// Live play through the real server: browser against browser, and against the native window.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { after, test } from "node:test";

import sirv from "sirv";

import { launch, newTab } from "./support/browser.js";
import { startServer, wireTo } from "./support/server.js";
import { eventually, sleep } from "./support/wait.js";
import { newHome, openWindow, run } from "./support/window.js";

const browser = await launch();
after(() => browser.close());

const QR_BLACK = 0x000000;

const tabAt = (t, site) => newTab(t, browser, { site, troubled: true, reducedMotion: "reduce" });

async function invite(tab) {
  await tab.activate(/^Opponent/, "Invite");
  return tab.page.getByText(/#join\/\w+$/).textContent();
}

/** X, through `way` if there is one, and O in the same room. */
async function meet(t, server, way = server) {
  const [x, o] = [await tabAt(t, way), await tabAt(t, server)];
  await x.open();
  const { hash } = new URL(await invite(x));
  await o.open(hash);
  await o.says("Your friend's turn. You are O.");
  await x.says("Your turn");
  return { x, o, hash };
}

async function play(players, moves) {
  for (const [index, move] of moves.split(" ").entries()) {
    await players[index % 2].says(/^Your turn/);
    await players[index % 2].type(move);
  }
}

test("two browsers play a round and a rematch, and a third watches", async (t) => {
  const server = await startServer(t);
  const { x, o, hash } = await meet(t, server);
  await play([x, o], "1 4 2");
  await eventually(() => o.page.title(), "Your turn - Tic-tac-toe");
  await o.reload();
  await play([o, x], "5 3");
  await o.says("Your friend wins! Review shows why.");
  assert.equal(await o.page.title(), "Tic-tac-toe");
  await x.activate("Play again");
  await o.says("Your friend wins! Your friend wants to play again.");
  await o.activate("Play again");
  await play([o, x], "5 1");

  const third = await tabAt(t, server);
  await third.open(hash.replace("join", "watch"));
  await third.says("O's turn. You are watching.");
  await third.square(9).click();
  await o.type("3");
  await third.shows("X.O/.O./...");
  await third.scores([1, 0, 0]);
  await o.page.close();
  await x.says("Your turn. Your friend is away. The round waits.");
  const back = await o.another();
  await back.open();
  await back.says("Your friend's turn");
  await x.says("Your turn");
  assert.deepEqual(await back.rounds(), ["o 5 1 3", "1 4 2 5 3"]);
});

test("a cut, slow or silent connection and a restarted server lose nothing", async (t) => {
  const server = await startServer(t);
  const wire = await wireTo(t, server);
  const { x, o } = await meet(t, server, wire);
  await x.type("5");
  await o.says(/^Your turn/);
  wire.cut();
  await o.says("Your turn. You are O. Your friend is away.");
  await o.type("1");
  await x.says("Your friend's turn. The connection is lost. Trying again...");
  wire.state = "whole";
  await x.says("Your turn");

  await server.kill();
  await x.says("Your turn. The connection is lost. Trying again...");
  await x.type("9");
  await server.start();
  await o.shows("O../.X./..X");

  wire.state = "silent";
  await x.says(/The connection is lost/);
  await o.says(/Your friend is away/);
  await o.type("3");
  Object.assign(wire, { state: "whole", delay: 700 });
  await play([x, o], "2 8");
  await x.shows("OXO/.X./.OX");

  await server.kill();
  await server.start("emptied");
  await o.says(/This room is gone/);
});

test("a tab that draws no frames keeps its seat, and its title tells of its turn", async (t) => {
  const { x, o } = await meet(t, await startServer(t));
  await sleep(2000);
  await o.page.evaluate(() => {
    window.frames.wanted = [];
    window.requestAnimationFrame = (draw) => window.frames.wanted.push(draw);
  });
  await sleep(10_000);
  assert.equal(await o.page.evaluate(() => window.frames.wanted.length), 0, "resting draws none");
  await x.type("5");
  await eventually(() => o.page.title(), "Your turn - Tic-tac-toe");
  await sleep(10_000);
  await x.says("Your friend's turn");
});

test("a browser and the native window play a round and a rematch", async (t) => {
  const server = await startServer(t);
  const x = await tabAt(t, server);
  await x.open();
  const home = newHome(t);
  const link = await invite(x);
  const scan = async () => {
    writeFileSync(`${home.folder}/code.png`, await x.page.screenshot());
    return `${run("zbarimg", "--quiet", "--raw", "--nodbus", `${home.folder}/code.png`)}`;
  };
  await eventually(scan, `${link}\n`);

  const o = await openWindow(t, home, "--open", link);
  for (const [mine, marks, theirs] of [
    ["1", "X../.../...", 4],
    ["2", "XX./O../...", 5],
  ]) {
    await play([x], mine);
    await o.shows(marks);
    o.click(theirs);
  }
  await play([x], "3");
  await eventually(home.rounds, ["1 4 2 5 3"]);
  o.keys("n");
  await x.says("You win! Your friend wants to play again.");
  await x.activate("Play again");
  // The keyboard's square shows a ghost once it is this side's turn.
  await o.shows(".../.~./...");
  o.click(9);
  await x.shows("..~/.../..O");
  assert.deepEqual(JSON.parse(home.command("history", "--json").split("\n")[0]).players, {
    x: "online",
    o: "person",
  });
});

test("the native window invites, and joins by a pasted link", async (t) => {
  const server = await startServer(t);
  const x = await openWindow(t, newHome(t), "--server", server.url);
  x.keys(..."shift+Tab Return Right Return".split(" "));
  const clipboard = () => `${run("xclip", "-o", "-selection", "clipboard")}`;
  await eventually(() => x.look().boxOf(QR_BLACK) !== undefined, true);
  x.keys("Return");
  await eventually(() => clipboard().startsWith(`${server.url}#join/`), true);
  const input = `Come and play: (${clipboard().toUpperCase()}).\r\n`;
  execFileSync("xclip", ["-selection", "clipboard"], {
    input,
    stdio: ["pipe", "ignore", "ignore"],
  });

  const o = await openWindow(t, newHome(t));
  o.keys("ctrl+v");
  await eventually(() => (run("xdotool", "windowraise", x.id), x.look().marks()), ".../.../...");
  x.focus();
  x.keys("5");
  run("xdotool", "windowraise", o.id);
  await o.shows(".../.X./...");
});

test("a static host offers Invite only if it was told of a server", async (t) => {
  const plain = await newTab(t, browser);
  await plain.open("#join/1111111111111111");
  await plain.says(/live play needs a server/);
  await plain.activate(/^Opponent/);
  assert.equal(await plain.button("Invite").count(), 0);

  const [server, told] = [await startServer(t), await newTab(t, browser)];
  const files = sirv("dist", { dev: true });
  told.site.files = (request, response) =>
    request.url === "/server.json"
      ? response.end(JSON.stringify({ server: server.url }))
      : files(request, response);
  await told.open();
  const link = await invite(told);
  assert.ok(link.startsWith(told.site.url));
  await openWindow(t, newHome(t), "--open", link);
  await told.says("Your turn");
});
