// A press does what its control showed, once.

import {
  altText,
  board,
  button,
  choose,
  move,
  open,
  openAndStopTime,
  pause,
  pit,
  playablePits,
  settle,
} from "./board.js";
import { expect, test } from "./fixtures.js";

// A stray press is a fault even if it happens only now and then.
test.describe.configure({ retries: 0 });

test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 664 } });

const centre = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });

/** Returns a function that puts fingers down on these points, or with none lifts them all. */
async function fingers(page) {
  const devtools = await page.context().newCDPSession(page);
  return (...points) =>
    devtools.send("Input.dispatchTouchEvent", {
      type: points.length > 0 ? "touchStart" : "touchEnd",
      touchPoints: points.map((point, id) => ({ ...point, id })),
    });
}

test("a question's answer ignores a tap that comes as it appears", async ({ page, local }) => {
  await openAndStopTime(page, local);
  await button(page, "Resign").tap();
  const { x, y } = centre(await button(page, "Yes, resign").boundingBox());
  await expect(button(page, "Keep playing")).toBeFocused();
  await page.clock.runFor(200);
  await page.touchscreen.tap(x, y);
  await expect(page.getByRole("dialog")).toBeVisible();

  await page.clock.runFor(300);
  await page.touchscreen.tap(x, y);
  await expect(page.locator(".result")).toBeVisible();
});

test("two fingers on two pits sow neither", async ({ page, local }) => {
  await open(page, local, /^Two players/);
  const [touch, before] = [await fingers(page), await altText(page)];
  const points = [centre(await pit(page, "A").boundingBox()), centre(await pit(page, "D").boundingBox())];
  await touch(points[0]);
  await touch(...points);
  await touch();
  await page.reload();
  await expect(board(page)).toHaveAttribute("aria-label", before);
});

test("a second button of the mouse cancels a press", async ({ page, local }) => {
  await open(page, local, /^Two players/);
  const before = await altText(page);
  await pit(page, "A").hover();
  await page.mouse.down();
  await page.mouse.down({ button: "right" });
  await page.mouse.up({ button: "right" });
  await page.mouse.up();
  await page.reload();
  await expect(board(page)).toHaveAttribute("aria-label", before);
});

test("while stones move, the buttons are the old ones, and are disabled", async ({ page, local }) => {
  await openAndStopTime(page, local);
  await move(page, () => pit(page, "F").tap());
  await expect(button(page, "Resign")).toBeDisabled();
  await button(page, "Resign").tap({ force: true });
  await expect(board(page)).toHaveAttribute("aria-busy");
});

test("a letter sows after a button has taken the focus", async ({ page, local }) => {
  await open(page, local, /^Coach/);
  await choose(page, "Hint");
  await expect(page.locator(".mark.advice")).toBeVisible();
  await move(page, () => page.keyboard.press("c"));
});

/** Returns a seeded source of numbers from 0 up to 1. */
function random(seed) {
  return () => (seed = (seed * 48271) % 2147483647) / 2147483647;
}

// Each action is matched with the label of the button that it may come from.
const COSTLY = {
  ":resign:": "Yes, resign",
  ":hint": "Hint",
  ":undo": "Undo",
  ":take-back": "Take it back",
  "swap:": "Resign and start",
};

for (const [seed, start] of ["versus", "daily", "coach", "puzzle", "learn", "analysis"].entries()) {
  test(`a monkey that starts at ${start} does nothing that it did not press`, async ({ page, discord }) => {
    const message =
      start === "versus"
        ? await discord.versus("Ann", "Bo")
        : await discord.slash("Ann", ["daily", "coach"].includes(start) ? start : "menu");
    const sent = [];
    page.on("websocket", (socket) => socket.on("framesent", ({ payload }) => sent.push(JSON.parse(payload).action)));
    await page.goto(await discord.link("Ann", message));
    const tile = { puzzle: /^Puzzle/, learn: /^Lessons/, analysis: /^Analysis/ }[start];
    if (tile) await choose(page, tile);
    const [next, touch] = [random(seed + 7), await fingers(page)];

    /** Picks a button that is on show, and returns its middle and the labels of all that are. */
    const aim = async () => {
      const buttons = await page.evaluate(() =>
        [...(document.querySelector("dialog") ?? document).querySelectorAll("button:not([aria-hidden])")]
          .filter(
            (each) =>
              each.checkVisibility() && !/Sign out|Deutsch|^[^A-Z]*$/.test(each.textContent + (each.ariaLabel ?? "")),
          )
          .map((each) => ({ label: each.textContent.trim(), box: each.getBoundingClientRect().toJSON() }))
          .filter(({ box }) => box.top >= 0 && box.bottom < innerHeight),
      );
      const chosen = buttons[Math.floor(next() * buttons.length)];
      return chosen && { ...centre(chosen.box), label: chosen.label };
    };
    const tap = ({ x, y }) => page.touchscreen.tap(x, y);
    const antics = [
      tap,
      tap,
      async (at) => {
        await tap(at);
        await page.waitForTimeout(50 + 150 * next());
        await tap(at);
      },
      async ({ x, y }) => {
        await touch({ x, y }, { x: 200, y: 300 });
        await touch();
      },
      () => page.evaluate(() => history.length > 2 && navigation.canGoBack && history.back()),
      async () => {
        discord.proxy.cut();
        discord.proxy.mend();
        if (next() < 0.5) await page.reload();
      },
    ];

    for (let step = 0; step < 25; step++) {
      if (next() < 0.7) await pause(page);
      const at = await aim();
      if (!at || page.url().includes("settings")) {
        await page.evaluate(() => (location.hash = "menu"));
        continue;
      }
      sent.length = 0;
      await antics[Math.floor(next() * antics.length)](at);
      await page.waitForTimeout(60);
      for (const [part, label] of Object.entries(COSTLY)) {
        if (sent.some((action) => action?.includes(part))) expect(at.label).toContain(label);
      }
    }
    await expect(page.getByRole("alert")).toBeEmpty();
    await pause(page);
    if (await playablePits(page).count()) await settle(page);
  });
}
