// What the page's controls can do.

/** @import { ClientMessage, MoveData } from "./protocol.js" */
import { Board } from "./board.js";
import { Connection, MAX_ADDRESS_LENGTH } from "./connection.js";
import { element } from "./dom.js";
import { state, update } from "./state.js";

/** A run of steps through a list of moves asks the server only for the one where it stops. */
const SETTLE_MS = 220;

export const connection = new Connection();
export const boardElement = Object.assign(element("div", ""), { id: "board", tabIndex: 0 });
export const board = new Board(boardElement);

let settleTimer = 0;

/**
 * Sends a press, unless another is on its way.
 * @param {ClientMessage} message
 */
export function send(message) {
  clearTimeout(settleTimer);
  if (state.isWaiting || !connection.send(message)) return;
  update({ isWaiting: true, dialog: null, target: null });
}

/** @param {string} action */
export function press(action) {
  send({ type: "press", action });
}

/** @param {string} address */
export function open(address) {
  clearTimeout(settleTimer);
  connection.send({ type: "open", address: address.slice(0, MAX_ADDRESS_LENGTH) });
  update({ dialog: null, target: null });
}

/**
 * Goes to a move of a review or an analysis. The board shows its position at once.
 * @param {MoveData} move
 * @param {boolean} [playsOut] Whether to leave the board to play the sowing that leads there.
 */
export function goTo({ address, holes }, playsOut = false) {
  if (!address || state.isOffline) return;
  const isAtRest = state.target === null && !board.isMoving;
  clearTimeout(settleTimer);
  if (!playsOut || !isAtRest) board.preview(holes);
  settleTimer = setTimeout(() => connection.send({ type: "open", address }), isAtRest ? 0 : SETTLE_MS);
  update({ target: address });
}

/**
 * Turns a game's board back to the position after this many sowings.
 * @param {number} count
 */
export function lookAt(count) {
  const game = state.latest?.body;
  if (game?.kind !== "game" || count < 0) return;
  board.skip();
  if (count >= game.moves.length) board.show(game.board, false, () => update({ lookingAt: null }));
  else board.preview(game.moves[count - 1]?.holes ?? game.start);
  update({ lookingAt: count < game.moves.length ? count : null, resultIsAway: true });
}
