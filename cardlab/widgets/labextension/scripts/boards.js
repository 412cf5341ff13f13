// The first screen, the map, practice, a lesson's end and the teacher's page.

import { onChange, widgetOf } from "./dom.js";

function openPage(link) {
  const bytes = Uint8Array.from(atob(link.href.split(",")[1]), (letter) => letter.charCodeAt(0));
  window.open(URL.createObjectURL(new Blob([bytes], { type: "text/html" }))); // a data: address may not be opened
}

document.addEventListener("click", ({ target }) => target.matches?.(".cardlab-open") && openPage(target.nextSibling));
document.addEventListener("keydown", ({ key, repeat, target }) => {
  if (key !== "Enter" || repeat || !target.matches?.(".cardlab-board input")) return;
  // After the field has sent its last letter.
  setTimeout(() => target.closest(".cardlab-choices")?.querySelector(".cardlab-submit")?.click(), 150);
}, true);

// The link opens the other language's page, and the unseen button has the kernel remember it.
document.addEventListener("click", ({ target }) => {
  const language = target.closest?.(".cardlab-languages a")?.lang;
  if (language) widgetOf(target).querySelector(`.cardlab-speak-${language}`)?.click();
}, true);

// The list of rules lies under the table on which their puzzles are dealt.
document.addEventListener("click", ({ target }) => {
  const board = target.matches?.(".cardlab-rule") && widgetOf(target);
  if (!board) return;
  board.querySelector(".cardlab-table").focus({ preventScroll: true });
  board.scrollIntoView({ block: "start" });
});

// A review ends at Continue.
const wasReviewing = new WeakSet();
onChange((widgets) => {
  for (const board of widgets.filter((each) => each.matches(".cardlab-start"))) {
    const wayOn = board.querySelector(".cardlab-continue, .cardlab-learn");
    if (board.matches(".cardlab-reviewing")) wasReviewing.add(board);
    else if (wayOn && wasReviewing.delete(board)) wayOn.focus({ preventScroll: true });
  }
});
