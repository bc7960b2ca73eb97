// Photographs the README's pictures. Run it with `npx playwright test benches/readme`.

import { choose, move, open, pause, pit, playOut, settle } from "../tests/browser/board.js";
import { expect, test } from "../tests/browser/fixtures.js";

const image = (name) => `docs/images/${name}.png`;
const dataUrl = (bytes) => `data:image/png;base64,${Buffer.from(bytes).toString("base64")}`;

/** Draws a message from the stand-in much as Discord's dark theme would. */
function channel({ text, picture, rows }) {
  const markdown = text
    .replace(/\*\*(.*?)\*\*/g, "<b>$1</b>")
    .replace(/^-# (.*)$/gm, "<small>$1</small>")
    .replace(/\\/g, "");
  const colours = { 1: "#5865f2", 2: "#4e5058", 3: "#248046" };
  const button = ({ label, style, disabled }) =>
    `<span style="background: ${colours[style]}; opacity: ${disabled ? 0.5 : 1}; padding: 7px 16px; border-radius: 6px">${label}</span>`;
  const row = ({ components }) =>
    `<div style="display: flex; gap: 8px; margin-top: 8px">${components.map(button).join("")}</div>`;
  return `<body style="margin: 16px; background: #313338; color: #f2f3f5; font: 14px/1.4 sans-serif">
    <b>Mancala</b> <small style="background: #5865f2; padding: 1px 4px; border-radius: 3px">APP</small>
    <div style="white-space: pre-wrap; margin: 4px 0 8px">${markdown}</div>
    <img src="${dataUrl(picture)}" style="display: block; width: 100%; border-radius: 8px">${rows.map(row).join("")}`;
}

test.use({ deviceScaleFactor: 1.5, reducedMotion: "reduce" });

test("a game and the daily card", async ({ page, discord }) => {
  await discord.press("Admin", await discord.slash("Admin", "admin setup"), "Post it here");
  for (const [day, players] of [
    [7, { Ann: true, Bo: false }],
    [8, { Cy: true, Ann: true, Di: false }],
  ]) {
    for (const [who, wins] of Object.entries(players)) await discord.duel(who, day, wins);
    await discord.pass(day === 7 ? 24 * 3600 : 60);
  }
  let game = await discord.slash("Ann", "play");
  for (const letter of "CFE") game = await discord.press("Ann", game, letter);
  const card = (await discord.find("**Yesterday**")).pop();
  await page.setViewportSize({ width: 440, height: 650 });
  for (const [name, message] of Object.entries({ game, card })) {
    await page.setContent(channel(message));
    await page.screenshot({ path: image(name) });
  }
});

test("the live board on a phone", async ({ page, discord, local }) => {
  await page.setViewportSize({ width: 390, height: 800 });
  await discord.duel("Ann", 7, true);
  await discord.pass(24 * 3600);
  const message = await discord.versus("Ann", "Bo");
  for (const [who, letter] of [
    ["Ann", "C"],
    ["Ann", "F"],
    ["Bo", "E"],
    ["Bo", "F"],
  ]) {
    await discord.press(who, await discord.read(message), letter);
  }
  await page.goto(await discord.link("Ann", await discord.read(message)));
  await expect(page.locator(".clock.running")).toBeVisible();
  const game = await page.screenshot();
  await choose(page, "Home");
  await expect(page.locator(".games")).toBeVisible();
  await page.mouse.move(0, 0);
  const home = await page.screenshot();

  await open(page, local, /^Daily Duel/);
  await playOut(
    page,
    (each) => each.click(),
    () => {},
  );
  await expect(page.locator(".duel-marks")).toBeVisible();
  await choose(page, "Review");
  await choose(page, "Biggest mistake");
  await expect(page.locator(".bestValue").first()).toBeVisible();
  await page.mouse.move(0, 0);
  const review = await page.screenshot();

  const phone = (bytes) => `<img src="${dataUrl(bytes)}" style="width: 260px; border-radius: 14px">`;
  await page.goto("about:blank");
  await page.setViewportSize({ width: 844, height: 566 });
  await page.setContent(
    `<body style="display: flex; gap: 16px; margin: 16px; background: #2a170c">${[home, game, review].map(phone).join("")}`,
  );
  await page.screenshot({ path: image("phone") });
});

test("the analysis board", async ({ page, local }) => {
  await page.setViewportSize({ width: 1060, height: 510 });
  await open(page, local, /^Analysis/);
  for (const key of ["c", "f", "e", "ArrowLeft", "ArrowLeft", "d", "e"])
    await move(page, () => page.keyboard.press(key));
  await expect(page.getByRole("button", { name: "Best line" })).toBeEnabled();
  await expect(pit(page, "A")).toBeVisible();
  await settle(page);
  await pause(page);
  await page.screenshot({ path: image("analysis") });
});
