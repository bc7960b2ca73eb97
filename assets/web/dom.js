// Helpers for building the page. Text only ever becomes text nodes, so a name cannot be markup.

import { state } from "./state.js";

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {...(Node | string)} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

export function prefersStillness() {
  return !state.animates || matchMedia("(prefers-reduced-motion: reduce)").matches;
}
