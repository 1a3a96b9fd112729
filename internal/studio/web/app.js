// Joins the parts of the page. The address is the design, and all else is drawn from it.

import { adviceOnSilence, ask } from "./backend.js";
import { element, make } from "./dom.js";
import { Form } from "./form.js";
import { showMaze, showProblem } from "./result.js";
import { Stage } from "./stage.js";
import { loadStarts, markStart } from "./starts.js";

/** @import {Design, Views} from "./types.js" */

let query = new URLSearchParams(location.search);
let pending = new AbortController();

/** The option that was last changed. Several changes of one in a row are one step back. */
let lastChanged = "";

const stage = new Stage();
const form = new Form(change);

/**
 * @param {string} name
 * @param {string} value This is "" to leave the option out.
 */
function change(name, value) {
  if (value === "") query.delete(name);
  else query.set(name, value);
  if (name !== lastChanged || value === "") history.pushState(null, "", `?${query}`);
  lastChanged = name;
  refresh(name);
}

/** @param {string} address */
function open(address) {
  query = new URLSearchParams(address);
  history.pushState(null, "", `?${query}`);
  lastChanged = "";
  refresh();
}

/**
 * Asks for the design in the address, and drops any answer that is still on its way.
 * @param {string} [changed]
 */
async function refresh(changed = "") {
  pending.abort();
  pending = new AbortController();
  const { signal } = pending;
  document.body.classList.add("busy");
  try {
    const firstStart = await loadStarts(open);
    const asked = new URLSearchParams(query.size > 0 ? query : firstStart);
    asked.set("changed", changed);
    const { design, views } = await readAnswer(await ask("page/design", asked, signal));
    if (signal.aborted) return;
    element("notice").hidden = true;
    show(design, views);
  } catch (error) {
    if (signal.aborted) return;
    if (!(error instanceof TypeError)) throw error; // That is how fetch says that there is no answer.
    waitForServer(signal, changed);
  }
  document.body.classList.remove("busy");
}

/**
 * @param {Response} response
 * @returns {Promise<{design: Design, views: Views}>}
 */
async function readAnswer(response) {
  const parts = await response.formData();
  const part = (/** @type {string} */ name) => /** @type {Blob | null} */ (parts.get(name));
  return {
    design: JSON.parse((await part("design")?.text()) ?? ""),
    views: { stl: await part("stl")?.arrayBuffer(), picture: (await part("picture")?.text()) ?? "", text: await part("text")?.text() },
  };
}

/**
 * @param {Design} design
 * @param {Views} views
 */
function show(design, views) {
  query = new URLSearchParams(design.query);
  history.replaceState(null, "", `?${query}`);
  markStart(design.start);
  const isAtField = form.show(design.fields, query, design.problem);
  showProblem(design.problem, isAtField);
  markStale(design.problem !== null);
  if (design.maze) {
    showMaze(design.maze);
    stage.show(design.maze, views, design.start);
  }
}

/** @param {boolean} isStale */
function markStale(isStale) {
  document.body.classList.toggle("stale", isStale);
  element("stale").hidden = !isStale;
  for (const download of element("downloads").querySelectorAll("button")) download.disabled = isStale;
}

/**
 * @param {AbortSignal} signal
 * @param {string} changed
 */
function waitForServer(signal, changed) {
  const notice = element("notice");
  if (notice.hidden) {
    const { text, command } = adviceOnSilence();
    notice.replaceChildren(`${text} `, make("code", {}, command));
    notice.hidden = false;
  }
  markStale(true);
  setTimeout(() => signal.aborted || refresh(changed), 1000);
}

element("another").onclick = () => change("seed", "");
addEventListener("silence", () => refresh());
addEventListener("popstate", () => {
  query = new URLSearchParams(location.search);
  lastChanged = "";
  form.forgetTyping();
  refresh();
});
refresh();
