// The page beside Discord, and through failures.

import { spawn } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { altText, board, button, choose, countsIn, expectDrawn, move, pause, playablePits, settle } from "./board.js";
import { expect, freePort, startBot, test } from "./fixtures.js";

/** Opens a game of two players on one device, and begins a sowing from F. Returns its message. */
async function beginSowing(page, discord) {
  const message = await discord.slash("Ann", "local");
  await page.goto(await discord.link("Ann", message));
  await expect(playablePits(page)).toHaveCount(6);
  await pause(page);
  await move(page, () => button(page, "F · 4").click());
  return message;
}

const AFTER_F = [4, 4, 4, 4, 4, 0, 1, 5, 5, 5, 4, 4, 4, 0];

async function expectPlayedOnceAndPlayable(page) {
  await expect(page.getByRole("alert")).toBeEmpty();
  await expectDrawn(page, AFTER_F);
  await settle(page);
  await pause(page);
  await move(page, () => playablePits(page).first().click());
}

test("two pages and Discord follow one game", async ({ page, context, discord }) => {
  const message = await discord.versus("Ann", "Bo");
  const onlooker = await context.newPage();
  await page.goto(await discord.link("Ann", message));
  await onlooker.goto(await discord.link("Cy", message));
  await page.bringToFront();
  await expect(page.getByRole("timer")).toHaveText(/^(10:00|9:\d\d)$/);
  await pause(page);
  for (let turn = 0; turn < 8; turn++) {
    const position = await altText(page);
    const navysPit = "FEDCBA"[
      countsIn(position)
        .slice(7)
        .findIndex((stones) => stones > 0)
    ];
    const isAnns = position.includes("Purple to move");
    await move(page, () => (isAnns ? playablePits(page).first().click() : discord.press("Bo", message, navysPit)));
    await settle(page);
    const counts = countsIn(await altText(page));
    await expectDrawn(onlooker, counts);
    await expect.poll(async () => countsIn((await discord.read(message)).altText)).toEqual(counts);
  }
  await expect(playablePits(onlooker)).toHaveCount(0);
  await expect(onlooker.locator("header")).toContainText("Watching");
});

test("a name is shown as text", async ({ page, discord }) => {
  const name = "<img src=x> **b**";
  await page.goto(await discord.link("Ann", await discord.versus("Ann", name)));
  await expect(page.locator(".bar.far")).toContainText(name);
});

test("a reload in mid-sowing shows the position after it", async ({ page, discord }) => {
  await beginSowing(page, discord);
  await page.reload();
  await expectPlayedOnceAndPlayable(page);
});

test("a cut connection is said, takes no move, and mends itself", async ({ page, discord }) => {
  await beginSowing(page, discord);
  discord.proxy.cut();
  await expect(page.getByRole("alert")).toContainText("trying again");
  await settle(page);
  await playablePits(page).first().click();
  discord.proxy.mend();
  await expectPlayedOnceAndPlayable(page);
});

test("a restart in mid-sowing loses nothing and asks for no new link", async ({ page, discord }) => {
  await beginSowing(page, discord);
  await discord.restart();
  await expectPlayedOnceAndPlayable(page);
});

test("a move made in Discord while the page was away is there when it returns", async ({ page, discord }) => {
  const message = await beginSowing(page, discord);
  discord.proxy.cut();
  const caughtUp = await discord.press("Ann", message, "A");
  const next = await discord.press("Ann", caughtUp, "B");
  discord.proxy.mend();
  await expectDrawn(page, countsIn(next.altText));
});

test("a page that is left open across an upgrade loads the new one", async ({ page, discord }) => {
  await beginSowing(page, discord);
  await page.evaluate(() => (document.documentElement.dataset.version = "old"));
  const reloaded = page.waitForEvent("load");
  await discord.restart();
  await reloaded;
  await expectPlayedOnceAndPlayable(page);
});

test("a spent link signs no browser out, and tells another how to get a new one", async ({
  page,
  browser,
  discord,
}) => {
  const link = await discord.link("Ann", await discord.slash("Ann", "menu"));
  for (const again of [page, page, await page.context().newPage()]) {
    await again.goto(link);
    await expect(button(again, "Profile")).toBeVisible();
  }
  const stranger = await browser.newPage();
  await stranger.goto(link);
  await expect(stranger.getByText("This link has been used")).toBeVisible();
});

test("a page whose first socket fails says so, in the browser's language", async ({ browser, discord }) => {
  const page = await browser.newPage({ locale: "de" });
  await page.routeWebSocket(/socket/, (socket) => socket.close());
  await page.goto(await discord.link("Ann", await discord.slash("Ann", "menu")));
  await expect(page.getByRole("alert")).toContainText("Ich erreiche den Bot nicht");
});

test("signing out says so", async ({ page, discord }) => {
  await page.goto(await discord.link("Ann", await discord.slash("Ann", "menu")));
  await choose(page, "Settings");
  await choose(page, "Sign out everywhere");
  await expect(page.getByText("This browser is not signed in")).toBeVisible();
});

test("the manual's lines for Caddy serve the board over HTTPS", async ({ browser }, info) => {
  const [port, httpsPort] = [await freePort(), await freePort()];
  const site = readFileSync("docs/hosting.md", "utf8")
    .match(/```caddyfile\n(.*?)```/s)[1]
    .replace("mancala.example.org", `localhost:${httpsPort}`)
    .replace("8644", port);
  const options = "{\nadmin off\nskip_install_trust\nauto_https disable_redirects\ndefault_bind 127.0.0.1\n}\n";
  mkdirSync(info.outputDir, { recursive: true });
  writeFileSync(info.outputPath("Caddyfile"), options + site);
  const env = { PATH: process.env.PATH, HOME: info.outputDir };
  const caddy = spawn("caddy", ["run"], { cwd: info.outputDir, env, stdio: "ignore" });
  const bot = startBot(`127.0.0.1:${port}`, `https://localhost:${httpsPort}`);
  try {
    const page = await browser.newPage({ ignoreHTTPSErrors: true });
    const link = await bot.link("Ann", await bot.slash("Ann", "play"));
    await expect(() => page.goto(link)).toPass();
    await expect(board(page)).toBeVisible();
    await pause(page);
    await move(page, () => playablePits(page).first().click());
    await settle(page);
  } finally {
    caddy.kill();
    await bot.stop();
  }
});

test("the manual's lines for nginx serve the board", async ({ page }, info) => {
  const [port, publicPort] = [await freePort(), await freePort()];
  const location = readFileSync("docs/hosting.md", "utf8")
    .match(/```nginx\n(.*?)```/s)[1]
    .replace("8644", port);
  const server = `server { listen 127.0.0.1:${publicPort}; ${location} }`;
  mkdirSync(info.outputDir, { recursive: true });
  writeFileSync(
    info.outputPath("nginx.conf"),
    `daemon off; master_process off; pid nginx.pid; events {} http { access_log off; ${server} }`,
  );
  const nginx = spawn("/usr/sbin/nginx", ["-p", info.outputDir, "-c", "nginx.conf", "-e", "stderr"], {
    stdio: "inherit",
  });
  const bot = startBot(`127.0.0.1:${port}`, `http://localhost:${publicPort}`);
  try {
    const link = await bot.link("Ann", await bot.slash("Ann", "play"));
    await expect(() => page.goto(link)).toPass();
    await expect(board(page)).toBeVisible();
    await pause(page);
    await move(page, () => playablePits(page).first().click());
  } finally {
    nginx.kill();
    await bot.stop();
  }
});
