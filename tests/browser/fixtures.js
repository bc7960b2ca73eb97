// The servers that a test can ask for: `mancala web`, or the bot with Discord's stand-in.

import { test as base, expect } from "@playwright/test";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync } from "node:fs";
import { connect, createServer } from "node:net";
import { createInterface } from "node:readline";

export { expect };

const linesOf = (stream) => createInterface(stream)[Symbol.asyncIterator]();

async function listen(server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  return server.address().port;
}

export async function freePort() {
  const server = createServer();
  const port = await listen(server);
  await once(server.close(), "close");
  return port;
}

/** A proxy in front of the bot, whose connections a test can cut. */
class Proxy {
  sockets = new Set();
  isCut = false;

  constructor(target) {
    this.server = createServer((near) => {
      if (this.isCut) return near.destroy();
      const far = connect(target, "127.0.0.1");
      for (const [from, to] of [
        [near, far],
        [far, near],
      ]) {
        this.sockets.add(from.setNoDelay());
        from
          .on("error", () => {})
          .on("close", () => to.destroy())
          .pipe(to);
      }
    });
  }

  cut() {
    this.isCut = true;
    for (const socket of this.sockets) socket.destroy();
  }

  mend() {
    this.isCut = false;
  }
}

/** Starts the bot, and returns what members can do in Discord. */
export function startBot(address, url) {
  const host = spawn(process.env.BROWSER_HOST, [address, url], { stdio: ["pipe", "pipe", "inherit"] });
  const answers = linesOf(host.stdout);
  const ask = async (command) => {
    host.stdin.write(`${JSON.stringify(command)}\n`);
    return JSON.parse((await answers.next()).value);
  };
  const press = (who, message, label) => ask({ do: "press", who, message: message.id, label });
  return {
    press,
    slash: (who, name, options = {}) => ask({ do: "slash", who, name, options }),
    find: (words) => ask({ do: "find", words }),
    duel: (who, day, wins) => ask({ do: "duel", who, day, wins }),
    count: (sql) => ask({ do: "count", sql }),
    versus: (purple, navy) => ask({ do: "versus", purple, navy }),
    read: (message) => ask({ do: "read", message: message.id }),
    pass: (seconds) => ask({ do: "pass", seconds }),
    restart: () => ask({ do: "restart" }),
    link: async (who, message) => (await press(who, message, "Open board")).link,
    stop: () => once(host.stdin.end() && host, "exit"),
  };
}

export const test = base.extend({
  // Any error in the page fails the test, and that includes a breach of the content security policy.
  page: async ({ page }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.stack));
    page.on("console", (line) => line.text().includes("Content Security Policy") && errors.push(line.text()));
    await use(page);
    expect(errors).toEqual([]);
  },

  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  local: async ({}, use, info) => {
    mkdirSync(info.outputDir, { recursive: true });
    const server = spawn(process.env.MANCALA, ["web", "--no-browser", "--port", "0"], { cwd: info.outputDir, env: {} });
    const lines = linesOf(server.stdout);
    await lines.next();
    await use((await lines.next()).value.match(/http\S+/)[0]);
    server.kill();
  },

  // eslint-disable-next-line no-empty-pattern
  discord: async ({}, use) => {
    const port = await freePort();
    const proxy = new Proxy(port);
    const bot = startBot(`127.0.0.1:${port}`, `http://127.0.0.1:${await listen(proxy.server)}`);
    await use({ ...bot, proxy });
    proxy.cut();
    proxy.server.close();
    await bot.stop();
  },
});
