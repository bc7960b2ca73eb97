import {
  altText,
  board,
  button,
  choose,
  countsIn,
  expectDrawn,
  move,
  open,
  openAndStopTime,
  pause,
  pit,
  playOut,
  playablePits,
  settle,
} from "./board.js";
import { expect, test } from "./fixtures.js";

const skipByKey = (page) => () => page.keyboard.press("Escape");

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } });

  test("a whole game is played by touch", async ({ page, local }) => {
    await open(page, local, /Seedling plays/);
    await playOut(
      page,
      (pit) => pit.tap(),
      () => page.locator(".letter").first().tap(),
    );
  });

  test("turning the phone in mid-sowing leaves every stone in its bowl", async ({ page, local }) => {
    await open(page, local, /^Two players/);
    await move(page, () => pit(page, "F").tap());
    await page.setViewportSize({ width: 640, height: 360 });
    await settle(page);
  });
});

test("a whole game is played by mouse, between two players", async ({ page, local }) => {
  await open(page, local, /^Two players/);
  await playOut(
    page,
    (pit) => pit.click(),
    () => page.locator(".letter").first().click(),
  );
});

test("a newcomer plays a lesson, a game and its review by keyboard", async ({ page, local }) => {
  const choose = (name) => button(page, name).first().press("Enter");
  await page.goto(local);
  await choose(/^Lessons/);
  await expect(board(page)).toBeFocused();
  await page.keyboard.press("a");
  await expect(button(page, /Next lesson|Try again/)).toBeVisible();

  await choose("Back");
  await choose("Home");
  await choose(/Seedling plays/);
  await expect(board(page)).toBeFocused();
  const sow = async (pit) => page.keyboard.press((await pit.getAttribute("aria-label"))[0]);
  await playOut(page, sow, skipByKey(page));

  await choose("Review");
  await expect(page.getByRole("slider")).toBeVisible();
  await page.keyboard.press("ArrowRight");
  await expectDrawn(page, [4, 4, 4, 4, 4, 4, 0, 4, 4, 4, 4, 4, 4, 0]);
  await expect(page.locator(".mark.value, .mark.bestValue")).toHaveCount(6);
  await move(page, () => page.keyboard.press("ArrowRight"));
  await expect(page.getByRole("slider")).toHaveAttribute("aria-valuenow", "2");
  await settle(page);
});

test("a pit lifts when it is pressed, and is not played if the pointer leaves it", async ({ page, local }) => {
  await open(page, local, /^Two players/);
  const before = await altText(page);
  await pit(page, "C").hover();
  await page.mouse.down();
  await expect(pit(page, "C")).toHaveClass(/held/);
  await pit(page, "E").hover();
  await page.mouse.up();
  await expect(page.locator(".held")).toHaveCount(0);
  await page.reload();
  await expect(board(page)).toHaveAttribute("aria-label", before);
});

test("a press on a pit during a sowing skips it and plays nothing", async ({ page, local }) => {
  await openAndStopTime(page, local);
  await move(page, () => pit(page, "C").click());
  const after = await altText(page);
  await expect(board(page)).toHaveAttribute("aria-busy");
  await pit(page, "A").click();
  await settle(page);
  await page.reload();
  await expect(board(page)).toHaveAttribute("aria-label", after);
});

test("with reduced motion the position just changes, and is marked", async ({ page, local }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open(page, local, /^Two players/);
  await move(page, () => pit(page, "B").click());
  expect(
    await page.evaluate(() => document.getAnimations().filter((each) => each.effect.target.matches(".stone")).length),
  ).toBe(0);
  await expect(page.locator(".mark.trail, .mark.trailEnd")).toHaveCount(4);
  await settle(page);
});

test("a live region tells each move", async ({ page, local }) => {
  await open(page, local, /^Two players/);
  await pit(page, "C").click();
  await expect(page.getByRole("status")).toContainText("Purple sowed C");
});

test("a hint is shown on its pit, and undo slides the stones back", async ({ page, local }) => {
  await open(page, local, /^Coach/);
  const start = countsIn(await altText(page));
  await choose(page, "Hint");
  await move(page, () => page.locator(".pit:has(.advice)").click());
  await settle(page);
  await move(page, () => choose(page, /^(Undo|Take it back)/));
  await expectDrawn(page, start);
});

