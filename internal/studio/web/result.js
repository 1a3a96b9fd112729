// The verdict and the facts beside the maze.

import { element, make } from "./dom.js";
import { showCommand } from "./downloads.js";

/** @import {Made, Problem} from "./types.js" */

/** @param {Made} maze */
export function showMaze(maze) {
  element("verdict").textContent = maze.verdict;
  element("verdict").classList.toggle("solvable", maze.solvable);
  element("proof").textContent = maze.proof;
  element("facts").replaceChildren(...maze.facts.flatMap(([name, value]) => [make("dt", {}, name), make("dd", {}, value)]));
  element("warnings").replaceChildren(...(maze.warnings ?? []).map((warning) => make("li", {}, warning)));
  element("keep-unsolvable").hidden = !maze.isDraft;
  element("another").hidden = !maze.usesSeed;
  element("edits-aside").hidden = !maze.editsAside;
}

/**
 * @param {Problem | null} problem
 * @param {boolean} isAtField
 * @param {boolean} hasMaze Some maze is on show, if only an earlier one.
 */
export function showProblem(problem, isAtField, hasMaze) {
  const line = element("problem");
  line.hidden = problem === null;
  line.textContent = isAtField ? "An option needs mending. It is marked in red." : (problem?.message ?? "");
  if (problem?.option === "seed") element("another").hidden = false;
  if (problem) showCommand(problem.command);
  if (!hasMaze) element("verdict").textContent = "No maze yet";
}
