// The form that sets up a position for the analysis board. The server checks it.

/** @import { BoardData } from "../protocol.js" */
import { open } from "../actions.js";
import { HOLES, letterOf, sideOf } from "../board-view.js";
import { state, update } from "../state.js";
import { html } from "../vendor/lit-html.js";

/**
 * @param {string} address The address of a position, but for the position.
 * @param {BoardData} board
 */
export function setUpForm(address, { holes, pits }) {
  const { words } = state;
  const mover = sideOf(pits[0]?.hole ?? 0);
  /** @param {SubmitEvent} event */
  const submit = (event) => {
    event.preventDefault();
    const form = new FormData(/** @type {HTMLFormElement} */ (event.currentTarget));
    const counts = form.getAll("count").map((count) => count || "0");
    const typed = String(form.get("line")).trim() || [...counts, form.get("turn")].join(" ");
    state.setUp = "sent";
    open(address + typed.split(/[^\w-]+/).join("."));
  };
  const close = () => update({ setUp: "closed" });
  const count = (/** @type {number} */ hole) =>
    html`<label
      >${letterOf(hole) || words.store}<input name="count" type="number" min="0" max="48" value=${holes[hole]}
    /></label>`;
  const row = (/** @type {"purple" | "navy"} */ side) =>
    html`<fieldset>
      <legend>${words[side]}</legend>
      ${[...Array(HOLES).keys()].filter((hole) => sideOf(hole) === side).map(count)}
      <label class="choice"
        ><input type="radio" name="turn" value=${side} ?checked=${side === mover} />${words.firstToMove}</label
      >
    </fieldset>`;
  return html`<dialog aria-label=${words.setUp} @cancel=${close}>
    <form class="set-up" @submit=${submit}>
      ${row("purple")} ${row("navy")}
      <label
        >${words.setUpLine}<input
          name="line"
          placeholder="4 4 4 4 4 4 0 4 4 4 4 4 4 0 purple"
          autocomplete="off"
          autocapitalize="off"
      /></label>
      <div class="buttons">
        <button class="button" type="button" @click=${close}>${words.cancel}</button>
        <button class="button style-good">${words.analyse}</button>
      </div>
    </form>
  </dialog>`;
}
