// The names, roles and states that a screen reader needs, and that ipywidgets cannot set.

import { onChange, set } from "./dom.js";

// An HTML widget replaces its content at each change, so the live region is the widget itself.
const LIVE = ["prompt", "status", "note", "message", "task", "about", "result", "lesson-end", "slide", "place"]
  .map((name) => `.cardlab-${name}`)
  .join();
const has = (node, name) => node.classList.contains(`cardlab-${name}`);
let prompts = 0;

const LABELS = {
  [LIVE]: (node) => set(node, "aria-live", "polite"),
  ".cardlab-status": (node) => set(node, "role", "status"),
  ".cardlab-prompt": (prompt) => {
    const table = prompt.closest(".cardlab-table");
    set(table, "role", "group");
    set(table, "aria-labelledby", (prompt.id ||= `cardlab-prompt-${++prompts}`));
  },
  canvas: (canvas) => {
    canvas.removeAttribute("tabindex");
    set(canvas, "aria-hidden", true);
  },
  ".cardlab-card": (card) => set(card, "aria-pressed", has(card, "chosen")),
  ".cardlab-gear": (gear) => set(gear, "aria-expanded", has(gear, "is-open")),
  ".cardlab-step": (step) => set(step, "aria-disabled", has(step, "idle")),
  ".cardlab-is-move": (move) => (has(move, "is-current") ? set(move, "aria-current", "step") : move.removeAttribute("aria-current")),
  // "Q♠" cannot be read aloud, but someone who steers by voice says what they see.
  ":is(.cardlab-moves, .cardlab-pack) > [title]": (button) => {
    const { title, textContent: text } = button;
    set(button, "aria-label", title.includes(text) ? title : `${title}, ${text}`);
  },
  ".noUi-handle": (handle) => set(handle, "aria-label", handle.closest(".widget-slider").querySelector("label").textContent),
};

function label(widget) {
  const language = widget.className.match(/\bcardlab-lang-(\w+)/)?.[1];
  if (language) set(widget, "lang", language);
  for (const [selector, give] of Object.entries(LABELS)) widget.querySelectorAll(selector).forEach(give);
}

onChange((widgets) => widgets.forEach(label));
