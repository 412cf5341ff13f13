// What the other scripts share.

// Every table works without these scripts too. By this mark the style sheets tell which way to offer.
document.documentElement.toggleAttribute("data-cardlab-script", true);

export const WIDGET = ".cardlab-table, .cardlab-board, .cardlab-walk";

export const tableOf = (target) => target.closest?.(".cardlab-table");
export const widgetOf = (target) => target?.closest?.(WIDGET);
export const isShown = (node) => node.getClientRects().length > 0;
export const set = (node, name, value) => node.getAttribute(name) === String(value) || node.setAttribute(name, value);
export const shownIn = (node, selector) => [...node.querySelectorAll(selector)].filter(isShown);
export const scrollerOf = (node) => node.closest(".jp-WindowedPanel-outer");

const kinds = WIDGET.split(", ").map((selector) => document.getElementsByClassName(selector.slice(1)));
const known = new Set();
const changed = new Set();
const followers = [];
let isDue = false;

// Calls `follow` at most once a frame, with the widgets that have come, changed or been resized.
export function onChange(follow) {
  followers.push(follow);
}

function tell() {
  isDue = false;
  for (const widget of known) {
    if (widget.isConnected) continue;
    known.delete(widget);
    sizes.unobserve(widget);
  }
  for (const widget of kinds.flatMap((kind) => [...kind])) {
    if (known.has(widget)) continue;
    known.add(widget);
    changed.add(widget);
    sizes.observe(widget);
  }
  const widgets = [...changed].filter((widget) => known.has(widget));
  changed.clear();
  for (const follow of followers) follow(widgets);
}

function note(records) {
  for (const { target } of records) changed.add(widgetOf(target));
  if (!isDue) requestAnimationFrame(tell);
  isDue = true;
}

const sizes = new ResizeObserver(note);
new MutationObserver(note).observe(document.body, { subtree: true, childList: true, attributeFilter: ["class", "disabled"] });
