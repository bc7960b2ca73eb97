// What the board looks like: its holes, counts and marks.

/** @import { BoardData, SideName } from "./protocol.js" */
import { element, prefersStillness } from "./dom.js";
import { Effects } from "./effects.js";
import { Stones } from "./stones.js";

const LETTERS = "ABCDEF";
/** The holes run counter-clockwise from Purple's A, as in the server's lists. */
export const HOLES = 14;

/** @param {number} hole */
export const sideOf = (hole) => (hole < HOLES / 2 ? "purple" : "navy");

/**
 * Returns a pit's letter, or nothing for a store.
 * @param {number} hole
 */
export const letterOf = (hole) => LETTERS[sideOf(hole) === "purple" ? hole : HOLES - 2 - hole] ?? "";

/** @param {number} index */
function makeHole(index) {
  const [side, letter] = [sideOf(index), letterOf(index)];
  // Marks go in a lane beside the bowl, so that none covers a stone or a count.
  const [count, bowl, lane] = ["count", "bowl", "lane"].map((name) => element("span", name));
  const root = element(letter ? "button" : "div", `hole ${side} ${letter ? "pit" : "store"}`, count, bowl, lane);
  root.dataset.hole = String(index);
  root.setAttribute("aria-hidden", "true");
  return { root, count, bowl, lane, side, letter };
}

/**
 * @param {Element} target
 * @param {string} name
 * @param {string | null} value
 */
function setAttribute(target, name, value) {
  if (value === null) target.removeAttribute(name);
  else target.setAttribute(name, value);
}

export class BoardView {
  holes = Array.from({ length: HOLES }, (_, index) => makeHole(index));
  stones = new Stones(this.holes);
  effects = new Effects();
  #root;
  #letters = [...LETTERS].map((letter) => element("span", "letter", letter));

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = root;
    // Both rows go from A to F, which is the order that Tab then takes.
    const holes = [...this.holes].sort((one, other) => one.letter.localeCompare(other.letter));
    for (const decoration of [this.effects.layer, ...this.#letters]) decoration.setAttribute("aria-hidden", "true");
    root.setAttribute("role", "group");
    root.append(
      element("span", "wood"),
      ...holes.map((hole) => hole.root),
      ...this.#letters,
      this.stones.layer,
      this.effects.layer,
    );
  }

  /** @param {number} hole */
  isStore(hole) {
    return this.holes[hole].letter === "";
  }

  /**
   * Turns the board so that this side's row is nearest.
   * @param {SideName} near
   */
  turnTo(near) {
    const place = (/** @type {HTMLElement} */ target, /** @type {string} */ letter) => {
      const column = LETTERS.indexOf(letter);
      target.style.setProperty("--column", String(near === "purple" ? column : LETTERS.length - 1 - column));
    };
    for (const { root, side, letter } of this.holes) {
      root.classList.toggle("near", side === near);
      root.classList.toggle("far", side !== near);
      place(root, letter);
    }
    this.#letters.forEach((label, index) => place(label, LETTERS[index]));
  }

  /**
   * Shows a position with nothing marked on it.
   * @param {number[]} counts
   * @param {number} ms How long the stones take to get there.
   */
  showPosition(counts, ms) {
    this.stones.arrange(counts, prefersStillness() ? 0 : ms);
    this.holes.forEach((hole, index) => {
      this.#setCount(index);
      hole.lane.replaceChildren();
      hole.bowl.replaceChildren();
      hole.root.classList.remove("glowing", "held");
    });
  }

  /**
   * @param {BoardData} board
   * @param {number} ms
   */
  showAtRest(board, ms) {
    this.showPosition(board.holes, ms);
    for (const { hole, action } of board.pits) this.holes[hole].root.classList.toggle("glowing", action !== null);
    for (const { hole, kind, text } of board.marks) {
      const { bowl, lane } = this.holes[hole];
      (kind === "captured" || kind === "played" ? bowl : lane).append(element("span", `mark ${kind}`, text));
    }
  }

  /**
   * Names the board and the mover's pits for assistive technology.
   * @param {BoardData} board
   * @param {boolean} namesValues
   */
  label(board, namesValues) {
    this.#root.setAttribute("aria-label", board.label);
    this.holes.forEach(({ root }, index) => {
      if (this.isStore(index)) return;
      const pit = board.pits.find((pit) => pit.hole === index);
      const value = board.marks.find(({ hole, kind }) => hole === index && (kind === "value" || kind === "bestValue"));
      if (!pit && document.activeElement === root) this.#root.focus({ preventScroll: true });
      setAttribute(root, "aria-label", pit ? `${pit.label}${value && namesValues ? `, ${value.text}` : ""}` : null);
      setAttribute(root, "aria-hidden", pit ? null : "true");
      setAttribute(root, "aria-disabled", pit?.action ? null : "true");
      root.tabIndex = pit?.action ? 0 : -1;
    });
  }

  /**
   * Raises a pit's stones while it is pressed, or lets them down again.
   * @param {number} hole
   * @param {boolean} isHeld
   */
  showHeld(hole, isHeld) {
    this.holes[hole].root.classList.toggle("held", isHeld);
    if (!prefersStillness()) this.stones.raise(hole, isHeld);
  }

  /**
   * Makes a hole's count follow its stones, with a pulse.
   * @param {number} hole
   */
  updateCount(hole) {
    this.#setCount(hole);
    this.holes[hole].count.animate({ scale: [1.28, 1] }, { duration: 240, easing: "ease-out" });
  }

  /** @param {number} hole */
  #setCount(hole) {
    const stones = this.stones.count(hole);
    this.holes[hole].count.textContent = String(stones);
    this.holes[hole].count.classList.toggle("zero", stones === 0 && !this.isStore(hole));
  }
}
