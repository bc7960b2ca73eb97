// From a lost game to its review, to the analysis board, and on to the coach.

import { altText, button, choose, move, open, pause, pit, playOut, playablePits, settle } from "./board.js";
import { expect, test } from "./fixtures.js";

test.use({ reducedMotion: "reduce" });

test("a player finds their mistake, tries two other pits, and plays on from the better", async ({ page, local }) => {
  await open(page, local, /^Daily Duel/);
  await playOut(
    page,
    (pit) => pit.click(),
    () => {},
  );
  await expect(page.locator(".duel-marks")).toBeVisible();
  await choose(page, "Review");
  await choose(page, "Biggest mistake");
  await expect(page.locator(".verdict .icon-hint, .verdict p:nth-of-type(2)")).toBeVisible();
  const position = await altText(page);
  await pause(page);
  await move(page, () => playablePits(page).last().click());
  await expect(page.locator("h1")).toHaveText("Analysis");
  await move(page, () => choose(page, "Previous"));
  await move(page, () => page.locator(".pit:has(.bestValue)").first().click());
  await choose(page, "Back to the game");
  await expect(page.locator("h1")).toHaveText("Review");
  await page.goBack();
  await choose(page, "Play from here");
  await expect(page.locator("h1")).toHaveText("Coach");
  expect(await altText(page)).not.toBe(position);
});

test("branches are kept, and the arrow keys walk them", async ({ page, local }) => {
  await open(page, local, /^Analysis/);
  await expect(pit(page, "C")).toHaveAccessibleName("C · 4, 28–20");
  await move(page, () => pit(page, "C").click());
  const afterC = await altText(page);
  await move(page, () => page.keyboard.press("ArrowLeft"));
  await move(page, () => page.keyboard.press("d"));
  await expect(page.locator(".branch .move")).toHaveText(/D/);
  await move(page, () => page.keyboard.press("ArrowUp"));
  expect(await altText(page)).toBe(afterC);
  await settle(page);
});

test("hidden scores are gone from the board, the words and the pits' names", async ({ page, local }) => {
  await open(page, local, /^Analysis/);
  await page.getByRole("switch", { name: "Show the scores" }).click();
  await expect(pit(page, "C")).toHaveAccessibleName("C · 4");
  await expect(page.getByText("28–20").locator("visible=true")).toHaveCount(0);
});

test("a position is set up, and its best line played out", async ({ page, local }) => {
  await open(page, local, /^Analysis/);
  await choose(page, "Set up");
  await page.getByLabel(/^Or paste/).fill("40 9 0 0 0 2 15 0 0 1 0 12 1 16 purple");
  await choose(page, "Analyse");
  await expect(page.getByRole("dialog").last()).toContainText("96 stones");
  await choose(page, "Close");
  await expect(page.getByLabel(/^Or paste/)).toHaveValue(/^40 9/);
  await page.getByLabel(/^Or paste/).fill("[1, 0, 0, 0, 0, 2, 15, 0, 0, 1, 0, 12, 1, 16] purple");
  await choose(page, "Analyse");
  await expect(page.locator(".verdict")).toContainText("captures 13");
  await choose(page, "Best line");
  await expect(page.locator(".verdict")).toContainText("Purple wins");
  await expect(button(page, "Play from here")).toHaveCount(0);
});

test("a best line is played a move at a time, until the viewer takes over", async ({ page, local }) => {
  await open(page, local, /^Analysis/);
  await choose(page, "Best line");
  const current = page.locator('.move[aria-current="true"]');
  await expect(current).toHaveText(/1\s+C/);
  await expect(current).toHaveText(/2\s+F/);
  await page.keyboard.press("ArrowLeft");
  await expect(current).toHaveText(/1\s+C/);
  await page.waitForTimeout(2000);
  await expect(current).toHaveText(/1\s+C/);
});

test("with the scores hidden, the first pit is a guess that gets a verdict", async ({ page, local }) => {
  await open(page, local, /^Analysis/);
  await expect(pit(page, "C")).toHaveAccessibleName("C · 4, 28–20");
  await page.getByRole("switch", { name: "Show the scores" }).click();
  await pause(page);
  await pit(page, "A").click();
  await expect(page.locator(".verdict.bad")).toContainText("Another pit is better");
  await expect(pit(page, "C")).toHaveAccessibleName("C · 4, 28–20");
  await pause(page);
  await move(page, () => pit(page, "C").click());
  await expect(pit(page, "F")).toHaveAccessibleName("F · 5");
});

test("a bad address says why when the page is loaded at it", async ({ page, local }) => {
  await open(page, local, /^Analysis/);
  const address = page.url().replace(/#.*/, "#analysis:kalah:-:CC:");
  await page.goto("about:blank");
  await page.goto(address);
  await expect(page.getByRole("dialog")).toContainText("Move 2");
});

test("a locked level names the one below it", async ({ page, local }) => {
  await open(page, local, /^Analysis/);
  await choose(page, "Home");
  await expect(page.getByText("Beat Seedling to unlock Smart.")).toBeVisible();
});
