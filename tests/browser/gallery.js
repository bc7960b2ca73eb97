// Shows the page any screen, by standing in for the server's end of its socket.

import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";

/** Returns the words, and every screen of the gallery in `tests/app`, by language. */
export function loadScreens() {
  const file = join(dirname(process.env.MANCALA), "../tmp/web-screens.json");
  if (!existsSync(file) || statSync(file).mtimeMs < statSync(process.env.APP_TESTS).mtimeMs) {
    execFileSync(process.env.APP_TESTS, ["--ignored", "write_web_screens"]);
  }
  return JSON.parse(readFileSync(file, "utf8"));
}

/** Opens the page, and returns a function that shows it a screen. */
export async function openWithScreens(page, url, language) {
  await page.addInitScript(() => {
    // Nothing here sends a heartbeat, so the page must not wait for one.
    const wait = window.setTimeout;
    window.setTimeout = (act, ms) => (ms >= 10_000 ? 0 : wait(act, ms));
    window.WebSocket = class {
      constructor() {
        window.deliver = (message) => this.onmessage({ data: JSON.stringify(message) });
      }
      send() {}
      close() {}
    };
  });
  await page.goto(url);
  const deliver = (message) => page.evaluate((message) => window.deliver(message), message);
  await deliver({ type: "welcome" });
  await deliver({ type: "words", words: loadScreens()[language].words });
  return (screen) => deliver({ type: "screen", screen, animates: true, now: 1772884800 });
}
