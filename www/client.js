// The page's end of the protocol: calls into the worker, and the state that it reports.

import { t } from "./i18n.js";

/** @import { Commands, Fault, Report, State, Work } from "./protocol.js" */

/** A command that the worker turned down. The world is as it was. */
export class Refusal extends Error {
  /** @param {Fault} fault */
  constructor({ message, remedy, choices = [] }) {
    super(message);
    this.remedy = remedy;
    this.choices = choices;
  }
}

/**
 * @typedef {object} Handlers
 * @property {(work: Work) => void} onWork
 * @property {(refusal: Refusal) => void} onStop A run cannot go on.
 * @property {(reason: string) => void} onCrash The worker is gone; `connect` starts another.
 */

/** @type {Worker | undefined} */
let worker;
/** @type {Map<number, {resolve: (result: any) => void, reject: (error: Error) => void}>} */
const pending = new Map();
let lastId = 0;
/** @type {Set<(state: State) => void>} */
const listeners = new Set();

/**
 * The last state reported; there is none until the first board is open.
 * @type {State | undefined}
 */
export let state;

/**
 * Starts a worker with no world in it yet.
 * @param {Handlers} handlers
 */
export function connect({ onWork, onStop, onCrash }) {
  const started = new Worker(new URL("worker/main.js", import.meta.url), { type: "module" });
  worker = started;

  /** @param {string} reason */
  function crash(reason) {
    if (worker !== started) return;
    started.terminate();
    worker = undefined;
    // The calls stay unanswered: `onCrash` tells the user once, for all of them.
    pending.clear();
    onCrash(reason);
  }

  started.onerror = (event) => {
    event.preventDefault();
    crash(event.message ?? "");
  };
  started.onmessage = (/** @type {MessageEvent<Report>} */ { data }) => {
    if (data.crash !== undefined) return crash(data.crash);
    if (data.state) {
      state = data.state;
      for (const listener of listeners) listener(state);
    }
    if (data.work) onWork(data.work);
    const caller = pending.get(data.id ?? 0);
    pending.delete(data.id ?? 0);
    if (data.fault) (caller?.reject ?? onStop)(new Refusal(data.fault));
    else caller?.resolve(data.result);
  };
}

/**
 * Runs a command in the worker, after all earlier ones. When it settles, `state` is up to date.
 * @template {keyof Commands} Name
 * @param {Name} name
 * @param {Parameters<Commands[Name]>} args
 * @returns {Promise<Awaited<ReturnType<Commands[Name]>>>}
 */
export function call(name, ...args) {
  return new Promise((resolve, reject) => {
    if (!worker) throw new Refusal({ message: t("vida is not running. Reload the page.") });
    pending.set(++lastId, { resolve, reject });
    const transfer = [...args].filter((arg) => arg instanceof OffscreenCanvas);
    worker.postMessage({ id: lastId, name, args }, transfer);
  });
}

/**
 * Calls `show` with the state as soon as there is one, and whenever what `pick` takes from it changes.
 * @param {(state: State) => string | number | bigint | boolean | State} pick
 * @param {(state: State) => void} show
 * @returns {() => void} Stops watching.
 */
export function watch(pick, show) {
  /** @type {unknown} */
  let shown;
  /** @param {State} next */
  const listener = (next) => {
    if (pick(next) === shown) return;
    shown = pick(next);
    show(next);
  };
  listeners.add(listener);
  if (state) listener(state);
  return () => listeners.delete(listener);
}
