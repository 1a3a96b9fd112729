// A pen that glides along the groove of a body after the player's moves, and the line that it leaves.

import { carriedTo, holdOf, standsUpright, upright } from "./bearings.js";
import { add, distance, dot, minus, mix, times, unit } from "./matrix.js";
import { eased } from "./motion.js";
import { rod } from "./shapes.js";

/** @import {Hold} from "./bearings.js" */
/** @import {Board, Point, Room, Way} from "./board-types.js" */

/**
 * A room on the trail.
 * @typedef {object} Stop
 * @property {Room} room
 * @property {Hold} hold
 * @property {Point} door The groove comes in here.
 * @property {Float32Array} line These triangles lead from the stop before.
 */

export class Pen {
  #board;
  /** @type {Stop[]} These lead to where the player is. */
  #wanted;
  /** @type {Stop[]} The pen is on these, which differ while it backs out of a turning. */
  #shown;
  /** This counts moves along those. */
  #at = 0;

  /** @param {Board} board */
  constructor(board) {
    this.#board = board;
    this.isUpright = standsUpright(board);
    const room = board.rooms[board.start];
    const hold = this.isUpright ? upright(room) : carriedTo(room);
    this.#shown = this.#wanted = [{ room, hold, door: room.at, line: new Float32Array() }];
  }

  /**
   * Sends the pen to the end of a trail, and returns how the body will be held there.
   * @param {Way[]} trail
   */
  sendAlong(trail) {
    const { rooms, start } = this.#board;
    const path = [rooms[start], ...trail.map((way) => rooms[way.to])];
    const stops = this.#wanted.slice(0, sharedMoves(this.#wanted, path) + 1);
    for (const room of path.slice(stops.length)) stops.push(this.#stopAfter(stops[stops.length - 1], room));
    this.#wanted = stops;
    return stops[stops.length - 1].hold;
  }

  /**
   * @param {Stop} before
   * @param {Room} room
   * @returns {Stop}
   */
  #stopAfter(before, room) {
    const door = doorBetween(before.room, room, this.#board.rooms);
    const hold = this.isUpright ? upright(room) : carriedTo(room, before.hold);
    return { room, hold, door, line: this.#lineAlong([before.room.at, door, room.at]) };
  }

  /** @param {Point[]} points */
  #lineAlong(points) {
    return rod(points, this.#board.corridor / 2.5);
  }

  /**
   * Reports whether the pen has moved.
   * @param {number} seconds
   */
  glide(seconds) {
    const last = this.#wanted.length - 1;
    const fork = sharedMoves(this.#shown, this.#wanted.map((stop) => stop.room));
    const toGo = Math.abs(this.#at - fork) + last - fork;
    const isRestart = last === 0 && toGo > 4; // Going back all the way would spin the body.
    const left = isRestart ? 0 : eased(toGo, 0, seconds / 2);
    if (this.#at > fork && left > last - fork) {
      this.#at = fork + left - (last - fork);
    } else {
      this.#shown = this.#wanted;
      this.#at = Math.max(last - left, 0);
    }
    return toGo > 0;
  }

  /** Returns where the tip is now, how the body is held for that, and the triangles of the line. */
  pose() {
    const passed = this.#shown.slice(0, Math.floor(this.#at) + 1);
    const from = passed[passed.length - 1];
    const to = this.#shown[passed.length] ?? from;
    const share = this.#at % 1;
    const tip = share < 0.5 ? mix(from.room.at, to.door, 2 * share) : mix(to.door, to.room.at, 2 * share - 1);
    const fresh = this.#lineAlong(share < 0.5 ? [from.room.at, tip] : [from.room.at, to.door, tip]);
    const hold = holdOf(mix(from.hold.out, to.hold.out, share), mix(from.hold.up, to.hold.up, share));
    return { tip, hold, line: joined([...passed.map((stop) => stop.line), fresh]) };
  }
}

/**
 * Returns the triangles of a thin line along every passage. In one colour, walls and grooves look much alike.
 * @param {Board} board
 */
export function linesOfGrooves({ rooms, corridor }) {
  const passages = rooms.flatMap((room, i) => room.ways.filter((way) => way.open && way.to > i).map((way) => [room, rooms[way.to]]));
  return joined(passages.map(([a, b]) => rod([a.at, doorBetween(a, b, rooms), b.at], corridor / 5)));
}

/**
 * Counts the moves before two trails part.
 * @param {Stop[]} stops
 * @param {Room[]} rooms
 */
function sharedMoves(stops, rooms) {
  const parting = stops.findIndex((stop, i) => stop.room !== rooms[i]);
  return (parting < 0 ? stops.length : parting) - 1;
}

/**
 * Returns where the ways out of two neighbours meet. A straight line would cut under the edge of a cube.
 * @param {Room} a
 * @param {Room} b
 * @param {Room[]} rooms
 */
function doorBetween(a, b, rooms) {
  /** @type {(from: Room, to: Room) => Point} */
  const toward = (from, to) => from.ways.find((way) => rooms[way.to] === to)?.toward ?? [0, 0, 0];
  const [forth, back] = [toward(a, b), toward(b, a)];
  const reach = distance(a.at, b.at) / dot(minus(forth, back), unit(minus(b.at, a.at)));
  return mix(add(a.at, times(forth, reach)), add(b.at, times(back, reach)), 0.5);
}

/** @param {Float32Array[]} parts */
function joined(parts) {
  const all = new Float32Array(parts.reduce((sum, part) => sum + part.length, 0));
  let filled = 0;
  for (const part of parts) {
    all.set(part, filled);
    filled += part.length;
  }
  return all;
}
