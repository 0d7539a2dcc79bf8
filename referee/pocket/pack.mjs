// Runs packing.py in Pyodide under Node: `node pack.mjs WORK`, where WORK holds pyodide/, site/ and out/.
import { pathToFileURL } from "node:url";

const work = process.argv[2];
const { loadPyodide } = await import(pathToFileURL(`${work}/pyodide/pyodide.mjs`));
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
pyodide.mountNodeFS("/build", work);
pyodide.runPython(`
import sys
sys.dont_write_bytecode = True
sys.path.append("/build/site")
from referee.pocket.packing import pack
pack("/build/site", "/build/pyodide/python_stdlib.zip", "/build/out")
`);
