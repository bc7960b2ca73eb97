// Every screen of the gallery, at three sizes. SCREENSHOTS=folder saves a picture of each.

import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./fixtures.js";
import { loadScreens, openWithScreens } from "./gallery.js";

const SIZES = [
  { width: 360, height: 640 },
  { width: 844, height: 390 },
  { width: 1440, height: 900 },
];
const WCAG_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];

/** Runs in the page, and returns what is wrong with its layout. */
function layoutFaults() {
  const faults = [];
  const all = (selector) => [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility());
  const isInside = (inner, outer) =>
    inner.left >= outer.left - 1 &&
    inner.right <= outer.right + 1 &&
    inner.top >= outer.top - 1 &&
    inner.bottom <= outer.bottom + 1;
  const box = (each) => each.getBoundingClientRect();
  if (document.documentElement.scrollWidth > innerWidth) faults.push("it scrolls sideways");
  if (!isInside(box(all("h1")[0]), box(all("header")[0]))) faults.push("the title is clipped");
  const [board] = all("#board");
  if (!board) return faults;

  const viewport = new DOMRect(0, 0, innerWidth, innerHeight);
  if (!all("#board, #buttons .button").every((each) => isInside(box(each), viewport))) faults.push("it overflows");
  if (!all(".status, .mark, .count, .banner").every((each) => isInside(box(each), box(board))))
    faults.push("a label leaves the board");
  const { place } = document.body.dataset;
  const isSmall = (pit) => Math.min(box(pit).width, box(pit).height) < 44;
  // The rules' board is an illustration, which nobody presses.
  if (place !== "rules" && all(".pit").some(isSmall)) faults.push("a pit is under 44 px");
  const [text] = all("#text");
  const isGame = ["game", "lesson", "puzzle"].includes(place);
  if (isGame && text.scrollHeight > text.clientHeight + 1)
    faults.push(`the text needs ${text.scrollHeight - text.clientHeight} px more`);
  return faults;
}

test.use({ reducedMotion: "reduce" });

for (const viewport of SIZES) {
  for (const [language, colorScheme] of [
    ["en", "light"],
    ["de", "dark"],
    ["ru", "light"],
  ]) {
    test(`nothing is clipped at ${viewport.width}×${viewport.height} in ${language}`, async ({ page, local }) => {
      await page.setViewportSize(viewport);
      await page.emulateMedia({ colorScheme });
      const show = await openWithScreens(page, local, language);
      const faults = [];
      const boards = new Set();
      for (const [index, { name, screen }] of loadScreens()[language].entries()) {
        await show(screen);
        faults.push(...(await page.evaluate(layoutFaults)).map((fault) => `${index} ${name}: ${fault}`));
        if (screen.place.startsWith("game")) boards.add(JSON.stringify(await page.locator("#board").boundingBox()));
        if (process.env.SCREENSHOTS) {
          await page.screenshot({ path: `${process.env.SCREENSHOTS}/${viewport.width}-${language}/${index}.png` });
        }
      }
      expect(faults).toEqual([]);
      expect(boards.size, "the board stays put").toBe(1);
    });
  }
}

for (const colorScheme of ["light", "dark"]) {
  test(`each kind of screen meets WCAG 2.2 AA in ${colorScheme}`, async ({ page, local }) => {
    await page.setViewportSize(SIZES[0]);
    await page.emulateMedia({ colorScheme });
    const show = await openWithScreens(page, local, "en");
    const kindOf = ({ screen }) =>
      `${screen.place.split(":")[0]} ${screen.content.board?.ending} ${Boolean(screen.content.board?.clock)}`;
    const kinds = new Map(loadScreens().en.map((sample) => [kindOf(sample), sample]));
    expect(kinds.size).toBeGreaterThan(12);
    for (const { name, screen } of kinds.values()) {
      await show(screen);
      const { violations } = await new AxeBuilder({ page }).withTags(WCAG_AA).analyze();
      expect(
        violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
        name,
      ).toEqual([]);
    }
  });
}
