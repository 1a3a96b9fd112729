// Arranges the triangles of an STL for the eye: on a bed, with its route, shut or cut open.

import { add, apply, degrees, distance, minus, times } from "./matrix.js";
import { ball, boundsOf, readSTL, rod, sheet, within } from "./shapes.js";

/** @import {Part, Point, Scene} from "./board-types.js" */
/** @import {Piece, Picture} from "./renderer.js" */

/** @type {Point[]} The parts take these colours in turn. */
export const filaments = [[0.33, 0.58, 0.95], [0.93, 0.52, 0.72], [0.45, 0.8, 0.62], [0.72, 0.6, 0.95]];

/** @type {Point} */
export const routeColour = [1, 0.62, 0.11];

/** @type {Point} */
export const markColour = [0.95, 0.2, 0.2];

/** @type {Point} */
const inkColour = [0.08, 0.08, 0.12];

export class Model {
  #scene;
  #ink;
  #ends;
  #route;

  /**
   * @param {ArrayBuffer} stl
   * @param {Scene} scene
   */
  constructor(stl, scene) {
    const whole = readSTL(stl);
    const meshes = scene.parts?.map(({ x, y, radius }) => within(whole, x, y, radius + 1)) ?? [whole];
    this.#scene = scene;
    this.parts = meshes.map((corners) => ({ corners, bounds: boundsOf(corners) }));
    this.#route = rod(scene.route ?? [], scene.routeWidth);
    this.#ink = new Float32Array(scene.label?.corners.flat() ?? []);
    this.#ends = new Float32Array(scene.ends?.flat() ?? []);
    this.mark = ball(distance(...boundsOf(whole)) / 40);
    this.levels = scene.cuts?.length ?? 0;
    /** @type {string[]} */
    this.poses = [];
    if (scene.parts) this.poses = ["Apart", "Shut", "Cut open"];
    if (scene.cuts) this.poses = ["Whole", "Cut open"];
    if (scene.label) this.poses = [...(scene.parts ? this.poses : ["As printed"]), "Label"];
  }

  /**
   * @param {string} pose
   * @param {boolean} withRoute
   * @param {number} level A cube is cut open at this one.
   * @returns {Picture}
   */
  arranged(pose, withRoute, level) {
    const cut = pose === "Cut open" ? this.#cutAt(level) : undefined;
    const places = this.#placesIn(pose);
    /** @type {Piece[]} */
    const pieces = [...places].map(([i, place]) => ({ corners: this.parts[i].corners, colour: filaments[i % filaments.length], place, cut }));
    const [low, high] = boundsOf(new Float32Array([...places].flatMap(([i, place]) => cornersOf(this.parts[i].bounds).flatMap((p) => apply(place, p)))));
    const [first, last] = [places.get(0), places.get(this.parts.length - 1)];
    if (withRoute && pose === "Whole") pieces[0].opacity = 0.12;
    if (withRoute && first) pieces.unshift({ corners: this.#route, colour: routeColour, place: first, cut });
    if (this.#scene.label && last) pieces.push({ corners: this.#ink, colour: inkColour, place: last, cut });
    if (this.#scene.ends && first) pieces.push({ corners: this.#ends, colour: inkColour, place: first, cut });
    pieces.push(...this.#marksOn(places));

    const middle = times(add(low, high), 0.5);
    const size = minus(high, low);
    const [width, depth] = this.#scene.bed[0] > 0 ? this.#scene.bed : [size[0] + 20, size[1] + 20];
    const under = new DOMMatrix().translate(middle[0], middle[1], low[2] - Math.max(width, depth) / 2000);
    pieces.unshift({ corners: sheet(width, depth), colour: [0.5, 0.54, 0.62], place: under, isBed: true });
    return { pieces, middle, radius: Math.hypot(...size) / 2, height: size[2] };
  }

  /**
   * Returns where the parts are that a pose shows, by their numbers.
   * @param {string} pose
   * @returns {Map<number, DOMMatrix>}
   */
  #placesIn(pose) {
    const { parts, label } = this.#scene;
    if (label && pose === "Label") return new Map([[this.parts.length - 1, shutPlace(label.shown)]]);
    const isShut = pose === "Shut" || pose === "Cut open";
    return new Map(this.parts.map((_, i) => [i, isShut && parts ? shutPlace(parts[i]) : new DOMMatrix()]));
  }

  /**
   * Each mark moves with the part that it is on.
   * @param {Map<number, DOMMatrix>} places
   * @returns {Piece[]}
   */
  #marksOn(places) {
    return (this.#scene.marks ?? []).flatMap((at) => {
      const place = places.get(this.#scene.parts?.findIndex(({ x, y, radius }) => Math.hypot(at[0] - x, at[1] - y) <= radius) ?? 0);
      return place ? [{ corners: this.mark, colour: markColour, place: place.translate(...at), showsThrough: true }] : [];
    });
  }

  /**
   * A box is cut just beside its axis, where it has no corners.
   * @param {number} level
   */
  #cutAt(level) {
    return this.#scene.cuts ? [0, 0, 1, -this.#scene.cuts[level - 1]] : [0, -1, 0, 0.013];
  }
}

/** @type {(bounds: [Point, Point]) => Point[]} These four stay round a part however it is turned. */
const cornersOf = ([low, high]) => [low, high, [low[0], high[1], low[2]], [high[0], low[1], high[2]]];

/** @param {Part} part */
export function shutPlace(part) {
  return new DOMMatrix().translate(0, 0, part.z).rotate(0, 0, degrees(part.turn)).rotate(part.flipped ? 180 : 0, 0, 0).translate(-part.x, -part.y, 0);
}
