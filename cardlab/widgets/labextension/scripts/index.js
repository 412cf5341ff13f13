// Plain JavaScript in the shape of a prebuilt JupyterLab extension, so installing needs no Node.
// The folder is not named "static", whose files Jupyter lets a browser keep for a year.
(() => {
  "use strict";

  // JupyterLab loads this file even if the extension is disabled.
  if (JSON.parse(document.getElementById("jupyter-config-data")?.textContent ?? "{}").disabledExtensions?.includes?.("cardlab")) return;

  // At once, since the pages of `cardlab --app` load this file as a plain script, with no plugin.
  const widgets = Promise.all(["dom", "labels", "focus", "keys", "tables", "tasks", "boards", "uploads", "projector", "printing"].map((name) => import(`./${name}.js`)));

  let shared, notebooks;
  const library = async (name) => (await Object.values(shared[name])[0].get())();

  async function plugin() {
    const { INotebookTracker } = await library("@jupyterlab/notebook");
    const { PageConfig } = await library("@jupyterlab/coreutils");
    const { Printing } = await library("@jupyterlab/apputils");
    const [{ watchLesson, isPage, nameKernel }, { behaveLikePages, openLinksInPlace }, { printLive }] = await notebooks;
    nameKernel(PageConfig.getOption("cardlabKernel"));
    // The script of a site without a server decides for itself how pages open.
    const site = PageConfig.getOption("cardlabSite");
    const takeOver = site && (await import(site)).default;
    return {
      id: "cardlab:plugin",
      autoStart: true,
      requires: [INotebookTracker],
      activate(app, tracker) {
        if (!takeOver) openLinksInPlace(app, tracker);
        tracker.widgetAdded.connect((_, panel) => printLive(panel, Printing.symbol));
        if (!takeOver && PageConfig.getOption("cardlabRunsExercises") !== "true") return;
        behaveLikePages(app, tracker);
        if (takeOver) return takeOver(app, tracker, library, { watchLesson, isPage });
        tracker.widgetAdded.connect((_, panel) => watchLesson(panel, tracker));
      },
    };
  }

  (window._JUPYTERLAB ??= {}).cardlab = {
    init(scope) {
      shared = scope;
      notebooks = Promise.all([import("./lessons.js"), import("./pages.js"), import("./printing.js"), widgets]);
    },
    async get() {
      const module = { __esModule: true, default: await plugin() };
      return () => module;
    },
  };
})();
