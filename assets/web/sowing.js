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
/** An Avalanche relay can have hundreds of drops, so it goes on gathering speed up to this. */
const FASTEST_RELAY_DROP_MS = 45;
/** A turn whose sowing would take longer than this is played faster throughout. */
const LONGEST_TURN_MS = 6500;
/** Drops that are quicker than this share their ripples and sounds, which would otherwise blur. */
const SHORTEST_EFFECT_MS = 45;
const FREE_TURN_MS = 300;
/** In a lesson, each stone takes this long to drop, and each lift is held long enough to count. */
const SLOW_DROP_MS = 320;
const SLOW_LIFT_MS = 650;

/**
 * Plays sowings out. Each number that it yields is a wait in milliseconds, so whoever runs it can
 * stop at any of them.
 * @param {BoardView} view
 * @param {SowingData[]} sowings
 * @param {boolean} isSlow
 * @returns {Generator<number>}
 */
export function* playSowings(view, sowings, isSlow) {
  for (const [index, turn] of turnsOf(sowings).entries()) {
    if (index > 0) yield BETWEEN_SOWINGS_MS;
    const speed = isSlow ? 1 : Math.max(1, sum(turn.map(duration)) / LONGEST_TURN_MS);
    for (const sowing of turn) {
      if (sowing !== turn[0]) yield BETWEEN_SOWINGS_MS / speed;
      const times = isSlow ? slowTimings(sowing) : timings(sowing).map((ms) => ms / speed);
      yield* playSowing(view, sowing, times);
    }
  }
}

/**
 * @param {SowingData[]} sowings
 * @returns {SowingData[][]}
 */
function turnsOf(sowings) {
  /** @type {SowingData[][]} */
  const turns = [];
  for (const [index, sowing] of sowings.entries()) {
    if (sowing.side === sowings[index - 1]?.side) turns[turns.length - 1].push(sowing);
    else turns.push([sowing]);
  }
  return turns;
}

/**
 * @param {number[]} numbers
 * @returns {number}
 */
function sum(numbers) {
  return numbers.reduce((total, number) => total + number, 0);
}

/**
 * Returns the time that each event takes at normal speed. Captures and sweeps keep their own time.
 * @param {SowingData} sowing
 * @returns {number[]}
 */
function timings({ events }) {
  const isRelay = events.filter((event) => event.kind === "lift").length > 1;
  const fastest = isRelay ? FASTEST_RELAY_DROP_MS : FASTEST_DROP_MS;
  let dropMs = FIRST_DROP_MS;
  return events.map((event) => {
    if (event.kind === "lift") return LIFT_MS * (dropMs / FIRST_DROP_MS);
    if (event.kind === "freeTurn") return FREE_TURN_MS;
    if (event.kind !== "drop") return 0;
    const ms = dropMs;
    dropMs = Math.max(fastest, dropMs * ACCELERATION);
    return ms;
  });
}

/**
 * @param {SowingData} sowing
 * @returns {number}
 */
function duration(sowing) {
  return BETWEEN_SOWINGS_MS + sum(timings(sowing));
}

/**
 * @param {BoardView} view
 * @param {SowingData} sowing
 * @param {number[]} times
 * @returns {Generator<number>}
 */
function* playSowing(view, sowing, times) {
  for (const [index, event] of sowing.events.entries()) {
    const ms = times[index];
    const isMarked = index % Math.ceil(SHORTEST_EFFECT_MS / ms) === 0;
    if (event.kind === "drop") yield* drop(view, event.hole, ms, isMarked ? index - 1 : null);
    else if (event.kind === "lift") yield* lift(view, event.hole, ms, isMarked);
    else yield* playEnding(view, event, ms);
  }
}

/**
 * @param {BoardView} view
 * @param {number} hole
 * @param {number} ms
 * @param {boolean} isHeard
 * @returns {Generator<number>}
 */
function* lift(view, hole, ms, isHeard) {
  view.stones.lift(hole, ms);
  view.updateCount(hole);
  if (isHeard) sounds.lift();
  yield ms;
}

/**
 * @param {BoardView} view
 * @param {number} hole
 * @param {number} ms
 * @param {number | null} note The drop's place in the rising run of sounds, or null for no sound.
 * @returns {Generator<number>}
 */
function* drop(view, hole, ms, note) {
  view.stones.drop(hole, ms);
  yield ms;
  view.updateCount(hole);
  if (note === null) return;
  view.effects.ripple(view.stones.centre(hole), view.isStore(hole) ? "bank" : "drop");
  if (view.isStore(hole)) sounds.bank();
  else sounds.drop(note);
}

/**
 * @param {BoardView} view
 * @param {Exclude<EventData, { kind: "drop" | "lift" }>} event
 * @param {number} ms
 * @returns {Generator<number>}
 */
function* playEnding(view, event, ms) {
  const { stones, effects } = view;
  switch (event.kind) {
    case "freeTurn":
      effects.float(stones.centre(event.store), "↻");
      sounds.freeTurn();
      yield ms;
      break;
    case "capture":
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
  const total = sum(holes.map((hole) => view.stones.count(hole)));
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

/** @param {SowingData} sowing */
function slowTimings({ events }) {
  return events.map((event) => (event.kind === "lift" ? SLOW_LIFT_MS : SLOW_DROP_MS));
}

/**
 * Makes one sound for a sowing that is not played out.
 * @param {SowingData} sowing
 */
export function soundSowing({ events }) {
  const { kind } = events[events.length - 1];
  if (kind === "drop" || kind === "lift") sounds.drop(0);
  else sounds[kind]();
}
