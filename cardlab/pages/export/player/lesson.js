// A lesson's page: its exercises, its ticks, who is learning, and handing in.
async function playLesson({ film, trees, words, hand_in: handIn, questions, test, keeper }) {
  const shared = await keepersStorage(keeper);
  const ledger = makeLedger(words, shared);
  const results = makeResults(ledger, questions);

  function play(root, id, tree, onward = { label: words.next, run: () => goOnFrom(root) }) {
    const keep = (change) => (ledger.note(id, change), showProgress());
    return playExercise(root, tree, film, words, { keep, mark: () => results.mark(id), onward });
  }

  const resets = Object.entries(trees).map(([id, tree]) => play(byId(`exercise-${id}`), id, tree));
  const testEnd = test && makeTestEnd(byId("result"), test, results, words, play);
  if (testEnd) resets.push(testEnd.close);
  let source = ledger.learner().source;
  let isRenaming = false;
  let typed = null; // a name that is not saved yet, which all the fields of the page share

  function showProgress() {
    const { exercises } = ledger.learner();
    const isRight = (id) => (Object.hasOwn(questions, id) ? results.mark(id, exercises)?.isRight : exercises[id]?.solved || null);
    for (const node of document.querySelectorAll("[data-ids]")) {
      const marks = node.dataset.ids.split(" ").map(isRight);
      const facts = { done: marks.filter(Boolean).length, total: marks.length };
      node.classList.toggle("done", facts.done === facts.total);
      if (node.dataset.form) node.firstChild.textContent = filled(node.dataset.form, facts);
      else node.classList.toggle("missed", marks[0] === false);
    }
    for (const node of document.querySelectorAll("[data-test]")) {
      const result = results.latest(JSON.parse(node.dataset.test));
      node.classList.toggle("done", Boolean(result) && result.right === result.total);
      node.firstChild.textContent = result ? `${result.right}/${result.total}` : "›";
    }
    for (const node of document.querySelectorAll("[data-at-once]")) {
      const count = node.dataset.atOnce.split(" ").filter((id) => exercises[id]?.solved && firstOf(exercises[id]).outcome === "right").length;
      node.textContent = count ? filled(words.at_once, { count }) : "";
    }
    const isDone = (id) => (Object.hasOwn(questions, id) ? results.mark(id, exercises) : exercises[id]?.solved);
    if (byId("way-in")) showWayIn(byId("way-in"), exercises, isDone);
    testEnd?.show();
    for (const node of document.querySelectorAll(".learner .alert")) {
      Object.assign(node, { textContent: ledger.problem, hidden: !ledger.problem });
    }
  }

  // Someone else must not find the last learner's answers on the tables.
  function refresh(message = "", where = null) {
    const now = ledger.learner().source;
    if (now !== source) resets.forEach((reset) => reset());
    if (now !== source && where && !message) scrollTo(0, 0);
    if (now !== source) typed = null;
    source = now;
    for (const box of document.querySelectorAll(".learner")) showLearner(box, box === where ? message : "");
    showProgress();
  }

  function labelled(text, field) {
    const label = element("label", text);
    label.append(field);
    return label;
  }

  function showLearner(box, message) {
    const { learners, current } = ledger.learners();
    const learner = learners[current];
    const form = element("form", "", "row");
    const field = Object.assign(element("input"), { type: "text", maxLength: handIn.longest_name, value: typed ?? learner.name, autocomplete: "off" });
    const asksName = isRenaming || !learner.name || typed !== null;
    const then = (work) => () => refresh(((isRenaming = false), work()) ?? "", box);
    if (learners.length > 1 || !asksName) {
      const list = element("select");
      list.append(...learners.map((each, index) => new Option(each.name || filled(words.unnamed, { number: index + 1 }), index, false, index === current)));
      for (const option of [...list.options]) if (!option.selected && ledger.isUnused(learners[option.value])) option.remove();
      list.onchange = then(() => void ledger.choose(Number(list.value)));
      form.append(labelled(words.learner, list));
    }
    const named = (next) => {
      const name = (typed ?? ledger.learner().name).trim().replace(/\s+/g, " ");
      if (!name) return words.no_name;
      if (!ledger.giveName(name)) return filled(words.name_taken, { name: `“${name}”` });
      typed = null;
      return next();
    };
    field.oninput = () => {
      typed = field.value;
      for (const other of document.querySelectorAll(".learner input")) if (other !== field) other.value = typed;
    };
    // A name that was only typed must not be lost on the way to a lesson.
    field.onchange = () => named(showProgress);
    const handsIn = box.classList.contains("hands-in");
    const submit = then(() => named(handsIn ? download : () => ""));
    if (asksName) form.append(labelled(words.name, field));
    if (handsIn || asksName) form.append(pressable(handsIn ? words.hand_in : words.save_name, submit, handsIn ? "main" : ""));
    if (!asksName) form.append(pressable(words.rename, () => ((isRenaming = true), refresh())));
    if (learner.name || Object.keys(learner.exercises).length) form.append(pressable(words.newcomer, then(() => void ledger.beginAfresh())));
    form.onsubmit = (event) => (event.preventDefault(), submit());
    const told = element("p", message);
    told.setAttribute("role", "alert");
    told.hidden = !message;
    keepingFocus(box, () => box.replaceChildren(form, told, element("p", "", "alert")), () => form.querySelector("input") ?? form.elements[0]);
  }

  function download() {
    const { name, source: own, exercises } = ledger.learner();
    const file = filled(handIn.file, { name: name.match(/[\p{L}\p{M}\p{N}]+/gu)?.join("-") ?? own });
    const stored = { ...handIn.header, file, name, source: own, saved: new Date().toISOString(), exercises };
    const href = URL.createObjectURL(new Blob([JSON.stringify(stored, null, 1)], { type: "application/json" }));
    Object.assign(element("a"), { href, download: file }).click();
    return filled(words.handed_in, { file });
  }

  window.addEventListener(shared ? "keeper" : "storage", () => refresh());
  window.addEventListener("pageshow", ({ persisted }) => persisted && refresh());
  refresh();
}

