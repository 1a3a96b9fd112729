// Chooses the game for a maze, by its control and by the view.

import { element } from "./dom.js";
import { playLid } from "./play-lid.js";
import { playSteps } from "./play-steps.js";
import { playFlat } from "./play-flat.js";
import { playFollow } from "./play-follow.js";
import { playMarble } from "./play-marble.js";
import { say } from "./say.js";

/** @import {Session} from "./types.js" */

/** @param {Session} session */
export function play({ maze, stage, signal }) {
  const { boards } = maze;
  const { model, renderer } = stage;
  if (!boards) return;
  /** @type {HTMLElement} */ (element("blind").parentElement).hidden = !boards[0].lid;
  if (stage.view === "Flat") {
    playFlat(boards, signal);
    return;
  }
  if (!model || !renderer) {
    say("This maze is played in 3D, and this browser has no WebGL.");
    element("play-tools").hidden = true;
    return;
  }
  const table = { model, renderer, canvas: stage.canvas };
  if (boards[0].marble) playMarble(boards[0].marble, maze.scene?.route ?? [], table, signal);
  else if (boards[0].control === "twist") playLid(boards, table, signal);
  else if (boards[0].control === "follow") playFollow(boards, table, signal);
  else playSteps(boards, table, signal);
}
