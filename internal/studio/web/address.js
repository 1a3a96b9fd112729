// The page's address, which holds all that the user has entered, just as it was typed.
// Only the user changes it. An answer may add what was left open, such as a drawn seed.

export const query = new URLSearchParams(location.search);

/** Changes of one field in a row are one step back. This names that field. */
let openStep = "";

/**
 * @param {"pushState" | "replaceState"} how
 * @param {object | null} state
 */
function write(how, state) {
  try {
    history[how](state, "", `?${query}`);
  } catch {
    // Browsers limit how often this is done. The next answer writes the address again.
  }
}

/**
 * @param {Record<string, string | undefined>} options Those that are undefined or "" are left out.
 *   An emptied seed stays, since leaving it out draws another.
 * @param {object} [step]
 * @param {string} [step.field]
 * @param {object | null} [step.state] Back and a reload bring this along with the address.
 */
export function enter(options, { field = "", state = history.state } = {}) {
  for (const [name, value] of Object.entries(options)) {
    if (value === undefined || (value === "" && name !== "seed")) query.delete(name);
    else query.set(name, value);
  }
  write(field !== "" && field === openStep ? "replaceState" : "pushState", state);
  openStep = field;
}

/** Makes the design as it stands one that Back returns to. */
export function endStep() {
  openStep = "";
}

/** @param {Record<string, string>} pins */
export function pin(pins) {
  for (const [name, value] of Object.entries(pins)) {
    if (!query.has(name)) query.set(name, value);
  }
  write("replaceState", history.state);
}

/** @param {string} address */
function read(address) {
  for (const name of [...query.keys()]) query.delete(name);
  for (const [name, value] of new URLSearchParams(address)) query.append(name, value);
  endStep();
}

/**
 * Goes to another design.
 * @param {string} address
 */
export function go(address) {
  read(address);
  write("pushState", null);
}

/** @param {() => void} follow */
export function onBackOrForward(follow) {
  addEventListener("popstate", () => {
    read(location.search);
    follow();
  });
}
