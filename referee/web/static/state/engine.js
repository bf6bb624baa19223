// Reaches the referee: over HTTP under `referee serve`, or in a worker on the static site.

import { say } from "../ui/words.js";

export const isStatic = document.querySelector("meta[name=engine]")?.getAttribute("content") === "worker";

/** @type {Map<number, (reply: string) => void>} */
const waiting = new Map();
/** @type {Worker} */
let worker;
let sent = 0;

/**
 * Resolves once the referee can answer, telling `progress` of each part of the way from 0 to 1.
 * @param {(part: number) => void} progress @returns {Promise<void>}
 */
export function start(progress) {
  if (!isStatic) return Promise.resolve();
  worker = new Worker("worker.js", { type: "module" });
  return new Promise((resolve, reject) => {
    worker.onerror = () => reject(new Error(say("engine.failed")));
    worker.onmessage = ({ data }) => {
      if (data.id) {
        waiting.get(data.id)?.(data.reply ?? JSON.stringify({ error: say("engine.stopped", data.failure) }));
        waiting.delete(data.id);
      } else if (data.failure) reject(new Error(data.failure));
      else if (data.progress < 1) progress(data.progress);
      else resolve();
    };
  });
}

/** @param {string} verb @param {string} body */
async function exchange(verb, body) {
  if (isStatic) {
    sent += 1;
    worker.postMessage({ id: sent, verb, body });
    return JSON.parse(await new Promise((resolve) => waiting.set(sent, resolve)));
  }
  try {
    const headers = { "Content-Type": "application/json" };
    return await (await fetch(`api/${verb}`, { method: "POST", headers, body })).json();
  } catch {
    throw Object.assign(new Error(say("engine.unreachable")), { passing: true });
  }
}

/** Throws a `Failure`. @param {string} verb @param {object} request */
export async function call(verb, request) {
  const reply = await exchange(verb, JSON.stringify(request));
  if (reply.error) throw Object.assign(new Error(reply.error), { field: reply.field });
  return reply;
}
