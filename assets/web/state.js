// All that the page knows. It is drawn from this, and from nothing else.

/** @import { Call, DialogData, MoveData, ScreenData, SpanData, Words } from "./protocol.js" */
import { load } from "./storage.js";

/** What is forgotten on going to another place. */
export const placeState = () => ({
  /** The move of a game that the board has been turned back to, as a count of sowings. */
  lookingAt: /** @type {number | null} */ (null),
  movesAreOpen: false,
  resultIsAway: false,
  /** The form for a position stays open until the server has taken what it sent. */
  setUp: /** @type {"closed" | "open" | "sent"} */ ("closed"),
  /** The best line that is being followed. */
  bestLine: /** @type {MoveData[]} */ ([]),
  /** Whether the board steps along that line by itself. */
  playsOn: false,
  /** A pit that was chosen while the scores were hidden. It shows them for that one position. */
  guess: /** @type {{ address: string, isRight: boolean } | null} */ (null),
  /** The lines that have been tried on the analysis board, the latest last. */
  branches: /** @type {MoveData[][]} */ ([]),
  /** The address of a move that has been chosen, until its screen arrives. */
  target: /** @type {string | null} */ (null),
});

export const state = {
  ...placeState(),
  words: /** @type {Words} */ ({}),
  /** The server's latest screen. */
  latest: /** @type {ScreenData | null} */ (null),
  /** The screen that is drawn. While stones move it is still the old one, or it would tell what they will do. */
  screen: /** @type {ScreenData | null} */ (null),
  animates: true,
  dialog: /** @type {DialogData | null} */ (null),
  /** The address of the file that the dialog offers. */
  file: "",
  hasCopied: false,
  calls: /** @type {Call[]} */ ([]),
  /** Why the page is not let in. */
  refusal: /** @type {SpanData[] | null} */ (null),
  isOffline: false,
  /** Whether a press has yet to be answered. */
  isWaiting: false,
  variant: 0,
  showsValues: true,
  keysWorkAnywhere: load("keys") !== "board",
};

export function valuesAreShown() {
  return state.showsValues || (state.guess !== null && state.guess.address === state.latest?.address);
}

let listener = () => {};

/** @param {() => void} draw */
export function onChange(draw) {
  listener = draw;
}

/** @param {Partial<typeof state>} changes */
export function update(changes) {
  Object.assign(state, changes);
  listener();
}
