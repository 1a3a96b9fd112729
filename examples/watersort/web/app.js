// @ts-check
// Joins the page's controls to the game and the player.

import { ask, element } from "./api.js";
import { Board } from "./board.js";
import { Game, say } from "./game.js";
import { Player } from "./player.js";
/** @import {Reply} from "./api.js" */
/** @import {Saved} from "./game.js" */

/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/** Runs an action after those before it, so that none sees a pour half done. @param {() => unknown} action */
const inTurn = (action) => queue = queue.then(action).catch(reportError);

/** What the user does stops the player, and cuts a pour short. @param {() => unknown} action */
function interrupt(action) {
  player.pause();
  board.hurry();
  inTurn(() => game.position && action());
}

/** A move of the user's own leaves the solution. @param {() => unknown} action */
const takeOver = (action) => interrupt(() => { player.close(); return action(); });

const board = new Board((tube) => interrupt(() => game.pick(tube, () => player.close())));
const game = new Game(board);
const player = new Player(game, inTurn);
const forms = element("forms");
const fields = [...forms.querySelectorAll("input")];

/** @param {Saved} saved */
function begin(saved) {
  const { seed, ...shown } = saved.form; // a seed in its field would deal this puzzle again
  for (const field of fields) field.value = shown[field.name] ?? field.value;
  element("dealt").textContent = seed ? `This one has seed ${seed}.` : "";
  game.begin(saved);
}

/** @param {Reply} reply */
function takeDeal({ problem, field: blamed, form, colors, position }) {
  for (const field of fields) {
    field.ariaInvalid = `${field.name === blamed}`;
    element(`${field.name}-problem`).textContent = field.name === blamed ? `${problem}.` : "";
    if (field.name === blamed) field.focus();
  }
  if (!problem) {
    player.close();
    begin({ form, colors, history: [position] });
    scrollTo(0, 0);
  } else if (!blamed) {
    say(problem, "bad");
  }
}

/** Sends the fields that have these names and are filled in, and hands the keys to the game. @param {string[]} names */
const submitting = (...names) => (/** @type {Event} */ event) => {
  event.preventDefault();
  const given = fields.filter(({ name, value }) => names.includes(name) && (value.trim() || name === "puzzle"));
  interrupt(async () => {
    const reply = await ask("deal", { form: Object.fromEntries(given.map(({ name, value }) => [name, value.trim()])) });
    takeDeal(reply);
    if (!reply.problem) board.focus();
  });
};
element("setup").onsubmit = submitting("tubes", "colors", "size", "seed");
element("typed").onsubmit = submitting("puzzle", "size");

element("undo").onclick = () => takeOver(() => game.undo());
element("restart").onclick = () => takeOver(() => game.restart());
element("hint").onclick = () => interrupt(() => void game.hint());
element("solve").onclick = () => interrupt(() => player.solve());
element("searches").onchange = () => interrupt(() => void player.choose());
element("back").onclick = () => interrupt(() => player.back());
element("step").onclick = () => interrupt(() => player.step());
element("play").onclick = () => player.toggle();
document.onkeydown = (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || forms.contains(/** @type {Node} */ (event.target))) return;
  if (event.key === "Escape") interrupt(() => game.hold(-1));
  /** @type {HTMLElement | null} */ (document.querySelector(`[aria-keyshortcuts="${CSS.escape(event.key.toLowerCase())}"]`))?.click();
};

const saved = Game.restore();
inTurn(async () => saved ? begin(saved) : takeDeal(await ask("setup", {})));
