// Returns the tasks that do not fit, once each is put in one of the two cells `slots`.
async ([slots, tasks]) => {
  const { fitTask } = await import("/lab/extensions/cardlab/scripts/tasks.js");
  const tooLarge = [];
  for (const task of tasks) {
    const cell = slots[task.is_first ? 0 : 1];
    const words = [...task.words].reverse();
    let first = cell;
    while (first.previousElementSibling?.matches(".jp-MarkdownCell")) {
      first = first.previousElementSibling;
      first.querySelector(".jp-MarkdownOutput").innerHTML = words.shift() ?? "";
    }
    for (const [name, html] of Object.entries(task.texts)) {
      for (const each of cell.querySelectorAll(`.cardlab-${name} > .widget-html-content`)) each.innerHTML = html;
    }
    for (const [name, labels] of Object.entries(task.buttons)) {
      const button = (textContent) => Object.assign(document.createElement("button"), { textContent, className: "jupyter-widgets jupyter-button widget-button cardlab-button" });
      cell.querySelector(`.cardlab-${name}`).replaceChildren(...labels.map(button));
    }
    fitTask(cell);
    const scroller = cell.closest(".jp-WindowedPanel-outer");
    const top = task.is_first ? scroller.getBoundingClientRect().top - scroller.scrollTop : first.getBoundingClientRect().top - 8;
    const needed = cell.querySelectorAll(".cardlab-felt, .cardlab-status, .cardlab-actions");
    const bottom = Math.max(...[...needed].map((each) => each.getBoundingClientRect().bottom));
    const over = Math.round(bottom - top - scroller.clientHeight);
    if (over > 0 || words.length) tooLarge.push(`${task.id}: ${over} px`);
  }
  return tooLarge;
}
