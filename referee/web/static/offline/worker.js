// Runs the referee under Pyodide, off the page's thread.

import { loadPyodide } from "./pyodide/pyodide.mjs";

const COMPILED = "/app/compiled";
const store = globalThis.caches?.open(`referee-compiled ${location.href}`).catch(() => null);

/** Python itself is a third of its size when deflated, and few hosts would do that to it. */
function inflateOnFetch() {
  const plainFetch = self.fetch;
  self.fetch = async (address, ...rest) => {
    if (!String(address).endsWith(".wasm")) return plainFetch(address, ...rest);
    const { body } = await plainFetch(`${address}.z`);
    const headers = { "Content-Type": "application/wasm" };
    return new Response(body.pipeThrough(new DecompressionStream("deflate")), { headers });
  };
}

async function fetched(name) {
  const response = await fetch(name);
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

/** Rulebooks compiled here, such as a table's own, are kept for the next start. Python checks each before use. */
async function restoreCompiled(FS) {
  const kept = await store;
  for (const request of (await kept?.keys()) ?? []) {
    const bytes = await (await kept.match(request)).arrayBuffer();
    FS.writeFile(`${COMPILED}/${request.url.split("/").pop()}`, new Uint8Array(bytes));
  }
  const known = new Set(FS.readdir(COMPILED));
  return async function keepNew() {
    for (const name of FS.readdir(COMPILED).filter((each) => !known.has(each))) {
      known.add(name);
      await kept?.put(name, new Response(FS.readFile(`${COMPILED}/${name}`)));
      for (const old of (await kept?.keys())?.slice(0, -8) ?? []) await kept.delete(old);
    }
  };
}

async function start() {
  const archive = fetched("referee.tar.zst");
  postMessage({ progress: 0.1 });
  inflateOnFetch();
  const pyodide = await loadPyodide({ env: { REFEREE_CACHE: COMPILED } });
  postMessage({ progress: 0.6 });
  pyodide.FS.writeFile("/referee.tar.zst", await archive);
  pyodide.runPython(`
import os, tarfile
with tarfile.open("/referee.tar.zst", "r|zst", bufsize=2**18) as archive:
    archive.extractall("/app", filter="fully_trusted")
os.remove("/referee.tar.zst")
`);
  const keepNew = await restoreCompiled(pyodide.FS);
  postMessage({ progress: 0.75 });
  const answer = pyodide.runPython(`
import sys
sys.path[:0] = ["/app", "/app/libraries.zip"]
from referee.web.api import answer
lambda call, body: answer(call, body)[1]
`);
  self.onmessage = ({ data: { id, verb, body } }) => {
    try {
      postMessage({ id, reply: answer(verb, body) });
      keepNew();
    } catch (error) {
      postMessage({ id, failure: error.message });
    }
  };
  postMessage({ progress: 1 });
}

start().catch((error) => postMessage({ failure: error.message }));
