// Web storage. A browser may refuse it, and then the page only forgets things at a reload.

/** @typedef {"sessionStorage" | "localStorage"} Area */

/**
 * @param {Area} area
 * @param {string} key
 * @returns {string | null}
 */
export function load(area, key) {
  try {
    return window[area].getItem(key);
  } catch {
    return null;
  }
}

/**
 * @param {Area} area
 * @param {string} key
 * @param {string} value
 * @returns {void}
 */
export function save(area, key, value) {
  try {
    window[area].setItem(key, value);
  } catch {
    // There is nowhere else to keep it.
  }
}
