// Keeps the files that the user has picked. An address holds only their names.

/** @type {Map<string, Blob>} */
const held = new Map();

/** The browser's cache keeps them over a reload. A page on plain HTTP has none. */
const store = globalThis.caches?.open("files").catch(() => undefined);

/**
 * @param {string} option
 * @param {string} name
 */
const keyOf = (option, name) => `picked?${new URLSearchParams([[option, name]])}`;

/**
 * @param {string} option
 * @param {File} file
 */
export async function keepFile(option, file) {
  const content = new Blob([await file.arrayBuffer()]); // The file on disk may change.
  held.set(keyOf(option, file.name), content);
  const cache = await store;
  await cache?.put(keyOf(option, file.name), new Response(content)).catch(() => {});
}

const restored = (async () => {
  const cache = await store;
  const newest = 20;
  const requests = (await cache?.keys()) ?? [];
  for (const old of requests.slice(0, -newest)) await cache?.delete(old);
  for (const request of requests.slice(-newest)) {
    const response = await cache?.match(request);
    if (response) held.set(`picked${new URL(request.url).search}`, await response.blob());
  }
})();

/**
 * Returns the files that a query names, as a form to send.
 * @param {URLSearchParams} query
 */
export async function filesFor(query) {
  await restored;
  const form = new FormData();
  for (const [option, name] of query) {
    const content = held.get(keyOf(option, name));
    if (content) form.append(option, content, name);
  }
  return form;
}
