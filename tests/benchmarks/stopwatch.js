// Times, inside the page, from a click or a command to the end of the frame that answers it.
window.stopwatch = (() => {
  const frameEnd = () =>
    new Promise((resolve) =>
      requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel(); // a message waits until the frame is painted
        port1.onmessage = () => resolve(performance.now());
        port2.postMessage(null);
      }),
    );
  const nextClick = () =>
    new Promise((resolve) => addEventListener("click", () => resolve(performance.now()), { once: true, capture: true }));

  const { clip, drawImage } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.clip = function (...path) {
    clip.apply(this, path);
    this.canvas.hasAScene = true; // each is painted through a window, and copied once it is whole
  };
  CanvasRenderingContext2D.prototype.drawImage = function (source, ...place) {
    drawImage.call(this, source, ...place);
    this.canvas.showsAScene = source.hasAScene; // a table's canvas is a copy of one that is not in the page
    this.canvas.onPaint?.();
  };
  const copyOf = (canvas) => {
    const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
    copy.drawImage(canvas, 0, 0);
    return copy;
  };
  const pixels = (copy) => new Uint32Array(copy.getImageData(0, 0, copy.canvas.width, copy.canvas.height).data.buffer);

  // A frame counts only if its pixels differ from those before the click.
  async function changedFrame(canvas) {
    const before = pixels(copyOf(canvas));
    for (;;) {
      await new Promise((resolve) => (canvas.onPaint = resolve));
      const end = await frameEnd();
      if (pixels(copyOf(canvas)).some((pixel, at) => pixel !== before[at])) return end;
    }
  }

  async function changedText(node) {
    await new Promise((resolve) =>
      new MutationObserver((_, watch) => resolve(watch.disconnect())).observe(node, { subtree: true, childList: true }),
    );
    return frameEnd();
  }

  const isPlayable = (table) =>
    table?.querySelector("canvas")?.showsAScene && table.querySelector(".cardlab-card, .cardlab-actions button");

  return {
    // `lap` is then the milliseconds that the next click takes to change the node.
    arm(node) {
      const end = node.matches("canvas") ? changedFrame(node) : changedText(node);
      this.lap = Promise.all([nextClick(), end]).then(([start, end]) => end - start);
    },

    isLive: (node) => Boolean(isPlayable(node.querySelector(".cardlab-table")) || node.querySelector(".cardlab-tracks")),

    // The bare notebook's cell is run as a lesson's are, as soon as its kernel is there.
    async shown(panel, isBare) {
      if (isBare) {
        await panel.sessionContext.ready;
        const [cell] = panel.content.widgets;
        cell.constructor.execute(cell, panel.sessionContext);
      }
      for (const deadline = performance.now() + 60000; performance.now() < deadline; ) {
        const isReady = isBare ? panel.node.querySelector(".widget-button") : this.isLive(panel.node);
        const end = await frameEnd();
        if (isReady) return end;
      }
      throw new Error(`${panel.context.path} did not come to life.`);
    },

    async open(path, isBare) {
      const start = performance.now();
      return (await this.shown(await jupyterapp.commands.execute("docmanager:open", { path }), isBare)) - start;
    },

    async close() {
      const panel = jupyterapp.shell.currentWidget;
      await panel.sessionContext.shutdown();
      panel.dispose();
    },

    async ask(expression) {
      const { kernel } = jupyterapp.shell.currentWidget.sessionContext.session;
      const request = { code: "", silent: true, user_expressions: { it: `print_as_json(${expression})` } };
      const { it } = (await kernel.requestExecute(request).done).content.user_expressions;
      if (it.status !== "ok") throw new Error(it.evalue);
      return JSON.parse(it.data["text/plain"]);
    },
  };
})();
