// A review, or the analysis board: the board, the chart, the moves, and the reason for the chosen one.

/** @import { MoveData, StudyData } from "../protocol.js" */
import { boardElement, goTo } from "../actions.js";
import { icon } from "../icons.js";
import { buttonRow, iconButton, paragraphs, text, toggleSwitch } from "../parts.js";
import { state, update, valuesAreShown } from "../state.js";
import { html, nothing } from "../vendor/lit-html.js";
import { reviewChart } from "./charts.js";
import { moveList, shared } from "./moves.js";
import { setUpForm } from "./set-up.js";

/** How long each position of a best line is left to be looked at. */
const PLAY_ON_MS = 900;

let playTimer = 0;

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
  const moves = state.bestLine.some(isCurrent) ? state.bestLine : (lines[number] ?? []);
  // A review's summary shows the end of the game, so it stands both before the moves and after them.
  const line = data.line ? [data.first, ...moves] : [data.first, ...moves, data.first];
  const index = line.findIndex(isCurrent);
  const firstOwnMove = (/** @type {MoveData[] | undefined} */ other) =>
    other?.[Math.min(shared(other, lines[number]), other.length - 1)];
  return {
    back: line[index - 1] ?? (data.line ? undefined : moves[moves.length - 1]),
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

/** Takes the next step of a best line after a pause, unless the viewer has stopped it. */
export function playOn() {
  clearTimeout(playTimer);
  playTimer = setTimeout(() => {
    const body = state.latest?.body;
    if (state.playsOn && body?.kind === "study") state.playsOn = stepThrough(body, "on");
  }, PLAY_ON_MS);
}

/**
 * Takes the first pit that is chosen while the scores are hidden as a guess. Returns whether it did.
 * @param {number} hole
 */
export function takeGuess(hole) {
  const { latest } = state;
  if (latest?.body.kind !== "study" || valuesAreShown()) return false;
  const best = latest.body.board.marks.filter((mark) => mark.kind === "bestValue");
  if (best.length === 0) return false;
  update({ guess: { address: latest.address, isRight: best.some((mark) => mark.hole === hole) } });
  return true;
}

/** @param {StudyData} data */
export function study(data) {
  const { words, showsValues, guess } = state;
  const { back, on } = neighbours(data);
  const valuesSwitch = toggleSwitch(words.showValues, "", showsValues, () => update({ showsValues: !showsValues }));
  const isSummary = !data.line && data.first.address === state.latest?.address;
  const guessed = !showsValues && valuesAreShown() ? guess : null;
  const grade = showsValues ? data.grade : null;
  const setUp = data.setUp
    ? html`<button class="button" @click=${() => update({ setUp: "open" })}>${words.setUp}</button>`
    : nothing;
  return html`<div class="play study ${data.chart ? "with-chart" : ""}">
    <div class="stage-area"><div class="stage">${boardElement}</div></div>
    <div class="stepper">
      ${iconButton("back", words.previous, () => stepThrough(data, "back"), back !== undefined)}
      ${data.chart ? reviewChart(data.chart, [...data.mainLine, data.first], data.board.near, isCurrent) : valuesSwitch}
      ${iconButton("next", words.next, () => stepThrough(data, "on"), on !== undefined)}
    </div>
    <div class="side">
      <div class="panel ${isSummary ? "summary" : ""}">
        ${guessed ? guessVerdict(guessed.isRight) : nothing}
        <div class="card verdict ${grade ?? ""}">
          ${grade ? icon(grade === "best" ? "right" : grade) : nothing}
          <div>
            <h2>${text(data.heading)}</h2>
            ${valuesAreShown() ? paragraphs(data.advice) : nothing}${paragraphs(data.notes)}
          </div>
        </div>
        ${buttonRow(data.buttons, setUp)} ${data.chart && !isSummary ? valuesSwitch : nothing}
      </div>
      ${moves(data)}
    </div>
    ${data.setUp && state.setUp !== "closed" ? setUpForm(data.setUp, data.board) : nothing}
  </div>`;
}

/** @param {boolean} isRight */
function guessVerdict(isRight) {
  const { words } = state;
  return html`<p class="card verdict ${isRight ? "good" : "bad"}" role="alert">
    ${icon(isRight ? "right" : "wrong")}${isRight ? words.guessRight : words.guessWrong}
  </p>`;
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
