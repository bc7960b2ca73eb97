// Calling the player back to a hidden tab when it is their move.

import { sounds } from "./sound.js";
import { state } from "./state.js";

/** A tab that has sounded keeps the others quiet for this long. */
const QUIET_MS = 3000;

/** The games that were waiting for the player when the page was last drawn. */
let waitingBefore = new Set();

/** Sets the tab's title, and sounds in one hidden tab if another game has begun to wait. */
export function callPlayer() {
  const { latest, calls, words } = state;
  const yourTurn = new Set(calls.filter((call) => call.isYourTurn).map((call) => call.address));
  if (latest?.body.kind === "game" && latest.body.isYourTurn) yourTurn.add(latest.address);
  // A game that the rival opens sounds when it begins, and again at the player's first turn.
  const begun = calls.filter((call) => !call.isYourTurn).map((call) => `begun ${call.address}`);
  const waiting = new Set([...yourTurn, ...begun]);
  const title = latest?.title ?? "Mancala";
  document.title = yourTurn.size > 0 && document.hidden ? `● ${words.yourMove} · ${title}` : title;

  if (document.hidden && [...waiting].some((game) => !waitingBefore.has(game)) && sounds.canPlay()) {
    navigator.locks?.request("call", { ifAvailable: true }, async (lock) => {
      if (!lock) return;
      sounds.call();
      await new Promise((resolve) => setTimeout(resolve, QUIET_MS));
    });
  }
  waitingBefore = waiting;
}
