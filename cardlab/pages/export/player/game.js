// Walks the moments of recorded rounds.
function playGames(data) {
  const { film, rounds, words } = data;
  const layout = matchMedia("(max-width: 600px)").matches ? "narrow" : "wide";
  const felt = makeFelt(layout === "wide" ? { ...film, felt: data.wide_felt } : film);
  let round, moments, watcher, at, timer, isPlaying = false;
  let asked, isGuessing = false, isSeatLent = false; // the questions that were put; a seat that guessing took
  document.body.classList.add(layout);
  byId("stage").prepend(felt.node);

  function animate([[frame, moving, resting], ...rest]) {
    const pace = 1 / Number(byId("speed").value);
    felt.paint(frame, moving * pace);
    const seconds = moving + (rest.length ? resting : watcher.entry(at).pause);
    const then = rest.length ? () => animate(rest) : () => isPlaying && go(moments[at].children[0]);
    timer = setTimeout(then, 1000 * seconds * pace);
  }

  function go(target) {
    const waiting = firstUnasked([...watcher.past(target).reverse(), target]);
    const index = waiting ?? target;
    const isNext = moments[index].parent === at;
    const beats = watcher.shown(index)[layout];
    isPlaying &&= isNext && moments[index].children.length > 0 && waiting === undefined;
    at = index;
    clearTimeout(timer);
    animate(isNext ? beats : [[beats.at(-1)[0], 0.15, 0]]);
    tell();
    if (waiting !== undefined) ask(unaskedAt(at));
  }

  function jump(index) {
    isPlaying = false;
    go(index ?? at);
  }

  // Seats and questions

  function sit(seat) {
    watcher.sit(seat);
    const fork = seat !== null && watcher.fork(at); // a side line plays cards that the game did not
    if (fork) at = watcher.mainOf(fork);
  }

  const unaskedAt = (index) => moments[index].questions.find((each) => !asked.has(each));
  const firstUnasked = (indexes) => (isGuessing ? indexes.find(unaskedAt) : undefined);

  // Hands that a question hides must not be seen on the way to it. Whoever has chosen a seat keeps it.
  function sitForTheNext() {
    const seat = moments[firstUnasked(watcher.line(at))]?.questions[0].seat ?? null;
    if (seat === null || seat === watcher.seat() || !(isSeatLent || watcher.seat() === null)) return;
    isSeatLent = true;
    sit(seat);
  }

  function ask(question) {
    asked.add(question);
    if (question.tree === undefined) return; // it stands in the status, with its answer folded
    const [risk, following] = [question.risks[watcher.seat()], moments[at].children[0]];
    const put = () => {
      isPlaying = false;
      putQuestion(question, data, {
        comment: watcher.isFolded(at) ? "" : moments[at].comment,
        isFolded: moments[at].children.some(watcher.isFolded),
        goOn: () => (sitForTheNext(), jump(following)),
        leave: tell,
      });
    };
    if (risk) confirm(words.may_reveal, risk, words.ask_anyway, put);
    else put();
  }

  function toggleGuessing() {
    [isGuessing, isSeatLent, asked] = [!isGuessing, false, new Set()];
    if (!isGuessing) return jump();
    at = 0;
    sitForTheNext();
    jump();
    if (!asked.size) byId("status").prepend(element("p", words.guessing, "question"));
  }

  function toggleNotes() {
    const unfold = () => (watcher.unfoldAll(), jump());
    if (watcher.hasFolded()) return confirm(words.all_notes_question, words.all_notes_risk, words.all_notes_yes, unfold);
    sit(watcher.seat());
    jump();
  }

  // The panel

  // The second half of a double tap must not agree to what the first has brought up.
  const deliberate = (label, run) => pressable(label, ({ detail }) => detail < 2 && run());

  function confirm(heading, text, label, run) {
    const cancel = pressable(words.cancel, tell, "main");
    isPlaying = false;
    byId("status").className = "bad";
    byId("status").replaceChildren(element("strong", heading), element("p", text));
    byId("sides").replaceChildren(cancel, deliberate(label, run));
    cancel.focus();
  }

  function showTotals(totals) {
    byId("totals").hidden = !totals;
    if (!totals) return;
    const list = element("dl");
    for (const [name, total] of totals.rows) list.appendChild(element("div")).append(element("dt", name), element("dd", total));
    byId("totals").replaceChildren(element("strong", totals.heading), list, element("p", totals.remark));
  }

  // A question that may give a seat cards away is not read out until it is asked for.
  function inWords(question, isShown = !question.risks[watcher.seat()]) {
    const node = element("div", "", "question");
    const reveal = () => node.replaceWith(inWords(question, true));
    node.append(element("p", isShown ? question.prompt : words.may_reveal));
    if (question.tree === undefined) node.append(isShown ? byId(`to-read-${question.to_read}`).content.cloneNode(true) : deliberate(words.ask_anyway, reveal));
    return node;
  }

  function actions() {
    const { questions, children } = moments[at];
    const fork = watcher.fork(at);
    const main = fork && watcher.mainOf(fork);
    const playable = questions.filter((each) => each.tree !== undefined);
    const coming = firstUnasked(watcher.onward(at));
    const following = rounds.indexOf(round) + 1;
    const next = () => playable.find((each) => !asked.has(each)) ?? (playable.forEach((each) => asked.delete(each)), playable[0]);
    return [
      fork && pressable(words.main, () => jump(main)),
      ...watcher.others(at).map((index) => index !== main && pressable(moments[index].instead, () => jump(index))),
      watcher.isFolded(at) && deliberate(words.unfold, () => (watcher.unfold(at), jump())),
      playable.length > 0 && pressable(words.ask, () => ask(next()), "main"),
      !playable.length && coming !== undefined && pressable(words.next_question, () => jump(coming), "main"),
      !fork && !children.length && following < rounds.length && pressable(words.next, () => open(following)),
    ].filter(Boolean);
  }

  function showTools(line) {
    const isSeat = watcher.seat() !== null;
    const hasQuestions = watcher.line(0).some((index) => moments[index].questions.length);
    const isUnfolded = !byId("moves").matches(".folded");
    Object.assign(byId("slider"), { max: line.length - 1, value: line.indexOf(at) });
    Object.assign(byId("all-moves"), { textContent: isUnfolded ? words.no_moves : words.all_moves, ariaExpanded: String(isUnfolded) });
    Object.assign(byId("guess"), { textContent: isGuessing ? words.stop_guessing : words.guess, hidden: !hasQuestions });
    Object.assign(byId("notes"), { textContent: watcher.hasFolded() ? words.all_notes : words.fold, hidden: !isSeat || !moments.some((each) => each.folded) });
    byId("viewer").selectedIndex = round.views.findIndex((each) => each.seat === watcher.seat());
    byId("play").ariaPressed = String(isPlaying);
  }

  function tell() {
    const { heading, text, details, description } = watcher.shown(at);
    const hadFocus = [byId("sides"), byId("moves")].some((each) => each.contains(document.activeElement));
    felt.describe(description);
    byId("status").className = watcher.entry(at).traits.join(" ");
    byId("status").replaceChildren(element("strong", heading), element("p", text), element("small", details), ...moments[at].questions.map((each) => inWords(each)));
    showTotals(moments[at].totals ?? round.totals);
    byId("sides").replaceChildren(...actions());
    showTools(watcher.line(at));
    listMoves(round, watcher, at, { hidesRest: isGuessing || watcher.seat() !== null, words, jump });
    if (hadFocus) (byId("moves").querySelector(":not(.folded) > [tabindex='0']") ?? byId("forward")).focus({ preventScroll: true });
  }

  function open(index, seat = watcher.seat()) {
    round = rounds[index];
    [{ moments }, watcher, asked, at] = [round, makeWatcher(round, seat), new Set(), 0];
    document.title = byId("title").textContent = round.title;
    byId("round").selectedIndex = index;
    byId("viewer").replaceChildren(...round.views.map(({ label }) => new Option(label)));
    for (const [id, label] of Object.entries(round.steps)) Object.assign(byId(id), { title: label, ariaLabel: label });
    sitForTheNext();
    jump(0);
  }

  const stage = (indexes) => indexes.find((index) => moments[index].open.traits.includes("stage")) ?? indexes.at(-1);
  const steps = {
    first: () => 0,
    "stage-back": () => stage(watcher.past(at)),
    back: () => watcher.past(at)[0],
    forward: () => watcher.onward(at)[0],
    "stage-forward": () => stage(watcher.onward(at)),
    last: () => watcher.onward(at).at(-1),
  };
  for (const [id, target] of Object.entries(steps)) byId(id).onclick = () => jump(target());
  byId("play").onclick = () => {
    isPlaying = !isPlaying && moments[at].children.length > 0;
    go(isPlaying ? steps.forward() : at);
  };
  byId("slider").oninput = ({ target }) => jump(watcher.line(at)[target.value]);
  byId("all-moves").onclick = () => (byId("moves").classList.toggle("folded"), tell());
  byId("guess").onclick = toggleGuessing;
  byId("notes").onclick = toggleNotes;
  byId("viewer").onchange = ({ target }) => {
    isSeatLent = false;
    sit(round.views[target.selectedIndex].seat);
    jump();
  };
  byId("round").onchange = ({ target }) => open(target.selectedIndex);
  byId("round").append(...rounds.map(({ name }) => new Option(name)));
  byId("round").hidden = rounds.length < 2;
  document.addEventListener("keydown", (event) => {
    const id = !byId("table").hidden && { ArrowLeft: "back", ArrowRight: "forward" }[event.key];
    if (id && !event.altKey && !event.metaKey && !event.target.matches("input, select")) byId(id).click();
  });
  open(0, data.viewer);
}

