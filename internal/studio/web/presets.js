// The row of starting points.

import { element, make, makeSVG } from "./dom.js";

/** @import {Preset} from "./types.js" */

/**
 * @param {Preset[]} presets
 * @param {string} chosen
 * @param {(query: string) => void} open
 */
export function showPresets(presets, chosen, open) {
  const row = element("starts");
  if (row.children.length === 0) row.append(...presets.map((preset) => linkTo(preset, open)));
  for (const link of row.children) link.ariaCurrent = String(link.id === `start-${chosen}`);
}

/**
 * @param {Preset} preset
 * @param {(query: string) => void} open
 */
function linkTo(preset, open) {
  const picture = makeSVG("svg", { "aria-hidden": "true" });
  picture.append(makeSVG("use", { href: `starts.svg#${preset.id}` }));
  const link = make("a", { id: `start-${preset.id}`, href: `?${preset.query}` }, picture, preset.title);
  link.onclick = (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return; // It opens in another tab.
    event.preventDefault();
    if (link.ariaCurrent !== "true") open(preset.query); // It would only undo what was entered.
  };
  return link;
}
