// Messages to the page. Each carries the state, and the packed session when a save is due.

import { currentState, opened, run, session } from "./lab.js";
import { observe } from "./observe.js";
import { follow, requestFrame } from "./screen.js";

/** @import { Fault, Report, Work } from "../protocol.js" */

/** A session this small is packed with every report, so that a reload loses nothing at all. */
const SMALL_BYTES = 64_000;
/** A larger one waits for a lull, and while it runs spends a 40th of its time on saves. */
const LULL_MS = 250;
const RUN_PER_SAVE = 40;
/** Saving one larger than this would keep Pause waiting, so it is saved only at rest. */
const HUGE_BYTES = 16_000_000;
/** A plane is packed as a tree, which takes longer. */
const HUGE_PLANE_BYTES = 4_000_000;
/** Past this a pack is stored as a blob, which would be a long task for the page to make. */
const BLOB_BYTES = 200_000;

let savedMark = "";
let nextSaveAt = 0;
let timer = 0;

export const isQuickToCopy = () =>
  session.bytes() < (session.size() ? HUGE_BYTES : HUGE_PLANE_BYTES);

const isPlaying = () => run.running && run.remaining === 0n;
const mark = () => `${session.revision()} ${isPlaying()}`;

/** @returns {Work | undefined} */
function packWork() {
  const began = performance.now();
  savedMark = mark();
  try {
    const packed = /** @type {Uint8Array<ArrayBuffer>} */ (session.pack());
    const bytes = packed.length > BLOB_BYTES ? new Blob([packed]) : packed;
    return { bytes, playing: isPlaying() };
  } catch (error) {
    // With no memory for a copy, the last save stands.
    if (error instanceof Error) throw error;
    return undefined;
  } finally {
    nextSaveAt = began + (performance.now() - began) * RUN_PER_SAVE;
  }
}

/** The work, if it has changed and this is a good moment; else it is sent later. */
function dueWork() {
  clearTimeout(timer);
  if (mark() === savedMark) return undefined;
  const bytes = session.bytes();
  if (run.running) {
    const wait = bytes < SMALL_BYTES ? 0 : 4 * LULL_MS;
    const justStarted = wait === 0 && !savedMark.endsWith("true");
    const due = justStarted || performance.now() > nextSaveAt + wait;
    return due && isQuickToCopy() ? packWork() : undefined;
  }
  if (bytes < SMALL_BYTES || !savedMark) return packWork();
  timer = self.setTimeout(() => post({ work: packWork() }), LULL_MS);
  return undefined;
}

/** @param {Report} message */
const post = (message) => postMessage(message);

/**
 * Sends a message, and has the canvas brought up to date.
 * @param {Report} [message]
 */
export function report(message = {}) {
  if (!opened) return post(message);
  observe();
  post({ ...message, state: { ...currentState(), followed: follow() }, work: dueWork() });
  requestFrame();
}

/** @param {unknown} reason */
export const crash = (reason) => post({ crash: String(reason) });

/**
 * The session throws its refusals as plain objects. An `Error` is a trap or a bug, after which
 * the instance cannot be trusted.
 * @param {unknown} thrown
 * @param {number} [id]
 */
export function reportFailure(thrown, id) {
  if (thrown instanceof Error) crash(thrown);
  else report({ id, fault: /** @type {Fault} */ (thrown) });
}
