// Reading and playing the board, as a player would.

import { expect } from "@playwright/test";

export const board = (page) => page.locator("#board");
export const button = (page, name) => page.getByRole("button", { name });
export const pit = (page, letter) => button(page, new RegExp(`^${letter} · `));
export const playablePits = (page) => page.locator(".pit:not([aria-disabled])");
export const altText = (page) => board(page).getAttribute("aria-label");

/** Returns the fourteen counts that an English alt text gives, counter-clockwise from Purple's A. */
export function countsIn(text) {
  const numbers = text.match(/\d+/g).map(Number);
  return [...numbers.slice(0, 7), ...numbers.slice(7, 13).reverse(), numbers[13]];
}

/** Returns how many stones really lie in each bowl on the screen, and what each count says. */
function drawn(page) {
  return page.evaluate(() => {
    const centres = [...document.querySelectorAll(".stone")].map((stone) => {
      const box = stone.getBoundingClientRect();
      return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    });
    const holes = [...document.querySelectorAll(".hole")].sort((a, b) => a.dataset.hole - b.dataset.hole);
    const stones = holes.map((hole) => {
      const bowl = hole.querySelector(".bowl").getBoundingClientRect();
      return centres.filter(({ x, y }) => x > bowl.left && x < bowl.right && y > bowl.top && y < bowl.bottom).length;
    });
    return { stones, counts: holes.map((hole) => Number(hole.querySelector(".count").textContent)) };
  });
}

export async function expectDrawn(page, counts) {
  await expect.poll(() => drawn(page), { intervals: [50] }).toEqual({ stones: counts, counts });
}

/** Waits for the stones to stop, and checks them against the server's own words for the position. */
export async function settle(page) {
  await expect(board(page)).not.toHaveAttribute("aria-busy");
  await expectDrawn(page, countsIn(await altText(page)));
}

/** Makes a move, and waits for its answer to arrive. */
export async function move(page, act) {
  const before = await altText(page);
  await act();
  await expect(board(page)).not.toHaveAttribute("aria-label", before);
}

/** Waits out the moment in which a button that is new at its place ignores the pointer. */
export const pause = (page) => page.waitForTimeout(450);

/** Presses a button by its name, as someone who has read it would. */
export async function choose(page, name) {
  const target = button(page, name).first();
  await expect(target).toBeEnabled();
  await pause(page);
  await target.click();
}

export async function open(page, url, tile) {
  await page.goto(url);
  await choose(page, tile);
  await expect(playablePits(page).first()).toBeVisible();
  await pause(page);
}

/** Plays to the end. It watches the first sowings in full, and skips the rest. */
export async function playOut(page, sow, skip) {
  for (let turn = 0; !(await altText(page)).includes("Game over"); turn++) {
    const pits = await playablePits(page).all();
    await move(page, () => sow(pits[turn % pits.length]));
    if (turn >= 2 && (await board(page).getAttribute("aria-busy"))) await skip();
    await settle(page);
  }
  await expect(page.locator(".result")).toBeVisible();
}

/** Opens a game on one device, and stops the page's clock, so that a sowing lasts until it is skipped. */
export async function openAndStopTime(page, url) {
  await page.clock.install();
  await open(page, url, /^Two players/);
  await page.clock.pauseAt(Date.now() + 2000);
}
