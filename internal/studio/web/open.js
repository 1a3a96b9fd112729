// Opening a file or pasted text, and pointing at the ends where the file does not show them.

import { nearest, pointerInPicture, roomMarker } from "./board.js";
import { element, find } from "./dom.js";
import { keepFile } from "./files.js";
import { say } from "./say.js";

/** @import {Session} from "./types.js" */

/**
 * Lets a file be picked, pasted, or dropped anywhere on the page.
 * @param {(address: string) => void} go
 */
export function acceptFiles(go) {
  const take = async (/** @type {File | undefined} */ file) => {
    if (!file) return;
    await keepFile("from", file);
    go(`${new URLSearchParams({ mode: "open", format: file.name.endsWith(".scad") ? "scad" : "stl", from: file.name })}`);
  };
  const picker = find("picker", HTMLInputElement);
  const pasted = find("pasted", HTMLTextAreaElement);
  element("pick").onclick = () => picker.click();
  picker.onchange = async () => {
    await take(picker.files?.[0]);
    picker.value = ""; // The same file may be picked again.
  };
  element("paste").onclick = () => {
    element("opener").hidden = false;
    pasted.focus();
  };
  element("opener").onsubmit = (event) => {
    event.preventDefault();
    take(new File([pasted.value], "pasted.txt"));
  };
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    take(event.dataTransfer.files[0]);
  });
}

/** @param {Session} session */
export function showOpened(session) {
  const { opened } = session.maze;
  element("opener").hidden = opened !== null;
  if (!opened) return;
  element("convert").hidden = !opened.hasMaze;
  element("convert").onclick = () => session.set({ mode: "" }, "");
  if (opened.click === "ends") askForRooms(session);
  if (opened.click === "start" && session.stage.view === "3D") askForPlaces(session, opened.level);
}

/**
 * Returns a function to call with each click, which passes on the first two.
 * @param {(start: string, goal: string) => void} done
 */
function startThenGoal(done) {
  let start = "";
  say("Click where the maze starts.");
  return (/** @type {string} */ place) => {
    if (start !== "") done(start, place);
    else say("Now click its goal.");
    start = place;
  };
}

/** @param {Session} session */
function askForRooms({ maze, set, signal }) {
  const board = maze.boards?.[0];
  if (!board) return;
  const mark = roomMarker("target", board, signal);
  const choose = startThenGoal((start, goal) => set({ ends: `${start}:${goal}` }, "ends"));
  const click = (/** @type {MouseEvent} */ event) => {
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
  const choose = startThenGoal((start, goal) => set({ start, goal }, "start"));
  let pressed = { x: 0, y: 0 };
  const click = (/** @type {MouseEvent} */ event) => {
    const wasDrag = Math.hypot(event.x - pressed.x, event.y - pressed.y) > 5;
    const hit = !wasDrag && stage.model && stage.renderer?.pick(stage.model.parts[0].corners, event);
    if (!hit || !maze.scene) return;
    maze.scene.marks = [hit];
    stage.draw();
    choose(level.map((axis) => hit[axis].toFixed(1)).join(","));
  };
  stage.canvas.addEventListener("pointerdown", (event) => (pressed = event), { signal });
  stage.canvas.addEventListener("click", click, { signal });
}
