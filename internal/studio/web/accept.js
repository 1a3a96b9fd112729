// Takes a maze file that is picked, pasted or dropped.

import { element, find } from "./dom.js";
import { checksum, keepFile } from "./files.js";

/**
 * Lets a file be picked, pasted, or dropped anywhere on the page.
 * @param {(address: string) => void} go
 */
export function acceptFiles(go) {
  const take = async (/** @type {File | undefined} */ file) => {
    if (!file) return;
    const format = file.name.endsWith(".scad") ? "scad" : "stl";
    go(`${new URLSearchParams({ mode: "open", format, ...(await keepFile("from", file)) })}`);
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
    const text = new TextEncoder().encode(pasted.value);
    take(new File([text], `pasted-${checksum(text)}.txt`)); // Two of them may be saved in one folder.
  };
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    take(event.dataTransfer.files[0]);
  });
}
