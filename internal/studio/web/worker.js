// Runs the handler as WebAssembly, for the static studio.

/** @typedef {(status: number, type: string, body: Uint8Array) => void} Done */
/** @typedef {(url: string, type: string, body: Uint8Array, done: Done) => void} Serve */
/** @typedef {new () => {importObject: WebAssembly.Imports, run: (instance: WebAssembly.Instance) => void}} Go */

/** Go's own script adds Go to the globals, and the core adds serve. */
const globals = /** @type {{Go: Go, serve?: Serve}} */ (/** @type {unknown} */ (globalThis));

/** @param {WebAssembly.Module} core */
async function start(core) {
  const runtime = "./wasm_exec.js"; // Only the static site has it.
  await import(runtime);
  const go = new globals.Go();
  go.run(await WebAssembly.instantiate(core, go.importObject));
}

onmessage = async ({ data }) => {
  try {
    if (!globals.serve) await start(data.core);
    globals.serve?.(data.url, data.type, data.body, (status, type, body) => {
      postMessage({ status, type, body }, { transfer: [body.buffer] });
    });
  } catch (error) {
    reportError(error);
  }
};
