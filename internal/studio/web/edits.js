// The edits of a maze, and the way back through them. Edits are options in the address, and
// "edited" says which maze they were made in. The steps to undo are kept with each entry of the
// browser's history, so that Back and a reload find the right ones.

import { query } from "./address.js";
import { find } from "./dom.js";

/** @import {Board, Room} from "./board-types.js" */
/** @import {Session} from "./types.js" */

/** @typedef {Record<string, string>} Step the values that some options had before */

export const editNames = ["toggle", "move-start", "move-goal"];

/** Returns the changes that take all the edits away. */
export function withoutEdits() {
  const changes = Object.fromEntries([...editNames, "edited"].map((name) => [name, ""]));
  if (query.get("unsolvable") === "kept") changes.unsolvable = "true";
  return changes;
}

/** @type {(way: "undo" | "redo") => Step[]} */
const steps = (way) => history.state?.[way] ?? [];

/** @type {(way: "undo" | "redo") => boolean} */
export const canTravel = (way) => steps(way).length > 0;

/**
 * Returns a list with one more step, which takes back some changes. A browser limits what an entry
 * of its history holds, so the oldest steps go if there are very many.
 * @param {Step[]} list
 * @param {Step} changes
 */
function withStep(list, changes) {
  const mostCharacters = 2_000_000;
  const longer = [...list, Object.fromEntries(Object.keys(changes).map((name) => [name, query.get(name) ?? ""]))];
  return JSON.stringify(longer).length > mostCharacters ? longer.slice(Math.floor(longer.length / 2)) : longer;
}

/**
 * @param {Session} session
 * @param {"undo" | "redo"} way
 */
export function travel(session, way) {
  const step = steps(way).at(-1);
  const back = way === "undo" ? "redo" : "undo";
  if (step) session.setEdits(step, { [way]: steps(way).slice(0, -1), [back]: withStep(steps(back), step) });
}

/**
 * Changes the maze just as it is shown.
 * @param {Session} session
 * @param {Board} board
 * @param {string[]} walls to toggle
 * @param {Step} moves
 */
async function apply(session, board, walls, moves) {
  const isOtherMaze = query.has("edited") && query.get("edited") !== session.maze.base;
  if (isOtherMaze && !(await mayDropEdits())) return;
  const changes = isOtherMaze ? withoutEdits() : {};
  if (["", "true"].includes(changes.unsolvable ?? query.get("unsolvable"))) {
    // Its cuts become edits, so that they stay where they are and can be mended.
    walls = [...board.cuts.split(" "), ...walls];
    changes.unsolvable = "kept";
  }
  const toggled = new Set((changes.toggle ?? query.getAll("toggle").join(" ")).split(" ").filter(Boolean));
  for (const wall of walls.filter(Boolean)) {
    if (!toggled.delete(wall)) toggled.add(wall);
  }
  Object.assign(changes, moves, { toggle: [...toggled].join(" "), edited: session.maze.base });
  session.setEdits(changes, { undo: withStep(steps("undo"), changes) });
}

/**
 * @param {Session} session
 * @param {Board} board
 * @param {string} wall
 */
export function toggle(session, board, wall) {
  apply(session, board, [wall], {});
}

/**
 * @param {Session} session
 * @param {Board} board
 * @param {string} end "Start" or "Goal"
 * @param {Room} room
 */
export function moveEnd(session, board, end, room) {
  if (room === board.rooms[board.start] || room === board.rooms[board.goals[0]]) return;
  apply(session, board, [], { [`move-${end.toLowerCase()}`]: room.name });
}

/**
 * Asks before a click leaves edits behind. Typing never asks, and drops none.
 * @returns {Promise<boolean>}
 */
export async function mayDropEdits() {
  if (!editNames.some((name) => query.has(name))) return true;
  const dialog = find("drop-edits", HTMLDialogElement);
  dialog.showModal();
  // The close event is of no use here, because it may come after the next question is asked.
  return new Promise((answer) => {
    dialog.onsubmit = (event) => answer(event.submitter?.getAttribute("value") === "drop");
    dialog.oncancel = () => answer(false);
  });
}
