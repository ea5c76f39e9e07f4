// Every screen of the game, reached as a player would, with long rounds and a long history.

import { eventually } from "../e2e/support/wait.js";

const ULTIMATE =
  "77 72 23 34 45 55 58 88 81 16 62 22 25 56 63 31 14 48 86 61 19 99 92 " +
  "27 75 54 49 98 89 96 68 82 28 85 42 24 47 71 13 37 74 44 41 11 12 21";
const ROUNDS = [
  ["ultimate", ULTIMATE, "o-won", "master"],
  ["classic", "1 4 2 5 3", "x-won", "medium"],
  ["classic", "5 1 9 3 2 8 4 6 7", "draw", "person"],
  ["vanishing", "1 5 9 2 8 7", "in-progress", "keen"],
  ["classic", "1 4 2 5 9 6", "o-won", "hard"],
];

/** A page of the journal with two hundred rounds, which go back a few months. */
export function longHistory() {
  const entries = Array.from({ length: 200 }, (_, index) => {
    const [variant, moves, outcome, o] = ROUNDS[index % ROUNDS.length];
    const trail = `${(index + 1).toString(16).padStart(16, "0")}.1`;
    const [players, time] = [{ x: "person", o }, Date.now() - index * 11 * 3_600_000];
    return { round: { trail, variant, moves, outcome, players, origin: "new", time } };
  });
  const header = { format: "tic-tac-toe journal", version: 2 };
  return [header, ...entries].map((line) => JSON.stringify(line)).join("\n");
}

/**
 * `press` takes the ids of messages, so that it works in any language. `draw` takes a picture at
 * each size. `friend` opens a link in another visitor's tab, and `bots` sends bots to it.
 */
export async function tour({ game, press, say, draw, friend, bots }) {
  const link = async (fragment) => {
    await game.page.evaluate((hash) => (location.hash = hash), fragment.replaceAll(" ", "-"));
    await eventually(() => game.page.evaluate(() => location.hash), "");
  };
  const sheet = async (name, ...ids) => {
    await press(...ids);
    await draw(name);
    await press("close");
  };
  const picker = say("opponent-picker", { player: "person" });

  await game.type("5");
  await draw("open seat");
  await sheet("opponents", picker);
  await sheet("games", say("game-picker", { game: "classic" }));
  await sheet("menu", "menu");
  await sheet("history", "menu", "history");
  await sheet("puzzles", "menu", "puzzles");
  await sheet("languages", "menu", "language");
  await sheet("settings", "menu", "settings");
  await press("menu", "history", "erase-history");
  await draw("question");
  await press("cancel", "close");
  await game.type("1 9 3 2 7 8");
  await draw("win");
  await game.type("n 5 1 9 3 2 8 4 6 7");
  await draw("tie");
  await press(picker, say("player-name", { player: "expert" }));
  await draw("computer");
  // Expert has just one sound reply to each of these.
  for (const [square, row, column] of [
    [1, 2, 2],
    [2, 1, 3],
    [4, 3, 1],
  ]) {
    await game.type(`${square}`);
    const plain = { vanishing: "no", hinted: "no", verdict: "none", played: "no", better: "no" };
    await game.button(say("square", { ...plain, board: "none", row, column, mark: "O" })).waitFor();
  }
  await game.button(say("fix-mistake")).waitFor();
  await draw("loss");
  await press(say("opponent-picker", { player: "expert" }), "two-players");

  await link("vanishing/1 5 9 2 8 7");
  await game.button(say("got-it")).waitFor();
  await sheet("rules");
  await press("hint");
  await draw("hint");

  await link(`ultimate/${ULTIMATE.slice(0, 3 * 30)}`.trim());
  await press("got-it");
  await draw("Ultimate");
  await link(`ultimate/${ULTIMATE.slice(0, 3 * 41)}`.trim());
  await press("hint");
  await game.button(/, hint|, Tipp|، تلميح/).waitFor();
  await draw("Ultimate's hint");
  await link(`ultimate/${ULTIMATE}`);
  await press("review");
  // The board stays at the end, where there is nothing to try, until the turning point is sure.
  await eventually(() => game.button(say("try-again")).isEnabled(), true);
  await draw("review");
  await game.type("ArrowRight");
  await draw("mistake");
  await press("numbers");
  await press("follow-best-line");
  await draw("variation");
  await sheet("try again", "try-again");
  await press("numbers");
  await press("back");
  // The review's analysis changes the screen too, so `press` may return before Back has acted.
  await game.button(say("review")).waitFor();

  await link("puzzle/classic/1 5 2");
  await game.button(say("skip")).waitFor();
  await draw("puzzle");
  await press("back", picker, "invite");
  const invitation = await game.page.getByText(/#join\/\w+$/).textContent();
  await draw("invitation");
  await press("your-character");
  await draw("character");
  await press("done");
  const other = await friend(new URL(invitation).hash);
  await game.page.getByRole("dialog").waitFor({ state: "detached" });
  await game.type("5 5");
  await other.activate("Got it");
  await other.says(/^Your turn/);
  await other.type("1");
  await other.says(/^Your friend's turn/);
  await eventually(() => other.button("Undo").isEnabled(), true);
  await other.activate("Undo");
  await game.button(say("accept")).waitFor();
  await draw("room");
  await press("accept");
  await sheet("another device", "room-link", "other-device");
  const online = say("opponent-picker", { player: "online" });
  await press(online, "invite");
  await game.page.getByText(/#join\/\w+$/).waitFor();
  await eventually(() => game.button("3+2").isEnabled(), true);
  await press("3+2");
  await press("close");
  await other.says(/^Your turn/);
  await other.type("1");
  await other.says(/^Your friend's turn/);
  await draw("a clock, and another room that waits");
  await sheet("my rooms", online);

  await sheet("QR code", "menu", "show-qr-code");
  await press(online, "party");
  const party = await game.page.getByText(/#party\/\w+$/).textContent();
  bots(party, 5);
  await game.page.getByText(say("party-guests", { count: 5 })).waitFor();
  await draw("party");
  await sheet("party options", "party-options");
  await press("party-start");
  await game.page.getByRole("img").first().waitFor();
  await draw("wall", { isMoving: true });
  await press("party-end");
  const question = game.page.getByRole("dialog");
  await question.getByRole("button", { name: say("party-end") }).dispatchEvent("click");
  await game.button(say("party-save")).waitFor();
  await draw("podium");
}
