// The row of starting points.

import { ask } from "./backend.js";
import { element, make, makeSVG } from "./dom.js";

/** @import {Start} from "./types.js" */

/** @type {Start[]} */
let starts = [];

/**
 * Shows the starting points, unless that is done, and returns the query of the one to open on.
 * @param {(query: string) => void} open
 */
export async function loadStarts(open) {
  if (starts.length === 0) {
    starts = await (await ask("page/starts", new URLSearchParams())).json();
    element("starts").replaceChildren(...starts.map((start) => linkTo(start, open)));
  }
  return starts.find((start) => start.id === "marble")?.query;
}

/**
 * @param {Start} start
 * @param {(query: string) => void} open
 */
function linkTo(start, open) {
  const picture = makeSVG("svg", { "aria-hidden": "true" });
  picture.append(makeSVG("use", { href: `starts.svg#${start.id}` }));
  const link = make("a", { id: `start-${start.id}`, href: `?${start.query}` }, picture, start.title);
  link.onclick = (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return; // It opens in another tab.
    event.preventDefault();
    open(start.query);
  };
  return link;
}

/** @param {string} id */
export function markStart(id) {
  for (const link of element("starts").children) link.ariaCurrent = String(link.id === `start-${id}`);
}
