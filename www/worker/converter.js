// Has the library convert between files and packed bytes. It loads on demand, in a worker of its
// own: wasm memory never shrinks, and a trap there must not take the session with it.

import { allWords, catalogue, t } from "../i18n.js";

/** @import { Conversions } from "./library.js" */

/** A worker whose memory has grown past this is ended after its job. */
const KEPT_BYTES = 32 * 2 ** 20;

/** @type {Worker | undefined} */
let worker;
/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/**
 * @param {string} name
 * @param {unknown[]} args
 */
async function request(name, args) {
  await allWords();
  worker ??= new Worker(new URL("library.js", import.meta.url), { type: "module" });
  const current = worker;
  const { result, bytes, fault, crash } = await new Promise((resolve) => {
    current.onmessage = ({ data }) => resolve(data);
    current.onerror = (event) => {
      event.preventDefault();
      resolve({ crash: event.message ?? t("its code could not be loaded") });
    };
    current.postMessage({ name, args, catalogue });
  });
  if (bytes === undefined || bytes > KEPT_BYTES) {
    current.terminate();
    worker = undefined;
  }
  if (crash !== undefined) {
    throw { message: t("the file converter failed: {reason}", { reason: crash }) };
  }
  if (fault) throw fault;
  return result;
}

/**
 * Calls the library. Whatever goes wrong is a refusal, and the next call starts afresh.
 * @template {keyof Conversions} Name
 * @param {Name} name
 * @param {Parameters<Conversions[Name]>} args
 * @returns {Promise<ReturnType<Conversions[Name]>>}
 */
export function convert(name, ...args) {
  const answer = queue.then(() => request(name, args));
  queue = answer.catch(() => {});
  return answer;
}
