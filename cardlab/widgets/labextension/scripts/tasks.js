// One task at a time: its words and its table share the screen, and Next brings the following one.

import { isShown, onChange, scrollerOf, shownIn } from "./dom.js";

const BLOCK = ".jp-Cell, .cardlab-text"; // a notebook's cell, or its like on a plain page
const WORDS = ".jp-MarkdownCell, .cardlab-text";
const TASK = ".cardlab-exercise, .cardlab-slot";
// Never a card or an answer, which one Enter too many would give.
const TAKES_FOCUS = ".cardlab-table[tabindex], .cardlab-continue, .cardlab-answers > .cardlab-main";
const MARGIN = 8; // above the words, and under the table
const prefersStillness = matchMedia("(prefers-reduced-motion: reduce)");

const tasksBeside = (task) => [...task.parentElement.children].filter((each) => each.matches(TASK));

function firstWordsOf(task) {
  let first = task;
  while (first.previousElementSibling?.matches(WORDS)) first = first.previousElementSibling;
  return first;
}

// The style sheets shrink the felt to this room.
export function fitTask(task) {
  const scroller = scrollerOf(task) ?? document.scrollingElement;
  const first = firstWordsOf(task);
  const isOnTop = !first.previousElementSibling?.matches(BLOCK);
  const pageTop = (scrollerOf(task)?.getBoundingClientRect().top ?? 0) - scroller.scrollTop;
  const top = isOnTop ? pageTop : first.getBoundingClientRect().top - MARGIN;
  const table = task.querySelector(".cardlab-pair, .cardlab-table, .jp-RenderedSVG") ?? task;
  const room = scroller.clientHeight - (table.getBoundingClientRect().top - top) - MARGIN;
  task.style.setProperty("--cardlab-room", `${Math.floor(room)}px`);
}

let awaited = null; // the task that is on show, until its table is live and has the focus

function focusOnceLive() {
  if (!awaited) return;
  const [control] = shownIn(awaited, TAKES_FOCUS);
  if (!control) return;
  const task = awaited;
  awaited = null;
  control.focus({ preventScroll: true });
  scrollToWords(task); // the page may have grown since
}

function scrollToWords(task) {
  const first = firstWordsOf(task);
  first.style.scrollMarginTop = `${MARGIN}px`;
  first.scrollIntoView({ block: "start", behavior: prefersStillness.matches ? "instant" : "smooth" });
}

function bringUp(task) {
  fitTask(task);
  scrollToWords(task);
  awaited = task;
  focusOnceLive();
}

function onNext(event) {
  const here = event.target.matches?.(".cardlab-next") && event.target.closest(BLOCK);
  if (!here || !here.nextElementSibling) return;
  event.stopPropagation();
  if (event.detail > 1) return;
  const tasks = tasksBeside(here);
  bringUp((tasks.includes(here) && tasks[tasks.indexOf(here) + 1]) || here.nextElementSibling);
}

// Someone who comes back to a lesson goes on at the first task that they have not solved, or at a test's retake.
const steered = new WeakSet();

function resume(page) {
  if (steered.has(page)) return;
  const tasks = [...page.children].filter((each) => each.matches(TASK));
  const open = tasks.find((task) => !task.querySelector(".cardlab-before, .cardlab-counted"));
  if (!open?.querySelector(".cardlab-status strong, .cardlab-status p, .cardlab-answers > .cardlab-main")) return;
  steered.add(page);
  if (open !== tasks[0]) bringUp(open);
}

function leaveToTheLearner({ target }) {
  awaited = null;
  const page = target.closest?.(BLOCK)?.parentElement;
  if (page) steered.add(page);
}

onChange((widgets) => {
  const tasks = new Set(widgets.filter(isShown).map((widget) => widget.closest(TASK)));
  tasks.delete(null);
  for (const task of tasks) {
    fitTask(task);
    resume(task.parentElement);
  }
  focusOnceLive();
});
addEventListener("resize", () => shownIn(document, TASK).forEach(fitTask));
document.addEventListener("click", onNext, true);
for (const type of ["wheel", "pointerdown", "keydown"]) addEventListener(type, leaveToTheLearner, { capture: true, passive: true });
