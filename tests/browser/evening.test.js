// Two members' evening, on the page from the first link on.

import { altText, button, choose, move, pause, playablePits } from "./board.js";
import { expect, test } from "./fixtures.js";

async function resign(page) {
  await choose(page, "Resign");
  await choose(page, "Yes, resign");
}

async function sow(page) {
  await expect(playablePits(page).first()).toBeVisible();
  await pause(page);
  await move(page, () => playablePits(page).first().click());
}

test("a match, its rematch, a knockout and the next day's duel", async ({ browser, discord }) => {
  const [ann, bo] = await Promise.all(
    [0, 1].map(async () => (await browser.newContext({ reducedMotion: "reduce" })).newPage()),
  );
  const message = await discord.versus("Ann", "Bo");
  await ann.goto(await discord.link("Ann", message));
  await bo.goto(await discord.link("Bo", message));
  await sow(ann);
  await expect(bo.locator(".bar.near")).toContainText("Your move");
  await expect(bo.locator(".pit.near").first()).toHaveClass(/navy/);
  await resign(bo);
  await choose(ann, "Rematch");
  await choose(bo, "Rematch");
  await sow(bo);
  await resign(ann);

  await discord.slash("Admin", "admin tournament", { format: "knockout", starts: 1 });
  const [card] = (await discord.find("knockout")).filter(({ text }) => !text.includes("http"));
  for (const who of ["Ann", "Bo"]) await discord.press(who, card, "Join");
  await discord.pass(60);
  for (const page of [ann, bo]) {
    await choose(page, /^A game is waiting/);
    await expect(page.locator("h1")).toContainText("knockout");
  }
  await resign(bo);
  await expect(ann.locator(".result")).toContainText(/You win/);

  await discord.pass(24 * 3600);
  await discord.restart();
  const bookmark = await ann.context().newPage();
  await bookmark.goto(new URL("/", ann.url()).href);
  await expect(button(bookmark, "Leaderboard")).toBeVisible();
  await choose(bookmark, /^Daily Duel/);
  await expect(bookmark.locator("header")).toContainText("8 Mar 2026");
  expect(await altText(bookmark)).toContain("Purple to move");
});

test("a hidden tab's title says when it is its member's move", async ({ page, discord }) => {
  const message = await discord.versus("Ann", "Bo");
  await page.goto(await discord.link("Bo", message));
  await expect(page).toHaveTitle(/^Match/);
  await page.evaluate(() => Object.defineProperty(document, "hidden", { value: true }));
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect(page).toHaveTitle(/^Match/);
  await discord.press("Ann", message, "A");
  await expect(page).toHaveTitle(/^● Your move/);
});
