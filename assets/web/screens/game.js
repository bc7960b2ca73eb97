// A game: a bar for each player, the board, the moves, and the result over the board.

/** @import { ClockData, GameData, PlayerBar, ResultData } from "../protocol.js" */
import { board, boardElement, lookAt } from "../actions.js";
import { icon } from "../icons.js";
import { buttonRow, iconButton, paragraphs, stars, text } from "../parts.js";
import { state, update } from "../state.js";
import { clockTime, secondsUntil } from "../time.js";
import { html, nothing } from "../vendor/lit-html.js";
import { moveList } from "./moves.js";

const URGENT_SECONDS = 15;

/** @param {GameData} data */
export function game(data) {
  const { words, lookingAt, movesAreOpen } = state;
  // The clocks do not wait for the stones.
  const latest = state.latest?.body.kind === "game" ? state.latest.body : data;
  const sheet = state.resultIsAway ? null : data.result;
  const current = lookingAt ?? data.moves.length;
  const showResult = html`<button
    class="button"
    @click=${() => {
      lookAt(Infinity);
      update({ resultIsAway: false });
    }}
  >
    ${words.result}
  </button>`;
  return html`<div class="play game ${data.hasNotes ? "with-notes" : ""}">
    ${bar(data.far, latest.far.clock, "far")}
    <div class="stage-area">
      <div class="stage" ?inert=${sheet !== null}>${boardElement}</div>
      ${sheet ? result(sheet, data) : nothing}
    </div>
    ${bar(data.near, latest.near.clock, "near")}
    <div class="controls">${buttonRow(sheet ? [] : data.buttons, data.result && !sheet ? showResult : nothing)}</div>
    <div class="notes">${paragraphs(data.notes)}</div>
    <section class="card moves ${movesAreOpen ? "open" : ""}" aria-label=${words.moves}>
      <div class="move-list">
        ${moveList(
          data.moves,
          (_, index) => index + 1 === current,
          (_, index) => lookAt(index + 1),
        )}
      </div>
      <div class="stepper">
        ${iconButton("back", words.previous, () => lookAt(current - 1), current > 0)}
        ${iconButton("replay", words.replay, () => board.replay(), lookingAt === null && data.board.sowings.length > 0)}
        ${iconButton("next", words.next, () => lookAt(current + 1), lookingAt !== null)}
        <span class="moves-button"
          >${iconButton("close", words.close, () => {
            if (lookingAt !== null) lookAt(Infinity);
            update({ movesAreOpen: false });
          })}</span
        >
      </div>
    </section>
  </div>`;
}

/**
 * @param {PlayerBar} player
 * @param {ClockData | null} time
 * @param {"near" | "far"} place
 */
function bar({ side, name, detail, status }, time, place) {
  const isShown = status !== null && !board.isMoving && state.lookingAt === null;
  return html`<div class="bar ${place}">
    <span class="emblem ${side}"></span>
    <span class="grow"><strong>${name}</strong> <small>${detail}</small></span>
    ${isShown && time?.kind !== "waiting" ? html`<span class="badge turn">${status}</span>` : nothing}
    ${time ? clock(time) : nothing}
  </div>`;
}

/** @param {ClockData} time */
function clock(time) {
  if (time.kind === "waiting") return html`<span class="badge" role="timer">${state.words.waiting}</span>`;
  if (time.kind === "idle") return html`<span class="clock">${clockTime(time.seconds)}</span>`;
  const seconds = secondsUntil(time.until);
  return html`<time class="clock running ${seconds < URGENT_SECONDS ? "urgent" : ""}" role="timer"
    >${clockTime(seconds)}</time
  >`;
}

/**
 * @param {ResultData} data
 * @param {GameData} game
 */
function result({ verdict, mood, stars: earned, marks, lines }, { buttons }) {
  const { words } = state;
  const label = marks.map((mark) => words[mark]).join(", ");
  return html`<section class="card result ${mood}" aria-label=${words.result}>
    ${iconButton("close", words.close, () => update({ resultIsAway: true }))}
    <h2>${text([{ kind: "text", text: verdict }])}</h2>
    ${earned === null ? nothing : stars(earned, 3)}
    ${marks.length > 0 ? html`<div class="duel-marks" role="img" aria-label=${label}>${marks.map(icon)}</div>` : nothing}
    ${paragraphs(lines)} ${buttonRow(buttons)}
  </section>`;
}
