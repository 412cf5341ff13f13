// Keeps the focus inside a widget whose buttons come and go, and in sight.

import { isShown, onChange, scrollerOf, set, shownIn, tableOf, widgetOf } from "./dom.js";

// Never a confirmation, which one Enter too many would give.
const CONTROL = ":is(a, button, select, input, textarea, summary):not(:disabled, .cardlab-confirmation)";
// Where the focus goes when its control has gone: to the first of these that is there.
const NEXT = [
  ".cardlab-walk-next:enabled",
  ".cardlab-form :is(select, input)",
  ".cardlab-forward",
  ".cardlab-skip",
  ".cardlab-main",
  ".cardlab-card",
  ".cardlab-actions button",
];
// With nothing to press, it waits on these words, where one Enter too many does no harm.
const WORDS = ".cardlab-status, .cardlab-place, .cardlab-lesson-end";
const GROUP = ".cardlab-settings, .cardlab-choices, .cardlab-tray, .cardlab-map:not(span)"; // which keep it within

const nameOf = (control) => control.getAttribute("href") ?? control.ariaLabel ?? control.textContent;
const isUsable = (control) => isShown(control) && !control.disabled;
const visits = new WeakMap(); // for each widget, its last control to have had the focus
let around = []; // the widgets that have the focus, from the inside out
let waiting = null;

function remember({ target }) {
  if (target === waiting) return;
  [around, waiting] = [[], null];
  for (let widget = widgetOf(target); widget; widget = widgetOf(widget.parentElement)) around.push(widget);
  if (!around.length) return;
  // JupyterLab's shortcuts match the focused node itself: unless it is marked, "d d" deletes the cell.
  set(target, "data-lm-suppress-shortcuts", true);
  visits.set(around[0], { control: target, name: nameOf(target), group: target.closest(GROUP) });
  if (target.matches(".cardlab-pack > *")) makeOneStop(target.parentElement, target);
  requestAnimationFrame(keepInSight); // after JupyterLab has scrolled to the cell
}

function successor(widget) {
  const { control, name, group } = visits.get(widget) ?? {};
  if (control && isUsable(control)) return control;
  const within = group && isShown(group) ? group : widget;
  const controls = [...within.querySelectorAll(CONTROL)];
  const first = (isWanted) => controls.find((each) => isWanted(each) && isShown(each));
  let next = name && first((each) => nameOf(each) === name);
  if (within.matches(".cardlab-learner")) next ||= first((each) => each.matches("input")); // a name is wanted
  for (const selector of NEXT) next ||= first((each) => each.matches(selector));
  return next || (within !== widget && first(Boolean));
}

function keepFocus() {
  const { activeElement } = document;
  const control = visits.get(around[0])?.control;
  if (!control || (activeElement === control ? isUsable(control) : ![document.body, waiting].includes(activeElement))) return;
  const widget = around.find(isShown);
  if (!widget || (activeElement === document.body && isUsable(control))) return;
  const next = successor(widget);
  waiting = next ? null : (shownIn(widget, WORDS)[0] ?? widget);
  if (waiting) {
    if (!waiting.hasAttribute("tabindex")) waiting.tabIndex = -1;
    set(waiting, "data-lm-suppress-shortcuts", true);
  }
  (next || waiting).focus({ preventScroll: true });
}

const asked = new WeakSet();

// A question takes the focus to its "Cancel", from where its confirmation is one Tab away.
function meetQuestion(widget) {
  const [cancel] = shownIn(widget, ".cardlab-main:has(+ .cardlab-confirmation)");
  if (!cancel || asked.has(cancel.nextSibling)) return;
  asked.add(cancel.nextSibling);
  if (widget.contains(document.activeElement)) cancel.focus({ preventScroll: true });
}

// Only for someone who steers by keys, and until they scroll by themselves.
const steerByKeys = (isOn) => document.documentElement.toggleAttribute("data-cardlab-keys", isOn);

function keepInSight() {
  const { activeElement, documentElement } = document;
  if (!documentElement.hasAttribute("data-cardlab-keys") || !widgetOf(activeElement)) return;
  const table = tableOf(activeElement);
  const room = scrollerOf(activeElement)?.clientHeight ?? innerHeight;
  if (table?.offsetHeight <= room) table.scrollIntoView({ block: "nearest" }); // the task with its cards
  activeElement.scrollIntoView({ block: "nearest" });
}

// A hundred moves are one stop for Tab. The arrows go from one to the next.
function makeOneStop(list, stop) {
  for (const button of list.children) set(button, "tabindex", button === stop ? 0 : -1);
}

function setStops(widget) {
  if (widget === tableOf(widget)) set(widget, "tabindex", -1); // so that the keys work after a click on the felt
  for (const list of widget.querySelectorAll(".cardlab-moves")) {
    const move = list.querySelector(".cardlab-is-current") ?? list.firstChild;
    const hasMoved = move?.tabIndex < 0;
    makeOneStop(list, move);
    if (hasMoved && list.contains(document.activeElement)) move.focus({ preventScroll: true });
  }
  for (const pack of widget.querySelectorAll(".cardlab-pack")) {
    makeOneStop(pack, pack.querySelector("[tabindex='0']") ?? pack.firstChild);
  }
  // Words that do not fit can be scrolled by the keys.
  for (const box of widget.querySelectorAll(".cardlab-note, .cardlab-status, .cardlab-sheet > div")) {
    set(box, "tabindex", box.scrollHeight > box.clientHeight + 1 ? 0 : -1);
  }
}

onChange((widgets) => {
  widgets.forEach(setStops);
  if (!widgets.length) return;
  keepFocus();
  widgets.forEach(meetQuestion);
  keepInSight();
});
document.addEventListener("focusin", remember);
addEventListener("keydown", ({ key }) => steerByKeys(!/^(Page|Arrow)(Up|Down)$/.test(key)), true);
for (const type of ["wheel", "pointerdown"]) addEventListener(type, () => steerByKeys(false), { capture: true, passive: true });
