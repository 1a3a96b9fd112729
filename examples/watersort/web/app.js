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
const form = /** @type {HTMLFormElement} */ (element("setup"));
const fields = [...form.querySelectorAll("input")];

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
    element("board").scrollIntoView({ block: "nearest" });
  } else if (!blamed) {
    say(problem, "bad");
  }
}

form.onsubmit = (event) => {
  event.preventDefault();
  const given = Object.fromEntries(fields.map((field) => [field.name, field.value.trim()]).filter(([, value]) => value));
  const asked = given.puzzle ? { puzzle: given.puzzle, size: given.size } : given;
  interrupt(async () => takeDeal(await ask("deal", { form: asked })));
};
form.oninput = ({ target }) => { // whoever changes these wants a puzzle dealt
  if (["tubes", "colors", "seed"].includes(/** @type {HTMLInputElement} */ (target).name)) form.puzzle.value = "";
};

element("undo").onclick = () => takeOver(() => game.backTo(game.made - 1));
element("restart").onclick = () => takeOver(() => game.backTo(0));
element("hint").onclick = () => interrupt(() => void game.hint());
element("solve").onclick = () => interrupt(() => player.solve());
element("searches").onchange = () => interrupt(() => void player.choose());
element("back").onclick = () => interrupt(() => player.back());
element("step").onclick = () => interrupt(() => player.step());
element("play").onclick = () => player.toggle();
document.onkeydown = (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || form.contains(/** @type {Node} */ (event.target))) return;
  if (event.key === "Escape") interrupt(() => game.hold(-1));
  /** @type {HTMLElement | null} */ (document.querySelector(`[aria-keyshortcuts="${CSS.escape(event.key.toLowerCase())}"]`))?.click();
};

const saved = Game.restore();
inTurn(async () => saved ? begin(saved) : takeDeal(await ask("setup", {})));
