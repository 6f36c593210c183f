// Node, at build time: runs a Python script under Pyodide, whose bytecode differs from the host's.
// Its one argument is a folder that holds script.py, and that the script sees as /job.

import { loadPyodide } from "pyodide";

const [folder] = /** @type {any} */ (globalThis).process.argv.slice(-1);
const pyodide = await loadPyodide();
pyodide.mountNodeFS("/job", folder);
pyodide.runPython(pyodide.FS.readFile("/job/script.py", { encoding: "utf8" }));
