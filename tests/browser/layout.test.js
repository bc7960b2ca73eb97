// The fullest screen of each kind, at five sizes. SCREENSHOTS=folder saves a picture of each.

import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./fixtures.js";
import { loadScreens, openWithScreens } from "./gallery.js";

const SIZES = [
  [320, 454],
  [375, 553],
  [390, 844],
  [844, 390],
  [1440, 900],
];
const READERS = [
  { language: "de", colorScheme: "dark", textSize: 100 },
  { language: "ru", colorScheme: "light", textSize: 100 },
  { language: "en", colorScheme: "light", textSize: 200 },
];
const WCAG_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];

function kindOf({ place, body }) {
  const variety = {
    game: () => [
      body.result?.mood,
      body.result?.stars > 0,
      !!body.near.clock,
      !!body.question,
      body.hasNotes,
      body.board.near,
    ],
    exercise: () => [body.mood],
    study: () => [body.grade, body.advice.length > 0],
    home: () => [body.isNewcomer, body.games.length > 0],
    help: () => [!!body.board],
  };
  return [body.kind, place.split(":")[0], ...(variety[body.kind]?.() ?? [])].join(" ");
}

/** Returns the sample of each kind that has the most words. */
function fullest(language) {
  const letters = ({ screen }) =>
    JSON.stringify(screen, (key, value) => (["board", "moves"].includes(key) ? null : value)).length;
  const samples = loadScreens()[language].samples.sort((one, other) => letters(one) - letters(other));
  const kinds = new Map(samples.map((sample) => [kindOf(sample.screen), sample]));
  return [...kinds.keys()].sort().map((kind) => kinds.get(kind));
}

/** Runs in the page, and returns what is wrong with its layout. */
function layoutFaults() {
  const faults = [];
  const top = document.querySelector("dialog") ?? document;
  const all = (selector) => [...top.querySelectorAll(selector)].filter((each) => each.checkVisibility());
  const box = (each) => each.getBoundingClientRect();
  const isInside = (inner, outer) =>
    inner.left >= outer.left - 1 &&
    inner.right <= outer.right + 1 &&
    inner.top >= outer.top - 1 &&
    inner.bottom <= outer.bottom + 1;
  if (document.documentElement.scrollWidth > innerWidth) faults.push("it scrolls sideways");
  for (const each of all("h1, h2, p, td, .button, .tab, .tile, .row, .step, .bar, .card:not(.chart, .moves)")) {
    if (each.scrollWidth > each.clientWidth + 1) faults.push(`"${each.textContent.trim().slice(0, 30)}" is clipped`);
  }
  if (all("p, small, td, .button, .badge").some((each) => parseFloat(getComputedStyle(each).fontSize) < 14))
    faults.push("text is shrunk");
  for (const each of all("button:not([aria-hidden], .move, [inert] *)")) {
    each.scrollIntoView({ block: "center" });
    const { x, y, width, height } = box(each);
    const hit = document.elementFromPoint(x + width / 2, Math.min(innerHeight - 1, y + height / 2));
    const name = each.ariaLabel ?? each.textContent.trim().slice(0, 30);
    if (!each.contains(hit)) faults.push(`"${name}" is out of reach`);
    if (Math.min(width, height) < 43.5) faults.push(`"${name}" is under 44 px`);
  }
  scrollTo(0, 0);
  const [board] = all("#board");
  if (board && !all(".mark, .count, .bowl").every((each) => isInside(box(each), box(board))))
    faults.push("something leaves the board");
  return faults;
}

test.use({ reducedMotion: "reduce" });

for (const [width, height] of SIZES) {
  for (const { language, colorScheme, textSize } of READERS) {
    test(`nothing is clipped at ${width}×${height} in ${language} at ${textSize}%`, async ({ page, local }) => {
      await page.setViewportSize({ width, height });
      await page.emulateMedia({ colorScheme });
      const show = await openWithScreens(page, local, language);
      await page.evaluate((size) => (document.documentElement.style.fontSize = `${size}%`), textSize);
      const faults = [];
      for (const [index, { name, screen }] of fullest(language).entries()) {
        await show({ ...screen, place: String(index) });
        faults.push(...(await page.evaluate(layoutFaults)).map((fault) => `${index} ${name}: ${fault}`));
        if (process.env.SCREENSHOTS) {
          await page.screenshot({ path: `${process.env.SCREENSHOTS}/${width}-${language}/${index}.png` });
        }
      }
      expect(faults).toEqual([]);
    });
  }
}

test("the board stays put as a game's text changes", async ({ page, local }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  const show = await openWithScreens(page, local, "ru");
  const boxes = new Set();
  for (const { screen } of loadScreens().ru.samples.filter(({ name }) => name.startsWith("coach"))) {
    if (screen.body.kind !== "game" || screen.body.result) continue;
    await show(screen);
    boxes.add(JSON.stringify(await page.locator("#board").boundingBox()));
  }
  expect(boxes.size).toBe(1);
});

for (const colorScheme of ["light", "dark"]) {
  test(`each kind of screen meets WCAG 2.2 AA in ${colorScheme}`, async ({ page, local }) => {
    await page.setViewportSize({ width: 375, height: 553 });
    await page.emulateMedia({ colorScheme });
    const show = await openWithScreens(page, local, "en");
    const faults = [];
    for (const { name, screen } of fullest("en")) {
      await show(screen);
      const { violations } = await new AxeBuilder({ page }).setLegacyMode().withTags(WCAG_AA).analyze();
      faults.push(...violations.map(({ id, nodes }) => `${name}: ${id}: ${nodes[0].html}`));
    }
    expect(faults).toEqual([]);
  });
}
