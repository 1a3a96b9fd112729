// Triangles to draw, as nine numbers each: those of an STL, and a few made here.

import { add, cross, dot, minus, times, unit } from "./matrix.js";

/** @import {Point} from "./board-types.js" */

/** @param {ArrayBuffer} file This is a binary STL. */
export function readSTL(file) {
  const headerSize = 84;
  const recordSize = 50;
  const normalSize = 12;
  const data = new DataView(file);
  const count = (file.byteLength - headerSize) / recordSize;
  const corners = new Float32Array(9 * count);
  for (let i = 0; i < count; i++) {
    const first = headerSize + i * recordSize + normalSize;
    for (let k = 0; k < 9; k++) corners[9 * i + k] = data.getFloat32(first + 4 * k, true);
  }
  return corners;
}

/**
 * Returns the lowest and the highest corner of the box round some triangles.
 * @param {Float32Array} corners
 * @returns {[Point, Point]}
 */
export function boundsOf(corners) {
  /** @type {[Point, Point]} */
  const [low, high] = [[Infinity, Infinity, Infinity], [-Infinity, -Infinity, -Infinity]];
  for (let i = 0; i < corners.length; i += 3) {
    for (let axis = 0; axis < 3; axis++) {
      const value = corners[i + axis];
      if (value < low[axis]) low[axis] = value;
      if (value > high[axis]) high[axis] = value;
    }
  }
  return [low, high];
}

/**
 * Returns the triangles that begin within a circle, as seen from above.
 * @param {Float32Array} corners
 * @param {number} x
 * @param {number} y
 * @param {number} radius
 */
export function within(corners, x, y, radius) {
  return corners.filter((_, i) => {
    const first = i - (i % 9);
    return (corners[first] - x) ** 2 + (corners[first + 1] - y) ** 2 <= radius ** 2;
  });
}

/** @type {(a: Point, b: Point, c: Point, d: Point) => number[]} */
const quad = (a, b, c, d) => [a, b, c, a, c, d].flat();

/**
 * Returns a square rod along a line of points.
 * @param {Point[]} points
 * @param {number} width
 */
export function rod(points, width) {
  const faces = points.slice(1).flatMap((end, i) => {
    const along = unit(minus(end, points[i]));
    const side = unit(cross(along, Math.abs(along[2]) > 0.9 ? [1, 0, 0] : [0, 0, 1]));
    const up = cross(along, side);
    const ring = (/** @type {Point} */ middle, /** @type {number} */ beyond) =>
      [[1, 1], [-1, 1], [-1, -1], [1, -1]].map(([s, u]) => add(middle, times(add(add(times(side, s), times(up, u)), times(along, beyond)), width / 2)));
    const from = ring(points[i], -1);
    const to = ring(end, 1);
    const sides = from.flatMap((corner, k) => quad(corner, from[(k + 1) % 4], to[(k + 1) % 4], to[k]));
    return [...sides, ...quad(from[3], from[2], from[1], from[0]), ...quad(to[0], to[1], to[2], to[3])];
  });
  return new Float32Array(faces);
}

/**
 * Returns a level rectangle round the origin.
 * @param {number} width
 * @param {number} depth
 */
export function sheet(width, depth) {
  const [x, y] = [width / 2, depth / 2];
  return new Float32Array(quad([-x, -y, 0], [x, -y, 0], [x, y, 0], [-x, y, 0]));
}

/**
 * Returns a ball round the origin.
 * @param {number} radius
 */
export function ball(radius) {
  const bands = 12;
  const step = Math.PI / bands;
  /** @type {(band: number, round: number) => Point} */
  const corner = (band, round) => {
    const wide = Math.sin(band * step);
    return times([wide * Math.cos(round * step), wide * Math.sin(round * step), -Math.cos(band * step)], radius);
  };
  const faces = [];
  for (let band = 0; band < bands; band++) {
    for (let round = 0; round < 2 * bands; round++) {
      faces.push(...quad(corner(band, round), corner(band, round + 1), corner(band + 1, round + 1), corner(band + 1, round)));
    }
  }
  return new Float32Array(faces);
}

/**
 * Returns where a ray first meets some triangles, if it does.
 * @param {Float32Array} corners
 * @param {Point} from
 * @param {Point} along
 */
export function firstHit(corners, from, along) {
  /** @type {(i: number) => Point} */
  const cornerAt = (i) => minus([corners[i], corners[i + 1], corners[i + 2]], from);
  let nearest = Infinity;
  for (let i = 0; i < corners.length; i += 9) {
    const [a, b, c] = [cornerAt(i), cornerAt(i + 3), cornerAt(i + 6)];
    const turns = [cross(a, b), cross(b, c), cross(c, a)].map((edge) => dot(edge, along));
    if (Math.min(...turns) < 0 && Math.max(...turns) > 0) continue; // The ray passes outside an edge.
    const normal = cross(minus(b, a), minus(c, a));
    const reach = dot(normal, a) / dot(normal, along);
    if (reach > 0 && reach < nearest) nearest = reach;
  }
  return nearest < Infinity ? add(from, times(along, nearest)) : undefined;
}
