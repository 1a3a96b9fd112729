// @ts-check
// A game is the positions so far, with the server's advice on the last.

import { ask, element } from "./api.js";
/** @import {Board} from "./board.js" */
/** @import {Position, Reply, Step} from "./api.js" */

/**
 * What a reload keeps.
 * @typedef {{form: Record<string, string>, colors: Record<string, string>, history: Position[], fewest?: string}} Saved
 */

/** @param {string} text @param {"" | "good" | "bad"} tone */
export function say(text, tone = "") {
  Object.assign(element("status"), { textContent: text && text.trim().replace(/([^.…])$/, "$1."), className: tone });
}

/** @param {number} n */
const moves = (n) => `${n} move${n === 1 ? "" : "s"}`;

export class Game {
  /** @type {Saved} */ saved = { form: {}, colors: {}, history: [] };
  /** @type {Promise<Reply> | undefined} */ #advice;
  #advising = new AbortController();
  #counting = new AbortController();

  /** @param {Board} board */
  constructor(board) { this.board = board; }

  get position() { return this.saved.history[this.made]; }
  get made() { return this.saved.history.length - 1; }

  /** @param {Saved} saved */
  begin(saved) {
    this.saved = saved;
    this.board.colors = saved.colors;
    this.#arrive();
    this.#countFewest();
  }

  /** @param {number} tube @param {() => void} onMove is called if this makes a move */
  async pick(tube, onMove) {
    const from = this.board.held;
    if (from < 0 || from === tube) {
      const isEmpty = this.position.tubes[tube] === "";
      this.hold(from < 0 && !isEmpty ? tube : -1);
      if (isEmpty) say(`tube ${tube + 1} is empty; pick the one to pour from first`);
      return;
    }
    const reply = await ask("pour", { ...this.position, from, to: tube });
    if (reply.problem) {
      this.hold(-1);
      say(reply.offline ? reply.problem : `not allowed: ${reply.problem}`, "bad");
    } else {
      onMove();
      await this.pour(reply.steps[0], () => 1.5);
    }
  }

  /** @param {number} tube or -1 */
  hold(tube) {
    this.board.held = tube;
    this.board.show();
  }

  /** @param {Step} step @param {() => number} speed @param {Reply} [known] advice on the position after it */
  async pour(step, speed, known) {
    // Advice that was followed still holds, and new advice might lead in a circle.
    const advice = await Promise.race([this.#advice, undefined]);
    if (advice?.steps?.[0]?.after.puzzle === step.after.puzzle) known ??= { ...advice, steps: advice.steps.slice(1) };
    this.#advising.abort();
    this.saved.history.push(step.after);
    this.#store();
    say("");
    await this.board.pour(step, speed);
    this.#arrive(known);
  }

  /** @param {number} made the moves to keep @param {Reply} [known] */
  backTo(made, known) {
    this.saved.history.length = Math.max(made, 0) + 1;
    this.#arrive(known);
  }

  async hint() {
    const position = this.position;
    say("thinking…");
    const advice = await this.#advice;
    if (!advice || position !== this.position) return;
    const next = advice.steps?.[0];
    if (advice.problem) {
      say(`no hint: ${advice.problem}`, "bad");
    } else if (next) {
      this.board.held = -1;
      this.board.show(position, [next.from, next.to]);
      say(`pour ${next.from + 1} into ${next.to + 1}; ${advice.shortest ? "" : "at most "}${moves(advice.steps.length)} to go`);
    } else {
      this.#judge(advice);
    }
  }

  /** @param {Reply} [known] */
  #arrive(known) {
    this.board.held = -1;
    this.board.show(this.position);
    this.#save();
    element("undo").ariaDisabled = element("restart").ariaDisabled = `${this.made === 0}`;
    say(this.made === 0 && !this.position.solved ? "pick a tube, and then the one to pour it into" : "");
    this.#advising.abort();
    const { signal } = this.#advising = new AbortController();
    this.#advice = known ? Promise.resolve(known) : ask("advise", this.position, signal);
    this.#advice.then((advice) => signal.aborted || this.#judge(advice));
  }

  /** @param {Reply} advice */
  #judge(advice) {
    if (this.position.solved) {
      say(`solved in ${moves(this.made)}${`${this.made}` === this.saved.fewest ? ", the fewest possible" : ""}`, "good");
    } else if (!advice.problem && !advice.solvable) {
      say(this.made > 0 ? "this can no longer be solved; undo or restart" : "this puzzle has no solution", "bad");
    }
  }

  async #countFewest() {
    this.#counting.abort();
    const { signal } = this.#counting = new AbortController();
    if (this.saved.fewest) return;
    const found = await ask("solve", { ...this.saved.history[0], strategy: "astar" }, signal);
    if (signal.aborted || found.offline) return;
    this.saved.fewest = found.problem ? "unknown" : found.solvable ? `${found.steps.length}` : "none";
    this.#save();
  }

  #save() {
    element("moves").textContent = `${this.made}`;
    element("fewest").textContent = this.saved.fewest ?? "…";
    this.#store();
  }

  #store() {
    try {
      sessionStorage.setItem("game", JSON.stringify(this.saved));
    } catch {
      // Without storage the game goes on, and a reload begins again.
    }
  }

  /** @returns {Saved | null} */
  static restore() {
    try {
      return JSON.parse(sessionStorage.getItem("game") ?? "null");
    } catch {
      return null;
    }
  }
}
