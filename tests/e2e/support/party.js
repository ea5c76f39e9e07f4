// Bots that fill a party.

import { spawn } from "node:child_process";

import { afterwards } from "./chores.js";
import { PROGRAM, newHome } from "./window.js";

export function sendBots(t, link, count) {
  const { env } = newHome(t);
  for (let index = 0; index < count; index++) {
    const bot = spawn(PROGRAM, ["bot", "easy", link], { env, stdio: "ignore" });
    afterwards(t, () => bot.kill());
  }
}
