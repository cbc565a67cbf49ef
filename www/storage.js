// Browser storage that never throws: blocked or full, it reads as empty and reports a failed write.

/** An embedded board is a guest: it reads nothing of the visitor's, and its writes go nowhere. */
export const embedded = new URLSearchParams(location.search).has("embed");

const VERSION = 1;
/** Large boards of this many tabs are kept. */
const BLOBS_KEPT = 4;

/** @typedef {"localStorage" | "sessionStorage"} Area */

/**
 * @param {Area} area
 * @param {string} key
 * @returns {Record<string, unknown> | undefined}
 */
export function readRecord(area, key) {
  if (embedded) return undefined;
  try {
    const record = JSON.parse(window[area].getItem(key) ?? "");
    return record.version === VERSION ? record : undefined;
  } catch {
    return undefined;
  }
}

/**
 * @param {Area} area
 * @param {string} key
 * @param {object} record
 * @returns {boolean} Whether it is stored.
 */
export function writeRecord(area, key, record) {
  try {
    if (!embedded) window[area].setItem(key, JSON.stringify({ version: VERSION, ...record }));
    return true;
  } catch {
    return false;
  }
}

/**
 * Runs one transaction on the store of blobs.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => IDBRequest<T>} act
 * @returns {Promise<T | undefined>}
 */
function transact(mode, act) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open("vida", VERSION);
    opening.onupgradeneeded = () => opening.result.createObjectStore("blobs");
    opening.onerror = reject;
    opening.onsuccess = () => {
      try {
        const transaction = opening.result.transaction("blobs", mode);
        const request = act(transaction.objectStore("blobs"));
        transaction.oncomplete = () => resolve(request.result);
        transaction.onabort = reject;
      } catch (error) {
        reject(error);
      }
      opening.result.close();
    };
  }).catch(() => undefined);
}

/**
 * @param {number} key
 * @returns {Promise<Blob | undefined>}
 */
export function readBlob(key) {
  return transact("readonly", (store) => store.get(key));
}

/**
 * Stores a blob, and drops those with the lowest keys when there are too many.
 * @param {number} key
 * @param {Blob} blob
 * @returns {Promise<boolean>} Whether it is stored.
 */
export async function writeBlob(key, blob) {
  const stored = await transact("readwrite", (store) => {
    const keys = store.getAllKeys();
    keys.onsuccess = () => {
      const others = keys.result.filter((other) => other !== key);
      for (const old of others.slice(0, 1 - BLOBS_KEPT)) store.delete(old);
    };
    return store.put(blob, key);
  });
  return stored !== undefined;
}
