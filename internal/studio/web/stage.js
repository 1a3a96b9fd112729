// The views of the maze, and the buttons that choose among them.

import { element, find, makeSVG, showSegments } from "./dom.js";
import { Model } from "./model.js";
import { Renderer } from "./renderer.js";

/** @import {Made, Views} from "./types.js" */

export class Stage {
  canvas = find("solid", HTMLCanvasElement);
  /** This is undefined where WebGL is missing. */
  renderer = Renderer.on(this.canvas);
  /** @type {Model | undefined} */
  model;
  view = "";
  #route = find("show-route", HTMLInputElement);
  #level = find("level", HTMLInputElement);
  /** @type {string[]} */
  #views = [];
  #pose = "";
  #subject = "";
  #label = "";
  #onView;

  /** @param {() => void} onView This is called when the user has chosen another view. */
  constructor(onView) {
    this.#onView = onView;
    this.#route.onchange = () => this.draw();
    this.#level.oninput = () => this.draw();
  }

  /**
   * @param {Made} maze
   * @param {Views} views
   * @param {string} subject Another subject than before is shown afresh.
   * @param {string[]} allowed These are the views that the mode can use, the best first.
   */
  show(maze, views, subject, allowed) {
    showPicture(views.picture, maze.reached);
    element("text").textContent = views.text ?? "";
    this.model = this.renderer && maze.scene && views.stl ? new Model(views.stl, maze.scene) : undefined;
    /** @type {Record<string, boolean>} */
    const has = { "3D": this.model !== undefined, Text: Boolean(views.text), Flat: views.picture !== "" };
    const hadView = this.#views.includes(allowed[0]);
    this.#views = allowed.filter((view) => has[view]);

    const isNew = subject !== this.#subject;
    this.#subject = subject;
    const isBetter = !hadView && has[allowed[0]];
    if (isNew || isBetter || !this.#views.includes(this.view)) this.view = this.#views[0] ?? "";
    this.#level.max = String(this.model?.levels ?? 1);
    this.#followLabel(maze, isNew);
    if (isNew) {
      this.renderer?.camera.begin(Boolean(maze.scene?.fromSide));
      this.#level.value = this.#level.max;
      this.#route.checked = maze.opened !== null;
    }
  }

  /**
   * Turns to a label that has just been changed, since as it is printed it faces the bed.
   * @param {Made} maze
   * @param {boolean} isNew
   */
  #followLabel({ scene }, isNew) {
    const label = scene?.label ? JSON.stringify(scene.label) : "";
    if (isNew && this.#pose === "Label") this.#pose = "";
    if (!isNew && label !== "" && label !== this.#label) this.#pose = "Label";
    this.#label = label;
  }

  /** Shows the chosen view, and takes it back from any game. */
  draw() {
    const model = this.view === "3D" ? this.model : undefined;
    const poses = model?.poses ?? [];
    if (!poses.includes(this.#pose)) this.#pose = poses[0] ?? "";
    showSegments(element("views"), this.#views.length > 1 ? this.#views : [], this.view, (view) => {
      this.view = view;
      this.#onView();
    });
    showSegments(element("poses"), poses, this.#pose, (pose) => {
      this.#pose = pose;
      this.draw();
    });
    this.canvas.hidden = !model;
    element("flat").hidden = this.view !== "Flat";
    element("text").hidden = this.view !== "Text";
    element("stage").classList.toggle("with-route", this.#route.checked);
    element("stage").classList.toggle("solid", model !== undefined);
    /** @type {HTMLElement} */ (this.#route.parentElement).hidden = this.view === "Text" || this.view === "";
    /** @type {HTMLElement} */ (this.#level.parentElement).hidden = !model?.levels || this.#pose !== "Cut open";
    this.renderer?.camera.unlock();
    if (model) this.renderer?.show(model.arranged(this.#pose, this.#route.checked, this.#level.valueAsNumber));
  }
}

/**
 * @param {string} source This is an SVG file, or "".
 * @param {string} reached This path is shaded.
 */
function showPicture(source, reached) {
  if (source === "") {
    element("flat").replaceChildren();
    return;
  }
  const picture = new DOMParser().parseFromString(source, "image/svg+xml").documentElement;
  for (const attribute of ["width", "height", "style"]) picture.removeAttribute(attribute);
  picture.role = "img";
  if (reached) picture.prepend(makeSVG("path", { id: "reached", d: reached }));
  element("flat").replaceChildren(picture);
}
