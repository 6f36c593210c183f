// Node, at build time: runs a Python script under Pyodide, whose bytecode differs from the host's.
// Its one argument is a folder that holds script.py, and that the script sees as /job.

import { loadPyodide } from "pyodide";

const [folder] = /** @type {any} */ (globalThis).process.argv.slice(-1);
// Bytecode without column numbers is smaller; tracebacks still name the line.
const pyodide = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } });
pyodide.mountNodeFS("/job", folder);
pyodide.runPython(pyodide.FS.readFile("/job/script.py", { encoding: "utf8" }));
