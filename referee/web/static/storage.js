// What the page keeps on this device. A write is on the disk before it is reported as done.

import { say } from "./words.js";

const STORE = "kept";

const settled = (request, event = "onsuccess") =>
  new Promise((resolve, reject) => {
    request[event] = () => resolve(request.result);
    request.onerror = request.onabort = () => reject(new Error(say("storage.failed", request.error?.name ?? "")));
  });

let opened;

function database() {
  if (!opened) {
    const request = indexedDB.open("referee", 1);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    opened = settled(request);
  }
  return opened;
}

export async function read(key) {
  return settled((await database()).transaction(STORE).objectStore(STORE).get(key));
}

/** Writes all of `values` or none. It is none, and false comes back, if `guard` rejects the kept evening. */
export async function write(values, guard = () => true) {
  const transaction = (await database()).transaction(STORE, "readwrite", { durability: "strict" });
  const store = transaction.objectStore(STORE);
  let allowed;
  store.get("evening").onsuccess = ({ target }) => {
    allowed = guard(target.result);
    if (allowed) for (const [key, value] of Object.entries(values)) store.put(value, key);
  };
  await settled(transaction, "oncomplete");
  return allowed;
}
