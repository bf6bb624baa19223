// What the page keeps on this device. A write is on the disk before it is reported as done.

import { say } from "../ui/words.js";

const STORE = "kept";

/** @param {any} request @returns {Promise<any>} */
const settled = (request, event = "onsuccess") =>
  new Promise((resolve, reject) => {
    request[event] = () => resolve(request.result);
    request.onerror = () => reject(request.error);
    request.onabort = request.onerror;
  });

/** @type {IDBDatabase | undefined} */
let database;

function open() {
  const request = indexedDB.open("referee", 1);
  request.onupgradeneeded = () => request.result.createObjectStore(STORE);
  return settled(request);
}

/**
 * A browser may close the database behind our back, as iOS does in the background, so a failure reopens it.
 * @template T @param {(database: IDBDatabase) => Promise<T>} use @returns {Promise<T>}
 */
async function using(use, isLastTry = false) {
  try {
    database ??= await open();
    return await use(/** @type {IDBDatabase} */ (database));
  } catch (error) {
    database?.close();
    database = undefined;
    if (!isLastTry) return using(use, true);
    const full = error instanceof DOMException && error.name === "QuotaExceededError";
    throw Object.assign(new Error(say(full ? "storage.full" : "storage.failed")), { passing: true });
  }
}

export const read = (/** @type {string} */ key) =>
  using((opened) => settled(opened.transaction(STORE).objectStore(STORE).get(key)));

/**
 * Writes all of `values` or none. It is none, and false comes back, if `guard` rejects the kept evening.
 * @param {Record<string, unknown>} values @param {(kept?: Evening) => boolean} guard
 */
export const write = (values, guard = () => true) =>
  using(async (opened) => {
    const transaction = opened.transaction(STORE, "readwrite", { durability: "strict" });
    const store = transaction.objectStore(STORE);
    const kept = store.get("evening");
    let allowed = false;
    kept.onsuccess = () => {
      allowed = guard(kept.result);
      if (allowed) for (const [key, value] of Object.entries(values)) store.put(value, key);
    };
    await settled(transaction, "oncomplete");
    return allowed;
  });

/** Whether the browser has promised not to delete what is kept. Over plain HTTP it cannot even be asked. */
export const isDurable = async () => Boolean(await navigator.storage?.persisted?.().catch(() => false));

export const askForDurability = () => navigator.storage?.persist?.().catch(() => false);
