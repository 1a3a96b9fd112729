// Which way is up on a body, and which of its ways a direction on the screen means.

import { wayToward } from "./board.js";
import { add, cross, distance, dot, minus, times, unit } from "./matrix.js";

/** @import {Board, Point, Room, Way} from "./board-types.js" */

/**
 * How a body is held. These two unit steps in it point at the player and to the top of the screen.
 * @typedef {{out: Point, up: Point}} Hold
 */

/**
 * Reports whether a maze lies only round the side of its body, as on a cup.
 * @param {Board} board
 */
export const standsUpright = (board) => board.rooms.every((room) => Math.abs(room.outward[2]) < 0.5);

/**
 * Makes a hold of two directions that need not be at a right angle.
 * @type {(out: Point, up: Point) => Hold}
 */
export const holdOf = (out, up) => ({ out: unit(out), up: unit(cross(out, cross(up, out))) });

/**
 * Looks a little from above, so that the rim shows.
 * @param {Room} room
 */
export const upright = ({ outward: [x, y] }) => holdOf([x, y, 0.15], [0, 0, 1]);

/**
 * Brings a room to the front by the shortest turn. One of four sides is then set straight, since
 * on a sphere the small twists would add up until its ways ran between the arrows.
 * @param {Room} room
 * @param {Hold} [before]
 */
export function carriedTo(room, before = holdOf(room.outward, room.ways[0].toward)) {
  const halfway = unit(add(before.out, room.outward));
  const hold = holdOf(room.outward, minus(before.up, times(halfway, 2 * dot(before.up, halfway))));
  if (room.ways.length !== 4) return hold;
  const angles = room.ways.map((way) => onScreen(way.toward, hold)).map(([x, y]) => 4 * Math.atan2(x, y));
  const sum = (/** @type {(angle: number) => number} */ part) => angles.reduce((all, angle) => all + part(angle), 0);
  const twist = Math.atan2(sum(Math.sin), sum(Math.cos)) / 4;
  return holdOf(hold.out, add(times(hold.up, Math.cos(twist)), times(cross(hold.up, hold.out), Math.sin(twist))));
}

/** @type {(step: Point, hold: Hold) => Point} */
const onScreen = (step, { out, up }) => unit([dot(step, cross(up, out)), dot(step, up), 0]);

/**
 * Returns the transform that turns a body so, for an eye that looks down the z axis.
 * @param {Hold} hold
 */
export function turnTo({ out, up }) {
  const right = cross(up, out);
  return new DOMMatrix([...[0, 1, 2].flatMap((axis) => [right[axis], up[axis], out[axis], 0]), 0, 0, 0, 1]);
}

/**
 * Returns the way that a direction on the screen means. Each open way has a key of its own,
 * even where two are nearest to the same one, as on a slim triangle.
 * @param {Room} room
 * @param {Hold} hold
 * @param {Point[]} keys
 * @param {Point} direction
 */
export function wayOnScreen(room, hold, keys, direction) {
  const ways = room.ways.map((way) => ({ ...way, toward: onScreen(way.toward, hold) }));
  const open = ways.filter((way) => way.open);
  const owner = shareOut(keys.map(unit), open).keys.findIndex((key) => distance(key, unit(direction)) < 1e-6);
  const meant = open[owner] ?? wayToward({ ...room, ways }, direction, true);
  return room.ways.find((way) => way.to === meant?.to);
}

/**
 * Gives each way a different key, so that together they fit best.
 * @param {Point[]} keys
 * @param {Way[]} ways
 * @returns {{keys: Point[], fit: number}}
 */
function shareOut(keys, [first, ...others]) {
  if (!first) return { keys: [], fit: 0 };
  const tries = keys.map((key) => {
    const rest = shareOut(keys.filter((other) => other !== key), others);
    return { keys: [key, ...rest.keys], fit: dot(key, first.toward) + rest.fit };
  });
  return tries.reduce((best, next) => (next.fit > best.fit ? next : best));
}
