// Tracing the route through the flat picture.

import { nearest, overlay, pointerInPicture, roomMarker } from "./board.js";
import { element } from "./dom.js";
import { distance } from "./matrix.js";
import { explain } from "./say.js";
import { Walk } from "./walk.js";

/** @import {Board, Room, Way} from "./board-types.js" */

/**
 * @param {Board[]} boards
 * @param {AbortSignal} signal
 */
export function playFlat(boards, signal) {
  const walk = new Walk(boards, [], signal);
  const { board } = walk;
  for (const goal of board.goals.slice(1)) markGoal(board.rooms[goal], board.corridor, signal); // The picture has the first.
  const line = overlay("polyline", { id: "trail", "stroke-width": board.corridor / 3 }, signal);
  const markHint = roomMarker("target", board, signal);
  const markPlayer = roomMarker("player", board, signal);
  walk.onChange = () => {
    const places = walk.trail.flatMap(({ door, to }) => (door ? [door, board.rooms[to].at] : [board.rooms[to].at]));
    line.setAttribute("points", [board.rooms[board.start].at, ...places].map((at) => at.slice(0, 2)).join(" "));
    markPlayer(walk.room);
    markHint(walk.hinted && board.rooms[walk.hinted.to]);
  };
  walk.onChange();

  const follow = (/** @type {PointerEvent} */ event) => {
    const target = event.buttons > 0 && nearest(board.rooms, pointerInPicture(event));
    if (target) for (const way of straightTo(board, walk.room, target)) walk.take(way);
  };
  element("flat").addEventListener("pointerdown", follow, { signal });
  element("flat").addEventListener("pointermove", follow, { signal });
  explain("Drag from the dot to a star, or use the arrows. Q, E, Z and C go slantwise.");
}

/**
 * @param {Room} room
 * @param {number} corridor
 * @param {AbortSignal} signal
 */
function markGoal({ at: [x, y] }, corridor, signal) {
  const points = Array.from({ length: 10 }, (_, i) => {
    const [radius, angle] = [corridor * (i % 2 === 0 ? 0.42 : 0.19), (i * Math.PI) / 5];
    return [x + radius * Math.sin(angle), y - radius * Math.cos(angle)];
  });
  overlay("polygon", { class: "other-goal", points: points.join(" ") }, signal);
}

/**
 * Returns the ways to a room if each of them comes nearer to it, and otherwise none. So a
 * finger may cut a corner, but the maze is not solved by pointing at the goal.
 * @param {Board} board
 * @param {Room} from
 * @param {Room} target
 * @returns {Way[]}
 */
function straightTo(board, from, target) {
  const left = (/** @type {Way} */ way) => distance(board.rooms[way.to].at, target.at);
  const ways = [];
  for (let room = from; room !== target; ) {
    const best = room.ways.filter((way) => way.open).sort((a, b) => left(a) - left(b))[0];
    if (!best || left(best) >= distance(room.at, target.at)) return [];
    ways.push(best);
    room = board.rooms[best.to];
  }
  return ways;
}
