// The timing of a sowing. The server lists what happens, and this plays it out.

/** @import { EventData, SowingData } from "./protocol.js" */
/** @import { BoardView } from "./board-view.js" */
import { sounds } from "./sound.js";

const LIFT_MS = 200;
const FIRST_DROP_MS = 220;
/** Each drop takes this share of the time of the one before, so a long sowing gathers speed. */
const ACCELERATION = 0.955;
const FASTEST_DROP_MS = 105;
const FLIGHT_MS = 420;
/** The pause before a sowing that follows another, in which the eye can find the next pit. */
const BETWEEN_SOWINGS_MS = 420;

/**
 * Plays sowings out. Each number that it yields is a wait in milliseconds, so whoever runs it can
 * stop at any of them.
 * @param {BoardView} view
 * @param {SowingData[]} sowings
 * @returns {Generator<number>}
 */
export function* playSowings(view, sowings) {
  for (const [index, sowing] of sowings.entries()) {
    view.announceTurn(sowing.side, sowing.caption);
    if (index > 0) yield BETWEEN_SOWINGS_MS;
    let drops = 0;
    for (const event of sowing.events) {
      if (event.kind === "drop") yield* drop(view, event.hole, drops++);
      else yield* playEvent(view, sowing, event);
    }
  }
}

/**
 * @param {BoardView} view
 * @param {number} hole
 * @param {number} index
 * @returns {Generator<number>}
 */
function* drop(view, hole, index) {
  const ms = Math.max(FASTEST_DROP_MS, FIRST_DROP_MS * ACCELERATION ** index);
  view.stones.drop(hole, ms);
  yield ms;
  view.updateCount(hole);
  view.effects.ripple(view.stones.centre(hole), view.isStore(hole) ? "bank" : "drop");
  if (view.isStore(hole)) sounds.bank();
  else sounds.drop(index);
}

/**
 * @param {BoardView} view
 * @param {SowingData} sowing
 * @param {Exclude<EventData, { kind: "drop" }>} event
 * @returns {Generator<number>}
 */
function* playEvent(view, sowing, event) {
  const { stones, effects } = view;
  switch (event.kind) {
    case "lift":
      stones.lift(event.hole, LIFT_MS);
      view.updateCount(event.hole);
      sounds.lift();
      yield LIFT_MS;
      break;
    case "freeTurn":
      view.announceTurn(sowing.side, event.caption);
      effects.float(stones.centre(event.store), "↻");
      sounds.freeTurn();
      yield 300;
      break;
    case "capture":
      view.announceTurn(sowing.side, event.caption);
      yield 150;
      for (const hole of event.holes) {
        effects.ripple(stones.centre(hole), "capture");
        stones.raise(hole, true);
      }
      sounds.capture();
      yield 450;
      yield* bank(view, event.holes, event.store);
      break;
    case "sweep":
      view.announceTurn(event.side, event.caption);
      yield 450;
      for (const hole of event.holes) stones.raise(hole, true);
      sounds.sweep();
      yield 250;
      yield* bank(view, event.holes, event.store);
      break;
  }
}

/**
 * Streams all the stones of some holes into a store.
 * @param {BoardView} view
 * @param {number[]} holes
 * @param {number} store
 * @returns {Generator<number>}
 */
function* bank(view, holes, store) {
  const total = holes.reduce((sum, hole) => sum + view.stones.count(hole), 0);
  for (const hole of holes) {
    while (view.stones.count(hole) > 0) {
      view.stones.bank(hole, store, FLIGHT_MS);
      view.updateCount(hole);
      yield Math.min(70, 600 / total);
    }
  }
  yield FLIGHT_MS - 70;
  view.updateCount(store);
  view.effects.ripple(view.stones.centre(store), "bank");
  view.effects.float(view.stones.centre(store), `+${total}`);
  sounds.bank();
  yield 250;
}
