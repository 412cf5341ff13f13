// `node rehearsal.mjs PYODIDE` makes compiled.zip from packages.zip: see kernel/rehearsal.py.

import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const { loadPyodide } = await import(pathToFileURL(`${process.argv[2]}/pyodide.mjs`));
try {
  const pyodide = await loadPyodide();
  const packages = new Uint8Array(readFileSync("packages.zip"));
  pyodide.unpackArchive(packages, "zip", { extractDir: pyodide.runPython("import site; site.getsitepackages()[0]") });
  pyodide.runPython("import sys; sys.dont_write_bytecode = False"); // or all would be compiled twice
  pyodide.FS.mkdir("/course");
  pyodide.pyimport("cardlab.site.kernel.rehearsal").rehearse("/course", "/compiled.zip");
  writeFileSync("compiled.zip", pyodide.FS.readFile("/compiled.zip"));
} catch (error) {
  console.error(error.message); // Node would print all of Pyodide's source with it
  process.exit(1);
}
process.exit(0); // the tables' timers would go on for ever
