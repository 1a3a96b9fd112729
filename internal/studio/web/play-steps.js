// Moving the ball through a cube, with the levels above it cut away.

import { levelsOf } from "./board.js";
import { markColour, routeColour } from "./model.js";
import { eased, onFrames } from "./motion.js";
import { explain } from "./say.js";
import { ball, rod } from "./shapes.js";
import { arrows, followSwipes, Walk } from "./walk.js";

/** @import {Piece} from "./renderer.js" */
/** @import {Board, Point, Room, Table} from "./board-types.js" */

/** @type {import("./walk.js").Move[]} */
const pad = [...arrows, { label: "Climb", direction: [0, 0, 1] }, { label: "Drop", direction: [0, 0, -1] }];

/**
 * @param {Board[]} boards
 * @param {Table} table
 * @param {AbortSignal} signal
 */
export function playSteps(boards, { model, renderer, canvas }, signal) {
  const walk = new Walk(boards, pad, signal);
  const { rooms, corridor, goals } = walk.board;
  followSwipes(canvas, walk, signal);
  explain("Drag or use the arrows. Page Up climbs at a green post, and Page Down drops at an orange plate. The way out is red.");
  const heights = levelsOf(walk.board);
  const marble = ball(corridor / 2);
  const signs = signsFor(rooms, rooms[goals[0]], corridor);
  renderer.camera.lock(0, 14, 1.2);

  /** @type {Point | undefined} */
  let shown;
  onFrames((seconds) => {
    const target = walk.room.at;
    const from = shown ?? target;
    if (shown?.every((value, axis) => value === target[axis])) return;
    shown = /** @type {Point} */ (target.map((value, axis) => eased(from[axis], value, seconds)));
    const picture = model.arranged("Cut open", false, heights.indexOf(target[2]) + 1);
    const onThisLevel = signs.filter((sign) => sign.height === target[2]);
    picture.pieces.push(...onThisLevel, { corners: marble, colour: [1, 1, 1], place: new DOMMatrix().translate(...shown) });
    renderer.show(picture);
  }, signal);
}

/**
 * Returns marks for the shafts, since one that leads up is cut away, and for the way out.
 * @param {Room[]} rooms
 * @param {Room} goal
 * @param {number} size This is the ball's diameter.
 * @returns {(Piece & {height: number})[]}
 */
function signsFor(rooms, goal, size) {
  const post = rod([[0, 0, 0], [0, 0, size * 0.7]], size / 4);
  const plate = rod([[0, 0, -size / 2], [0, 0, -size / 2 + 0.1]], size * 0.7);
  /** @type {(room: Room, corners: Float32Array, colour: Point) => Piece & {height: number}} */
  const sign = (room, corners, colour) => ({ corners, colour, place: new DOMMatrix().translate(...room.at), height: room.at[2] });
  const leading = (/** @type {number} */ up) => rooms.filter((room) => room.ways.some((way) => way.open && way.toward[2] === up));
  return [
    ...leading(1).map((room) => sign(room, post, [0.2, 0.9, 0.4])),
    ...leading(-1).map((room) => sign(room, plate, routeColour)),
    sign(goal, plate, markColour),
  ];
}
