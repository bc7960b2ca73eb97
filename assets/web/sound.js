// Synthesised sound. Every note is from one pentatonic scale, so that any two go together.

import { load, save } from "./storage.js";

const SCALE = [0, 2, 4, 7, 9];
const MIDDLE_C = 261.63;

/** @type {AudioContext | null} */
let context = null;
let isOn = load("localStorage", "sound") !== "off";

/** @returns {boolean} */
export function soundIsOn() {
  return isOn;
}

/** @returns {void} */
export function toggleSound() {
  isOn = !isOn;
  save("localStorage", "sound", isOn ? "on" : "off");
  wakeSound();
  sounds.drop(0);
}

/**
 * A browser allows sound only once this has been called during a tap or a key press.
 * @returns {void}
 */
export function wakeSound() {
  if (!isOn) return;
  context ??= new AudioContext();
  if (context.state === "suspended") context.resume();
}

/**
 * Returns the frequency of a step of the scale. Step 0 is middle C.
 * @param {number} step
 * @returns {number}
 */
function note(step) {
  const octave = Math.floor(step / SCALE.length);
  return MIDDLE_C * 2 ** (octave + SCALE[step - octave * SCALE.length] / 12);
}

/**
 * Plays a tone that starts at once and dies away, as a struck thing does.
 * @param {number} frequency
 * @param {{ seconds: number, volume: number, delay?: number, wave?: OscillatorType, slideTo?: number }} shape
 * @returns {void}
 */
function strike(frequency, { seconds, volume, delay = 0, wave = "sine", slideTo = frequency }) {
  if (!isOn || context?.state !== "running") return;
  const start = context.currentTime + delay;
  const oscillator = new OscillatorNode(context, { type: wave, frequency });
  oscillator.frequency.setValueAtTime(frequency, start).exponentialRampToValueAtTime(slideTo, start + seconds);
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(volume, start + 0.003)
    .exponentialRampToValueAtTime(0.0001, start + seconds);
  oscillator.connect(envelope).connect(context.destination);
  oscillator.start(start);
  oscillator.stop(start + seconds);
}

/**
 * Plays glass landing on wood: a short note, and a click above it.
 * @param {number} step
 * @param {number} [delay]
 * @returns {void}
 */
function knock(step, delay = 0) {
  strike(note(step), { seconds: 0.16, volume: 0.22, delay });
  strike(2400 + 900 * Math.random(), { seconds: 0.03, volume: 0.07, delay, wave: "triangle" });
}

/**
 * @param {number[]} steps
 * @param {number} gap The seconds between notes.
 * @returns {void}
 */
function chime(steps, gap) {
  steps.forEach((step, index) => {
    strike(note(step), { seconds: 0.7, volume: 0.15, delay: index * gap });
    strike(note(step) * 3, { seconds: 0.25, volume: 0.025, delay: index * gap });
  });
}

export const sounds = {
  /** @returns {void} */
  lift() {
    for (const delay of [0, 0.025, 0.06]) {
      strike(1800 + 1200 * Math.random(), { seconds: 0.03, volume: 0.05, delay, wave: "triangle" });
    }
  },
  /**
   * Each stone of a sowing is a step higher than the last.
   * @param {number} index
   * @returns {void}
   */
  drop(index) {
    knock(index % 10);
  },
  /** @returns {void} */
  bank() {
    knock(-2);
    strike(note(8), { seconds: 0.3, volume: 0.06 });
  },
  /** @returns {void} */
  freeTurn() {
    chime([8, 10], 0.1);
  },
  /** @returns {void} */
  capture() {
    strike(190, { seconds: 0.3, volume: 0.4, slideTo: 60 });
    strike(900, { seconds: 0.18, volume: 0.06, wave: "sawtooth", slideTo: 220 });
  },
  /** @returns {void} */
  sweep() {
    [6, 4, 2, 0].forEach((step, index) => knock(step, index * 0.04));
  },
  /** @returns {void} */
  win() {
    chime([5, 7, 8, 10, 12], 0.11);
  },
  /** @returns {void} */
  end() {
    chime([2, -1], 0.22);
  },
};
