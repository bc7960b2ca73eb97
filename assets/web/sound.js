// Synthesised sound. Every note is from one pentatonic scale, so that any two go together.

import { load, save } from "./storage.js";

const SCALE = [0, 2, 4, 7, 9];
const MIDDLE_C = 261.63;

/** @type {AudioContext | null} */
let context = null;
let isOn = load("sound") !== "off";

/** @returns {boolean} */
export function soundIsOn() {
  return isOn;
}

export function toggleSound() {
  isOn = !isOn;
  save("sound", isOn ? "on" : "off");
  wakeSound();
  sounds.drop(0);
}

/**
 * A browser allows sound only once this has been called during a tap or a key press.
 */
export function wakeSound() {
  if (!isOn) return;
  // Safari interrupts a context after a call or a lock, and cannot always resume it.
  if (context?.state === "interrupted") context.close();
  if (!context || ["interrupted", "closed"].includes(context.state)) context = new AudioContext();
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
 */
function knock(step, delay = 0) {
  strike(note(step), { seconds: 0.16, volume: 0.22, delay });
  strike(2400 + 900 * Math.random(), { seconds: 0.03, volume: 0.07, delay, wave: "triangle" });
}

/**
 * @param {number[]} steps
 * @param {number} gap The seconds between notes.
 */
function chime(steps, gap) {
  steps.forEach((step, index) => {
    strike(note(step), { seconds: 0.7, volume: 0.15, delay: index * gap });
    strike(note(step) * 3, { seconds: 0.25, volume: 0.025, delay: index * gap });
  });
}

export const sounds = {
  canPlay: () => isOn && context?.state === "running",
  call() {
    chime([7, 10], 0.14);
  },
  lift() {
    for (const delay of [0, 0.025, 0.06]) {
      strike(1800 + 1200 * Math.random(), { seconds: 0.03, volume: 0.05, delay, wave: "triangle" });
    }
  },
  /**
   * Each stone of a sowing is a step higher than the last.
   * @param {number} index
   */
  drop(index) {
    knock(index % 10);
  },
  bank() {
    knock(-2);
    strike(note(8), { seconds: 0.3, volume: 0.06 });
  },
  freeTurn() {
    chime([8, 10], 0.1);
  },
  capture() {
    strike(190, { seconds: 0.3, volume: 0.4, slideTo: 60 });
    strike(900, { seconds: 0.18, volume: 0.06, wave: "sawtooth", slideTo: 220 });
  },
  sweep() {
    [6, 4, 2, 0].forEach((step, index) => knock(step, index * 0.04));
  },
  win() {
    chime([5, 7, 8, 10, 12], 0.11);
  },
  end() {
    chime([2, -1], 0.22);
  },
};
