// Lists of moves, by turn, and the branches of an analysis.

/** @import { MoveData } from "../protocol.js" */
import { icon } from "../icons.js";
import { state } from "../state.js";
import { html, nothing } from "../vendor/lit-html.js";

/**
 * Draws moves in order. A game's moves are numbered where a turn begins, and a review's all are, since its words name them.
 * @param {MoveData[]} moves
 * @param {(move: MoveData, index: number) => boolean} isCurrent
 * @param {(move: MoveData, index: number) => void} choose
 * @param {number} [from] How many moves to leave out at the start.
 */
export function moveList(moves, isCurrent, choose, from = 0) {
  const { words } = state;
  const entry = (/** @type {MoveData} */ move, /** @type {number} */ index) => {
    if (index < from) return nothing;
    const beginsTurn = index === from || moves[index - 1].side !== move.side;
    const grade = move.grade ? `, ${words[move.grade]}` : "";
    return html`<button
      class="move ${move.side} ${move.grade ?? ""}"
      aria-current=${isCurrent(move, index)}
      aria-label="${index + 1} ${move.pit}, ${words[move.side]}${grade}"
      @click=${() => choose(move, index)}
    >
      ${beginsTurn || move.address ? html`<small>${index + 1}</small>` : nothing}
      ${move.pit}${move.grade && move.grade !== "best" ? icon(move.grade) : nothing}
    </button>`;
  };
  return moves.map(entry);
}

/**
 * Returns how many first moves two lines share.
 * @param {MoveData[]} one
 * @param {MoveData[]} other
 */
export function shared(one, other) {
  const different = one.findIndex((move, index) => move.pit !== other[index]?.pit);
  return different < 0 ? one.length : different;
}

/**
 * Adds a line to those that have been tried. It replaces the one that it extends.
 * @param {MoveData[][]} branches
 * @param {MoveData[]} line
 */
export function withBranch(branches, line) {
  if (line.length === 0 || branches.some((branch) => shared(line, branch) === line.length)) return branches;
  const extended = branches.findIndex((branch) => shared(branch, line) === branch.length);
  return extended < 0 ? [...branches, line] : branches.map((branch, index) => (index === extended ? line : branch));
}
