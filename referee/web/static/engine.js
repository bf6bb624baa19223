// Reaches the referee: over HTTP under `referee serve`, or in a worker on the static site.

import { say } from "./words.js";

export const isStatic = document.querySelector("meta[name=engine]").content === "worker";

const waiting = new Map();
let worker;
let sent = 0;

/** Resolves once the referee can answer, telling `progress` of each part of the way from 0 to 1. */
export function start(progress) {
  if (!isStatic) return Promise.resolve();
  worker = new Worker("worker.js", { type: "module" });
  return new Promise((resolve, reject) => {
    worker.onerror = (event) => reject(new Error(event.message ?? say("engine.failed")));
    worker.onmessage = ({ data }) => {
      if (data.id) {
        waiting.get(data.id)(data.reply ?? JSON.stringify({ error: say("engine.stopped", data.failure) }));
        waiting.delete(data.id);
      } else if (data.failure) reject(new Error(data.failure));
      else if (data.progress < 1) progress(data.progress);
      else resolve();
    };
  });
}

async function exchange(verb, body) {
  if (isStatic) {
    worker.postMessage({ id: ++sent, verb, body });
    return new Promise((resolve) => waiting.set(sent, resolve));
  }
  try {
    const response = await fetch(`api/${verb}`, { method: "POST", headers: { "Content-Type": "application/json" }, body });
    return await response.text();
  } catch {
    throw new Error(say("engine.unreachable"));
  }
}

export async function call(verb, request) {
  const reply = JSON.parse(await exchange(verb, JSON.stringify(request)));
  if (reply.error) throw new Error(reply.error);
  return reply;
}
