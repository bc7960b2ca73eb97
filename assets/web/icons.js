// The page's icons, each one path on a grid of 24.

import { html } from "./vendor/lit-html.js";

const PATHS = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  close: "M6 6l12 12M18 6L6 18",
  soundOn: "M4 9.5h3l5-4v13l-5-4H4zM15.5 9a4 4 0 0 1 0 6M18 6.5a8 8 0 0 1 0 11",
  soundOff: "M4 9.5h3l5-4v13l-5-4H4zM16 9.5l5 5m0-5-5 5",
  moves: "M9 6h11M9 12h11M9 18h11M4 6h.01M4 12h.01M4 18h.01",
  replay: "M4 12a8 8 0 1 0 2.5-5.8M4 4v4.5h4.5",
  right: "M5 12.5l4.5 4.5L19 7.5",
  wrong: "M6 6l12 12M18 6L6 18",
  lock: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3",
  goal: "M12 3a9 9 0 1 0 .01 0zM12 8a4 4 0 1 0 .01 0z",
  hint: "M9.5 18h5M10.5 21h3M9 15c0-2-3-3-3-6.5a6 5.5 0 0 1 12 0c0 3.5-3 4.5-3 6.5z",
  warning: "M12 4l9 16H3zM12 10v4M12 17h.01",
  star: "M12 3l2.7 5.8 6.3.8-4.6 4.4 1.2 6.3L12 17.2l-5.6 3.1 1.2-6.3L3 9.6l6.3-.8z",
  analysis: "M10.5 4a6.5 6.5 0 1 0 .01 0zM15.5 15.5L21 21",
  coach: "M2 9l10-5 10 5-10 5zM6 11.5V17c3 2.5 9 2.5 12 0v-5.5",
  duel: "M4 6h16v14H4zM4 10.5h16M8 3v4M16 3v4M9 15l2 2 4-3.5",
  help: "M12 3a9 9 0 1 0 .01 0zM9.5 9.5a2.5 2.5 0 1 1 3.7 2.2c-.8.5-1.2 1-1.2 1.8M12 17h.01",
  history: "M12 3a9 9 0 1 0 .01 0zM12 7v5l3.5 2",
  leaderboard: "M9 20V5h6v15M3 20v-9h6M15 13h6v7H3",
  lessons: "M12 6.5C10 5 7 4.5 3 5v13c4-.5 7 0 9 1.5 2-1.5 5-2 9-1.5V5c-4-.5-7 0-9 1.5zv13",
  profile: "M12 4a4 4 0 1 0 .01 0zM4 21c1-7.5 15-7.5 16 0",
  puzzle: "M4 8h4.5a2.5 3 0 1 1 4 0H17v4a3 2.5 0 1 1 0 4v4H4z",
  settings: "M4 7h9M17 7h3M4 17h3M11 17h9M15 5a2 2 0 1 0 .01 0zM9 15a2 2 0 1 0 .01 0z",
  trophy: "M7 4h10v6a5 5 0 0 1-10 0zM7 6H3.5c0 4 1.5 5 3.7 5M17 6h3.5c0 4-1.5 5-3.7 5M12 15v5M8 20h8",
  twoPlayers: "M7 8a4 4 0 1 0 .01 0zM17.5 7.5L22 12l-4.5 4.5L13 12z",
  best: "M12 5a7 7 0 1 0 .01 0z",
  slip: "M12 4l8 8-8 8-8-8z",
  mistake: "M7 4l5 5 5-5 3 3-5 5 5 5-3 3-5-5-5 5-3-3 5-5-5-5z",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export function icon(name) {
  return html`<svg class="icon icon-${name}" viewBox="0 0 24 24" aria-hidden="true"><path d=${PATHS[name]} /></svg>`;
}
