// Points and transforms in space. The browser's DOMMatrix does the multiplying.

/** @import {Point} from "./board-types.js" */

/** @type {(a: Point, b: Point) => Point} */
export const add = (a, b) => [a[0] + b[0], a[1] + b[1], a[2] + b[2]];

/** @type {(a: Point, k: number) => Point} */
export const times = (a, k) => [a[0] * k, a[1] * k, a[2] * k];

/** @type {(a: Point, b: Point) => Point} */
export const minus = (a, b) => add(a, times(b, -1));

/** @type {(a: Point, b: Point, share: number) => Point} */
export const mix = (a, b, share) => add(a, times(minus(b, a), share));

/** @type {(a: Point, b: Point) => Point} */
export const cross = (a, b) => [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];

/** @type {(a: Point, b: Point) => number} */
export const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

/** @type {(a: Point, b: Point) => number} */
export const distance = (a, b) => Math.hypot(...minus(a, b));

/** @type {(a: Point) => Point} */
export const unit = (a) => times(a, 1 / (Math.hypot(...a) || 1));

/** @type {(radians: number) => number} */
export const degrees = (radians) => (radians * 180) / Math.PI;

/** @type {(matrix: DOMMatrix, p: Point) => Point} */
export function apply(matrix, p) {
  const { x, y, z } = matrix.transformPoint(new DOMPoint(...p));
  return [x, y, z];
}

/**
 * Returns the projection for an eye that looks along -z.
 * @param {number} zoom This is the cotangent of half the upright angle of view.
 * @param {number} aspect
 * @param {number} near
 * @param {number} far
 */
export function perspective(zoom, aspect, near, far) {
  const depth = near - far;
  return new DOMMatrix([zoom / aspect, 0, 0, 0, 0, zoom, 0, 0, 0, 0, (far + near) / depth, -1, 0, 0, (2 * far * near) / depth, 0]);
}
