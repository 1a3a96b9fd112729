// A game that goes from room to room, on a flat maze, a box, a cube or a body.

import { directionOf, levelsOf, onKeys, wayToward } from "./board.js";
import { button, element } from "./dom.js";
import { Memory } from "./memory.js";
import { onFrames, prefersStillness } from "./motion.js";
import { say } from "./say.js";

/** @import {Board, Point, Way} from "./board-types.js" */

/** @typedef {{label: string, direction: Point}} Move */

/** @type {Move[]} */
export const arrows = [
  { label: "←", direction: [-1, 0, 0] },
  { label: "↑", direction: [0, 1, 0] },
  { label: "↓", direction: [0, -1, 0] },
  { label: "→", direction: [1, 0, 0] },
];

/**
 * @typedef {object} Progress
 * @property {number} stage This counts the boards that are done. A nested box has several.
 * @property {number} moves
 * @property {Way[]} trail These lead from the start to here, without the dead ends that were tried.
 * @property {boolean} hasHint
 * @property {boolean} isShowing
 * @property {boolean} wasShown
 */

/** @returns {Progress} */
const atTheStart = () => ({ stage: 0, moves: 0, trail: [], hasHint: false, isShowing: false, wasShown: false });

/** @type {Memory<Progress>} */
const memory = new Memory();

/**
 * Leaves out where the rooms lie, so that a maze of another size is still the same game.
 * @param {Board} board
 */
const mazeOf = ({ start, goals, stride, rooms }) => ({ start, goals, stride, ways: rooms.map((room) => room.ways.map((way) => way.open && way.to)) });

export class Walk {
  /** This is called after each change. */
  onChange = () => {};
  #boards;
  #pad;
  #progress;
  #wayFor;

  /**
   * @param {Board[]} boards
   * @param {Move[]} pad These moves get a button each.
   * @param {AbortSignal} signal
   * @param {(walk: Walk, direction: Point) => Way | undefined} [wayFor] This says which way a direction means.
   */
  constructor(boards, pad, signal, wayFor = ({ room }, direction) => wayToward(room, direction, true)) {
    this.#boards = boards;
    this.#wayFor = wayFor;
    this.#progress = memory.recall(boards.map(mazeOf), atTheStart);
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

  get stage() {
    return this.#progress.stage;
  }

  get trail() {
    return this.#progress.trail;
  }

  get hinted() {
    return this.#progress.hasHint ? this.#wayOn() : undefined;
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
    const way = this.#wayFor(this, direction);
    this.#progress.isShowing = false;
    if (way?.open) this.take(way);
  }

  /** @param {Way} way */
  take(way) {
    if (this.isWon) return;
    const cameFrom = this.trail.length > 1 ? this.trail[this.trail.length - 2].to : this.board.start;
    if (way.to === cameFrom) this.trail.pop();
    else this.trail.push(way);
    const progress = this.#progress;
    progress.hasHint = false;
    if (this.isWon && this.stage < this.#boards.length - 1) {
      progress.stage++;
      progress.trail = [];
    }
    const isLastLidOff = this.isWon && this.board.lid !== null; // The verdict does not count that pull.
    if (!isLastLidOff) progress.moves += this.board.stride;
    this.#report();
  }

  #wayOn() {
    return this.isWon ? undefined : this.room.ways.find((way) => way.to === this.room.next);
  }

  #hint() {
    this.#progress.hasHint = true;
    this.#report();
  }

  #showMe() {
    if (this.isWon) this.#startAgain();
    this.#progress.wasShown = true;
    this.#progress.isShowing = !prefersStillness();
    if (this.#progress.isShowing) return;
    for (let way = this.#wayOn(); way; way = this.#wayOn()) this.take(way);
  }

  /** @param {AbortSignal} signal */
  #showInTime(signal) {
    const movesPerSecond = Math.max(5, this.board.fewest / this.board.stride / 12);
    let due = 0;
    onFrames((seconds) => {
      for (due += seconds * movesPerSecond; due >= 1; due--) {
        const way = this.#progress.isShowing && this.#wayOn();
        if (way) this.take(way);
      }
    }, signal);
  }

  #startAgain() {
    Object.assign(this.#progress, atTheStart());
    this.#report();
  }

  /** Returns the words for which maze of a box, or which level of a cube, the player is in. */
  #whereabouts() {
    if (this.#boards.length > 1) return `Maze ${this.stage + 1} of ${this.#boards.length}, `;
    const levels = this.board.control === "step" ? levelsOf(this.board) : [];
    return levels.length > 1 ? `Level ${levels.indexOf(this.room.at[2]) + 1} of ${levels.length}, ` : "";
  }

  #report() {
    const made = this.#progress.moves;
    const moves = made === 1 ? "1 move" : `${made} moves`;
    const fewest = this.#boards.reduce((sum, board) => sum + board.fewest, 0);
    const hinted = this.hinted && this.#pad.find((move) => this.#wayFor(this, move.direction) === this.hinted);
    for (const move of this.#pad) move.button.classList.toggle("primary", move === hinted);
    if (!this.isWon) say(this.#whereabouts() + moves + (hinted ? `. Try “${hinted.label}”.` : ""));
    else if (this.#progress.wasShown) say(`That is the way. The fewest moves are ${fewest}.`);
    else say(`You win in ${moves}! ${made === fewest ? "No one can do better." : `The fewest are ${fewest}.`}`, true);
    this.onChange();
  }
}

/**
 * Lets a drag over an element make one move for each short stretch.
 * @param {HTMLElement} surface
 * @param {Walk} walk
 * @param {AbortSignal} signal
 * @param {(event: PointerEvent) => void} [onTap] This gets a press that ends without a move.
 */
export function followSwipes(surface, walk, signal, onTap) {
  const stretch = 32; // pixels
  let from = { x: 0, y: 0 };
  let isTap = false;
  const press = (/** @type {PointerEvent} */ event) => {
    from = event;
    isTap = event.button === 0;
  };
  const drag = (/** @type {PointerEvent} */ event) => {
    const [right, up] = [event.x - from.x, from.y - event.y];
    if (event.buttons === 0 || Math.hypot(right, up) < stretch) return;
    from = event;
    isTap = false;
    walk.head(Math.abs(right) > Math.abs(up) ? [right, 0, 0] : [0, up, 0]);
  };
  surface.addEventListener("pointerdown", press, { signal });
  surface.addEventListener("pointermove", drag, { signal });
  surface.addEventListener("pointerup", (event) => isTap && onTap?.(event), { signal });
}
