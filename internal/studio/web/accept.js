// Takes a maze file that is picked, pasted or dropped.

import { element, find } from "./dom.js";
import { keepFile } from "./files.js";

/**
 * Lets a file be picked, pasted, or dropped anywhere on the page.
 * @param {(address: string) => void} go
 */
export function acceptFiles(go) {
  const take = async (/** @type {File | undefined} */ file) => {
    if (!file) return;
    await keepFile("from", file);
    go(`${new URLSearchParams({ mode: "open", format: file.name.endsWith(".scad") ? "scad" : "stl", from: file.name })}`);
  };
  const picker = find("picker", HTMLInputElement);
  const pasted = find("pasted", HTMLTextAreaElement);
  element("pick").onclick = () => picker.click();
  picker.onchange = async () => {
    await take(picker.files?.[0]);
    picker.value = ""; // The same file may be picked again.
  };
  element("paste").onclick = () => {
    element("opener").hidden = false;
    pasted.focus();
  };
  element("opener").onsubmit = (event) => {
    event.preventDefault();
    take(new File([pasted.value], "pasted.txt"));
  };
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    take(event.dataTransfer.files[0]);
  });
}
