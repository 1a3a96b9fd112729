// Editing by pointer and by key: which wall or end is meant.

import { directionOf, nearest, onKeys, overlay, pointerInPicture, roomMarker, wayToward } from "./board.js";
import { element, find, showSegments } from "./dom.js";
import { canTravel, moveEnd, toggle, travel } from "./edits.js";
import { distance } from "./matrix.js";
import { explain, say } from "./say.js";

/** @import {Board, Room} from "./board-types.js" */
/** @import {Session} from "./types.js" */

let brush = "Walls";

/** The keys act on this room. It is -1 until one is pressed. */
let cursor = -1;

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
  const glow = overlay("path", { id: "glow" }, signal);
  const markRoom = roomMarker("target", board, signal);
  let dragged = "";

  /** Returns what a click here would change. */
  const aim = (/** @type {MouseEvent} */ event) => {
    const point = pointerInPicture(event);
    const end = dragged || (brush === "Walls" ? "" : brush);
    const isNear = (/** @type {Pick<Room, "at"> | undefined} */ place) => place && distance(place.at, point) < 1.2 * board.corridor;
    const room = end ? nearest(board.rooms, point) : undefined;
    const wall = end ? undefined : nearest(board.walls ?? [], point);
    return { end, room: isNear(room) ? room : undefined, wall: isNear(wall) ? wall : undefined };
  };
  const grab = (/** @type {PointerEvent} */ event) => {
    const isOn = (/** @type {number} */ room) => distance(board.rooms[room].at, pointerInPicture(event)) < 0.35 * board.corridor;
    dragged = "";
    if (isOn(board.start)) dragged = "Start";
    if (isOn(board.goals[0])) dragged = "Goal";
  };
  const hover = (/** @type {PointerEvent} */ event) => {
    const { room, wall } = aim(event);
    glow.setAttribute("d", wall?.path ?? "");
    markRoom(room);
  };
  const release = (/** @type {PointerEvent} */ event) => {
    const { end, room, wall } = aim(event);
    dragged = "";
    if (event.button !== 0) return;
    if (wall) toggle(session, board, wall.name);
    if (room) moveEnd(session, board, end, room);
  };
  flat.addEventListener("pointerdown", grab, { signal });
  flat.addEventListener("pointermove", hover, { signal });
  flat.addEventListener("pointerup", release, { signal });
  flat.addEventListener("pointerleave", () => glow.removeAttribute("d"), { signal });
}

/**
 * @param {Session} session
 * @param {Board} board
 */
function followKeys(session, board) {
  const markCursor = roomMarker("cursor", board, session.signal);
  markCursor(board.rooms[cursor]);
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
    if (cursor < 0) cursor = board.start;
    const way = direction && wayToward(board.rooms[cursor], direction, false);
    if (!direction) moveEnd(session, board, key === "s" ? "Start" : "Goal", board.rooms[cursor]);
    else if (way && event.shiftKey) toggle(session, board, way.wall);
    else if (way) cursor = way.to;
    markCursor(board.rooms[cursor]);
    return true;
  }, session.signal);
}
