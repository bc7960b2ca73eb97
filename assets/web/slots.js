// Where stones lie in a bowl.

/** @typedef {{ x: number, y: number }} Point */

const ROW_HEIGHT = Math.sqrt(3) / 2;
const MAX_STONES = 48;

/**
 * Returns a place for each stone, as an offset from the bowl's centre.
 *
 * The places are the points of a hexagonal grid that fit the bowl, nearest the centre first, each
 * nudged a little so that the grid does not show. When they run out, another layer goes on top. A
 * stone's place depends only on how many lay there before it, so a new one never moves the others.
 * @param {number} width
 * @param {number} height
 * @param {number} spacing The distance between neighbouring stones.
 * @param {number} seed Makes each bowl look different.
 * @returns {Point[]}
 */
export function slots(width, height, spacing, seed) {
  /** @type {Point[]} */
  const all = [];
  for (let layer = 0; all.length < MAX_STONES; layer++) {
    const points = grid(layer, spacing, seed).filter((point) => fits(point, width - spacing, height - spacing));
    points.sort((one, other) => Math.hypot(one.x, one.y) - Math.hypot(other.x, other.y));
    all.push(...(points.length > 0 ? points : [{ x: 0, y: 0 }]));
  }
  return all.map(({ x, y }, index) => ({
    x: x + 0.07 * spacing * Math.sin(12.9 * index + 7.1 * seed),
    y: y + 0.07 * spacing * Math.cos(7.7 * index + 3.3 * seed),
  }));
}

/**
 * Returns one layer's grid. Each layer is shifted, so that its stones lie between those below.
 * @param {number} layer
 * @param {number} spacing
 * @param {number} seed
 * @returns {Point[]}
 */
function grid(layer, spacing, seed) {
  const mirror = seed % 2 === 0 ? 1 : -1;
  const [shiftX, shiftY] = [0.5 * (layer % 2), [0, 0.33, -0.33][layer % 3]];
  const points = [];
  for (let row = -9; row < 9; row++) {
    for (let column = -9; column <= 9; column++) {
      const x = column + (row % 2 === 0 ? 0.25 : -0.25) + shiftX;
      points.push({ x: mirror * x * spacing, y: (row + 0.5 + shiftY) * ROW_HEIGHT * spacing });
    }
  }
  return points;
}

/**
 * Returns whether a point is inside a rectangle whose short sides are half circles.
 * @param {Point} point
 * @param {number} width
 * @param {number} height
 * @returns {boolean}
 */
function fits({ x, y }, width, height) {
  const radius = Math.min(width, height) / 2;
  const beyondX = Math.max(0, Math.abs(x) - (width / 2 - radius));
  const beyondY = Math.max(0, Math.abs(y) - (height / 2 - radius));
  return Math.hypot(beyondX, beyondY) <= radius;
}
