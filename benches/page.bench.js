// The page's size and speed, on a phone's screen. Run it with `npm run bench`.

import { button, open } from "../tests/browser/board.js";
import { expect, test } from "../tests/browser/fixtures.js";
import { loadScreens, openWithScreens } from "../tests/browser/gallery.js";

const FRAME_MS = 1000 / 60;

test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 }, deviceScaleFactor: 2 });

async function slowDown(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 2 });
  return devtools;
}

test("the first load", async ({ page, local }) => {
  await open(page, local, /Seedling plays/);
  const bytes = await page.evaluate(() =>
    performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0),
  );
  console.log(`=> home and a first board transfer ${Math.round(bytes / 1000)} KB`);
  expect(bytes).toBeLessThanOrEqual(150_000);
});

test("a pit's reaction to a touch", async ({ page, local }) => {
  await open(page, local, /^Two players/);
  const devtools = await slowDown(page);
  await page.evaluate(() => {
    window.reactions = [];
    addEventListener("pointerdown", (event) =>
      requestAnimationFrame(() => {
        const isMoving = document.querySelector(".stone[data-hole='2']").getAnimations().length > 0;
        window.reactions.push({ ms: performance.now() - event.timeStamp, isMoving });
      }),
    );
  });
  const { x, y } = await button(page, "C · 4").boundingBox();
  for (let touch = 0; touch < 21; touch++) {
    await page.waitForTimeout(300);
    await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: x + 60, y: y + 20 }] });
    await page.waitForTimeout(100);
    await devtools.send("Input.dispatchTouchEvent", { type: "touchCancel", touchPoints: [] });
  }
  const reactions = await page.evaluate(() => window.reactions);
  const median = reactions.map(({ ms }) => ms).sort((a, b) => a - b)[10];
  console.log(`=> the stones rise in the first frame after a touch, a median ${median.toFixed(1)} ms later`);
  expect(reactions.every(({ isMoving }) => isMoving)).toBe(true);
});

/** Returns a board before and after Purple sows 20 stones from A. */
function longSowing(screen) {
  const before = [20, 2, 2, 2, 2, 2, 3, 2, 2, 2, 2, 2, 2, 3];
  const path = Array.from({ length: 20 }, (_, stone) => (stone + 1) % 13);
  const after = before.map((stones, hole) => (hole === 0 ? 0 : stones) + path.filter((each) => each === hole).length);
  const events = [{ kind: "lift", hole: 0 }, ...path.map((hole) => ({ kind: "drop", hole }))];
  const withBoard = (changes) => ({
    ...screen,
    body: { ...screen.body, board: { ...screen.body.board, ...changes } },
  });
  return [
    withBoard({ holes: before, sowings: [] }),
    withBoard({ holes: after, sowings: [{ before, side: "purple", events }] }),
  ];
}

test("a sowing of 20 stones", async ({ page, local }) => {
  const show = await openWithScreens(page, local, "en");
  const [before, after] = longSowing(
    loadScreens().en.samples.find(({ screen }) => screen.place.startsWith("game")).screen,
  );
  await page.locator("h1").tap();
  await slowDown(page);
  const gaps = [];
  for (let round = 0; round < 5; round++) {
    await show(before);
    await page.waitForTimeout(1000);
    await show(after);
    const frames = await page.evaluate(async () => {
      const times = [];
      while (document.getElementById("board").ariaBusy) times.push(await new Promise(requestAnimationFrame));
      return times;
    });
    gaps.push(...frames.slice(1).map((time, index) => time - frames[index]));
  }
  const rate = (1000 * gaps.length) / gaps.reduce((sum, gap) => sum + gap);
  const late = gaps.filter((gap) => gap > 1.5 * FRAME_MS).length;
  console.log(
    `=> ${rate.toFixed(1)} frames a second with the processor slowed twofold; ${late} of ${gaps.length} were late`,
  );
  expect(rate).toBeGreaterThan(58);
});
