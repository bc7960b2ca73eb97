// A screen's text and buttons, as elements.

/** @import { ButtonData, LineData, SectionData, LanguageData, TileData } from "./protocol.js" */
import { element } from "./dom.js";
import { render } from "./spans.js";

/** @typedef {(action: string) => void} Press */

/**
 * @param {string} label
 * @param {() => void} onClick
 * @param {string} [style]
 * @returns {HTMLButtonElement}
 */
export function plainButton(label, onClick, style = "plain") {
  const made = element("button", `button ${style}`, label);
  made.onclick = onClick;
  return made;
}

/**
 * @param {ButtonData} data
 * @param {Press} press
 * @returns {HTMLButtonElement}
 */
export function button(data, press) {
  const made = plainButton(data.label, () => press(data.action), data.style);
  made.disabled = !data.enabled;
  return made;
}

/**
 * @param {LineData} data
 * @param {Press} press
 * @returns {HTMLElement}
 */
export function line(data, press) {
  const isHeading = data.spans.length === 1 && data.spans[0].kind === "bold";
  if (!data.button) return element("p", isHeading ? "subheading" : "", ...render(data.spans));
  const row = button(data.button, press);
  row.classList.replace("button", "entry");
  row.replaceChildren(...render(data.spans));
  return row;
}

/**
 * @param {SectionData} data
 * @param {Press} press
 * @returns {HTMLElement}
 */
export function section(data, press) {
  const tiles = data.tiles.map((each) => tile(each, press));
  return element("section", "", element("h2", "", data.heading), element("div", "tiles", ...tiles));
}

/**
 * @param {TileData} data
 * @param {Press} press
 * @returns {HTMLElement}
 */
function tile(data, press) {
  const made = button(data.button, press);
  made.classList.replace("button", "tile");
  const stones = Array.from({ length: data.stones }, () => element("span", data.side));
  const emblem = element("span", `emblem of-${data.stones}`, ...stones);
  const label = element("strong", "", data.button.label);
  made.replaceChildren(emblem, element("span", "about", label, element("span", "", ...render(data.detail))));
  return made;
}

/**
 * @param {string} label
 * @param {LanguageData[]} languages
 * @param {(tag: string | null) => void} choose
 * @returns {HTMLElement}
 */
export function languagePicker(label, languages, choose) {
  const options = languages.map(({ name, tag, isChosen }) => new Option(name, tag ?? "", false, isChosen));
  const picker = element("select", "", ...options);
  picker.onchange = () => choose(picker.value || null);
  return element("label", "entry", element("strong", "", label), picker);
}

/**
 * Replaces an element's children. If one of them had the focus, its successor gets it.
 * @param {HTMLElement} parent
 * @param {Node[]} children
 * @returns {void}
 */
export function replaceKeepingFocus(parent, children) {
  const controls = () => [...parent.querySelectorAll("button, select")].filter((each) => each instanceof HTMLElement);
  const before = controls();
  const focused = before.findIndex((control) => control === document.activeElement);
  parent.replaceChildren(...children);
  if (focused < 0) return;
  const after = controls();
  const namesake = after.find((control) => control.textContent === before[focused].textContent);
  (namesake ?? (after.length === before.length ? after[focused] : null))?.focus({ preventScroll: true });
}

/** The sizes that text beside a board may shrink to, before it has to scroll. */
const TEXT_SIZES = ["100%", "94%", "88%", "83%", "78%"];

/**
 * Shrinks long text to its box, so that a game needs no scrolling.
 * @param {HTMLElement} text
 * @returns {void}
 */
export function fit(text) {
  const overflows = () => text.scrollHeight > text.clientHeight;
  for (const size of TEXT_SIZES) {
    text.style.fontSize = size;
    if (!overflows()) break;
  }
  text.scrollTop = 0;
  // Text that has to scroll must be within reach of the keyboard.
  text.tabIndex = overflows() ? 0 : -1;
}
