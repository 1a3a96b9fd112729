// Turns, zooms and moves the 3D view by mouse, touch and keys.

import { perspective, times } from "./matrix.js";

/** @import {Point} from "./board-types.js" */

/** This is the cotangent of half the angle of view. */
const lens = 4;

export class Camera {
  /** While this is set, a game has the pointer and the keys. */
  isLocked = false;
  /** These angles are in degrees. A tilt of 0 looks straight down. */
  turn = 0;
  tilt = 0;
  zoom = 1;
  /** This is how far the model is moved across the view, in its own radii. */
  pan = { x: 0, y: 0 };
  /** @type {Map<number, {x: number, y: number}>} */
  #pointers = new Map();
  #isFromSide = false;
  #canvas;
  #redraw;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {() => void} redraw
   */
  constructor(canvas, redraw) {
    this.#canvas = canvas;
    this.#redraw = redraw;
    this.reset();
    canvas.addEventListener("pointerdown", (event) => {
      canvas.setPointerCapture(event.pointerId);
      this.#pointers.set(event.pointerId, { x: event.clientX, y: event.clientY });
    });
    canvas.addEventListener("pointermove", (event) => this.#drag(event));
    canvas.addEventListener("lostpointercapture", (event) => this.#pointers.delete(event.pointerId));
    canvas.addEventListener("contextmenu", (event) => event.preventDefault());
    canvas.addEventListener("keydown", (event) => this.#press(event));
    const scroll = (/** @type {WheelEvent} */ event) => {
      event.preventDefault();
      this.#zoomBy(Math.exp(-event.deltaY / 600));
    };
    canvas.addEventListener("wheel", scroll, { passive: false });
  }

  /** @param {boolean} isFromSide The new model's side matters more than its top. */
  begin(isFromSide) {
    this.#isFromSide = isFromSide;
    this.reset();
  }

  reset() {
    this.turn = -18;
    this.tilt = this.#isFromSide ? 66 : 42;
    this.zoom = 1;
    this.pan = { x: 0, y: this.#isFromSide ? 0 : 0.1 }; // The near side of a tilted model looks larger.
    this.#redraw();
  }

  /**
   * Looks at the whole model from one side, and leaves the pointer and the keys to a game.
   * @param {number} turn
   * @param {number} tilt
   * @param {number} zoom
   */
  lock(turn, tilt, zoom) {
    Object.assign(this, { isLocked: true, turn, tilt, zoom, pan: { x: 0, y: 0 } });
  }

  unlock() {
    if (this.isLocked) this.reset();
    this.isLocked = false;
  }

  /**
   * Returns the transforms that show a ball of space whole, at a zoom of 1.
   * @param {Point} middle
   * @param {number} radius
   */
  matrices(middle, radius) {
    const aspect = this.#canvas.width / this.#canvas.height;
    const distance = (1.05 * lens * radius) / Math.min(aspect, 1);
    const view = new DOMMatrix()
      .translate(this.pan.x * radius, this.pan.y * radius, -distance)
      .rotate(-this.tilt, 0, 0)
      .rotate(0, 0, this.turn)
      .translate(...times(middle, -1));
    return { view, projection: perspective(lens * this.zoom, aspect, distance / 4, distance * 4) };
  }

  /** @param {PointerEvent} event */
  #drag(event) {
    const before = this.#pointers.get(event.pointerId);
    if (!before || this.isLocked) return;
    const now = { x: event.clientX, y: event.clientY };
    const other = [...this.#pointers.values()].find((pointer) => pointer !== before);
    this.#pointers.set(event.pointerId, now);
    const [dx, dy] = [now.x - before.x, now.y - before.y];
    if (other) {
      this.#zoomBy(Math.hypot(now.x - other.x, now.y - other.y) / (Math.hypot(before.x - other.x, before.y - other.y) || 1));
      this.#move(dx / 2, dy / 2, true);
    } else {
      this.#move(dx, dy, event.shiftKey || event.buttons > 1);
    }
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const step = 20; // pixels
    /** @type {Record<string, () => void>} */
    const actions = {
      ArrowLeft: () => this.#move(-step, 0, event.shiftKey),
      ArrowRight: () => this.#move(step, 0, event.shiftKey),
      ArrowUp: () => this.#move(0, -step, event.shiftKey),
      ArrowDown: () => this.#move(0, step, event.shiftKey),
      "+": () => this.#zoomBy(1.2),
      "=": () => this.#zoomBy(1.2),
      "-": () => this.#zoomBy(1 / 1.2),
      Home: () => this.reset(),
    };
    if (this.isLocked || !actions[event.key] || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    actions[event.key]();
  }

  /**
   * @param {number} dx These two are in pixels.
   * @param {number} dy
   * @param {boolean} isPanning
   */
  #move(dx, dy, isPanning) {
    if (isPanning) {
      const perPixel = 2.1 / this.zoom / Math.min(this.#canvas.clientWidth, this.#canvas.clientHeight);
      this.pan = { x: this.pan.x + dx * perPixel, y: this.pan.y - dy * perPixel };
    } else {
      this.turn += dx / 2;
      this.tilt = Math.min(Math.max(this.tilt - dy / 2, 0), 180);
    }
    this.#redraw();
  }

  /** @param {number} factor */
  #zoomBy(factor) {
    this.zoom = Math.min(Math.max(this.zoom * factor, 0.3), 60);
    this.#redraw();
  }
}
