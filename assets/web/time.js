// The server's time, and moments in the reader's language.

/** @type {[Intl.RelativeTimeFormatUnit, number][]} */
const UNITS = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
];

/** The server's time when the page was loaded. The device's own clock is not used, since it can be set. */
let offset = 0;

/**
 * @param {number} serverNow
 */
export function setServerTime(serverNow) {
  // The server's time is in whole seconds, so a smaller difference would only make a clock jump.
  if (Math.abs(secondsUntil(serverNow)) > 1) offset = serverNow - performance.now() / 1000;
}

/**
 * @param {number} moment
 * @returns {number}
 */
export function secondsUntil(moment) {
  return moment - offset - performance.now() / 1000;
}

/**
 * Returns words such as "in 3 hours".
 * @param {number} moment
 * @returns {string}
 */
export function relative(moment) {
  const seconds = secondsUntil(moment);
  const [unit, length] = UNITS.find(([, length]) => Math.abs(seconds) >= length) ?? ["second", 1];
  return new Intl.RelativeTimeFormat(document.documentElement.lang).format(Math.round(seconds / length), unit);
}

/**
 * Returns a moment on the device's own calendar and clock.
 * @param {number} moment
 */
export function dateAndTime(moment) {
  return new Date(moment * 1000).toLocaleString(document.documentElement.lang, {
    dateStyle: "medium",
    timeStyle: "short",
  });
}

/**
 * Returns the time left as a clock shows it, such as "9:58".
 * @param {number} left
 */
export function clockTime(left) {
  const seconds = Math.max(0, Math.ceil(left));
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const parts = hours > 0 ? [hours, minutes, seconds % 60] : [minutes, seconds % 60];
  return parts.map((part, index) => String(part).padStart(index === 0 ? 1 : 2, "0")).join(":");
}
