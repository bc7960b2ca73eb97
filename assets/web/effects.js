// Flourishes that come and go over the board. None of them carries anything that the board lacks.

/** @import { Point } from "./slots.js" */
import { element } from "./dom.js";

const CONFETTI = 44;

export class Effects {
  layer = element("div", "effects");

  /**
   * @param {Point} at
   * @param {"drop" | "bank" | "capture"} kind
   */
  ripple(at, kind) {
    const keyframes = { scale: [0.4, kind === "drop" ? 1 : 1.7], opacity: [kind === "drop" ? 0.5 : 1, 0] };
    this.#play(element("div", `ripple ${kind}`), at, keyframes, kind === "drop" ? 380 : 650);
  }

  /**
   * Shows a word or a number that rises and fades.
   * @param {Point} at
   * @param {string} text
   */
  float(at, text) {
    const keyframes = { scale: [0.4, 1.15, 1, 1], opacity: [0, 1, 1, 0], translate: ["0 0", "0 -0.7em"] };
    this.#play(element("div", "floating", text), at, keyframes, 1100);
  }

  /**
   * Throws stones up from the middle of the board.
   */
  celebrate() {
    const { width, height } = this.layer.getBoundingClientRect();
    for (let index = 0; index < CONFETTI; index++) {
      const [x, rise] = [(Math.random() - 0.5) * width, (0.15 + 0.35 * Math.random()) * height];
      const keyframes = [
        { translate: "0 0", rotate: "0deg", opacity: 1, easing: "ease-out" },
        { translate: `${0.6 * x}px ${-rise}px`, opacity: 1, offset: 0.35, easing: "ease-in" },
        { translate: `${x}px ${0.45 * height}px`, rotate: `${x}deg`, opacity: 0 },
      ];
      const piece = element("div", `confetti ${["purple", "navy", "gold"][index % 3]}`);
      this.#play(piece, { x: width / 2, y: height / 2 }, keyframes, 1200 + 700 * Math.random());
    }
  }

  clear() {
    this.layer.replaceChildren();
  }

  /**
   * @param {HTMLElement} effect
   * @param {Point} at
   * @param {Keyframe[] | PropertyIndexedKeyframes} keyframes
   * @param {number} ms
   */
  #play(effect, at, keyframes, ms) {
    Object.assign(effect.style, { left: `${at.x}px`, top: `${at.y}px` });
    this.layer.append(effect);
    effect.animate(keyframes, { duration: ms, fill: "forwards" }).onfinish = () => effect.remove();
  }
}
