// One task at a time: the felt leaves room for the words, and Next brings what follows into view.
function goOnFrom(task) {
  const next = task.nextElementSibling;
  next.tabIndex = -1;
  next.focus({ preventScroll: true });
  next.scrollIntoView({ behavior: prefersStillness() ? "instant" : "smooth" });
}

function fitTasks() {
  const topOf = (node) => node.getBoundingClientRect().top + scrollY;
  document.querySelectorAll("main > .exercise").forEach((task, index) => {
    // The first task shares the screen with the page's title, unless that leaves it too little.
    const isInSight = !index && topOf(task) < innerHeight / 3;
    const above = topOf(task.querySelector(".felt")) - (isInSight ? 0 : topOf(task));
    task.style.setProperty("--room", `${innerHeight - above - 6}px`);
  });
}

function showOneTaskAtATime(words) {
  for (const row of document.querySelectorAll(".onward")) row.append(pressable(words.next, () => goOnFrom(row.parentNode), "main"));
  fitTasks();
  // A phone's height changes with its address bar, and the cards must not jump then.
  let width = innerWidth;
  addEventListener("resize", () => width !== (width = innerWidth) && fitTasks());
}

// A rulebook opens over the lesson, at the rule of the task whose words link to it.
function offerRulebook(dialog) {
  dialog.querySelector("button").onclick = () => dialog.close();
  for (const link of document.querySelectorAll(`a[href="#${dialog.id}"]`)) {
    link.onclick = (event) => {
      event.preventDefault();
      dialog.showModal();
      const rule = link.closest("[data-about]")?.dataset.about;
      (dialog.querySelector(`[data-rule="${rule}"]`) ?? dialog.querySelector(".taught"))?.scrollIntoView();
    };
  }
}

// The first page's button leads to the lesson last worked on, or to the next that is not finished.
function showWayIn(link, exercises, isDone) {
  const rows = [...document.querySelectorAll(".contents [data-tasks]")];
  const idsOf = (row) => row.dataset.tasks.split(" ");
  const begun = rows.filter((row) => idsOf(row).some((id) => Object.hasOwn(exercises, id)));
  const timeOf = (row) => Math.max(...idsOf(row).map((id) => Date.parse(exercises[id]?.first?.time) || 0));
  const last = begun.sort((one, other) => timeOf(one) - timeOf(other)).at(-1);
  const isDue = (row) => row === last || row.hasAttribute("data-path");
  const next = [...rows.slice(Math.max(0, rows.indexOf(last))), ...rows].find((row) => isDue(row) && !idsOf(row).every(isDone));
  link.hidden = !next;
  link.nextElementSibling.hidden = Boolean(next);
  if (!next) return;
  link.setAttribute("href", next.getAttribute("href"));
  link.textContent = `${filled(last ? link.dataset.again : link.dataset.first, { title: next.querySelector("b").textContent })} →`;
}

