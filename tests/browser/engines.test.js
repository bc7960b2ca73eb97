// A lesson, a game and its review in Debian's Firefox and WebKit, which Playwright cannot drive.

import { execSync, spawn } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import puppeteer from "puppeteer-core";
import { expect, freePort, test } from "./fixtures.js";

const find = (command) => execSync(command, { encoding: "utf8" }).trim();

async function firefox() {
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: find("command -v firefox-esr") });
  const page = await browser.newPage();
  await page.setViewport({ width: 1000, height: 700 });
  return {
    go: (url) => page.goto(url),
    run: (script) => page.evaluate(script),
    click: (x, y) => page.mouse.click(x, y),
    close: () => browser.close(),
  };
}

async function webkit() {
  const port = await freePort();
  const env = { ...process.env, WEBKIT_DISABLE_SANDBOX_THIS_IS_DANGEROUS: "1", WEBKIT_DISABLE_COMPOSITING_MODE: "1" };
  const driver = spawn("xvfb-run", ["-a", "WebKitWebDriver", `--port=${port}`], {
    env,
    stdio: "ignore",
    detached: true,
  });
  const post = async (path, body) =>
    (await (await fetch(`http://127.0.0.1:${port}/${path}`, { method: "POST", body: JSON.stringify(body) })).json())
      .value;
  await expect(() => fetch(`http://127.0.0.1:${port}/status`)).toPass();
  const { sessionId } = await post("session", { capabilities: {} });
  const command = (name, body) => post(`session/${sessionId}/${name}`, body);
  const press = (x, y) => [
    { type: "pointerMove", x, y },
    { type: "pointerDown", button: 0 },
    { type: "pointerUp", button: 0 },
  ];
  return {
    go: (url) => command("url", { url }),
    run: (script) => command("execute/sync", { script: `return ${script}`, args: [] }),
    click: (x, y) => command("actions", { actions: [{ type: "pointer", id: "mouse", actions: press(x, y) }] }),
    close: () => process.kill(-driver.pid),
  };
}

/** Runs in the page, and returns the middle of the first thing that matches and can be pressed. */
function locate(selector, words) {
  const all = [...document.querySelectorAll(selector)].filter((each) => each.getAttribute("aria-disabled") !== "true");
  const found = all.find((each) => `${each.textContent} ${each.getAttribute("aria-label")}`.includes(words));
  found?.scrollIntoView({ block: "nearest" });
  const box = found?.getBoundingClientRect();
  return box?.height > 0 ? [Math.round(box.x + box.width / 2), Math.round(box.y + box.height / 2)] : null;
}

for (const [name, launch] of Object.entries({ Firefox: firefox, WebKit: webkit })) {
  test(`a lesson, a game and a review work in ${name}`, async ({ local }) => {
    const browser = await launch();
    const place = (selector, words = "") => browser.run(`(${locate})(${JSON.stringify(selector)}, "${words}")`);
    const see = (selector, words) => expect.poll(() => place(selector, words), { message: words }).not.toBeNull();
    const press = async (selector, words) => {
      await see(selector, words);
      await sleep(500);
      await browser.click(...(await place(selector, words)));
    };
    try {
      await browser.go(local);
      await press("button", "Lessons");
      await press(".pit", "F · ");
      await see(".verdict.good");

      await browser.go(new URL("#settings", local).href);
      await press("button", "Moving stones");
      await press("button", "Home");
      await press("button", "Seedling");
      await see(".pit.glowing");
      await sleep(500);
      while (!(await place(".result"))) {
        const pit = await place(".pit.glowing");
        if (pit) await browser.click(...pit);
        await sleep(100);
      }
      await press("button", "Review");
      await press(".chart");
      // The game is random, and a hard position's values are estimates, of which none is marked best.
      await see(".mark.value, .mark.bestValue");
      expect(await browser.run(`document.querySelectorAll(".stone").length`)).toBe(48);
    } finally {
      await browser.close();
    }
  });
}
