// Keeps the user's work outside the worker: in memory for a crash, in storage for a reload.
//
// Each tab restores its own work from sessionStorage; a new tab takes the latest from localStorage.
// Those two can be written while the page unloads, but are small: a large board goes to IndexedDB,
// and the record names it.

import { embedded, readBlob, readRecord, writeBlob, writeRecord } from "./storage.js";
import { throttled } from "./throttle.js";

/** @import { Work } from "./protocol.js" */

const KEY = "vida.work";
const DELAY_MS = 300;
const blobKey = Date.now() + Math.random();

/**
 * The newest work that the worker has sent.
 * @type {Work | undefined}
 */
export let latestWork;
/** @type {Work | undefined} */
let unstored;
/** Counts inline writes, which may overtake a slow write of a blob. */
let inlineWrites = 0;
let onFailure = () => {};
const storeSoon = throttled(store, DELAY_MS);

/**
 * @param {Work} work
 * @param {boolean} lasting Whether a reload should find it too.
 */
export function keepWork(work, lasting) {
  latestWork = work;
  if (!lasting || embedded) return;
  unstored = work;
  storeSoon();
}

/** The record of stored work, if there is one. */
export const storedRecord = () =>
  readRecord("sessionStorage", KEY) ?? readRecord("localStorage", KEY);

/**
 * The packed session that a record holds or names.
 * @param {Record<string, unknown>} record
 */
export async function storedBytes(record) {
  if (typeof record.base64 === "string") {
    return Uint8Array.from(atob(record.base64), (char) => char.charCodeAt(0));
  }
  return (await readBlob(Number(record.blob))) ?? new Uint8Array();
}

/** @param {object} record */
function storeRecord(record) {
  writeRecord("localStorage", KEY, record);
  return writeRecord("sessionStorage", KEY, record);
}

async function store() {
  if (!unstored) return;
  const { bytes, playing } = unstored;
  unstored = undefined;
  if (bytes instanceof Uint8Array) {
    const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
    inlineWrites++;
    if (storeRecord({ base64, playing })) return;
  }
  const before = inlineWrites;
  const stored = await writeBlob(blobKey, new Blob([/** @type {BlobPart} */ (bytes)]));
  const overtaken = inlineWrites !== before;
  if (overtaken || (stored && storeRecord({ blob: blobKey, playing }))) return;
  onFailure();
  onFailure = () => {};
}

/**
 * Stores pending work whenever the page may be about to go.
 * @param {() => void} warn Called once if storage turns out to be blocked or full.
 */
export function guardWork(warn) {
  onFailure = warn;
  addEventListener("beforeunload", store);
  addEventListener("pagehide", store);
  document.addEventListener("visibilitychange", store);
}
