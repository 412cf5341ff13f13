// The clicks and taps on a table or a board, and what they must bring into view.

import { isShown, onChange, scrollerOf, tableOf, widgetOf } from "./dom.js";

const prefersStillness = matchMedia("(prefers-reduced-motion: reduce)");
const REACH = 24; // how many pixels the second tap of a finger may lie from the first
let clicked, clickedTable, pointer;

// The second half of a double click would undo a choice, or press whatever came up next.
// But two quick taps on cards that lie side by side count as a double click too.
function isEcho({ detail, target }) {
  const isNeighbour = target !== clicked && [clicked, target].every((each) => each?.matches(".cardlab-card") && each.isConnected);
  return detail > 1 && !isNeighbour;
}

function onClick(event) {
  if (event.detail) pointer = { x: event.clientX, y: event.clientY };
  if (!widgetOf(event.target)?.matches(".cardlab-table, .cardlab-board")) return;
  if (event.target.matches(".cardlab-step, .cardlab-pack > *")) return; // these may be repeated
  if (event.target.closest("button") && isEcho(event)) return event.stopPropagation();
  const table = tableOf(event.target);
  if (!table) return;
  [clicked, clickedTable] = [event.target, table];
  // With the hand in view and the status line scrolled off, the answer would go unread.
  const status = table.querySelector(".cardlab-status");
  const top = scrollerOf(table)?.getBoundingClientRect().top ?? 0;
  if (isShown(status) && status.getBoundingClientRect().top < top) {
    table.scrollIntoView({ behavior: prefersStillness.matches ? "instant" : "smooth" });
  }
}

// A slow double click counts as two clicks, so the style sheet keeps such a confirmation deaf for longer.
function markIfUnderPointer(confirmation) {
  const { left, right, top, bottom } = confirmation.getBoundingClientRect();
  const isNear = (at, from, to) => at > from - REACH && at < to + REACH;
  const isUnder = pointer && isNear(pointer.x, left, right) && isNear(pointer.y, top, bottom);
  if (isUnder) confirmation.toggleAttribute("data-cardlab-under-pointer", true);
}

const bars = new WeakMap();

// The buttons that a click has put under the felt may lie past the bottom of the window.
function revealBar(table) {
  const bar = table.querySelector(".cardlab-pack, .cardlab-transport");
  if (bar !== bars.get(table) && table === clickedTable) bar?.scrollIntoView({ block: "nearest" });
  bars.set(table, bar);
}

const questions = new WeakMap();

// The table of a test's retake comes up at the very end of the page.
function revealRetake(table) {
  if (!table.matches(".cardlab-lesson-end ~ .cardlab-table")) return;
  const question = `${table.querySelector(".cardlab-prompt")?.textContent} ${table.offsetHeight}`;
  if (questions.get(table) !== question) table.scrollIntoView({ block: "nearest" });
  questions.set(table, question);
}

const followed = new WeakMap(); // a list may be scrolled by hand until the move changes

function followTheMove(list) {
  const move = list.querySelector(".cardlab-is-current");
  if (followed.get(list) === move || !list.clientHeight) return;
  followed.set(list, move);
  const top = move?.offsetTop ?? 0; // the players' names cover the first 24 pixels
  const isInView = top - 24 >= list.scrollTop && top + 52 <= list.scrollTop + list.clientHeight;
  if (!isInView) list.scrollTop = top - list.clientHeight / 3;
}

onChange((widgets) => {
  for (const widget of widgets) {
    widget.querySelectorAll(".cardlab-moves").forEach(followTheMove);
    revealBar(widget);
    revealRetake(widget);
    widget.querySelectorAll(".cardlab-confirmation").forEach(markIfUnderPointer);
  }
});
document.addEventListener("click", onClick, true);
