// The verdict and the facts beside the maze, its downloads and its command.

import { ask } from "./backend.js";
import { button, element, make } from "./dom.js";

/** @import {Download, Made, Problem} from "./types.js" */

/** @param {Made} maze */
export function showMaze(maze) {
  element("verdict").textContent = maze.verdict;
  element("verdict").classList.toggle("solvable", maze.solvable);
  element("proof").textContent = maze.proof;
  element("facts").replaceChildren(...maze.facts.flatMap(([name, value]) => [make("dt", {}, name), make("dd", {}, value)]));
  element("warnings").replaceChildren(...(maze.warnings ?? []).map((warning) => make("li", {}, warning)));
  element("downloads").replaceChildren(...(maze.downloads ?? []).map(buttonFor));
  element("keep-unsolvable").hidden = !maze.isDraft;
  showCommand(maze.downloads?.[0].command ?? "");
}

/**
 * @param {Problem | null} problem
 * @param {boolean} isAtField
 */
export function showProblem(problem, isAtField) {
  const line = element("problem");
  line.hidden = problem === null;
  line.textContent = isAtField ? "An option needs mending. It is marked in red." : (problem?.message ?? "");
  if (problem) showCommand(problem.command);
}

/** @param {string} command */
function showCommand(command) {
  const words = command.split(" ").map((word) => make("span", {}, word)); // A line never breaks inside a flag.
  element("command").replaceChildren(...words.flatMap((word, i) => (i > 0 ? [" ", word] : [word])));
  element("terminal").hidden = command === "";
  element("copy").textContent = "Copy";
}

/**
 * @param {Download} download
 * @param {number} place The first is the design's own format.
 */
function buttonFor(download, place) {
  const made = button(place === 0 ? `Download ${download.title}` : download.title, () => save(download));
  made.id = `download-${download.format}`;
  made.title = `Download ${download.name}, ${download.purpose}`;
  made.classList.toggle("primary", place === 0);
  return made;
}

/** @param {Download} download */
async function save(download) {
  showCommand(download.command);
  const response = await ask(`maze.${download.format}`, new URLSearchParams(download.query)).catch(() => undefined);
  if (!response) {
    dispatchEvent(new Event("silence"));
  } else if (!response.ok) {
    showProblem({ option: "", message: await response.text(), command: download.command }, false);
  } else {
    const address = URL.createObjectURL(await response.blob());
    make("a", { href: address, download: download.name }).click();
    setTimeout(() => URL.revokeObjectURL(address), 60_000);
  }
}

element("copy").onclick = async () => {
  getSelection()?.selectAllChildren(element("command"));
  try {
    await navigator.clipboard.writeText(element("command").textContent ?? "");
    element("copy").textContent = "Copied";
  } catch {
    element("copy").textContent = "Press Ctrl-C"; // The browser does not let the page copy.
  }
};
