// A stack and a queue that search one maze side by side. The frames come from the handler.

import { onKeys } from "./board.js";
import { element, find, make, showSegments } from "./dom.js";
import { Memory } from "./memory.js";
import { onFrames } from "./motion.js";
import { SearchPanel } from "./search-panel.js";

/** @import {Session} from "./types.js" */

/** @typedef {{step: number, isRunning: boolean}} Clock */

/** @type {Memory<Clock>} */
const memory = new Memory();

let look = "Symbols";

/** @param {Session} session */
export function teach(session) {
  const { lesson } = session.maze;
  if (!lesson) return;
  const panels = lesson.searches.map((search) => new SearchPanel(lesson.lines, search));
  element("lesson").replaceChildren(...panels.map((panel) => panel.box), colourKey());
  element("lesson").hidden = false;
  showLooks();
  showOrders(session);
  const clock = memory.recall(lesson, () => ({ step: 0, isRunning: false }));
  runClock(clock, panels, Math.max(...lesson.searches.map((search) => search.frames.length - 1)), session.signal);
}

function colourKey() {
  const meanings = { start: "Start", goal: "Goal", waiting: "Waiting", next: "Next", marked: "Visited", "on-route": "Route" };
  const items = Object.entries(meanings).map(([className, meaning]) => make("li", {}, make("span", { className }), meaning));
  return make("ul", { className: "key", ariaLabel: "What the colours mean" }, ...items);
}

function showLooks() {
  element("lesson").classList.toggle("picture", look === "Picture");
  showSegments(element("looks"), ["Symbols", "Picture"], look, (chosen) => {
    look = chosen;
    showLooks();
  });
}

/** @type {(items: string[]) => string[][]} */
const ordersOf = (items) => (items.length === 0 ? [[]] : items.flatMap((first) => ordersOf(items.filter((item) => item !== first)).map((rest) => [first, ...rest])));

/** @param {Session} session */
function showOrders({ query, set }) {
  const list = find("order", HTMLSelectElement);
  if (list.length === 0) {
    const orders = ordersOf(["up", "right", "down", "left"]);
    list.append(...orders.map((order) => new Option(order.join(", "), order.map((side) => side[0].toUpperCase()).join(""))));
  }
  list.value = query.get("order")?.toUpperCase() ?? "URDL";
  list.onchange = () => set({ order: list.value });
}

/**
 * @param {Clock} clock
 * @param {SearchPanel[]} panels
 * @param {number} last This is the last step of the longer search.
 * @param {AbortSignal} signal
 */
function runClock(clock, panels, last, signal) {
  const time = find("time", HTMLInputElement);
  let due = 0;
  /** @type {(step: number, keepsRunning?: boolean) => void} */
  const goTo = (step, keepsRunning = false) => {
    clock.step = Math.min(Math.max(step, 0), last);
    clock.isRunning = keepsRunning && step < last;
    time.valueAsNumber = clock.step;
    element("run").textContent = clock.isRunning ? "Pause" : "Run";
    for (const panel of panels) panel.show(clock.step);
  };
  const step = (/** @type {number} */ steps) => goTo(clock.step + steps);
  const runOrPause = () => goTo(clock.step < last ? clock.step : 0, !clock.isRunning);
  time.max = String(last);
  goTo(clock.step, clock.isRunning);

  time.oninput = () => goTo(time.valueAsNumber);
  element("run").onclick = runOrPause;
  element("step").onclick = () => step(1);
  element("step-back").onclick = () => step(-1);
  /** @type {Record<string, () => void>} A presenter's clicker sends Page Down and Page Up. */
  const keys = {
    ArrowRight: () => step(1), PageDown: () => step(1), ArrowLeft: () => step(-1), PageUp: () => step(-1),
    Home: () => goTo(0), End: () => goTo(last),
  };
  onKeys((event) => {
    const action = event.altKey ? undefined : keys[event.key];
    action?.();
    return action !== undefined;
  }, signal);
  onFrames((seconds) => {
    due = clock.isRunning ? due + seconds * 2 ** find("speed", HTMLInputElement).valueAsNumber : 0;
    if (due < 1) return;
    goTo(clock.step + Math.floor(due), true);
    due %= 1;
  }, signal);
}
