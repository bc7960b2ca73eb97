// The profile: figures, the duel's calendar, graphs and the ladder.

/** @import { ProfileData } from "../protocol.js" */
import { stars } from "../parts.js";
import { state } from "../state.js";
import { html, nothing } from "../vendor/lit-html.js";
import { graph } from "./charts.js";
import { table } from "./lists.js";

/** @param {ProfileData} data */
export function profile({ figures, calendar, graphs, ladder, empty }) {
  if (empty) return html`<p class="card empty">${empty}</p>`;
  return html`<dl class="figures">
      ${figures.map(
        ({ label, value }) =>
          html`<div class="card">
            <dt>${label}</dt>
            <dd>${value}</dd>
          </div>`,
      )}
    </dl>
    ${
      calendar.length > 0
        ? html`<h2>${state.words.duel}</h2>
            <ol class="calendar">
              ${calendar.slice(0, 7).map(weekday)} ${calendar.map(day)}
            </ol>`
        : nothing
    }
    ${graphs.map(graph)} ${ladder.rows.length > 0 ? table(ladder) : nothing}`;
}

/** @param {[string, number | null]} day */
function day([date, earned]) {
  const kind = earned === null ? "" : earned > 0 ? "won" : "played";
  return html`<li class=${kind}>${new Date(date).getUTCDate()}${earned ? stars(earned, earned) : nothing}</li>`;
}

/** @param {[string, number | null]} day */
function weekday([date]) {
  const name = new Date(date).toLocaleDateString(state.words.tag, { weekday: "short", timeZone: "UTC" });
  return html`<li class="weekday" aria-hidden="true">${name}</li>`;
}
