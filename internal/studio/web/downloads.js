// The download buttons, and the command that writes the same file.

import { endStep, query } from "./address.js";
import { ask } from "./backend.js";
import { arrange, button, element, find, make } from "./dom.js";
import { fileFor } from "./files.js";

/** @import {Design, Download} from "./types.js" */

const route = find("show-route", HTMLInputElement);

/** @type {Download[]} the design's own format first */
let offered = [];

/** The command is that of this format. */
let chosen = "";

/** @param {string} format */
function downloadOf(format) {
  const download = offered.find((one) => one.format === format);
  return (route.checked && download?.withRoute) || download;
}

/** @param {Download[]} downloads */
export function showDownloads(downloads) {
  offered = downloads;
  chosen = downloads[0]?.format ?? "";
  // A button that stays is not replaced, so that an answer between press and release loses no click.
  const row = element("downloads");
  const buttons = downloads.map(({ format, title, name, purpose }, place) => {
    const made = document.getElementById(`download-${format}`) ?? make("button", { type: "button", id: `download-${format}`, value: format });
    const text = place === 0 ? `Download ${title}` : title;
    if (made.textContent !== text) made.textContent = text;
    made.title = `Download ${name}, ${purpose}`;
    made.classList.toggle("primary", place === 0);
    return made;
  });
  arrange(row, buttons);
  element("no-pictures").hidden = downloads.length === 0 || downloads.some(({ format }) => format === "svg");
  showChosen();
}

function showChosen() {
  const download = downloadOf(chosen);
  showCommand(download?.command ?? "");
  const inputs = (download?.reads ?? []).map((option) => {
    const name = query.get(option) ?? "";
    const content = fileFor(option, query);
    return button(`Save ${name}`, async () => saveAs(name, await content));
  });
  element("inputs").replaceChildren(...(inputs.length > 0 ? ["It needs:", ...inputs] : []));
}

/** @param {string} command */
export function showCommand(command) {
  const words = command.split(" ").map((word) => make("span", {}, word)); // A line never breaks inside a flag.
  element("command").replaceChildren(...words.flatMap((word, i) => (i > 0 ? [" ", word] : [word])));
  element("terminal").hidden = command === "";
  element("copy").textContent = "Copy";
}

/**
 * @param {() => Promise<Design | undefined>} current waits for what was last entered
 * @param {() => void} revealProblem
 */
export function offerDownloads(current, revealProblem) {
  element("downloads").onclick = async ({ target }) => {
    if (!(target instanceof HTMLButtonElement)) return;
    endStep();
    const download = (await current())?.maze ? downloadOf(target.value) : undefined;
    if (download) await save(download);
    else revealProblem();
  };
}

/** @param {Download} download */
async function save(download) {
  chosen = download.format;
  showChosen();
  const asked = ask(`maze.${download.format}`, new URLSearchParams(download.query), { design: new URLSearchParams(query) });
  const response = await asked.catch(() => undefined);
  if (!response) {
    dispatchEvent(new Event("silence"));
  } else if (response.ok) {
    const file = await response.blob();
    saveAs(file.type === "application/zip" ? `plates-${download.format}.zip` : download.name, file);
  } else {
    element("problem").textContent = await response.text();
    element("problem").hidden = false;
  }
}

/**
 * @param {string} name
 * @param {Blob | undefined} content
 */
function saveAs(name, content) {
  if (!content) return;
  const address = URL.createObjectURL(content);
  make("a", { href: address, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
}

route.addEventListener("change", showChosen);
if (navigator.userAgent.includes("Windows")) element("shell").textContent = "PowerShell";

element("copy").onclick = async () => {
  getSelection()?.selectAllChildren(element("command"));
  try {
    await navigator.clipboard.writeText(element("command").textContent ?? "");
    element("copy").textContent = "Copied";
  } catch {
    element("copy").textContent = "Press Ctrl-C"; // The browser does not let the page copy.
  }
};
