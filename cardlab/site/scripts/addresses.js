// Each notebook of the course has a page of its own, whose address can be kept, shared and gone back to.

import { settings } from "./page.js";
import { edition, root } from "./site.js";

const FIRST = "start.ipynb";
const LINK = ".jp-RenderedMarkdown a, .jupyter-widgets a";
const isPublished = (path) => settings.lessons.includes(path) || settings.labs.includes(path);

const languageOf = (path) => path.match(/\.([a-z]{2,3})\.ipynb$/)?.[1] ?? "en";

function addressOf(path) {
  if (isPublished(path)) return new URL(path.replace(/ipynb$/, "html"), root).href;
  const page = new URL(location.pathname, root);
  page.searchParams.set("file", path);
  return page.href;
}

function pathAt(address) {
  const { pathname, searchParams } = new URL(address);
  return searchParams.get("file") ?? `${pathname.split("/").pop().replace(/\.html$/, "")}.ipynb`;
}

// A link names a notebook. It gets the page's address before it is opened in a new tab or copied.
function notebookBehind(target) {
  const link = target.closest?.(LINK);
  const name = link?.getAttribute("href")?.replace(`${edition.href}files/`, "").split(/[?#]/)[0];
  if (isPublished(name)) [link.dataset.notebook, link.href] = [name, addressOf(name)];
  return link?.dataset.notebook;
}

// Opens what the address names, and returns its widget.
export async function followAddress(app) {
  const open = (path) => app.commands.execute("docmanager:open", { path });

  for (const type of ["pointerdown", "focusin"]) addEventListener(type, ({ target }) => notebookBehind(target), true);
  addEventListener("click", (event) => {
    const path = notebookBehind(event.target);
    if (!path) return;
    event.stopPropagation();
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    open(path);
  }, true);
  addEventListener("popstate", () => open(pathAt(location)));

  let isFirst = true;
  app.shell.currentPathChanged.connect((_, { newValue: path }) => {
    if (!path) return;
    if (path !== pathAt(location)) history[isFirst ? "replaceState" : "pushState"](null, "", addressOf(path));
    if (isPublished(path)) localStorage.setItem(`cardlab language ${root.pathname}`, languageOf(path));
    isFirst = false;
  });
  const path = pathAt(location);
  const isThere = await app.serviceManager.contents.get(path, { content: false }).then(Boolean, () => false);
  return open(isThere ? path : FIRST);
}
