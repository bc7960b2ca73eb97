// Charts: a review's lead after each move, and a profile's graphs.
//
// Lines are drawn in an inner picture that stretches to fit. Dots and labels are placed by percentages
// in the outer one, so that they keep their shape.

/** @import { ChartData, GraphData, MoveData, SideName } from "../protocol.js" */
import { goTo } from "../actions.js";
import { state } from "../state.js";
import { html, nothing, svg } from "../vendor/lit-html.js";

/**
 * @param {number[]} values
 * @param {number} low
 * @param {number} high
 */
function axes(values, low, high) {
  const x = (/** @type {number} */ index) => (100 * index) / Math.max(1, values.length - 1);
  const y = (/** @type {number} */ value) => (100 * (high - value)) / (high - low);
  return { x, y, points: values.map((value, index) => `${x(index)},${y(value)}`).join(" ") };
}

/**
 * @param {number} y
 * @param {string | number} label
 */
function gridLine(y, label) {
  return svg`<line class="grid" x2="100%" y1="${y}%" y2="${y}%" /><text x="-6" y="${y}%">${label}</text>`;
}

/**
 * @param {ChartData} data
 * @param {MoveData[]} moves A move for each lead.
 * @param {SideName} viewer
 * @param {(move: MoveData) => boolean} isCurrent
 */
export function reviewChart({ leads, proved, marked }, moves, viewer, isCurrent) {
  const { words } = state;
  const reach = 4 * Math.ceil(Math.max(1, ...leads.map(Math.abs)) / 4);
  const { x, y } = axes(leads, -reach, reach);
  const current = moves.findIndex(isCurrent);
  const side = (/** @type {(lead: number) => number} */ clamp) =>
    `0,50 ${axes(leads.map(clamp), -reach, reach).points} 100,50`;

  /** @param {PointerEvent} event */
  const drag = (event) => {
    const chart = /** @type {HTMLElement} */ (event.currentTarget);
    // A touch may be the start of a scroll, so it chooses only once it moves sideways or ends.
    if (event.type === "pointerdown") return chart.setPointerCapture(event.pointerId);
    if (!chart.hasPointerCapture(event.pointerId)) return;
    const { left, width } = /** @type {Element} */ (chart.firstElementChild).getBoundingClientRect();
    const share = Math.min(1, Math.max(0, (event.clientX - left) / width));
    const move = moves[Math.round(share * (moves.length - 1))];
    if (!isCurrent(move)) goTo(move);
  };
  const segment = (/** @type {boolean} */ isProved, /** @type {number} */ index) =>
    svg`<polyline class=${isProved ? "" : "estimate"} points="${x(index)},${y(leads[index])} ${x(index + 1)},${y(leads[index + 1])}" />`;
  const dot = (/** @type {MoveData} */ move, /** @type {number} */ index) => {
    if (move.grade !== "slip" && move.grade !== "mistake") return nothing;
    const isMarked = marked.includes(index);
    const classes = `${move.grade} ${move.side === viewer ? "" : "rivals"}`;
    const radius = move.grade === "slip" ? 2.5 : 3.5;
    const [cx, cy] = [`${x(index)}%`, `${y(leads[index])}%`];
    return svg`${isMarked ? svg`<circle class="marked" cx=${cx} cy=${cy} r="7" />` : nothing}<circle class=${classes} cx=${cx} cy=${cy} r=${radius} />`;
  };
  return html`<div
    class="card chart draggable"
    role="slider"
    tabindex="0"
    aria-label=${words.chart}
    aria-valuemin="1"
    aria-valuemax=${moves.length}
    aria-valuenow=${current + 1}
    @pointerdown=${drag}
    @pointermove=${drag}
    @pointerup=${drag}
  >
    <svg aria-hidden="true">
      <svg viewBox="0 0 100 100" preserveAspectRatio="none">
        <polygon class="ahead" points=${side((lead) => Math.max(0, lead))} />
        <polygon class="behind" points=${side((lead) => Math.min(0, lead))} />
        ${proved.map(segment)}
      </svg>
      ${gridLine(0, `+${reach}`)} ${gridLine(50, 0)} ${gridLine(100, `−${reach}`)}
      <line class="cursor" x1="${x(current)}%" x2="${x(current)}%" y2="100%" />
      ${moves.map(dot)}
    </svg>
  </div>`;
}

/** @param {GraphData} data */
export function graph({ label, values }) {
  const [low, high] = [10 * Math.floor(Math.min(...values) / 10), 10 * Math.ceil(Math.max(...values) / 10)];
  const { y, points } = axes(values, low, Math.max(high, low + 10));
  return html`<h2>${label}</h2>
    <div class="card chart" role="img" aria-label="${label}: ${values.join(", ")}">
      <svg aria-hidden="true">
        ${gridLine(0, Math.max(high, low + 10))} ${gridLine(100, low)}
        <svg viewBox="0 0 100 100" preserveAspectRatio="none"><polyline points=${points} /></svg>
        <circle class="latest" cx="100%" cy="${y(values[values.length - 1])}%" r="5" />
      </svg>
    </div>`;
}
