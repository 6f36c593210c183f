// Node, at build time: runs a Python script under Pyodide, whose bytecode differs from the host's.
// Its arguments are Pyodide's folder, and one that holds script.py and that the script sees as /job.

import { loadPyodide } from "pyodide";

const [indexURL, folder] = /** @type {any} */ (globalThis).process.argv.slice(-2);
// Bytecode without column numbers is smaller; tracebacks still name the line.
const pyodide = await loadPyodide({ indexURL, env: { PYTHONNODEBUGRANGES: "1" } });
pyodide.mountNodeFS("/job", folder);
pyodide.runPython(pyodide.FS.readFile("/job/script.py", { encoding: "utf8" }));
