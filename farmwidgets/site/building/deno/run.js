// Runs a Python script in Pyodide: deno run run.js FOLDER. The script reads /input.zip, and writes /output.
import { readFileSync, writeFileSync } from "node:fs";
import { argv } from "node:process";
import { loadPyodide } from "pyodide";

const folder = argv[2];
// Bytecode that records lines but no columns is much smaller to download.
const pyodide = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } });
pyodide.FS.writeFile("/input.zip", readFileSync(`${folder}/input.zip`));
pyodide.runPython(readFileSync(`${folder}/script.py`, "utf8"));
writeFileSync(`${folder}/output`, pyodide.FS.readFile("/output"));
