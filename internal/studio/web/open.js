// Showing an opened file, and pointing at its ends where it does not show them.

import { nearest, pointerInPicture, roomMarker } from "./board.js";
import { element } from "./dom.js";
import { say } from "./say.js";

/** @import {Made, Session} from "./types.js" */

/** @type {Made | undefined} The view has been chosen for this answer, and is now the user's to change. */
let greeted;

/** @param {Session} session */
export function showOpened(session) {
  const { maze, stage } = session;
  const { opened } = maze;
  element("opener").hidden = opened !== null;
  if (!opened) return;
  element("convert").hidden = !opened.hasMaze;
  element("convert").onclick = () => session.set({ mode: "" });
  if (opened.click === "" || (opened.click === "start" && !stage.model)) return;

  const view = opened.click === "ends" ? "Flat" : "3D";
  if (maze !== greeted && !opened.hasMaze) {
    stage.view = view;
    stage.draw();
  }
  greeted = maze;
  if (stage.view !== view) say(`Choose the view “${view}” to point at the start and the goal.`);
  else if (opened.click === "ends") askForRooms(session);
  else askForPlaces(session, opened.level);
}

/**
 * Returns a function to call with each click, which passes on the first two places that differ.
 * @param {(start: string, goal: string) => void} done
 */
function startThenGoal(done) {
  let start = "";
  say("Click where the maze starts.");
  return (/** @type {string} */ place) => {
    start ||= place;
    if (place === start) say("Now click its goal.");
    else done(start, place);
  };
}

/** The second half of a double click may land a little way off. */
const isRepeat = (/** @type {MouseEvent} */ click) => click.detail > 1;

/** @param {Session} session */
function askForRooms({ maze, set, signal }) {
  const board = maze.boards?.[0];
  if (!board) return;
  const mark = roomMarker("target", board, signal);
  const choose = startThenGoal((start, goal) => set({ ends: `${start}:${goal}` }));
  const click = (/** @type {MouseEvent} */ event) => {
    if (isRepeat(event)) return;
    const room = nearest(board.rooms, pointerInPicture(event));
    mark(room);
    if (room) choose(room.name);
  };
  element("flat").classList.add("without-ends");
  signal.addEventListener("abort", () => element("flat").classList.remove("without-ends"));
  element("flat").addEventListener("click", click, { signal });
}

/**
 * @param {Session} session
 * @param {number[]} level These two axes name a place.
 */
function askForPlaces({ maze, stage, set, signal }, level) {
  const choose = startThenGoal((start, goal) => set({ start, goal }));
  let pressed = { x: 0, y: 0 };
  const click = (/** @type {MouseEvent} */ event) => {
    const wasDrag = Math.hypot(event.x - pressed.x, event.y - pressed.y) > 5;
    const hit = !wasDrag && !isRepeat(event) && stage.model && stage.renderer?.pick(stage.model.parts[0].corners, event);
    if (!hit || !maze.scene) return;
    maze.scene.marks = [hit];
    stage.draw();
    choose(level.map((axis) => hit[axis].toFixed(1)).join(","));
  };
  stage.canvas.addEventListener("pointerdown", (event) => (pressed = event), { signal });
  stage.canvas.addEventListener("click", click, { signal });
}
