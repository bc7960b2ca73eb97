// The server's text spans, as elements.

/** @import { SpanData } from "./protocol.js" */
import { element } from "./dom.js";
import { relative } from "./time.js";

export const WORD_JOINER = "\u2060";

/**
 * @param {SpanData[]} spans
 * @returns {(Node | string)[]}
 */
export function render(spans) {
  return spans.map(renderOne);
}

/**
 * @param {SpanData} span
 * @returns {Node | string}
 */
function renderOne(span) {
  switch (span.kind) {
    case "text":
      // A score such as 25–23 must not break across lines.
      return span.text.replace(/(\d)–(?=\d)/g, `$1–${WORD_JOINER}`);
    case "bold":
      return element("strong", "", ...render(span.spans));
    case "small":
      return element("small", "", ...render(span.spans));
    case "narration":
      return element("span", "narration", ...render(span.spans));
    case "code":
      return element("code", "", span.text);
    case "time": {
      const time = element("time", "", relative(span.at));
      time.dataset.at = String(span.at);
      return time;
    }
    case "date":
      return new Date(span.at * 1000).toLocaleString(document.documentElement.lang, {
        dateStyle: "medium",
        timeStyle: "short",
      });
    case "link":
      return Object.assign(element("a", "", span.url), { href: span.url, target: "_blank", rel: "noreferrer" });
  }
}

/**
 * Brings each "in 3 minutes" on the page up to date.
 * @returns {void}
 */
export function updateTimes() {
  for (const time of document.querySelectorAll("time")) {
    const words = relative(Number(time.dataset.at));
    if (time.textContent !== words) time.textContent = words;
  }
}
