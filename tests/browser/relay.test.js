// Avalanche's longest relay and longest turn, on the page's own clock.

import { board, settle } from "./board.js";
import { expect, test } from "./fixtures.js";
import { loadScreens, openWithScreens } from "./gallery.js";

for (const name of ["the longest relay", "the longest turn"]) {
  test(`${name} plays out in under ten seconds`, async ({ page, local }) => {
    const { screen } = loadScreens().en.samples.find((sample) => sample.name === `avalanche: ${name}`);
    const before = structuredClone(screen);
    Object.assign(before.body.board, { holes: screen.body.board.sowings[0].before, sowings: [] });
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(60_000);
    const show = await openWithScreens(page, local, "en");
    await show(before);

    await show(screen);
    await page.clock.runFor(5000);
    await expect(board(page)).toHaveAttribute("aria-busy");
    await page.clock.runFor(4500);
    await settle(page);
  });
}
