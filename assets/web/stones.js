// The stones: one element each, in a layer above the board.
//
// A stone moves only by its transform, through a CSS transition, so moving costs no layout or
// painting. Where each stone belongs changes at once, and the transition merely catches up.

/** @import { Point } from "./slots.js" */
import { element } from "./dom.js";
import { slots } from "./slots.js";

/** @typedef {{ bowl: HTMLElement, side: string }} Hole */

const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

export class Stones {
  layer = element("div", "stones");
  #holes;
  /** @type {HTMLElement[][]} */
  #piles;
  /**
   * The stones that are being sown.
   * @type {HTMLElement[]}
   */
  #hand = [];
  /** @type {{ centre: Point, slots: Point[] }[]} */
  #places = [];
  #size = 0;

  /** @param {Hole[]} holes */
  constructor(holes) {
    this.#holes = holes;
    this.#piles = holes.map(() => []);
  }

  /**
   * @param {number} hole
   * @returns {number}
   */
  count(hole) {
    return this.#piles[hole].length;
  }

  /**
   * @param {number} hole
   * @returns {Point}
   */
  centre(hole) {
    return this.#places[hole].centre;
  }

  /**
   * Measures the bowls, and puts every stone in its place.
   */
  measure() {
    const origin = this.layer.getBoundingClientRect();
    const bowls = this.#holes.map(({ bowl }) => bowl.getBoundingClientRect());
    const { width, height } = bowls[0];
    this.#size = Math.min(0.3 * Math.sqrt(width * height), 0.46 * Math.min(width, height));
    this.layer.style.setProperty("--stone", `${this.#size}px`);
    this.#places = bowls.map((bowl, hole) => ({
      centre: { x: bowl.x + bowl.width / 2 - origin.x, y: bowl.y + bowl.height / 2 - origin.y },
      slots: slots(bowl.width, bowl.height, 0.86 * this.#size, hole),
    }));
    this.arrange(
      this.#piles.map((pile) => pile.length),
      0,
    );
  }

  /**
   * Makes the piles hold these counts, moving as few stones as it can.
   * @param {number[]} counts
   * @param {number} ms
   */
  arrange(counts, ms) {
    const spare = [...this.#hand.splice(0), ...this.#piles.flatMap((pile, hole) => pile.splice(counts[hole]))];
    this.#piles.forEach((pile, hole) => {
      while (pile.length < counts[hole]) pile.push(spare.pop() ?? this.layer.appendChild(element("div", "stone")));
      pile.forEach((stone, index) => this.#place(stone, hole, index, ms));
    });
    for (const stone of spare) stone.remove();
  }

  /**
   * Raises a pit's stones a little, or lets them down again.
   * @param {number} hole
   * @param {boolean} isRaised
   */
  raise(hole, isRaised) {
    this.#piles[hole].forEach((stone, index) => {
      if (!isRaised) return this.#place(stone, hole, index, 120);
      const { x, y } = this.#slot(hole, index);
      move(stone, { x, y: y - 0.3 * this.#size }, 1.22, 70);
    });
  }

  /**
   * Takes a hole's stones into the hand.
   * @param {number} hole
   * @param {number} ms
   */
  lift(hole, ms) {
    this.#hand = this.#piles[hole].splice(0);
    this.#hand.forEach((stone, index) => {
      stone.dataset.hole = "";
      stone.style.zIndex = String(100 + index);
    });
    this.#hover(hole, ms);
  }

  /**
   * Carries the hand to a hole, and lets one stone fall into it.
   * @param {number} hole
   * @param {number} ms
   */
  drop(hole, ms) {
    const stone = this.#hand.pop();
    if (stone) this.#place(stone, hole, this.#piles[hole].push(stone) - 1, ms, "falling");
    this.#hover(hole, ms);
  }

  /**
   * Sends a hole's last stone to a store.
   * @param {number} hole
   * @param {number} store
   * @param {number} ms
   */
  bank(hole, store, ms) {
    const stone = this.#piles[hole].pop();
    if (stone) this.#place(stone, store, this.#piles[store].push(stone) - 1, ms, "flying");
  }

  /**
   * @param {number} hole
   * @param {number} ms
   */
  #hover(hole, ms) {
    const { x, y } = this.centre(hole);
    this.#hand.forEach((stone, index) => {
      const [radius, angle] = [0.4 * this.#size * Math.sqrt(index), GOLDEN_ANGLE * index];
      const point = { x: x + radius * Math.cos(angle), y: y + radius * Math.sin(angle) - 0.9 * this.#size };
      stone.dataset.motion = "held";
      // Those further out trail a little, as a loose handful would.
      move(stone, point, 1.35, ms * (1 + 0.04 * Math.min(index, 8)));
    });
  }

  /**
   * @param {HTMLElement} stone
   * @param {number} hole
   * @param {number} index
   * @param {number} ms
   * @param {string} [motion]
   */
  #place(stone, hole, index, ms, motion = "") {
    Object.assign(stone.dataset, { hole, side: this.#holes[hole].side, motion });
    stone.style.zIndex = String(index);
    move(stone, this.#slot(hole, index), 1, ms);
  }

  /**
   * @param {number} hole
   * @param {number} index
   * @returns {Point}
   */
  #slot(hole, index) {
    const { centre, slots } = this.#places[hole];
    return { x: centre.x + slots[index].x, y: centre.y + slots[index].y };
  }
}

/**
 * @param {HTMLElement} stone
 * @param {Point} to
 * @param {number} scale
 * @param {number} ms
 */
function move(stone, to, scale, ms) {
  stone.style.transitionDuration = `${ms}ms`;
  stone.style.transform = `translate(${to.x}px, ${to.y}px) scale(${scale})`;
}
