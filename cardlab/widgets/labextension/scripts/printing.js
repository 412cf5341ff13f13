// Prints a page as it stands. JupyterLab would print the saved notebook, which has only still
// pictures, and the browser's own command would print no more than fits the window.

import { WIDGET, shownIn } from "./dom.js";

// The printed part is taken out of the frames that scroll, and is black on white in any theme.
const STYLE = `@page cardlab { margin: 12mm; }
@media print {
  html:has(.cardlab-printed) { page: cardlab; color-scheme: light; background: none !important; }
  body:has(.cardlab-printed) :not(:has(.cardlab-printed), .cardlab-printed, .cardlab-printed *) { display: none !important; }
  :has(.cardlab-printed), .cardlab-printed {
    display: block !important; position: static !important; contain: none !important; transform: none !important; overflow: visible !important;
    width: auto !important; min-width: 0 !important; height: auto !important; min-height: 0 !important; max-height: none !important;
    margin: 0 !important; padding: 0 !important; border: 0 !important; background: none !important; box-shadow: none !important;
  }
  .cardlab-printed {
    --jp-ui-font-color0: #000; --jp-ui-font-color1: #000; --jp-content-font-color0: #000; --jp-content-font-color1: #000;
    --jp-widgets-color: #000; --jp-widgets-label-color: #000; --jp-widgets-input-color: #000; --jp-content-link-color: #0b4fb0;
    --jp-layout-color0: #fff; --jp-layout-color1: #fff; --jp-widgets-input-background-color: #fff;
    color: #000;
  }
  .cardlab-printed :is(${WIDGET}) { --cardlab-red: #c8202f !important; }
  .cardlab-printed :is(.cardlab-exercise .jp-Cell-inputWrapper, .cardlab-transport, .cardlab-tools, .cardlab-gear, .jp-cell-toolbar) { display: none !important; }
  .cardlab-printed :has(.cardlab-moves) { break-inside: auto !important; }
  .cardlab-printed .cardlab-table:not(:has(.cardlab-moves)) { break-inside: avoid; }
  .cardlab-printed .cardlab-stage { break-inside: avoid; }
  .cardlab-printed .cardlab-stage:not(:has(.cardlab-sheet table)) { max-width: 135mm !important; }
  .cardlab-printed .cardlab-felt:has(.cardlab-sheet table) { display: block; aspect-ratio: auto !important; }
  .cardlab-printed .cardlab-felt:has(.cardlab-sheet table) > :not(.cardlab-sheet) { display: none; }
  .cardlab-printed .cardlab-sheet { position: static !important; background: none !important; }
  .cardlab-printed :is(.cardlab-panel, .cardlab-status, .cardlab-note, .cardlab-moves) {
    height: auto !important; min-height: 0 !important; max-height: none !important; overflow: visible !important;
  }
  .cardlab-printed :is(.cardlab-note, .cardlab-moves) { flex: none !important; }
  .cardlab-printed .cardlab-table { print-color-adjust: exact; }
}`;
document.head.appendChild(document.createElement("style")).textContent = STYLE;

let wanted = null; // by the button or the command that is printing
let scrolled = [];

const hasWidget = (node) => shownIn(node, WIDGET).length > 0;
const cellsIn = (notebook) => notebook.querySelector(".jp-WindowedPanel-viewport");

function printPart(part) {
  wanted = part;
  window.print();
}

// For Ctrl+P and File > Print. A notebook with no widget of ours is left to JupyterLab.
export function printLive(panel, command) {
  const usual = panel[command].bind(panel);
  panel[command] = () => (hasWidget(panel.node) ? async () => printPart(cellsIn(panel.node)) : usual());
}

function pageOnShow() {
  const notebook = document.querySelector(".jp-NotebookPanel.jp-mod-current") ?? shownIn(document, ".jp-NotebookPanel")[0];
  return notebook ? hasWidget(notebook) && cellsIn(notebook) : document.querySelector(".cardlab-page");
}

addEventListener("beforeprint", () => {
  const part = wanted ?? pageOnShow();
  if (!part) return;
  part.classList.add("cardlab-printed");
  scrolled = shownIn(document, ".jp-WindowedPanel-outer").map((node) => [node, node.scrollTop]);
});

addEventListener("afterprint", () => {
  document.querySelector(".cardlab-printed")?.classList.remove("cardlab-printed");
  for (const [node, top] of scrolled) node.scrollTop = top;
  [wanted, scrolled] = [null, []];
});

document.addEventListener("click", (event) => {
  const { target } = event;
  if (!target.matches?.(".cardlab-print")) return;
  event.stopPropagation(); // or the kernel would offer a file to print
  printPart(target.closest(".cardlab-scores") ?? target.closest(".cardlab-board").querySelector(".cardlab-reference"));
}, true);
