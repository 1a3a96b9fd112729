// Turning and pulling the lid of a box until it comes off.

import { find } from "./dom.js";
import { add, apply, degrees } from "./matrix.js";
import { filaments, markColour, shutPlace } from "./model.js";
import { eased, onFrames } from "./motion.js";
import { explain } from "./say.js";
import { ball } from "./shapes.js";
import { followSwipes, Walk } from "./walk.js";

/** @import {Piece} from "./renderer.js" */
/** @import {Board, Lid, Point, Table} from "./board-types.js" */

/** @typedef {{turn: number, lift: number, isBlind: boolean, stage: number}} Pose */

/** @type {import("./walk.js").Move[]} */
const pad = [
  { label: "Clockwise", direction: [-1, 0, 0] },
  { label: "Pull", direction: [0, 1, 0] },
  { label: "Push", direction: [0, -1, 0] },
  { label: "Anticlockwise", direction: [1, 0, 0] },
];

const nub = ball(1.5);

/**
 * @param {Board[]} boards
 * @param {Table} table
 * @param {AbortSignal} signal
 */
export function playLid(boards, table, signal) {
  const walk = new Walk(boards, pad, signal);
  followSwipes(table.canvas, walk, signal);
  explain("Drag sideways to turn the lid, and up to pull it, or use the arrows. The red dot is a nub of the lid.");
  /** @type {Pose} */
  let shown = { turn: 0, lift: 0, isBlind: false, stage: -1 };
  onFrames((seconds) => {
    const lid = /** @type {Lid} */ (walk.board.lid);
    const pose = poseOf(walk, lid);
    if (JSON.stringify(pose) === JSON.stringify(shown)) return;
    if (pose.stage === shown.stage) {
      pose.turn = eased(shown.turn, pose.turn, seconds);
      pose.lift = eased(shown.lift, pose.lift, seconds);
    }
    shown = pose;
    draw(table, lid, pose);
  }, signal);
}

/**
 * @param {Walk} walk
 * @param {Lid} lid
 * @returns {Pose}
 */
function poseOf(walk, lid) {
  const [columns, rows] = walk.trail.reduce((sum, way) => add(sum, way.toward), /** @type {Point} */ ([0, 0, 0]));
  const clear = walk.isWon ? 0.15 * lid.shut.z : 0;
  return { turn: degrees(columns * lid.turn), lift: rows * lid.pitch + clear, isBlind: find("blind", HTMLInputElement).checked, stage: walk.stage };
}

/**
 * @param {Table} table
 * @param {Lid} lid
 * @param {Pose} pose
 */
function draw({ model, renderer }, lid, pose) {
  const [inner, outer] = model.parts.slice(lid.inner);
  const moved = new DOMMatrix().translate(0, 0, pose.lift).rotate(0, 0, pose.turn);
  /** @type {Piece[]} */
  const pieces = [{ corners: inner.corners, colour: filaments[lid.inner], place: new DOMMatrix().translate(-lid.x, -lid.y, 0) }];
  if (!pose.isBlind) pieces.push({ corners: nub, colour: markColour, place: new DOMMatrix().translate(...apply(moved, lid.nub)) });
  pieces.push({ corners: outer.corners, colour: filaments[lid.inner + 1], place: moved.multiply(shutPlace(lid.shut)), opacity: pose.isBlind ? 1 : 0.13 });

  // The eye follows the nub round the box, so that it is never out of sight.
  renderer.camera.lock(-90 - (pose.isBlind ? 0 : pose.turn), 80, 1);
  const height = lid.shut.z + pose.lift;
  const width = outer.bounds[1][1] - outer.bounds[0][1];
  renderer.show({ pieces, middle: [0, 0, height / 2], radius: Math.hypot(height, width) / 2, height: lid.shut.z });
}
