// The one model of input, for every button on the page.
//
// A button acts when one pointer goes down and up on it, and it was the same button throughout. One
// that is new at its place ignores the pointer for a moment, so that it cannot take the second tap of
// a double tap. Buttons listen for `click` as usual: this file decides which clicks happen.

const NEW_FOR_MS = 400;
/** A button that has moved further than this is new at its place. */
const MAX_SHIFT_PX = 12;
/** A click this soon after a pointer's release is the browser's own report of the same press. */
const CLICK_DELAY_MS = 600;

/** @type {WeakMap<Element, { meaning: string, x: number, y: number, since: number }>} */
const sightings = new WeakMap();
/** @type {{ button: HTMLButtonElement, since: number } | null} */
let held = null;
let releasedAt = -Infinity;

/**
 * Records what each button means and where it is. Call it after every change to the page.
 * @param {string} scene What is on show. When it changes, every button is new.
 */
export function noteButtons(scene) {
  for (const button of document.querySelectorAll("button")) {
    const box = button.getBoundingClientRect();
    const [x, y] = [box.x + scrollX, box.y + scrollY];
    // A pit keeps its meaning from move to move, so that a chain can be played quickly.
    const label = button.classList.contains("pit") ? "" : `${button.textContent} ${button.getAttribute("aria-label")}`;
    const meaning = `${scene} ${label}`;
    const before = sightings.get(button);
    const isAsBefore = before?.meaning === meaning && Math.hypot(x - before.x, y - before.y) <= MAX_SHIFT_PX;
    sightings.set(button, { meaning, x, y, since: isAsBefore ? before.since : performance.now() });
  }
}

/** @param {EventTarget | null} target */
function buttonAt(target) {
  return target instanceof Element ? target.closest("button") : null;
}

/** @param {Element} button */
function isDisabled(button) {
  return button.getAttribute("aria-disabled") === "true";
}

/** Lets go of the button that is held down, without pressing it. */
export function cancelPress() {
  held?.button.dispatchEvent(new Event("release"));
  held = null;
}

/** @param {PointerEvent} event */
function onPointerDown(event) {
  const wasHeld = held !== null;
  cancelPress();
  const button = buttonAt(event.target);
  if (wasHeld || !event.isPrimary || event.button !== 0 || event.ctrlKey || !button || isDisabled(button)) return;
  const since = sightings.get(button)?.since ?? Infinity;
  if (performance.now() - since < NEW_FOR_MS) return;
  held = { button, since };
  button.dispatchEvent(new Event("hold"));
}

/** @param {PointerEvent} event */
function onPointerUp(event) {
  releasedAt = performance.now();
  if (!held) return;
  const { button, since } = held;
  // A touch keeps its first target, so ask what is under it now.
  const isStillOver = buttonAt(document.elementFromPoint(event.clientX, event.clientY)) === button;
  if (isStillOver && sightings.get(button)?.since === since) button.click();
  cancelPress();
}

/**
 * Lets through our own clicks, and those of a keyboard or a screen reader.
 * @param {MouseEvent} event
 */
function onClick(event) {
  const button = buttonAt(event.target);
  const isFromPointer = event.isTrusted && performance.now() - releasedAt < CLICK_DELAY_MS;
  if (button && (isFromPointer || isDisabled(button))) {
    event.preventDefault();
    event.stopPropagation();
  }
}

export function listenToPointers() {
  const first = { capture: true };
  document.addEventListener("pointerdown", onPointerDown, first);
  document.addEventListener("pointerup", onPointerUp, first);
  document.addEventListener("click", onClick, first);
  document.addEventListener("pointercancel", cancelPress, first);
  document.addEventListener("contextmenu", cancelPress, first);
  // A second button of a mouse is reported as a move.
  document.addEventListener("pointermove", (event) => event.buttons > 1 && cancelPress(), first);
  document.addEventListener(
    "keydown",
    (event) => {
      releasedAt = -Infinity;
      if (event.repeat && event.key === "Enter") event.preventDefault();
    },
    first,
  );
}
