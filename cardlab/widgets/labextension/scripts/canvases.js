// A table's canvases take some 35 MB, and JupyterLab keeps them after their notebook has gone.

// ipycanvas paints on canvases that are not in the page. Only the widget manager leads to them.
async function canvasesOf(cell) {
  const parts = cell.outputArea.widgets.flatMap((output) => output.widgets ?? []);
  const manager = await parts.find((part) => part._manager?.promise)?._manager.promise;
  const models = await Promise.allSettled(Object.values(manager?._models ?? {}));
  const all = [...models.map(({ value }) => value?.canvas), ...cell.node.querySelectorAll("canvas")];
  return all.filter((each) => each instanceof HTMLCanvasElement);
}

export class Canvases {
  #found = new Set();

  async note(cells) {
    for (const canvas of (await Promise.all(cells.map(canvasesOf))).flat()) this.#found.add(canvas);
  }

  free() {
    for (const canvas of this.#found) canvas.width = canvas.height = 1;
    this.#found.clear();
  }
}
