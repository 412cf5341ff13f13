// The keys of a table, beyond Tab, Enter and Space; and that a held key presses only once.

import { shownIn, tableOf, widgetOf } from "./dom.js";

const ANSWER = ".cardlab-main:has(+ .cardlab-confirmation), .cardlab-main + .cardlab-confirmation"; // no, and yes
const focus = (node) => (node?.focus(), Boolean(node));

function sideways(table, from, step) {
  const [stepper] = shownIn(table, step < 0 ? ".cardlab-back" : ".cardlab-forward");
  if (stepper && !from.matches(`.cardlab-card, ${ANSWER}`)) return stepper.click(), true;
  const buttons = shownIn(table, "button");
  const at = buttons.indexOf(from);
  return focus(buttons.at(at < 0 ? Math.min(step, 0) : (at + step) % buttons.length));
}

function upOrDown(table, from, step) {
  if (from.matches(".cardlab-pack > *")) {
    const cards = [...from.parentElement.children];
    const row = cards.filter((card) => card.offsetTop === from.offsetTop).length;
    return focus(cards[cards.indexOf(from) + step * row] ?? from);
  }
  const [leaves, reaches] = step > 0 ? [".cardlab-card", ".cardlab-actions button"] : [".cardlab-actions button", ".cardlab-card"];
  return from.matches(leaves) && focus(shownIn(table, reaches)[0]);
}

const toTheEnd = (from, at) => from.matches(".cardlab-card") && focus([...from.parentElement.children].at(at));

function leave(table) {
  const gear = table.querySelector(".cardlab-gear.cardlab-is-open");
  gear?.click();
  return focus(gear ?? table.closest(".jp-Cell"));
}

// Each is true if it has used the key.
const KEYS = {
  ArrowLeft: (table, from) => sideways(table, from, -1),
  ArrowRight: (table, from) => sideways(table, from, 1),
  ArrowUp: (table, from) => upOrDown(table, from, -1),
  ArrowDown: (table, from) => upOrDown(table, from, 1),
  Home: (_table, from) => toTheEnd(from, 0),
  End: (_table, from) => toTheEnd(from, -1),
  Escape: leave,
};

function onKey(event) {
  const { key, target } = event;
  if (!widgetOf(target)?.matches(".cardlab-table, .cardlab-board") || event.altKey || event.ctrlKey || event.metaKey) return;
  const table = tableOf(target);
  const isField = target.matches("input, select, textarea, .noUi-handle");
  const isHeld = event.repeat && ["Enter", " "].includes(key) && !isField; // it would play the whole hand
  if (isHeld || (table && (!isField || key === "Escape") && KEYS[key]?.(table, target))) event.preventDefault();
}

document.addEventListener("keydown", onKey, true);
