/** Pyodide's two modules as one classic script, `runtimes/python/pyodide.js`, since the sandbox cannot import. */

import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";

const load: typeof loadPyodide = (options) => loadPyodide({ ...options, createPyodideModule });

Object.assign(globalThis, { loadPyodide: load });
