// Plain JavaScript in the shape of a prebuilt JupyterLab extension, so installing needs no Node.
(() => {
  "use strict";

  // Anyone can send a notebook that claims to be ours, so nothing but this is ever run unasked.
  const CALL = String.raw`(exercise\("[a-z0-9/-]+"|play\("(hearts|casino)"|(replay|progress)\(("[a-z0-9-]+")?|(reference|teacher|practice)\()`;
  const LANGUAGE = String.raw`((, )?language="[a-z]{2,3}")?`;
  const EXERCISE = new RegExp(String.raw`^from cardlab import widgets; widgets\.${CALL}${LANGUAGE}\)$`);
  const WIDGET = "application/vnd.jupyter.widget-view+json";
  const HIDDEN_MINUTES = 10; // after which a lesson's kernel gives its memory back
  // A lesson reads as a page: no prompts, and no bars that fold a table away at a stray click.
  // A lab keeps its prompts, which show what has run and what is still running.
  // Until its table is live, an exercise's picture is faded and holds the table's place.
  const LESSON_STYLE = `
    .cardlab-lesson :is(.jp-OutputArea-promptOverlay, .jp-Collapser, .jp-cell-toolbar),
    .cardlab-lesson:not(.cardlab-lab) :is(.jp-InputPrompt, .jp-OutputPrompt, .jp-Notebook-footer) { display: none !important; }
    .cardlab-lab summary { display: list-item; width: fit-content; color: var(--jp-content-link-color); cursor: pointer; }
    .cardlab-lab .jp-MarkdownOutput details pre { margin: 8px 0; padding: 8px; border-left: 4px solid #2da468; }
    .cardlab-lab .jp-MarkdownOutput details code { font-size: var(--jp-code-font-size); }
    .cardlab-lesson .jp-Cell { max-width: 1200px; margin-inline: auto; }
    .cardlab-lesson :is(.jp-MarkdownCell, .cardlab-exercise) { box-shadow: none !important; }
    .cardlab-lesson .jp-MarkdownOutput { max-width: 860px; border: none !important; font-size: 16px; }
    .cardlab-lesson .jp-MarkdownOutput table { margin-left: 0; font-size: 15px; }
    .cardlab-lesson .jp-InputArea-editor { max-width: 860px; }
    .cardlab-lesson .cardlab-exercise { margin-bottom: 18px; }
    .cardlab-exercise .jp-InputArea-editor { border: none; background: none; opacity: 0.55; zoom: 0.8; }
    .cardlab-exercise .jp-OutputArea-output { overflow: visible; }
    .cardlab-exercise:not(.cardlab-no-table) .jp-Cell-outputWrapper { min-height: min(540px, 60vw); }
    .cardlab-exercise .jp-RenderedSVG { opacity: 0.5; cursor: progress; }
    .cardlab-exercise .jp-RenderedSVG img { width: auto; max-height: 540px; }`;

  // Lessons

  const exerciseCells = (panel) =>
    panel.content.widgets.filter(
      (cell) => cell.model.type === "code" && EXERCISE.test(cell.model.sharedModel.getSource()),
    );

  const isGame = (cell) => cell.model.sharedModel.getSource().includes("widgets.play(");
  const fillsThePage = (cell) => /widgets\.(play|replay|practice)\(/.test(cell.model.sharedModel.getSource());
  const holdsWork = (cell) => isGame(cell) || cell.node.querySelector(".cardlab-unsaved");

  const isLive = (cell, comms) =>
    cell.model.outputs.toJSON().some((output) => output.data?.[WIDGET]?.model_id in comms);

  async function runExercises(panel, saved) {
    const session = panel.sessionContext;
    if (!session.session?.kernel) await session.changeKernel({ name: "python3" });
    const kernel = session.session.kernel;
    if (kernel.name !== "python3") return;
    const reply = await kernel.requestCommInfo({ target_name: "jupyter.widget" });
    const idle = exerciseCells(panel).filter((cell) => !isLive(cell, reply.content.comms ?? {}));
    await Promise.all(idle.map((cell) => cell.constructor.execute(cell, session)));
    // Tables are not the learner's edits: the file keeps its pictures, and leaving asks nothing.
    if (sources(panel) === saved) panel.model.dirty = false;
  }

  const sources = (panel) =>
    JSON.stringify(panel.content.widgets.map((cell) => cell.model.sharedModel.getSource()));

  async function watchLesson(panel, tracker) {
    await panel.context.ready;
    if (!exerciseCells(panel).length && !panel.model.getMetadata("cardlab")) return;
    panel.addClass("cardlab-lesson");
    for (const cell of exerciseCells(panel)) {
      cell.addClass("cardlab-exercise");
      cell.toggleClass("cardlab-no-table", /\.(progress|reference|teacher)\(/.test(cell.model.sharedModel.getSource()));
    }
    for (const cell of panel.content.widgets) {
      cell.toggleClass("cardlab-locked", cell.model.getMetadata("editable") === false);
    }
    const hasCode = panel.content.widgets.some((cell) => cell.model.type === "code");
    if (!exerciseCells(panel).length) return void panel.toggleClass("cardlab-lab", hasCode);
    let saved = sources(panel);
    panel.context.saveState.connect((_, state) => state === "started" && (saved = sources(panel)));
    const session = panel.sessionContext;
    await session.ready;

    let waking = Promise.resolve();
    const wake = () => (waking = waking.then(() => runExercises(panel, saved)).catch(console.error));
    let restarting = false;
    session.statusChanged.connect((_, status) => {
      if (status.endsWith("restarting")) restarting = true;
      if (status === "idle" && restarting) {
        restarting = false;
        wake();
      }
    });
    let timer;
    const rest = () => {
      if (panel.isDisposed || panel.isVisible) return;
      if (!panel.content.widgets.some(holdsWork)) session.shutdown();
    };
    const follow = () => {
      clearTimeout(timer);
      if (panel.isDisposed) return;
      if (tracker.currentWidget !== panel) timer = setTimeout(rest, HIDDEN_MINUTES * 60000);
      else if (!session.session?.kernel) wake();
    };
    tracker.currentChanged.connect(follow, panel);
    panel.node.addEventListener("pointerdown", follow); // the server ends kernels during a sleep
    await wake();
    // A page that is one whole game opens with all of its table in view.
    const game = exerciseCells(panel).find(fillsThePage);
    if (game && !panel.content.outerNode.scrollTop) game.node.scrollIntoView({ block: "nearest" });
  }

  function behaveLikePages(app) {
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
  function openLinksInPlace(app, tracker) {
    document.addEventListener("click", (event) => {
      const name = event.target.closest?.(".cardlab-map a")?.getAttribute("href");
      const here = tracker.find((panel) => panel.node.contains(event.target))?.context.path;
      if (!name || !here || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      app.commands.execute("docmanager:open", { path: here.replace(/[^/]*$/, name) });
    });
  }

  // Tables

  const tableOf = (target) => target.closest?.(".cardlab-table");
  const set = (node, name, value) => node.getAttribute(name) === value || node.setAttribute(name, value);
  const isShown = (node) => node.offsetParent !== null;
  let focused = null; // the last button that had the focus, and where it was

  function dress(table) {
    // Shortcuts match the focused node itself, so each is marked, or "d d" deletes the cell.
    const controls = "button, select, input, textarea, .noUi-handle, .cardlab-note, .cardlab-status";
    for (const node of [table, ...table.querySelectorAll(controls)]) {
      set(node, "data-lm-suppress-shortcuts", "true");
    }
    set(table, "tabindex", "-1");
    for (const node of table.querySelectorAll(".cardlab-status, .cardlab-note, .cardlab-message")) {
      set(node, "aria-live", "polite");
    }
    for (const node of table.querySelectorAll(".cardlab-status")) set(node, "role", "status");
    for (const canvas of table.querySelectorAll("canvas")) {
      canvas.removeAttribute("tabindex");
      set(canvas, "aria-hidden", "true");
    }
    for (const card of table.querySelectorAll(".cardlab-card")) {
      set(card, "aria-pressed", String(card.classList.contains("cardlab-chosen")));
    }
    for (const card of table.querySelectorAll(".cardlab-moves > [title], .cardlab-pack > [title]")) {
      set(card, "aria-label", card.title); // "Q♠" is not a name that can be read aloud
    }
    for (const slider of table.querySelectorAll(".widget-hslider")) {
      const handle = slider.querySelector(".noUi-handle");
      if (handle) set(handle, "aria-label", slider.querySelector("label").textContent);
    }
    table.querySelectorAll(".cardlab-moves").forEach(followTheMove);
    revealBar(table);
  }

  const bars = new WeakMap();

  // The buttons that a click has put under the felt may lie past the bottom of the window.
  function revealBar(table) {
    const bar = table.querySelector(".cardlab-pack, .cardlab-transport");
    if (bar !== bars.get(table) && focused?.table === table) bar?.scrollIntoView({ block: "nearest" });
    bars.set(table, bar);
  }

  const followed = new WeakMap(); // a list may be scrolled by hand until the move changes

  function followTheMove(list) {
    const move = list.querySelector(".cardlab-is-current");
    if (!list.clientHeight || followed.get(list) === move) return;
    followed.get(list)?.removeAttribute("aria-current");
    move?.setAttribute("aria-current", "step");
    followed.set(list, move);
    const top = move?.offsetTop ?? 0;
    const isInView = top >= list.scrollTop && top + 52 <= list.scrollTop + list.clientHeight;
    if (!isInView) list.scrollTop = top - list.clientHeight / 3;
  }

  function keepFocus() {
    if (!focused || isShown(focused.button) || !focused.table.isConnected) return;
    const { table } = focused;
    if (![document.body, table, focused.button].includes(document.activeElement)) return;
    const next = [".cardlab-form :is(select, input)", ".cardlab-forward", ".cardlab-skip", ".cardlab-main", ".cardlab-card", ".cardlab-actions button"]
      .flatMap((selector) => [...table.querySelectorAll(selector)])
      .find(isShown);
    (next ?? table).focus({ preventScroll: true });
  }

  function onKey(event) {
    const table = tableOf(event.target);
    if (!table) return;
    const isField = event.target.matches("input, select, textarea, .noUi-handle");
    const step = isField ? 0 : { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const stepper = step && table.querySelector(step < 0 ? ".cardlab-back" : ".cardlab-forward");
    const buttons = [...table.querySelectorAll("button")].filter(isShown);
    if (stepper && isShown(stepper) && !event.target.matches(".cardlab-card")) stepper.click();
    else if (step) buttons.at((buttons.indexOf(event.target) + step) % buttons.length)?.focus();
    const action = table.querySelector(".cardlab-panel .cardlab-actions button");
    if (event.key === "ArrowDown" && action && event.target.matches(".cardlab-card")) {
      event.preventDefault();
      action.focus();
    }
    if (event.key === "Escape") table.closest(".jp-Cell")?.focus();
    if (step || (event.repeat && event.key === "Enter")) event.preventDefault();
  }

  function onClick(event) {
    const table = tableOf(event.target);
    if (!table) return;
    // The second half of a double click would undo a choice, or press whatever came up next.
    const isRepeatable = event.target.matches(".cardlab-step, .cardlab-pack > *");
    if (event.detail > 1 && !isRepeatable) return event.stopPropagation();
    // With the hand in view and the status line scrolled off, the answer would go unread.
    const status = table.querySelector(".cardlab-status");
    const top = table.closest(".jp-WindowedPanel-outer")?.getBoundingClientRect().top ?? 0;
    if (!isRepeatable && isShown(status) && status.getBoundingClientRect().top < top) table.scrollIntoView({ behavior: "smooth" });
  }

  function watchTables() {
    const tables = document.getElementsByClassName("cardlab-table");
    let due = false;
    new MutationObserver(() => {
      if (due || !(tables.length || isFullScreenOurs)) return;
      due = true;
      requestAnimationFrame(() => {
        due = false;
        [...tables].forEach(dress);
        keepFocus();
        project();
      });
    }).observe(document.body, { subtree: true, childList: true, attributeFilter: ["class"] });
    document.addEventListener("focusin", ({ target }) => {
      const table = tableOf(target);
      if (target !== table) focused = table ? { table, button: target } : null;
    });
    document.addEventListener("keydown", onKey, true);
    document.addEventListener("click", onClick, true);
  }

  // Boards: the map, a lesson's end and the teacher's page

  function openPage(link) {
    const bytes = Uint8Array.from(atob(link.href.split(",")[1]), (letter) => letter.charCodeAt(0));
    window.open(URL.createObjectURL(new Blob([bytes], { type: "text/html" }))); // a data: address may not be opened
  }

  function watchBoards() {
    document.addEventListener("click", ({ target }) => target.matches?.(".cardlab-open") && openPage(target.nextSibling));
    document.addEventListener("focusin", ({ target }) => {
      if (target.closest?.(".cardlab-board")) set(target, "data-lm-suppress-shortcuts", "true");
    });
    document.addEventListener("keydown", ({ key, target }) => {
      if (key !== "Enter" || !target.matches?.(".cardlab-board input")) return;
      // After the field has sent its last letter.
      setTimeout(() => target.closest(".cardlab-choices")?.querySelector(".cardlab-submit")?.click(), 150);
    }, true);
  }

  // The projector

  const projectors = document.getElementsByClassName("cardlab-walk");
  const shownProjector = () => [...projectors].find((walk) => isShown(walk.parentElement)); // not in a hidden tab
  const LEAST_FIT = 0.4;

  function project() {
    const walk = shownProjector();
    if (!walk) return void (isFullScreenOurs && toggleFullScreen());
    if (!walk.matches(":popover-open")) {
      Object.assign(walk, { popover: "manual", tabIndex: -1 }); // which lifts it above all of JupyterLab
      walk.showPopover();
      walk.focus();
    }
    for (const box of walk.querySelectorAll(".cardlab-slide, .cardlab-panel, .cardlab-sheet")) {
      const overflows = () => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1;
      let fit = 1;
      do box.style.setProperty("--fit", fit);
      while (overflows() && (fit -= 0.04) >= LEAST_FIT);
    }
  }

  let isFullScreenOurs = false;

  function toggleFullScreen() {
    isFullScreenOurs = !document.fullscreenElement && Boolean(shownProjector());
    if (isFullScreenOurs) document.documentElement.requestFullscreen().catch(() => {});
    else if (document.fullscreenElement) document.exitFullscreen();
  }

  function onProjectorKey(event) {
    const walk = shownProjector();
    if (!walk || event.ctrlKey || event.metaKey || event.altKey) return;
    const isOnControl = event.target.matches(".cardlab-walk :is(input, .cardlab-card)");
    const arrow = isOnControl ? null : { ArrowLeft: "back", ArrowRight: "next" }[event.key];
    const name = { PageUp: "back", PageDown: "next", F5: "full" }[event.key] ?? arrow; // a clicker sends these
    if (name && !event.repeat) walk.querySelector(`.cardlab-walk-${name}`).click();
    if (name) event.preventDefault();
    // From count to count: on the choice that lies between them, Enter would play it.
    const counts = [...walk.querySelectorAll(".cardlab-vote input")];
    const following = counts.includes(event.target) && counts[counts.indexOf(event.target) + (event.shiftKey ? -1 : 1)];
    if (following && ["Tab", "Enter"].includes(event.key)) {
      event.preventDefault();
      following.focus();
    }
    // No other key may reach the notebook that lies underneath.
    if (name || event.key === "Escape" || !event.target.matches(".cardlab-walk :is(input, button)")) event.stopImmediatePropagation();
  }

  function watchProjector() {
    window.addEventListener("keydown", onProjectorKey, true);
    window.addEventListener("resize", project);
    document.addEventListener("click", ({ target }) => target.matches?.(".cardlab-walk-full") && toggleFullScreen());
    document.addEventListener("focusin", ({ target }) => target.matches?.(".cardlab-vote input") && target.select());
    document.addEventListener("fullscreenchange", () => {
      if (shownProjector()?.matches(":popover-open")) shownProjector().hidePopover(); // to lie on top again
      project();
    });
  }

  // At once, since the pages of `cardlab --app` load this file as a plain script, with no plugin.
  watchTables();
  watchBoards();
  watchProjector();

  // The container that JupyterLab loads

  let shared;
  const library = async (name) => (await Object.values(shared[name])[0].get())();

  async function plugin() {
    const { INotebookTracker } = await library("@jupyterlab/notebook");
    const { PageConfig } = await library("@jupyterlab/coreutils");
    return {
      id: "cardlab:plugin",
      autoStart: true,
      requires: [INotebookTracker],
      activate(app, tracker) {
        openLinksInPlace(app, tracker);
        if (PageConfig.getOption("cardlabRunsExercises") !== "true") return;
        document.head.appendChild(document.createElement("style")).textContent = LESSON_STYLE;
        behaveLikePages(app);
        tracker.widgetAdded.connect((_, panel) => watchLesson(panel, tracker));
      },
    };
  }

  (window._JUPYTERLAB ??= {}).cardlab = {
    init(scope) {
      shared = scope;
    },
    async get() {
      const module = { __esModule: true, default: await plugin() };
      return () => module;
    },
  };
})();
