// The edits of a maze, which are options in the address, and the way back through them.

import { find } from "./dom.js";

/** @import {Board, Room} from "./board-types.js" */
/** @import {Session} from "./types.js" */

/** @typedef {{toggle: string, ends: string, unsolvable: string}} Edits */

/** @type {{undo: Edits[], redo: Edits[], maze: string}} These outlive an answer, but not the maze. */
const past = { undo: [], redo: [], maze: "" };

/** @type {(query: URLSearchParams) => Edits} */
const editsIn = (query) => ({ toggle: query.get("toggle") ?? "", ends: query.get("ends") ?? "", unsolvable: query.get("unsolvable") ?? "" });

/** @param {"undo" | "redo"} way */
export const canTravel = (way) => past[way].length > 0;

/**
 * @param {Session} session
 * @param {"undo" | "redo"} way
 */
export function travel(session, way) {
  const edits = past[way].pop();
  if (!edits) return;
  past[way === "undo" ? "redo" : "undo"].push(editsIn(session.query));
  session.set(edits, "ends");
}

/**
 * @param {Session} session
 * @param {"toggle" | "ends"} option
 * @param {string} value
 */
function apply(session, option, value) {
  past.undo.push(editsIn(session.query));
  past.redo = [];
  session.set({ [option]: value }, option);
}

/**
 * @param {Session} session
 * @param {Board} board
 * @param {string} wall
 */
export function toggle(session, board, wall) {
  const toggled = new Set((session.query.get("toggle") ?? board.cuts).split(" ").filter(Boolean));
  if (!toggled.delete(wall)) toggled.add(wall);
  apply(session, "toggle", [...toggled].join(" "));
}

/**
 * @param {Session} session
 * @param {Board} board
 * @param {string} end This is "Start" or "Goal".
 * @param {Room} room
 */
export function moveEnd(session, board, end, room) {
  const given = session.query.get("ends") ?? "";
  const [start, goal] = given.includes(":") ? given.split(":") : [board.rooms[board.start].name, board.rooms[board.goals[0]].name];
  if (room.name === start || room.name === goal) return;
  apply(session, "ends", end === "Start" ? `${room.name}:${goal}` : `${start}:${room.name}`);
}

/**
 * Asks before a change makes another maze, if this one has been edited. It returns the
 * options that go with the change, or undefined if the user would rather keep the edits.
 * @param {URLSearchParams} query
 * @returns {Promise<Record<string, string> | undefined>}
 */
export async function askToDropEdits(query) {
  const hasMovedEnds = query.get("ends")?.includes(":") && !query.has("from");
  if (!query.has("toggle") && !hasMovedEnds) return {};
  const dialog = find("drop-edits", HTMLDialogElement);
  dialog.showModal();
  // The close event is of no use here, because it may come after the next question is asked.
  const isDropped = await new Promise((answer) => {
    dialog.onsubmit = (event) => answer(event.submitter?.getAttribute("value") === "drop");
    dialog.oncancel = () => answer(false);
  });
  if (!isDropped) return undefined;
  return hasMovedEnds ? { toggle: "", ends: "" } : { toggle: "" };
}
