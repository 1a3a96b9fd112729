// @ts-check
// The player shows a solution from the position where Solve was pressed.

import { ask, element } from "./api.js";
import { say } from "./game.js";
/** @import {Position, Reply} from "./api.js" */
/** @import {Game} from "./game.js" */

const strategies = ["astar", "bfs", "dfs"];
const chosen = () => /** @type {HTMLInputElement} */ (document.querySelector("[name=strategy]:checked")).value;
const speed = () => 2 ** /** @type {HTMLInputElement} */ (element("speed")).valueAsNumber;

export class Player {
  /** @type {Map<string, Reply>} */ #found = new Map();
  /** @type {Reply | undefined} */ #solution;
  #searching = new AbortController();
  /** @type {Position | undefined} */ #start;
  #base = 0; // the moves that were made before
  #run = 0; // counts each start and stop of playing, which is on while it is odd

  /** @param {Game} game @param {(action: () => unknown) => Promise<unknown>} inTurn */
  constructor(game, inTurn) {
    this.game = game;
    this.inTurn = inTurn;
  }

  get #next() { return this.game.made - this.#base; }

  solve() {
    this.close();
    this.#start = this.game.position;
    this.#base = this.game.made;
    this.choose();
  }

  /** Runs the searches that are still missing, one by one. The chosen one comes first, and is then played. */
  async choose() {
    if (!this.#start) return;
    this.pause();
    this.#searching.abort(); // or the chosen search would wait for a slower one
    const { signal } = this.#searching = new AbortController(), first = chosen();
    for (const strategy of strategies) if (!this.#found.has(strategy)) fill(strategy, "…", "…");
    say("searching…");
    for (const strategy of new Set([first, ...strategies])) {
      const found = this.#found.get(strategy) ?? await ask("solve", { ...this.#start, strategy }, signal);
      if (signal.aborted) return;
      if (!found.offline) this.#found.set(strategy, found);
      if (found.problem) fill(strategy, "?", found.offline ? "?" : "gave up", found.problem);
      else fill(strategy, found.solvable ? `${found.steps.length}` : "none", found.states.toLocaleString("en"));
      if (strategy === first) this.inTurn(() => signal.aborted || this.#play(found));
    }
  }

  /** Plays a solution from its beginning. @param {Reply} found */
  #play(found) {
    this.#solution = found.solvable && found.steps.length > 0 ? found : undefined;
    this.game.backTo(this.#base, found.problem ? undefined : found);
    element("player").hidden = !this.#solution;
    if (found.problem) say(found.offline ? found.problem : `${found.problem}; try another search`, "bad");
    if (!this.#solution) return;
    element("steps").replaceChildren(...found.steps.map(({ from, to }) => Object.assign(document.createElement("li"), { textContent: `${from + 1}→${to + 1}` })));
    this.toggle();
  }

  close() {
    this.pause();
    this.#searching.abort();
    this.#start = undefined;
    this.#found.clear();
    this.#solution = undefined;
    element("player").hidden = true;
    strategies.forEach((strategy) => fill(strategy, "", ""));
  }

  pause() {
    this.#run += this.#run % 2;
    this.#show();
  }

  async toggle() {
    const run = ++this.#run;
    this.#show();
    while (run === this.#run && run % 2 === 1 && this.#solution?.steps[this.#next]) {
      const rest = new Promise((resume) => setTimeout(resume, 700 / speed())); // all there is with reduced motion
      await this.inTurn(() => run === this.#run && this.step());
      await rest;
    }
    if (run === this.#run) this.pause();
  }

  async step() {
    const step = this.#solution?.steps[this.#next];
    if (step) await this.game.pour(step, speed, this.#from(this.#next + 1));
    this.#show();
  }

  back() {
    if (this.#next > 0) this.game.backTo(this.game.made - 1, this.#from(this.#next - 1));
    this.#show();
  }

  /** What is left of the solution is advice too. @param {number} step */
  #from(step) { return this.#solution && { ...this.#solution, steps: this.#solution.steps.slice(step) }; }

  #show() {
    const list = element("steps"), last = /** @type {HTMLElement | undefined} */ (list.children[this.#next - 1]);
    list.querySelector("[aria-current]")?.removeAttribute("aria-current");
    if (last) [last.ariaCurrent, list.scrollTop] = ["step", last.offsetTop - (list.clientHeight - last.offsetHeight) / 2];
    element("play").textContent = this.#run % 2 === 1 ? "Pause" : "Play";
    element("back").ariaDisabled = `${this.#next <= 0}`;
    element("step").ariaDisabled = element("play").ariaDisabled = `${!this.#solution?.steps[this.#next]}`;
  }
}

/** @param {string} strategy @param {string} moves @param {string} states */
function fill(strategy, moves, states, title = "") {
  const { cells } = /** @type {HTMLTableRowElement} */ (element(strategy));
  [cells[1].textContent, cells[2].textContent, cells[2].title] = [moves, states, title];
}
