// The real `serve`, and a way to it that can be cut, silenced and slowed.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { createInterface } from "node:readline";

import { afterwards } from "./chores.js";
import { PROGRAM, newHome } from "./window.js";

export async function startServer(t) {
  const { folder, env } = newHome(t);
  let child;
  const server = {
    port: 0,
    kill: () => child.kill("SIGKILL") && once(child, "exit"),
    start: async (data = "rooms") => {
      const flags = ["--listen", `127.0.0.1:${server.port}`, "--data", `${folder}/${data}`];
      child = spawn(PROGRAM, ["serve", "--site", "dist", ...flags], { env });
      child.stderr.resume();
      [server.url] = await once(createInterface(child.stdout), "line");
      server.port = new URL(server.url).port;
    },
  };
  afterwards(t, server.kill);
  await server.start();
  return server;
}

export async function wireTo(t, server) {
  const sockets = new Set();
  const relay = createServer((near) => {
    if (wire.state === "cut") return near.destroy();
    const far = connect(server.port, "127.0.0.1");
    const pass = (from, to) => {
      const later = (act) => wire.state === "silent" || setTimeout(act, wire.delay);
      sockets.add(from);
      from.on("data", (bytes) => later(() => to.write(bytes)));
      from.on("close", () => later(() => to.destroy()));
      from.on("error", () => undefined);
    };
    pass(near, far);
    pass(far, near);
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  const wire = {
    url: `http://127.0.0.1:${relay.address().port}/`,
    state: "whole",
    delay: 0,
    cut: () => {
      wire.state = "cut";
      for (const socket of sockets) socket.destroy();
    },
  };
  afterwards(t, () => (wire.cut(), relay.close()));
  return wire;
}
