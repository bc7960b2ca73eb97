// A review's chart. It is a slider underneath, so it works by drag, tap and arrow keys.

/** @import { ChartData, ChartPoint } from "./protocol.js" */
import { element } from "./dom.js";

const SVG = "http://www.w3.org/2000/svg";
/** A step is asked for once the slider has rested this long, since each one costs a search. */
const SETTLE_MS = 180;
/** The scale shows at least this lead, so that a close game looks close. */
const MIN_RANGE = 6;

/**
 * @param {string} tag
 * @param {Record<string, string>} attributes
 * @returns {SVGElement}
 */
function shape(tag, attributes) {
  const made = document.createElementNS(SVG, tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  return made;
}

export class Chart {
  #root;
  #plot = element("div", "plot");
  #cursor = element("span", "cursor");
  #previous = element("button", "button", "‹");
  #next = element("button", "button", "›");
  #slider = Object.assign(element("input", ""), { type: "range", min: "0" });
  /** @type {ChartPoint[]} */
  #points = [];
  #timer = 0;
  /**
   * The address that the slider was last moved to, until its screen arrives.
   * @type {string | null}
   */
  #wanted = null;

  /**
   * @param {HTMLElement} root
   * @param {(holes: number[]) => void} preview
   * @param {(address: string) => void} open
   */
  constructor(root, preview, open) {
    this.#root = root;
    this.#plot.ariaHidden = "true";
    root.append(this.#previous, element("div", "frame", this.#plot, this.#slider), this.#next);
    this.#previous.onclick = () => this.#stepBy(-1, open);
    this.#next.onclick = () => this.#stepBy(1, open);
    this.#slider.oninput = () => {
      const point = this.#points[this.#slider.valueAsNumber];
      this.#moveCursor();
      this.#wanted = point.address;
      preview(point.holes);
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => open(point.address), SETTLE_MS);
    };
  }

  /**
   * Opens a neighbouring step. It is not previewed, so that its sowing can be played out.
   * @param {number} steps
   * @param {(address: string) => void} open
   * @returns {void}
   */
  #stepBy(steps, open) {
    this.#slider.stepUp(steps);
    this.#moveCursor();
    this.#wanted = this.#points[this.#slider.valueAsNumber].address;
    open(this.#wanted);
  }

  /**
   * Returns whether this is a step that the slider has since moved on from.
   * @param {string} address
   * @returns {boolean}
   */
  hasPassed(address) {
    return this.#wanted !== null && this.#wanted !== address && this.#points.some((point) => point.address === address);
  }

  /**
   * Stops waiting for the step that the slider was moved to.
   * @returns {void}
   */
  reset() {
    clearTimeout(this.#timer);
    this.#wanted = null;
  }

  /**
   * @param {ChartData | null} chart
   * @returns {void}
   */
  show(chart) {
    this.reset();
    this.#root.hidden = !chart;
    this.#points = chart?.points ?? [];
    if (!chart) return;
    this.#root.dataset.side = chart.side;
    this.#draw(chart);
    this.#previous.ariaLabel = chart.previousLabel;
    this.#next.ariaLabel = chart.nextLabel;
    Object.assign(this.#slider, { max: chart.points.length - 1, value: chart.current, ariaLabel: chart.label });
    this.#moveCursor();
  }

  /**
   * @param {ChartData} chart
   * @returns {void}
   */
  #draw({ points, turningPoint }) {
    const range = Math.max(MIN_RANGE, ...points.map((point) => Math.abs(point.lead)));
    const places = points.map((point, index) => ({
      x: (100 * index) / (points.length - 1),
      y: 50 - (42 * point.lead) / range,
    }));
    const line = places.map(({ x, y }) => `${x},${y}`).join(" ");
    const svg = shape("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none" });
    svg.append(
      shape("polygon", { class: "ahead", points: `0,50 ${line} 100,50` }),
      shape("polygon", { class: "behind", points: `0,50 ${line} 100,50` }),
      shape("path", { class: "level", d: "M0 50H100" }),
      shape("polyline", { class: "lead", points: line }),
    );
    this.#plot.replaceChildren(svg, this.#cursor);
    points.forEach(({ mistakeBy }, index) => {
      if (!mistakeBy) return;
      const dot = element("span", `mistake ${mistakeBy} ${index === turningPoint ? "turning" : ""}`);
      Object.assign(dot.style, { left: `${places[index].x}%`, top: `${places[index].y}%` });
      this.#plot.append(dot);
    });
  }

  /** @returns {void} */
  #moveCursor() {
    const index = this.#slider.valueAsNumber;
    const { score } = this.#points[index];
    this.#cursor.style.left = `${(100 * index) / (this.#points.length - 1)}%`;
    this.#cursor.classList.toggle("late", index > this.#points.length / 2);
    this.#cursor.replaceChildren(element("span", "", score));
    this.#slider.ariaValueText = `${index + 1}: ${score}`;
  }
}
