// Runs packing.py in Pyodide under Node: `node pack.mjs WORK`, where WORK holds pyodide/, site/ and out/.
import { pathToFileURL } from "node:url";

// Node would print the whole of Pyodide's one line of source.
process.on("uncaughtException", (error) => {
  console.error(error.message);
  process.exit(1);
});

const work = process.argv[2];
const { loadPyodide } = await import(pathToFileURL(`${work}/pyodide/pyodide.mjs`));
// The same bytecode every time, and without the columns for tracebacks, which are a fifth of it.
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
pyodide.mountNodeFS("/build", work);
pyodide.runPython(`
import sys
sys.dont_write_bytecode = True
sys.path.append("/build/site")
from referee.pocket.packing import pack
pack("/build/site", "/build/pyodide/python_stdlib.zip", "/build/out")
`);
