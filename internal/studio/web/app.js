// Joins the parts of the page. The address is the design, and all else is drawn from it.

import { acceptFiles } from "./accept.js";
import { enter, go, onBackOrForward, pin, query } from "./address.js";
import { adviceOnSilence, ask } from "./backend.js";
import { element, make } from "./dom.js";
import { offerDownloads, showDownloads } from "./downloads.js";
import { editNames, mayDropEdits, withoutEdits } from "./edits.js";
import { Form } from "./form.js";
import { modeOf, showModes, startMode, viewsFor } from "./modes.js";
import { showPresets } from "./presets.js";
import { showMaze, showProblem } from "./result.js";
import { Stage } from "./stage.js";

/** @import {Design, Made, Views} from "./types.js" */

/** The request for a design waits this many milliseconds for the next key. */
const typingPause = 150;

let pending = new AbortController();
let session = new AbortController();

/** @type {Promise<Design | undefined>} the answer to the address as it is now */
let latest = Promise.resolve(undefined);

/** @type {{maze: Made, mode: string} | undefined} what the stage shows */
let shown;

const stage = new Stage(restartMode);
const form = new Form((name, options, isTyped) => {
  // An edit that is typed is meant for the maze on show, whichever the others were for.
  enter(editNames.includes(name) ? { ...options, edited: "" } : options, { field: isTyped ? name : "" });
  refresh(isTyped ? typingPause : 0);
});

/** @param {Record<string, string>} options */
function set(options) {
  enter(options);
  refresh();
}

/**
 * @param {Record<string, string | undefined>} options
 * @param {object} steps to undo and redo from here
 */
function setEdits(options, steps) {
  enter(options, { state: steps });
  refresh();
}

/** @param {string} address */
async function open(address) {
  if (!(await mayDropEdits())) return;
  go(address);
  refresh();
}

/**
 * A starting point keeps the mode, unless that is for a file.
 * @param {string} address
 */
function openPreset(address) {
  const mode = modeOf(query);
  open(mode === "" || mode === "open" ? address : `${address}&mode=${mode}`);
}

function restartMode() {
  session.abort();
  session = new AbortController();
  if (shown) startMode(shown.mode, { maze: shown.maze, stage, query, set, setEdits, signal: session.signal });
}

/**
 * Asks for the design in the address, and drops any answer that is still on its way.
 * @param {number} [pause] in milliseconds
 */
function refresh(pause = 0) {
  pending.abort();
  pending = new AbortController();
  document.body.classList.add("busy");
  form.showEntries(query);
  latest = load(pending.signal, pause);
}

/** Waits until the page shows all that has been entered. */
async function current() {
  for (;;) {
    const awaited = latest;
    const design = await awaited;
    if (awaited === latest) return design;
  }
}

/**
 * @param {AbortSignal} signal
 * @param {number} pause
 */
async function load(signal, pause) {
  if (pause > 0) await new Promise((done) => setTimeout(done, pause));
  if (signal.aborted) return undefined;
  const asked = new URLSearchParams(query);
  if (navigator.userAgent.includes("Windows")) asked.set("system", "windows");
  let answer;
  try {
    answer = await readAnswer(await ask("page/design", asked, { signal }));
  } catch (error) {
    // A TypeError is how fetch says that there is no answer.
    if (!signal.aborted && !(error instanceof TypeError)) throw error;
  }
  if (signal.aborted) return undefined;
  const { design, views } = answer ?? {};
  form.keepInPlace(() => (design && views ? show(design, views) : waitForServer(signal)));
  document.body.classList.remove("busy");
  return design;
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
function show({ pins, presets, fields, problem, maze }, views) {
  element("notice").hidden = true;
  pin(pins);
  const mode = modeOf(query);
  showModes(mode, (chosen) => set({ mode: chosen }));
  showPresets(presets, query.get("preset") ?? "", openPreset);
  markStale(maze === null);
  if (maze) {
    shown = { maze, mode };
    stage.show(maze, views, [query.get("preset"), query.get("from-sum"), mode].join(), viewsFor(mode, maze));
    restartMode();
    showMaze(maze);
    showDownloads(maze.downloads ?? []);
  } else if (shown && shown.mode !== mode) {
    // The maze on show is not this design's, so no other mode may take it up.
    shown = { maze: { ...shown.maze, refusal: problem?.message ?? "" }, mode };
    restartMode();
  }
  form.show(fields, maze !== null);
  form.showEntries(query);
  showProblem(problem, form.showProblem(problem), shown !== undefined);
}

/** @param {boolean} isStale */
function markStale(isStale) {
  document.body.classList.toggle("stale", isStale);
  element("stale").hidden = !isStale || !shown;
  element("downloads").ariaDisabled = String(isStale);
}

/** @param {AbortSignal} signal */
function waitForServer(signal) {
  const notice = element("notice");
  if (notice.hidden) {
    const { text, command } = adviceOnSilence();
    notice.replaceChildren(`${text} `, make("code", {}, command));
    notice.hidden = false;
  }
  markStale(true);
  setTimeout(() => signal.aborted || refresh(), 1000);
}

element("another").onclick = async () => {
  if (await mayDropEdits()) setEdits({ ...withoutEdits(), seed: undefined }, {});
};
element("drop-aside").onclick = () => setEdits(withoutEdits(), {});
element("keep-unsolvable").onclick = () => set({ unsolvable: "kept" });
acceptFiles(open);
offerDownloads(current, () => form.revealProblem());
addEventListener("silence", () => refresh());
onBackOrForward(refresh);
refresh();
