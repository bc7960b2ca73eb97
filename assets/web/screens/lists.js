// Lists and tables: games, levels and lessons, leaderboards and standings.

/** @import { GameRow, HistoryData, LessonsData, RankingData, StepData, TableData } from "../protocol.js" */
import { icon } from "../icons.js";
import { button, buttonRow, paragraphs, stars, tabs, text } from "../parts.js";
import { dateAndTime } from "../time.js";
import { html, nothing, svg } from "../vendor/lit-html.js";

/** @param {GameRow[]} games */
export function gameList(games) {
  const row = (/** @type {GameRow} */ game) => {
    const when = game.endedAt === null ? nothing : html`<small>${dateAndTime(game.endedAt)}</small>`;
    const content = html`${smallBoard(game)}<span class="grow"
        ><strong>${game.button.label}</strong
        ><span>${game.score} <span class="badge ${game.mood}">${game.state}</span></span
        >${when}</span
      >`;
    return html`<li>${button(game.button, "card row", content)}</li>`;
  };
  return html`<ul class="games">
    ${games.map(row)}
  </ul>`;
}

/**
 * Draws a position with a disc in each hole, whose area is its stones.
 * @param {GameRow} game
 */
function smallBoard({ holes, near }) {
  const shift = near === "purple" ? 0 : 7;
  const drawn = holes.map((stones, hole) => {
    const place = (hole + shift) % 14;
    const isStore = place % 7 === 6;
    const x = place < 7 ? 18 + 12 * place : 78 - 12 * (place - 7);
    const y = isStore ? 22 : place < 7 ? 31 : 13;
    const height = isStore ? 30 : 10;
    const filled = isStore ? (height * stones) / 40 : 0;
    const side = hole < 7 ? "purple" : "navy";
    return svg`<rect class="bowl-outline" x=${x - 5} y=${y - height / 2} width="10" height=${height} rx="5" />
      ${isStore && stones > 0 ? svg`<rect class=${side} x=${x - 3.5} y=${y - Math.min(28, filled + 5) / 2} width="7" height=${Math.min(28, filled + 5)} rx="3.5" />` : nothing}
      ${isStore ? nothing : svg`<circle class=${side} cx=${x} cy=${y} r=${Math.min(4.6, 1.6 * Math.sqrt(stones))} />`}`;
  });
  return html`<svg class="small-board" viewBox="-2 0 100 44" aria-hidden="true">${drawn}</svg>`;
}

/**
 * Draws levels or lessons as a path.
 * @param {StepData[]} all
 */
export function steps(all) {
  const step = (/** @type {StepData} */ { button: data, detail, isDone }, /** @type {number} */ index) => {
    const sign = data.enabled ? (isDone ? icon("right") : index + 1) : icon("lock");
    const content = html`<span class="node">${sign}</span
      ><span><strong>${data.label}</strong><small>${text(detail)}</small></span>`;
    return html`<li>${button(data, `step ${isDone ? "done" : ""}`, content)}</li>`;
  };
  return html`<ol class="card path">
    ${all.map(step)}
  </ol>`;
}

/** @param {TableData} data */
export function table({ caption, columns, rows }) {
  if (rows.length === 0) return html`<h2>${caption}</h2>`;
  const row = (/** @type {TableData["rows"][0]} */ { cells, stars: earned, isOwn }) => {
    const last = earned > 3 ? html`${earned} ${stars(1)}` : stars(earned);
    return html`<tr class=${isOwn ? "own" : ""}>
      ${cells.map((cell, index) => html`<td>${cell} ${index === cells.length - 1 ? last : nothing}</td>`)}
    </tr>`;
  };
  return html`<h2>${caption}</h2>
    <table class="card ${columns[0] === "#" ? "ranked" : ""}" aria-label=${caption}>
      <thead>
        <tr>
          ${columns.map((column) => html`<th scope="col">${column}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${rows.map(row)}
      </tbody>
    </table>`;
}

/** @param {LessonsData} data */
export function lessons(data) {
  return steps(data.lessons);
}

/** @param {HistoryData} data */
export function history({ games, empty, buttons }) {
  return html`${empty ? html`<p class="card empty">${empty}</p>` : gameList(games)} ${buttonRow(buttons)}`;
}

/** @param {RankingData} data */
export function ranking(data) {
  return html`${tabs(data.tabs)} ${data.tables.map(table)} ${paragraphs(data.notes)} ${buttonRow(data.buttons)}`;
}
