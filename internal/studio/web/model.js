// Arranges the triangles of an STL for the eye: on a bed, with its route, shut or cut open.

import { add, apply, degrees, minus, times } from "./matrix.js";
import { ball, between, boundsOf, readSTL, rod, sheet } from "./shapes.js";

/** @import {Part, Point, Scene} from "./board-types.js" */
/** @import {Piece, Picture} from "./renderer.js" */

/** @type {Point[]} The parts take these colours in turn. */
export const filaments = [[0.33, 0.58, 0.95], [0.93, 0.52, 0.72], [0.45, 0.8, 0.62], [0.72, 0.6, 0.95]];

/** @type {Point} */
export const routeColour = [1, 0.62, 0.11];

/** @type {Point} */
export const markColour = [0.95, 0.2, 0.2];

export class Model {
  #scene;
  #route;

  /**
   * @param {ArrayBuffer} stl
   * @param {Scene} scene
   */
  constructor(stl, scene) {
    const whole = readSTL(stl);
    const meshes = scene.parts?.map(({ x, radius }) => between(whole, x - radius - 1, x + radius + 1)) ?? [whole];
    this.#scene = scene;
    this.parts = meshes.map((corners) => ({ corners, bounds: boundsOf(corners) }));
    this.#route = rod(scene.route ?? [], scene.routeWidth);
    this.mark = ball(2.5 * scene.routeWidth);
    this.levels = scene.cuts?.length ?? 0;
    /** @type {string[]} */
    this.poses = [];
    if (scene.parts) this.poses = ["Apart", "Shut", "Cut open"];
    if (scene.cuts) this.poses = ["Whole", "Cut open"];
  }

  /**
   * @param {string} pose
   * @param {boolean} withRoute
   * @param {number} level A cube is cut open at this one.
   * @returns {Picture}
   */
  arranged(pose, withRoute, level) {
    const isShut = pose === "Shut" || pose === "Cut open";
    const cut = pose === "Cut open" ? this.#cutAt(level) : undefined;
    /** @type {Piece[]} */
    const pieces = this.parts.map(({ corners }, i) => ({
      corners,
      colour: filaments[i % filaments.length],
      place: isShut && this.#scene.parts ? shutPlace(this.#scene.parts[i]) : new DOMMatrix(),
      cut,
    }));
    const [low, high] = boundsOf(new Float32Array(pieces.flatMap(({ place }, i) => this.parts[i].bounds.flatMap((p) => apply(place, p)))));
    if (withRoute && pose === "Whole") pieces[0].opacity = 0.12;
    if (withRoute) pieces.unshift({ corners: this.#route, colour: routeColour, place: new DOMMatrix(), cut });
    for (const at of this.#scene.marks ?? []) {
      pieces.push({ corners: this.mark, colour: markColour, place: new DOMMatrix().translate(...at), opacity: 0.7 });
    }

    const middle = times(add(low, high), 0.5);
    const size = minus(high, low);
    const [width, depth] = this.#scene.bed[0] > 0 ? this.#scene.bed : [size[0] + 20, size[1] + 20];
    const under = new DOMMatrix().translate(middle[0], middle[1], low[2] - Math.max(width, depth) / 2000);
    pieces.unshift({ corners: sheet(width, depth), colour: [0.5, 0.54, 0.62], place: under, isBed: true });
    return { pieces, middle, radius: Math.hypot(...size) / 2, height: size[2] };
  }

  /**
   * A box is cut just beside its axis, where it has no corners.
   * @param {number} level
   */
  #cutAt(level) {
    return this.#scene.cuts ? [0, 0, 1, -this.#scene.cuts[level - 1]] : [0, -1, 0, 0.013];
  }
}

/** @param {Part} part */
export function shutPlace(part) {
  return new DOMMatrix().translate(0, 0, part.z).rotate(0, 0, degrees(part.turn)).rotate(part.flipped ? 180 : 0, 0, 0).translate(-part.x, 0, 0);
}
