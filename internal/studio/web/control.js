// One labelled control of the form, with the place for its refusal.

import { button, make } from "./dom.js";
import { keepFile } from "./files.js";

/** @import {Field} from "./types.js" */

/** Typing waits this many milliseconds for the next key. */
const typingPause = 150;

export class Control {
  /** While this is set, an answer leaves the text as it was typed. */
  isTyping = false;
  #label = make("span");
  #problem = make("p", { className: "problem", role: "alert", hidden: true });
  #suggestions = make("datalist");
  #remove = button("Remove", () => this.#change(""));
  #change;
  /** @type {HTMLElement} */
  #input;

  /**
   * @param {Field} field
   * @param {(name: string, value: string) => void} change
   */
  constructor(field, change) {
    this.field = field;
    this.#change = (/** @type {string} */ value) => change(field.name, value);
    this.box = make("div", { className: "field" });
    this.#input = this.#makeInput();
    this.#input.id = `option-${field.name}`;
    this.#problem.id = `problem-${field.name}`;
    this.#input.setAttribute("aria-describedby", this.#problem.id);

    const label = make("label", { htmlFor: this.#input.id }, this.#label);
    if (field.kind === "switch") {
      label.className = "check";
      label.prepend(this.#input);
      this.box.append(label, this.#problem);
    } else {
      const row = make("div", { className: "row" }, this.#input);
      if (field.kind === "file") row.append(this.#remove);
      this.box.append(label, row, this.#suggestions, this.#problem);
    }
  }

  /** @returns {HTMLElement} */
  #makeInput() {
    switch (this.field.kind) {
      case "switch": {
        const box = make("input", { type: "checkbox", onchange: () => this.#change(box.checked ? "true" : "") });
        return box;
      }
      case "choice": {
        const list = make("select", { onchange: () => this.#change(list.value) });
        return list;
      }
      case "file":
        return this.#makePicker();
      default:
        return this.#makeTextInput();
    }
  }

  #makeTextInput() {
    const isNumber = this.field.kind === "whole" || this.field.kind === "number";
    const input = make("input", { type: isNumber ? "number" : "text", autocomplete: "off", spellcheck: false });
    this.#suggestions.id = `choices-${this.field.name}`;
    if (this.field.choices) input.setAttribute("list", this.#suggestions.id);
    let timer = 0;
    const send = () => {
      clearTimeout(timer);
      timer = 0;
      this.#change(input.value.trim());
    };
    input.oninput = () => {
      this.isTyping = true;
      clearTimeout(timer);
      timer = setTimeout(send, typingPause);
    };
    input.onblur = () => {
      this.isTyping = false;
      if (timer) send();
    };
    return input;
  }

  #makePicker() {
    const take = async (/** @type {File | undefined} */ file) => {
      if (!file) return;
      await keepFile(this.field.name, file);
      this.#change(file.name);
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
    return button("", () => picker.click());
  }

  /**
   * @param {string} value This is "" if the option is not given.
   * @param {string} problem
   */
  show(value, problem) {
    const { field } = this;
    const input = this.#input;
    this.#label.textContent = field.unit ? `${field.label} (${field.unit})` : field.label;
    this.box.title = field.help;
    this.#problem.textContent = problem;
    this.#problem.hidden = problem === "";
    input.ariaInvalid = String(problem !== "");

    if (input instanceof HTMLSelectElement) {
      this.#showChoices(input, value);
    } else if (input instanceof HTMLButtonElement) {
      input.textContent = value || "Pick or drop a file";
      this.#remove.hidden = value === "";
    } else if (input instanceof HTMLInputElement && field.kind === "switch") {
      input.checked = value !== "" && value !== "false";
    } else if (input instanceof HTMLInputElement) {
      this.#showText(input, value);
    }
  }

  /**
   * @param {HTMLSelectElement} list
   * @param {string} value
   */
  #showChoices(list, value) {
    const usual = this.field.default;
    const others = (this.field.choices ?? []).filter((choice) => choice !== usual);
    const options = [new Option(usual || "—", ""), ...others.map((choice) => new Option(choice))];
    if (list.textContent !== options.map((option) => option.text).join("")) list.replaceChildren(...options);
    list.value = value === usual ? "" : value;
  }

  /**
   * @param {HTMLInputElement} input
   * @param {string} value
   */
  #showText(input, value) {
    const { field } = this;
    if (input.type === "number") {
      input.min = String(field.kind === "whole" ? field.min : 0);
      input.max = String(field.max);
      input.step = field.kind === "number" && field.max <= 5 ? "0.05" : "any";
    }
    input.placeholder = field.default || (field.example && `such as ${field.example}`);
    this.#suggestions.replaceChildren(...(field.choices ?? []).map((choice) => new Option(choice)));
    if (!this.isTyping) input.value = value;
  }
}
