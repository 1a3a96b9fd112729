// One search of a lesson: its maze, its step count, and what its stack or queue holds.

import { make } from "./dom.js";

/** @import {Search} from "./board-types.js" */

/** @type {Record<string, string>} */
const kinds = { "#": "wall", o: "start", "*": "goal", ".": "free" };

export class SearchPanel {
  #title = make("h2");
  #state = make("p");
  #holder = make("ol", { className: "holder" });
  #search;
  #symbols;
  #squares;
  #columns;

  /**
   * @param {string[]} lines
   * @param {Search} search
   */
  constructor(lines, search) {
    this.#search = search;
    this.#symbols = [...lines.join("")];
    this.#columns = lines[0].length;
    this.#squares = this.#symbols.map(() => make("span"));
    const grid = make("div", { className: "squares", role: "img", ariaLabel: `The maze that the ${search.holder} searches` }, ...this.#squares);
    grid.style.setProperty("--columns", String(this.#columns));
    grid.style.setProperty("--rows", String(lines.length));
    this.box = make("section", {}, this.#title, make("div", { className: "frame" }, grid), this.#state, this.#holder);
  }

  /** @param {number} wanted A search that has ended stays at its last step. */
  show(wanted) {
    const { holder, frames, ending } = this.#search;
    const step = Math.min(wanted, frames.length - 1);
    const { holds, next } = frames[step];
    const hasEnded = step === frames.length - 1;
    this.#showSquares(step, hasEnded);
    this.#title.textContent = `${holder}: step ${step}`;
    this.#state.textContent = hasEnded ? ending : `It holds ${holds}. Next (row,column):`;
    const names = hasEnded ? [] : next.map((square) => `${Math.floor(square / this.#columns)},${square % this.#columns}`);
    this.#holder.replaceChildren(...names.map((name) => make("li", {}, name)));
  }

  /**
   * @param {number} step
   * @param {boolean} hasEnded
   */
  #showSquares(step, hasEnded) {
    const { frames, route } = this.#search;
    const states = this.#symbols.map(() => "");
    for (const { taken, added } of frames.slice(0, step + 1)) {
      for (const square of added) states[square] = "waiting";
      if (taken >= 0) states[taken] = "marked";
    }
    if (hasEnded) for (const square of route) states[square] = "marked on-route";
    else states[frames[step].next[0]] = "waiting next";

    this.#squares.forEach((square, i) => {
      const symbol = this.#symbols[i];
      const className = `${kinds[symbol]} ${states[i]}`;
      if (square.className === className) return;
      square.className = className;
      square.textContent = symbol === "." && states[i].startsWith("marked") ? "@" : symbol;
    });
  }
}
