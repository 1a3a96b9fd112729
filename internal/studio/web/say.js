// The two lines in which a mode speaks to the user.

import { element } from "./dom.js";

/**
 * Says how things stand, above the maze.
 * @param {string} text
 * @param {boolean} [isGood]
 */
export function say(text, isGood = false) {
  const line = element("say");
  if (line.textContent !== text) line.textContent = text; // A screen reader would say it again.
  line.classList.toggle("good", isGood);
}

/**
 * Says what the pointer and the keys do, under the maze.
 * @param {string} text
 */
export function explain(text) {
  element("view-hint").textContent = text;
}
