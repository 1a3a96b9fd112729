// Editing by pointer and by key: which wall or end is meant.

import { directionOf, nearest, onKeys, overlay, pointerInPicture, roomMarker, wayToward } from "./board.js";
import { element, find, showSegments } from "./dom.js";
import { canTravel, moveEnd, toggle, travel } from "./edits.js";
import { distance } from "./matrix.js";
import { explain, say } from "./say.js";

/** @import {Board, Point} from "./board-types.js" */
/** @import {Session} from "./types.js" */

let brush = "Walls";

/** The keys act on this room. It is -1 until one is pressed. */
let cursor = -1;

/**
 * What the pointer went down on, while it is down. It outlives an answer, which may come meanwhile.
 * @type {{end?: string, wall?: string} | undefined}
 */
let held;

/** @param {Session} session */
export function edit(session) {
  const board = session.maze.boards?.[0];
  if (!board) return;
  say(session.maze.verdict, session.maze.solvable);
  explain("Click a wall to open or close it, and drag an end to move it. Arrows move the cursor (Q, E, Z and C slantwise), with Shift they change a wall, and S and G put the ends there.");
  showTools(session);
  followPointer(session, board);
  followKeys(session, board);
}

/** @param {Session} session */
function showTools(session) {
  showSegments(element("brushes"), ["Walls", "Start", "Goal"], brush, (chosen) => {
    brush = chosen;
    showTools(session);
  });
  for (const way of /** @type {const} */ (["undo", "redo"])) {
    const button = find(way, HTMLButtonElement);
    button.disabled = !canTravel(way);
    button.onclick = () => travel(session, way);
  }
}

/**
 * @param {Session} session
 * @param {Board} board
 */
function followPointer(session, board) {
  const { signal } = session;
  const flat = element("flat");
  const glow = /** @type {SVGPathElement} */ (overlay("path", { id: "glow" }, signal));
  const markRoom = roomMarker("target", board, signal);

  /** Returns the end that a press here would take. It may fill its room, as a marble maze's goal does. */
  const endAt = (/** @type {Point} */ point) => {
    if (brush !== "Walls") return brush;
    glow.setAttribute("d", wallAt(board, point)?.path ?? "");
    if (glow.isPointInFill(new DOMPoint(...point))) return undefined;
    const isIn = (/** @type {number} */ room) => distance(board.rooms[room].at, point) <= board.corridor / 2;
    if (isIn(board.goals[0])) return "Goal";
    return isIn(board.start) ? "Start" : undefined;
  };
  const roomAt = (/** @type {Point} */ point) => {
    const room = nearest(board.rooms, point);
    return room && distance(room.at, point) < 1.2 * board.corridor ? room : undefined;
  };
  const grab = (/** @type {PointerEvent} */ event) => {
    const point = pointerInPicture(event);
    const end = endAt(point);
    held = end ? { end } : { wall: wallAt(board, point)?.name };
    if (event.button !== 0) held = undefined;
    hover(event);
  };
  const hover = (/** @type {PointerEvent} */ event) => {
    const point = pointerInPicture(event);
    const end = held ? held.end : endAt(point);
    const wall = end ? undefined : wallAt(board, point);
    glow.setAttribute("d", wall && (!held || held.wall === wall.name) ? wall.path : "");
    markRoom(end ? roomAt(point) : undefined);
  };
  const unmark = () => {
    glow.removeAttribute("d");
    markRoom(undefined);
  };
  const release = (/** @type {PointerEvent} */ event) => {
    if (!held) return;
    const { end, wall } = held;
    held = undefined;
    const point = pointerInPicture(event);
    const room = end && roomAt(point);
    if (room) moveEnd(session, board, end, room);
    if (wall && wall === wallAt(board, point)?.name) toggle(session, board, wall);
  };
  flat.addEventListener("pointerdown", grab, { signal });
  flat.addEventListener("pointermove", hover, { signal });
  flat.addEventListener("pointerleave", unmark, { signal });
  addEventListener("pointerup", release, { signal });
  addEventListener("pointercancel", () => (held = undefined), { signal });
}

/**
 * @param {Board} board
 * @param {Point} point
 */
const wallAt = (board, point) => board.walls?.find((wall) => contains(wall.area, point));

/**
 * @param {Point[]} polygon
 * @param {Point} point
 */
function contains(polygon, [x, y]) {
  let isInside = false;
  polygon.forEach(([ax, ay], i) => {
    const [bx, by] = polygon[(i + 1) % polygon.length];
    if (ay > y !== by > y && x < ax + ((y - ay) / (by - ay)) * (bx - ax)) isInside = !isInside;
  });
  return isInside;
}

/**
 * Returns the name of the square beside a room that can be opened or filled, if there is one.
 * @param {Board} board
 * @param {Point} from
 * @param {Point} direction Its y is up.
 */
function squareToward(board, [x, y], [right, up]) {
  const name = wallAt(board, [x + right * board.corridor, y - up * board.corridor, 0])?.name;
  return name?.endsWith(",block") ? name : undefined;
}

/**
 * @param {Session} session
 * @param {Board} board
 */
function followKeys(session, board) {
  const markCursor = roomMarker("cursor", board, session.signal);
  markCursor(board.rooms[cursor]);
  const step = (/** @type {Point} */ direction, /** @type {boolean} */ toggles) => {
    const way = wayToward(board.rooms[cursor], direction, false);
    const wall = squareToward(board, board.rooms[cursor].at, direction) ?? way?.wall;
    if (toggles && wall) toggle(session, board, wall);
    else if (way) cursor = way.to;
  };
  onKeys((event) => {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return false;
    travel(session, key === "y" || event.shiftKey ? "redo" : "undo");
    return true;
  }, session.signal);
  onKeys((event) => {
    const key = event.ctrlKey || event.metaKey ? "" : event.key.toLowerCase();
    const direction = directionOf(event);
    if (!direction && key !== "s" && key !== "g") return false;
    if (!board.rooms[cursor]?.name) cursor = board.start;
    if (direction) step(direction, event.shiftKey);
    else moveEnd(session, board, key === "s" ? "Start" : "Goal", board.rooms[cursor]);
    markCursor(board.rooms[cursor]);
    return true;
  }, session.signal);
}
