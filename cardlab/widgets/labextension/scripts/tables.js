// Gives tables their keys, their focus and their names.

import { isShown, onChange, set } from "./dom.js";

const tableOf = (target) => target.closest?.(".cardlab-table");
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

const tables = document.getElementsByClassName("cardlab-table");
onChange(() => {
  [...tables].forEach(dress);
  keepFocus();
});
document.addEventListener("focusin", ({ target }) => {
  const table = tableOf(target);
  if (target !== table) focused = table ? { table, button: target } : null;
});
document.addEventListener("keydown", onKey, true);
document.addEventListener("click", onClick, true);
