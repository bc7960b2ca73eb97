// The small parts that screens share: text, buttons, tabs and stars.

/** @import { ButtonData, SpanData, TabData } from "./protocol.js" */
/** @import { IconName } from "./icons.js" */
import { press } from "./actions.js";
import { icon } from "./icons.js";
import { state } from "./state.js";
import { dateAndTime, relative } from "./time.js";
import { html, nothing } from "./vendor/lit-html.js";

const WORD_JOINER = "\u2060";

/**
 * @param {SpanData[]} spans
 * @returns {unknown[]}
 */
export function text(spans) {
  return spans.map((span) => {
    switch (span.kind) {
      case "text":
        // A score such as 25–23 must not break across lines.
        return span.text.replace(/(\d)–(?=\d)/g, `$1–${WORD_JOINER}`);
      case "bold":
        return html`<strong>${text(span.spans)}</strong>`;
      case "small":
        return html`<small>${text(span.spans)}</small>`;
      case "icon":
        return icon(span.icon);
      case "code":
        return html`<code>${span.text}</code>`;
      case "time":
        return html`<time>${relative(span.at)}</time>`;
      case "date":
        return dateAndTime(span.at);
      case "link":
        return html`<a href=${span.url} target="_blank" rel="noreferrer">${span.url}</a>`;
    }
  });
}

/** @param {SpanData[][]} lines */
export function paragraphs(lines) {
  return lines.map((line) => html`<p>${text(line)}</p>`);
}

/**
 * Returns a button that asks the server. It is disabled while its screen is out of date.
 * @param {ButtonData} data
 * @param {string} [className]
 * @param {unknown} [content]
 */
export function button(data, className = "button", content = data.label) {
  const isDisabled = !data.enabled || state.isOffline || state.screen !== state.latest;
  return html`<button
    class="${className} style-${data.style}"
    aria-disabled=${isDisabled}
    @click=${() => press(data.action)}
  >
    ${content}
  </button>`;
}

/**
 * @param {ButtonData[]} buttons
 * @param {unknown} [more]
 */
export function buttonRow(buttons, more = nothing) {
  if (buttons.length === 0 && more === nothing) return nothing;
  return html`<div class="buttons">${buttons.map((each) => button(each))}${more}</div>`;
}

/**
 * @param {IconName} name
 * @param {string} label
 * @param {() => void} act
 * @param {boolean} [isEnabled]
 */
export function iconButton(name, label, act, isEnabled = true) {
  return html`<button class="icon-button" aria-label=${label} title=${label} aria-disabled=${!isEnabled} @click=${act}>
    ${icon(name)}
  </button>`;
}

/**
 * @param {string} label
 * @param {boolean} isCurrent
 * @param {() => void} choose
 */
export function tab(label, isCurrent, choose) {
  return html`<button class="tab" aria-pressed=${isCurrent} @click=${choose}>${label}</button>`;
}

/** @param {TabData[]} all */
export function tabs(all) {
  if (all.length === 0) return nothing;
  return html`<div class="tabs">
    ${all.map((each) => tab(each.button.label, each.isCurrent, () => press(each.button.action)))}
  </div>`;
}

/**
 * @param {string} label
 * @param {string} detail
 * @param {boolean} isOn
 * @param {() => void} toggle
 */
export function toggleSwitch(label, detail, isOn, toggle) {
  return html`<button class="switch" role="switch" aria-checked=${isOn} @click=${toggle}>
    <span><strong>${label}</strong>${detail && html`<small>${detail}</small>`}</span><span class="knob"></span>
  </button>`;
}

/**
 * @param {number} earned
 * @param {number} [drawn] How many to draw, earned or not.
 */
export function stars(earned, drawn = earned) {
  if (drawn === 0) return nothing;
  const each = Array.from(
    { length: drawn },
    (_, index) => html`<span class=${index < earned ? "earned" : ""}>${icon("star")}</span>`,
  );
  return html`<span class="stars" role="img" aria-label="${state.words.stars}: ${earned}">${each}</span>`;
}
