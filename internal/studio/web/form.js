// The form, which is made from the fields that the handler sends.

import { Control } from "./control.js";
import { arrange, element, find, make } from "./dom.js";

/** @import {Change, Field, Problem} from "./types.js" */

export class Form {
  /** @type {Map<string, Control>} Each is made once, so that typing is never disturbed. */
  #made = new Map();
  /** @type {Control[]} */
  #controls = [];
  /** @type {Map<string, HTMLElement>} */
  #headings = new Map();
  /** @type {Control | undefined} */
  #blamed;
  #change;

  /** @param {Change} change */
  constructor(change) {
    this.#change = change;
    element("options").onsubmit = (event) => event.preventDefault();
  }

  /**
   * @param {Field[]} fields
   * @param {boolean} isSettled Their defaults are those of a design that was made.
   */
  show(fields, isSettled) {
    this.#controls = fields.map((field) => {
      let control = this.#made.get(field.name);
      if (control?.field.kind !== field.kind || !control.field.choices !== !field.choices) control = new Control(field, this.#change);
      this.#made.set(field.name, control);
      control.show(isSettled ? field : { ...field, default: control.field.default });
      return control;
    });
    arrange(element("featured"), this.#controls.filter(({ field }) => field.featured).map(({ box }) => box));
    arrange(element("others"), this.#withHeadings(this.#controls.filter(({ field }) => !field.featured)));
  }

  /** @param {URLSearchParams} query */
  showEntries(query) {
    for (const control of this.#controls) control.showEntry(query.has(control.field.name) ? query.getAll(control.field.name).join(" ") : null);
    const set = this.#controls.filter(({ field }) => !field.featured && field.name !== "seed" && query.has(field.name)).length;
    element("more-count").textContent = set > 0 ? `(${set} set)` : "";
  }

  /**
   * Reports whether the problem is shown at a field.
   * @param {Problem | null} problem
   */
  showProblem(problem) {
    const before = this.#blamed;
    const inUse = this.#controls.find((control) => control.hasFocus);
    const blamed = (this.#blamed = this.#controls.find(({ field, box }) => field.name === problem?.option && !box.hidden));
    for (const control of this.#controls) control.showProblem(control === blamed ? (problem?.message ?? "") : "");
    if (blamed && !blamed.field.featured) find("more", HTMLDetailsElement).open = true;

    // The page does not scroll away from the field that is in use, so the message comes to it.
    if (problem && inUse && !blamed?.isInView) inUse.showProblem(problem.message);
    if (inUse && problem) inUse.reveal();
    else if (blamed !== before) blamed?.reveal();
    return blamed !== undefined;
  }

  revealProblem() {
    if (this.#blamed) this.#blamed.reveal();
    else element("problem").scrollIntoView({ block: "nearest" });
  }

  /**
   * Holds the field that is in use still, while those above it come and go.
   * @param {() => void} change
   */
  keepInPlace(change) {
    const box = this.#controls.find((control) => control.hasFocus)?.box;
    const before = box?.getBoundingClientRect().top ?? 0;
    change();
    const form = element("options");
    if (box?.isConnected) (form.scrollHeight > form.clientHeight ? form : window).scrollBy(0, box.getBoundingClientRect().top - before);
  }

  /** @param {Control[]} controls */
  #withHeadings(controls) {
    return controls.flatMap(({ field, box }, i) => {
      if (field.group === controls[i - 1]?.field.group) return [box];
      const heading = this.#headings.get(field.group) ?? make("h3", {}, field.group);
      this.#headings.set(field.group, heading);
      heading.hidden = controls.every((control) => control.field.group !== field.group || control.box.hidden);
      return [heading, box];
    });
  }
}
