// A game that goes from room to room, on a flat maze, a box or a cube.

import { directionOf, onKeys, wayToward } from "./board.js";
import { button, element } from "./dom.js";
import { onFrames, prefersStillness } from "./motion.js";
import { say } from "./say.js";

/** @import {Board, Point, Way} from "./board-types.js" */

/** @typedef {{label: string, direction: Point}} Move */

export class Walk {
  /** This counts the boards that are done. A nested box has several. */
  stage = 0;
  moves = 0;
  /** @type {Way[]} These lead from the start to here, without the dead ends that were tried. */
  trail = [];
  /** @type {Way | undefined} */
  hinted;
  /** This is called after each change. */
  onChange = () => {};
  #boards;
  #pad;
  #isShowing = false;
  #wasShown = false;

  /**
   * @param {Board[]} boards
   * @param {Move[]} pad These moves get a button each.
   * @param {AbortSignal} signal
   */
  constructor(boards, pad, signal) {
    this.#boards = boards;
    this.#pad = pad.map((move) => ({ ...move, button: button(move.label, () => this.head(move.direction)) }));
    element("pad").replaceChildren(...this.#pad.map((move) => move.button));
    element("pad").hidden = pad.length === 0;
    element("hint").onclick = () => this.#hint();
    element("show-me").onclick = () => this.#showMe();
    element("again").onclick = () => this.#startAgain();
    onKeys((event) => {
      const direction = directionOf(event);
      if (direction) this.head(direction);
      return direction !== undefined;
    }, signal);
    this.#showInTime(signal);
    this.#report();
  }

  get board() {
    return this.#boards[this.stage];
  }

  /** @returns {number} */
  get here() {
    return this.trail.at(-1)?.to ?? this.board.start;
  }

  get room() {
    return this.board.rooms[this.here];
  }

  get isWon() {
    return this.board.goals.includes(this.here);
  }

  /** @param {Point} direction */
  head(direction) {
    const way = wayToward(this.room, direction, true);
    this.#isShowing = false;
    if (way?.open) this.take(way);
  }

  /** @param {Way} way */
  take(way) {
    if (this.isWon) return;
    const cameFrom = this.trail.length > 1 ? this.trail[this.trail.length - 2].to : this.board.start;
    if (way.to === cameFrom) this.trail.pop();
    else this.trail.push(way);
    if (this.room.ways.length > 0) this.moves++; // A lid that has come off is in no room of the maze.
    this.hinted = undefined;
    if (this.isWon && this.stage < this.#boards.length - 1) {
      this.stage++;
      this.trail = [];
    }
    this.#report();
  }

  #wayOn() {
    return this.isWon ? undefined : this.room.ways.find((way) => way.to === this.room.next);
  }

  #hint() {
    this.hinted = this.#wayOn();
    this.#report();
  }

  #showMe() {
    if (this.isWon) this.#startAgain();
    this.#wasShown = true;
    this.#isShowing = !prefersStillness();
    if (this.#isShowing) return;
    for (let way = this.#wayOn(); way; way = this.#wayOn()) this.take(way);
  }

  /** @param {AbortSignal} signal */
  #showInTime(signal) {
    const movesPerSecond = Math.max(5, this.board.fewest / 12);
    let due = 0;
    onFrames((seconds) => {
      for (due += seconds * movesPerSecond; due >= 1; due--) {
        const way = this.#isShowing && this.#wayOn();
        if (way) this.take(way);
      }
    }, signal);
  }

  #startAgain() {
    Object.assign(this, { stage: 0, moves: 0, trail: [], hinted: undefined });
    this.#isShowing = false;
    this.#wasShown = false;
    this.#report();
  }

  #report() {
    const moves = this.moves === 1 ? "1 move" : `${this.moves} moves`;
    const fewest = this.#boards.reduce((sum, board) => sum + board.fewest, 0);
    const hinted = this.hinted && this.#pad.find((move) => wayToward(this.room, move.direction, true) === this.hinted);
    for (const move of this.#pad) move.button.classList.toggle("primary", move === hinted);
    const stage = this.#boards.length > 1 ? `Maze ${this.stage + 1} of ${this.#boards.length}, ` : "";
    if (!this.isWon) say(stage + moves + (hinted ? `. Try “${hinted.label}”.` : ""));
    else if (this.#wasShown) say(`That is the way. The fewest moves are ${fewest}.`);
    else say(`You win in ${moves}! ${this.moves === fewest ? "No one can do better." : `The fewest are ${fewest}.`}`, true);
    this.onChange();
  }
}

/**
 * Lets a drag over an element make one move for each short stretch.
 * @param {HTMLElement} surface
 * @param {Walk} walk
 * @param {AbortSignal} signal
 */
export function followSwipes(surface, walk, signal) {
  const stretch = 32; // pixels
  let from = { x: 0, y: 0 };
  const drag = (/** @type {PointerEvent} */ event) => {
    const [right, up] = [event.x - from.x, from.y - event.y];
    if (event.buttons === 0 || Math.hypot(right, up) < stretch) return;
    from = event;
    walk.head(Math.abs(right) > Math.abs(up) ? [right, 0, 0] : [0, up, 0]);
  };
  surface.addEventListener("pointerdown", (event) => (from = event), { signal });
  surface.addEventListener("pointermove", drag, { signal });
}
