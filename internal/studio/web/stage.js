// The views of the maze, and the buttons that choose among them.

import { element, find, showSegments } from "./dom.js";
import { Model } from "./model.js";
import { Renderer } from "./renderer.js";

/** @import {Made, Views} from "./types.js" */

export class Stage {
  #canvas = find("solid", HTMLCanvasElement);
  #route = find("show-route", HTMLInputElement);
  #level = find("level", HTMLInputElement);
  /** This is undefined where WebGL is missing. */
  #renderer = Renderer.on(this.#canvas);
  /** @type {Model | undefined} */
  #model;
  /** @type {string[]} */
  #views = [];
  #view = "";
  #pose = "";
  #start = "";

  constructor() {
    this.#route.onchange = () => this.#draw();
    this.#level.oninput = () => this.#draw();
  }

  /**
   * @param {Made} maze
   * @param {Views} views
   * @param {string} start A design of another starting point is shown afresh.
   */
  show(maze, views, start) {
    showPicture(views.picture);
    element("text").textContent = views.text ?? "";
    this.#model = this.#renderer && maze.scene && views.stl ? new Model(views.stl, maze.scene) : undefined;
    this.#views = [...(this.#model ? ["3D"] : []), ...(views.text ? ["Text"] : []), "Flat"];

    const isNew = start !== this.#start;
    this.#start = start;
    if (isNew || !this.#views.includes(this.#view)) this.#view = this.#views[0];
    this.#level.max = String(this.#model?.levels ?? 1);
    if (isNew) {
      this.#renderer?.camera.reset();
      this.#level.value = this.#level.max;
    }
    this.#draw();
  }

  #draw() {
    const model = this.#view === "3D" ? this.#model : undefined;
    const poses = model?.poses ?? [];
    if (!poses.includes(this.#pose)) this.#pose = poses[0] ?? "";
    showSegments(element("views"), this.#views, this.#view, (view) => {
      this.#view = view;
      this.#draw();
    });
    showSegments(element("poses"), poses, this.#pose, (pose) => {
      this.#pose = pose;
      this.#draw();
    });
    this.#canvas.hidden = !model;
    element("flat").hidden = this.#view !== "Flat";
    element("text").hidden = this.#view !== "Text";
    element("stage").classList.toggle("with-route", this.#route.checked);
    element("stage").classList.toggle("solid", model !== undefined);
    element("view-hint").textContent = model ? "Drag to turn. Scroll or pinch to zoom. Shift-drag or two fingers to move." : "";
    /** @type {HTMLElement} */ (this.#route.parentElement).hidden = this.#view === "Text";
    /** @type {HTMLElement} */ (this.#level.parentElement).hidden = !model?.levels || this.#pose !== "Cut open";
    if (model) this.#renderer?.show(model.arranged(this.#pose, this.#route.checked, this.#level.valueAsNumber));
  }
}

/** @param {string} source This is an SVG file. */
function showPicture(source) {
  const picture = new DOMParser().parseFromString(source, "image/svg+xml").documentElement;
  for (const attribute of ["width", "height", "style"]) picture.removeAttribute(attribute);
  picture.role = "img";
  element("flat").replaceChildren(picture);
}
