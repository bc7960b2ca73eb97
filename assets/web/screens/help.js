// Help, as an article. The rules have a board that plays each example.

/** @import { HelpData } from "../protocol.js" */
import { board, boardElement } from "../actions.js";
import { buttonRow, iconButton, paragraphs, tabs } from "../parts.js";
import { state } from "../state.js";
import { html, nothing } from "../vendor/lit-html.js";

/** @param {HelpData} data */
export function help(data) {
  const example = html`<div class="example-tabs">
      ${tabs(data.examples)}${iconButton("replay", state.words.replay, () => board.replay())}
    </div>
    <div class="stage example">${boardElement}</div>`;
  return html`${tabs(data.tabs)}
    <article class="card">${paragraphs(data.paragraphs)}</article>
    ${data.board ? example : nothing} ${buttonRow(data.buttons)}`;
}
