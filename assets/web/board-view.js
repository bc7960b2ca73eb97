// What the board looks like: its holes, counts, marks and status lines.

/** @import { BoardData, SideName } from "./protocol.js" */
import { element, prefersReducedMotion } from "./dom.js";
import { Effects } from "./effects.js";
import { Stones } from "./stones.js";
import { countdown, secondsUntil } from "./time.js";

export const LETTERS = "ABCDEF";
/** The holes run counter-clockwise from Purple's A, as in the server's lists. */
const HOLES = 14;
const STORES = [6, 13];
const URGENT_SECONDS = 15;

/**
 * @typedef {object} HoleView
 * @property {HTMLElement} root
 * @property {HTMLElement} bowl
 * @property {HTMLElement} count
 * @property {HTMLElement} marks
 * @property {SideName} side
 * @property {string} letter Empty for a store.
 */

/**
 * @param {number} index
 * @returns {HoleView}
 */
function makeHole(index) {
  const side = index < HOLES / 2 ? "purple" : "navy";
  const isStore = STORES.includes(index);
  const column = side === "purple" ? index : HOLES - 2 - index;
  const marks = element("span", "marks");
  const [bowl, count] = [element("span", "bowl"), element("span", "count")];
  const root = element(isStore ? "div" : "button", `hole ${side} ${isStore ? "store" : "pit"}`, count, bowl);
  bowl.append(marks);
  root.dataset.hole = String(index);
  root.style.setProperty("--column", String(column));
  root.ariaHidden = "true";
  return { root, bowl, count, marks, side, letter: isStore ? "" : LETTERS[column] };
}

/**
 * @param {string} letter
 * @param {number} column
 * @returns {HTMLElement}
 */
function makeLetter(letter, column) {
  const label = element("span", "letter", letter);
  label.style.setProperty("--column", String(column));
  label.ariaHidden = "true";
  return label;
}

export class BoardView {
  holes = Array.from({ length: HOLES }, (_, index) => makeHole(index));
  stones = new Stones(this.holes);
  effects = new Effects();
  #root;
  #statuses = { purple: element("span", "status purple"), navy: element("span", "status navy") };
  #banner = element("span", "banner");
  #clock = element("span", "clock");
  /** @type {number | null} */
  #clockEndsAt = null;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = root;
    // Both rows go from A to F, which is the order that Tab then takes.
    const holes = this.holes.toSorted((one, other) => one.letter.localeCompare(other.letter));
    this.effects.layer.ariaHidden = "true";
    this.#clock.role = "timer";
    root.append(
      element("span", "wood"),
      this.#statuses.navy,
      ...holes.map((hole) => hole.root),
      ...[...LETTERS].map(makeLetter),
      this.#statuses.purple,
      this.stones.layer,
      this.effects.layer,
      this.#banner,
    );
  }

  /**
   * @param {number} hole
   * @returns {boolean}
   */
  isStore(hole) {
    return STORES.includes(hole);
  }

  /**
   * Shows a position with nothing marked on it.
   * @param {number[]} counts
   * @param {number} ms How long the stones take to get there.
   * @returns {void}
   */
  showPosition(counts, ms) {
    this.stones.arrange(counts, prefersReducedMotion() ? 0 : ms);
    this.holes.forEach((hole, index) => {
      this.#setCount(index);
      hole.marks.replaceChildren();
      hole.root.classList.remove("glowing");
    });
    this.#banner.textContent = "";
    this.#clock.remove();
  }

  /**
   * @param {BoardData} board
   * @param {number} ms
   * @returns {void}
   */
  showAtRest(board, ms) {
    this.showPosition(board.holes, ms);
    for (const { hole, kind, text } of board.marks) {
      if (kind === "glow") this.holes[hole].root.classList.add("glowing");
      else this.holes[hole].marks.append(element("span", `mark ${kind}`, text));
    }
    for (const { side, text, isActive } of board.statuses) {
      this.#statuses[side].textContent = text;
      this.#statuses[side].classList.toggle("active", isActive);
    }
    this.#banner.textContent = board.banner;
    this.#clockEndsAt = board.clock?.endsAt ?? null;
    if (board.clock) this.#statuses[board.clock.side].append(this.#clock);
    this.updateClock();
    this.#fitStatuses();
  }

  /**
   * Names the board and the mover's pits for assistive technology.
   * @param {BoardData} board
   * @returns {void}
   */
  label(board) {
    this.#root.ariaLabel = board.label;
    this.holes.forEach(({ root }, index) => {
      if (this.isStore(index)) return;
      const pit = board.pits.find((pit) => pit.hole === index);
      if (!pit && document.activeElement === root) this.#root.focus();
      root.ariaLabel = pit?.label ?? null;
      root.ariaHidden = pit ? null : "true";
      root.ariaDisabled = pit?.action ? null : "true";
      root.tabIndex = pit?.action ? 0 : -1;
    });
  }

  /**
   * @param {SideName} side
   * @param {string} caption
   * @returns {void}
   */
  announceTurn(side, caption) {
    this.#statuses[side].textContent = caption;
    for (const status of Object.values(this.#statuses)) {
      status.classList.toggle("active", status === this.#statuses[side]);
    }
    this.#fitStatuses();
  }

  /**
   * Shrinks a status line that is wider than the board. Wrapping it would take room from the pits.
   * @returns {void}
   */
  #fitStatuses() {
    for (const status of Object.values(this.#statuses)) {
      const room = 0.94 * (status.parentElement?.clientWidth ?? 0);
      status.style.scale = String(Math.min(1, room / status.offsetWidth));
    }
  }

  /**
   * Makes a hole's count follow its stones, with a pulse.
   * @param {number} hole
   * @returns {void}
   */
  updateCount(hole) {
    this.#setCount(hole);
    this.holes[hole].count.animate({ scale: [1.28, 1] }, { duration: 240, easing: "ease-out" });
  }

  /** @returns {void} */
  updateClock() {
    if (this.#clockEndsAt === null) return;
    this.#clock.textContent = countdown(this.#clockEndsAt);
    this.#clock.classList.toggle("urgent", secondsUntil(this.#clockEndsAt) < URGENT_SECONDS);
  }

  /**
   * @param {number} hole
   * @returns {void}
   */
  #setCount(hole) {
    const stones = this.stones.count(hole);
    this.holes[hole].count.textContent = String(stones);
    this.holes[hole].count.classList.toggle("zero", stones === 0 && !this.isStore(hole));
  }
}
