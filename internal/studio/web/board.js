// Finding rooms and ways on a board, by pointer and by key.

import { element, makeSVG } from "./dom.js";
import { distance, dot, unit } from "./matrix.js";

/** @import {Board, Point, Room} from "./board-types.js" */

/** @type {Record<string, Point>} The letters round S are for the slanted sides of other grids. */
const directions = {
  ArrowLeft: [-1, 0, 0], ArrowRight: [1, 0, 0], ArrowUp: [0, 1, 0], ArrowDown: [0, -1, 0],
  KeyQ: [-1, 1, 0], KeyE: [1, 1, 0], KeyZ: [-1, -1, 0], KeyC: [1, -1, 0],
  PageUp: [0, 0, 1], PageDown: [0, 0, -1],
};

/**
 * Returns the direction of a key, unless the key is meant for something else.
 * @param {KeyboardEvent} event
 * @returns {Point | undefined}
 */
export const directionOf = (event) => (event.ctrlKey || event.metaKey || event.altKey ? undefined : directions[event.code]);

/** This is set while the focus is where Tab put it, and not where the pointer left it. */
let isTabbing = false;
addEventListener("keydown", (event) => (isTabbing ||= event.key === "Tab"));
addEventListener("pointerdown", () => (isTabbing = false));

/**
 * Reports whether the control with the focus needs a key. A slider or a list needs the
 * arrows only from someone who works it without a pointer.
 * @param {KeyboardEvent} event
 */
function isForControl({ target, key }) {
  if (!(target instanceof Element)) return false;
  if (target.closest("textarea, dialog")) return true;
  if (key === "PageUp" || key === "PageDown") return false;
  if (target.matches("select")) return isTabbing || key.length === 1; // A letter finds a choice.
  if (target.matches("input[type=range]")) return isTabbing;
  return target.matches("input:not([type=checkbox])");
}

/**
 * Listens for the keys that no control needs.
 * @param {(event: KeyboardEvent) => boolean} press This reports whether it has used the key.
 * @param {AbortSignal} signal
 */
export function onKeys(press, signal) {
  const listen = (/** @type {KeyboardEvent} */ event) => {
    if (!isForControl(event) && press(event)) event.preventDefault();
  };
  addEventListener("keydown", listen, { signal });
}

/**
 * Returns the way out of a room that is most nearly in a direction, if any is near it.
 * @param {Room} room
 * @param {Point} direction
 * @param {boolean} prefersOpen This settles a tie.
 */
export function wayToward(room, direction, prefersOpen) {
  const near = 0.6;
  const scored = room.ways.map((way) => ({ way, score: dot(way.toward, unit(direction)) + (prefersOpen && way.open ? 0.05 : 0) }));
  const best = scored.sort((a, b) => b.score - a.score)[0];
  return best?.score > near ? best.way : undefined;
}

/**
 * Returns the heights of a board's rooms, from the bottom up.
 * @param {Board} board
 */
export const levelsOf = (board) => [...new Set(board.rooms.map((room) => room.at[2]))].sort((a, b) => a - b);

/**
 * @template {{name: string, at: Point}} Place
 * @param {Place[]} places
 * @param {Point} point
 * @returns {Place | undefined}
 */
export function nearest(places, point) {
  let best;
  for (const place of places) {
    if (place.name && (!best || distance(place.at, point) < distance(best.at, point))) best = place;
  }
  return best;
}

const picture = () => /** @type {SVGSVGElement} */ (element("flat").firstElementChild);

/**
 * Returns where the pointer is in the flat picture.
 * @param {MouseEvent} event
 * @returns {Point}
 */
export function pointerInPicture(event) {
  const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(picture().getScreenCTM()?.inverse());
  return [x, y, 0];
}

/**
 * Lays an element over the flat picture, until a signal ends.
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {AbortSignal} signal
 */
export function overlay(tag, attributes, signal) {
  const made = makeSVG(tag, attributes);
  picture().append(made);
  signal.addEventListener("abort", () => made.remove());
  return made;
}

/**
 * Returns a function that puts a ring or a disc in a room, or hides it for no room.
 * @param {string} id
 * @param {Board} board
 * @param {AbortSignal} signal
 */
export function roomMarker(id, board, signal) {
  const circle = overlay("circle", { id, r: 0, "stroke-width": board.corridor / 8 }, signal);
  return (/** @type {Room | undefined} */ room) => {
    circle.setAttribute("r", String(room ? board.corridor * 0.36 : 0));
    circle.setAttribute("cx", String(room?.at[0] ?? 0));
    circle.setAttribute("cy", String(room?.at[1] ?? 0));
  };
}
