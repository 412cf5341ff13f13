// JupyterLite's kernel takes this file for Pyodide's own, and so gets a Python with the course in it.

import { loadPyodide as loadPlainPyodide } from "../python/pyodide.js";
import createPyodideModule from "../python/pyodide.asm.js";
import { Mirror } from "./mirror.js";

const COURSE = "/course";
const folder = new URL("../python/", import.meta.url);

async function fetchBytes(address) {
  const reply = await fetch(address);
  if (!reply.ok) throw new Error(`${reply.status} for ${address}`);
  return reply.arrayBuffer();
}

// An import cannot wait for a promise. In a worker, this holds up no page.
function fetchAtOnce(name) {
  const request = Object.assign(new XMLHttpRequest(), { responseType: "arraybuffer" });
  request.open("GET", new URL(name, folder), false);
  request.send();
  if (request.status !== 200) throw new Error(`${request.status} for ${name}`);
  return new Uint8Array(request.response);
}

async function load({ cardlab: site, stdout, stderr }) {
  const [pyodide, first, own] = await Promise.all([
    loadPlainPyodide({ indexURL: folder.href, createPyodideModule, stdout, stderr }),
    fetchBytes(new URL("first.zip", folder)),
    fetchBytes(new URL("own.zip", site.edition)),
  ]);
  const kernel = (name) => pyodide.pyimport(`cardlab.site.kernel.${name}`);
  const toBytes = pyodide.runPython("lambda give: lambda *asked: give(*asked).to_bytes()");
  pyodide.unpackArchive(first, "zip", { extractDir: pyodide.runPython("import site; site.getsitepackages()[0]") });
  kernel("fetching").fetch_on_import(toBytes(fetchAtOnce));
  pyodide.FS.mkdir(COURSE);
  pyodide.unpackArchive(own, "zip", { extractDir: COURSE });
  const reconcile = (file, theirs) => kernel("two_tabs").reconcile(file, pyodide.toPy(theirs));
  await new Mirror(pyodide.FS, COURSE, reconcile).open(site);
  kernel("starting").start(COURSE, site.isOnAPhone);
  return pyodide;
}

// JupyterLite would only log the failure, and leave the learner waiting.
export const loadPyodide = (options) =>
  load(options).catch((error) => {
    new BroadcastChannel(options.cardlab.tabName).postMessage({ failure: String(error) });
    throw error;
  });
