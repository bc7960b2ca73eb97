// A review, or the analysis board: the board, the chart, the moves, and the reason for the chosen one.

/** @import { MoveData, StudyData } from "../protocol.js" */
import { boardElement, goTo } from "../actions.js";
import { icon } from "../icons.js";
import { buttonRow, iconButton, paragraphs, text, toggleSwitch } from "../parts.js";
import { state, update } from "../state.js";
import { html, nothing } from "../vendor/lit-html.js";
import { reviewChart } from "./charts.js";
import { moveList, shared } from "./moves.js";
import { setUpForm } from "./set-up.js";

/** @param {MoveData} move */
const isCurrent = (move) => move.address === (state.target ?? state.latest?.address);

/**
 * Returns every line, the main one first. A branch that only follows the game is left out.
 * @param {StudyData} data
 */
function linesOf({ mainLine }) {
  const branches = state.branches.filter((branch) => shared(branch, mainLine) < branch.length);
  return mainLine.length > 0 ? [mainLine, ...branches] : branches;
}

/**
 * Returns the moves that the arrows lead to.
 * @param {StudyData} data
 * @returns {Record<"back" | "on" | "up" | "down", MoveData | undefined>}
 */
function neighbours(data) {
  const lines = linesOf(data);
  const number = Math.max(
    0,
    lines.findIndex((line) => line.some(isCurrent)),
  );
  const line = [data.first, ...(lines[number] ?? [])];
  const index = line.findIndex(isCurrent);
  const firstOwnMove = (/** @type {MoveData[] | undefined} */ other) =>
    other?.[Math.min(shared(other, lines[number]), other.length - 1)];
  return {
    back: line[index - 1],
    on: line[index + 1],
    up: firstOwnMove(lines[number - 1]),
    down: firstOwnMove(lines[number + 1]),
  };
}

/**
 * Returns whether there was a move to go to.
 * @param {StudyData} data
 * @param {"back" | "on" | "up" | "down"} direction
 */
export function stepThrough(data, direction) {
  const move = neighbours(data)[direction];
  if (move) goTo(move, direction === "on");
  return move !== undefined;
}

/** @param {StudyData} data */
export function study(data) {
  const { words, showsValues } = state;
  const { back, on } = neighbours(data);
  const valuesSwitch = toggleSwitch(words.showValues, "", showsValues, () => update({ showsValues: !showsValues }));
  const isSummary = !data.line && data.first.address === state.latest?.address;
  const grade = showsValues ? data.grade : null;
  const setUp = data.setUp
    ? html`<button class="button" @click=${() => update({ setUpIsOpen: true })}>${words.setUp}</button>`
    : nothing;
  return html`<div class="play study ${data.chart ? "with-chart" : ""}">
    <div class="stage-area"><div class="stage">${boardElement}</div></div>
    <div class="stepper">
      ${iconButton("back", words.previous, () => stepThrough(data, "back"), back !== undefined)}
      ${data.chart ? reviewChart(data.chart, [...data.mainLine, data.first], isCurrent) : valuesSwitch}
      ${iconButton("next", words.next, () => stepThrough(data, "on"), on !== undefined)}
    </div>
    <div class="panel ${isSummary ? "summary" : ""}">
      <div class="card verdict ${grade ?? ""}">
        ${grade ? icon(grade) : nothing}
        <div>
          <h2>${text(data.heading)}</h2>
          ${showsValues ? paragraphs(data.advice) : nothing}${paragraphs(data.notes)}
        </div>
      </div>
      ${buttonRow(data.buttons, setUp)} ${data.chart && !isSummary ? valuesSwitch : nothing}
    </div>
    ${moves(data)}
    ${data.setUp && state.setUpIsOpen && !state.dialog ? setUpForm(data.setUp, data.board.holes) : nothing}
  </div>`;
}

/** @param {StudyData} data */
function moves(data) {
  const { words } = state;
  const [main = [], ...branches] = linesOf(data);
  const choose = (/** @type {MoveData} */ move) => goTo(move);
  const branch = (/** @type {MoveData[]} */ line, /** @type {number} */ index) => {
    const from = Math.max(...[main, ...branches.slice(0, index)].map((earlier) => shared(line, earlier)));
    return html`<div class="move-list branch">${moveList(line, isCurrent, choose, from)}</div>`;
  };
  return html`<section class="card moves" aria-label=${words.moves}>
    <div class="move-list">
      <button class="move" aria-current=${isCurrent(data.first)} @click=${() => goTo(data.first)}>
        ${data.line ? words.start : words.summary}
      </button>
      ${moveList(main, isCurrent, choose)}
    </div>
    ${branches.map(branch)}
  </section>`;
}
