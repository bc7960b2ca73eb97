// Home: the games that wait, today's duel, the ladder, and the way to everything else.

/** @import { HomeData, TileData } from "../protocol.js" */
import { icon } from "../icons.js";
import { button, tab, text } from "../parts.js";
import { state, update } from "../state.js";
import { html, nothing } from "../vendor/lit-html.js";
import { gameList, steps } from "./lists.js";

/** @param {HomeData} data */
export function home({ games, isNewcomer, duel, streak, variants, learn, more }) {
  const { words } = state;
  const variant = variants[state.variant];
  const [lessons, ...study] = learn;
  const firstGame = {
    button: { ...variants[0].levels[0].button, label: words.play, style: "plain" },
    detail: variants[0].levels[0].detail,
    icon: "goal",
  };
  const badge = streak ? html`<span class="badge">${streak}</span>` : nothing;
  return html`
    ${
      games.length > 0
        ? html`<section class="wide">
            <h2>${words.openGames}</h2>
            ${gameList(games)}
          </section>`
        : nothing
    }
    <section class="wide tiles">
      ${isNewcomer ? [tile(lessons, "hero"), tile(/** @type {Tile} */ (firstGame))] : nothing}
      ${tile(duel, isNewcomer ? "" : "hero", badge)}
    </section>
    <section>
      <h2>${words.play}</h2>
      <div class="tabs">
        ${variants.map(({ name }, index) => tab(name, index === state.variant, () => update({ variant: index })))}
      </div>
      <p class="about">${text(variant.about)}</p>
      ${steps(variant.levels)}
      <div class="tiles">${variant.others.map((each) => tile(each))}</div>
    </section>
    <section>
      <h2>${words.learn}</h2>
      <div class="tiles">${(isNewcomer ? study : learn).map((each) => tile(each))}</div>
      <h2>${words.more}</h2>
      <div class="tiles small">${more.map((each) => tile(each))}</div>
    </section>
  `;
}

/** @typedef {Omit<TileData, "icon"> & { icon: import("../icons.js").IconName }} Tile */

/**
 * @param {Tile} data
 * @param {string} [className]
 * @param {unknown} [badge]
 */
function tile(data, className = "", badge = nothing) {
  const detail = data.detail.length > 0 ? html`<small>${text(data.detail)}</small>` : nothing;
  const content = html`${icon(data.icon)}<span><strong>${data.button.label} ${badge}</strong>${detail}</span>`;
  return button(data.button, `card tile ${className}`, content);
}
