// Runs a lesson's cells when it opens, and minds its kernel.

import { Canvases } from "./canvases.js";

// Anyone can send a notebook that claims to be ours, so nothing but this is ever run unasked.
const CALL = String.raw`(exercise\("[a-z0-9/-]+"|play\("[a-z]+"(, one_round=True)?|(replay|progress)\(("[a-z0-9-]+")?|(start|reference|teacher|practice|referee|scorekeeper)\()`;
const LANGUAGE = String.raw`((, )?language="[a-z]{2,3}")?`;
const EXERCISE = new RegExp(String.raw`^from cardlab import widgets; widgets\.${CALL}${LANGUAGE}\)$`);
const WIDGET = "application/vnd.jupyter.widget-view+json";
const HIDDEN_MINUTES = 10; // after which a lesson's kernel gives its memory back

const exerciseCells = (panel) =>
  panel.content.widgets.filter(
    (cell) => cell.model.type === "code" && EXERCISE.test(cell.model.sharedModel.getSource()),
  );

/** Says whether a ready notebook has cells that are run when it opens. */
export const isPage = (panel) => exerciseCells(panel).length > 0;

const isGame = (cell) => cell.model.sharedModel.getSource().includes("widgets.play(");
const fillsThePage = (cell) => /widgets\.(play|replay|practice|referee)\(/.test(cell.model.sharedModel.getSource());
const holdsWork = (cell) => isGame(cell) || cell.node.querySelector(".cardlab-unsaved");

const widgetOf = (cell) => cell.model.outputs.toJSON().find((output) => output.data?.[WIDGET])?.data[WIDGET].model_id;

function isPainted(canvas) {
  const probe = new OffscreenCanvas(1, 1).getContext("2d");
  probe.drawImage(canvas, canvas.width / 2, canvas.height / 2, 1, 1, 0, 0, 1, 1);
  return probe.getImageData(0, 0, 1, 1).data[3] > 0;
}

const isDrawn = (cell) => cell.node.querySelector(".jupyter-widgets button") && [...cell.node.querySelectorAll("canvas")].every((each) => each.width && isPainted(each));

// The next table's messages would hold up the drawing of this one.
async function shown(cell) {
  const pause = () => new Promise((resolve) => setTimeout(resolve, 50));
  for (let waits = 0; waits < 20 && !isDrawn(cell); waits++) await pause();
  await pause();
}

let kernelName = "python3";
export const nameKernel = (name) => (kernelName = name || kernelName);

const liveWidgets = async (kernel) => (await kernel.requestCommInfo({ target_name: "jupyter.widget" })).content.comms ?? {};

async function runExercises(panel, saved, canvases, connect) {
  const session = panel.sessionContext;
  if (connect) await connect(panel);
  else if (!session.session?.kernel) await session.changeKernel({ name: kernelName });
  const kernel = session.session?.kernel;
  if (kernel?.name !== kernelName) return;
  // JupyterLite's kernel never answers this, and a page with only pictures need not wait for it.
  const comms = !connect && exerciseCells(panel).some(widgetOf) ? await liveWidgets(kernel) : {};
  const idle = exerciseCells(panel).filter((cell) => !(widgetOf(cell) in comms));
  if (idle.length === exerciseCells(panel).length) canvases.free();
  // One by one: the kernel takes a click, or a canvas's call for paint, only between two cells.
  for (const cell of idle) {
    await cell.constructor.execute(cell, session);
    if (cell === idle[0] && idle.length > 1) await shown(cell);
    await canvases.note(idle);
  }
  // Tables are not the learner's edits: the file keeps its pictures, and leaving asks nothing.
  if (sources(panel) === saved) panel.model.dirty = false;
  setTimeout(() => panel.isDisposed || canvases.note(idle), 1000); // the last one is drawn by then
}

const sources = (panel) =>
  JSON.stringify(panel.content.widgets.map((cell) => cell.model.sharedModel.getSource()));

/**
 * Runs the cells of a page, and settles once they have run. An async `connect(panel)` gives the
 * session a kernel that is not this page's own, and that is therefore never shut down from here.
 */
export async function watchLesson(panel, tracker, connect) {
  await panel.context.ready;
  if (!isPage(panel) && !panel.model.getMetadata("cardlab")) return;
  panel.addClass("cardlab-lesson");
  for (const cell of exerciseCells(panel)) {
    cell.addClass("cardlab-exercise");
    cell.toggleClass("cardlab-no-table", /\.(progress|reference|teacher|scorekeeper)\(/.test(cell.model.sharedModel.getSource()));
  }
  for (const cell of panel.content.widgets) {
    cell.toggleClass("cardlab-locked", cell.model.getMetadata("editable") === false);
  }
  const hasCode = panel.content.widgets.some((cell) => cell.model.type === "code");
  if (!isPage(panel)) return void panel.toggleClass("cardlab-lab", hasCode);
  let saved = sources(panel);
  panel.context.saveState.connect((_, state) => state === "started" && (saved = sources(panel)));
  const session = panel.sessionContext;
  await session.ready;

  const canvases = new Canvases();
  panel.disposed.connect(() => canvases.free());
  let waking = Promise.resolve();
  const wake = () => (waking = waking.then(() => runExercises(panel, saved, canvases, connect)).catch(console.error));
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
    if (connect || panel.isDisposed || panel.isVisible || panel.content.widgets.some(holdsWork)) return;
    session.shutdown();
    canvases.free();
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
