// @ts-check
// The tubes on screen: a button for each, and a canvas over them all.

import { element } from "./api.js";
import { area, pouring, standing, unitOf } from "./liquid.js";
/** @import {Position, Step} from "./api.js" */
/** @import {Box, Point, Tube} from "./liquid.js" */

const pourTime = 1300; // ms, at the usual speed
const calm = matchMedia("(prefers-reduced-motion: reduce)");

export class Board {
  /** @type {Position} */ position = { puzzle: "", size: 1, tubes: [], solved: false };
  /** @type {Record<string, string>} */ colors = {};
  /** The tube that is picked up, or -1. */ held = -1;
  /** @type {number[]} The source and the target of a hint. */ hinted = [];
  #rack = element("tubes");
  #canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
  #pen = /** @type {CanvasRenderingContext2D} */ (this.#canvas.getContext("2d"));
  #columns = 1;
  #hurried = false;

  /** @param {(tube: number) => void} onPick */
  constructor(onPick) {
    this.#rack.onclick = (event) => {
      const tube = this.#buttons.indexOf(/** @type {HTMLElement} */ (event.target));
      if (tube >= 0) onPick(tube);
    };
    this.#rack.onkeydown = (event) => {
      const by = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -this.#columns, ArrowDown: this.#columns }[event.key];
      if (!by) return;
      event.preventDefault();
      this.#buttons[this.#buttons.indexOf(/** @type {HTMLElement} */ (event.target)) + by]?.focus();
    };
    new ResizeObserver(() => this.show()).observe(this.#rack);
    matchMedia("(prefers-color-scheme: dark)").onchange = () => this.show();
  }

  get #buttons() { return /** @type {HTMLElement[]} */ ([...this.#rack.children]); }

  focus() { this.#buttons[0].focus(); }

  show(position = this.position) {
    const { tubes, size } = this.position = position;
    if (tubes.length === 0) return;
    if (this.#buttons.length !== tubes.length) {
      this.#rack.replaceChildren(...tubes.map((_, i) => Object.assign(document.createElement("button"), { textContent: i + 1 })));
    }
    const rows = Math.ceil(tubes.length / Math.min(Math.max(Math.floor(this.#rack.clientWidth / 44), 1), 16));
    this.#columns = Math.ceil(tubes.length / rows);
    this.#rack.style.setProperty("--columns", `${this.#columns}`);
    this.#rack.style.setProperty("--size", `${size}`);
    this.#buttons.forEach((button, i) => {
      button.ariaLabel = `Tube ${i + 1}: ${tubes[i] ? [...tubes[i]].reverse().join(" on ") : "empty"}`;
      button.ariaPressed = `${i === this.held}`;
      button.classList.toggle("hinted", this.hinted.includes(i));
    });
    this.#clear();
    tubes.forEach((units, i) => this.#draw(standing(this.#box(i), units, size)));
  }

  /** Ends the pour that is running, so that a quick player never waits. */
  hurry() { this.#hurried = true; }

  /** @param {Step} step @param {() => number} speed */
  async pour({ from, to, after }, speed) {
    const { tubes, size } = this.position;
    const rest = tubes.flatMap((units, i) => i === from || i === to ? [] : [standing(this.#box(i), units, size)]);
    const source = { box: this.#box(from), units: tubes[from] };
    const target = { box: this.#box(to), units: after.tubes[to], had: tubes[to].length };
    this.held = -1;
    this.hinted = [];
    this.#hurried = false;
    this.#rack.ariaBusy = "true";
    for (let t = 0, last = performance.now(); t < 1 && !this.#hurried && !calm.matches;) {
      if (t > 0.5) source.box = this.#box(from); // it came from the hand, and goes back to the rack
      const now = pouring(source, target, size, this.#sideFor(source.box, target.box), t);
      this.#clear();
      [...rest, now.target].forEach((tube) => this.#draw(tube));
      if (now.stream) {
        const { letter, from: [x, y], to: surface, width } = now.stream;
        this.#pen.fillStyle = this.colors[letter];
        this.#pen.fillRect(x - width / 2, y, width, surface - y + 1);
      }
      this.#draw(now.source);
      const time = await new Promise(requestAnimationFrame);
      t += Math.max(time - last, 0) * speed() / pourTime;
      last = time;
    }
    this.#rack.ariaBusy = "false";
    this.show(after);
  }

  /** The side that the source comes from, unless it would hang off the board there. @param {Box} source @param {Box} target */
  #sideFor(source, target) {
    const left = target.x + target.width / 2, right = this.#canvas.clientWidth - left;
    const [near, far] = source.x < target.x ? [left, right] : [right, left];
    return (source.x < target.x) === (near > source.height || near > far) ? 1 : -1;
  }

  /** @param {number} tube @returns {Box} */
  #box(tube) {
    const { offsetLeft, offsetTop, offsetWidth, offsetHeight } = this.#buttons[tube];
    const width = Math.min(offsetWidth * 0.62, 42), height = offsetHeight - 30;
    return { x: offsetLeft + (offsetWidth - width) / 2, y: offsetTop + (tube === this.held ? -8 : 6), width, height };
  }

  #clear() {
    this.#canvas.width = this.#canvas.clientWidth * devicePixelRatio;
    this.#canvas.height = this.#canvas.clientHeight * devicePixelRatio;
    this.#pen.scale(devicePixelRatio, devicePixelRatio);
    Object.assign(this.#pen, { lineCap: "round", lineJoin: "round", textAlign: "center", textBaseline: "middle" });
  }

  /** @param {Tube} tube */
  #draw({ outline, layers }) {
    const pen = this.#pen, box = this.#box(0), unit = unitOf(box, this.position.size);
    /** @param {Point[]} shape */
    const trace = (shape) => { pen.beginPath(); shape.forEach(([x, y]) => pen.lineTo(x, y)); };
    trace(outline);
    pen.fillStyle = getComputedStyle(document.body).backgroundColor;
    pen.fill();
    pen.font = `bold ${Math.min(unit / box.width * 0.8, 16)}px system-ui, sans-serif`;
    for (const { letter, shape } of layers) {
      trace(shape);
      pen.fillStyle = pen.strokeStyle = this.colors[letter];
      pen.lineWidth = 1; // hides the seam
      pen.fill();
      pen.stroke();
    }
    pen.fillStyle = "#000";
    for (const { letter, shape } of layers.filter((layer) => area(layer.shape) > unit * 0.7)) {
      const ys = shape.map(([, y]) => y), middle = (Math.min(...ys) + Math.max(...ys)) / 2;
      if (Math.max(...ys) - middle > 4) pen.fillText(letter, centreAt(shape, middle), middle + 1);
    }
    trace(outline);
    pen.strokeStyle = getComputedStyle(this.#canvas).color;
    pen.lineWidth = 2.5;
    pen.stroke();
  }
}

/** The middle of a convex shape at a height. @param {Point[]} shape @param {number} level */
function centreAt(shape, level) {
  const crossings = shape.flatMap(([x, y], i) => {
    const [nextX, nextY] = shape[(i + 1) % shape.length];
    return (y < level) === (nextY < level) ? [] : [x + (nextX - x) * (level - y) / (nextY - y)];
  });
  return (crossings[0] + crossings[1]) / 2;
}
