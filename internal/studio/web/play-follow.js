// Following the groove of a body with a pen, while the body turns to keep that in front.

import { turnTo, wayOnScreen } from "./bearings.js";
import { add, apply, distance, mix, times } from "./matrix.js";
import { filaments, markColour, routeColour } from "./model.js";
import { onFrames } from "./motion.js";
import { linesOfGrooves, Pen } from "./pen.js";
import { explain } from "./say.js";
import { ball } from "./shapes.js";
import { arrows, followSwipes, Walk } from "./walk.js";

/** @import {Piece} from "./renderer.js" */
/** @import {Board, Point, Table} from "./board-types.js" */

/** @type {import("./walk.js").Move[]} These are for blocks with more sides than there are arrows. */
const slants = [
  { label: "↖", direction: [-1, 1, 0] },
  { label: "↗", direction: [1, 1, 0] },
  { label: "↙", direction: [-1, -1, 0] },
  { label: "↘", direction: [1, -1, 0] },
];

/** The view reaches at most so many widths of the groove from its middle. */
const sight = 10;

/**
 * The renderer dims what is low, but here any side may be on top. So all is drawn as low, and made brighter.
 * @param {Point} colour
 */
const bright = (colour) => times(colour, 1.35);

/**
 * @param {Board[]} boards
 * @param {Table} table
 * @param {AbortSignal} signal
 */
export function playFollow(boards, table, signal) {
  const [board] = boards;
  const hasSlants = board.rooms.some((room) => room.ways.length > arrows.length);
  const pad = hasSlants ? [...arrows, ...slants] : arrows;
  const keys = pad.map((move) => move.direction);
  const pen = new Pen(board);
  const walk = new Walk(boards, pad, signal, ({ room, trail }, direction) => wayOnScreen(room, pen.sendAlong(trail), keys, direction));
  explain(`Take the white pen along the dark line to the red goal. Swipe, tap beside it, or use the arrows.${hasSlants ? " Q, E, Z and C go slantwise." : ""}`);

  const draw = painter(walk, pen, table);
  pen.sendAlong(walk.trail);
  pen.glide(Infinity); // A game that carries on is not played again.
  let tip = draw();
  let hasChanged = false;
  walk.onChange = () => (hasChanged = true);
  onFrames((seconds) => {
    if (hasChanged) pen.sendAlong(walk.trail);
    if (pen.glide(seconds) || hasChanged) tip = draw();
    hasChanged = false;
  }, signal);

  followSwipes(table.canvas, walk, signal, (tap) => walk.head(table.renderer.stepToPointer(tip, tap)));
}

/**
 * Returns a function that draws the game, and returns where the tip is in the picture.
 * @param {Walk} walk
 * @param {Pen} pen
 * @param {Table} table
 */
function painter(walk, pen, { model, renderer }) {
  const { rooms, start, goals, corridor } = walk.board;
  const [{ corners: body, bounds: [low, high] }] = model.parts;
  const centre = mix(low, high, 0.5);
  const whole = Math.max(...rooms.map((room) => distance(room.at, centre))) + corridor;
  const radius = Math.min(whole, sight * corridor);
  const [large, middling, small] = [0.6, 0.38, 0.3].map((share) => ball(share * corridor));
  const grooves = linesOfGrooves(walk.board);
  const over = (/** @type {number} */ room) => add(rooms[room].at, times(rooms[room].outward, 0.6 * corridor));
  renderer.camera.lock(0, 0, 1);

  return () => {
    const { tip, hold, line } = pen.pose();
    const place = turnTo(hold);
    const shownTip = apply(place, tip);
    // Another part of a torus or a knot may lie between the eye and the pen.
    const cut = pen.isUpright ? undefined : [0, 0, 1, -shownTip[2] - 2 * corridor];
    /** @type {(corners: Float32Array, at: Point, colour: Point) => Piece} */
    const mark = (corners, at, colour) => ({ corners, colour: bright(colour), place: place.translate(...at), cut });
    /** @type {Piece[]} */
    const pieces = [
      { corners: body, colour: bright(mix(filaments[0], [1, 1, 1], 0.25)), place, cut },
      { corners: grooves, colour: [0, 0.05, 0.25], place, cut },
      { corners: line, colour: bright(routeColour), place, cut },
      mark(large, over(start), [0.2, 0.9, 0.4]),
      mark(large, over(goals[0]), markColour),
      ...(walk.hinted ? [mark(small, over(walk.hinted.to), [1, 0.95, 0.2])] : []),
      { ...mark(middling, tip, [1, 1, 1]), showsThrough: true },
    ];
    // A body that is too large to show whole moves with the pen.
    renderer.show({ pieces, middle: apply(place, mix(tip, centre, radius / whole)), radius, height: 1e9 });
    return shownTip;
  };
}
