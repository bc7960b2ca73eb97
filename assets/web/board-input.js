// Playing the board by pointer and by keyboard.
//
// Input during a sowing only skips it, so nobody moves in a position that they have not seen.

import { board, boardElement, lookAt, press } from "./actions.js";
import { cancelPress } from "./input.js";
import { stepThrough, takeGuess } from "./screens/study.js";
import { state } from "./state.js";

/** @type {Record<string, "back" | "on" | "up" | "down" | undefined>} */
const ARROWS = { ArrowLeft: "back", ArrowRight: "on", ArrowUp: "up", ArrowDown: "down" };

/** @param {number} hole */
function sow(hole) {
  if (board.isMoving) return board.skip();
  const action = board.data?.pits.find((pit) => pit.hole === hole)?.action;
  if (!action || state.isWaiting || takeGuess(hole)) return;
  press(action);
  if (state.isWaiting) board.view.showHeld(hole, true);
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const target = event.target instanceof Element ? event.target : document.body;
  if (event.ctrlKey || event.metaKey || event.altKey || !board.data || target.closest("input, dialog")) return;
  if (event.key === "Escape") return board.skip();

  const [arrow, body] = [ARROWS[event.key], state.latest?.body];
  if (arrow && body?.kind === "study" && stepThrough(body, arrow)) event.preventDefault();
  if (body?.kind === "game" && (arrow === "back" || arrow === "on")) {
    lookAt((state.lookingAt ?? body.moves.length) + (arrow === "on" ? 1 : -1));
  }
  if (event.repeat || !(state.keysWorkAnywhere || boardElement.contains(target))) return;
  // On a keyboard with no Latin letters, a key goes by its place.
  const letter = /^[a-z]$/i.test(event.key) ? event.key.toUpperCase() : event.code.replace("Key", "");
  if (board.isMoving && /^[A-F]$/.test(letter)) return board.skip();
  const pit = board.data.pits.find((pit) => board.view.holes[pit.hole].letter === letter);
  if (pit) sow(pit.hole);
}

export function listenToBoard() {
  board.view.holes.forEach(({ root }, hole) => {
    root.addEventListener("hold", () => board.isMoving || state.isWaiting || board.view.showHeld(hole, true));
    root.addEventListener("release", () => board.isMoving || state.isWaiting || board.view.showHeld(hole, false));
    root.addEventListener("click", () => sow(hole));
  });
  boardElement.addEventListener("pointerdown", () => {
    if (!board.isMoving) return;
    cancelPress();
    board.skip();
  });
  boardElement.addEventListener("contextmenu", (event) => event.preventDefault());
  document.addEventListener("keydown", onKey);
}
