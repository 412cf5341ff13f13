// Takes over from the lessons' extension, and makes a site of JupyterLite.

import { followAddress } from "./addresses.js";
import { serveFiles } from "./drive.js";
import { keepTheRest } from "./keeping.js";
import { SharedKernel, ensureKernel } from "./kernels.js";
import { keepEdits, renewUnedited } from "./notebooks.js";
import { pythonIsFetched, settings } from "./page.js";
import { advance, fail, tell } from "./site.js";

const QUIET = 2000; // milliseconds in which the first page has the network and the processor to itself
const showTheNotebook = () => document.getElementById("cardlab-front")?.remove();

function keepForOffline() {
  keepTheRest().catch((error) => {
    console.warn(error);
    addEventListener("online", keepForOffline, { once: true });
  });
}

export default function takeOver(app, tracker, library, { watchLesson, isPage }) {
  const { contents } = app.serviceManager;
  const kernel = new SharedKernel(app.serviceManager);
  let closeTheLesson = () => {};
  let isLoaded = false;

  function finishLoading() {
    showTheNotebook();
    tell("loading", false);
    if (!isLoaded) setTimeout(keepForOffline, QUIET);
    isLoaded = true;
  }

  // Like pages, lessons are open one at a time. A lab or any other notebook has its own Python, and stays.
  async function bringToLife(panel) {
    const session = panel.sessionContext;
    const close = keepEdits(panel, contents, isPage);
    let id;
    if (settings.lessons.includes(panel.context.path)) {
      closeTheLesson(); // first, as a kernel's widgets go to one notebook only
      [closeTheLesson, id] = [close, kernel.clearForNextLesson()];
    }
    session.kernelPreference = { ...session.kernelPreference, id, shutdownOnDispose: !id };
    panel.revealed.then(showTheNotebook);
    await watchLesson(panel, tracker, ensureKernel);
    await session.ready;
    await session.session?.kernel?.info;
  }

  async function start() {
    const client = await app.resolveRequiredService((await library("@jupyterlite/services")).IKernelClient);
    await Promise.all([pythonIsFetched.then(() => kernel.start(client)), renewUnedited(contents)]);
    kernel.ready.then(() => advance(0.2));
    await app.restored;
    if (!tracker.has(await followAddress(app))) finishLoading();
  }

  advance(0.15);
  serveFiles(contents);
  tracker.widgetAdded.connect((_, panel) => {
    const unlessClosed = (work) => (result) => panel.isDisposed || work(result);
    bringToLife(panel).then(unlessClosed(finishLoading), unlessClosed(fail));
  });
  start().catch(fail);
}
