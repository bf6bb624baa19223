// Run by `referee site` under Node. Bytecode belongs to one version of Python, so Pyodide compiles its own.

import { resolve } from "node:path";
import { loadPyodide } from "./site/pyodide/pyodide.mjs";

const pyodide = await loadPyodide({
  indexURL: resolve("site/pyodide"),
  env: { REFEREE_CACHE: "/app/compiled" },
});
pyodide.mountNodeFS("/build", resolve("."));
pyodide.runPython(`
import runpy
runpy.run_path("/build/package/referee/web/packing.py", run_name="__main__")
`);
