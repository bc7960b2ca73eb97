// The board as it changes: which sowings to play out, and skipping to their end.
//
// Whatever happens on the way, every change ends by drawing the server's position as it was sent.

/** @import { BoardData, SowingData } from "./protocol.js" */
import { BoardView } from "./board-view.js";
import { prefersStillness } from "./dom.js";
import { sounds } from "./sound.js";
import { playSowings, soundSowing } from "./sowing.js";
import { valuesAreShown } from "./state.js";

/** How long stones take to slide to a position that no sowing leads to, as after an undo. */
const SLIDE_MS = 280;
/** How long a first position is shown before a demonstration moves it. */
const LOOK_MS = 800;

export class Board {
  view;
  /**
   * The position that is shown, or that the animation is heading for.
   * @type {BoardData | null}
   */
  data = null;
  #root;
  /**
   * The animations that have yet to finish.
   * @type {Iterator<number>[]}
   */
  #queue = [];
  #timer = 0;
  /** When the next step is due. Waits count from here, so that late timers do not add up. */
  #due = 0;
  #onRest = () => {};

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = root;
    this.view = new BoardView(root);
    new ResizeObserver(() => this.#resize()).observe(root);
  }

  /** @returns {boolean} */
  get isMoving() {
    return this.#queue.length > 0;
  }

  /**
   * @param {BoardData} next
   * @param {boolean} isSameGame Whether `next` follows on from what is shown.
   * @param {() => void} onRest Called once the stones lie as `next` has them.
   */
  show(next, isSameGame, onRest) {
    const previous = isSameGame ? this.data : null;
    if (!isSameGame) this.#stop();
    this.view.turnTo(next.near);
    if (!previous) this.view.stones.measure();
    const hasJustEnded = previous !== null && !previous.ending && next.ending !== null;
    const isAsBefore = previous !== null && isSame(previous.holes, next.holes);
    const slideMs = previous ? SLIDE_MS : 0;
    this.data = next;
    this.label();
    const owesEnding = hasJustEnded || (this.#owesEnding && isAsBefore);
    this.#owesEnding = owesEnding;
    this.#onRest = onRest;

    const unseen = previous ? sowingsFrom(previous.holes, next.sowings) : [];
    if (prefersStillness()) {
      if (unseen.length > 0 && !hasJustEnded && !document.hidden) soundSowing(unseen[unseen.length - 1]);
      this.#rest(0);
    } else if (unseen.length > 0) this.#enqueue(unseen[0].before, playSowings(this.view, unseen, next.isSlow));
    else if (isAsBefore && this.isMoving) return;
    else if (next.isDemonstration && !isAsBefore) this.replay();
    else this.#rest(slideMs);
  }

  label() {
    if (this.data) this.view.label(this.data, valuesAreShown());
  }

  /** Whether the game has ended, and that is still to be marked with a sound. */
  #owesEnding = false;

  /**
   * Plays the latest sowings again.
   */
  replay() {
    const sowings = this.data?.sowings ?? [];
    if (sowings.length === 0) return this.#rest(0);
    this.#stop();
    this.#enqueue(sowings[0].before, [LOOK_MS].values());
    this.#queue.push(playSowings(this.view, sowings, this.data?.isSlow ?? false));
  }

  /**
   * Shows another position of the game, in which nothing can be pressed.
   * @param {number[]} holes
   */
  preview(holes) {
    if (!this.data) return;
    this.#stop();
    this.data = { ...this.data, holes, marks: [], pits: [] };
    this.label();
    this.view.showPosition(holes, SLIDE_MS / 2);
  }

  skip() {
    if (!this.isMoving) return;
    this.view.effects.clear();
    this.#rest(90);
  }

  hide() {
    this.#stop();
    this.view.effects.clear();
    this.data = null;
  }

  /**
   * @param {number[]} from
   * @param {Iterator<number>} animation
   */
  #enqueue(from, animation) {
    this.#queue.push(animation);
    if (this.#queue.length > 1) return;
    this.#root.setAttribute("aria-busy", "true");
    this.view.showPosition(from, SLIDE_MS);
    this.#due = performance.now();
    this.#step();
  }

  #step() {
    // A hidden tab slows timers to a crawl, and nobody is watching it.
    while (this.isMoving && !document.hidden) {
      const wait = this.#queue[0].next();
      if (wait.done) {
        this.#queue.shift();
        continue;
      }
      this.#due += wait.value;
      if (this.#due > performance.now()) {
        this.#timer = setTimeout(() => this.#step(), this.#due - performance.now());
        return;
      }
    }
    this.#rest(SLIDE_MS);
  }

  #stop() {
    clearTimeout(this.#timer);
    this.#queue = [];
    this.#root.removeAttribute("aria-busy");
  }

  /**
   * @param {number} ms
   */
  #rest(ms) {
    this.#stop();
    if (!this.data) return;
    this.view.showAtRest(this.data, ms);
    if (this.#owesEnding) this.#markEnding(this.data.ending === "good");
    this.#onRest();
  }

  /**
   * @param {boolean} isWin
   */
  #markEnding(isWin) {
    this.#owesEnding = false;
    if (!isWin) return sounds.end();
    sounds.win();
    if (!prefersStillness()) this.view.effects.celebrate();
  }

  #resize() {
    if (this.data && this.#root.isConnected) this.view.stones.measure();
  }
}

/**
 * @param {number[]} one
 * @param {number[]} other
 * @returns {boolean}
 */
function isSame(one, other) {
  return one.every((stones, hole) => stones === other[hole]);
}

/**
 * Returns the sowings that lead on from a position, or none if it is not among theirs.
 * @param {number[]} holes
 * @param {SowingData[]} sowings
 * @returns {SowingData[]}
 */
function sowingsFrom(holes, sowings) {
  const first = sowings.findIndex((sowing) => isSame(sowing.before, holes));
  return first < 0 ? [] : sowings.slice(first);
}
