// What surrounds every screen: the header, any call or warning, and the dialog.

/** @import { Body, DialogData } from "./protocol.js" */
import { open, press } from "./actions.js";
import { icon } from "./icons.js";
import { button, iconButton, paragraphs, text } from "./parts.js";
import { exercise } from "./screens/exercise.js";
import { game } from "./screens/game.js";
import { help } from "./screens/help.js";
import { home } from "./screens/home.js";
import { history, lessons, ranking } from "./screens/lists.js";
import { profile } from "./screens/profile.js";
import { settings } from "./screens/settings.js";
import { study } from "./screens/study.js";
import { soundIsOn, toggleSound } from "./sound.js";
import { state, update } from "./state.js";
import { html, nothing } from "./vendor/lit-html.js";

export function frame() {
  const { screen, latest, refusal, words } = state;
  const offline = words.offline ?? document.documentElement.dataset.offline;
  const question = screen === latest && screen?.body.kind === "game" && !state.isWaiting ? screen.body.question : null;
  const asked = state.dialog ?? (state.isOffline ? null : question);
  return html`${header()}
    <main class="screen-${screen?.body.kind ?? "none"} ${state.isOffline ? "offline" : ""}">
      ${refusal ? html`<p class="card goodbye">${text(refusal)}</p>` : nothing} ${screen ? body(screen.body) : nothing}
    </main>
    <aside class="toasts">
      <div role="alert">${state.isOffline ? html`<p class="toast">${offline}</p>` : nothing}</div>
      ${call()}
    </aside>
    <div class="unseen" role="status">${latest ? announcement(latest.body) : nothing}</div>
    ${asked ? dialog(asked) : nothing}`;
}

/** @param {Body} data */
function body(data) {
  switch (data.kind) {
    case "home":
      return home(data);
    case "game":
      return game(data);
    case "exercise":
      return exercise(data);
    case "study":
      return study(data);
    case "lessons":
      return lessons(data);
    case "profile":
      return profile(data);
    case "history":
      return history(data);
    case "ranking":
      return ranking(data);
    case "settings":
      return settings(data);
    case "help":
      return help(data);
  }
}

function header() {
  const { screen, words } = state;
  const back = screen?.back;
  const toggle = () => {
    toggleSound();
    update({});
  };
  const sound = html`<button
    class="icon-button"
    role="switch"
    aria-checked=${soundIsOn()}
    aria-label=${words.sound}
    title=${words.sound}
    @click=${toggle}
  >
    ${icon(soundIsOn() ? "soundOn" : "soundOff")}
  </button>`;
  return html`<header>
    ${back ? iconButton("back", back === "menu" ? words.home : words.back, () => open(back)) : html`<span class="emblem purple"></span>`}
    <div class="title">
      <h1 tabindex="-1">${screen?.title ?? "Mancala"}</h1>
      ${screen?.subtitle ? html`<small>${screen.subtitle}</small>` : nothing}
    </div>
    ${screen?.body.kind === "game" ? html`<span class="moves-button">${iconButton("moves", words.moves, () => update({ movesAreOpen: !state.movesAreOpen }))}</span>` : nothing}
    ${screen ? sound : nothing}
  </header>`;
}

/** Offers a game that is waiting. Home lists them all, and another game with a clock is not to be covered. */
function call() {
  const { latest, calls } = state;
  const first = calls.find((each) => each.address !== latest?.address);
  const hasClock = latest?.body.kind === "game" && latest.body.near.clock?.kind === "running";
  if (!first || !latest || latest.body.kind === "home" || hasClock) return nothing;
  const dismiss = () => update({ calls: calls.filter((each) => each !== first) });
  return html`<div class="toast call">
    <button @click=${() => open(first.address)}>${first.text}</button>${iconButton("close", state.words.close, dismiss)}
  </div>`;
}

/**
 * Returns what a screen reader is told, without waiting for the stones.
 * @param {Body} data
 */
function announcement(data) {
  if (data.kind === "game") return data.narration;
  if (data.kind === "exercise") return data.mood === "neutral" ? data.board.label : data.lines.map(text);
  return data.kind === "study" ? text(data.heading) : nothing;
}

/** @param {DialogData} data */
function dialog({ lines, buttons, cancel, copy, download }) {
  const { words } = state;
  /** @param {Event} event */
  const close = (event) => {
    event.preventDefault();
    if (cancel) press(cancel.action);
    else update({ dialog: null });
  };
  const copyText = () => navigator.clipboard?.writeText(copy ?? "").then(() => update({ hasCopied: true }));
  return html`<dialog aria-labelledby="dialog-text" @cancel=${close}>
    <div id="dialog-text" class=${copy ? "copyable" : ""}>${paragraphs(lines)}</div>
    <div class="buttons">
      <button class="button" autofocus @click=${close}>
        ${cancel?.label ?? (buttons.length > 0 ? words.cancel : words.close)}
      </button>
      ${buttons.map((each) => button(each))}
      ${copy ? html`<button class="button style-good" @click=${copyText}>${state.hasCopied ? words.copied : words.copy}</button>` : nothing}
      ${download && state.file ? html`<a class="button style-good" href=${state.file} download=${download}>${words.save}</a>` : nothing}
    </div>
  </dialog>`;
}
