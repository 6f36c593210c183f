// Node, at build time: runs a Python script under Pyodide, whose bytecode differs from the host's.
// Its arguments are Pyodide's folder, and one that holds script.py and that the script sees as /job.

import { loadPyodide } from "pyodide";

const { process } = /** @type {any} */ (globalThis);
const [indexURL, folder] = process.argv.slice(-2);
// Bytecode without column numbers is smaller; tracebacks still name the line.
const pyodide = await loadPyodide({ indexURL, env: { PYTHONNODEBUGRANGES: "1" } });
pyodide.mountNodeFS("/job", folder);
try {
  pyodide.runPython(pyodide.FS.readFile("/job/script.py", { encoding: "utf8" }));
} catch (error) {
  // Left to itself, Node would quote the line that threw, which is the whole of Pyodide's script.
  console.error(String(error));
  process.exitCode = 1;
}
