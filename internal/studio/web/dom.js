// Small helpers for the document. Text only ever goes in as text.

/**
 * Returns the element with an id, which must be of the given class.
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function find(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`the page has no ${type.name} #${id}`);
  return found;
}

/** @param {string} id */
export const element = (id) => find(id, HTMLElement);

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} [properties]
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} [attributes]
 */
export function makeSVG(tag, attributes = {}) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  return made;
}

/**
 * @param {string} text
 * @param {() => void} onclick
 */
export const button = (text, onclick) => make("button", { type: "button", onclick }, text);

/**
 * Fills a group with a button for each choice. Buttons that stay the same keep the focus.
 * @param {HTMLElement} group
 * @param {string[]} choices
 * @param {string} chosen
 * @param {(choice: string) => void} choose
 */
export function showSegments(group, choices, chosen, choose) {
  if (group.textContent !== choices.join("")) {
    group.replaceChildren(...choices.map((choice) => make("button", { type: "button" }, choice)));
  }
  for (const segment of group.querySelectorAll("button")) {
    segment.ariaPressed = String(segment.textContent === chosen);
    segment.onclick = () => choose(segment.textContent ?? "");
  }
}

/**
 * Gives a parent these children, and moves none that is in its place, which would lose the focus.
 * @param {HTMLElement} parent
 * @param {HTMLElement[]} children
 */
export function arrange(parent, children) {
  for (const old of [...parent.children]) {
    if (!children.some((child) => child === old)) old.remove();
  }
  children.forEach((child, i) => {
    if (parent.children[i] !== child) parent.insertBefore(child, parent.children[i] ?? null);
  });
}