test("back, forward and reload return to the same screens", async ({ page, local }) => {
  await open(page, local, /Seedling plays/);
  await move(page, () => playablePits(page).first().click());
  const position = await altText(page);
  await page.goBack();
  await expect(button(page, "Profile")).toBeVisible();
  await page.goForward();
  await expect(board(page)).toBeVisible();
  await page.reload();
  await expectDrawn(page, countsIn(position));
  expect(page.url()).not.toContain("ticket");
});

test("each of a sowing, a free turn and the switch has its effect on the sound", async ({ page, local }) => {
  await page.addInitScript(() => {
    const start = OscillatorNode.prototype.start;
    window.tones = 0;
    OscillatorNode.prototype.start = function (...args) {
      window.tones++;
      start.apply(this, args);
    };
  });
  const tonesOf = async (letter) => {
    await page.evaluate(() => (window.tones = 0));
    await move(page, () => pit(page, letter).click());
    await settle(page);
    return page.evaluate(() => window.tones);
  };
  await open(page, local, /^Two players/);
  const withFreeTurn = await tonesOf("C");
  const plain = await tonesOf("A");
  expect(withFreeTurn).toBeGreaterThan(plain);
  expect(plain).toBeGreaterThan(0);
  await page.getByRole("switch", { name: "Sound" }).click();
  expect(await tonesOf("A")).toBe(0);
});

test("the language is chosen in the settings", async ({ page, local }) => {
  await page.goto(local);
  await choose(page, "Settings");
  await choose(page, "Deutsch");
  await expect(page.locator("h1")).toHaveText("Einstellungen");
  await expect(page.locator("html")).toHaveAttribute("lang", "de");
});

test("data is exported as a file, and erased after a question", async ({ page, local }) => {
  await open(page, local, /Seedling plays/);
  await move(page, () => pit(page, "A").click());
  await choose(page, "Home");
  await choose(page, "Settings");
  const download = page.waitForEvent("download");
  await choose(page, "Export my data");
  await page.getByRole("link", { name: "Save the file" }).click();
  expect((await download).suggestedFilename()).toBe("mancala-data.json");
  await choose(page, "Close");
  await choose(page, "Erase my data");
  await choose(page, /^Yes/);
  await expect(button(page, "Profile")).toBeVisible();
  await expect(page.getByRole("heading", { name: "Open games" })).toHaveCount(0);
});

test("a duel's card is copied", async ({ page, local, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open(page, local, /^Daily Duel/);
  await playOut(page, (pit) => pit.click(), skipByKey(page));
  await expect(page.locator(".duel-marks")).toBeVisible();
  await choose(page, "Share");
  await choose(page, "Copy");
  await expect(button(page, "Copied")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain("Daily Duel");
});

test("a wrong secret says where to find the right one", async ({ page, local }) => {
  await page.goto(`${local}0`);
  await expect(page.getByText("printed when it last started")).toBeVisible();
});

test("Avalanche is chosen from the home screen, and played to its end", async ({ page, local }) => {
  await page.goto(local);
  await choose(page, /^Avalanche/);
  await choose(page, /^1 Seedling/);
  await expect(playablePits(page).first()).toBeVisible();
  await expect(page.locator("header")).toContainText("Avalanche");
  await pause(page);
  await playOut(page, (pit) => pit.click(), skipByKey(page));
});

test("with stones still, a move is still heard", async ({ page, local }) => {
  await page.addInitScript(
    () => (OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => (window.isHeard = true)),
  );
  await page.goto(local);
  await choose(page, "Settings");
  await pause(page);
  await page.getByRole("switch", { name: /^Moving stones/ }).click();
  await choose(page, "Home");
  await choose(page, /^Two players/);
  await move(page, () => choose(page, /^B · /));
  expect(await board(page).getAttribute("aria-busy")).toBeNull();
  expect(await page.evaluate(() => window.isHeard)).toBe(true);
});

test("a press on a move shows its position, in which nothing can be sown", async ({ page, local }) => {
  await open(page, local, /^Two players/);
  await move(page, () => pit(page, "C").click());
  await settle(page);
  const afterC = countsIn(await altText(page));
  await move(page, () => pit(page, "A").click());
  await settle(page);
  await choose(page, /^1 C/);
  await expectDrawn(page, afterC);
  await expect(playablePits(page)).toHaveCount(0);
  await page.keyboard.press("ArrowRight");
  await settle(page);
});
