// The teacher's pages take a presenter's keys, and the projector shrinks what would not fit.
const KEYS = { PageUp: "back", PageDown: "next", F5: "full", b: "way", B: "way", ".": "way" }; // the last is a clicker's "blank screen"
const ARROWS = { ArrowLeft: "back", ArrowRight: "next" };
const LEAST_FIT = 0.4;

function toggleFullScreen() {
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen().catch(() => {});
}

function takeTheClicker(main, screens) {
  addEventListener("keydown", (event) => {
    const isTyping = event.target.matches("select, input:not([type=checkbox])");
    const name = isTyping && !event.key.startsWith("Page") ? null : (KEYS[event.key] ?? ARROWS[event.key]);
    const button = name && main.querySelector(`.cardlab-walk-${name}`);
    if (!button || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    if (!event.repeat) button.click();
  });
  // A quick second press ends the animation, and so cannot pass over an answer.
  function skipInstead(event) {
    if (!event.target.matches(".cardlab-walk-next") || !screens.isBusy()) return;
    event.stopPropagation();
    screens.skip();
  }
  main.addEventListener("click", skipInstead, true);
}

function fitTheProjector(main) {
  function fit() {
    for (const box of main.querySelectorAll(".form, .exercise, .sheet")) {
      const overflows = () => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1;
      let share = 1;
      do box.style.setProperty("--fit", share);
      while (overflows() && (share -= 0.04) >= LEAST_FIT);
    }
  }
  main.addEventListener("shown", fit);
  addEventListener("resize", fit);
}

