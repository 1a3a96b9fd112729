// The modes of the page. Each gets a session, which lasts until the next answer or view.

import { element, showSegments } from "./dom.js";
import { edit } from "./edit.js";
import { showOpened } from "./open.js";
import { play } from "./play.js";
import { explain, say } from "./say.js";
import { teach } from "./teach.js";

/** @import {Made, Session} from "./types.js" */

/** @type {Record<string, {title: string, views: string[], start?: (session: Session) => void}>} */
const modes = {
  "": { title: "Design", views: ["3D", "Text", "Flat"] },
  edit: { title: "Edit", views: ["Flat"], start: edit },
  play: { title: "Play", views: ["3D", "Flat"], start: play },
  teach: { title: "Teach", views: [], start: teach },
  open: { title: "Open", views: ["3D", "Flat", "Text"], start: showOpened },
};

/** @param {URLSearchParams} query */
export function modeOf(query) {
  const mode = query.get("mode") ?? "";
  return Object.hasOwn(modes, mode) ? mode : "";
}

/**
 * Returns the views in which a mode can show a maze.
 * @param {string} mode
 * @param {Made} maze
 */
export function viewsFor(mode, maze) {
  const board = maze.boards?.[0];
  if (maze.refusal) return modes[""].views;
  if (mode !== "play" || board?.control === "tilt") return modes[mode].views;
  return board?.control === "trace" ? ["Flat"] : ["3D"];
}

/**
 * @param {string} mode
 * @param {(mode: string) => void} choose
 */
export function showModes(mode, choose) {
  const names = Object.keys(modes);
  const titles = names.map((name) => modes[name].title);
  showSegments(element("modes"), titles, modes[mode].title, (title) => choose(names[titles.indexOf(title)]));
}

/**
 * @param {string} mode
 * @param {Session} session
 */
export function startMode(mode, session) {
  const active = session.maze.refusal ? "" : mode;
  document.body.dataset.mode = active;
  for (const name of Object.keys(modes).filter(Boolean)) element(`${name}-tools`).hidden = name !== active;
  for (const id of ["pad", "lesson", "opener", "convert"]) element(id).hidden = true;
  session.stage.draw();
  say(session.maze.refusal);
  explain(session.stage.view === "3D" ? "Drag to turn. Scroll or pinch to zoom. Shift-drag or two fingers to move." : "");
  modes[active].start?.(session);
}
