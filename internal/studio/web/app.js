// Joins the parts of the page. The address is the design, and all else is drawn from it.

import { adviceOnSilence, ask } from "./backend.js";
import { element, make } from "./dom.js";
import { askToDropEdits } from "./edits.js";
import { Form } from "./form.js";
import { modeOf, showModes, startMode, viewsFor } from "./modes.js";
import { acceptFiles } from "./accept.js";
import { showMaze, showProblem } from "./result.js";
import { Stage } from "./stage.js";
import { loadStarts, markStart } from "./starts.js";

/** @import {Design, Made, Views} from "./types.js" */

const query = new URLSearchParams(location.search);
let pending = new AbortController();
let session = new AbortController();

/** @type {{maze: Made, mode: string} | undefined} This is what the stage shows. */
let shown;

/** The option that was last changed. Several changes of one in a row are one step back. */
let lastChanged = "";

const stage = new Stage(restartMode);
const form = new Form(change);

/** @param {string} address */
function replaceQuery(address) {
  for (const name of [...query.keys()]) query.delete(name);
  for (const [name, value] of new URLSearchParams(address)) query.append(name, value);
}

/**
 * @param {Record<string, string>} options One that is "" is left out.
 * @param {string} changed
 * @param {boolean} [isNewStep] The back button undoes a step.
 */
function set(options, changed, isNewStep = true) {
  for (const [name, value] of Object.entries(options)) {
    if (value === "") query.delete(name);
    else query.set(name, value);
  }
  if (isNewStep) history.pushState(null, "", `?${query}`);
  lastChanged = changed;
  refresh(changed);
}

/**
 * Follows a change in the form.
 * @param {string} name
 * @param {string} value
 */
async function change(name, value) {
  const dropped = form.recarves(name) ? await askToDropEdits(query) : {};
  if (dropped) {
    set({ ...dropped, [name]: value }, name, name !== lastChanged || value === "");
  } else {
    form.forgetTyping();
    refresh();
  }
}

/**
 * A starting point keeps the mode, unless that is for a file.
 * @param {string} address
 */
function openStart(address) {
  const mode = modeOf(query);
  open(mode === "" || mode === "open" ? address : `${address}&mode=${mode}`);
}

/** @param {string} mode */
function chooseMode(mode) {
  const isStuckOnFile = shown?.maze.opened?.hasMaze === false;
  if (isStuckOnFile && mode !== "open") replaceQuery("");
  set({ mode }, "");
}

function restartMode() {
  session.abort();
  session = new AbortController();
  if (shown) startMode(shown.mode, { maze: shown.maze, stage, query, set, signal: session.signal });
}

/** @param {string} address */
function open(address) {
  replaceQuery(address);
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
  let answer;
  try {
    const firstStart = await loadStarts(openStart);
    const asked = new URLSearchParams([...query.keys()].every((name) => name === "mode") ? `${firstStart}&${query}` : query);
    asked.set("changed", changed);
    answer = await readAnswer(await ask("page/design", asked, signal));
  } catch (error) {
    if (signal.aborted) return;
    if (!(error instanceof TypeError)) throw error; // That is how fetch says that there is no answer.
  }
  if (signal.aborted) return;
  if (answer) show(answer.design, answer.views);
  else waitForServer(signal, changed);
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
  element("notice").hidden = true;
  replaceQuery(design.query);
  history.replaceState(null, "", `?${query}`);
  const mode = modeOf(query);
  showModes(mode, chooseMode);
  markStart(design.start);
  const isAtField = form.show(design.fields, query, design.problem);
  markStale(design.maze === null);
  if (design.maze) {
    showMaze(design.maze);
    shown = { maze: design.maze, mode };
    stage.show(design.maze, views, design.start + mode, viewsFor(mode, design.maze));
    restartMode();
  }
  showProblem(design.problem, isAtField);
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
element("keep-unsolvable").onclick = () => change("unsolvable", "true");
acceptFiles(open);
addEventListener("silence", () => refresh());
addEventListener("popstate", () => {
  replaceQuery(location.search);
  lastChanged = "";
  form.forgetTyping();
  refresh();
});
refresh();
