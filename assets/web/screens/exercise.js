// A lesson or a puzzle: the goal above the board, and the verdict below it.

/** @import { ExerciseData } from "../protocol.js" */
import { board, boardElement } from "../actions.js";
import { icon } from "../icons.js";
import { buttonRow, iconButton, paragraphs, text } from "../parts.js";
import { state } from "../state.js";
import { html, nothing } from "../vendor/lit-html.js";

/** @param {ExerciseData} data */
export function exercise({ board: position, progress, goal, mood, lines, buttons }) {
  const replay = position.sowings.length > 0 ? iconButton("replay", state.words.replay, () => board.replay()) : nothing;
  const sign = { good: icon("right"), bad: icon("wrong"), neutral: nothing }[mood];
  return html`<div class="play exercise">
    <div class="goal">
      ${progress ? dots(progress) : nothing}
      <h2>${icon("goal")}${text(goal)}</h2>
    </div>
    <div class="stage-area"><div class="stage">${boardElement}</div></div>
    <div class="panel">
      ${buttonRow(buttons, replay)}
      ${
        lines.length > 0
          ? html`<div class="card verdict ${mood}">
              ${sign}
              <div>${paragraphs(lines)}</div>
            </div>`
          : nothing
      }
    </div>
  </div>`;
}

/** @param {[number, number]} progress */
function dots([number, count]) {
  const each = Array.from(
    { length: count },
    (_, index) => html`<span class=${index < number ? "reached" : ""}></span>`,
  );
  return html`<div class="progress" role="img" aria-label="${number} / ${count}">${each}</div>`;
}
