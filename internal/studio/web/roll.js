// A ball that rolls on a tilted board, against the outlines of its walls.

import { add, distance, dot, minus, times, unit } from "./matrix.js";

/** @import {Marble, Point} from "./board-types.js" */

const bounce = 0.3;

/** The ball loses this share of its speed in a second. */
const drag = 1.6;

export class Ball {
  /** @type {Point} */
  speed = [0, 0, 0];
  hasDropped = false;
  /** @type {Map<string, [Point, Point][]>} These are the pieces of wall near each square of a coarse grid. */
  #walls = new Map();
  #marble;

  /** @param {Marble} marble */
  constructor(marble) {
    this.#marble = marble;
    this.at = marble.start;
    for (const outline of marble.walls) {
      const corners = outline.map(([x, y]) => /** @type {Point} */ ([x, y, marble.start[2]]));
      corners.forEach((corner, i) => this.#addWall(corner, corners[(i + 1) % corners.length]));
    }
  }

  /** @param {number} value */
  #square(value) {
    return Math.floor(value / (4 * this.#marble.radius));
  }

  /**
   * @param {Point} a
   * @param {Point} b
   */
  #addWall(a, b) {
    const reach = 2 * this.#marble.radius;
    const first = (/** @type {number} */ axis) => this.#square(Math.min(a[axis], b[axis]) - reach);
    const last = (/** @type {number} */ axis) => this.#square(Math.max(a[axis], b[axis]) + reach);
    for (let x = first(0); x <= last(0); x++) {
      for (let y = first(1); y <= last(1); y++) {
        const near = this.#walls.get(`${x},${y}`) ?? [];
        this.#walls.set(`${x},${y}`, near);
        near.push([a, b]);
      }
    }
  }

  /**
   * Rolls for a while. However long that is, it goes in steps of a fifth of the radius at most.
   * @param {Point} pull This is the acceleration in mm/s².
   * @param {number} seconds
   */
  roll(pull, seconds) {
    const longestStep = this.#marble.radius / 5;
    for (let left = seconds; left > 0 && !this.hasDropped; ) {
      const tick = Math.min(left, 1 / 240);
      this.speed = times(add(this.speed, times(pull, tick)), 1 - drag * tick);
      const steps = Math.ceil((Math.hypot(...this.speed) * tick) / longestStep);
      for (let i = 0; i < steps && !this.hasDropped; i++) this.#step(tick / steps);
      left -= tick;
    }
  }

  /**
   * The ball is always nearly a radius from every wall, and a step is far shorter than
   * that. So no step can take it through one.
   * @param {number} seconds
   */
  #step(seconds) {
    const { radius, goal } = this.#marble;
    const walls = this.#walls.get(`${this.#square(this.at[0])},${this.#square(this.at[1])}`) ?? [];
    let next = add(this.at, times(this.speed, seconds));
    for (const [a, b] of walls) {
      const touch = nearestOn(a, b, next);
      if (distance(touch, next) >= radius) continue;
      const away = unit(minus(next, touch));
      next = add(touch, times(away, radius));
      this.speed = minus(this.speed, times(away, (1 + bounce) * Math.min(dot(this.speed, away), 0)));
    }
    const isSqueezed = distance(next, this.at) > radius / 2 || walls.some(([a, b]) => distance(nearestOn(a, b, next), next) < 0.9 * radius);
    if (isSqueezed) this.speed = [0, 0, 0];
    else this.at = next;
    this.hasDropped = distance(this.at, goal) < this.#marble.catch;
  }
}

/**
 * Returns the point between two others that is nearest to a third.
 * @param {Point} a
 * @param {Point} b
 * @param {Point} point
 */
export function nearestOn(a, b, point) {
  const along = minus(b, a);
  const share = dot(minus(point, a), along) / (dot(along, along) || 1);
  return add(a, times(along, Math.min(Math.max(share, 0), 1)));
}
