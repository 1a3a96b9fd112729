// Tilting a marble maze until the ball drops into the goal.

import { directionOf, onKeys } from "./board.js";
import { element } from "./dom.js";
import { add, distance, minus, times, unit } from "./matrix.js";
import { Memory } from "./memory.js";
import { markColour } from "./model.js";
import { eased, onFrames, prefersStillness } from "./motion.js";
import { Ball } from "./roll.js";
import { explain, say } from "./say.js";
import { ball } from "./shapes.js";

/** @import {Marble, Point, Table} from "./board-types.js" */

/** At full tilt the ball gains so many of its radii a second, each second. */
const gravity = 75;

/** The board is shown tilted by at most so many degrees. */
const steepest = 7;

/** @type {Memory<{ball: Ball, seconds: number, withRoute: boolean, wasShown: boolean, ahead: Point[]}>} */
const memory = new Memory();

/**
 * @param {Marble} marble
 * @param {Point[]} route
 * @param {Table} table
 * @param {AbortSignal} signal
 */
export function playMarble(marble, route, table, signal) {
  const wantedTilt = followTilt(table.canvas, signal);
  const draw = painter(marble, table);
  const fresh = () => ({ ball: new Ball(marble), seconds: 0, withRoute: false, wasShown: false, ahead: /** @type {Point[]} */ ([]) });
  const game = memory.recall(marble, fresh);
  /** @type {Point} */
  let tilt = [0, 0, 0];
  element("again").onclick = () => Object.assign(game, fresh());
  element("hint").onclick = () => (game.withRoute = !game.withRoute);
  element("show-me").onclick = () => {
    const ahead = route.map(([x, y]) => /** @type {Point} */ ([x, y, marble.start[2]]));
    Object.assign(game, fresh(), { withRoute: true, wasShown: true, ahead });
  };
  explain("Hold the pointer on the side that should go down, or hold the arrows. The flat view is for tracing.");

  onFrames((seconds) => {
    const wanted = game.ahead.length > 0 ? steer(game.ball, game.ahead, marble.radius) : wantedTilt();
    tilt = [eased(tilt[0], wanted[0], 2 * seconds), eased(tilt[1], wanted[1], 2 * seconds), 0];
    game.ball.roll(times(wanted, gravity * marble.radius), seconds);
    if (game.ball.hasDropped) {
      game.ahead = [];
      say(game.wasShown ? "That is the way." : `You win in ${game.seconds.toFixed(1)} seconds!`, !game.wasShown);
    } else {
      if (game.ball.at !== marble.start) game.seconds += seconds;
      say("Roll the ball to the goal.");
    }
    draw(game.ball, tilt, game.withRoute);
  }, signal);
}

/**
 * Returns a function that says how the user tilts the board, as a length of at most 1.
 * @param {HTMLCanvasElement} canvas
 * @param {AbortSignal} signal
 */
function followTilt(canvas, signal) {
  /** @type {Map<string, Point>} These are the keys that are down, and the pointer. */
  const held = new Map();
  onKeys((event) => {
    const direction = directionOf(event);
    if (direction) held.set(event.code, [direction[0], direction[1], 0]);
    return direction !== undefined;
  }, signal);
  const point = (/** @type {PointerEvent} */ event) => {
    const reach = Math.min(canvas.clientWidth, canvas.clientHeight) / 3;
    if (event.buttons === 0) held.delete("pointer");
    else held.set("pointer", times([event.offsetX - canvas.clientWidth / 2, canvas.clientHeight / 2 - event.offsetY, 0], 1 / reach));
  };
  for (const type of /** @type {const} */ (["pointerdown", "pointermove", "pointerup", "pointercancel"])) canvas.addEventListener(type, point, { signal });
  addEventListener("keyup", (event) => held.delete(event.code), { signal });
  addEventListener("blur", () => held.clear(), { signal });
  return () => atMostOne([...held.values()].reduce(add, [0, 0, 0]));
}

/** @type {(tilt: Point) => Point} */
const atMostOne = (tilt) => (Math.hypot(...tilt) > 1 ? unit(tilt) : tilt);

/**
 * Returns the tilt that takes the ball along some points, and drops those that it has passed.
 * @param {Ball} rolling
 * @param {Point[]} ahead
 * @param {number} radius
 */
function steer(rolling, ahead, radius) {
  while (ahead.length > 1 && distance(ahead[0], rolling.at) < radius) ahead.shift();
  const wantedSpeed = times(unit(minus(ahead[0], rolling.at)), 14 * radius);
  return atMostOne(times(minus(wantedSpeed, rolling.speed), 1 / (8 * radius)));
}

/**
 * Returns a function that draws the board and the ball, if anything has changed.
 * @param {Marble} marble
 * @param {Table} table
 */
function painter(marble, { model, renderer }) {
  const corners = ball(marble.radius);
  let shown = "";
  renderer.camera.lock(0, 12, 1.2);
  return (/** @type {Ball} */ rolling, /** @type {Point} */ tilt, /** @type {boolean} */ withRoute) => {
    const at = rolling.hasDropped ? minus(marble.goal, [0, 0, marble.radius / 2]) : rolling.at;
    const state = [...at, ...tilt].map((value) => value.toFixed(2)).join() + withRoute;
    if (state === shown) return;
    shown = state;
    const picture = model.arranged("", withRoute, 0);
    const angle = prefersStillness() ? 0 : steepest;
    const tilted = new DOMMatrix().translate(...picture.middle).rotate(-tilt[1] * angle, tilt[0] * angle, 0).translate(...times(picture.middle, -1));
    const pieces = [...picture.pieces.filter((piece) => !piece.isBed), { corners, colour: markColour, place: new DOMMatrix().translate(...at) }];
    renderer.show({ ...picture, pieces: pieces.map((piece) => ({ ...piece, place: tilted.multiply(piece.place) })) });
  };
}
