// Playing a pit by touch, mouse or keyboard.
//
// Input during a sowing only skips it, so nobody moves in a position that they have not seen.

/** @import { Board } from "./board.js" */
import { prefersReducedMotion } from "./dom.js";

/** A click this soon after a pointer's release is the same press. */
const CLICK_DELAY_MS = 600;

export class BoardInput {
  #board;
  #press;
  /**
   * The pit that is held down, or that has been played and awaits its answer.
   * @type {number | null}
   */
  #held = null;
  #awaitsAnswer = false;
  #releasedAt = -Infinity;

  /**
   * @param {HTMLElement} root
   * @param {Board} board
   * @param {(action: string) => boolean} press Returns whether the press was sent.
   */
  constructor(root, board, press) {
    this.#board = board;
    this.#press = press;
    document.addEventListener("pointerdown", (event) => this.#onPointerDown(event));
    document.addEventListener("pointerup", (event) => this.#onPointerUp(event));
    document.addEventListener("pointercancel", () => this.#letGo());
    root.addEventListener("click", (event) => this.#onClick(event));
    root.addEventListener("keydown", (event) => this.#onKey(event));
    root.addEventListener("contextmenu", (event) => event.preventDefault());
  }

  /**
   * Call before the board changes, or when a press has been refused or lost.
   * @returns {void}
   */
  reset() {
    this.#awaitsAnswer = false;
    this.#letGo();
  }

  /**
   * @param {PointerEvent} event
   * @returns {void}
   */
  #onPointerDown(event) {
    if (this.#board.isMoving) this.#board.skip();
    else if (event.button === 0) this.#hold(holeOf(event.target));
  }

  /**
   * @param {PointerEvent} event
   * @returns {void}
   */
  #onPointerUp(event) {
    this.#releasedAt = event.timeStamp;
    // A touch keeps its first target, so ask what is under it now.
    if (holeOf(document.elementFromPoint(event.clientX, event.clientY)) === this.#held) this.#playHeld();
    else this.#letGo();
  }

  /**
   * Handles Enter, Space and a screen reader's click, none of which come with a pointer.
   * @param {MouseEvent} event
   * @returns {void}
   */
  #onClick(event) {
    if (event.timeStamp - this.#releasedAt > CLICK_DELAY_MS) this.#play(holeOf(event.target));
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {void}
   */
  #onKey(event) {
    this.#releasedAt = -Infinity;
    if (event.ctrlKey || event.metaKey || event.altKey || event.key === "Tab") return;
    if (event.repeat) return event.preventDefault();
    // On a keyboard with no Latin letters, a key goes by its place.
    const letter = /^[a-z]$/i.test(event.key) ? event.key.toUpperCase() : event.code.replace("Key", "");
    const { holes } = this.#board.view;
    const pit = this.#board.data?.pits.find((pit) => holes[pit.hole].letter === letter);
    if (pit || event.key === "Escape") this.#play(pit?.hole ?? null);
  }

  /**
   * @param {number | null} hole
   * @returns {void}
   */
  #play(hole) {
    if (this.#board.isMoving) return this.#board.skip();
    this.#hold(hole);
    this.#playHeld();
  }

  /**
   * @param {number | null} hole
   * @returns {string | null}
   */
  #actionOf(hole) {
    return this.#board.data?.pits.find((pit) => pit.hole === hole)?.action ?? null;
  }

  /**
   * @param {number | null} hole
   * @returns {void}
   */
  #hold(hole) {
    this.#letGo();
    if (hole === null || this.#awaitsAnswer || !this.#actionOf(hole)) return;
    this.#held = hole;
    this.#showHeld(hole, true);
  }

  /** @returns {void} */
  #playHeld() {
    const action = this.#actionOf(this.#held);
    if (!action || this.#awaitsAnswer) return;
    this.#awaitsAnswer = this.#press(action);
    this.#letGo();
  }

  /**
   * Lets the held pit down, unless it has been played.
   * @returns {void}
   */
  #letGo() {
    if (this.#held === null || this.#awaitsAnswer) return;
    this.#showHeld(this.#held, false);
    this.#held = null;
  }

  /**
   * @param {number} hole
   * @param {boolean} isHeld
   * @returns {void}
   */
  #showHeld(hole, isHeld) {
    this.#board.view.holes[hole].root.classList.toggle("held", isHeld);
    if (!prefersReducedMotion()) this.#board.view.stones.raise(hole, isHeld);
  }
}

/**
 * @param {EventTarget | null} target
 * @returns {number | null}
 */
function holeOf(target) {
  const pit = target instanceof Element ? target.closest(".pit") : null;
  return pit instanceof HTMLElement ? Number(pit.dataset.hole) : null;
}
