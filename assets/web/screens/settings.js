// Settings: the browser's own switches, the member's, and the language.

/** @import { SettingsData } from "../protocol.js" */
import { press, send } from "../actions.js";
import { buttonRow, tab, toggleSwitch } from "../parts.js";
import { soundIsOn, toggleSound } from "../sound.js";
import { state, update } from "../state.js";
import { save } from "../storage.js";
import { html } from "../vendor/lit-html.js";

function switchSound() {
  toggleSound();
  update({});
}

function switchKeys() {
  save("keys", state.keysWorkAnywhere ? "board" : "anywhere");
  update({ keysWorkAnywhere: !state.keysWorkAnywhere });
}

/** @param {SettingsData} data */
export function settings({ switches, languages, buttons }) {
  const { words } = state;
  return html`<div class="card switches">
      ${toggleSwitch(words.sound, words.soundMeaning, soundIsOn(), switchSound)}
      ${switches.map(({ button, detail, isOn }) => toggleSwitch(button.label, detail, isOn, () => press(button.action)))}
      ${toggleSwitch(words.keys, words.keysMeaning, state.keysWorkAnywhere, switchKeys)}
    </div>
    <h2>${words.language}</h2>
    <div class="tabs">
      ${languages.map(({ name, tag, isChosen }) => tab(name, isChosen, () => send({ type: "setLanguage", tag })))}
    </div>
    ${buttonRow(buttons)}`;
}
