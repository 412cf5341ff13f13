// Lifts the projector above JupyterLab, fits its slides, and gives it a clicker's keys.

import { isShown, onChange } from "./dom.js";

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

onChange(project);
window.addEventListener("keydown", onProjectorKey, true);
window.addEventListener("resize", project);
document.addEventListener("click", ({ target }) => target.matches?.(".cardlab-walk-full") && toggleFullScreen());
document.addEventListener("focusin", ({ target }) => target.matches?.(".cardlab-vote input") && target.select());
document.addEventListener("fullscreenchange", () => {
  if (shownProjector()?.matches(":popover-open")) shownProjector().hidePopover(); // to lie on top again
  project();
});
