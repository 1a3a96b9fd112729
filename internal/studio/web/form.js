// The form, which is made from the fields that the handler sends.

import { Control } from "./control.js";
import { element, find, make } from "./dom.js";

/** @import {Field, Problem} from "./types.js" */

export class Form {
  /** @type {Map<string, Control>} The controls are kept, so that typing is never disturbed. */
  #controls = new Map();
  /** @type {Map<string, HTMLElement>} */
  #headings = new Map();
  #change;

  /** @param {(name: string, value: string) => void} change */
  constructor(change) {
    this.#change = change;
    element("options").onsubmit = (event) => event.preventDefault();
  }

  /**
   * Reports whether the problem is shown at a field.
   * @param {Field[]} fields
   * @param {URLSearchParams} query
   * @param {Problem | null} problem
   */
  show(fields, query, problem) {
    const controls = fields.map((field) => this.#controlFor(field));
    const featured = controls.filter((control) => control.field.featured);
    const others = controls.filter((control) => !control.field.featured);
    arrange(element("featured"), featured.map((control) => control.box));
    arrange(element("others"), this.#withHeadings(others));

    const blamed = controls.find((control) => control.field.name === problem?.option);
    for (const control of controls) {
      control.show(query.get(control.field.name) ?? "", control === blamed ? (problem?.message ?? "") : "");
    }
    const set = others.filter(({ field }) => field.name !== "seed" && query.has(field.name)).length;
    element("more-count").textContent = set > 0 ? `(${set} set)` : "";
    if (blamed && !blamed.field.featured) find("more", HTMLDetailsElement).open = true;
    return blamed !== undefined;
  }

  /** @param {string} name */
  recarves(name) {
    return this.#controls.get(name)?.field.recarves ?? false;
  }

  /** Lets the next answer replace what is being typed, as after the back button. */
  forgetTyping() {
    for (const control of this.#controls.values()) control.isTyping = false;
  }

  /** @param {Field} field */
  #controlFor(field) {
    let control = this.#controls.get(field.name);
    if (control?.field.kind !== field.kind) {
      control = new Control(field, this.#change);
      this.#controls.set(field.name, control);
    }
    control.field = field;
    return control;
  }

  /** @param {Control[]} controls */
  #withHeadings(controls) {
    return controls.flatMap(({ field, box }, i) => {
      if (field.group === controls[i - 1]?.field.group) return [box];
      const heading = this.#headings.get(field.group) ?? make("h3", {}, field.group);
      this.#headings.set(field.group, heading);
      return [heading, box];
    });
  }
}

/**
 * Gives a parent these children, and moves none that is in its place, which would lose the focus.
 * @param {HTMLElement} parent
 * @param {HTMLElement[]} children
 */
function arrange(parent, children) {
  for (const old of [...parent.children]) {
    if (!children.some((child) => child === old)) old.remove();
  }
  children.forEach((child, i) => {
    if (parent.children[i] !== child) parent.insertBefore(child, parent.children[i] ?? null);
  });
}
