// Starts JupyterLite in the page, and fetches Python beside it.

import { takeControl } from "./keeping.js";
import { advance, edition, fail, fetchOrFail, root, runtime, storeName, tabName } from "./site.js";

const SHARE_OF_PYTHON = 0.6; // of the progress bar
// With these names listed, the kernel installs nothing.
const PACKAGES = ["micropip", "piplite", "ipykernel", "comm", "pyodide-kernel", "jedi", "ipython"];

export let settings; // see settings.py

async function fetchPython(sizes) {
  const total = Object.values(sizes).reduce((sum, size) => sum + size);
  const fetchOne = async (name) => {
    const reader = (await fetchOrFail(new URL(`python/${name}`, runtime))).body.getReader();
    for (let part; !(part = await reader.read()).done; ) advance((SHARE_OF_PYTHON * part.value.length) / total);
  };
  await Promise.all(Object.keys(sizes).map(fetchOne));
}

function withAddresses(options) {
  const within = (path) => new URL(path, runtime).pathname;
  const beside = `../${runtime.pathname.split("/").at(-2)}`; // JupyterLab joins these to its base
  const isOnAPhone = matchMedia("(max-width: 560px)").matches;
  const kernel = {
    pyodideUrl: within("scripts/python.js"),
    disablePyPIFallback: true,
    loadPyodideOptions: { packages: PACKAGES, cardlab: { edition: edition.href, storeName, tabName, isOnAPhone } },
  };
  return {
    ...options,
    baseUrl: edition.pathname,
    appUrl: root.pathname,
    fullStaticUrl: within("build"),
    fullLabextensionsUrl: within("extensions"),
    settingsUrl: within("build/schemas"),
    themesUrl: `${beside}/build/themes`,
    contentsStorageName: storeName,
    settingsStorageName: `${storeName} settings`,
    cardlabSite: within("scripts/course.js"),
    litePluginSettings: { "@jupyterlite/pyodide-kernel-extension:kernel": kernel },
  };
}

// JupyterLite asks the host about each folder that a learner's files come to lie in, and would wait for it.
function answerForFoldersOfTheLearners(listings) {
  const [usualFetch, place] = [fetch, new URL("api/contents/", edition).href];
  const published = listings.map((name) => new URL(name, edition).href);
  const isTheLearners = (address) => address.startsWith?.(place) && !published.includes(new URL(address).href);
  window.fetch = async (address, ...rest) => (isTheLearners(address) ? Response.json({ content: [] }) : usualFetch(address, ...rest));
}

async function start() {
  await takeControl(); // so that nothing is fetched a second time for use offline
  settings = await (await fetchOrFail(new URL("settings.json", edition))).json();
  answerForFoldersOfTheLearners(settings.listings);
  document.getElementById("jupyter-config-data").textContent = JSON.stringify(withAddresses(settings.jupyter));
  const script = Object.assign(document.createElement("script"), { src: new URL("build/lab/bundle.js", runtime), onerror: fail });
  document.head.append(script);
  await fetchPython(settings.python);
}

// JupyterLite does not say when one of its own files fails to come.
addEventListener("unhandledrejection", ({ reason }) => reason?.name === "ChunkLoadError" && !document.querySelector(".jp-Notebook") && fail(reason));

new BroadcastChannel(tabName).onmessage = ({ data: { failure } }) => failure && fail(failure);

export const pythonIsFetched = start();
pythonIsFetched.catch(fail);
