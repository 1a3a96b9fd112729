// One labelled control of the form, with the places for its note and its refusal.

import { query } from "./address.js";
import { button, make, makeSVG } from "./dom.js";
import { fileFor, keepFile, keepText } from "./files.js";

/** @import {Change, Field} from "./types.js" */

export class Control {
  box = make("div", { className: "field" });
  #label = make("span");
  #note = make("p", { className: "note" });
  #problem = make("p", { className: "problem", role: "alert", hidden: true });
  #suggestions = make("datalist");
  #remove = button("Remove", () => this.#enter(""));
  #change;
  /** @type {HTMLElement} */
  #input;
  /** @type {HTMLTextAreaElement | undefined} stands in for a file that can be typed */
  #area;

  /**
   * @param {Field} field
   * @param {Change} change
   */
  constructor(field, change) {
    this.field = field;
    this.#change = change;
    this.#input = this.#makeInput();
    this.#input.id = `option-${field.name}`;
    this.#note.id = `note-${field.name}`;
    this.#problem.id = `problem-${field.name}`;
    this.#input.setAttribute("aria-describedby", `${this.#problem.id} ${this.#note.id}`);

    const label = make("label", { htmlFor: this.#input.id }, this.#label);
    if (field.kind === "switch") {
      label.className = "check";
      label.prepend(this.#input);
      this.box.append(label);
    } else {
      const row = make("div", { className: "row" }, this.#input);
      if (field.kind === "file") row.append(field.choices ? this.#makePicker("Your file…") : this.#remove);
      this.box.append(label, row, this.#suggestions);
      if (field.typedAs) row.before(this.#makeArea(field.typedAs));
      if (field.pictures) this.box.append(this.#makeGallery(field.pictures));
    }
    this.box.append(this.#problem, this.#note);
  }

  /**
   * @param {string} value
   * @param {boolean} [isTyped]
   */
  #enter(value, isTyped = false) {
    const { name, kind } = this.field;
    this.#enterAll(kind === "file" ? { [name]: value, [`${name}-sum`]: "" } : { [name]: value }, isTyped);
  }

  /**
   * @param {Record<string, string>} options
   * @param {boolean} isTyped
   */
  #enterAll(options, isTyped) {
    const emptied = Object.fromEntries((this.field.resets ?? []).map((name) => [name, ""]));
    this.#change(this.field.name, { ...emptied, ...options }, isTyped);
  }

  /** @returns {HTMLElement} */
  #makeInput() {
    switch (this.field.kind) {
      case "switch": {
        const box = make("input", { type: "checkbox", onchange: () => this.#enter(box.checked ? "true" : "") });
        return box;
      }
      case "choice":
        return this.#makeList();
      case "file":
        return this.field.choices ? this.#makeList() : this.#makePicker("");
      default:
        return this.#makeTextInput();
    }
  }

  #makeList() {
    const list = make("select", { onchange: () => this.#enter(list.value) });
    return list;
  }

  /**
   * Radio buttons take one stop of Tab, and the arrows move among them.
   * @param {Record<string, string>} pictures
   */
  #makeGallery(pictures) {
    const tiles = ["", ...(this.field.choices ?? [])].map((value) => {
      const title = value || "none";
      const picture = makeSVG("svg", { viewBox: "0 0 100 100", "aria-hidden": "true" });
      picture.append(makeSVG("path", { d: pictures[value] ?? "M5,5H95V95H5Z" }));
      const radio = make("input", { type: "radio", name: this.field.name, value, ariaLabel: title, onchange: () => this.#enter(value) });
      return make("label", { title }, radio, picture);
    });
    return make("div", { className: "gallery", role: "radiogroup", ariaLabel: this.field.label }, ...tiles);
  }

  /** A number is text too, since a browser's own field for one drops the keys that it does not like. */
  #makeTextInput() {
    const input = make("input", { type: "text", autocomplete: "off", spellcheck: false });
    this.#suggestions.id = `choices-${this.field.name}`;
    if (this.field.choices) input.setAttribute("list", this.#suggestions.id);
    input.oninput = () => this.#enter(input.value, true);
    if (this.field.kind !== "whole" && this.field.kind !== "number") return input;

    input.inputMode = this.field.kind === "whole" ? "numeric" : "decimal";
    input.onkeydown = (event) => {
      const way = { ArrowUp: 1, ArrowDown: -1 }[event.key];
      const { kind, min, max } = this.field;
      const now = Number((input.value.trim() || this.field.default).replace(",", "."));
      if (!way || Number.isNaN(now)) return;
      event.preventDefault();
      const isFine = kind === "number" && now > 0 && now + way / 100 < 3;
      const step = kind === "number" && max <= 5 ? 0.05 : isFine ? 0.1 : 1;
      this.#enter(String(Math.min(Math.max(Number((now + way * step).toFixed(2)), min), max)), true);
    };
    return input;
  }

  /** @param {string} fileName */
  #makeArea(fileName) {
    const { name, label } = this.field;
    const area = make("textarea", { id: `typed-${name}`, rows: 5, spellcheck: false, ariaLabel: label, placeholder: "Type or paste them, one on each line" });
    area.oninput = () => (area.value === "" ? this.#enter("", true) : this.#enterAll(keepText(name, fileName, area.value), true));
    return (this.#area = area);
  }

  /**
   * Follows the address, as after Back or a reload. A picked file leaves the area empty.
   * @param {HTMLTextAreaElement} area
   */
  async #showTyped(area) {
    const { name, typedAs } = this.field;
    const sum = query.get(`${name}-sum`);
    const content = query.get(name) === typedAs ? await fileFor(name, query) : undefined;
    const text = (await content?.text()) ?? "";
    if (query.get(`${name}-sum`) === sum && area.value !== text) area.value = text;
  }

  /** @param {string} text */
  #makePicker(text) {
    const take = async (/** @type {File | undefined} */ file) => {
      if (file) this.#enterAll(await keepFile(this.field.name, file), false);
    };
    const picker = make("input", { type: "file", hidden: true, id: `picker-${this.field.name}` });
    picker.onchange = async () => {
      await take(picker.files?.[0]);
      picker.value = ""; // The same file may be picked again.
    };
    this.box.append(picker);
    this.box.ondragleave = () => this.box.classList.remove("dropping");
    this.box.ondragover = (event) => {
      event.preventDefault();
      this.box.classList.add("dropping");
    };
    this.box.ondrop = (event) => {
      event.preventDefault();
      event.stopPropagation();
      this.box.classList.remove("dropping");
      take(event.dataTransfer?.files[0]);
    };
    return button(text, () => picker.click());
  }

  get hasFocus() {
    return this.box.contains(document.activeElement);
  }

  /** Its refusal can be read without scrolling. */
  get isInView() {
    const { x, y, width, height } = this.#problem.getBoundingClientRect();
    return document.elementFromPoint(x + width / 2, y + height / 2) === this.#problem;
  }

  reveal() {
    this.box.scrollIntoView({ block: "nearest" });
  }

  /** @param {Field} field */
  show(field) {
    this.field = field;
    this.#label.textContent = field.unit ? `${field.label} (${field.unit})` : field.label;
    this.#note.textContent = field.note;
    this.box.title = field.help;
    this.box.hidden = field.hidden && !this.hasFocus;
    this.box.classList.toggle("aside", field.aside);
    if (this.#input instanceof HTMLInputElement && field.kind !== "switch") {
      this.#input.placeholder = field.default || (field.example && `such as ${field.example}`);
      this.#suggestions.replaceChildren(...(field.choices ?? []).map((choice) => new Option(choice)));
    }
  }

  /** @param {string} message */
  showProblem(message) {
    if (this.#problem.textContent !== message) this.#problem.textContent = message; // A screen reader would say it again.
    this.#problem.hidden = message === "";
    this.#input.ariaInvalid = String(message !== "");
  }

  /** @param {string | null} entry as in the address, or null if there is none */
  showEntry(entry) {
    const input = this.#input;
    const text = entry ?? "";
    if (input instanceof HTMLSelectElement) {
      this.#showChoices(input, text);
      for (const radio of this.box.querySelectorAll("input")) radio.checked = radio.value === text;
    } else if (input instanceof HTMLButtonElement) {
      input.textContent = (text !== this.field.typedAs && text) || "Pick or drop a file";
      if (this.#area) this.#showTyped(this.#area);
      this.#remove.hidden = text === "";
    } else if (input instanceof HTMLInputElement && this.field.kind === "switch") {
      input.checked = entry !== null && entry !== "false";
    } else if (input instanceof HTMLInputElement && input.value !== text) {
      input.value = text;
    }
  }

  /**
   * @param {HTMLSelectElement} list
   * @param {string} entry
   */
  #showChoices(list, entry) {
    const usual = this.field.default;
    const others = [...new Set([...(this.field.choices ?? []), entry])].filter((choice) => choice !== usual && choice !== "");
    const options = [new Option(usual || "—", ""), ...others.map((choice) => new Option(choice))];
    if (list.textContent !== options.map((option) => option.text).join("")) list.replaceChildren(...options);
    list.value = entry === usual ? "" : entry;
  }
}
