// Keeps the files that the user has picked. An address has the name of each and a checksum of its
// content, so that no later file of that name takes its place.

/** @type {Map<string, Blob>} */
const held = new Map();

/** The browser's cache keeps the newest over a reload. A page on plain HTTP has none. */
const store = globalThis.caches?.open("files").catch(() => undefined);
const mostStored = 50;

/**
 * @param {string} option
 * @param {URLSearchParams} design
 */
const keyOf = (option, design) => `picked?${new URLSearchParams([...design].filter(([name]) => [option, `${option}-sum`].includes(name)).sort())}`;

/**
 * FNV-1a. The browser's own digests are missing on plain HTTP.
 * @param {Uint8Array} bytes
 */
export function checksum(bytes) {
  let sum = 0x811c9dc5;
  for (const byte of bytes) sum = Math.imul(sum ^ byte, 0x01000193);
  return (sum >>> 0).toString(36);
}

/**
 * Returns the options that name the file.
 * @param {string} option
 * @param {File} file
 * @returns {Promise<Record<string, string>>}
 */
export async function keepFile(option, file) {
  const bytes = new Uint8Array(await file.arrayBuffer()); // The file on disk may change.
  const { options, key } = hold(option, file.name, bytes);
  await keepOverReload(key);
  return options;
}

let typingTimer = 0;

/**
 * keepFile for what is being typed. It is stored after a pause, or each key would push out an older file.
 * @param {string} option
 * @param {string} name
 * @param {string} text
 */
export function keepText(option, name, text) {
  const { options, key } = hold(option, name, new TextEncoder().encode(text));
  clearTimeout(typingTimer);
  typingTimer = setTimeout(() => keepOverReload(key), 400);
  return options;
}

/**
 * @param {string} option
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
function hold(option, name, bytes) {
  const options = { [option]: name, [`${option}-sum`]: checksum(bytes) };
  const key = keyOf(option, new URLSearchParams(options));
  held.set(key, new Blob([bytes]));
  return { options, key };
}

/** @param {string} key */
async function keepOverReload(key) {
  const cache = await store;
  await cache?.put(key, new Response(held.get(key))).catch(() => {}); // The disk may be full.
  for (const old of (await cache?.keys())?.slice(0, -mostStored) ?? []) await cache?.delete(old);
}

/**
 * @param {string} option
 * @param {URLSearchParams} design
 */
export async function fileFor(option, design) {
  const key = keyOf(option, design);
  const content = held.get(key) ?? (await (await (await store)?.match(key))?.blob());
  if (content) held.set(key, content);
  return content;
}

/**
 * Returns the files of a design that a request names, as a form to send.
 * @param {URLSearchParams} request
 * @param {URLSearchParams} design
 */
export async function filesFor(request, design) {
  const form = new FormData();
  for (const option of [...request.keys()].filter((name) => design.has(`${name}-sum`))) {
    const content = await fileFor(option, design);
    if (content) form.append(option, content, request.get(option) ?? "");
  }
  return form;
}
