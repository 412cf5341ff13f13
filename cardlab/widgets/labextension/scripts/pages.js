// Makes a lesson look and behave like a page, and not like a notebook.

// A lesson reads as a page: no prompts, and no bars that fold a table away at a stray click.
// A lab keeps its prompts, which show what has run and what is still running.
// Its buttons of an earlier day have lost their kernel, and would show as an error.
// Until its table is live, an exercise's picture is faded and holds the table's place.
const LESSON_STYLE = `
  .cardlab-lesson :is(.jp-OutputArea-promptOverlay, .jp-Collapser, .jp-cell-toolbar),
  .cardlab-lesson:not(.cardlab-lab) :is(.jp-InputPrompt, .jp-OutputPrompt, .jp-Notebook-footer) { display: none !important; }
  .cardlab-lab summary { display: list-item; width: fit-content; color: var(--jp-content-link-color); cursor: pointer; }
  .cardlab-lab .jp-OutputArea-output.jupyter-widgets:not(:has(*)) { display: none !important; }
  .cardlab-lesson .jp-Cell { max-width: 1200px; margin-inline: auto; }
  .cardlab-lesson :is(.jp-MarkdownCell, .cardlab-exercise) { box-shadow: none !important; }
  .cardlab-lesson .jp-MarkdownOutput { max-width: 1000px; border: none !important; font-size: 16px; }
  .cardlab-lesson .jp-MarkdownOutput :is(h1, h2) { margin: 4px 0 6px; font-size: 22px; line-height: 1.2; }
  .cardlab-lesson .jp-MarkdownOutput h1 { font-size: 26px; }
  .cardlab-lesson .jp-MarkdownOutput :is(p, ul, ol, table) { margin-bottom: 6px; line-height: 1.4; }
  .cardlab-lesson .jp-RenderedMarkdown a:not(.jp-InternalAnchorLink) { text-decoration: underline; }
  .cardlab-lesson .jp-RenderedMarkdown :is(a, summary):focus-visible,
  [data-cardlab-keys] .cardlab-lesson .jp-Cell:focus { outline: 3px solid var(--jp-content-link-color) !important; border-radius: 4px; }
  [data-cardlab-keys] .cardlab-lesson .jp-Cell:focus { outline-offset: -3px; }
  .cardlab-lesson .jp-MarkdownOutput table { margin-left: 0; font-size: 15px; }
  .cardlab-lesson .jp-InputArea-editor { max-width: 860px; }
  .cardlab-lesson .cardlab-exercise { margin-bottom: 40px; }
  .cardlab-exercise.cardlab-locked > .jp-Cell-inputWrapper { display: none; } /* a line that someone typed stays in sight */
  .cardlab-exercise .jp-InputArea-editor { border: none; background: none; opacity: 0.55; zoom: 0.8; }
  .cardlab-exercise .jp-OutputArea-output { overflow: visible; }
  .cardlab-exercise:not(.cardlab-no-table) .jp-Cell-outputWrapper { min-height: min(540px, 60vw, var(--cardlab-room, 540px)); }
  .cardlab-exercise .jp-RenderedSVG { opacity: 0.5; cursor: progress; }
  .cardlab-exercise .jp-RenderedSVG img { width: auto; max-height: min(540px, var(--cardlab-room, 540px)); }`;

export function behaveLikePages(app, tracker) {
  document.head.appendChild(document.createElement("style")).textContent = LESSON_STYLE;
  // JupyterLab's own language is English, in whose voice a screen reader would read the lesson.
  tracker.widgetAdded.connect(async (_, { context, content }) => {
    await context.ready;
    const language = context.path.match(/\.([a-z]{2,3})\.ipynb$/)?.[1];
    if (language && context.model.getMetadata("cardlab")) content.node.lang = language;
  });
  // A letter typed on a lesson's text would add or change cells.
  window.addEventListener(
    "keydown",
    (event) => {
      const isLetter = /^\w$/.test(event.key) && !(event.ctrlKey || event.metaKey || event.altKey);
      const isOnText = event.target.closest?.(".cardlab-locked") && !event.target.closest(".cardlab-table, input, select");
      if (isLetter && isOnText) event.stopPropagation();
    },
    true,
  );
  // JupyterLab lets the browser's Back button change the address, and stays where it is.
  window.addEventListener("popstate", () => {
    const path = location.pathname.match(/\/tree\/(.+\.ipynb)$/)?.[1];
    if (path) app.commands.execute("docmanager:open", { path: decodeURIComponent(path) });
  });
}

// A link in a widget would load the whole of JupyterLab again.
export function openLinksInPlace(app, tracker) {
  document.addEventListener("click", (event) => {
    const name = event.target.closest?.(".cardlab-map a")?.getAttribute("href");
    const here = tracker.find((panel) => panel.node.contains(event.target))?.context.path;
    if (!name || !here || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    app.commands.execute("docmanager:open", { path: here.replace(/[^/]*$/, name) });
  });
}
