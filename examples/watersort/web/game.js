// @ts-check
// A game is the positions so far, with the server's advice on the last.

import { ask, element } from "./api.js";
/** @import {Board} from "./board.js" */
/** @import {Position, Reply, Step} from "./api.js" */

/**
 * What a reload keeps. wiped is the history before a restart, until the next move.
 * @typedef {{form: Record<string, string>, colors: Record<string, string>, history: Position[], wiped?: Position[], fewest?: string}} Saved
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
  #wasOffline = false; // so that the advice or the fewest moves are still to be asked for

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
    if (tube >= 0 && tube !== this.board.hinted[0]) this.board.hinted = [];
    this.board.show();
  }

  /** @param {Step} step @param {() => number} speed @param {Reply} [known] advice on the position after it */
  async pour(step, speed, known) {
    // Advice that was followed still holds, and new advice might lead in a circle.
    const advice = await Promise.race([this.#advice, undefined]);
    if (advice?.steps?.[0]?.after.puzzle === step.after.puzzle) known ??= { ...advice, steps: advice.steps.slice(1) };
    this.#advising.abort();
    this.saved.history.push(step.after);
    this.saved.wiped = undefined;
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

  restart() {
    if (this.made === 0) return;
    const lost = moves(this.made);
    this.saved.wiped = [...this.saved.history];
    this.backTo(0);
    say(`restarted; Undo brings your ${lost} back`);
  }

  /** Takes back a move or a restart that no move has followed. */
  undo() {
    const { wiped } = this.saved;
    if (this.made > 0 || !wiped) return this.backTo(this.made - 1);
    this.saved = { ...this.saved, history: wiped, wiped: undefined };
    this.#arrive();
  }

  async hint() {
    const position = this.position;
    if (this.#wasOffline) this.#seekAdvice();
    say("thinking…");
    const advice = await this.#advice;
    if (!advice || position !== this.position) return;
    const next = advice.steps?.[0];
    if (advice.problem) {
      say(`no hint: ${advice.problem}`, "bad");
    } else if (next) {
      this.board.hinted = [next.from, next.to];
      this.hold(-1);
      say(`pour ${next.from + 1} into ${next.to + 1}; ${advice.shortest ? "" : "at most "}${moves(advice.steps.length)} to go`);
    } else {
      this.#judge(advice);
    }
  }

  /** @param {Reply} [known] */
  #arrive(known) {
    this.board.held = -1;
    this.board.hinted = [];
    this.board.show(this.position);
    this.#save();
    element("undo").ariaDisabled = `${this.made === 0 && !this.saved.wiped}`;
    element("restart").ariaDisabled = `${this.made === 0}`;
    say(this.made === 0 && !this.position.solved ? "pick a tube, and then the one to pour it into" : "");
    this.#seekAdvice(known);
  }

  /** @param {Reply} [known] */
  #seekAdvice(known) {
    if (this.#wasOffline) this.#countFewest();
    this.#wasOffline = false;
    this.#advising.abort();
    const { signal } = this.#advising = new AbortController();
    this.#advice = known ? Promise.resolve(known) : ask("advise", this.position, signal);
    this.#advice.then((advice) => signal.aborted || this.#judge(advice));
  }

  /** @param {Reply} advice */
  #judge(advice) {
    this.#wasOffline ||= Boolean(advice.offline);
    if (this.position.solved) {
      this.#sayWin();
    } else if (!advice.problem && !advice.solvable) {
      say(this.made > 0 ? "this can no longer be solved; undo or restart" : "this puzzle has no solution", "bad");
    }
  }

  #sayWin() {
    const fewest = Number(this.saved.fewest);
    const beside = this.made === fewest ? ", the fewest possible" : `; it can be done in ${fewest}`;
    say(`solved in ${moves(this.made)}${Number.isNaN(fewest) ? "" : beside}`, "good");
  }

  async #countFewest() {
    this.#counting.abort();
    const { signal } = this.#counting = new AbortController();
    if (this.saved.fewest) return;
    const found = await ask("solve", { ...this.saved.history[0], strategy: "astar" }, signal);
    if (signal.aborted) return;
    this.#wasOffline ||= Boolean(found.offline);
    if (found.offline) return;
    this.saved.fewest = found.problem ? "unknown" : found.solvable ? `${found.steps.length}` : "none";
    this.#save();
    if (this.position.solved) this.#sayWin();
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
