// Sends a request to the handler, which is in the server or else in a worker.

import { element } from "./dom.js";
import { filesFor } from "./files.js";

/** The size of the WebAssembly core, or 0 if there is a server. */
const coreSize = Number(document.documentElement.dataset.core);

/**
 * Asks the handler, and sends along the files that the query names.
 * @param {string} path
 * @param {URLSearchParams} query
 * @param {{signal?: AbortSignal, design?: URLSearchParams}} [options] The design says which files have those names.
 * @returns {Promise<Response>}
 */
export async function ask(path, query, { signal, design = query } = {}) {
  const body = await filesFor(query, design);
  const url = `${path}?${query}`;
  return coreSize ? askWorker(`/${url}`, body, signal) : fetch(url, { method: "POST", body, signal });
}

/** Says what to do when the handler does not answer. */
export function adviceOnSilence() {
  if (coreSize) return { text: "The studio could not be loaded. It will try again.", command: "" };
  return { text: "The studio has stopped. This page carries on once you run:", command: `mazegen studio --port ${location.port} --no-open` };
}

/** @type {Promise<WebAssembly.Module> | undefined} */
let core;

/** @type {Worker[]} The workers that have nothing to do. */
const idle = [];

/** @type {Promise<unknown>} This settles when the request before has ended. */
let turn = Promise.resolve();

async function loadCore() {
  const label = element("loading");
  const bar = /** @type {HTMLProgressElement} */ (label.querySelector("progress"));
  label.hidden = false;
  bar.max = coreSize;
  bar.value = 0;
  const response = await fetch("core.gzip");
  if (!response.ok || !response.body) throw new TypeError("the core is missing");
  const counter = new TransformStream({
    transform(chunk, stream) {
      bar.value += chunk.length;
      stream.enqueue(chunk);
    },
  });
  const wasm = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  const module = await WebAssembly.compile(await new Response(wasm).arrayBuffer());
  label.hidden = true;
  return module;
}

/**
 * @param {string} url
 * @param {FormData} form
 * @param {AbortSignal} [signal]
 */
async function askWorker(url, form, signal) {
  core ??= loadCore().catch((error) => {
    core = undefined;
    throw error;
  });
  const encoded = new Response(form);
  const job = { core: await core, url, type: encoded.headers.get("Content-Type"), body: new Uint8Array(await encoded.arrayBuffer()) };
  const answer = turn.then(() => run(job, signal));
  turn = answer.catch(() => {});
  return answer;
}

/**
 * A worker cannot be interrupted, so one that is still busy a while after its request has
 * gone is ended, and the next request starts another.
 * @param {object} job
 * @param {AbortSignal} [signal]
 * @returns {Promise<Response>}
 */
function run(job, signal) {
  const patience = 500; // milliseconds
  signal?.throwIfAborted();
  const worker = idle.pop() ?? new Worker("worker.js", { type: "module" });
  return new Promise((resolve, reject) => {
    let timer = 0;
    const giveUp = () => {
      worker.terminate();
      reject(new TypeError("the worker has stopped"));
    };
    const onAbort = () => (timer = setTimeout(giveUp, patience));
    signal?.addEventListener("abort", onAbort);
    worker.onerror = giveUp;
    worker.onmessage = ({ data }) => {
      signal?.removeEventListener("abort", onAbort);
      clearTimeout(timer);
      idle.push(worker);
      resolve(new Response(data.body, { status: data.status, headers: { "Content-Type": data.type } }));
    };
    worker.postMessage(job);
  });
}
