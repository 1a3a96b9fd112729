// @ts-check
// The server has the rules and the search. These are its answers, as in api.go.

/** @typedef {{puzzle: string, size: number, tubes: string[], solved: boolean}} Position */
/** @typedef {{from: number, to: number, after: Position}} Step */
/**
 * @typedef {object} Reply
 * @property {string} [problem] if set, the rest is not
 * @property {boolean} [offline] the problem is that there was no answer
 * @property {string} [field] of the form, that the problem is with
 * @property {Record<string, string>} form
 * @property {Record<string, string>} colors
 * @property {Position} position
 * @property {boolean} solvable
 * @property {boolean} shortest
 * @property {Step[]} steps
 * @property {number} states
 */

const patience = 2000; // ms

/**
 * A failure is a reply with a problem. Aborting the signal also stops the server's search.
 * @param {"setup" | "deal" | "pour" | "advise" | "solve"} what
 * @param {object} request
 * @param {AbortSignal} [signal]
 * @returns {Promise<Reply>}
 */
export async function ask(what, request, signal) {
  // A search may take long, so a server counts as hung only if it does not even give a small file.
  const hung = new AbortController();
  const watch = setInterval(() => fetch("icon.svg", { cache: "no-store", signal: AbortSignal.timeout(patience) }).catch(() => hung.abort()), patience);
  try {
    const either = AbortSignal.any(signal ? [signal, hung.signal] : [hung.signal]);
    const response = await fetch(`api/${what}`, { method: "POST", body: JSON.stringify(request), signal: either });
    return response.ok ? await response.json() : /** @type {Reply} */ ({ problem: await response.text() });
  } catch {
    return /** @type {Reply} */ ({ problem: `watersort does not answer; to go on with this game, start it again with --gui --port ${location.port}`, offline: true });
  } finally {
    clearInterval(watch);
  }
}

/** @param {string} id @returns {HTMLElement} */
export const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
